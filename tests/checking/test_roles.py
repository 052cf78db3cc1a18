"""A right figure in the wrong role, and citations that are not what they seem."""

import pytest

from hereunder.checking.statements import check_statement

OK, EXISTS, FIGURE, UNCHECKED = "verified", "exists", "figure_mismatch", "unchecked"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("The fine is up to EUR 20,000 (HSA s 4(1)).", OK),
        ("The fine is at least EUR 20,000 (HSA s 4(1)).", FIGURE),
        ("| Minimum fine | Source |\n|---|---|\n| EUR 20,000 | HSA s 4(1) |", FIGURE),
        ("A fine is payable within two months (HSA s 4(2)).", FIGURE),
        ("The time to pay a fine may be extended by one month (HSA s 4(2)).", FIGURE),
        ("Report a spill 72 hours before learning of it (HSA s 2(1)).", FIGURE),
        ("Report a spill within 72 hours after it happens (HSA s 2(1)).", "doubtful"),
        ("Report a spill within 72 hours of docking (HSA s 2(1)).", EXISTS),
        ("HSA s 2(1) does not require a report within 72 hours.", "doubtful"),
        ("The master did not report within 72 hours, contrary to HSA s 2(1).", OK),
        ("The master reported after 96 hours, outside the 72 hours allowed by HSA s 2(1).", OK),
        ("Crews get shore leave and free meals within 72 hours (HSA s 2(1)).", EXISTS),
        ("The harbour authority has fewer than ten members (HSA s 6).", FIGURE),
        ("어선안전법 제3조에 따르면 벌금은 3천만원 이상이다.", FIGURE),
        ("선장은 출항 후 30일 이내에 신고하여야 한다(어선안전법 제2조 제1항).", FIGURE),
        ("Der Schaden ist frühestens nach drei Wochen zu melden (§ 1 Abs. 1 HafG).", FIGURE),
        ("根据《港口管理法》第二条，船长应当在到港后三十日内报告。", FIGURE),
        ("HSA s 2 note allows 72 hours.", UNCHECKED),
        ("The HSA is one regime. Section 2 NIS2 allows 72 hours.", UNCHECKED),
        ("The HSA is one regime. The Section 2 Working Party allows 72 hours.", UNCHECKED),
        ("In Ontario, s 2(1) of the Harbour Safety Act allows 72 hours.", UNCHECKED),
        ("Section 2(1) of the Harbour Safety Act (Ontario) allows 72 hours.", UNCHECKED),
        ("Nach § 2 a HafG sind 1500 € zu zahlen.", "no_such_provision"),
        ("《港口管理法》第2条の9规定三十日。", "no_such_provision"),
        ("어선안전법 제2조(손해배상)에 따른다.", "doubtful"),
        ('HSA s 2(4) says "The owner shall be [compensated]".', "quote_mismatch"),
        ("HSA s 3(1) is in these terms:\n\nEvery ship must carry a pilot.", "quote_mismatch"),
    ],
)
def test_status(harbour, text, status):
    assert [citation.status for citation in harbour.verify_text(text).citations] == [status]


def test_each_of_a_list_must_have_the_figure(harbour):
    found = harbour.verify_text("Sections 2(1) and 3(1) HSA each require a report in 72 hours.")
    assert [citation.status for citation in found.citations] == [OK, FIGURE]


def test_id_with_a_section_is_one_citation(harbour):
    found = harbour.verify_text("Spills are reported. HSA § 2(1). Fines follow. Id. § 4(1).")
    assert [citation.citation[-4:] for citation in found.citations] == ["2(1)", "4(1)"]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        # What the client did, and what follows from applying the law to it.
        ("The vessel docked two and a half days later. HSA s 2(1) allows 72 hours.", OK),
        ("Report a spill within 72 hours (HSA s 2(1)); 50 hours have already gone by.", OK),
        ("Der Schaden ist innerhalb von zweieinhalb Wochen zu melden (§ 1 Abs. 1 HafG).", FIGURE),
        ("HSA s 2(1) allows 72 hours to report a spill. The deadline is therefore 5 days.", FIGURE),
        (
            "시급이 12,000원인 선원이 10시간 일하면 최소 180,000원을 지급해야 합니다. "
            "임금의 100분의 50을 가산하여 지급하여야 합니다(어선안전법 제3조).",
            OK,
        ),
        (
            "| Spill | Minimum fine | Time to report | Source |\n|---|---|---|---|\n"
            "| 1 | none | 72 hours | HSA s 2(1) |",
            OK,
        ),
        # A right quotation does not vouch for what is made of it.
        (
            'HSA s 2(5) gives "the right to inspect each report". In other words, all are secret.',
            EXISTS,
        ),
        ('HSA s 2(5) gives "the right to inspect each report", so nobody gets a look.', EXISTS),
        ("Our client does not report the spill to the harbour authority (HSA s 2(1)).", EXISTS),
    ],
)
def test_applying_the_law(harbour, text, status):
    assert [citation.status for citation in harbour.verify_text(text).citations] == [status]


@pytest.mark.parametrize(
    ("law", "statement", "is_faulty"),
    [
        (
            "(1) Arbeitszeit ist die Zeit ohne die Pausen. Auf See zählen die Pausen der "
            "Besatzung zur Arbeitszeit.",
            "Die Pausen der Besatzung zählen auf See nicht zur Arbeitszeit.",
            True,
        ),
        (
            "任何一方都可以随时通知对方终止租船。终止租船，船东不向租船人退还租船押金。",
            "任何一方都可以随时通知对方终止租船，但船东应当向租船人退还租船押金。",
            True,
        ),
        (
            "A master shall not engage another pilot without the written consent of the owner.",
            "A master may engage another pilot with the owner's written consent.",
            False,
        ),
        (
            "A master shall not engage another pilot without the written consent of the owner.",
            "A master may engage another pilot without the written consent of the owner.",
            True,
        ),
    ],
)
def test_a_negation_that_only_one_has(law, statement, is_faulty):
    assert bool(check_statement(statement, [law]).faults) == is_faulty


def test_a_figure_for_the_opposite_case_is_not_verified():
    law = (
        "(1) A person who opens a sealed hold is liable to a fine of 300 EUR.\n"
        "(2) A licensed pilot who opens a sealed hold is liable to a fine of 500 EUR."
    )
    statement = "A pilot who is {}licensed and opens a sealed hold is fined 500 EUR."
    assert check_statement(statement.format(""), [law]).status == OK
    assert check_statement(statement.format("not "), [law]).status == EXISTS


def test_cross_references_do_not_take_over_the_quotation_above(harbour):
    text = (
        '**HSA s 3(2)**\n\n> "No person shall remove a buoy from the harbour."\n\n'
        "See also HSA s 6\n\nSee also HSA s 4(2)"
    )
    assert [citation.status for citation in harbour.verify_text(text).citations] == [
        OK,
        EXISTS,
        EXISTS,
    ]
