"""A library's store and models, each opened when first needed."""

import threading
from collections.abc import Callable, Hashable, Sequence
from datetime import date
from functools import cache
from typing import Any, TypeVar

from hereunder.catalog import Catalog
from hereunder.models.chat import load_model
from hereunder.models.encoders import load_encoder
from hereunder.models.rerankers import load_reranker
from hereunder.protocols import Progress, Store
from hereunder.retrieval.cases import CaseFinder
from hereunder.retrieval.description import Describer
from hereunder.retrieval.finder import Finder
from hereunder.retrieval.ranker import SHIPPED, load_fitted
from hereunder.settings import ModelSettings
from hereunder.stores.locations import Location
from hereunder.text.dates import parse_date

T = TypeVar("T")

_MOST_KEPT = 32


class Parts:
    def __init__(self, location: Location, settings: ModelSettings, progress: Progress) -> None:
        self.location = location
        self.progress = progress
        self.replies = location.folder and location.folder / "replies.sqlite"
        self.model = load_model(settings, self.replies if settings.cache else None)
        self.encoder = load_encoder(settings)
        self.reranker = cache(lambda: load_reranker(settings))
        self.fitted = cache(lambda: load_fitted(settings.ranker or SHIPPED))
        self._store: Store | None = None
        self._lock = threading.RLock()
        self._revision = -1
        self._kept: dict[Hashable, Any] = {}

    def store(self, create: bool = False) -> Store:
        with self._lock:
            if self._store is None:
                self._store = self.location.open(create)
            return self._store

    def exists(self) -> bool:
        return self.location.exists()

    def catalog(self, as_of: date | str | None = None, within: Sequence[str] = ()) -> Catalog:
        # By way of its text, so that a datetime or a typed date serves as well.
        day = (
            parse_date(str(as_of)[:10] if isinstance(as_of, date) else as_of)
            if as_of
            else date.today()
        )
        names = (within,) if isinstance(within, str) else tuple(within)
        return self._until_changed((day, names), lambda: Catalog(self.store(), day, names))

    def finder(self, catalog: Catalog) -> Finder:
        def make() -> Finder:
            describer = Describer(self.store(), catalog, self.encoder, self.progress)
            return Finder(describer, catalog, self.fitted())

        return self._until_changed(catalog, make)

    def case_finder(self) -> CaseFinder:
        return self._until_changed(
            "cases", lambda: CaseFinder(self.store(), self.encoder, self.progress)
        )

    def close(self) -> None:
        with self._lock:
            if self._store is not None:
                self._store.close()
            self._store, self._revision = None, -1

    def _until_changed(self, key: Hashable, make: Callable[[], T]) -> T:
        """Keeps what is derived from the store until a write, by any process, outdates it."""
        with self._lock:
            revision = self.store().revision()
            if revision != self._revision or len(self._kept) > _MOST_KEPT:
                self._revision, self._kept = revision, {}
            if key not in self._kept:
                self._kept[key] = make()
            kept: T = self._kept[key]
            return kept
