"""Exact search by vector, by a script on the nodes, so that it needs no k-NN plugin."""

import numpy as np

from hereunder.errors import ClusterError, StoreError
from hereunder.protocols import CollectionName, Scored, Vectors
from hereunder.stores.entries import require_width
from hereunder.stores.opensearch.client import hits_of
from hereunder.stores.opensearch.connection import Json
from hereunder.stores.opensearch.layout import MOST_HITS, VECTOR_INDEX, all_of, any_of, number_of
from hereunder.stores.opensearch.vectors import width
from hereunder.stores.opensearch.views import ClusterView

# The query goes as a string with a character for each number, since a script reads a list of
# numbers several times more slowly. These keep clear of control characters and surrogates.
_ZERO, _LARGEST = 0x6C00, 0x6B00
_OFFSET = 2  # a score may not be negative
_DOT_PRODUCT = f"""
BytesRef stored = doc['vector'].value;
byte[] b = stored.bytes;
String query = params.query;
float sum = 0;
for (int n = 0, size = query.length(), start = stored.offset; n < size; n++) {{
  int at = start + 4 * n;
  int bits = (b[at] & 255) | (b[at + 1] & 255) << 8 | (b[at + 2] & 255) << 16 | b[at + 3] << 24;
  sum += Float.intBitsToFloat(bits) * (query.charAt(n) - {_ZERO});
}}
return Math.max(0, {_OFFSET} + sum * (double) params.step);
"""


def search(
    view: ClusterView,
    collection: CollectionName,
    space: str,
    queries: Vectors,
    limit: int,
    scope: set[int],
) -> list[Scored]:
    if not (columns := width(view, collection, space)):
        return [[] for _ in queries]
    require_width(space, columns, queries.shape[1])
    within = all_of(any_of("space", [space]), view.only(collection, scope))
    bodies = [_body(query, min(limit, MOST_HITS), within) for query in queries]
    try:
        replies = view.client.searches(VECTOR_INDEX[collection], bodies)
    except ClusterError as error:
        if "cannot execute" in str(error) or "cannot be executed" in str(error):
            # Not a ClusterError, so that the question goes on by words, and says so.
            raise StoreError(f"Search by meaning needs inline scripts. {error}") from None
        raise
    return [  # to the four places that the query's rounding leaves right
        [
            (key, round(hit["sort"][0] - _OFFSET, 4))
            for hit in hits_of(reply)
            if number_of(collection, key := hit["sort"][1]) in scope
        ]
        for reply in replies
    ]


def _body(query: Vectors, limit: int, within: Json) -> Json:
    step = (float(np.abs(query).max()) or 1) / _LARGEST
    packed = (np.rint(query / step) + _ZERO).astype("<u2").tobytes().decode("utf-16-le")
    script = {"source": _DOT_PRODUCT, "params": {"query": packed, "step": step}}
    return {
        "query": {"script_score": {"query": within, "script": script}},
        "size": limit,
        "sort": ["_score", "key"],
        "track_total_hits": False,
        "stored_fields": "_none_",
    }
