"""One revision of a library, with everything that is derived from it."""

import threading
from collections.abc import Callable, Collection, Hashable, Sequence
from datetime import date
from typing import Any, TypeVar

from hereunder.cases.finder import CaseFinder
from hereunder.cases.index import CaseIndex
from hereunder.cases.links import CaseLinks
from hereunder.catalog import Catalog
from hereunder.embedding import ProvisionVectors
from hereunder.models.builtin import ENGLISH
from hereunder.protocols import Embedder, Progress, Store
from hereunder.search.candidates import Retriever
from hereunder.search.case_signals import CaseSignals
from hereunder.search.finder import Finder
from hereunder.search.ranker import Weights
from hereunder.search.tuning import Tuning
from hereunder.text.dates import parse_date

T = TypeVar("T")

TUNING = "tuning"  # the name of a setting
_MOST_CACHED = 64


class Snapshot:
    """Each part is built on first use. A write makes a new snapshot, and never alters this one."""

    def __init__(
        self,
        store: Store,
        revision: int,
        encoder: Embedder | None,
        weights: Callable[[], Weights],
        progress: Progress,
    ) -> None:
        self.store, self.revision = store, revision
        self._encoder, self._weights, self._progress = encoder, weights, progress
        self._lock = threading.RLock()
        self._cache: dict[Hashable, Any] = {}

    def catalog(self, as_of: date | str | None = None, within: Sequence[str] = ()) -> Catalog:
        # By way of its text, so that a datetime or a typed date serves as well.
        typed = str(as_of)[:10] if isinstance(as_of, date) else as_of
        day = parse_date(typed) if typed else date.today()
        names = (within,) if isinstance(within, str) else tuple(within)
        return self._cached((day, names), lambda: Catalog(self.store, day, names))

    def links(self, catalog: Catalog) -> CaseLinks:
        return self._cached(("links", catalog), lambda: CaseLinks(catalog))

    def tuning(self) -> Tuning:
        return self._cached(TUNING, lambda: Tuning.from_json(self.store.setting(TUNING)))

    def case_index(self) -> CaseIndex:
        return self._cached("cases", lambda: CaseIndex(self.store, self._encoder, self._progress))

    def case_finder(
        self, as_of: date | None = None, only: Collection[str] | None = None
    ) -> CaseFinder:
        """With `only`, among the cases that have those ids."""
        index = self.case_index()
        if only is not None:
            index = CaseIndex(self.store, self._encoder, self._progress, only)
        return CaseFinder(index, self.tuning().weights, self.links(self.catalog(as_of)).marked)

    def case_signals(self, catalog: Catalog) -> CaseSignals:
        def make() -> CaseSignals:
            grounds = self.links(catalog).provisions
            return CaseSignals(self.store, self.case_index(), self.tuning().weights, grounds)

        return self._cached(("signals", catalog), make)

    def finder(self, catalog: Catalog) -> Finder:
        def make() -> Finder:
            documents = [catalog.documents[name] for name in catalog.versions.scope]
            vectors = ProvisionVectors(self.store, self._encoder, documents, self._progress)
            # The shortlist is read by the built-in encoder, whichever one made the stored vectors.
            reader, by_id = ENGLISH if self._encoder else None, self.links(catalog).citations.by_id
            retriever = Retriever(self.store, catalog, vectors, self.case_signals(catalog), reader)
            return Finder(retriever, catalog, reader, self._weights(), self.tuning(), by_id)

        return self._cached(catalog, make)

    def tunable_features(self) -> tuple[str, ...]:
        weights = self._weights()
        return (weights.by_meaning if self._encoder else weights.by_words).ranker.features

    def _cached(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if key not in self._cache:
                if len(self._cache) > _MOST_CACHED:  # each date and scope asked for adds entries
                    self._cache = {}
                self._cache[key] = make()
            found: T = self._cache[key]
            return found
