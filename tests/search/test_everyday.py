"""Questions as clients put them, to real acts and to the examples."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from hereunder import Library, PlannedIssue, Question
from hereunder.stores.locations import locate
from hereunder.types.law import Upload

EXAMPLES = Path(__file__).parents[2] / "examples"
TENANCIES = "Residential Tenancies Act 2019"


def library_of(file):
    with Library.temporary() as library:
        library.add(file)
        yield library


@pytest.fixture(scope="module")
def title_9(shared):
    yield from library_of(shared / "files" / "uslm_usc-title-9.xml")


@pytest.fixture(scope="module")
def gdpr(shared):
    yield from library_of(shared / "files" / "txt_eu_gdpr.txt")


@pytest.fixture(scope="module")
def korean_labour(shared):
    yield from library_of(shared / "files" / "kr_labor_standards_act_2024-10-22.md")


@pytest.fixture(scope="module")
def examples(averland):
    with Library(averland) as library:
        yield library


def place(provision):
    return provision.section, provision.paragraph


def recitals(issue):
    return [each.provision.citation for each in issue.related if each.kind == "recital"]


def test_the_time_to_confirm_an_award_is_not_given_as_the_time_to_challenge_it(title_9):
    question = "We lost the arbitration. How long do we have to challenge the award?"
    (issue,) = title_9.ask(question).issues
    assert issue.status != "answered" or issue.provision.section == "12"
    assert "12" in [candidate.provision.section for candidate in issue.candidates]


def test_the_recital_that_names_the_thing_stands_beside_the_definition(gdpr):
    (issue,) = gdpr.ask("Do pre-ticked boxes count as consent?").issues
    assert place(issue.provision) == ("4", "11")
    assert any(citation.startswith("Recital 32 ") for citation in recitals(issue))


def test_the_law_of_another_place_is_not_covered_and_is_named(gdpr):
    (issue,) = gdpr.ask("In California, how soon must we notify a personal data breach?").issues
    assert (issue.status, issue.provision) == ("not_covered", None)
    assert "California" in issue.note


def test_what_only_a_recital_answers_shows_that_recital(gdpr):
    (issue,) = gdpr.ask("Does the GDPR apply to deceased persons?").issues
    assert any(citation.startswith("Recital 27 ") for citation in recitals(issue))


def test_the_fine_for_breaking_a_rule_is_on_the_shortlist(gdpr):
    question = "What is the maximum fine for failing to notify a personal data breach?"
    (issue,) = gdpr.ask(question).issues
    assert ("83", "4") in [place(candidate.provision) for candidate in issue.candidates]


@pytest.mark.parametrize(
    ("question", "citation", "days"),
    [
        ("연차 유급휴가는 며칠인가요?", "제60조 제1항", "15일"),
        ("출산전후휴가는 며칠인가요?", "제74조 제1항", "90일"),
    ],
)
def test_a_question_on_leave_gets_the_main_rule(korean_labour, question, citation, days):
    (issue,) = korean_labour.ask(question).issues
    assert issue.provision.citation.endswith(citation)
    assert issue.key_phrase.endswith(days)


def test_a_penalty_for_something_else_does_not_cover_murder(examples):
    (issue,) = examples.ask("What is the penalty for murder?").issues
    assert (issue.status, issue.provision) == ("not_covered", None)


def test_a_deadline_for_something_else_does_not_answer_for_a_tax_return(examples):
    (issue,) = examples.ask("When must a company file its tax return?").issues
    assert issue.status in ("not_covered", "possible")


def test_an_added_issue_is_not_drawn_to_the_rest_of_the_question(examples):
    question = (
        "How soon must my landlord return my deposit, and can the landlord enter the flat "
        "without notice?"
    )
    asked = [issue.question for issue in examples.ask(question).issues]
    issues = tuple(map(PlannedIssue, [*asked, "Can I keep a cat?"]))
    answer = examples.ask(Question(question, issues=issues))
    assert [issue.provision.citation for issue in answer.issues] == [
        f"{TENANCIES}, s {number}" for number in ("5(1)", "9(1)", "10(1)")
    ]


def test_the_facts_raise_the_issues_of_a_vague_question(examples):
    facts = (
        "I moved out a month ago and my landlord has not returned my deposit. "
        "The landlord also entered my flat without giving me any notice."
    )
    deposit, entry = examples.ask("What are my rights?", facts=facts).issues
    assert deposit.provision.citation.startswith(f"{TENANCIES}, s 5(")
    assert entry.provision.citation.startswith(f"{TENANCIES}, s 9(")


def test_an_encoder_that_the_user_names_finds_the_examples_provisions(minilm, tmp_path):
    rows = map(json.loads, (EXAMPLES / "questions.jsonl").read_text().splitlines())
    with Library(tmp_path, encoder="minilm") as library:
        library.add(EXAMPLES / "laws")
        assert all(space.startswith(minilm.name) for space in library.check().vectors)
        for row in rows:
            answer = library.ask(row["question"], facts=row.get("facts", ""))
            expected = [library.show(name).provisions[0].citation for name in row["expected"]]
            assert [i.provision.citation for i in answer.issues if i.provision] == expected


def test_a_tuning_from_the_earlier_ranker_is_ignored_until_tune_runs_again(averland, tmp_path):
    question, folder = "How soon is a deposit returned?", shutil.copytree(averland, tmp_path / "a")
    with Library(folder) as library:
        rules = [p for p in library.provisions(TENANCIES) if p.paragraph and not p.repealed]
        rows = [{"question": p.text, "answer": "Yes.", "rests_on": [p.citation]} for p in rules]
        library.cases.add(Upload("rules.jsonl", "\n".join(map(json.dumps, rows)).encode()))
        untuned, weights = library.search(question), library.tune(dry_run=True).weights
    earlier = {"ranker": {"features": ["one that is gone"], "mean": [0.5]}, "weights": weights}
    with closing(locate(folder).open()) as store:
        store.put_setting("tuning", json.dumps(earlier))
    with Library(folder) as library:
        found = library.search(question)
        (warning,) = set(found.warnings) - set(untuned.warnings)
        assert "hereunder tune" in warning and warning in library.ask(question).warnings
        assert found.hits[0].provision == untuned.hits[0].provision
        library.tune(dry_run=True)
        assert library.search(question).warnings == found.warnings
        library.tune()
        assert library.search(question).warnings == untuned.warnings


def test_facts_about_something_else_do_not_override_a_clear_question(averland):
    facts = "The landlord did not repair the heating and the roof leaked all winter."
    (issue,) = Library(averland).ask("Can I keep a cat?", facts).issues
    assert issue.provision.citation.endswith("s 10(1)")


def test_a_provision_is_not_sure_for_being_the_only_one(tmp_path):
    (tmp_path / "act.md").write_text("# Dogs Act\n\n## 1. Leads\n\nA dog must be kept on a lead.\n")
    with Library(tmp_path / "library") as library:
        library.add(tmp_path / "act.md")
        assert library.ask("How do I bake bread?").issues[0].status == "not_covered"
        assert library.ask("Must my dog be on a lead?").issues[0].status == "answered"
