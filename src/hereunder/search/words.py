"""Plain BM25 search, and the fusion of several ranked lists."""

from collections import Counter
from collections.abc import Iterable, Sequence

from hereunder.catalog import Catalog
from hereunder.protocols import Scored, Store
from hereunder.text.tokens import terms
from hereunder.types.law import Hit, Provision

FUSION_CONSTANT = 60


def search_words(
    store: Store, catalog: Catalog, queries: Sequence[str], limit: int
) -> list[list[Hit]]:
    """For each query, the best provisions in force."""
    lists = _scored(store, catalog, queries, limit)
    found = store.provisions({key for scored in lists for key, _ in scored})
    in_force = {key: p for key, p in found.items() if catalog.in_force(p)}
    return [[Hit(in_force[k], score) for k, score in scored if k in in_force] for scored in lists]


def _scored(store: Store, catalog: Catalog, queries: Sequence[str], limit: int) -> list[Scored]:
    """A query whose language is in doubt is read in that of each document."""
    bags: dict[frozenset[str], dict[int, Counter[str]]] = {}  # by documents, then by query
    for row, query in enumerate(queries):
        for language, documents in catalog.languages.readings(query).items():
            bags.setdefault(documents, {})[row] = Counter(terms(query, language))
    lists: list[Scored] = [[] for _ in queries]
    for documents, own in bags.items():
        within = documents if len(documents) < len(catalog.documents) else None
        found = store.search_words("provisions", list(own.values()), limit, within)
        for row, scored in zip(own, found, strict=True):
            lists[row] = sorted([*lists[row], *scored], key=lambda hit: -hit[1])[:limit]
    return lists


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
