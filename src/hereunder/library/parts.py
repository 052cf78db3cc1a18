"""A library's store and models, each opened when first needed."""

import threading
from collections.abc import Callable, Hashable, Sequence
from datetime import date
from functools import cache
from typing import Any, TypeVar

from hereunder.catalog import Catalog
from hereunder.catalog.case_links import CaseLinks
from hereunder.errors import StoreError
from hereunder.models.cache import drop_clear_replies
from hereunder.models.chat import load_model
from hereunder.models.encoders import load_encoder
from hereunder.models.rerankers import load_reranker
from hereunder.protocols import Progress, Store
from hereunder.retrieval.case_index import CaseIndex
from hereunder.retrieval.cases import CaseFinder
from hereunder.retrieval.description import Describer
from hereunder.retrieval.finder import Finder
from hereunder.retrieval.precedents import Guide
from hereunder.retrieval.ranker import SHIPPED, load_fitted, load_guidance
from hereunder.retrieval.scoring import Scorer
from hereunder.retrieval.tuning import Tuning
from hereunder.settings import ModelSettings
from hereunder.stores.locations import Location
from hereunder.text.dates import parse_date

T = TypeVar("T")

TUNING, SECRET = "tuning", "secret"  # the names of settings
_MOST_KEPT = 64
_MOST_TRIES = 5


class Parts:
    def __init__(self, location: Location, settings: ModelSettings, progress: Progress) -> None:
        self.location = location
        self.progress = progress
        self.replies = location.folder and location.folder / "replies.sqlite"
        self.model = load_model(settings, self.replies if settings.cache else None)
        self.encoder = load_encoder(settings)
        self.reranker = cache(lambda: load_reranker(settings))
        self.fitted = cache(lambda: load_fitted(settings.ranker or SHIPPED))
        self._guidance = cache(load_guidance)
        self._store: Store | None = None
        self._lock = threading.RLock()
        self._revision = -1
        self._kept: dict[Hashable, Any] = {}

    def store(self, create: bool = False) -> Store:
        with self._lock:
            if self._store is None:
                self._store = self.location.open(create)
                drop_clear_replies(self.replies)
            return self._store

    def exists(self) -> bool:
        return self._store is not None or self.location.exists()

    def catalog(self, as_of: date | str | None = None, within: Sequence[str] = ()) -> Catalog:
        # By way of its text, so that a datetime or a typed date serves as well.
        day = (
            parse_date(str(as_of)[:10] if isinstance(as_of, date) else as_of)
            if as_of
            else date.today()
        )
        names = (within,) if isinstance(within, str) else tuple(within)
        return self._until_changed((day, names), lambda: Catalog(self.store(), day, names))

    def undisturbed(
        self, as_of: date | None, within: Sequence[str], work: Callable[[Catalog], T]
    ) -> T:
        """Works again if a law was replaced or removed meanwhile, since its text was missed."""
        for _ in range(_MOST_TRIES):
            revision = self.store().revision()
            catalog = self.catalog(as_of, within)
            result = work(catalog)
            if self.store().revision() == revision:
                return result
            if set(catalog.documents.values()).issubset(self.store().documents()):
                return result
        raise StoreError("The laws of the library kept changing during the question. Ask again.")

    def links(self, catalog: Catalog) -> CaseLinks:
        return self._until_changed(("links", catalog), lambda: CaseLinks(catalog))

    def tuning(self) -> Tuning:
        return self._until_changed(TUNING, lambda: Tuning.from_json(self.store().setting(TUNING)))

    def case_index(self) -> CaseIndex:
        return self._until_changed(
            "cases", lambda: CaseIndex(self.store(), self.encoder, self.progress)
        )

    def case_finder(self, as_of: date | None = None) -> CaseFinder:
        marked = self.links(self.catalog(as_of)).marked
        return CaseFinder(self.case_index(), self.tuning().weights, marked)

    def guide(self, catalog: Catalog) -> Guide:
        def make() -> Guide:
            grounds = self.links(catalog).provisions
            return Guide(self.store(), self.case_index(), self.tuning().weights, grounds)

        return self._until_changed(("guide", catalog), make)

    def describer(self, catalog: Catalog) -> Describer:
        return Describer(self.store(), catalog, self.encoder, self.progress, self.guide(catalog))

    def scorer(self) -> Scorer:
        return Scorer(self.fitted().ranker, self._guidance(), self.tuning().ranker)

    def finder(self, catalog: Catalog) -> Finder:
        def make() -> Finder:
            by_id = self.links(catalog).citations.by_id
            coverage = self.fitted().coverage
            return Finder(self.describer(catalog), catalog, self.scorer(), coverage, by_id)

        return self._until_changed(catalog, make)

    def close(self) -> None:
        with self._lock:
            if self._store is not None:
                self._store.close()
            self._store, self._revision = None, -1

    def _until_changed(self, key: Hashable, make: Callable[[], T]) -> T:
        """Keeps what is derived from the store until a write, by any process, outdates it."""
        revision = self.store().revision()  # outside the lock, since a cluster may be slow to say
        with self._lock:
            if revision != self._revision or len(self._kept) > _MOST_KEPT:
                self._revision, self._kept = revision, {}
            if key not in self._kept:
                self._kept[key] = make()
            kept: T = self._kept[key]
            return kept
