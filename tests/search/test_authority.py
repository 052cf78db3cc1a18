"""Legislation governs, and guidance and judgments stand beside it."""

import pytest

from hereunder import Library
from hereunder.types.law import Upload

ACT = """# Allotments Act 2031

## 1 Rent
The holder of an allotment shall pay the rent within 30 days after it is demanded.

## 2 Bonfires
No person shall light a bonfire on an allotment after sunset.

## 3 Sheds
A shed on an allotment shall not be higher than 2 metres.
"""
GUIDANCE = """# Notes for Plot Holders

1. How long do you have to pay the rent for your allotment? You have to pay the rent soon after the
demand arrives, and we suggest that you pay it within a week.

2. Beekeeping. A person who keeps bees should register each hive with the bee inspector.

3. Water butts should be covered, so that no animal can fall in.
"""
RENT = "How long do I have to pay the rent for my allotment?"


@pytest.fixture(scope="module")
def library():
    with Library.temporary() as library:
        library.add(Upload("act.md", ACT.encode()))
        library.add(Upload("notes.md", GUIDANCE.encode()), kind="guidance", force=True)
        yield library


def kind_of(library, provision):
    return next(d.kind for d in library.list() if d.id == provision.document_id)


def test_the_act_governs_though_the_guidance_repeats_the_question(library):
    (issue,) = library.ask(RENT).issues
    assert issue.provision.citation == "Allotments Act 2031, s 1"
    assert {kind_of(library, c.provision) for c in issue.candidates} == {"legislation"}
    (beside,) = (each for each in issue.related if each.kind == "guidance")
    assert "within a week" in beside.quotation


def test_a_search_leads_with_the_act_and_lists_the_guidance(library):
    kinds = [kind_of(library, hit.provision) for hit in library.search(RENT).hits]
    assert kinds[:2] == ["legislation", "guidance"]


def test_a_search_in_the_words_of_the_guidance_leads_with_it(library):
    asked = "Do I pay the allotment rent soon after the demand arrives, within a week as suggested?"
    assert "a week" in library.search(asked).hits[0].provision.text


def test_a_search_does_not_lead_with_an_act_that_is_beside_the_point():
    duties = "register", "inspect", "insure", "label", "fence", "shade"
    notes = "\n\n".join(f"{n}. A beekeeper should {x} each hive." for n, x in enumerate(duties, 1))
    with Library.temporary() as library:
        library.add(Upload("act.md", ACT.encode()))
        library.add(Upload("bees.md", f"# Bees\n\n{notes}".encode()), kind="guidance", force=True)
        first, *_ = library.search("Should a beekeeper insure each hive?").hits
    assert "insure" in first.provision.text


def test_guidance_on_something_else_is_not_shown(library):
    (issue,) = library.ask("How high may my shed be?").issues
    assert issue.provision.section == "3"
    assert not [each for each in issue.related if each.kind == "guidance"]


def test_guidance_comes_first_when_it_is_asked_for(library):
    (issue,) = library.ask("What does the guidance say about paying the rent?").issues
    assert "within a week" in issue.provision.text


def test_guidance_stands_in_where_the_act_is_silent_but_is_never_sure(library):
    (issue,) = library.ask("Must a beekeeper register each hive with the bee inspector?").issues
    assert "each hive" in issue.provision.text and issue.status == "possible"
