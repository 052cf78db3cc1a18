"""One revision of a library, with everything that is derived from it."""

import threading
from collections.abc import Callable, Hashable, Sequence
from datetime import date
from typing import Any, TypeVar

from hereunder.cases.finder import CaseFinder
from hereunder.cases.index import CaseIndex
from hereunder.cases.links import CaseLinks
from hereunder.catalog import Catalog
from hereunder.protocols import Embedder, Progress, Store
from hereunder.search.candidate_set import Describer
from hereunder.search.case_signals import Guide
from hereunder.search.finder import Finder
from hereunder.search.ranker import Fitted, load_guidance
from hereunder.search.scoring import Scorer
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
        fitted: Callable[[], Fitted],
        progress: Progress,
    ) -> None:
        self.store, self.revision = store, revision
        self._encoder, self._fitted, self._progress = encoder, fitted, progress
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

    def case_finder(self, as_of: date | None = None) -> CaseFinder:
        marked = self.links(self.catalog(as_of)).marked
        return CaseFinder(self.case_index(), self.tuning().weights, marked)

    def guide(self, catalog: Catalog) -> Guide:
        def make() -> Guide:
            grounds = self.links(catalog).provisions
            return Guide(self.store, self.case_index(), self.tuning().weights, grounds)

        return self._cached(("guide", catalog), make)

    def describer(self, catalog: Catalog) -> Describer:
        return Describer(self.store, catalog, self._encoder, self._progress, self.guide(catalog))

    def scorer(self) -> Scorer:
        return Scorer(self._fitted().ranker, load_guidance(), self.tuning().ranker)

    def finder(self, catalog: Catalog) -> Finder:
        def make() -> Finder:
            by_id = self.links(catalog).citations.by_id
            coverage = self._fitted().coverage
            return Finder(self.describer(catalog), catalog, self.scorer(), coverage, by_id)

        return self._cached(catalog, make)

    def _cached(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if key not in self._cache:
                if len(self._cache) > _MOST_CACHED:  # each date and scope asked for adds entries
                    self._cache = {}
                self._cache[key] = make()
            found: T = self._cache[key]
            return found
