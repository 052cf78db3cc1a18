"""The SQLite file: its format, and the connections to it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hereunder.errors import StoreError

FORMAT_VERSION = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS state (revision INTEGER NOT NULL);
INSERT INTO state SELECT 0 WHERE NOT EXISTS (SELECT * FROM state);
CREATE TABLE IF NOT EXISTS documents (
    key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,
    searchable INTEGER NOT NULL, body BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS provisions (
    key INTEGER PRIMARY KEY, section_first INTEGER, section_last INTEGER,
    path TEXT, citation TEXT, text TEXT, section TEXT, paragraph TEXT, point TEXT, heading TEXT,
    part TEXT, parents TEXT, lead_in TEXT, location TEXT, repealed INTEGER,
    in_force_from TEXT, in_force_until TEXT, source_id TEXT
);
CREATE INDEX IF NOT EXISTS provisions_by_record ON provisions (source_id)
    WHERE source_id IS NOT NULL;
CREATE TABLE IF NOT EXISTS cases (
    key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, body BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS vectors (
    shelf TEXT, key INTEGER, space TEXT, digest BLOB, vector BLOB, UNIQUE (shelf, key, space)
);
CREATE INDEX IF NOT EXISTS vectors_by_text ON vectors (space, digest);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class Database:
    """Reads share one connection. Each write has its own, so a long import blocks no reader."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._lock = threading.Lock()
        with self._explained():
            self._reader = self._connect()
            version = self._reader.execute("PRAGMA user_version").fetchone()[0]
            if version == 0:
                self._reader.execute("PRAGMA journal_mode = WAL")
                self._reader.executescript(_SCHEMA)
        if version > FORMAT_VERSION:
            raise StoreError(
                f"The library at {file.parent} has format {version}, and this Hereunder reads "
                f"formats up to {FORMAT_VERSION}. Upgrade Hereunder to open it."
            )

    def read(self, sql: str, *parameters: object) -> list[Any]:
        with self._lock, self._explained():
            return self._reader.execute(sql, parameters).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            connection = self._connect()
            try:
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("BEGIN IMMEDIATE")
                yield connection
                connection.execute("UPDATE state SET revision = revision + 1")
                connection.execute("COMMIT")
                # Deleted text would otherwise stay readable in the log while a reader is open.
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                connection.close()

    def close(self) -> None:
        self._reader.close()

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(
            self._file, timeout=60, isolation_level=None, check_same_thread=False
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise StoreError(f"Cannot use the library at {self._file.parent}: {error}.") from error
