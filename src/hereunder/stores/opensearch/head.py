"""The head: the one entry that says what a library holds, and who has the write lock.

It changes only by compare-and-set, and only for the holder of the lock. So one change of it
commits a write of any size, and a writer that has lost the lock can commit nothing.
"""

import threading
import time
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from uuid import uuid4

import numpy as np
import orjson

from hereunder.errors import StoreError
from hereunder.protocols import CollectionName
from hereunder.stores.opensearch.client import Client
from hereunder.stores.opensearch.connection import Json
from hereunder.stores.opensearch.layout import FORMAT, INDEXES, create_indexes

LEASE_SECONDS = 20.0
_RENEWALS = 5  # in each lease
_POLL_SECONDS = 0.2
_CONFLICT = "version_conflict_engine_exception"


@dataclass(slots=True)
class Ledger:
    """The numbers of one collection. One that is neither live nor staged is dead for good."""

    end: int = 1  # the first that has not been given out
    live: set[int] = field(default_factory=set)
    staged: set[int] = field(default_factory=set)  # given to a write that has not committed
    unswept: set[int] = field(default_factory=set)  # dead, but their entries may remain

    @property
    def dead(self) -> set[int]:
        return set(range(1, self.end)) - self.live - self.staged


@dataclass(slots=True)
class Head:
    identity: str  # tells a library from an earlier one of the same name
    revision: int
    shelves: dict[CollectionName, Ledger]  # by collection; the field's name is the stored key
    settings: dict[str, str] = field(default_factory=dict)  # the token of each one's value
    removals: int = 0  # how many writes took something away
    holder: str = ""
    format: int = FORMAT
    has_old_terms: bool = False  # until all that format 1 indexed has its own language's terms


class Heads:
    """Reads and changes the head of one library."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._path = f"{client.path('state')}/_doc/head"
        self._threads = threading.RLock()
        self._token = ""

    def exists(self) -> bool:
        return self._fetch("body.format") is not None

    def create(self) -> None:
        client = self._client
        create_indexes(client)
        in_use = any(client.counts(index, [{"match_all": {}}])[0] for index in INDEXES)
        if in_use and not self.exists():
            raise client.failure("it has entries but no head. Restore it from a backup")
        ledgers: dict[CollectionName, Ledger] = {"provisions": Ledger(), "cases": Ledger()}
        head = Head(uuid4().hex, time.time_ns() // 1000, ledgers)
        client.put(self._path, _encoded(head), _CONFLICT, op_type="create", require_alias="true")

    def revision(self) -> int:
        return int(self._held("body.format,body.revision")["_source"]["body"]["revision"])

    def read(self) -> Head:
        return _decoded(self._held())

    def change(self, edit: Callable[[Head], None]) -> Head:
        """Needs the write lock. `edit` must be idempotent: a lost reply applies it twice."""
        return self._change(self._token, edit)

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        with self._threads:
            if self._token:
                yield
                return
            token, over = uuid4().hex, threading.Event()
            self._acquire(token)
            try:
                self._token = token
                threading.Thread(target=self._renew, args=(token, over), daemon=True).start()
                yield
            finally:
                self._token = ""
                over.set()
                with suppress(StoreError):  # the lease then runs out by itself
                    self._change(token, lambda head: setattr(head, "holder", ""), patience=0)

    def _acquire(self, token: str) -> None:
        """Waits until the lock is free or its lease goes unrenewed. No clocks are compared."""
        watched, since = None, 0.0
        while True:
            found = self._held()
            if (head := _decoded(found)).holder == token:
                return
            if _version(found) != watched:
                watched, since = _version(found), time.monotonic()
            if head.holder and time.monotonic() - since < LEASE_SECONDS:
                time.sleep(_POLL_SECONDS)
                continue
            head.holder = token
            if self._swap(found, head):
                return

    def _renew(self, token: str, over: threading.Event) -> None:
        while not over.wait(LEASE_SECONDS / _RENEWALS):
            with suppress(StoreError):  # the commit will find out
                self._change(token, lambda _: None, patience=0)

    def _change(
        self, token: str, edit: Callable[[Head], None], patience: float = float("inf")
    ) -> Head:
        while True:
            found = self._held()
            if (head := _decoded(found)).holder != token:
                raise self._client.failure(
                    "this write stalled, and another writer took its turn. Run it again"
                )
            edit(head)
            if self._swap(found, head, patience):
                return head

    def _swap(self, found: Json, head: Head, patience: float = float("inf")) -> bool:
        body, version = _encoded(head), _version(found)
        return self._client.put(
            self._path, body, _CONFLICT, patience, require_alias="true", **version
        )

    def _held(self, fields: str = "body") -> Json:
        if (found := self._fetch(fields)) is None:
            raise self._client.failure("it has been deleted")
        return found

    def _fetch(self, fields: str) -> Json | None:
        found = self._client.get(
            self._path, ["index_not_found_exception"], preference="_primary", _source=fields
        )
        if "error" not in found and "found" not in found:
            raise self._client.refusal(found)
        if not found.get("found"):
            return None
        if (written := found["_source"]["body"]["format"]) > FORMAT:
            raise StoreError(
                f"The library at {self._client.address} has format {written}, and this Hereunder "
                f"reads formats up to {FORMAT}. Upgrade Hereunder to open it."
            )
        return found


def _version(found: Json) -> Json:
    return {"if_seq_no": found["_seq_no"], "if_primary_term": found["_primary_term"]}


def _encoded(head: Head) -> Json:
    return {"body": orjson.Fragment(orjson.dumps(head, default=_packed))}


def _decoded(found: Json) -> Head:
    body = found["_source"]["body"]
    ledgers = {
        collection: Ledger(
            held["end"], *(_unpacked(held[n]) for n in ("live", "staged", "unswept"))
        )
        for collection, held in body["shelves"].items()
    }
    if body["format"] == 1:  # so the first write lock shuts earlier releases out
        body = body | {"format": FORMAT, "has_old_terms": True}
    return Head(**body | {"shelves": ledgers})


def _packed(numbers: set[int]) -> str:
    """As a compressed bitmap, so that a million documents take at most 170 KB."""
    bits = np.zeros(max(numbers, default=0) + 1, dtype=bool)
    bits[list(numbers)] = True
    return b64encode(zlib.compress(np.packbits(bits).tobytes())).decode()


def _unpacked(text: str) -> set[int]:
    bits = np.unpackbits(np.frombuffer(zlib.decompress(b64decode(text)), dtype=np.uint8))
    return set(np.flatnonzero(bits).tolist())
