"""The default method with no language model."""

import json
from pathlib import Path

import pytest

from hereunder import Library, PlannedIssue, Question
from hereunder.errors import InputError, ModelUnavailableError
from hereunder.types.questions import question_from

EXAMPLES = Path(__file__).parents[2] / "examples"
ROWS = [json.loads(line) for line in (EXAMPLES / "questions.jsonl").read_text().splitlines()]
TENANCIES = "Residential Tenancies Act 2019"


@pytest.fixture(scope="module")
def library(averland):
    return Library(averland)


def cited(answer):
    return [issue.provision and issue.provision.citation for issue in answer.issues]


def test_most_example_questions_get_exactly_their_provisions(library):
    def is_right(row):
        expected = [library.show(citation).citation for citation in row["expected"]]
        return cited(library.ask(question_from(row))) == (expected or [None])

    assert sum(map(is_right, ROWS)) >= len(ROWS) - 2


def test_the_answer_quotes_the_rule_and_its_exception_and_verifies(library, always_sure):
    answer = library.ask("How soon must my landlord return my deposit?")
    assert answer.kind == "quotation"
    assert "“A landlord must return the deposit to the tenant within 14 days" in answer.text
    assert [c.citation for c in answer.citations] == [
        f"{TENANCIES}, s 5(1)",
        f"{TENANCIES}, s 5(2)",
    ]
    assert {c.status for c in library.verify_text(answer.text).citations} == {"verified"}
    assert all("deposit" in hit.case.whole for hit in answer.issues[0].cases)


def test_each_issue_is_covered_or_not_on_its_own(library, always_sure):
    answer = library.ask("How soon must a deposit be returned, and how do I register a trade mark?")
    assert [issue.status for issue in answer.issues] == ["answered", "not_covered"]
    assert answer.issues[1].provision is None and answer.issues[1].near_misses
    assert all(citation.citation.startswith(TENANCIES) for citation in answer.citations)


@pytest.mark.parametrize(
    "question", ["xqzt vbnm", "임금은 언제 지급하는가?", "Who won the cup final?"]
)
def test_an_unrelated_question_gets_no_authority(library, question):
    answer = library.ask(question)
    assert cited(answer) == [None] and not answer.citations


def test_a_citation_is_looked_up_before_any_ranking(library):
    answer = library.ask(f"Does section 11 of the {TENANCIES} say anything about deposits?")
    assert cited(answer) == [f"{TENANCIES}, s 11"]


@pytest.mark.parametrize(
    ("section", "told"), [("45", "s 45 is not in the library"), ("7", "s 7 has been repealed")]
)
def test_a_question_that_cites_what_is_not_there_is_told_so(library, section, told):
    answer = library.ask(f"What deposit does section {section} of the {TENANCIES} allow?")
    assert cited(answer) == [None]
    assert told in answer.issues[0].note and answer.issues[0].note in answer.text


def test_a_law_that_the_library_lacks_is_named(library):
    answer = library.ask("Under the Housing Act 2004, how soon must a deposit be returned?")
    note = answer.issues[0].note
    assert "names Housing Act, and the library holds nothing of that name" in note
    assert note in answer.text


def test_the_callers_plan_replaces_decomposition(library):
    plan = (
        PlannedIssue(
            "Do I need consent for a guide dog?",
            ("No consent is required for an assistance animal.",),
        ),
    )
    answer = library.ask(Question("My guide dog: allowed, and at what cost?", issues=plan))
    assert [issue.question for issue in answer.issues] == ["Do I need consent for a guide dog?"]
    assert cited(answer) == [f"{TENANCIES}, s 10(2)"]


def test_within_limits_the_acts(library):
    hits = library.search("notice", within=["Employment Standards Act"]).hits
    assert {hit.provision.citation.split(",")[0] for hit in hits} == {
        "Employment Standards Act 2021"
    }


def test_the_trace_is_given_only_when_asked_for(library):
    assert library.ask("May I keep a pet?").trace == ()
    rank = library.ask("May I keep a pet?", explain=True).trace[0]
    assert rank.detail["candidates for issue 1"][0]["citation"] == f"{TENANCIES}, s 10(1)"


@pytest.mark.parametrize("method", ["dar", "cbr", "parser", "one-shot", "no-retrieval"])
def test_a_method_that_needs_a_model_says_how_to_name_one(library, method):
    with pytest.raises(ModelUnavailableError, match="--model ollama:NAME"):
        library.ask("May I keep a pet?", method=method)


@pytest.mark.parametrize("question", ["", " ? ", "rent " * 20_000])
def test_an_unusable_question_is_refused(library, question):
    with pytest.raises(InputError):
        library.ask(question)


@pytest.mark.parametrize(
    ("file", "question", "expected"),
    [
        (
            "txt_eu_gdpr.txt",
            "How soon must a breach be notified to the supervisory authority, and when is a DPIA "
            "required?",
            [("33", "1"), ("35", None)],
        ),
        (
            "kr_labor_standards_act_2024-10-22.md",
            "사용자는 해고를 며칠 전에 예고해야 하며, 임금채권의 소멸시효는 몇 년인가?",
            [("26", ""), ("49", "")],
        ),
        (
            "docx_cn_labour-contract-law-2012.docx",
            "三年以上固定期限劳动合同的试用期最长多久？",
            [("19", None)],
        ),
    ],
)
def test_real_law(shared, builtin, file, question, expected):
    with Library.temporary() as library:
        library.add(shared / "files" / file)
        issues = library.ask(question).issues
    assert [issue.provision.section for issue in issues] == [section for section, _ in expected]
    for issue, (_, paragraph) in zip(issues, expected, strict=True):
        assert paragraph in (None, issue.provision.paragraph)
        assert issue.quotation in issue.provision.text


def test_a_citation_among_the_facts_does_not_take_over(library):
    answer = library.ask(f"I read section 11 of the {TENANCIES}. How soon is a deposit returned?")
    assert cited(answer) == [f"{TENANCIES}, s 5(1)"]


def test_a_section_that_is_simply_asked_for_comes_whole(library):
    (issue,) = library.ask(f"What does section 12 of the {TENANCIES} say?").issues
    assert [p.paragraph for p in (issue.provision, *issue.further)] == ["1", "2", "3"]


def test_a_date_before_the_law_is_named_as_the_cause(library):
    answer = library.ask("How soon is a deposit returned?", as_of="2001-01-01")
    assert cited(answer) == [None] and "not yet in force" in answer.warnings[0]


def test_a_very_long_provision_is_cut_only_with_a_warning(tmp_path, builtin):
    filler = " ".join(f"The harbour master records tide number {n} in the log." for n in range(90))
    rule = "A barge must not moor at the ferry pier."
    (tmp_path / "act.md").write_text(f"# Harbour Act\n\n## 1. Mooring\n\n{filler} {rule}\n")
    library = Library(tmp_path / "library")
    library.add(tmp_path / "act.md")
    answer = library.ask("May a barge moor at the ferry pier?")
    assert answer.issues[0].quotation == rule
    assert any("only the part" in warning for warning in answer.warnings)


def test_the_fine_for_breaching_an_article_is_not_sought_in_that_article(shared, builtin):
    with Library.temporary() as library:
        library.add(shared / "gdpr" / "corpus.jsonl.gz")
        (issue,) = library.ask("What is the fine for breaching Article 33?").issues
    assert (issue.provision.section, issue.provision.paragraph) == ("83", "4")


def test_facts_that_fit_one_issue_do_not_carry_another_that_the_law_lacks(library):
    answer = library.ask(
        "How soon must my deposit be returned, and what is the speed limit for aircraft?",
        facts="I moved out of my flat on 3 March and have heard nothing from my landlord since.",
    )
    first, second = answer.issues
    assert first.provision.citation == f"{TENANCIES}, s 5(1)"
    assert second.status in ("not_covered", "possible")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("An employer must not dismiss an employee without giving written notice.", "s 9("),
        ("A pilot in command must not fly an aircraft below the minimum safe altitude.", None),
    ],
)
def test_a_callers_query_shows_whether_there_is_law_on_lay_words(tmp_path, query, expected):
    lay = "Can my boss sack me on the spot?"
    with Library(tmp_path, encoder="none") as library:
        library.add(EXAMPLES / "laws")
        assert cited(library.ask(lay)) == [None]
        (found,) = cited(library.ask(Question(lay, issues=(PlannedIssue(lay, (query,)),))))
    assert expected in found if expected else found is None


def test_the_section_that_answers_one_issue_is_no_near_miss_of_another(library):
    answer = library.ask(
        "How soon must my landlord return my deposit, and can the landlord enter without notice?"
    )
    deposit, entry = answer.issues
    assert deposit.near_misses
    assert entry.provision.section not in {hit.provision.section for hit in deposit.near_misses}
    assert deposit.provision.section not in {hit.provision.section for hit in entry.near_misses}


@pytest.mark.parametrize("question", ["the of and", "If it is?", "é"])
def test_a_question_with_no_telling_word_is_not_covered(library, question):
    (issue,) = library.ask(question).issues
    assert (issue.status, issue.provision) == ("not_covered", None)
    assert issue.note == "The search found no provision that answers this."
    assert len(library.search(question).hits) <= 10
