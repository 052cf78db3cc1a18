"""SQLite can leave a copy of a row behind when it moves rows between pages."""

import os
import random
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from laws import act

from hereunder import Library
from hereunder.stores.embedded import EmbeddedStore
from hereunder.types.cases import Case
from hereunder.types.law import Document, ParsedLaw, Provision


def put_case(store, name, chance):
    store.put_cases([Case(id=name, question="q", answer=secret(name, chance))])


def put_law(store, name, chance):
    texts = [secret(name, chance) for _ in range(chance.randint(1, 12))]
    provisions = [Provision(f"{name}/{n}", name, "", t, str(n)) for n, t in enumerate(texts)]
    store.put_documents([ParsedLaw(Document(name, "a", "", "en", "section"), tuple(provisions))])


def secret(name, chance):
    return f"secret{name[1:]}x " * chance.randint(2, 100)


def edit_case(store, name, chance):
    """Its row grows, though its words and so its key stay."""
    (case,) = store.cases([name])
    store.put_cases([replace(case, matter=secret(name, chance))])


def secrets_in(folder):
    content = b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())
    return set(map(int, re.findall(rb"secret(\d+)x", content)))


@pytest.mark.parametrize("others", [0, 21_000])
@pytest.mark.parametrize("seed", [1, 6])
def test_a_removed_law_is_in_no_file_at_any_size(tmp_path, others, seed):
    store, chance, held = EmbeddedStore(tmp_path, create=True), random.Random(seed), []
    rules = tuple(Provision(f"code/{n}", "code", "", "A rule.", str(n)) for n in range(others))
    store.put_documents([ParsedLaw(Document("code", "a", "", "en", "section"), rules)])
    for n in range(50):
        put_law(store, f"c{n}", chance)
        held.append(n)
        if n % 2:
            held.remove(gone := chance.choice(held))
            store.remove_documents([f"c{gone}"])
            assert secrets_in(tmp_path) == set(held)
    assert store.inspect(repair=False) == []


@pytest.mark.parametrize("seed", [1, 2])
def test_a_removed_case_is_in_no_file_whatever_was_edited_before(tmp_path, seed):
    store, chance, held = EmbeddedStore(tmp_path, create=True), random.Random(seed), []
    for n in range(70):
        put_case(store, f"c{n}", chance)
        held.append(n)
        edit_case(store, f"c{chance.choice(held)}", chance)
        if n % 2:
            held.remove(gone := chance.choice(held))
            store.remove_cases([f"c{gone}"])
            assert secrets_in(tmp_path) == set(held)
    assert [case.id for case in store.cases()] == [f"c{n}" for n in held]
    assert store.inspect(repair=False) == []


def test_the_room_of_removed_text_is_used_again(tmp_path):
    store, sizes = EmbeddedStore(tmp_path, create=True), []
    for _ in range(30):
        put_law(store, "c1", random.Random(0))
        store.put_cases(Case(f"c{n}", "Why?", f"Draft {len(sizes)}. " * 50) for n in range(20))
        sizes.append((tmp_path / "library.sqlite").stat().st_size)
    assert sizes[-1] < 1.2 * sizes[5]


def test_an_earlier_format_loses_what_it_failed_to_erase(stored, tmp_path):
    file = stored(3, tmp_path) / "library.sqlite"
    with closing(sqlite3.connect(file)) as record, record:
        record.execute("PRAGMA secure_delete = OFF")
        record.execute("INSERT INTO provisions (key, text) VALUES (1, 'secret1x')")
        record.execute("INSERT INTO cases (id, body) VALUES ('c2', 'secret2x')")
        record.execute("DELETE FROM provisions WHERE key = 1")
        record.execute("DELETE FROM cases WHERE id = 'c2'")
    assert secrets_in(tmp_path) == {1, 2}
    store = EmbeddedStore(tmp_path)
    store.remove_documents([store.documents()[-1].id])
    assert secrets_in(tmp_path) == set()
    store.put_cases([Case("new", "Why?", "So.")])
    assert store.cases(["new"])[0].key == 4  # that of the deleted case is not used again


@pytest.mark.skipif(os.name != "posix", reason="Windows has no permission bits")
@pytest.mark.parametrize("is_there", [False, True])
def test_every_file_and_folder_of_a_new_library_and_backup_is_private(tmp_path, is_there):
    folder = tmp_path / "library"
    if is_there:
        folder.mkdir(0o755)
    with Library(folder, encoder="none") as library:
        library.add(act("Harbour Act", "A barge may moor."))
        library.cases.retain("May a barge moor?", "Yes.")
        library.backup(tmp_path / "backup")
        paths = list(tmp_path.rglob("*"))
        assert folder / "library.sqlite-wal" in paths
        assert [path for path in paths if path.stat().st_mode & 0o077] == []
