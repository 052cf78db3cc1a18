"""A write says what it is based on, and only what a person has seen is approved."""

import json
from datetime import date

import pytest

from hereunder import Library, PlannedIssue, Question
from hereunder.errors import ConflictError, InputError
from hereunder.types.law import Upload

HIGH, HEIGHT = "How high may a kite be flown?", "s 1(1) Kite Act"
CHOSEN = Question(HIGH, issues=(PlannedIssue(HIGH, provision=HEIGHT),))


@pytest.mark.parametrize(
    "write",
    [
        lambda cases, id, **version: cases.edit(id, answer="Mine.", **version),
        lambda cases, id, **version: cases.approve(id, **version),
        lambda cases, id, **version: cases.confirm(id, **version),
        lambda cases, id, **version: cases.remove(id, **version),
    ],
)
def test_an_outdated_write_is_refused_with_the_newer_case(library, write):
    seen = library.cases.retain(HIGH, "Low.", status="draft")
    with Library(library.path, encoder="none") as other:
        theirs = other.cases.edit(seen.id, answer="Theirs.", based_on=seen.version)
    with pytest.raises(ConflictError) as refused:
        write(library.cases, seen.id, based_on=seen.version)
    assert refused.value.current == theirs == library.cases.get(seen.id)
    write(library.cases, seen.id, based_on=refused.value.current.version)
    assert library.cases.list(status=None) != [theirs]


def test_only_a_change_that_was_seen_is_confirmed(library, act):
    library.add(act())
    library.cases.retain(HIGH, "Low.", rests_on=[HEIGHT])
    library.add(act(height=50))
    (seen,) = library.cases.stale()
    library.add(act(height=5))
    with pytest.raises(ConflictError) as refused:
        library.cases.confirm(seen.id, based_on=seen.version)
    assert "5 metres" in refused.value.current.stale[0].new_text and library.cases.stale()


@pytest.mark.parametrize("as_version", [None, date(2024, 1, 1)])
@pytest.mark.parametrize("text", [None, "No higher than 60 metres."])
def test_an_answer_is_not_approved_after_its_act_was_amended(library, act, as_version, text):
    library.add(act())
    answer = library.ask(CHOSEN)
    library.add(act(height=5), in_force_from=as_version)
    with pytest.raises(ConflictError, match="has changed since this answer"):
        library.cases.approve(answer, answer=text)
    assert library.cases.list(status=None) == []


def test_an_answer_that_covers_nothing_is_not_approved(library, act):
    library.add(act())
    answer = library.ask(Question(HIGH, issues=(PlannedIssue(HIGH, not_covered=True),)))
    for text in (None, f"{answer.text}\n"):
        with pytest.raises(InputError, match="nothing to approve"):
            library.cases.approve(answer, answer=text)


def test_approving_twice_keeps_one_case_for_each_matter(library, act):
    library.add(act())
    answer = library.ask(CHOSEN)
    for tag in ("first", "again"):
        for matter in ("M-1", "M-2", "M-3"):
            library.cases.approve(answer, matter=matter, tags=[tag])
    kept = [(case.matter, case.tags) for case in library.cases.list()]
    assert kept == [(f"M-{n}", ("first", "again")) for n in (1, 2, 3)]


def test_a_status_is_corrected_in_place_and_outlasts_a_rerun(library, jsonl):
    library.cases.add(file := jsonl({"id": "a"}))
    library.cases.edit("a", status="draft")
    library.cases.add(jsonl({"id": "a"}))
    assert library.cases.list() == [] and not library.cases.search("kite").hits
    library.cases.add(jsonl({"id": "a", "approval": "approved"}, name=file.name))
    assert library.cases.list() == []


def test_an_import_does_only_what_its_preview_showed(library, jsonl):
    file = jsonl({"id": "a"})
    preview = library.cases.add(file, dry_run=True, overwrite=True)
    library.cases.add(jsonl({"id": "a", "answer": "Theirs."}, name="theirs.jsonl"))
    with pytest.raises(ConflictError, match="preview") as refused:
        library.cases.add(file, overwrite=True, based_on=preview.version)
    now = refused.value.current
    assert (preview.added, now.replaced, library.cases.get("a").answer) == (1, 1, "Theirs.")
    assert library.cases.add(file, overwrite=True, based_on=now.version).replaced == 1


def test_two_people_who_edit_an_export_lose_nothing(library, jsonl):
    library.cases.add(jsonl({"id": "a"}, {"id": "b"}, {"id": "c"}))
    exported = library.cases.export_bytes("json")

    def edited(name, **answers):
        rows = [r | {"answer": answers.get(r["id"], r["answer"])} for r in json.loads(exported)]
        return library.cases.add(Upload(name, json.dumps(rows).encode()))

    assert edited("ash.json", a="Ash.", c="Ash.").replaced == 2
    assert len(edited("bo.json", b="Bo.", c="Bo.").rejected) == 1
    assert [case.answer for case in library.cases.list()] == ["Ash.", "Bo.", "Ash."]
