"""Replies already paid for, in a SQLite file that threads and processes share.

A reply may restate a confidential question, so each is encrypted with a key that is made from its
prompt, and the prompt is not kept. A cache that cannot be used costs time, never an answer.
"""

import hashlib
import logging
import os
import sqlite3
from contextlib import closing, suppress
from dataclasses import astuple
from pathlib import Path

import orjson

from hereunder.errors import StoreError
from hereunder.protocols import Prompt, Reply

_BUSY_SECONDS = 5
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_NONCE_BYTES = 12


class ReplyCache:
    def __init__(self, file: Path, model: str) -> None:
        self._file = file
        self._model = model
        self._warned = False

    def get(self, prompt: Prompt) -> Reply | None:
        from cryptography.exceptions import InvalidTag
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        name, key = self._name_and_key(prompt)
        with suppress(OSError, sqlite3.Error, ValueError, InvalidTag):
            if self._file.exists():
                for (row,) in _execute(self._file, "SELECT reply FROM sealed WHERE name = ?", name):
                    plain = AESGCM(key).decrypt(row[:_NONCE_BYTES], row[_NONCE_BYTES:], None)
                    value, prompt_tokens, output_tokens = orjson.loads(plain)
                    return Reply(value, prompt_tokens, output_tokens, cached=True)
        return None

    def put(self, prompt: Prompt, reply: Reply) -> None:
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        (name, key), nonce = self._name_and_key(prompt), os.urandom(_NONCE_BYTES)
        plain = orjson.dumps([reply.value, reply.prompt_tokens, reply.output_tokens])
        row = nonce + AESGCM(key).encrypt(nonce, plain, None)
        try:
            _execute(self._file, "REPLACE INTO sealed VALUES (?, ?)", name, row)
        except (OSError, sqlite3.Error) as error:
            if not self._warned:
                self._warned = True
                logging.getLogger(__name__).warning("Cannot cache in %s: %s.", self._file, error)

    def _name_and_key(self, prompt: Prompt) -> tuple[bytes, bytes]:
        """Two halves of one digest. Only the first is stored, and it tells nothing of the other."""
        digest = hashlib.sha512(orjson.dumps([self._model, *astuple(prompt)])).digest()
        return digest[:32], digest[32:]


def clear_replies(cache_file: Path | None) -> None:
    """Erases every reply, since one may quote text that has left the library."""
    try:
        if cache_file and cache_file.exists():
            _execute(cache_file, "DELETE FROM sealed")
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot clear the cached replies in {cache_file}: {error}.") from error


def _execute(file: Path, statement: str, *values: bytes) -> list[tuple[bytes]]:
    """A damaged file is deleted, and the next write starts a new one."""
    try:
        if not file.exists():
            file.touch(0o600)
        with closing(sqlite3.connect(file, timeout=_BUSY_SECONDS, isolation_level=None)) as db:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("CREATE TABLE IF NOT EXISTS sealed (name BLOB PRIMARY KEY, reply BLOB)")
            return db.execute(statement, values).fetchall()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname not in _DAMAGED:
            raise
        file.unlink(missing_ok=True)
        return []
