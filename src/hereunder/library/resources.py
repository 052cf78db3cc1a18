"""A library's store and models, each opened when first needed."""

import threading
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from hereunder.errors import StoreError
from hereunder.library.snapshot import Snapshot
from hereunder.models.chat import load_model
from hereunder.models.encoders import load_encoder
from hereunder.models.rerankers import load_reranker
from hereunder.protocols import Progress, Store
from hereunder.search.ranker import SHIPPED, load_weights
from hereunder.settings import ModelSettings
from hereunder.stores.locations import Location
from hereunder.types.law import Document

T = TypeVar("T")

SECRET = "secret"  # the name of a setting
_MOST_TRIES = 5


class Resources:
    def __init__(self, location: Location, settings: ModelSettings, progress: Progress) -> None:
        self.location = location
        self.progress = progress
        self.replies = location.folder and location.folder / "replies.sqlite"
        self.model = load_model(settings, self.replies if settings.cache else None)
        self.encoder = load_encoder(settings)
        self.reranker = cache(lambda: load_reranker(settings))
        self._weights = cache(lambda: load_weights(settings.ranker or SHIPPED))
        self._store: Store | None = None
        self._snapshot: Snapshot | None = None
        self._lock = threading.RLock()

    def store(self, create: bool = False) -> Store:
        with self._lock:
            if self._store is None:
                self._store = self.location.open(create)
            return self._store

    def exists(self) -> bool:
        return self._store is not None or self.location.exists()

    def snapshot(self) -> Snapshot:
        """Of the store as it is now. It is reused until a write, by any process, outdates it."""
        store = self.store()
        revision = store.revision()  # outside the lock, since a cluster may be slow to say
        with self._lock:
            if self._snapshot is None or self._snapshot.revision != revision:
                parts = self.encoder, self._weights, self.progress
                self._snapshot = Snapshot(store, revision, *parts)
            return self._snapshot

    def retry_on_change(self, work: Callable[[Snapshot], T]) -> T:
        """Retries if a law was replaced or removed meanwhile, since its text was missed."""
        for _ in range(_MOST_TRIES):
            snapshot = self.snapshot()
            laws = snapshot.catalog().documents.values()
            try:
                result = work(snapshot)
            except Exception:  # text that vanishes midway can break any step
                if self._still_holds(snapshot, laws):
                    raise
            else:
                if self._still_holds(snapshot, laws):
                    return result
        raise StoreError("The laws of the library kept changing during the question. Ask again.")

    def _still_holds(self, snapshot: Snapshot, laws: Iterable[Document]) -> bool:
        return self.snapshot() is snapshot or set(laws).issubset(snapshot.store.documents())

    def close(self) -> None:
        with self._lock:
            if self._store is not None:
                self._store.close()
            self._store = self._snapshot = None
