"""What readers see: one revision at a time, whatever is being written or deleted meanwhile.

A reader trusts the head that it has for a moment. A writer waits that moment out after it commits,
and only then deletes anything or reports success. So most reads need no request for the head, and
still none misses a finished write or sees half of a deletion.
"""

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import Any, TypeVar

from hereunder.errors import StoreError
from hereunder.protocols import CaseOutline, CollectionName, Vectors
from hereunder.stores.batches import batches
from hereunder.stores.opensearch.client import PAGE, Client
from hereunder.stores.opensearch.connection import Json
from hereunder.stores.opensearch.head import Head, Heads
from hereunder.stores.opensearch.layout import any_of, entries_of, number_of
from hereunder.stores.outlines import outline_of
from hereunder.stores.rows import document_from, key_range
from hereunder.types.cases import Case, case_from_json
from hereunder.types.law import Document, Provision

K = TypeVar("K")
T = TypeVar("T")
Placed = tuple[int, Case]  # every write gives a case a new key, so its place in the list is apart

TRUST_SECONDS = 0.25
_ATTEMPTS = 8


class MissingError(StoreError):
    """Entries that a view names are gone: swept since, or else lost."""


@dataclass(frozen=True, slots=True)
class Record:
    """A stored document, and which keys its provisions have."""

    document: Document
    keys: range
    repealed: tuple[int, ...]

    @property
    def standing(self) -> int:
        return len(self.keys) - len(self.repealed)

    def standing_keys(self) -> list[int]:
        return sorted(set(self.keys).difference(self.repealed))


@dataclass(slots=True)
class Memory:
    """What was fetched once. Entries never change, so it serves until something is removed."""

    laws: dict[int, list[Provision]] = field(default_factory=dict)
    vectors: dict[tuple[CollectionName, str, int], Vectors] = field(default_factory=dict)
    widths: dict[tuple[CollectionName, str], int] = field(default_factory=dict)
    embedded: set[tuple[CollectionName, str, int]] = field(
        default_factory=set
    )  # numbers that lack none


class ClusterView:
    def __init__(self, client: Client, head: Head, earlier: "ClusterView | None") -> None:
        self.client, self.head = client, head
        self.frequencies: dict[tuple[CollectionName, bytes], int] = {}
        self.memory = Memory()
        self.settings: dict[str, str] = {}  # by token
        self._records: dict[int, Record] = {}
        self._cases: dict[int, Placed] = {}
        self._outlines: dict[int, CaseOutline] = {}
        if earlier and earlier.head.identity == head.identity:
            self._records = _among(earlier._records, self.live("provisions"))
            self._cases = _among(earlier._cases, self.live("cases"))
            self._outlines = _among(earlier._outlines, self.live("cases"))
            self.settings = _among(earlier.settings, set(head.settings.values()))
            if self.has_all_of(earlier):
                self.memory = earlier.memory

    def has_all_of(self, earlier: "ClusterView") -> bool:
        now, then = self.head, earlier.head
        return (now.identity, now.removals) == (then.identity, then.removals)

    def live(self, collection: CollectionName) -> set[int]:
        return self.head.shelves[collection].live

    def holds(self, collection: CollectionName, key: int) -> bool:
        if (number := number_of(collection, key)) not in self.live(collection):
            return False
        return collection == "cases" or key in self.records[number].keys

    @cached_property
    def records(self) -> dict[int, Record]:
        return self._filled("provisions", "state", self._records, _record)

    @cached_property
    def cases(self) -> list[Case]:
        return in_place(self._filled("cases", "cases", self._cases, placed).values())

    @cached_property
    def outlines(self) -> list[CaseOutline]:
        known = self._outlines
        known |= {case.key: outline_of(case) for case in self.cases if case.key not in known}
        return list(known.values())

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {record.document.id: number for number, record in self.records.items()}

    @cached_property
    def standing(self) -> int:
        return sum(record.standing for record in self.records.values())

    def scope(self, collection: CollectionName, documents: Collection[str] | None) -> set[int]:
        if documents is None or collection == "cases":
            return self.live(collection)
        return {self.numbers[name] for name in documents if name in self.numbers}

    def only(self, collection: CollectionName, scope: set[int] | None = None) -> Json:
        """The filter for these numbers, or for all live ones, by the shorter of two lists."""
        ledger = self.head.shelves[collection]
        if scope is not None and 2 * len(scope) < len(ledger.live):
            return any_of("number", scope)
        hidden = ledger.staged | ledger.unswept
        if scope is not None and len(scope) < len(ledger.live):
            hidden |= ledger.live - scope
        given = {"range": {"number": {"lt": ledger.end}}}
        return (
            {"bool": {"filter": given, "must_not": any_of("number", hidden)}} if hidden else given
        )

    def damage(
        self, cause: str = "some of its entries are missing. Run `hereunder check`"
    ) -> MissingError:
        return MissingError(str(self.client.failure(cause)))

    def _filled(
        self,
        collection: CollectionName,
        index: str,
        known: dict[int, T],
        decode: Callable[[int, Any], T],
    ) -> dict[int, T]:
        live = self.live(collection)
        for number, body in bodies(self.client, index, live - known.keys()):
            known[number] = decode(number, body)
        if len(known) < len(live):
            raise self.damage()
        return {number: known[number] for number in sorted(live)}


class Views:
    def __init__(self, client: Client, heads: Heads) -> None:
        self._client, self._heads = client, heads
        self._latest: tuple[ClusterView | None, float] = None, 0.0

    def current(self) -> ClusterView:
        (view, checked), now = self._latest, time.monotonic()
        if view and now - checked < TRUST_SECONDS:
            return view
        if not view or view.head.revision != self._heads.revision():
            view = ClusterView(self._client, self._heads.read(), view)
        self._latest = view, now
        return view

    def read(self, look: Callable[[ClusterView], T]) -> T:
        """Looks again if anything was removed while it looked."""
        for _ in range(_ATTEMPTS):
            view = self.current()
            try:
                result = look(view)
            except MissingError:
                if self.current().head.revision == view.head.revision:
                    raise
            else:
                if self.current().has_all_of(view):
                    return result
        raise self._client.failure("it changed again and again while it was read. Try again")


def bodies(client: Client, index: str, numbers: Collection[int]) -> Iterator[tuple[int, Any]]:
    """The records of documents, or the cases, that have these numbers."""
    for batch in batches(sorted(numbers), PAGE - 1):
        for hit in client.scan(index, entries_of(batch)):
            yield hit["sort"][0], hit["_source"]["body"]


def incomplete(document_id: str, held: int, size: int) -> str:
    return f"{document_id} has {held} of its {size} provisions. Remove it and add it again."


def placed(key: int, body: Json) -> Placed:
    return body["place"], case_from_json(body["case"], key)


def in_place(cases: Iterable[Placed]) -> list[Case]:
    return [case for _, case in sorted(cases, key=itemgetter(0))]


def _record(number: int, body: Json) -> Record:
    first = key_range(number)[0]
    repealed = tuple(first + position for position in body["repealed"])
    return Record(document_from(body["document"]), range(first, first + body["size"]), repealed)


def _among(known: dict[K, T], live: set[K]) -> dict[K, T]:
    return {key: value for key, value in known.copy().items() if key in live}
