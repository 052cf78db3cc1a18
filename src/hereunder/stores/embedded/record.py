"""Laws, cases and vectors in the record's tables.

SQLite zeroes a deleted row, but not the copies that it left when it moved that row between pages,
as it does when a neighbour is deleted or grows. So rows of text are only appended, and removed by
setting every column to NULL, neither of which moves any. A table is written anew once it is
half blank.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from hereunder.protocols import CollectionName
from hereunder.stores.embedded.database import decoding
from hereunder.stores.embedded.words import Entry
from hereunder.stores.entries import (
    case_language,
    is_indexed_alike,
    passage_of,
    provision_words,
    still_describes,
    text_digest,
)
from hereunder.stores.outlines import outline_of
from hereunder.stores.rows import document_from, key_range, provision_from, provision_rows
from hereunder.types.cases import Case, case_from_json, case_to_json
from hereunder.types.law import ParsedLaw
from hereunder.types.serialise import to_json

Read = Callable[..., list[Any]]  # runs a statement with its parameters
VectorRow = tuple[int, str, bytes, bytes]  # key, space, digest, vector

SIZES: dict[CollectionName, str] = {
    "provisions": "SELECT coalesce(sum(searchable), 0) FROM documents",
    "cases": "SELECT count(key) FROM cases",
}
_TEXT: dict[CollectionName, str] = {"provisions": "text", "cases": "body"}  # NULL in a blank row
_PAGE = 2000


class RecordWriter:
    """One open write. Its inserts give what the word index must add."""

    def __init__(self, record: sqlite3.Connection) -> None:
        self._record = record
        self.removed: list[int] = []  # the keys of documents, or of cases

    def read(self, sql: str, *parameters: object) -> list[Any]:
        return self._record.execute(sql, parameters).fetchall()

    def insert_law(self, law: ParsedLaw) -> list[Entry]:
        document = law.document
        vectors = [*self.delete_law(document.id), *self.delete_law(law.supersedes)]
        values = document.id, sum(not p.repealed for p in law.provisions), to_json(document)
        ((key,),) = self.read("INSERT INTO documents VALUES (NULL, ?, ?, ?) RETURNING key", *values)
        first = key_range(key)[0]
        self._record.executemany(
            f"INSERT INTO provisions VALUES ({'?, ' * 15} nullif(?, ''), nullif(?, ''), ?)",
            provision_rows(first, law.provisions),
        )
        standing = [(n, p) for n, p in enumerate(law.provisions, first) if not p.repealed]
        if vectors:
            by_text: dict[bytes, dict[str, bytes]] = {}
            for _, space, digest, vector in vectors:
                by_text.setdefault(digest, {})[space] = vector
            digests = [(n, text_digest(passage_of(p))) for n, p in standing]
            kept = [(n, s, d, v) for n, d in digests for s, v in by_text.get(d, {}).items()]
            self.insert_vectors("provisions", kept)
        return [(n, provision_words(document.title, p), document.language) for n, p in standing]

    def delete_law(self, document_id: str) -> list[VectorRow]:
        """Gives the vectors that went with it."""
        for (key,) in self.read("DELETE FROM documents WHERE id = ? RETURNING key", document_id):
            self.removed.append(key)
            self._blank("provisions", *key_range(key))
            return self._delete_vectors("provisions", *key_range(key))
        return []

    def insert_case(self, case: Case) -> list[Entry]:
        sql = "SELECT number, key, body FROM cases WHERE id_digest = ?"
        for number, key, body in self.read(sql, text_digest(case.id)):
            with decoding():
                old = case_from_json(body)
            if is_indexed_alike(old, case):
                self._blank("cases", number, number)
                self._append_case(case, key)
                return []
        vectors = self.delete_case(case.id)
        key = self._append_case(case)
        if kept := [(key, s, d, v) for _, s, d, v in vectors if still_describes(case, s, d)]:
            self.insert_vectors("cases", kept)
        return [_case_entry(key, case)]

    def delete_case(self, case_id: str) -> list[VectorRow]:
        sql = "SELECT number, key FROM cases WHERE id_digest = ?"
        for number, key in self.read(sql, text_digest(case_id)):
            self._blank("cases", number, number)
            self.removed.append(key)
            return self._delete_vectors("cases", key, key)
        return []

    def insert_vectors(self, collection: CollectionName, vectors: Sequence[VectorRow]) -> None:
        """Each gets a number that was never used, by which readers find what is new to them."""
        sql = "UPDATE state SET last_vector = last_vector + ? RETURNING last_vector"
        ((last,),) = self.read(sql, len(vectors))
        # Joined to the collection, so that text removed meanwhile leaves no vector behind.
        self._record.executemany(
            f"""REPLACE INTO vectors (rowid, shelf, key, space, digest, vector)
                SELECT ?1, '{collection}', key, ?3, ?4, ?5 FROM {collection}
                WHERE key = ?2 AND {_TEXT[collection]} NOT NULL""",
            [(number, *row) for number, row in enumerate(vectors, last - len(vectors) + 1)],
        )

    def compact(self, collection: CollectionName) -> None:
        """Call it last in a write."""
        if collection == "provisions" and self.removed:
            self._rewrite("documents", "1")  # a small table, whose rows do move
        ((blank, size),) = self.read(f"SELECT blank_{collection}, ({SIZES[collection]}) FROM state")
        if blank and blank >= size:
            self._rewrite(collection, f"{_TEXT[collection]} NOT NULL")
            self.read(f"UPDATE state SET blank_{collection} = 0")

    def _rewrite(self, table: str, kept: str) -> None:
        self.read(f"CREATE TEMP TABLE kept AS SELECT * FROM {table} WHERE {kept} ORDER BY rowid")
        self.read(f"DELETE FROM {table}")
        self.read(f"INSERT INTO {table} SELECT * FROM kept")
        self.read("DROP TABLE kept")

    def _blank(self, collection: CollectionName, first: int, last: int) -> None:
        columns = self.read("SELECT name FROM pragma_table_info(?) WHERE NOT pk", collection)
        nulls = ", ".join(f"{name} = NULL" for (name,) in columns)
        sql = f"UPDATE {collection} SET {nulls} WHERE rowid BETWEEN ? AND ?"
        count = self._record.execute(sql, (first, last)).rowcount
        self.read(f"UPDATE state SET blank_{collection} = blank_{collection} + ?", count)

    def _append_case(self, case: Case, key: int | None = None) -> int:
        """A new case's key is the number of its row. Ids are indexed by digest: indexes move."""
        sql = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'cases'"
        number: int = self.read(sql)[0][0]
        row = number, key or number, text_digest(case.id), *outline_of(case), case_to_json(case)
        self.read("INSERT INTO cases VALUES (?, ?, ?, ?, ?, ?, ?)", *row)
        return key or number

    def _delete_vectors(self, collection: CollectionName, first: int, last: int) -> list[VectorRow]:
        sql = """DELETE FROM vectors WHERE shelf = ? AND key BETWEEN ? AND ?
            RETURNING key, space, digest, vector"""
        return self.read(sql, collection, first, last)


def every_entry(read: Read, collection: CollectionName) -> Iterator[Entry]:
    """All that the word index should hold."""
    with decoding():
        if collection == "cases":
            for key, body in _paged(read, "SELECT key, body FROM cases WHERE 1", 0, 1 << 62):
                yield _case_entry(key, case_from_json(body))
            return
        for key, body in read("SELECT key, body FROM documents ORDER BY key"):
            document = document_from(body)
            for row in _paged(read, "SELECT * FROM provisions WHERE NOT repealed", *key_range(key)):
                words = provision_words(document.title, provision_from(row, ""))
                yield row[0], words, document.language


def _case_entry(key: int, case: Case) -> Entry:
    return key, case.whole, case_language(case)


def _paged(read: Read, select: str, first: int, last: int) -> Iterable[Any]:
    while page := read(f"{select} AND key BETWEEN ? AND ? ORDER BY key LIMIT {_PAGE}", first, last):
        yield from page
        first = page[-1][0] + 1
