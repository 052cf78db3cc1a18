"""The store on a cluster. It keeps nothing in the process that it could not fetch again."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager

from hereunder.protocols import CaseOutline, CollectionName, Scored, StoredVector, Vectors
from hereunder.stores.entries import require_width
from hereunder.stores.opensearch import (
    inspection,
    nearest,
    provisions,
    settings,
    staging,
    vectors,
    words,
)
from hereunder.stores.opensearch.address import ClusterAddress
from hereunder.stores.opensearch.client import Client
from hereunder.stores.opensearch.commits import Commits
from hereunder.stores.opensearch.head import Heads
from hereunder.stores.opensearch.layout import VECTOR_INDEX, any_of, number_of
from hereunder.stores.opensearch.migration import migrate
from hereunder.stores.opensearch.views import ClusterView, Views, in_place
from hereunder.types.cases import Case
from hereunder.types.law import Document, ParsedLaw, Provision


class OpenSearchStore:
    def __init__(self, address: ClusterAddress) -> None:
        self._client = Client(address)
        self._heads = Heads(self._client)
        self._commits = Commits(self._client, self._heads)
        self._views = Views(self._client, self._heads)
        self._read = self._views.read

    def exists(self) -> bool:
        """An unsuitable cluster can have no library, and its own errors would not say why."""
        is_there = False
        try:
            return (is_there := self._heads.exists())
        finally:
            if not is_there:
                self._client.require_version()

    def create(self) -> None:
        self._heads.create()

    def migrate(self) -> None:
        migrate(self, self._heads)

    def close(self) -> None:
        self._client.close()

    def revision(self) -> int:
        return self._views.current().head.revision

    def write_lock(self) -> AbstractContextManager[None]:
        return self._heads.write_lock()

    def inspect(self, repair: bool) -> list[str]:
        with self.write_lock():
            return inspection.inspect(self._client, self._heads.read(), self._commits, repair)

    @contextmanager
    def _writing(self) -> Iterator[ClusterView]:
        with self.write_lock():
            yield self._views.current()

    # Laws

    def documents(self) -> list[Document]:
        return self._read(lambda view: [record.document for record in view.records.values()])

    def put_documents(self, laws: Iterable[ParsedLaw]) -> None:
        with self._writing() as view:
            staged = self._heads.read().shelves["provisions"].staged
            staging.put_laws(view, self._commits, staged, laws)

    def remove_documents(self, ids: Collection[str]) -> None:
        with self._writing() as view:
            self._commits.commit("provisions", (), view.scope("provisions", ids))

    def provisions(self, keys: Collection[int]) -> dict[int, Provision]:
        return self._read(lambda view: provisions.by_key(view, keys))

    def provisions_of(self, document_id: str, section: str | None = None) -> list[Provision]:
        return self._read(lambda view: provisions.of_document(view, document_id, section))

    def texts_of(self, document_id: str) -> list[tuple[int, str]]:
        whole = self.provisions_of(document_id)
        return [(p.key, p.text) for p in whole if p.part in ("body", "schedule")]

    def sections_around(self, keys: Collection[int]) -> list[Provision]:
        return self._read(lambda view: provisions.around(view, keys))

    def headings(self, documents: Collection[str]) -> list[str]:
        return self._read(lambda view: provisions.headings(view, documents))

    def provisions_from_records(self, source_ids: Collection[str]) -> list[Provision]:
        return self._read(lambda view: provisions.from_records(view, source_ids))

    # Cases and settings

    def cases(self, ids: Collection[str] | None = None) -> list[Case]:
        if ids is None:
            return self._read(lambda view: list(view.cases))
        return in_place(self._read(lambda view: staging.cases_named(view, ids)))

    def case_outlines(self) -> list[CaseOutline]:
        return self._read(lambda view: view.outlines)

    def put_cases(self, cases: Iterable[Case]) -> None:
        with self._writing() as view:
            staging.put_cases(view, self._commits, cases)

    def remove_cases(self, ids: Collection[str]) -> None:
        with self.write_lock():
            self._commits.commit("cases", (), [case.key for case in self.cases(ids)])

    def setting(self, name: str) -> str | None:
        return self._read(lambda view: settings.value_of(view, name))

    def put_setting(self, name: str, value: str | None) -> None:
        with self._writing() as view:
            settings.put(self._client, view.head, self._commits, name, value)

    def setting_names(self) -> list[str]:
        return sorted(self._views.current().head.settings)

    # Words

    def count(self, collection: CollectionName) -> int:
        return self._read(lambda view: words.count(view, collection))

    def frequencies(self, collection: CollectionName, terms: Sequence[str]) -> list[int]:
        return self._read(lambda view: words.frequencies(view, collection, terms))

    def search_words(
        self,
        collection: CollectionName,
        queries: Sequence[Mapping[str, float]],
        limit: int,
        documents: frozenset[str] | None = None,
    ) -> list[Scored]:
        return self._read(
            lambda view: words.search(
                view, collection, queries, limit, view.scope(collection, documents)
            )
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
        """Needs no write lock: any two writers would store the same."""

        def held() -> set[int]:
            return self._read(lambda view: {key for key in keys if view.holds(collection, key)})

        if len(keys) and (width := self._read(lambda view: vectors.width(view, collection, space))):
            require_width(space, width, rows.shape[1])
        index, before = VECTOR_INDEX[collection], held()
        given = zip(map(int, keys), digests, rows, strict=True)
        new = [(space, key, digest, row) for key, digest, row in given if key in before]
        self._client.bulk(index, vectors.entries(collection, new))
        self._client.maintain(index, "refresh")
        if late := before - held():  # their text was removed meanwhile, and perhaps swept already
            self._client.delete(
                index, any_of("number", {number_of(collection, int(k)) for k in late})
            )

    def remove_vectors(self, spaces: Collection[str]) -> None:
        with self.write_lock():
            for index in VECTOR_INDEX.values():
                self._client.delete(index, any_of("space", spaces))
            self._commits.publish(lambda _: None, removes=True)

    def lacking_vectors(
        self, collection: CollectionName, space: str, documents: Collection[str] = ()
    ) -> list[int]:
        return self._read(
            lambda view: vectors.lacking(view, collection, space, view.scope(collection, documents))
        )

    def vector_counts(self) -> dict[str, int]:
        return self._read(vectors.counts)

    def vectors_by_digest(self, space: str, digests: Collection[bytes]) -> dict[bytes, Vectors]:
        return self._read(lambda view: vectors.by_digest(view, space, digests))

    def stored_vectors(self, collection: CollectionName, keys: Sequence[int]) -> list[StoredVector]:
        return self._read(lambda view: list(vectors.stored(view, collection, keys)))

    def vectors(
        self, collection: CollectionName, space: str, keys: Sequence[int]
    ) -> Vectors | None:
        return self._read(lambda view: vectors.rows(view, collection, space, keys))

    def search_vectors(
        self,
        collection: CollectionName,
        space: str,
        queries: Vectors,
        limit: int,
        documents: frozenset[str] | None = None,
    ) -> list[Scored]:
        def look(view: ClusterView) -> list[Scored]:
            return nearest.search(
                view, collection, space, queries, limit, view.scope(collection, documents)
            )

        return self._read(look)
