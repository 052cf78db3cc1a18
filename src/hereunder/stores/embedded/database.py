"""The connections to the SQLite file."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from hereunder.errors import StoreError
from hereunder.stores.embedded.formats import FORMAT, UNDECODABLE, format_of, migrate

IN_LIST = "IN (SELECT value FROM json_each(?))"

_UNWRITABLE = (
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
)
_DAMAGED = "The record is damaged: restore a backup, or add the laws and cases to a new library."
_ADVICE = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: "Free some space and try again. What was stored before is intact.",
    sqlite3.SQLITE_IOERR: "The disk may be full. What was stored before is intact.",
    sqlite3.SQLITE_READONLY: "It is read-only.",
}


@contextmanager
def decoding() -> Iterator[None]:
    """Wraps the decoding of rows, which fails only if their bytes have changed."""
    try:
        yield
    except UNDECODABLE as error:
        raise StoreError(f"Cannot use the library. {_DAMAGED}") from error


def create_record(file: Path) -> None:
    """Under another name at first, so that no process opens a record that is half made."""
    with closing(sqlite3.connect(":memory:")) as record:
        migrate(record)
        image = bytearray(record.serialize())
    image[18:20] = 2, 2  # marks the file for write-ahead logging
    (partial := file.with_suffix(".partial")).touch(0o600)  # SQLite gives its log the same mode
    with partial.open("wb") as stream:
        stream.write(image)
        stream.flush()
        os.fsync(stream.fileno())
    for suffix in "-wal", "-shm":  # those of a deleted record would be replayed into this one
        Path(f"{file}{suffix}").unlink(missing_ok=True)
    partial.replace(file)


class Database:
    """Reads share one connection. Each write has its own, so a long import blocks no reader."""

    def __init__(self, file: Path) -> None:
        self._file, self._log = file, Path(f"{file}-wal")
        self._lock = threading.Lock()
        self._identity = file.stat()
        with self._explained():
            self._reader, self._detached_at = self._open_reader()

    def read(self, sql: str, *parameters: object) -> list[Any]:
        with self._lock:
            try:
                self._require_same_file()
                if self._detached_at:
                    return self._read_detached(sql, parameters)
                return self._reader.execute(sql, parameters).fetchall()
            except (sqlite3.Error, UnicodeDecodeError, OSError) as error:
                raise self._explanation(error) from error

    @contextmanager
    def transaction(self, revises: bool = True) -> Iterator[sqlite3.Connection]:
        self._require_same_file()
        with self._explained(), closing(self._connect()) as record:
            self._bring_up_to_date(record)
            record.execute("PRAGMA secure_delete = ON")
            record.execute("PRAGMA cache_size = -16000")
            record.execute("BEGIN IMMEDIATE")
            try:
                with record:
                    yield record
                    if revises and record.total_changes:
                        record.execute("UPDATE state SET revision = revision + 1")
            finally:
                # The log would keep deleted text, or the space that a failed write took. What is
                # committed is safe in the log, so a disk that fills here does not undo it.
                with suppress(sqlite3.OperationalError):
                    record.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def copy_to(self, file: Path) -> None:
        """As it stood at one moment, whoever is writing."""
        self._require_same_file()
        with self._explained():
            source, _ = self._open_reader()
        with closing(source), self._explained(file), closing(sqlite3.connect(file)) as copy:
            source.backup(copy)

    def close(self) -> None:
        with self._lock:
            self._reader.close()

    def _require_same_file(self) -> None:
        """A connection would go on answering from a record that was deleted or moved away."""
        with suppress(OSError):
            if os.path.samestat(self._file.stat(), self._identity):
                return
        raise StoreError(
            f"The library at {self._file.parent} was moved, deleted or replaced while it was open. "
            "Open it again, or restart the server."
        )

    def _read_detached(self, sql: str, parameters: tuple[object, ...]) -> list[Any]:
        """No lock keeps writers out, so a read counts only if the files are still unchanged."""
        with suppress(sqlite3.DatabaseError):
            rows = self._reader.execute(sql, parameters).fetchall()
            if self._detached_at == self._state_of_files():
                return rows
        outdated = self._reader
        self._reader, self._detached_at = self._open_reader()
        outdated.close()
        return self._reader.execute(sql, parameters).fetchall()

    def _open_reader(self) -> tuple[sqlite3.Connection, object]:
        """With the state of the files, if it is detached: it cannot follow their changes."""
        reader = None
        try:
            self._bring_up_to_date(reader := self._connect())
            return reader, None
        except sqlite3.OperationalError as error:
            if reader:
                reader.close()
            if error.sqlite_errorcode & 255 not in _UNWRITABLE:
                raise
        # SQLite writes beside a file to share it, which a read-only or full disk does not allow.
        state = self._state_of_files()
        has_log = self._log.exists() and self._log.stat().st_size
        reader = self._connect("?mode=ro" if has_log else "?immutable=1")
        if self._format(reader) < FORMAT:
            with closing(reader) as old:
                old.backup(reader := sqlite3.connect("", check_same_thread=False))
            migrate(reader)
        return reader, state

    def _state_of_files(self) -> object:
        states = []
        for file in self._file, self._log:
            with suppress(FileNotFoundError):
                states.append((file.stat().st_mtime_ns, file.stat().st_size))
        return states

    def _bring_up_to_date(self, record: sqlite3.Connection) -> None:
        if self._format(record) < FORMAT:
            migrate(record)

    def _format(self, record: sqlite3.Connection) -> int:
        if (number := format_of(record)) < 1:  # as in a file that was emptied
            record.close()
            raise StoreError(f"Cannot use the library at {self._file.parent}. {_DAMAGED}")
        if number > FORMAT:
            record.close()
            raise StoreError(
                f"The library at {self._file.parent} has format {number}, and this Hereunder reads "
                f"formats up to {FORMAT}. Upgrade Hereunder to open it."
            )
        return number

    def _connect(self, options: str = "") -> sqlite3.Connection:
        address = f"{self._file.absolute().as_uri()}{options}" if options else self._file
        return sqlite3.connect(
            address, timeout=60, isolation_level=None, check_same_thread=False, uri=bool(options)
        )

    @contextmanager
    def _explained(self, file: Path | None = None) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._explanation(error, file) from error

    def _explanation(self, error: Exception, file: Path | None = None) -> StoreError:
        advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 255, "")
        folder = (file or self._file).parent
        if isinstance(error, UnicodeDecodeError):  # SQLite's message quotes the damaged bytes
            return StoreError(f"Cannot use the library at {folder}. {_DAMAGED}")
        return StoreError(f"Cannot use the library at {folder}: {error}. {advice}".rstrip())
