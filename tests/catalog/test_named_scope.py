"""The laws that a question confines itself to."""

from datetime import date

import pytest

from hereunder.catalog import Catalog, NamedScope
from hereunder.readers import read_laws

TODAY = date(2026, 1, 1)


def law(title, jurisdiction, *rules):
    sections = "\n".join(f"## {n}. Rule\n\n{rule}\n" for n, rule in enumerate(rules, 1))
    return f"---\ntitle: {title}\njurisdiction: {jurisdiction}\n---\n\n# {title}\n\n{sections}"


LAWS = {
    "records.md": law("Record Keeping Regulation", "eu", "A keeper shall report a loss."),
    "pensions.md": law(
        "Harbour Pensions Act",
        "gb",
        "A pension is reduced by any sum paid under the Sick Pay Act.",
        "No pension is due to a person who holds a permit under the Mooring Permits Act.",
    ),
    "corpus.md": law("Mooring Permits Act", "gb", "A permit lasts for one year."),
    "arbitration.md": law("Federal Awards Act", "us", "An award is final."),
    "ontario.md": law("Ontario Ferries Act", "ca", "A ferry shall carry a light."),
    "hafen.md": law("Hafengesetz", "de", "Das Schiff ist bei der Behörde zu melden."),
    "lease.md": "# Boat Lease\n\n## 1. Rent\n\nThe rent is due monthly.\n",
}
EU, PENSIONS, PERMITS = "Record Keeping Regulation", "Harbour Pensions Act", "Mooring Permits Act"
FEDERAL, ONTARIO, LEASE = "Federal Awards Act", "Ontario Ferries Act", "Boat Lease"


@pytest.fixture(scope="module")
def several(store_of):
    return Catalog(store_of(LAWS), TODAY)


def named(catalog, question):
    scope = catalog.scope_named(question)
    return {catalog.documents[each].title for each in scope.documents}, scope.absent


@pytest.mark.parametrize(
    ("question", "titles"),
    [
        ("Does the Record Keeping Regulation apply to the dead?", {EU}),
        ("Under the Mooring Permits Act, how long does one last?", {PERMITS}),
        ("I claim a Harbour Pensions Act pension. Is it taxed?", {PENSIONS}),
        ("In France, does the Harbour Pensions Act apply?", {PENSIONS}),
        ("In the UK, when is a pension due?", {PENSIONS, PERMITS, LEASE}),
        ("In Scotland, when is a pension due?", {PENSIONS, PERMITS, LEASE}),
        ("Must a loss be reported under French law?", {EU, LEASE}),
        ("What are Germany's rules on ships?", {EU, "Hafengesetz", LEASE}),
        ("Is it legal in Ontario to sail with no light?", {ONTARIO, LEASE}),
        ("In Texas or Ontario, must a ferry carry a light?", {FEDERAL, ONTARIO, LEASE}),
        ("Muss ich das Schiff nach deutschem Recht melden?", {EU, "Hafengesetz", LEASE}),
    ],
)
def test_what_is_named_confines_the_search(several, question, titles):
    assert named(several, question) == (titles, ())


@pytest.mark.parametrize(
    ("question", "absent"),
    [
        ("In California, how soon must we notify a personal data breach?", "California"),
        ("in alberta how much notice is due", "alberta"),
        ("What does Kenyan law say about pensions?", "Kenyan"),
        ("What is the minimum wage in Texas?", "Texas"),
        ("Is the Fishing Boats Act strict?", "Fishing Boats Act"),
        ("Under the Sick Pay Act, how much is paid?", "Sick Pay Act"),
        ("What was held in [2020] EWCA Civ 123?", "[2020] EWCA Civ 123"),
        ("일본법상 해고 예고 기간은 얼마인가요?", "일본"),
        ("호주에서는 연차가 며칠인가요?", "호주"),
        ("根据日本法律，试用期最长多久？", "日本"),
        ("根据渔船法，船员有假期吗？", "渔船法"),
        ("Ist das in der Schweiz erlaubt?", "Schweiz"),
    ],
)
def test_what_is_asked_for_and_not_held_is_absent(several, question, absent):
    assert several.scope_named(question).absent == (absent,)


def test_federal_law_applies_in_a_state_whose_own_law_is_absent(several):
    assert named(several, "In Texas, is an award final?") == ({FEDERAL, LEASE}, ("Texas",))


@pytest.mark.parametrize(
    "question",
    [
        "We send customer data to our provider in India, is that allowed?",
        "I was born in Kenya and have lived here six years",
        "I moved to Spain for a year, do I keep my pension?",
        "In Spain, I worked for a year. Do I keep my pension?",
        "We are incorporated under Delaware law. Must we report a loss?",
        "Swiss law bans us from complying. Must we report a loss?",
        "Which rules bind us under our contract?",
        "I get money under the Sick Pay Act. Is my pension reduced?",
        "I hold a Mooring Permits Act permit. Do I get a pension?",
        "We used the wrong HS code. Can we correct it?",
        "Is there a right of habeas corpus?",
        "Are our GDPR/CCPA notices enough?",
        "미국에서 태어났는데 연금을 받을 수 있나요?",
        "我在日本工作了一年，还能领养老金吗？",
        "哪些案件须经法制审核？",
        "Ich habe in Spanien gearbeitet. Bekomme ich Rente?",
        "",
    ],
)
def test_a_fact_or_a_passing_mention_names_nothing(several, question):
    assert several.scope_named(question) == NamedScope(None, ())


def test_an_act_comes_with_its_decrees(catalog):
    titles = {"바다노동법", "바다노동법 시행령"}
    assert named(catalog, "바다노동법에 따르면 수당은 얼마인가요?") == (titles, ())


def test_an_act_outside_the_scope_is_neither_searched_nor_absent(several):
    limited = Catalog(several.versions.store, TODAY, ["eu"])
    assert named(limited, "Does the Harbour Pensions Act apply?") == (set(), ())


def test_a_place_is_not_absent_where_no_law_says_where_it_is_from(store_of):
    catalog = Catalog(store_of({"lease.md": LAWS["lease.md"]}), TODAY)
    assert named(catalog, "In England, when is the rent due?") == ({LEASE}, ())


def test_published_acts(shared, store_of):
    question = "In California, how soon must we notify a personal data breach?"
    store = store_of({})
    for name in ("txt_eu_gdpr.txt", "clml_state-pension-credit-act-2002.xml"):
        store.put_documents(read_laws(shared / "files" / name))
    catalog = Catalog(store, TODAY)
    assert named(catalog, question) == (set(), ("California",))
    assert named(catalog, "Does the GDPR apply to deceased persons?") == ({"EU GDPR"}, ())
    store.put_documents(read_laws(shared / "more-files" / "us_california_ccpa_statute.pdf"))
    ccpa = {"CALIFORNIA CONSUMER PRIVACY ACT OF 2018"}
    assert named(Catalog(store, TODAY), question) == (ccpa, ())


def test_a_contraction_of_a_held_title_is_not_absent(catalog):
    assert catalog.scope_named("바노법상 수당은 얼마인가요?") == NamedScope()
