"""Replies already paid for, in a SQLite file that threads and processes share.

Prompts are kept only as digests. A cache that cannot be used costs time, never an answer.
"""

import hashlib
import logging
import sqlite3
from contextlib import closing, suppress
from dataclasses import astuple
from pathlib import Path

import orjson

from hereunder.errors import StoreError
from hereunder.protocols import Prompt, Reply

_BUSY_SECONDS = 5
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class ReplyCache:
    def __init__(self, file: Path, model: str) -> None:
        self._file = file
        self._model = model
        self._warned = False

    def get(self, prompt: Prompt) -> Reply | None:
        with suppress(OSError, sqlite3.Error, ValueError):
            if self._file.exists():
                select = "SELECT reply FROM replies WHERE key = ?"
                for (row,) in _execute(self._file, select, self._key(prompt)):
                    value, prompt_tokens, output_tokens = orjson.loads(row)
                    return Reply(value, prompt_tokens, output_tokens, cached=True)
        return None

    def put(self, prompt: Prompt, reply: Reply) -> None:
        row = orjson.dumps([reply.value, reply.prompt_tokens, reply.output_tokens])
        try:
            _execute(self._file, "REPLACE INTO replies VALUES (?, ?)", self._key(prompt), row)
        except (OSError, sqlite3.Error) as error:
            if not self._warned:
                self._warned = True
                logging.getLogger(__name__).warning("Cannot cache in %s: %s.", self._file, error)

    def _key(self, prompt: Prompt) -> bytes:
        return hashlib.sha256(orjson.dumps([self._model, *astuple(prompt)])).digest()


def clear_replies(cache_file: Path | None) -> None:
    """Erases every reply, since one may quote text that has left the library."""
    try:
        if cache_file and cache_file.exists():
            _execute(cache_file, "DELETE FROM replies")
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot clear the cached replies in {cache_file}: {error}.") from error


def _execute(file: Path, statement: str, *values: bytes) -> list[tuple[bytes]]:
    """A damaged file is deleted, and the next write starts a new one."""
    try:
        with closing(sqlite3.connect(file, timeout=_BUSY_SECONDS, isolation_level=None)) as db:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("CREATE TABLE IF NOT EXISTS replies (key BLOB PRIMARY KEY, reply BLOB)")
            return db.execute(statement, values).fetchall()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname not in _DAMAGED:
            raise
        file.unlink(missing_ok=True)
        return []
