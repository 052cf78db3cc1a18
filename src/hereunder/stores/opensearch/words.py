"""BM25 on the cluster, with the statistics of all shards together."""

import math
from collections.abc import Mapping, Sequence

from hereunder.protocols import CollectionName, Scored
from hereunder.stores.batches import batches
from hereunder.stores.entries import K1, text_digest
from hereunder.stores.opensearch.client import hits_of
from hereunder.stores.opensearch.connection import Json
from hereunder.stores.opensearch.layout import MOST_HITS, all_of, number_of
from hereunder.stores.opensearch.views import ClusterView

_CLAUSES = 1000  # a cluster allows 1,024 in a query, filters included
_RESCORED = 1000  # from each shard
_REMEMBERED = 20_000


def count(view: ClusterView, collection: CollectionName) -> int:
    return view.standing if collection == "provisions" else len(view.live(collection))


def frequencies(view: ClusterView, collection: CollectionName, terms: Sequence[str]) -> list[int]:
    """Counted, since the index's own figures include deleted and uncommitted entries."""
    if len(view.frequencies) > _REMEMBERED:
        view.frequencies = {}
    known, live = view.frequencies, view.only(collection)
    names = {term: (collection, text_digest(term)) for term in terms}  # a term may be a client's
    new = [term for term, name in names.items() if name not in known]
    counts = view.client.counts(
        collection, [all_of({"term": {"terms": term}}, live) for term in new]
    )
    known.update(zip((names[term] for term in new), counts, strict=True))
    return [known[names[term]] for term in terms]


def search(
    view: ClusterView,
    collection: CollectionName,
    queries: Sequence[Mapping[str, float]],
    limit: int,
    scope: set[int],
) -> list[Scored]:
    within, limit = view.only(collection, scope), min(limit, MOST_HITS)
    bodies = [_body(_weightiest_first(view, collection, query), limit, within) for query in queries]
    replies = view.client.searches(collection, bodies, search_type="dfs_query_then_fetch")
    return [_scored(reply, collection, scope) for reply in replies]


def _weightiest_first(
    view: ClusterView, collection: CollectionName, query: Mapping[str, float]
) -> list[tuple[str, float]]:
    if len(query) <= _CLAUSES:
        return list(query.items())
    held = dict(zip(query, frequencies(view, collection, list(query)), strict=True))
    total = count(view, collection)
    terms = [(term, weight) for term, weight in query.items() if held[term]]
    return sorted(terms, key=lambda item: -item[1] * math.log1p(total / held[item[0]]))


def _body(terms: list[tuple[str, float]], limit: int, within: Json) -> Json:
    """Where one query cannot hold all the terms, the first find candidates and all score them."""
    first, *rest = list(map(_any_term, batches(terms, _CLAUSES))) or [{"match_none": {}}]
    body: Json = {
        "query": {"bool": {"must": first, "filter": within}},
        "size": limit,
        "track_total_hits": False,
        "stored_fields": "_none_",
        "docvalue_fields": ["key"],
    }
    if not rest:
        return body | {"sort": ["_score", "key"]}
    window = max(limit, _RESCORED)
    return body | {
        "rescore": [{"window_size": window, "query": {"rescore_query": q}} for q in rest]
    }


def _any_term(terms: list[tuple[str, float]]) -> Json:
    clauses = [{"term": {"terms": {"value": term, "boost": float(w)}}} for term, w in terms]
    return {"bool": {"should": clauses}}


def _scored(reply: Json, collection: CollectionName, scope: set[int]) -> Scored:
    # Lucene leaves out BM25's constant factor, which the embedded store's scores have.
    scored = [(hit["fields"]["key"][0], hit["_score"] * (K1 + 1)) for hit in hits_of(reply)]
    # A writer that stalled may have added entries after their number was swept.
    held = [(key, score) for key, score in scored if number_of(collection, key) in scope]
    return sorted(held, key=lambda hit: (-hit[1], hit[0]))
