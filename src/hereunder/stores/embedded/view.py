"""What is kept in memory about one revision of the record."""

from collections.abc import Callable, Collection
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import numpy as np

from hereunder.stores.embedded.database import Database, decoding
from hereunder.stores.embedded.segments import Array
from hereunder.stores.rows import document_from, key_range
from hereunder.types.cases import Case, case_from_json
from hereunder.types.law import Document

T = TypeVar("T")


class RevisionCache:
    def __init__(
        self, database: Database, revision: int, earlier: "RevisionCache | None" = None
    ) -> None:
        self.revision = revision
        self._database = database
        # Handed from view to view, so that a write costs its readers only what it changed.
        self._known: dict[str, dict[int, Any]] = earlier._known if earlier else {}
        self.sizes: dict[str, int] = {}  # by collection, once counted
        self.groups = lru_cache(maxsize=16)(self._groups)

    @cached_property
    def documents(self) -> dict[int, Document]:
        return self._decoded("documents", lambda body, _: document_from(body))

    @cached_property
    def cases(self) -> dict[int, Case]:
        return self._decoded("cases", case_from_json)

    @cached_property
    def keys(self) -> dict[str, int]:
        return {document.id: key for key, document in self.documents.items()}

    def spans(self, documents: Collection[str]) -> list[tuple[int, int]]:
        return sorted(key_range(self.keys[name]) for name in set(documents) if name in self.keys)

    def _groups(self, documents: frozenset[str] | None) -> Array | None:
        """The keys of these documents, or None if that leaves none out."""
        if documents is None or documents >= self.keys.keys():
            return None
        return np.array([self.keys[name] for name in documents if name in self.keys], np.int64)

    def _decoded(self, table: str, decode: Callable[[bytes, int], T]) -> dict[int, T]:
        """By key. A row never changes, so only those that are new are read."""
        known = self._known.get(table, {})
        # In one statement, so that a write cannot come between the list and the rows.
        sql = f"""SELECT rowid, key, iif(rowid > ?, CAST(body AS BLOB), NULL) FROM {table}
            WHERE key NOT NULL ORDER BY key"""
        rows = self._database.read(sql, max(known, default=0))
        with decoding():
            found = {row: known.get(row) or decode(body, key) for row, key, body in rows}
        self._known[table] = found
        return {key: found[row] for row, key, _ in rows}
