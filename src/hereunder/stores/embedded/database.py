"""The connections to the SQLite file."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from hereunder.errors import StoreError
from hereunder.stores.embedded.formats import FORMAT, format_of, migrate

IN_LIST = "IN (SELECT value FROM json_each(?))"

_UNWRITABLE = (
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
)
_DAMAGED = "Its record is damaged: restore a backup, or add the laws and cases to a new library."
_ADVICE = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: "Free some space and try again. What was stored before is intact.",
    sqlite3.SQLITE_IOERR: "The disk may be full. What was stored before is intact.",
    sqlite3.SQLITE_READONLY: "It is read-only.",
}


def create_record(file: Path) -> None:
    """Under another name at first, so that no process opens a record that is half made."""
    with closing(sqlite3.connect(":memory:")) as record:
        migrate(record)
        image = bytearray(record.serialize())
    image[18:20] = 2, 2  # marks the file for write-ahead logging
    with (partial := file.with_suffix(".partial")).open("wb") as stream:
        stream.write(image)
        stream.flush()
        os.fsync(stream.fileno())
    partial.replace(file)


class Database:
    """Reads share one connection. Each write has its own, so a long import blocks no reader."""

    def __init__(self, file: Path) -> None:
        self._file, self._log = file, Path(f"{file}-wal")
        self._lock = threading.Lock()
        self._detached_at: object = None  # the state of the files, if the reader cannot follow them
        with self._explained():
            self._reader = self._open_reader()

    def read(self, sql: str, *parameters: object) -> list[Any]:
        with self._lock:
            try:
                if self._detached_at and self._detached_at != self._state_of_files():
                    outdated, self._reader = self._reader, self._open_reader()
                    outdated.close()
                return self._reader.execute(sql, parameters).fetchall()
            except (sqlite3.Error, OSError) as error:
                raise self._explanation(error) from error

    @contextmanager
    def transaction(self, revises: bool = True) -> Iterator[sqlite3.Connection]:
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
        self.read("SELECT 1")
        with self._lock, self._explained(file), closing(sqlite3.connect(file)) as copy:
            self._reader.backup(copy)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Goes round the decoding of rows, which fails only if their bytes have changed."""
        try:
            yield
        except (ValueError, TypeError, KeyError) as error:
            raise StoreError(
                f"Cannot use the library at {self._file.parent}. {_DAMAGED}"
            ) from error

    def close(self) -> None:
        with self._lock:
            self._reader.close()

    def _open_reader(self) -> sqlite3.Connection:
        reader = None
        try:
            self._bring_up_to_date(reader := self._connect())
            self._detached_at = None
            return reader
        except sqlite3.OperationalError as error:
            if reader:
                reader.close()
            if error.sqlite_errorcode & 255 not in _UNWRITABLE:
                raise
        # SQLite writes beside a file to share it, which a read-only or full disk does not allow.
        self._detached_at = self._state_of_files()
        has_log = self._log.exists() and self._log.stat().st_size
        reader = self._connect("?mode=ro" if has_log else "?immutable=1")
        if self._format(reader) < FORMAT:
            with closing(reader) as old:
                old.backup(reader := sqlite3.connect("", check_same_thread=False))
            migrate(reader)
        return reader

    def _state_of_files(self) -> object:
        states = []
        for file in self._file, self._log:
            with suppress(FileNotFoundError):
                states.append((file.stat().st_mtime_ns, file.stat().st_size))
        return states

    def _bring_up_to_date(self, record: sqlite3.Connection) -> None:
        if self._format(record) < FORMAT:
            record.execute("PRAGMA journal_mode = WAL")
            migrate(record)

    def _format(self, record: sqlite3.Connection) -> int:
        if (number := format_of(record)) > FORMAT:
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
        except sqlite3.Error as error:
            raise self._explanation(error, file) from error

    def _explanation(self, error: Exception, file: Path | None = None) -> StoreError:
        advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 255, "")
        folder = (file or self._file).parent
        return StoreError(f"Cannot use the library at {folder}: {error}. {advice}".rstrip())
