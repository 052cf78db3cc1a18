"""The embedded store.

A write adds to the word index, commits the record, and only then deletes from the index. So at
every moment the index holds all that the record does, and a hit that the record lacks is skipped.
If the two ever differ in size, a write was cut short or the index is damaged, and it is rebuilt.
"""

import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

import numpy as np

from hereunder.errors import StoreError
from hereunder.protocols import Scored, Shelf, StoredVector, Vectors
from hereunder.stores.embedded import rows
from hereunder.stores.embedded.database import Database
from hereunder.stores.embedded.vectors import VectorIndex
from hereunder.stores.embedded.words import Entry, WordIndex
from hereunder.stores.entries import case_terms, provision_terms
from hereunder.types.cases import Case
from hereunder.types.law import Document, ParsedLaw, Provision
from hereunder.types.serialise import to_json

_RECORD = "library.sqlite"
_IN_LIST = "IN (SELECT value FROM json_each(?))"
_SECTION_REACH = 30  # paragraphs each way; only a list of definitions is longer


@dataclass
class _View:
    """What is kept in memory about one revision."""

    revision: int
    documents: dict[int, Document]
    keys: dict[str, int]
    sizes: dict[Shelf, int]
    loaded: set[Shelf] = field(default_factory=set)
    vectors: dict[tuple[Shelf, str], VectorIndex | None] = field(default_factory=dict)


class EmbeddedStore:
    def __init__(self, folder: Path, create: bool = False) -> None:
        if not create and not self.exists(folder):
            raise StoreError(
                f"There is no library at {folder}. Make one with `hereunder add FILE`, "
                "or name yours with --library."
            )
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"Cannot make a library at {folder}: {error.strerror}.") from error
        self._folder = folder
        self._database = Database(folder / _RECORD)
        self._indexes = {shelf: WordIndex(folder / "words" / shelf) for shelf in get_args(Shelf)}
        self._view = _View(-1, {}, {}, {})

    @staticmethod
    def exists(folder: Path) -> bool:
        return (folder / _RECORD).is_file()

    def close(self) -> None:
        self._database.close()

    def revision(self) -> int:
        return int(self._database.read("SELECT revision FROM state")[0][0])

    # Laws

    def documents(self) -> list[Document]:
        return list(self._current().documents.values())

    def put_documents(self, laws: Iterable[ParsedLaw]) -> None:
        with self._writing("provisions") as (record, removed):
            entries = (e for law in laws for e in _insert_law(record, law, removed))
            self._indexes["provisions"].write(entries)

    def remove_documents(self, ids: Collection[str]) -> None:
        with self._writing("provisions") as (record, removed):
            for document_id in ids:
                removed += _delete_law(record, document_id)

    def provisions(self, keys: Collection[int]) -> dict[int, Provision]:
        return {p.key: p for p in self._select(f"key {_IN_LIST}", to_json(list(keys)))}

    def provisions_of(self, document_id: str, section: str | None = None) -> list[Provision]:
        span = rows.key_range(self._current().keys.get(document_id, 0))
        if section is None:
            return self._select("key BETWEEN ? AND ?", *span)
        return self._select("key BETWEEN ? AND ? AND section = ?", *span, section)

    def texts_of(self, document_id: str) -> list[tuple[int, str]]:
        return self._database.read(
            "SELECT key, text FROM provisions WHERE key BETWEEN ? AND ?"
            " AND part IN ('body', 'schedule') ORDER BY key",
            *rows.key_range(self._current().keys.get(document_id, 0)),
        )

    def sections_around(self, keys: Collection[int]) -> list[Provision]:
        return self._select(
            f"""key IN (SELECT p.key FROM provisions s JOIN provisions p ON p.key
                BETWEEN max(s.section_first, s.key - {_SECTION_REACH})
                AND min(s.section_last, s.key + {_SECTION_REACH}) WHERE s.key {_IN_LIST})""",
            to_json(list(keys)),
        )

    def headings(self, documents: Collection[str]) -> list[str]:
        sql = "SELECT heading FROM provisions WHERE key BETWEEN ? AND ? AND key = section_first"
        spans = self._spans(documents)
        return [heading for span in spans for (heading,) in self._database.read(sql, *span)]

    def provisions_from_records(self, source_ids: Collection[str]) -> list[Provision]:
        return self._select(f"source_id {_IN_LIST}", to_json(list(source_ids)))

    def _select(self, where: str, *parameters: object) -> list[Provision]:
        sql = f"SELECT * FROM provisions WHERE {where} ORDER BY key"
        found = self._database.read(sql, *parameters)
        documents = self._current().documents
        return [
            rows.provision_from(row, document.id)
            for row in found
            if (document := documents.get(row[0] >> rows.POSITION_BITS))
        ]

    # Cases

    def cases(self, ids: Collection[str] | None = None) -> list[Case]:
        where, values = ("", []) if ids is None else (f"WHERE id {_IN_LIST}", [to_json(list(ids))])
        found = self._database.read(f"SELECT body, key FROM cases {where} ORDER BY key", *values)
        return [rows.case_from(key, body) for body, key in found]

    def put_cases(self, cases: Iterable[Case]) -> None:
        with self._writing("cases") as (record, removed):
            self._indexes["cases"].write(_insert_case(record, case, removed) for case in cases)

    def remove_cases(self, ids: Collection[str]) -> None:
        with self._writing("cases") as (record, removed):
            for case_id in ids:
                removed += _delete_case(record, case_id)

    def setting(self, name: str) -> str | None:
        found = self._database.read("SELECT value FROM settings WHERE name = ?", name)
        return found[0][0] if found else None

    def put_setting(self, name: str, value: str | None) -> None:
        with self.turn(), self._database.transaction() as record:
            record.execute("DELETE FROM settings WHERE name = ?", (name,))
            if value is not None:
                record.execute("INSERT INTO settings VALUES (?, ?)", (name, value))

    def setting_names(self) -> list[str]:
        return [name for (name,) in self._database.read("SELECT name FROM settings ORDER BY name")]

    def stored_vectors(self, shelf: Shelf, keys: Sequence[int]) -> list[StoredVector]:
        sql = f"SELECT space, key, digest, vector FROM vectors WHERE shelf = ? AND key {_IN_LIST}"
        found = self._database.read(sql, shelf, to_json(list(keys)))
        return [(s, key, digest, np.frombuffer(v, np.float32)) for s, key, digest, v in found]

    # Words

    def count(self, shelf: Shelf) -> int:
        return self._current().sizes[shelf]

    def frequencies(self, shelf: Shelf, terms: Sequence[str]) -> list[int]:
        return self._words(shelf).frequencies(terms)

    def search_words(
        self,
        shelf: Shelf,
        queries: Sequence[Mapping[str, float]],
        limit: int,
        documents: frozenset[str] | None = None,
    ) -> list[Scored]:
        index, groups = self._words(shelf), self._groups(documents)
        return [index.search(query, limit, groups) for query in queries]

    # Vectors

    def put_vectors(
        self, shelf: Shelf, space: str, keys: Sequence[int], digests: Sequence[bytes], rows: Vectors
    ) -> None:
        with self.turn(), self._database.transaction() as record:
            # Joined to the shelf, so that text removed meanwhile leaves no vector behind.
            record.executemany(
                f"REPLACE INTO vectors SELECT '{shelf}', key, ?, ?, ? FROM {shelf} WHERE key = ?",
                [
                    (space, digest, row.astype(np.float32).tobytes(), key)
                    for key, digest, row in zip(keys, digests, rows, strict=True)
                ],
            )

    def lacking_vectors(
        self, shelf: Shelf, space: str, documents: Collection[str] = ()
    ) -> list[int]:
        sql = f"""SELECT key FROM {shelf} e WHERE NOT EXISTS
            (SELECT 1 FROM vectors v WHERE (v.shelf, v.key, v.space) = ('{shelf}', e.key, ?))"""
        if shelf == "cases":
            return [key for (key,) in self._database.read(sql, space)]
        sql += " AND key BETWEEN ? AND ? AND NOT repealed"
        spans = self._spans(documents)
        return [key for span in spans for (key,) in self._database.read(sql, space, *span)]

    def vectors_by_digest(self, space: str, digests: Collection[bytes]) -> dict[bytes, Vectors]:
        sql = "SELECT vector FROM vectors WHERE space = ? AND digest = ? LIMIT 1"
        return {
            digest: np.frombuffer(vector, dtype=np.float32)
            for digest in digests
            for (vector,) in self._database.read(sql, space, digest)
        }

    def vectors(self, shelf: Shelf, space: str, keys: Sequence[int]) -> Vectors | None:
        index = self._vectors(shelf, space)
        return index.rows(keys) if index else None

    def search_vectors(
        self,
        shelf: Shelf,
        space: str,
        queries: Vectors,
        limit: int,
        documents: frozenset[str] | None = None,
    ) -> list[Scored]:
        if (index := self._vectors(shelf, space)) is None:
            return [[] for _ in queries]
        return index.search(queries, limit, self._groups(documents))

    def _vectors(self, shelf: Shelf, space: str) -> VectorIndex | None:
        loaded = self._current().vectors
        if (shelf, space) not in loaded:
            sql = "SELECT key, vector FROM vectors WHERE shelf = ? AND +space = ? ORDER BY key"
            found = self._database.read(sql, shelf, space)
            loaded[shelf, space] = VectorIndex(found) if found else None
        return loaded[shelf, space]

    # Keeping the record, the index and the view in step

    def _current(self) -> _View:
        view, revision = self._view, self.revision()
        if view.revision != revision:
            found = self._database.read("SELECT key, searchable, body FROM documents ORDER BY key")
            documents = {key: rows.document_from(body) for key, _, body in found}
            sizes: dict[Shelf, int] = {
                "provisions": sum(searchable for _, searchable, _ in found),
                "cases": self._database.read("SELECT count(*) FROM cases")[0][0],
            }
            keys = {document.id: key for key, document in documents.items()}
            view = self._view = _View(revision, documents, keys, sizes)
        return view

    def _groups(self, documents: frozenset[str] | None) -> list[int] | None:
        keys = self._current().keys
        return None if documents is None else [keys[d] for d in documents if d in keys]

    def _spans(self, documents: Collection[str]) -> list[tuple[int, int]]:
        return [rows.key_range(key) for key in self._groups(frozenset(documents)) or []]

    def _words(self, shelf: Shelf) -> WordIndex:
        view, index = self._current(), self._indexes[shelf]
        if shelf not in view.loaded:
            index.reload()
            if len(index) < view.sizes[shelf]:
                with self.turn():
                    self._repair(shelf)
            view.loaded.add(shelf)
        return index

    def _repair(self, shelf: Shelf) -> None:
        index = self._indexes[shelf]
        index.reload()
        if not len(index) or len(index) != self.count(shelf):
            index.rebuild(self._entries(shelf))

    def _entries(self, shelf: Shelf) -> Iterator[Entry]:
        if shelf == "cases":
            yield from ((case.key, case.key, case_terms(case)) for case in self.cases())
            return
        for key, document in self._current().documents.items():
            yield from _law_entries(key, document, self.provisions_of(document.id))

    @contextmanager
    def _writing(self, shelf: Shelf) -> Iterator[tuple[sqlite3.Connection, list[int]]]:
        """Gives the open record, and a list for the groups that leave the index afterwards."""
        removed: list[int] = []
        with self.turn():
            self._repair(shelf)
            with self._database.transaction() as record:
                yield record, removed
            if removed and shelf == "cases":
                # A deleted entry's words stay in the index files, and cases are confidential.
                self._indexes[shelf].rebuild(self._entries(shelf))
            elif removed:
                self._indexes[shelf].write(removed=removed)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Writers take turns, across threads and processes."""
        from filelock import FileLock

        try:
            with FileLock(self._folder / "write.lock", is_singleton=True):
                yield
        except OSError as error:
            raise StoreError(f"Cannot write to the library at {self._folder}: {error}") from error


def _insert_law(record: sqlite3.Connection, law: ParsedLaw, removed: list[int]) -> Iterator[Entry]:
    removed += _delete_law(record, law.document.id)
    values = law.document.id, sum(not p.repealed for p in law.provisions), to_json(law.document)
    key = record.execute("INSERT INTO documents VALUES (NULL, ?, ?, ?)", values).lastrowid or 0
    record.executemany(
        f"INSERT INTO provisions VALUES ({', '.join('?' * 18)})",
        rows.provision_rows(rows.key_range(key)[0], law.provisions),
    )
    return _law_entries(key, law.document, law.provisions)


def _law_entries(key: int, document: Document, provisions: Iterable[Provision]) -> Iterator[Entry]:
    for provision_key, provision in enumerate(provisions, rows.key_range(key)[0]):
        if not provision.repealed:
            yield provision_key, key, provision_terms(document.title, provision)


def _delete_law(record: sqlite3.Connection, document_id: str) -> list[int]:
    sql = "DELETE FROM documents WHERE id = ? RETURNING key"
    keys = [key for (key,) in record.execute(sql, (document_id,))]
    for span in map(rows.key_range, keys):
        record.execute("DELETE FROM provisions WHERE key BETWEEN ? AND ?", span)
        record.execute(
            "DELETE FROM vectors WHERE shelf = 'provisions' AND key BETWEEN ? AND ?", span
        )
    return keys


def _insert_case(record: sqlite3.Connection, case: Case, removed: list[int]) -> Entry:
    removed += _delete_case(record, case.id)
    values = case.id, to_json(case)
    key = record.execute("INSERT INTO cases VALUES (NULL, ?, ?)", values).lastrowid or 0
    return key, key, case_terms(case)


def _delete_case(record: sqlite3.Connection, case_id: str) -> list[int]:
    sql = "DELETE FROM cases WHERE id = ? RETURNING key"
    keys = [key for (key,) in record.execute(sql, (case_id,))]
    record.executemany("DELETE FROM vectors WHERE shelf = 'cases' AND key = ?", zip(keys))
    return keys
