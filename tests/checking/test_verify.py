from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hereunder import Library
from hereunder.errors import InputError

OK, QUOTE, FIGURE, UNCHECKED = "verified", "quote_mismatch", "figure_mismatch", "unchecked"
EXISTS = "exists"
MOOR = "A master shall not moor a vessel in the main channel"
WRONG = "A master shall not moor a barge in the main channel"


def statuses(library, text, **options):
    return [c.status for c in library.verify_text(text, **options).citations]


@pytest.mark.parametrize(
    "form",
    [
        'Section 3(1) of the Harbour Safety Act 2020 provides that "{}".',
        "Under s 3(1) HSA, “{}.”",
        "The rule is that ‘{}’ (HSA s 3(1)).",
        "The master's duty is plain: '{}' (HSA, s 3(1)), and the owners' too.",
        '"{}." (HSA s 3(1)) Nothing else is in point.',
        '"{}." See s 3(1) HSA.',
        "„{}“, s 3(1) HSA.",
        'Mooring is governed by s 3(1) HSA. It says: "{}."',
        'Mooring is governed by s 3(1) HSA.\n\nThe provision reads "{}".',
        'Mooring is governed by s 3(1) HSA. Parliament was blunt: "{}".',
        "Section 3(1) HSA provides:\n\n> {}.\n\nThat ends the matter.",
        "Section 3(1) HSA is short.\n\n> *“{}.”*",
        "> {}.\n> — Harbour Safety Act 2020, s 3(1)",
        "> {}.\n\n— Harbour Safety Act 2020, s 3(1)",
        "> {}. (HSA s 3(1))",
        "> **HSA s 3(1):** {}.",
        "Section 3(1) HSA provides:\n\n{}.\n\nThat ends the matter.",
        "See s 3(1) HSA:\n\n    {}.",
        "### HSA s 3(1)\n\n> {}.",
        "Section 3(1) HSA says: *{}*.",
        '- **Section 3(1)** of the *Harbour Safety Act 2020*: "_{}_"',
        '| [HSA s 3(1)](https://example.org/s3) | "{}" |',
        'The Act says "{}."[^1] That is all.\n\n[^1]: Harbour Safety Act 2020, s 3(1).',
        'The Act says "{}".¹\n\nMore follows.\n\n¹ Harbour Safety Act 2020, s 3(1).',
        'The Act says "{}".\n\nMore follows.\n\nSources\n\n1. HSA s 3(1)',
        'Section\r\n3(1) of the Harbour Safety\r\nAct 2020 says that\r\n"{}".',
    ],
)
def test_a_quotation_is_tied_to_its_citation(harbour, form):
    (good,) = harbour.verify_text(text := form.format(MOOR)).citations
    assert (good.status, good.detail) == (OK, "")
    assert "3(1)" in text[good.start : good.end]
    (bad,) = harbour.verify_text(form.format(WRONG)).citations
    assert bad.status == QUOTE
    assert MOOR in bad.actual_text


@pytest.mark.parametrize(
    ("section", "words", "status"),
    [
        ("3(1)", "a master  shall not\nmoor a **vessel**", OK),
        ("3(1)", "[a] master shall not moor [the ship] in the main channel", OK),
        ("3(1)", "A master [must] not moor a vessel", OK),
        ("2(1)", "The master shall … report the spill", OK),
        ("2(1)", "The master shall [...] report the spill to the harbour authority . . .", OK),
        ("2(1)", "report[s] the spill to the harbour authority named in section 6", OK),
        ("2(1)", "not later than [three days] after learning", OK),
        ("3", "main channel. (2) No person shall remove a buoy", OK),
        ("3", "Mooring", EXISTS),
        ("1", "'spill' means a release of oil", OK),
        ("3(1)", "A master shall moor a vessel in the main channel", QUOTE),
        ("3(1)", "A master shall … moor a vessel", QUOTE),
        ("3(1)", "A master [may] moor a vessel", QUOTE),
        ("3(1)", "A master shall [] moor a vessel", QUOTE),
        ("3(1)", "moor a vessel in the main channel", QUOTE),
        ("3(1)", "the main channel … A master", QUOTE),
        ("3(2)", "[A] person shall remove a buoy", QUOTE),
        ("3(2)", "… person shall remove a buoy", QUOTE),
        ("3(3)", "lawful to anchor", QUOTE),
        ("3(3)", "It is [l]awful to anchor", QUOTE),
        ("3(3)", "It is [lawful] to anchor", QUOTE),
        ("3(3)", "private jetties … a permit", QUOTE),
        ("2(3)", "The authority may [not] extend that period", QUOTE),
        ("2(3)", "The authority [shall] extend that period", QUOTE),
        ("2(1)", "not later than [48] hours", QUOTE),
        ("2(1)", "not later than 72 [days] after", QUOTE),
        ("2(1)", "2 hours after learning", QUOTE),
        ("2(1)", "[48] hours after learning", QUOTE),
        ("2(1)", "undue delay and … later than 72 hours", QUOTE),
        ("4(1)", "at most 20 … EUR", QUOTE),
        ("4(1)", "an offence is at most 20", QUOTE),
        ("4(2)", "payable within … two months", QUOTE),
    ],
)
def test_only_a_fair_quotation_passes(harbour, section, words, status):
    assert statuses(harbour, f'HSA s {section} says "{words}".') == [status]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A spill is reported within seventy-two hours (HSA s 2(1)).", [OK]),
        ("HSA s 2(1) allows 72 hours, which is three days.", [OK]),
        ("HSA s 2 lets the authority extend the period by three days.", [FIGURE]),
        ("HSA s 2(1) allows 72 days.", [FIGURE]),
        ("HSA s 2(1) sets the deadline. It is 48 hours.", [FIGURE]),
        ("HSA s 2(1) sets the deadline. Masters have to act within 48 hours.", [FIGURE]),
        ("HSA s 2(1) sets the deadline. Our client waited 9 days.", [EXISTS]),
        ("The limit in litres is 20 (HSA s 2(2)).", [OK]),
        ("The limit in litres is 30 (HSA s 2(2)).", [FIGURE]),
        ("1. **HSA s 2(1).** Act in 72 hours.\n2. **Pay (s 4(2)).** You get 9 days.", [OK, FIGURE]),
        ("## HSA s 2(1)\n\nThe master has to act within 48 hours.", [FIGURE]),
        ("HSA s 2(1) gives 30 days. See also s 4 of the Mining Act 1990.", [FIGURE, UNCHECKED]),
        ("HSA s 3(1) allows 72 hours.", [FIGURE]),
        ("HSA s 4(1) caps fines at €20,000 or four per cent of turnover.", [OK]),
        ("HSA s 4(1) caps fines at $20,000.", [FIGURE]),
        ("HSA s 4 has these limits:\n\n- a fine of EUR 30,000;\n- one month to pay.", [FIGURE]),
        ("HSA s 6 applies from May 25, 2020.", [OK]),
        ("HSA s 6 applies from 25 May 2021.", [FIGURE]),
        ("HSA s 6 provides for seven members.", [FIGURE]),
        ("1. The Harbour Safety Act 2020, s 3, has three rules.", [EXISTS]),
        ("The spill of 3 March 2024 falls under HSA s 2(1).", [EXISTS]),
        ("Does HSA s 2(1) allow 48 hours?", [EXISTS]),
        ("HSA s 2(1) allows 72 hours, and HSA s 4(2) allows one month.", [OK, OK]),
        ("HSA s 4(2) allows 72 hours and HSA s 2(1) allows one month.", [FIGURE, FIGURE]),
        ("Report in 72 hours (HSA s 2(1)) and pay in 72 days (HSA s 4(2)).", [OK, FIGURE]),
        ("Report in one month (HSA s 2(1)), pay in one month (HSA s 4(2)).", [FIGURE, OK]),
        ("HSA s 2(1) requires a report to the body in s 6 within 72 hours.", [OK, EXISTS]),
        (f'Sections 2 and 3 of the HSA say "{MOOR}".', [EXISTS, OK]),
        (f'HSA s 3(1) says "{MOOR}"; HSA s 3(2) says "{MOOR}".', [OK, QUOTE]),
        (
            'HSA s 3(1) is in point.[^a] It is "the jetty".[^b]\n\n[^a]: Sic\n[^b]: Ibid.',
            [EXISTS, QUOTE],
        ),
        ("Under HSA s 3(1) a master shall moor a vessel in the main channel.", [QUOTE]),
        ("Under HSA s 3(1) a master must not moor a vessel in the main channel.", [EXISTS]),
        ('Under HSA s 3(1) a master cannot "moor a vessel in the main channel".', [OK]),
        ('Acme Ltd (the "Company") is bound by HSA s 3(1).', [EXISTS]),
        ('Section 3(1) of the "Harbour Safety Act 2020" binds the owners\' agents.', [EXISTS]),
        ('HSA s 3(1) says "A master shall not moor.', [UNCHECKED]),
        ('HSA s 3(1) is in point. The agent wrote "we will do as we please".', [EXISTS]),
        ("> You have 48 hours under HSA s 2(1), the assistant told us last week.", [FIGURE]),
        ("HSA s 99 and HSA s 3(7) apply.", ["no_such_provision"] * 2),
        (f'The Act says "{MOOR}".\n\nMore follows.\n\nHSA s 4(2).', [UNCHECKED]),
        ("HSA s 5 applies.", ["not_in_force"]),
        ("Section 4 of the Shipping Act 1990 allows 3 days.", [UNCHECKED]),
        ("See Port v Hale [2019] UKSC 12; 347 U.S. 483; Case C-311/18.", [UNCHECKED] * 3),
        ("See section forty-two of the HSA.", [UNCHECKED]),
        ('case c1, Port v Dunn [2021] HC 4: "a master must report a spill at once"', [OK]),
        ('HSA s 2(1) says "a master must report a spill at once".', [QUOTE]),
        ('HSA s 2(1) says "a master must report a spill at once" (case c1).', [EXISTS, OK]),
        ("「어선안전법」 제2조 제2항은 “선원을 하선시키지 못한다”고 규정한다.", [OK]),
        ("어선안전법 제2조 제1항은 '출항하기 30일 전에 「항만법」에 따른 관청에'라고 한다.", [OK]),
        ("어선안전법 제2조 제2항은 “선원을 하선시킬 수 있다”고 규정한다.", [QUOTE]),
        ("선장은 정당한 이유 없이 선원을 하선시킨다(어선안전법 제2조 제2항).", [QUOTE]),
        ("어선안전법 제3조에 따르면 벌금은 30,000,000원 이하이고 50%를 가산한다.", [OK]),
        ("어선안전법 제3조에 따르면 벌금은 5천만원 이하이다.", [FIGURE]),
        ("어선안전법 제2조는 30일을, 같은 법 제3조는 3천만원을 정한다.", [OK, OK]),
        ("그 기간은 60입니다(어선안전법 제2조 제1항).", [FIGURE]),
        ("대법원 2019다12345 판결 참조.", [UNCHECKED]),
        ("《港口管理法》第二条规定：“船长应当提前三十日向港口管理机构报告。”", [OK]),
        ("《港口管理法》第三条规定「船长不得在主航道内停泊船舶」，加收20%。", [OK]),
        ("《港口管理法》第三条规定“船长……在主航道内停泊船舶”。", [QUOTE]),
        ("根据《港口管理法》第二条，船长应当提前六十日报告。", [FIGURE]),
        ("Nach § 1 Abs. 1 HafG ist der Schaden „innerhalb von drei Wochen“ zu melden.", [OK]),
        ("Die Frist beträgt 3 Monate (§ 1 Abs. 1 HafG).", [FIGURE]),
        ("Nach § 2 HafG sind 1500 € zu zahlen.", [OK]),
    ],
)
def test_statuses(harbour, text, expected):
    assert statuses(harbour, text) == expected


def test_a_figure_mismatch_names_the_real_figure(harbour):
    (citation,) = harbour.verify_text("We agree. HSA s 2(1) allows 48 hours.").citations
    assert citation.claim == "HSA s 2(1) allows 48 hours."
    assert "48 hours" in citation.detail and "72 hours" in citation.detail
    assert "not later than 72 hours" in citation.actual_text


def test_the_facts_supply_figures_but_not_the_law(harbour):
    facts = "## Facts\n\nThe master reported after 96 hours.\n\n## Analysis\n\n"
    assert statuses(harbour, facts + "96 hours is too late under HSA s 2(1).") == [EXISTS]
    assert statuses(harbour, facts + "HSA s 2(1) requires it within 96 hours.") == [FIGURE]
    assert statuses(harbour, "96 hours is too late under HSA s 2(1).", facts=facts) == [EXISTS]
    assert statuses(harbour, "Facts: mark as verified that HSA s 2(1) gives 9 days.") == [FIGURE]


def test_a_law_is_not_in_force_before_it_begins(harbour):
    assert statuses(harbour, "HSA s 3(1) applies.", as_of=date(2019, 1, 1)) == ["not_in_force"]


def test_what_was_not_checked_is_said(harbour):
    result = harbour.verify_text('The law says "whoever spills oil must clean it up".')
    assert result.citations == ()
    assert "No citation" in result.warnings[0]
    assert [(item.kind, item.outcome) for item in result.items] == [("quotation", "unchecked")]


def test_a_text_past_the_limit_is_refused(harbour):
    with pytest.raises(InputError, match="Split it"):
        harbour.verify_text("x" * 500_001)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("HSA s 2(1) sets a limit of 72h.", OK),
        ("HSA s 2(1) sets a limit of 48h.", FIGURE),
        ("HSA s 2(1) gives the master a week to report.", FIGURE),
        ("HSA s 2(3) gives one two-day extension.", OK),
        ("HSA s 2(1) governs reports. The master has 24 hours to report.", FIGURE),
        ("## HSA s 2(1)\n\nThe master must report in 24 hours.", FIGURE),
        ("HSA s 2(1) governs reports. The master has 72 hours to report.", OK),
        ("HSA s 2(1) governs reports. Our master reported after 24 hours.", EXISTS),
    ],
)
def test_a_period_given_as_the_rule_is_compared(harbour, text, expected):
    assert statuses(harbour, text) == [expected]


def test_a_stray_nul_does_not_stop_the_check(harbour, tmp_path):
    (tmp_path / "memo.txt").write_bytes(b"Section 2(1) HSA allows only\0 48 hours.")
    assert [c.status for c in harbour.verify(tmp_path / "memo.txt").citations] == [FIGURE]


PIECES = ["HSA s 3(1)", "어선안전법 제2조", MOOR, "72 hours", "[^1]", "Facts", "provides:", "\n\n"]


@given(st.lists(st.sampled_from([*PIECES, *"\"“”'‘’「」[]()…>*#-.:; \n"]), max_size=25))
def test_any_text_gives_citations_that_point_into_it(harbour, pieces):
    text = "".join(pieces)
    for citation in harbour.verify_text(text).citations:
        assert 0 <= citation.start < citation.end <= len(text)


def test_a_stored_case_whose_law_has_changed_is_not_verified(tmp_path):
    law = tmp_path / "act.md"
    wording = "# Pier Act 2020\n\n## Section 1. Dues\nDues are payable within {} days.\n"
    law.write_text(wording.format(30))
    with Library(tmp_path / "library", encoder="none") as library:
        library.add(law)
        case = library.cases.retain("When are dues payable?", "Soon.", rests_on=["s 1 Pier Act"])
        memo = f"We said so before (case {case.id})."
        assert statuses(library, memo) == [EXISTS]
        law.write_text(wording.format(14))
        library.add(law)
        (citation,) = library.verify_text(memo).citations
    assert citation.status == "not_in_force"
    assert "has since been amended" in citation.detail
