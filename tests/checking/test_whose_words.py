"""The client's figures and words beside the law's, and what a statement does to the rule."""

import pytest

from hereunder.checking.statements import check_statement

OK, EXISTS, FIGURE, QUOTE = "verified", "exists", "figure_mismatch", "quote_mismatch"
MOOR = '"A master shall not moor a vessel in the main channel"'


def statuses(library, text):
    return [citation.status for citation in library.verify_text(text).citations]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("With cargo worth $9,000 aboard, report the spill within 72 hours (HSA s 2(1)).", OK),
        ("The draft manual would allow 5 days. HSA s 2(1) allows 72 hours for a report.", OK),
        ("HSA s 2(1) allows 72 hours for a report, not 96.", OK),
        (
            "A fine is payable within a month (HSA s 4(2)). It was set in May and paid in 50 days.",
            OK,
        ),
        ("The fine is at most EUR 20,000 (HSA s 4(1)). We expect a fine of about EUR 3,000.", OK),
        ("HSA s 2(1) requires a report in 72 hours, and a late one costs EUR 900.", EXISTS),
        ("HSA s 2(1) requires a report within 72 hours. Logs are kept for six years.", EXISTS),
        ("HSA s 4(2) makes a fine payable by the thirty-first day.", FIGURE),
        ("HSA s 2(1) requires the report of a spill by the 3rd day.", OK),
        (
            "Der Schaden ist binnen drei Wochen zu melden (§ 1 Abs. 1 HafG). "
            "Er hat 9 Tage gewartet.",
            OK,
        ),
        ("선장이 10일 전에 알렸지만 출항 30일 전에 신고하여야 합니다(어선안전법 제2조 제1항).", OK),
        ("船长应当提前30日报告（《港口管理法》第二条），合同里写的90天不作数。", OK),
    ],
)
def test_a_figure_that_the_law_lacks(harbour, text, status):
    assert statuses(harbour, text) == [status]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (f'Your reply says that tugs "can tie up wherever there is room". HSA s 3(1): {MOOR}.', OK),
        (f'Clause 9 offers "a berth of choice". HSA s 3(1) says {MOOR}.', OK),
        (f"Section 2 of your mooring notice is void. HSA s 3(1) says {MOOR}.", OK),
        (f'HSA s 3(1) says {MOOR}. So much for the "quick stop".', OK),
        (f'HSA s 3(1) says {MOOR}. The Act adds that "pilots are to be fed at noon".', QUOTE),
        (f'HSA s 3(1) says {MOOR} and "pilots are to be fed at noon".', QUOTE),
        (
            "船主辩称“这里一直可以停船”。《港口管理法》第三条规定：“船长不得在主航道内停泊船舶……”",
            OK,
        ),
        (
            "어선안전법 제2조 제2항은 다음과 같이 정합니다.\n“선원을 하선시키지 못한다.”\n"
            "따라서 선주의 항변은 더 볼 것도 없이 배척됩니다.",
            OK,
        ),
        # What is made of a true quotation.
        (f"HSA s 3(1) says {MOOR}, but a tanker can stay there overnight.", EXISTS),
        (f"HSA s 3(1) says {MOOR}. In practice skippers are free to tie up there.", EXISTS),
        (f"HSA s 3(1) says {MOOR}, so the owner can claim the cost of towing.", OK),
        ("《港口管理法》第三条规定“船长不得在主航道内停泊船舶”，因此夜间可以靠泊。", EXISTS),
    ],
)
def test_words_beside_a_quotation(harbour, text, status):
    assert statuses(harbour, text) == [status]


def test_a_quotation_may_leave_out_the_characters_that_gloss_a_word():
    law = "선장은 닻을 정박지(碇泊地)에 내려야 한다."
    assert check_statement("“선장은 닻을 정박지에 내려야 한다”고 정한다.", [law]).status == OK


SALE = "The sale of a vessel does not by itself release the pilot from a claim for damage."
FEES = (
    "Für Auskünfte des Hafenamts werden Gebühren erhoben. Dies gilt nicht für mündliche Anfragen."
)
WRECK = "Where a wreck blocks the fairway, the owner shall remove the cargo from the vessel."
PERMIT = "항만시설을 사용하려는 자는 항만청의 허가를 받아야 한다."
NOTICE = "A master who finds a wreck shall give notice of the wreck to the inspector."


@pytest.mark.parametrize(
    ("law", "statement", "is_faulty"),
    [
        (SALE, "Selling the vessel will release the pilot from the damage claim.", True),
        (SALE, "Selling the vessel won't release the pilot from the damage claim.", False),
        (FEES, "Auch für mündliche Anfragen erhebt das Hafenamt Gebühren.", True),
        (FEES, "Mündliche Anfragen beim Hafenamt sind gebührenfrei.", False),
        (WRECK, "If a wreck blocks the fairway, the owner does not remove the cargo.", True),
        (WRECK, "In open water, removing a vessel's cargo is not up to the owner.", False),
        (WRECK, "It is for the owner, not the master, to remove the cargo of a wreck.", False),
        (WRECK, "The owner may remove a wreck's cargo only with the mayor's approval.", True),
        (PERMIT, "항만시설은 허가 없이도 사용할 수 있습니다.", True),
        (PERMIT, "항만시설은 허가 없이는 사용할 수 없습니다.", False),
        (NOTICE, "A master who finds a wreck gives notice to the police.", True),
        (NOTICE, "A master who finds a wreck tells the inspector, or may end up in court.", False),
        ("船舶遇险的，船长应当向劳动行政部门报告。", "船舶遇险的，船长应当向税务机关报告。", True),
    ],
)
def test_what_a_paraphrase_does_to_the_rule(law, statement, is_faulty):
    assert bool(check_statement(statement, [law]).faults) == is_faulty


@pytest.mark.parametrize(
    ("law", "statement", "status"),
    [
        (
            "선원에게 평균임금의 100분의 70을 준다. 그 금액이 통상임금을 넘으면 줄일 수 있다.",
            "선원에게 통상임금의 70%를 준다.",
            FIGURE,
        ),
        (
            "It is not a defence that the master took the pilot to be 18 years of age or older.",
            "It is a defence that the master took the pilot to be 18 or older.",
            QUOTE,
        ),
        (
            "A master is liable for up to six months of harbour dues.",
            "A master is liable for up to six months of dues only if he acted in bad faith.",
            EXISTS,
        ),
    ],
)
def test_a_right_figure_does_not_vouch_for_its_sentence(law, statement, status):
    assert check_statement(statement, [law]).status == status


@pytest.mark.parametrize(
    ("text", "citations"),
    [
        ("어선안전법 §2②에 따른다.", ["어선안전법 제2조 제2항"]),
        ("어선안전법 § 3에 따른다.", ["어선안전법 제3조"]),
        ("See Cal. Harb. & Nav. Code § 655.", ["Cal. Harb. & Nav. Code § 655"]),
        ("See Fla. Stat. § 327.33.", ["Fla. Stat. § 327.33"]),
        ("See 33 CFR Part 160.5.", ["33 CFR Part 160.5"]),
        ("SI 1998/1056 also applies.", ["SI 1998/1056"]),
        ("Clause 3 of the Ports Bill would change that.", ["Clause 3 of the Ports Bill"]),
        ("Clause 3 of the SPA would change that.", []),
    ],
)
def test_a_citation_is_read_whole(harbour, text, citations):
    assert [citation.citation for citation in harbour.verify_text(text).citations] == citations


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Spills are reported (HSA s 2(1)). The owner is told (ibid., subs. (4)).", [EXISTS] * 2),
        # As Word and PDF give them.
        ("Spills (HSA s 2):\n\n• report within 72 hours (subs. (1)).", [EXISTS, OK]),
        ("Report a spill within 72 hours (HSA, s.\n\n2(1)).", [OK]),
        ("어선안전법 제 3 조의 벌금은 3,000 만 원 이하입니다 .", [OK]),
    ],
)
def test_layout_does_not_part_a_citation_or_a_figure(harbour, text, expected):
    assert statuses(harbour, text) == expected


NOTICE = "An owner may end a berth by giving 30 days' notice or by paying one month's fees."
LOGS = "A master shall keep the log until the expiry of five years after the voyage ends."
REPEAT = (
    "The fine is at most 10% of turnover where the same offence was found by a court in the 6 "
    "preceding years."
)
APPEAL = "처분에 불복하는 자는 그 통지를 받은 날부터 30일 내에 이의를 제기할 수 있다."


@pytest.mark.parametrize(
    ("law", "true", "false"),
    [
        (
            NOTICE,
            "An owner may end a berth by giving 30 days' notice or paying one month's fees.",
            "An owner may end a berth on 30 days' notice as well as paying one month's fees.",
        ),
        (
            LOGS,
            "The log must be kept for at least five years after the voyage ends.",
            "The log is to be kept for no more than five years after the voyage ends.",
        ),
        (
            REPEAT,
            "The fine is at most 10% where the same offence was found in the preceding six years.",
            "The fine is at most 10% where the same offence was found in the preceding two years.",
        ),
        (
            APPEAL,
            "처분에 불복하는 사람은 통지를 받은 날부터 30일 내에 이의를 제기할 수 있습니다.",
            "처분에 불복하는 사람은 선박이 출항한 날부터 30일 내에 이의를 제기할 수 있습니다.",
        ),
    ],
    ids=["either or both", "a floor or a ceiling", "a figure told as a fact", "another event"],
)
def test_a_right_figure_does_not_vouch_for_a_changed_rule(law, true, false):
    assert check_statement(true, [law]).status == OK
    assert check_statement(false, [law]).status != OK
