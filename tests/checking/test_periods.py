"""A right period that runs from the wrong event, or belongs to another point."""

import pytest

from hereunder.checking.statements import check_statement

OK, EXISTS, DOUBTFUL, FIGURE = "verified", "exists", "doubtful", "figure_mismatch"
APPEAL = "An owner may appeal within 30 days after receiving the notice of seizure."
BERTH = "泊位许可的有效期为十年，自核准登记之日起计算。"
KLAGE = "Der Reeder muss innerhalb von drei Wochen nach Zugang des Bescheids Klage erheben."
REPORT = "선장은 사고가 발생한 날부터 30일 이내에 해양경찰서에 신고하여야 한다."
LOGS = "The master shall keep the log for five years after the end of the calendar year."
PHASES = (
    "The owner shall fit the following equipment:\n"
    "(a) within two years of registration:\n(i) radar;\n(ii) searchlights on deck;\n"
    "(b) within four years of registration:\n(i) satellite beacons;\n(ii) thermal cameras."
)


@pytest.mark.parametrize(
    ("law", "statement", "status"),
    [
        (APPEAL, "An owner has 30 days to appeal, counted from the day the notice is served.", OK),
        (APPEAL, "An owner has 30 days to appeal, counted from when the notice is sent.", DOUBTFUL),
        (APPEAL, "An owner may appeal within 30 days of the notice reaching her.", OK),
        (APPEAL, "An owner may appeal within 30 days of the first inspection.", EXISTS),
        (LOGS, "The master keeps the log for five years after year-end.", OK),
        (LOGS, "The master keeps the log for five years after the voyage starts.", DOUBTFUL),
        (BERTH, "泊位许可的有效期是十年，从批准登记那天起算。", OK),
        (BERTH, "泊位许可的有效期是十年，从提交申请那天起算。", DOUBTFUL),
        (KLAGE, "Die drei Wochen für die Klage des Reeders laufen ab Erhalt des Bescheids.", OK),
        (KLAGE, "Die drei Wochen für die Klage des Reeders laufen ab Erlass.", DOUBTFUL),
        (REPORT, "선장의 신고 기한 30일은 사고가 생긴 날부터 계산합니다.", OK),
        (REPORT, "선장의 신고 기한 30일은 조사가 끝난 날부터 계산합니다.", DOUBTFUL),
    ],
)
def test_the_event_that_a_period_runs_from(law, statement, status):
    assert check_statement(statement, [law]).status == status


@pytest.mark.parametrize(
    ("law", "statement", "is_verified"),
    [
        (PHASES, "Satellite beacons and thermal cameras are due within four years.", True),
        (PHASES, "Satellite beacons and thermal cameras are due within two years.", False),
        ("The crew is 3 to 5 persons.", "The crew may be at most 5 persons.", True),
        ("The crew is 3 to 5 persons.", "The crew must be at least 5 persons.", False),
    ],
)
def test_the_place_of_a_figure(law, statement, is_verified):
    assert (check_statement(statement, [law]).status == OK) == is_verified


@pytest.mark.parametrize(
    ("law", "right", "wrong"),
    [
        ("The fee is seven and one-half per cent of the freight.", "7.5%", "7%"),
        ("The fee is rupees one lakh fifty thousand for each berth.", "Rs. 1,50,000", "Rs. 15,000"),
        ("The fee is due on the one hundred and twentieth day.", "due on the 120th day", "20 days"),
    ],
)
def test_figures_that_are_spelled_out(law, right, wrong):
    assert check_statement(f"The fee is {right}.", [law]).status == OK
    assert check_statement(f"The fee is {wrong}.", [law]).status == FIGURE


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (
            "| Item | Limit in HSA s 4(1) | Ours |\n|---|---|---|\n| Fine | EUR 20,000 | EUR 900 |",
            OK,
        ),
        ("| Item | Limit in HSA s 4(1) |\n|---|---|\n| Share | 4% |\n| Sum | EUR 30,000 |", FIGURE),
        ("HSA s 4(1) sets the fine.\n\n| Item | Most |\n|---|---|\n| Fine | EUR 30,000 |", FIGURE),
        (
            "HSA s 4(1):\n\n| By | Fine up to |\n|---|---|\n| Share | 4% |\n| Sum | EUR 900 |",
            FIGURE,
        ),
        ("After the annual report, s 4(1) of the HSA caps the fine at EUR 30,000.", FIGURE),
        ("Nach § 1 Abs. 1 HafG bis zu drei Wochen lang ist der Schaden zu melden.", OK),
        (
            "A spill is reported within 72 hours. HSA s 2(1) also requires every crew member to "
            "register a home address with customs and carry a numbered badge.",
            EXISTS,
        ),
    ],
)
def test_what_is_given_as_the_laws(harbour, text, status):
    assert [citation.status for citation in harbour.verify_text(text).citations] == [status]


SEIZURE = "An owner may appeal within 30 days after the seizure."


@pytest.mark.parametrize(
    ("law", "statement"),
    [
        ("A permit is valid for 30 days.", "A permit is valid for more than 30 days."),
        ("The benefit ends at the age of 18.", "The benefit is paid over the age of 18."),
        (
            "The master shall not, in any harbour, discharge oil or ballast water.",
            'the master shall "discharge oil or ballast water"',
        ),
        (
            "A licence shall not be granted to:\n(a) a person under 18 years of age;\n(b) a spy.",
            "Anyone under 18 years of age qualifies for a licence.",
        ),
        (APPEAL, "Once the notice is sent, an owner may appeal within 30 days."),
        (SEIZURE, "An owner may appeal within 30 days after the end of the year."),
        (SEIZURE, "An owner may appeal no later than 30 days of the inspection."),
        (
            f"{SEIZURE} A claim for costs lapses after 2 years, counted from receipt of the bill.",
            "An owner may appeal within 30 days after receipt of the notice.",
        ),
        (LOGS, "The master keeps the log for five years after the end of the month."),
        (
            "Wages are due within 5 days after the end of the voyage.",
            "Wages are due within 5 days after the termination of the lease.",
        ),
        (
            "A spill shall be reported within 72 hours. The suspension lasts 10 days.",
            "A spill must be reported within 72 hours, and the suspension must last one day.",
        ),
        ("船长未经批准，不得离开港口。", "规定“船长……不得离开港口。”"),
        ("가산세는 금액의 10만분의 22로 한다.", "가산세는 금액의 1만분의 22로 한다."),
    ],
)
def test_near_misses_are_not_verified(law, statement):
    assert check_statement(statement, [law]).status != OK


def test_an_ellipsis_may_hide_one_of_several_bans():
    law = "船长在港内，不得排放油污，不得鸣放汽笛。"
    assert check_statement("规定“船长在港内，……不得鸣放汽笛。”", [law]).status == OK


def test_the_other_end_of_a_range_is_the_laws_too():
    law = "法院可以确定给予三万元以上五百万元以下的赔偿。"
    assert check_statement("法院将在3万元至500万元之间酌定赔偿。", [law]).status == OK
    assert check_statement("法院将在3万元至300万元之间酌定赔偿。", [law]).status == FIGURE


def test_a_cap_may_stand_far_from_its_figure():
    law = "The maximum penalty that the harbour authority may fix for a spill is 900 EUR."
    assert check_statement("A spill costs at most 900 EUR in penalty.", [law]).status == OK
    assert check_statement("A spill costs at least 900 EUR in penalty.", [law]).status != OK
