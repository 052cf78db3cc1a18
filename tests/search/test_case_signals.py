"""Earlier cases guide the search for law."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from hereunder import Library, PlannedIssue, Question
from hereunder.errors import InputError
from hereunder.evaluation.datasets import load_dataset
from hereunder.evaluation.metrics import ndcg_at
from hereunder.interfaces.cli import main
from hereunder.types.law import Upload

LAWS = Path(__file__).parents[2] / "examples" / "laws"
NOTICE = "Employment Standards Act 2021, s 9(1)"
BREAKS = "Employment Standards Act 2021, s 6"
SACKED = "Can my boss sack me on the spot out of the blue?"
TOPICS = "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima".split()


@pytest.fixture
def library(request, tmp_path):
    with Library(tmp_path / "library", encoder=getattr(request, "param", "none")) as library:
        library.add(LAWS)
        yield library


def cases(*rows):
    return Upload("cases.jsonl", "\n".join(map(json.dumps, rows)).encode())


def governing(library, question, **options):
    provision = library.ask(question, **options).issues[0].provision
    return provision and provision.citation


def chance(library, question, citation):
    hits = library.search(question).hits
    return sum(hit.score for hit in hits if hit.provision.citation == citation)


def test_a_case_leads_from_lay_words_to_a_provision_that_shares_none(library):
    paraphrase = "Can the boss just sack a waiter on the spot?"
    alone = chance(library, paraphrase, NOTICE)
    library.cases.retain(SACKED, "No, you must be warned in writing first.", rests_on=[NOTICE])
    assert governing(library, paraphrase) == NOTICE
    assert library.search(paraphrase).hits[0].provision.citation == NOTICE
    assert chance(library, paraphrase, NOTICE) > alone


def test_an_approved_correction_holds_when_the_question_is_asked_again(library):
    question = "How much overtime must an employer pay?"
    usual = governing(library, question)
    case = library.cases.retain(question, "See the rule on breaks.", rests_on=[BREAKS])
    assert governing(library, question) == BREAKS != usual
    assert governing(library, question.upper()) == BREAKS
    library.cases.remove(case.id)
    assert governing(library, question) == usual


def test_a_case_does_not_outvote_the_plain_words_of_another_provision(library):
    asked = "How many days of paid {} leave is an employee entitled to?"
    annual = "Employment Standards Act 2021, s 7(1)"
    library.cases.retain(asked.format("annual"), "25 days a year.", rests_on=[annual])
    assert governing(library, asked.format("sick")) == "Employment Standards Act 2021, s 8(1)"


def test_a_case_brings_in_no_law_that_is_out_of_force_or_out_of_scope(library):
    library.cases.retain(SACKED, "No.", rests_on=[NOTICE])
    assert governing(library, SACKED) == NOTICE
    assert governing(library, SACKED, as_of=date(2020, 1, 1)) != NOTICE
    assert governing(library, SACKED, within=("Residential Tenancies Act",)) != NOTICE


def test_drafts_and_cases_on_other_law_change_nothing(library):
    before = library.search(SACKED)
    draft = {"question": SACKED, "answer": "No.", "rests_on": [NOTICE], "status": "draft"}
    foreign = {"question": SACKED, "answer": "Under section 9 of the Fair Work Act 2009, no."}
    assert library.cases.add(cases(draft, foreign)).added == 2
    assert library.search(SACKED) == before


def test_the_user_may_choose_an_issues_provision_by_citation_or_id(library):
    for name in ("s 6 Employment Act", library.show(BREAKS).provisions[0].id):
        answer = library.ask(Question(SACKED, issues=(PlannedIssue(SACKED, provision=name),)))
        (issue,) = answer.issues
        assert (issue.provision.citation, issue.chosen_by_user) == (BREAKS, True)
        assert "rest break of at least 30 minutes" in answer.text


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("s 99 Employment Act", {}, "99"),
        (BREAKS, {"as_of": date(2020, 1, 1)}, "in force"),
        (BREAKS, {"within": ("Residential Tenancies Act",)}, "outside the acts"),
        (BREAKS, {"method": "one-shot"}, "auto and dar"),
    ],
)
def test_a_choice_that_cannot_govern_is_refused(library, name, options, cause):
    with pytest.raises(InputError, match=cause):
        library.ask(Question(SACKED, issues=(PlannedIssue(SACKED, provision=name),)), **options)


def test_the_definition_of_a_term_is_not_that_of_its_neighbour(tmp_path):
    act = tmp_path / "act.md"
    act.write_text(
        "# Records Act 2020\n\n## 1. Definitions\n\n"
        '(1) "record" means anything that is written down and kept for later use by an office.\n\n'
        '(2) "record keeper" means whoever keeps a record, or copies a record to a record.\n\n'
        "## 2. Duty\n\nA record keeper must keep each record safe.\n"
    )
    with Library(tmp_path / "records", encoder="none") as library:
        library.add(act)
        assert governing(library, "What is the definition of record?").endswith("s 1(1)")
        assert governing(library, "What does record keeper mean?").endswith("s 1(2)")


def house_style(tmp_path, rests_on):
    """Each topic has a rule and a later proviso. Every question is worded like the rule."""
    pairs = [(a, b + "x") for a in TOPICS for b in TOPICS]
    sections = (
        f"## {n}. Permit {a} {b}\n\n(1) A holder must renew the {a} {b} permit every year.\n\n"
        f"(2) The registrar may waive this for a {a} {b} holder in cases of hardship.\n"
        for n, (a, b) in enumerate(pairs, 1)
    )
    library = Library(tmp_path / "permits", encoder="none")
    library.add(Upload("permits.md", ("# Permits Act 2020\n\n" + "\n".join(sections)).encode()))
    rows = [
        {
            "question": f"Must a holder renew the {a} {b} permit?",
            "answer": "It depends.",
            "rests_on": f"s {n}({rests_on}) Permits Act",
        }
        for n, (a, b) in enumerate(pairs, 1)
    ]
    library.cases.add(cases(*rows[1:]))
    return library, rows[0]["question"]


def test_tune_learns_what_the_cases_prefer_and_can_be_undone(tmp_path):
    library, unseen = house_style(tmp_path, rests_on=2)
    assert governing(library, unseen).endswith("s 1(1)")
    assert library.tune(dry_run=True).law.kept
    assert governing(library, unseen).endswith("s 1(1)")
    report = library.tune()
    # Were a case its own evidence, it would be found first already.
    assert report.law.before < 0.8 < report.law.after
    assert governing(Library(library.path, encoder="none"), unseen).endswith("s 1(2)")
    library.reset_tuning()
    assert governing(library, unseen).endswith("s 1(1)")


def test_tune_keeps_nothing_that_is_no_better(tmp_path, capsys):
    library, unseen = house_style(tmp_path, rests_on=1)
    before = library.search(unseen)
    with pytest.raises(SystemExit, match="0"):
        main(["tune", "--library", str(library.path), "--encoder", "none"])
    assert "not kept" in capsys.readouterr().out
    assert library.search(unseen) == before


def test_tune_says_how_many_cases_it_needs(library):
    library.cases.retain(SACKED, "No.", rests_on=[NOTICE])
    with pytest.raises(InputError, match=r"at least 20 approved cases.*It has 1"):
        library.tune()


def test_real_cases_lift_the_search_on_lay_chinese_questions(shared, tmp_path):
    examples = load_dataset(shared / "lecoqa").examples

    def quality():
        found = ([h.provision.source_id for h in library.search(e.question).hits] for e in examples)
        return sum(ndcg_at(f, e.gold, 10) for f, e in zip(found, examples, strict=True)) / 247

    with Library(tmp_path, encoder="none") as library:
        library.add(shared / "lecoqa/corpus.jsonl.gz")
        alone = quality()
        library.cases.add(shared / "lecoqa/cases.jsonl.gz")
        assert quality() > max(0.5, alone)


def test_a_case_with_no_support_is_not_outranked_for_that(averland, tmp_path):
    question = "When must a deposit be returned?"
    with Library(shutil.copytree(averland, tmp_path / "copy")) as library:
        case = library.cases.retain(question, "Within 14 days.")
        assert library.cases.search(question).hits[0].case.id == case.id


@pytest.mark.parametrize("library", ["none", "builtin"], indirect=True)
def test_an_approved_answer_leaves_an_uncovered_issue_open(library):
    question = "How much overtime must an employer pay? How high do aircraft fly near volcanoes?"
    overtime = library.ask(question).issues[0].provision
    library.cases.retain(question, "Only the first.", rests_on=[overtime.id])
    settled, left = library.ask(question).issues
    assert (settled.status, settled.provision) == ("answered", overtime)
    assert left.status != "answered" and left.provision != overtime


def test_an_approved_answer_settles_each_issue(library):
    question = "How much overtime must an employer pay? How much sick leave does an employee get?"
    first = library.ask(question).issues[0].provision
    library.cases.retain(question, "Both.", rests_on=[first.id, BREAKS])
    assert [i.provision.citation for i in library.ask(question).issues] == [first.citation, BREAKS]


def test_a_citation_in_passing_does_not_make_an_issue_covered(library):
    question = "How high do aircraft fly near volcanoes?"
    answer = "Ask the aviation authority. Section 6 of the Employment Standards Act is no help."
    library.cases.add(cases({"question": question, "answer": answer}))
    assert library.cases.list()[0].links
    assert governing(library, question) is None
