"""The embedded store."""

import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import get_args

import numpy as np
import orjson

from hereunder.errors import StoreError
from hereunder.protocols import CaseOutline, CollectionName, Scored, StoredVector, Vectors
from hereunder.stores.batches import batches
from hereunder.stores.embedded.collections import IndexedCollection
from hereunder.stores.embedded.database import IN_LIST, Database, create_record, decoding
from hereunder.stores.embedded.record import SIZES, RecordWriter
from hereunder.stores.embedded.vectors import VectorIndex
from hereunder.stores.embedded.view import RevisionCache
from hereunder.stores.embedded.words import Entry
from hereunder.stores.entries import require_width, text_digest
from hereunder.stores.rows import POSITION_BITS, SECTION_REACH, key_range, provision_from
from hereunder.types.cases import Case, case_from_json
from hereunder.types.law import Document, ParsedLaw, Provision
from hereunder.types.serialise import to_json

RECORD = "library.sqlite"
_PAGE = 1 << 14
_MOST_PARAMETERS = 30_000
# As one JSON value, because Python gives up the interpreter lock for each column that it fetches.
_AS_JSON = """CAST(json_group_array(json_array(
    key, 0, 0, path, citation, text, section, paragraph, point, heading, part, parents, lead_in,
    location, repealed, in_force_from, in_force_until, source_id)) AS BLOB)"""
_IN_SECTION = f"""key IN (
    SELECT p.key FROM provisions s JOIN provisions p ON p.key BETWEEN s.key AND s.section_last
    WHERE s.key = s.section_first AND s.section = ?2
    AND s.section_first >> {POSITION_BITS} = +(SELECT key FROM documents WHERE id = ?1))"""
_TEXTS = f"""SELECT p.key, text FROM documents d JOIN provisions p
    ON p.key >= d.key << {POSITION_BITS} AND p.key < (d.key + 1) << {POSITION_BITS}
    WHERE id = ? AND part IN ('body', 'schedule') ORDER BY p.key"""
_AROUND = f"""SELECT json_group_array(json_array(
    max(section_first, key - {SECTION_REACH}), min(section_last, key + {SECTION_REACH})))
    FROM provisions WHERE key {IN_LIST} AND text NOT NULL"""


class EmbeddedStore:
    def __init__(self, folder: Path, create: bool = False) -> None:
        self._folder = folder
        if not self.exists(folder):
            self._create(create)
        self._database = Database(folder / RECORD)
        self._collections: dict[CollectionName, IndexedCollection] = {
            collection: IndexedCollection(collection, folder, self._database, self.write_lock)
            for collection in get_args(CollectionName)
        }
        self._vector_indexes: dict[tuple[CollectionName, str], VectorIndex] = {}
        self._view = RevisionCache(self._database, -1)

    @staticmethod
    def exists(folder: Path) -> bool:
        try:
            return (folder / RECORD).is_file()
        except OSError as error:
            raise StoreError(f"Cannot read the library at {folder}: {error.strerror}.") from error

    def close(self) -> None:
        self._database.close()
        for indexed in self._collections.values():
            indexed.close()

    def revision(self) -> int:
        return int(self._database.read("SELECT revision FROM state")[0][0])

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        """One writer at a time, across threads and processes."""
        from filelock import FileLock

        try:
            # Those who may write the record may take the lock.
            mode = (
                (self._folder / RECORD).stat().st_mode & 0o066 if self.exists(self._folder) else 0
            )
            with FileLock(self._folder / "write.lock", mode=mode | 0o600, is_singleton=True):
                yield
        except OSError as error:
            raise StoreError(
                f"Cannot write to the library at {self._folder}: {error.strerror or error}. "
                "What was stored before is intact."
            ) from error

    # Laws

    def documents(self) -> list[Document]:
        return list(self._current().documents.values())

    def put_documents(self, laws: Iterable[ParsedLaw]) -> None:
        self._collections["provisions"].write(
            lambda c: chain.from_iterable(map(c.insert_law, laws))
        )

    def remove_documents(self, ids: Collection[str]) -> None:
        self._remove("provisions", RecordWriter.delete_law, ids)

    def provisions(self, keys: Collection[int]) -> dict[int, Provision]:
        return {p.key: p for p in self._select(f"key {IN_LIST}", to_json(list(keys)))}

    def provisions_of(self, document_id: str, section: str | None = None) -> list[Provision]:
        if section is not None:
            return self._select(_IN_SECTION, document_id, section)
        key = self._current().keys.get(document_id, 0)
        found: list[Provision] = []
        for start in range(*key_range(key), _PAGE):
            found += (page := self._select("key BETWEEN ? AND ?", start, start + _PAGE - 1))
            if len(page) < _PAGE:
                break
        is_replaced = self._current().keys.get(document_id, 0) != key
        return self.provisions_of(document_id) if is_replaced else found

    def texts_of(self, document_id: str) -> list[tuple[int, str]]:
        return self._database.read(_TEXTS, document_id)

    def sections_around(self, keys: Collection[int]) -> list[Provision]:
        spans = orjson.loads(self._database.read(_AROUND, to_json(list(keys)))[0][0])
        around = {key for first, last in spans for key in range(first, last + 1)}
        return self._select(f"key {IN_LIST}", to_json(sorted(around)))

    def headings(self, documents: Collection[str]) -> list[str]:
        sql = "SELECT heading FROM provisions WHERE key BETWEEN ? AND ? AND key = section_first"
        spans = self._current().spans(documents)
        return [heading for span in spans for (heading,) in self._database.read(sql, *span)]

    def provisions_from_records(self, source_ids: Collection[str]) -> list[Provision]:
        return self._select(f"source_id {IN_LIST}", to_json(list(source_ids)))

    def _select(self, where: str, *parameters: object) -> list[Provision]:
        sql = f"""SELECT {_AS_JSON}, (SELECT revision FROM state) FROM provisions
            WHERE {where} AND text NOT NULL"""
        ((found, revision),) = self._database.read(sql, *parameters)
        documents = self._current(revision).documents
        with decoding():
            try:
                return [
                    provision_from(row, documents[row[0] >> POSITION_BITS].id)
                    for row in sorted(orjson.loads(found))
                ]
            except KeyError:
                if revision == self.revision():
                    raise
        return self._select(where, *parameters)  # its law was replaced or removed just now

    # Cases and settings

    def cases(self, ids: Collection[str] | None = None) -> list[Case]:
        if ids is None:
            return list(self._current().cases.values())
        found = []
        for batch in batches(set(map(text_digest, ids)), _MOST_PARAMETERS):
            sql = f"SELECT key, body FROM cases WHERE id_digest IN ({','.join('?' * len(batch))})"
            found += self._database.read(sql, *batch)
        with decoding():
            return [case_from_json(body, key) for key, body in sorted(found)]

    def case_outlines(self) -> list[CaseOutline]:
        return self._database.read("SELECT id, ties, letters FROM cases WHERE body NOT NULL")

    def put_cases(self, cases: Iterable[Case]) -> None:
        self._collections["cases"].write(lambda c: chain.from_iterable(map(c.insert_case, cases)))

    def remove_cases(self, ids: Collection[str]) -> None:
        self._remove("cases", RecordWriter.delete_case, ids)

    def setting(self, name: str) -> str | None:
        found = self._database.read("SELECT value FROM settings WHERE name = ?", name)
        return found[0][0] if found else None

    def put_setting(self, name: str, value: str | None) -> None:
        with self.write_lock(), self._database.transaction() as record:
            record.execute("DELETE FROM settings WHERE name = ?", (name,))
            if value is not None:
                record.execute("INSERT INTO settings VALUES (?, ?)", (name, value))

    def setting_names(self) -> list[str]:
        return [name for (name,) in self._database.read("SELECT name FROM settings ORDER BY name")]

    # Words

    def count(self, collection: CollectionName) -> int:
        sizes = self._current().sizes
        if collection not in sizes:
            sizes[collection] = self._database.read(SIZES[collection])[0][0]
        return sizes[collection]

    def frequencies(self, collection: CollectionName, terms: Sequence[str]) -> list[int]:
        return self._collections[collection].consult(
            self.revision(), lambda index: index.frequencies(terms)
        )

    def search_words(
        self,
        collection: CollectionName,
        queries: Sequence[Mapping[str, float]],
        limit: int,
        documents: frozenset[str] | None = None,
    ) -> list[Scored]:
        view = self._current()
        groups = view.groups(documents)
        return self._collections[collection].consult(
            view.revision, lambda index: index.search(queries, limit, groups)
        )

    # Vectors

    def put_vectors(
        self,
        collection: CollectionName,
        space: str,
        keys: Sequence[int],
        digests: Sequence[bytes],
        rows: Vectors,
    ) -> None:
        vectors = [
            (key, space, digest, row.astype(np.float32).tobytes())
            for key, digest, row in zip(keys, digests, rows, strict=True)
        ]
        sql = "SELECT length(vector) / 4 FROM vectors WHERE space = ? LIMIT 1"
        with self.write_lock(), self._database.transaction(revises=False) as record:
            for (width,) in record.execute(sql, (space,)).fetchall() if vectors else ():
                require_width(space, width, rows.shape[1])
            RecordWriter(record).insert_vectors(collection, vectors)

    def lacking_vectors(
        self, collection: CollectionName, space: str, documents: Collection[str] = ()
    ) -> list[int]:
        sql = f"""SELECT json_group_array(key) FROM {collection} e
            WHERE key NOT NULL AND NOT EXISTS
            (SELECT 1 FROM vectors v
             WHERE (v.shelf, v.key, v.space) = ('{collection}', e.key, ?))"""
        spans: Sequence[tuple[int, ...]] = [()]
        if collection == "provisions":
            sql += " AND key BETWEEN ? AND ? AND NOT repealed"
            spans = self._current().spans(documents)
        found = (self._database.read(sql, space, *span)[0][0] for span in spans)
        return sorted(chain.from_iterable(map(orjson.loads, found)))

    def vector_counts(self) -> dict[str, int]:
        return dict(self._database.read("SELECT space, count(*) FROM vectors GROUP BY space"))

    def remove_vectors(self, spaces: Collection[str]) -> None:
        with self.write_lock(), self._database.transaction() as record:
            record.execute(f"DELETE FROM vectors WHERE space {IN_LIST}", (to_json(list(spaces)),))

    def vectors_by_digest(self, space: str, digests: Collection[bytes]) -> dict[bytes, Vectors]:
        sql = "SELECT vector FROM vectors WHERE space = ? AND digest = ? LIMIT 1"
        return {
            digest: np.frombuffer(vector, dtype=np.float32)
            for digest in digests
            for (vector,) in self._database.read(sql, space, digest)
        }

    def stored_vectors(self, collection: CollectionName, keys: Sequence[int]) -> list[StoredVector]:
        sql = f"SELECT space, key, digest, vector FROM vectors WHERE shelf = ? AND key {IN_LIST}"
        found = self._database.read(sql, collection, to_json(list(keys)))
        return [(s, key, digest, np.frombuffer(v, np.float32)) for s, key, digest, v in found]

    def vectors(
        self, collection: CollectionName, space: str, keys: Sequence[int]
    ) -> Vectors | None:
        index = self._vectors(collection, space)
        return index.rows(keys) if index else None

    def search_vectors(
        self,
        collection: CollectionName,
        space: str,
        queries: Vectors,
        limit: int,
        documents: frozenset[str] | None = None,
    ) -> list[Scored]:
        if not (index := self._vectors(collection, space)):
            return [[] for _ in queries]
        return index.search(queries, limit, self._current().groups(documents))

    def _vectors(self, collection: CollectionName, space: str) -> VectorIndex:
        if (collection, space) not in self._vector_indexes:
            self._vector_indexes[collection, space] = VectorIndex(self._database, collection, space)
        index = self._vector_indexes[collection, space]
        index.follow(*self._database.read("SELECT revision, last_vector FROM state")[0])
        return index

    # Upkeep

    def inspect(self, repair: bool) -> list[str]:
        found = [cause for (cause,) in self._database.read("PRAGMA integrity_check(3)")]
        if found != ["ok"]:
            return [f"The record is damaged, so restore a backup: {' '.join(found[0].split())}."]
        return [fault for each in self._collections.values() if (fault := each.inspect(repair))]

    def back_up(self, folder: Path) -> None:
        """Copies the library into an empty folder."""
        (folder / RECORD).touch(0o600)
        (folder / "words").mkdir(0o700)
        self._database.copy_to(folder / RECORD)
        for file in self._folder.glob("words/*/*"):
            copied = folder / file.relative_to(self._folder)
            copied.parent.mkdir(0o700, exist_ok=True)
            with suppress(FileNotFoundError):  # a write has replaced it, so the copy builds its own
                shutil.copyfile(file, copied)
                copied.chmod(0o600)
        with closing(EmbeddedStore(folder)) as copy:
            for indexed in copy._collections.values():
                indexed.mend()

    def _remove(
        self,
        collection: CollectionName,
        delete: Callable[[RecordWriter, str], object],
        ids: Collection[str],
    ) -> None:
        def work(change: RecordWriter) -> list[Entry]:
            for each in ids:
                delete(change, each)
            return []

        self._collections[collection].write(work)

    def _create(self, wanted: bool) -> None:
        if not wanted:
            raise StoreError(
                f"There is no library at {self._folder}. Make one with `hereunder add FILE`, "
                "or name yours with --library."
            )
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            if not any(self._folder.iterdir()):  # one with other files keeps its mode for them
                with suppress(PermissionError):
                    self._folder.chmod(0o700)
        except OSError as error:
            raise StoreError(
                f"Cannot make a library at {self._folder}: {error.strerror}."
            ) from error
        with self.write_lock():
            if not self.exists(self._folder):
                # The folder may be one that was there, and open to others.
                (self._folder / "words").mkdir(0o700, exist_ok=True)
                create_record(self._folder / RECORD)

    def _current(self, revision: int | None = None) -> RevisionCache:
        view, revision = self._view, self.revision() if revision is None else revision
        if view.revision != revision:
            view = self._view = RevisionCache(self._database, revision, view)
        return view
