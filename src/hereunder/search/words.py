"""Plain BM25 search, and the fusion of several ranked lists."""

from collections import Counter
from collections.abc import Iterable, Sequence

from hereunder.catalog import Catalog
from hereunder.protocols import Store
from hereunder.text.tokens import terms
from hereunder.types.law import Hit, Provision

FUSION_CONSTANT = 60


def search_words(
    store: Store, catalog: Catalog, queries: Sequence[str], limit: int
) -> list[list[Hit]]:
    """For each query, the best provisions in force."""
    bags = [Counter(terms(query)) for query in queries]
    lists = store.search_words("provisions", bags, limit, catalog.scope)
    found = store.provisions({key for scored in lists for key, _ in scored})
    in_force = {key: p for key, p in found.items() if catalog.in_force(p)}
    return [[Hit(in_force[k], score) for k, score in scored if k in in_force] for scored in lists]


def best_records(store: Store, catalog: Catalog, query: str, k: int) -> tuple[Hit, ...]:
    for depth in (k, 10 * k):  # some may be out of force, or share a record
        (hits,) = search_words(store, catalog, [query], depth)
        if len(hits := once_per_record(hits)) >= k:
            break
    return tuple(hits[:k])


def fuse(lists: Iterable[Sequence[Hit]]) -> list[Hit]:
    """Reciprocal rank fusion."""
    scores: dict[Provision, float] = {}
    for hits in lists:
        for rank, hit in enumerate(hits, 1):
            scores[hit.provision] = scores.get(hit.provision, 0) + 1 / (FUSION_CONSTANT + rank)
    return sorted((Hit(*item) for item in scores.items()), key=lambda hit: -hit.score)


def once_per_record(hits: Iterable[Hit]) -> list[Hit]:
    """An imported record that was split into paragraphs appears once, by the best of them."""
    best: dict[tuple[str, str], Hit] = {}
    for hit in hits:
        best.setdefault(hit.provision.record, hit)
    return list(best.values())
