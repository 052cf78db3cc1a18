"""Libraries that earlier releases wrote. formats/ has one of each, made from the examples.

2-de.zip has an English act, and a German act and case with the English terms of format 2.
2-fr.zip has a French act and case with those terms.
"""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest
from laws import act, found

from hereunder import Library
from hereunder.errors import StoreError
from hereunder.stores.embedded.formats import FORMAT


def rows(folder, sql):
    with closing(sqlite3.connect(folder / "library.sqlite")) as record:
        return record.execute(sql).fetchall()


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_each_format_opens_whole(stored, tmp_path, number):
    tables = "* FROM documents", "* FROM provisions", "key, id, body FROM cases", "* FROM vectors"
    assert rows(stored(number, tmp_path), "PRAGMA user_version") == [(number,)]
    before = [rows(tmp_path, f"SELECT {table}") for table in tables]
    with Library(tmp_path, encoder="none") as library:
        assert found(library, "sabbatical") == ["An employee may take a sabbatical."]
        assert not library.search("sabbatical", mode="words", as_of=date(2022, 1, 1)).hits
        first, _ = library.cases.list()
        assert library.cases.search(first.question, method="words").hits[0].case == first
        report = library.check()
        assert (report.documents, report.cases, report.faults) == (4, 2, ())
        assert sum(report.vectors.values()) == len(before[-1]) > 0
        assert [rows(tmp_path, f"SELECT {table}") for table in tables] == before
        library.add(act("Harbour Act", "A barge may moor."))
        assert found(library, "barge")
    assert rows(tmp_path, "PRAGMA user_version") == [(FORMAT,)]
    assert not list(tmp_path.rglob("meta.json"))  # format 1's index, with its words


def test_only_an_index_with_other_languages_is_built_again(stored, tmp_path):
    sql = "SELECT provisions_index, cases_index FROM state"
    before = rows(stored(2, tmp_path), sql)
    with Library(tmp_path, encoder="none") as library:
        library.list()
    assert rows(tmp_path, sql) == before


@pytest.mark.parametrize("writes_first", [False, True])
def test_a_german_act_and_case_in_format_2_get_german_terms(stored, tmp_path, writes_first):
    assert rows(stored("2-de", tmp_path), "PRAGMA user_version") == [(2,)]
    old_files = set(tmp_path.glob("words/*/*"))
    with Library(tmp_path, encoder="none") as library:
        if writes_first:
            library.add(act("Tram Act", "A tram may stop."))
        assert found(library, "Kündigungen") == ["Die Kündigung bedarf der Schriftform."]
        assert found(library, "barges") == ["A barge may moor."]
        (hit,) = library.cases.search("Kündigungen", method="words").hits
        assert hit.case.answer == "Nein, nur schriftlich."
        assert library.check(repair=False).faults == ()
    assert not old_files & set(tmp_path.glob("words/*/*"))


def test_a_french_act_and_case_in_format_2_get_french_terms(stored, tmp_path):
    assert rows(stored("2-fr", tmp_path), "PRAGMA user_version") == [(2,)]
    with Library(tmp_path, encoder="none") as library:
        assert found(library, "l'ecole") == ["Les écoles sont dispensées du permis."]
        (hit,) = library.cases.search("Quelle école ?", method="words").hits
        assert hit.case.answer == "Non."
        assert library.show("paragraphe 2(1) de la Loi sur les ruches").text.endswith("ruche.")
        assert library.check(repair=False).faults == ()


def test_an_index_that_is_yet_to_be_built_is_no_fault(stored, tmp_path):
    with Library(stored(1, tmp_path), encoder="none") as library:
        assert library.check(repair=False).faults == ()


def test_a_migration_that_fails_changes_nothing(stored, tmp_path):
    rows(stored(1, tmp_path), "CREATE INDEX sections_by_number ON cases (id)")
    schema = rows(tmp_path, "SELECT * FROM sqlite_schema")
    with pytest.raises(StoreError, match="already exists"):
        Library(tmp_path).list()
    assert rows(tmp_path, "SELECT * FROM sqlite_schema") == schema
    assert rows(tmp_path, "PRAGMA user_version") == [(1,)]


def test_several_may_migrate_at_once(stored, tmp_path):
    libraries = [Library(tmp_path, encoder="none") for _ in range(4)]
    stored(1, tmp_path)
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(found, libraries, ["sabbatical"] * 4))


def test_a_newer_format_is_refused_by_name(library):
    library.add(act("Harbour Act", "A barge may moor."))
    rows(library.path, "PRAGMA user_version = 99")
    with pytest.raises(StoreError, match=f"format 99.*up to {FORMAT}"):
        Library(library.path).list()
    with pytest.raises(StoreError, match="format 99"):  # it was open before the upgrade
        library.add(act("Tram Act", "A tram may stop."))
