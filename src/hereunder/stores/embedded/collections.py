"""Keeping each collection's word index in step with the record."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from hereunder.errors import StoreError
from hereunder.protocols import CollectionName
from hereunder.stores.embedded.bm25 import Ranking
from hereunder.stores.embedded.database import Database
from hereunder.stores.embedded.record import SIZES, Read, RecordWriter, every_entry
from hereunder.stores.embedded.segments import DamagedIndexError, Segment
from hereunder.stores.embedded.words import Entry, WordIndex, names_of
from hereunder.stores.rows import POSITION_BITS

T = TypeVar("T")

# In a segment. It bounds the memory of an import, and what the removal of one entry writes again.
_MOST_POSTINGS: dict[CollectionName, int] = {"provisions": 5_000_000, "cases": 400_000}


class IndexedCollection:
    def __init__(
        self,
        collection: CollectionName,
        folder: Path,
        database: Database,
        write_lock: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._collection, self._database, self._write_lock = collection, database, write_lock
        self._index = WordIndex(folder / "words" / collection, _MOST_POSTINGS[collection])
        self._served = -1, Ranking([])  # a revision, and its ranking

    def write(self, work: Callable[[RecordWriter], Iterable[Entry]]) -> None:
        """All of `work`, which gives the entries that it adds, or none of it."""
        with self._writing() as change:
            names, size = self._state(change.read)
            added = self._index.build(work(change))
            change.compact(self._collection)
            if not added and not change.removed:
                return
            try:
                shift = POSITION_BITS if self._collection == "provisions" else 0
                held = self._index.load(names, size)
                segments = self._index.settled([*held, *added], change.removed, shift)
            except DamagedIndexError:
                segments = self._index.build(every_entry(change.read, self._collection))
            self._name(change, segments)

    def consult(self, revision: int, use: Callable[[Ranking], T]) -> T:
        with suppress(DamagedIndexError):
            return use(self._served[1] if self._served[0] == revision else self._load(revision))
        with suppress(DamagedIndexError):  # a write may only have deleted a file meanwhile
            return use(self._load(revision, afresh=True))
        try:
            self.mend()
            return use(self._load(revision, afresh=True))
        except StoreError:  # it cannot be written, so it is kept in memory
            entries = every_entry(self._database.read, self._collection)
            ranking = Ranking(list(self._index.segments_of(entries)))
            self._served = revision, ranking
            return use(ranking)

    def inspect(self, repair: bool) -> str | None:
        """Its fault. An index that is yet to be built, after a migration, has none."""
        fault = self._fault() if self._names() else None
        if repair and (fault or self._index.others(self._names())):
            try:
                self.mend()
            except StoreError as error:
                if fault:
                    raise StoreError(f"{fault} {error}") from error
        return fault

    def mend(self) -> None:
        with self._writing(revises=False) as change:
            if self._fault():
                self._name(change, self._index.build(every_entry(change.read, self._collection)))

    def close(self) -> None:
        """Closes the index's files."""
        self._served = -1, Ranking([])
        self._index.load("", 0)

    def _fault(self) -> str | None:
        for _ in range(3):
            state = self._state(self._database.read)
            try:
                for segment in self._index.load(*state, afresh=True):
                    segment.every_posting()
                return None
            except DamagedIndexError as error:
                cause = str(error)
            if state == self._state(self._database.read):
                break
        return f"The word index of the {self._collection} is missing or damaged: {cause}."

    def _names(self) -> str:
        return self._state(self._database.read)[0]

    def _load(self, revision: int, afresh: bool = False) -> Ranking:
        segments = self._index.load(*self._state(self._database.read), afresh)
        ranking = self._served[1] if segments == self._served[1].segments else Ranking(segments)
        self._served = revision, ranking
        return ranking

    def _state(self, read: Read) -> tuple[str, int]:
        """The names of the segments, and how many entries they should hold."""
        ((names, size),) = read(
            f"SELECT {self._collection}_index, ({SIZES[self._collection]}) FROM state"
        )
        return names, size

    def _name(self, change: RecordWriter, segments: Iterable[Segment]) -> None:
        change.read(f"UPDATE state SET {self._collection}_index = ?", names_of(segments))

    @contextmanager
    def _writing(self, revises: bool = True) -> Iterator[RecordWriter]:
        with self._write_lock():
            try:
                with self._database.transaction(revises) as record:
                    yield RecordWriter(record)
            finally:
                self._index.sweep(self._names())
