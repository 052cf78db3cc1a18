from datetime import date

import pytest

from hereunder import Library
from hereunder.errors import InputError, ModelUnavailableError, NotFoundError

HIGH = "How high may a kite be flown above the ground?"
HEIGHT, AIRFIELD = "Kite Act 2020, s 1(1)", "Kite Act 2020, s 1(2)"


@pytest.fixture
def kites(library, act, always_sure):
    library.add(act(), in_force_from=date(2020, 1, 1))
    return library


def test_nothing_is_retained_until_it_is_approved(kites):
    answer = kites.ask(HIGH, facts="It is windy.")
    assert kites.cases.list(status=None) == []
    case = kites.cases.approve(answer, answer="Sixty metres.", tags=["Height"], matter="M-1")
    assert (case.facts, case.rests_on, case.date) == ("It is windy.", (HEIGHT,), date.today())
    assert kites.ask(HIGH).cases[0].case == case
    assert kites.cases.list(tag="height", matter="m-1") == [case] and not kites.cases.list(tag="x")
    kites.cases.approve(answer, answer="Sixty metres.", matter="M-1")
    assert len(kites.cases.list()) == 1


@pytest.mark.parametrize("old", [1, "section 1(1) of the Kite Act"])
def test_a_swap_quotes_the_new_provision(kites, old):
    case = kites.cases.approve(kites.ask(HIGH), swap={old: AIRFIELD})
    assert case.rests_on == (AIRFIELD,) and "airfield" in case.answer and "60" not in case.answer
    assert kites.cases.edit(case.id, swap={"s 1(2) Kite Act": HEIGHT}).rests_on == (HEIGHT,)


@pytest.mark.parametrize(
    "correction",
    [
        {"swap": {1: "s 9 Kite Act"}},
        {"swap": {1: "s 1 Balloon Act 1999"}},
        {"swap": {2: AIRFIELD}},
        {"rests_on": ["the usual rule"]},
        {"answer": "See section 9 of the Kite Act 2020."},
        {"answer": " "},
        {"colour": "red"},
    ],
)
def test_a_correction_that_does_not_hold_is_refused(kites, correction):
    with pytest.raises(InputError):
        kites.cases.approve(kites.ask(HIGH), **correction)
    assert kites.cases.list() == []


def test_an_approved_answer_keeps_the_wording_that_it_was_given_under(kites, act):
    answer = kites.ask(HIGH)
    case = kites.cases.approve(answer)
    kites.add(act(height=30), in_force_from=date(2021, 1, 1))
    assert kites.cases.get(case.id).stale
    with pytest.raises(InputError, match="has changed since"):
        kites.cases.approve(answer)
    assert kites.cases.approve(kites.ask(HIGH, as_of=date(2020, 6, 1)), answer="Sixty.").stale
    assert not kites.cases.approve(kites.ask(HIGH)).stale


def test_removing_an_unknown_case_removes_none(kites):
    case = kites.cases.retain("Why?", "So.")
    with pytest.raises(NotFoundError):
        kites.cases.remove(case.id, "other")
    assert kites.cases.list() == [case]


def propose(request):
    height = 60 if "60 metres" in request.prompt else 99
    answer = f"A kite must not be flown higher than {height} metres above the ground."
    return {"question": HIGH, "answer": answer}


@pytest.mark.parametrize("from_file", [False, True])
def test_drafts_are_checked_and_unused_until_approved(kites, act, model_server, from_file):
    with pytest.raises(ModelUnavailableError):
        kites.cases.draft("Kite Act")
    model_server.script(propose)
    with Library(kites.path, encoder="none", **model_server.settings) as drafting:
        found = drafting.cases.draft(act() if from_file else "Kite Act", count=9)
    (draft,) = found.cases
    assert len(found.warnings) == len(model_server.requests) - 1 > 0
    assert draft.support in kites.show(HEIGHT).text and draft.links[0].citation == HEIGHT

    def uses():
        searches = (kites.cases.search(HIGH, method=m).hits for m in ("auto", "cbr", "words"))
        cited = kites.verify_text(f"Kites fly low (case {draft.id}).").citations
        return [*map(bool, searches), bool(kites.ask(HIGH).cases), bool(cited)]

    assert not any(uses())
    assert kites.cases.approve(draft.id).status == "approved"
    assert all(uses())


def test_approving_an_answer_again_loses_none_of_its_fields(kites):
    kites.cases.approve(kites.ask(HIGH), tags=["kites"], author="A")
    kites.cases.approve(kites.ask(HIGH), author="B")
    assert [(case.tags, case.author) for case in kites.cases.list()] == [(("kites",), "B")]


@pytest.mark.parametrize("question", ["What must not be done?", "What does section 1 provide?"])
def test_a_draft_whose_question_would_fit_any_law_is_dropped(kites, model_server, question):
    model_server.script(lambda request: propose(request) | {"question": question})
    with Library(kites.path, encoder="none", **model_server.settings) as drafting:
        found = drafting.cases.draft("Kite Act", count=9)
    assert not found.cases and "asks nothing about the passage" in found.warnings[0]
