"""The SQLite file: its format, and the connections to it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hereunder.errors import StoreError
from hereunder.stores.embedded.formats import FORMAT, migrate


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
            if version < FORMAT:
                migrate(self._reader)
        if version > FORMAT:
            raise StoreError(
                f"The library at {file.parent} has format {version}, and this Hereunder reads "
                f"formats up to {FORMAT}. Upgrade Hereunder to open it."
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
