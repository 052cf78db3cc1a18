"""Which text is in force on a day, what a question is limited to, and what changed."""

from datetime import date

import pytest

from hereunder.catalog import Catalog
from hereunder.catalog.diff import diff
from hereunder.errors import InputError, NotFoundError


def dogs(front, text="Dogs need a lead."):
    return f"---\ntitle: Dogs Act\n{front}\n---\nSection 1. Leads\n{text}\n"


def on(store, year, *within):
    return Catalog(store, date(year, 6, 1), within)


def test_the_date_picks_the_version(store):
    assert "14 days" in on(store, 2020).show("s 3(1) CFHA").text
    assert "30 days" in on(store, 2024).show("s 3(1) CFHA").text


@pytest.mark.parametrize(
    ("year", "citation", "note"),
    [
        (2020, "s 3.1 CFHA", "not yet in force on 2020-06-01: it is only in the version of 2024"),
        (2025, "s 4 CFHA", "no longer in force on 2025-06-01: it is only in the version of 2019"),
        (2010, "s 2 CFHA", "not yet in force on 2010-06-01"),
        (2025, "s 5 CFHA", "has been repealed"),
    ],
)
def test_what_is_not_in_force_is_not_called_invented(store, year, citation, note):
    catalog = on(store, year)
    [cited] = catalog.cited_in(citation)
    assert cited.status == "not_in_force"
    assert note in cited.note
    assert cited.provisions
    assert not any(map(catalog.in_force, cited.provisions))


def test_a_repealed_act_is_in_force_only_until_its_repeal(store_of):
    store = store_of({"a.md": dogs("in_force_from: 2000-01-01\nrepealed: 2010-01-01")})
    assert on(store, 2005).scope is None
    assert on(store, 2015).scope == frozenset()
    with pytest.raises(NotFoundError, match="was repealed on 2010-01-01"):
        on(store, 2015).show("s 1")


def test_an_undated_text_stands_in_only_where_no_dated_one_has_begun(store_of):
    dated = dogs("in_force_from: 2020-01-01", "Dogs need a muzzle.")
    store = store_of({"a.md": dogs(""), "b.md": dated})
    early, late = on(store, 2010).show("s 1"), on(store, 2021).show("s 1")
    assert (early.text, late.text) == ("Dogs need a lead.", "Dogs need a muzzle.")
    assert "is unknown" in early.warnings[0]
    assert "dates from 2020-01-01" in late.warnings[0]
    assert on(store, 2020).show("s 1").warnings == ()


def test_an_article_printed_twice_changes_on_its_own_date(store_of):
    text = (
        "항구법\n[시행 2024. 1. 1.]\n제1조(목적) 항구를 관리한다.\n"
        "제2조(요금) 요금은 100원으로 한다.\n제2조(요금) 요금은 200원으로 한다.\n"
        "[시행일: 2025. 1. 1.] 제2조\n제3조(장소) 부두로 한다.\n"
    )
    store = store_of({"a.txt": text})
    assert [on(store, year).show("제2조").text[:8] for year in (2024, 2025)] == [
        "요금은 100원",
        "요금은 200원",
    ]


@pytest.mark.parametrize(
    ("within", "titles"),
    [
        (["ca"], {"Canadian Fair Hiring Act"}),
        (["Canada", "hafschg"], {"Canadian Fair Hiring Act", "Hafenschutzgesetz"}),
        (["South Korea"], {"민법", "바다노동법", "바다노동법 시행령"}),
        (["hiring-2019.md"], {"Canadian Fair Hiring Act"}),
    ],
)
def test_within_takes_acts_and_jurisdictions(store, within, titles):
    catalog = on(store, 2025, *within)
    assert {catalog.documents[id_].title for id_ in catalog.scope} == titles
    assert len(catalog.scope) == len(titles)
    assert catalog.cited_in("Article 3 GRPR")[0].status == "unknown_act"


def test_an_unknown_scope_is_refused(store):
    with pytest.raises(InputError, match='no act or jurisdiction called "France"'):
        on(store, 2025, "France")


def test_finds_documents_by_any_name(catalog):
    old, new = catalog.find_documents("fair hiring act")
    assert old.in_force_from < new.in_force_from
    assert catalog.find_documents(old.id) == catalog.find_documents("hiring-2019.md") == [old]
    assert catalog.find_documents("Act") == []


def test_diff_lists_changes_in_order_and_word_by_word(store, catalog):
    found = diff(store, *catalog.find_documents("CFHA"))
    assert [(c.kind, c.citation.rpartition(", ")[2]) for c in found.changes] == [
        ("changed", "s 3(1)"),
        ("removed", "s 4"),
        ("added", "s 3.1"),
    ]
    edits = found.changes[0].edits
    assert [(e.kind, e.text) for e in edits if e.kind != "kept"] == [
        ("removed", "14 "),
        ("added", "30 "),
    ]
    assert "".join(e.text for e in edits if e.kind != "removed") == found.changes[0].new_text
    assert found.unchanged == 4


def test_diff_ignores_layout_and_notes_but_not_a_decimal_point(store_of):
    form = "항구법\n[시행 {}. 1. 1.]\n제1조(목적) {}\n제2조(요율) 요율은 {}퍼센트로 한다.\n"
    store = store_of(
        {
            "a.txt": form.format(2020, '"부두"를 관리ㆍ운영한다.', "15"),
            "b.txt": form.format(2024, "“부두”를  관리·운영 한다. <개정 2023. 5. 1.>", "1.5"),
        }
    )
    found = diff(store, *on(store, 2025).find_documents("항구법"))
    assert [change.citation for change in found.changes] == ["항구법 제2조"]
