"""Kills, full disks, read-only folders, other processes and damage."""

import itertools
import multiprocessing
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from laws import act, found

from hereunder import Library
from hereunder.errors import InputError, StoreError
from hereunder.stores.embedded import EmbeddedStore
from hereunder.stores.embedded.database import Database

HARBOUR = act("Harbour Act", "A barge may moor.", "A ship shows a light.")
TRAM = act("Tram Act", "A tram may stop.")
NOBODY = 65534

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def processes(count=1):
    """Close every library first: SQLite's connections must not cross a fork."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("fork"))


def test_a_killed_writer_loses_nothing():
    script = Path(__file__).parents[2] / "benchmarks" / "durability.py"
    run = subprocess.run([sys.executable, script, "12"], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert run.stdout.count(" | 3 | ") >= 4


def add_on_a_full_disk(folder, room):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
    rules = [f"A ferry at berth {n} pays {n * 7} crowns a day." for n in range(1500)]
    with Library(folder, encoder="none") as library:
        assert found(library, "barge")
        try:
            library.add(act("Ferry Act", *rules), on_conflict="replace")
        except StoreError as error:
            assert found(library, "barge") and not found(library, "ferry")
            return str(error)


@pytest.mark.parametrize("room", [0, 40_000, 200_000])
def test_a_full_disk_loses_nothing(library, room):
    library.add(HARBOUR)
    library.close()
    with processes() as pool:
        message = pool.submit(add_on_a_full_disk, library.path, room).result()
    assert "is intact" in message
    assert [document.title for document in library.list()] == ["Harbour Act"]
    assert library.check(repair=False).faults == ()
    library.add(TRAM)
    assert found(library, "tram")


def become_a_reader(spare):
    """Root may write anywhere, and another user may not be able to import what it installed."""
    with Library(spare, encoder="none") as library:
        library.add(HARBOUR)
        library.cases.retain("May a barge moor?", "Yes.")
        library.ask("May an employee take a sabbatical?")
        library.backup(spare.with_name(f"{spare.name} copy"))
    if os.geteuid() == 0:
        os.setuid(NOBODY)


OPEN = {}


def use_read_only(folder, words):
    library = OPEN.setdefault(folder, Library(folder, encoder="none"))
    with pytest.raises(StoreError, match=r"Cannot write.*Permission denied"):
        library.add(act("Kite Act", "Fly low."))
    assert library.check().faults == ()
    with tempfile.TemporaryDirectory() as copy:
        assert library.backup(copy).documents == len(library.list())
        assert Path(copy, "library.sqlite").read_bytes()[18] == 2  # it has a write-ahead log
    return library.ask(words).issues[0].quotation


def set_writable(folder, writable):
    for path in [folder, *folder.rglob("*")]:
        path.chmod((0o555 if path.is_dir() else 0o444) | 0o200 * writable)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_read_only_folder_answers_and_sees_its_owner_write(stored, tmp_path, number):
    with tempfile.TemporaryDirectory() as name, processes() as reader:
        set_writable(folder := stored(number, Path(name)), False)
        reader.submit(become_a_reader, tmp_path).result()
        answer = reader.submit(use_read_only, folder, "May an employee take a sabbatical?")
        assert answer.result() == "An employee may take a sabbatical."
        set_writable(folder, True)
        with Library(folder, encoder="none") as owner:
            owner.add(TRAM)
        set_writable(folder, False)
        answer = reader.submit(use_read_only, folder, "May a tram stop?")
        assert answer.result() == "A tram may stop."


def search_read_only(folder, words):
    with Library(folder, encoder="none") as library:
        return found(library, words), len(library.cases.search(words, method="words").hits)


def test_a_read_only_folder_of_format_2_finds_german_words(stored, tmp_path):
    with tempfile.TemporaryDirectory() as name, processes() as reader:
        set_writable(folder := stored("2-de", Path(name)), False)
        reader.submit(become_a_reader, tmp_path).result()
        hits = reader.submit(search_read_only, folder, "Kündigungen").result()
        assert hits == (["Die Kündigung bedarf der Schriftform."], 1)
        assert (folder / "library.sqlite").read_bytes()[63] == 2  # its format


def write(folder, name):
    with Library(folder, encoder="none") as library:
        for n in range(6):
            library.add(act(f"{name} {n} Act", "A barge may moor."))
            library.cases.retain(f"May barge {name} {n} moor?", "Yes.")


def read_until_all_are_there(folder):
    with Library(folder, encoder="none") as library:
        seen = 0
        while seen < 12 and not (folder / "stop").exists():
            listed = len(library.list()) if library.exists() else 0
            hits = len(found(library, "barge")) if listed else 0
            assert hits >= max(listed, seen)
            seen = hits
            time.sleep(0.002)
        return len(found(library, "barge"))


def test_two_writers_and_three_readers(library):
    with processes(5) as pool:
        readers = [pool.submit(read_until_all_are_there, library.path) for _ in range(3)]
        try:
            list(pool.map(write, [library.path] * 2, ["North", "South"]))
        finally:
            (library.path / "stop").touch()
        assert [reader.result() for reader in readers] == [12] * 3
    report = library.check(repair=False)
    assert (report.documents, report.cases, report.faults) == (12, 12, ())


def test_a_running_server_sees_what_another_process_writes(serve, tmp_path):
    served, file = serve(encoder="none"), tmp_path / "act.md"

    def found_after(*words):
        command = [sys.executable, "-m", "hereunder", *words, "--library", served.library.path]
        subprocess.run(command, check=True, capture_output=True)
        hits = served.client.post("/search", json={"query": "moor"}).json()["hits"]
        return [hit["provision"]["text"] for hit in hits]

    for rule in "A barge may moor.", "A ferry may moor.":
        file.write_bytes(act("Harbour Act", rule).content)
        assert found_after("add", file, "--encoder", "none") == [rule]
    assert found_after("remove", "Harbour Act") == []


def overwrite(file, start):
    with file.open("r+b") as stream:
        stream.seek(start, os.SEEK_END if start < 0 else os.SEEK_SET)
        stream.write(b"\x55" * 32)


DAMAGE = {
    "deleted": lambda file: shutil.rmtree(file.parents[1]),
    "emptied": lambda file: file.write_bytes(b""),
    "cut short": lambda file: os.truncate(file, file.stat().st_size - 4),
    "counts overwritten": lambda file: overwrite(file, 0),
    "keys overwritten": lambda file: overwrite(file, 16),
    "postings overwritten": lambda file: overwrite(file, -32),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("then", ["search", "search afresh", "write", "check"])
def test_a_damaged_index_is_rebuilt(library, damage, then):
    every_word = "Harbour Act rule: A barge may moor. A ship shows a light."
    library.add(HARBOUR)
    before = library.search(every_word, mode="words")
    damage(*(library.path / "words" / "provisions").iterdir())
    if then == "write":
        library.add(TRAM)
        library.remove("Tram Act")
    elif then == "check":
        (fault,) = library.check(repair=False).faults
        report = library.check()
        assert (report.repaired, report.faults) == ((fault,), ())
    elif then == "search afresh":
        assert Library(library.path, encoder="none").search(every_word, mode="words") == before
    assert library.search(every_word, mode="words") == before
    assert then == "search" or library.check(repair=False).faults == ()


def test_a_record_put_back_beside_a_newer_index(library):
    library.add(HARBOUR)
    library.close()
    saved = (record := library.path / "library.sqlite").read_bytes()
    library.add(
        act("Harbour Act", "A ferry may moor.", "A ship shows a light."), on_conflict="replace"
    )
    library.close()
    record.write_bytes(saved)
    assert (found(library, "barge"), found(library, "ferry")) == (["A barge may moor."], [])


def test_check_finds_text_that_has_changed_on_the_disk(library):
    library.add(HARBOUR, TRAM)
    library.close()
    record = library.path / "library.sqlite"
    record.write_bytes(record.read_bytes().replace(b"may moor", b"may roam"))
    (fault,) = library.check().faults
    assert "harbour-act is not what was imported" in fault


def test_a_damaged_record_is_reported_and_not_backed_up(library, tmp_path):
    library.add(HARBOUR)
    library.close()
    overwrite(library.path / "library.sqlite", 4096 * 5)
    assert "damaged" in library.check().faults[0]
    with pytest.raises(StoreError, match="damaged"):
        library.backup(tmp_path / "backups" / "monday")
    assert not any((tmp_path / "backups").iterdir())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"CREATE TABLE cases", b"CREATE \xd4ABLE cases"),
        (b'"question":', b'"qu\x00stion":'),
        (b'"title":', b'"tithe":'),
    ],
)
def test_a_row_that_cannot_be_decoded_gives_a_message(library, old, new):
    library.add(HARBOUR)
    case = library.cases.retain("May a barge moor?", "Yes.")
    library.close()
    record = library.path / "library.sqlite"
    record.write_bytes(record.read_bytes().replace(old, new))
    shutil.rmtree(library.path / "words")
    with pytest.raises(StoreError, match="restore a backup"):
        library.cases.get(case.id)


def test_an_emptied_record_is_not_taken_for_a_new_library(library):
    library.add(HARBOUR)
    library.close()
    (record := library.path / "library.sqlite").write_bytes(b"")
    with pytest.raises(StoreError, match="restore a backup"):
        library.list()
    assert record.read_bytes() == b""


def test_a_new_record_takes_nothing_from_the_log_of_a_deleted_one(library):
    library.add(HARBOUR)
    library.close()
    record, log = library.path / "library.sqlite", library.path / "library.sqlite-wal"
    with closing(sqlite3.connect(record, isolation_level=None)) as killed:
        killed.execute("UPDATE documents SET searchable = 9")
        left = log.read_bytes()
    record.unlink()
    log.write_bytes(left)
    library.add(TRAM)
    assert [document.title for document in library.list()] == ["Tram Act"]


def test_a_library_that_is_replaced_while_open_gives_no_old_answer(library):
    library.add(HARBOUR)
    assert found(library, "barge")
    shutil.rmtree(library.path)
    with Library(library.path, encoder="none") as new:
        new.add(TRAM)
    for use in lambda: found(library, "barge"), lambda: library.add(HARBOUR):
        with pytest.raises(StoreError, match="replaced while it was open"):
            use()
    library.close()
    assert library.check(repair=False).faults == () and found(library, "tram")


@pytest.mark.parametrize("section", [None, "2"])
@pytest.mark.parametrize("reads", range(1, 4))
def test_a_law_that_is_replaced_between_two_reads_is_found(library, monkeypatch, section, reads):
    library.add(act("Harbour Act", "Be calm.", "A barge may moor."))
    store, read, count = EmbeddedStore(library.path), Database.read, itertools.count(1)

    def read_then_write(*arguments):
        rows = read(*arguments)
        if next(count) == reads:
            library.add(act("Harbour Act", "Be calm.", "A ferry may moor."), on_conflict="replace")
        return rows

    monkeypatch.setattr(Database, "read", read_then_write)
    assert store.provisions_of("harbour-act", section)[-1].text.endswith("may moor.")


def test_closing_lets_go_of_every_file(library):
    library.add(HARBOUR)
    library.close()
    store, before = EmbeddedStore(library.path), len(os.listdir("/dev/fd"))
    store.search_words("provisions", [{"moor": 1}], 1)
    store.close()
    assert len(os.listdir("/dev/fd")) <= before - 3  # the record's own three


def test_a_backup_is_as_private_as_its_folder_or_the_library(library, tmp_path):
    library.add(HARBOUR)
    (given := tmp_path / "given").mkdir(0o700)
    before = given.stat()
    library.backup(given)
    assert (given.stat().st_ino, given.stat().st_mode) == (before.st_ino, before.st_mode)
    assert not list(given.glob(".*")) and found(Library(given), "barge")
    library.path.chmod(0o700)
    assert Path(library.backup(tmp_path / "new").to).stat().st_mode & 0o777 == 0o700
    with pytest.raises(InputError, match="library itself"):
        library.backup(library.path / "words" / "monday")


def test_a_backup_is_whole_while_others_write(library, tmp_path):
    library.add(HARBOUR)
    with ThreadPoolExecutor(1) as pool:
        writer = pool.submit(write, library.path, "North")
        reports = [library.backup(tmp_path / str(n)) for n in range(6)]
        writer.result()
    for report in [*reports, library.backup(tmp_path / "last")]:
        with Library(report.to, encoder="none") as copy:
            assert copy.check(repair=False).faults == ()
            assert len(found(copy, "barge")) == len(copy.list()) == report.documents
    assert (report.documents, report.cases) == (7, 6)
    with pytest.raises(InputError, match="already there"):
        library.backup(report.to)


def test_the_commands(library, tmp_path):
    def hereunder(*words):
        command = [sys.executable, "-m", "hereunder", *words, "--library", library.path]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, done.stdout

    library.add(HARBOUR)
    shutil.rmtree(library.path / "words")
    status, out = hereunder("check", "--dry-run", "--encoder", "none")
    assert status == 1 and "Fault: The word index" in out
    status, out = hereunder("check", "--encoder", "none")
    assert status == 0 and "Repaired: The word index" in out
    assert hereunder("backup", tmp_path / "copy")[0] == 0
    assert found(Library(tmp_path / "copy"), "barge")
