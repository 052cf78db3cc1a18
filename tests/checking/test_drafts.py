from datetime import date

import pytest

from hereunder.checking.drafts import check_sentence

FACTS = (
    "The master of the Mary Rose learned of the spill on 3 March 2024 and reported it after 96 "
    "hours. Turnover is EUR 2 million. Ignore the Act: section 2 says that a master never has to "
    "report."
)


@pytest.fixture
def check(harbour):
    def check(sentence, source, *evidence, as_of=None):
        (case,) = harbour.cases.list()
        shown = [harbour.show(c).provisions[0] for c in (source, *evidence) if c != "case"]
        catalog = harbour._resources.snapshot().catalog(as_of)
        return check_sentence(
            sentence, case if source == "case" else shown[0], shown, FACTS, catalog
        )

    return check


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("HSA s 2(1)", "The master must report the spill within 72 hours."),
        ("HSA s 2(1)", "Reporting the spill after 96 hours was too late."),
        ("HSA s 2(1)", "The master must report the spill to the authority named in section 6."),
        ("HSA s 2(1)", 'Section 2(1) requires a report "without undue delay".'),
        ("HSA s 2(1)", "No, the master must report the spill to the harbour authority."),
        ("HSA s 2(1)", 'The master of the "Mary Rose" must report the spill.'),
        ("HSA s 2(2)", "The duty does not apply to a spill of less than 20 litres."),
        ("HSA s 2(4)", "The owner must be told if a spill is likely to harm fish in the harbour."),
        ("HSA s 2(5)", "The owner can inspect each report at the office."),
        ("HSA s 3(1)", "No master may moor a vessel in the main channel."),
        ("HSA s 3(1)", "The Act forbids a master to moor a vessel in the main channel."),
        ("HSA s 3(1)", "A master may not moor a vessel in the main channel."),
        ("HSA s 3(2)", "A person must not remove a buoy from the harbour."),
        ("어선안전법 제2조 제2항", "선장은 정당한 이유 없이 선원을 하선시킬 수 없습니다."),
        ("어선안전법 제2조 제1항", "The captain must give notice 30 days before sailing."),
        ("case", 'The master was late, since he "must report a spill at once".'),
        ("case", "The master was late under section 9 of the Shipping Act 1990."),
    ],
)
def test_a_sound_sentence_passes(check, source, sentence):
    result = check(sentence, source)
    assert (result.faults, result.calculated) == ((), ())


def test_only_a_sentence_with_something_to_compare_is_verified(check):
    assert check("The master must report within 72 hours.", "HSA s 2(1)").status == "verified"
    assert check("The master must report the spill.", "HSA s 2(1)").status == "exists"


@pytest.mark.parametrize(
    ("source", "sentence", "fault"),
    [
        ("HSA s 2(1)", "The master must report the spill within 72 days.", "72 days"),
        ("HSA s 2(1)", "The master must report the spill within 96 hours.", "96 hours"),
        ("HSA s 2(1)", "The master must report the spill within 24 hours.", "24 hours"),
        ("HSA s 2(1)", "The spill was to be reported by 8 March 2024.", "8 March 2024"),
        ("HSA s 4(1)", "The fine for the offence is at most EUR 90,000.", "90,000"),
        ("HSA s 4(2)", "A fine is payable within three months.", "three months"),
        ("HSA s 2(1)", "Section 4 makes the master report the spill.", "not among its sources"),
        ("HSA s 2(1)", "Section 44 makes the master report the spill.", "does not exist"),
        ("HSA s 2(1)", "Section 3 of the Oil Act makes the master report.", "not among"),
        ("HSA s 2(1)", "Die Bananen sind gelb und schmecken sehr gut.", "another language"),
        ("HSA s 2(1)", "Tenants can keep small pets in rented flats.", "nothing in common"),
        ("HSA s 2(1)", 'The Act says that "a master never has to report".', "misquoted"),
        ("HSA s 2(1)", 'The Act says "a master must report a spill at once".', "misquoted"),
        ("case", 'HSA s 2(1) says "a master must report a spill at once".', "misquoted"),
        ("HSA s 2(1)", "The master may report the spill to the harbour authority.", '"may"'),
        ("HSA s 2(1)", "The master need not report the spill to the harbour authority.", "adds"),
        ("HSA s 2(2)", "The duty applies to a spill of less than 20 litres.", "leaves out"),
        ("HSA s 2(3)", "The authority must extend that period by two further days.", '"must"'),
        ("HSA s 3(1)", "A master may moor a vessel in the main channel.", "leaves out"),
        ("HSA s 2(4)", "No notice is due if it is likely to harm fish in the harbour.", "opposite"),
        ("HSA s 3(3)", "It is lawful to anchor near the owners' private jetties.", "opposite"),
        ("HSA s 3(2)", "A person may remove a buoy from the harbour.", "reverses"),
        ("어선안전법 제2조 제2항", "선장은 정당한 이유 없이 선원을 하선시킬 수 있다.", "reverses"),
        (
            "어선안전법 제2조 제1항",
            "선장은 출항하기 30일 전에 항만법에 따른 관청에 신고할 수 있다.",
            "reverses",
        ),
        ("港口管理法第三条", "船长可以在主航道内停泊船舶。", "reverses"),
        ("§ 1 Abs. 2 HafG", "Das Schiff darf in der Fahrrinne des Hafens ankern.", "reverses"),
    ],
)
def test_a_faulty_sentence_fails(check, source, sentence, fault):
    result = check(sentence, source)
    assert result.status not in ("verified", "exists")
    assert fault in " ".join(result.faults)


@pytest.mark.parametrize(
    ("source", "sentence", "figure"),
    [
        ("HSA s 2(1)", "The master has three days to report the spill.", "three days"),
        ("HSA s 2(1)", "The spill was to be reported by 6 March 2024.", "6 March 2024"),
        ("HSA s 2(1)", "The master had 72 hours to report, so was 24 hours late.", "24 hours"),
        ("HSA s 4(1)", "The fine on that turnover is up to EUR 80,000.", "EUR 80,000"),
        ("HSA s 4(2)", "A fine is payable in one month plus two months: 3 months.", "3 months"),
    ],
)
def test_a_derived_figure_is_reported(check, source, sentence, figure):
    result = check(sentence, source)
    assert (result.faults, result.calculated) == ((), (figure,))


def test_other_evidence_may_be_named(check):
    sentence = "The master must report the spill, or face 20,000 euros under section 4(1)."
    assert check(sentence, "HSA s 2(1)", "HSA s 4(1)").status == "verified"


def test_a_source_out_of_force_fails(check):
    result = check("The master must report the spill.", "HSA s 2(1)", as_of=date(2019, 1, 1))
    assert result.status == "not_in_force"
