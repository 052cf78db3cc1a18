"""What comes with a rule, in laws as they are published."""

from datetime import date

import pytest

from hereunder.catalog import Catalog
from hereunder.readers import read_laws


@pytest.fixture(scope="module")
def published(shared, store_of):
    store = store_of({})
    for name in ("txt_eu_gdpr.txt", "uslm_usc-title-9.xml"):
        store.put_documents(read_laws(shared / "files" / name))
    return Catalog(store, date(2026, 1, 1))


def related(catalog, citation, question, kind):
    [rule] = catalog.show(citation).provisions
    found = (r for r in catalog.related(rule, question) if r.kind == kind)
    return {r.provision.citation.removesuffix(" EU GDPR"): r.quotation for r in found}


@pytest.mark.parametrize(
    ("rule", "question", "exception"),
    [
        ("Article 34(1)", "Must we tell customers about a data breach?", "Article 34(3)"),
        ("Article 14(1)", "What must we tell people whose data we bought?", "Article 14(5)"),
    ],
)
def test_an_exception_is_whole_and_alone(published, rule, question, exception):
    whole = published.show(f"{exception} GDPR").text
    assert related(published, f"{rule} GDPR", question, "exception") == {exception: whole}


@pytest.mark.parametrize("rule", ["Article 12(5)", "Article 15(1)", "Article 15(3)"])
@pytest.mark.parametrize("kind", ["exception", "reference"])
def test_a_question_on_fees_gets_no_general_provisions(published, rule, kind):
    assert not related(published, f"{rule} GDPR", "Can we charge a fee for a request?", kind)


def test_a_general_exception_comes_when_the_question_raises_its_case(published):
    question = "We hold data for scientific research. Must we give access?"
    assert "Article 89(2)" in related(published, "Article 15(1) GDPR", question, "exception")


def test_a_definition_for_one_chapter_stays_there(published):
    assert "9 U.S.C. § 302" not in related(published, "9 U.S.C. § 207", "", "definition")


def test_the_fine_for_a_rule_in_a_range(published):
    [rule] = published.show("Article 33(1) GDPR").provisions
    assert [p.citation for p in published.penalties_for(rule)] == ["Article 83(4) EU GDPR"]
    question = "What is the maximum fine for failing to notify a personal data breach?"
    assert list(related(published, "Article 33(1) GDPR", question, "penalty")) == ["Article 83(4)"]
