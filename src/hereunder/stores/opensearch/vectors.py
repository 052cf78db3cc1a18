"""Vectors as entries, and fetching them."""

from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np

from hereunder.protocols import CollectionName, StoredVector, Vectors
from hereunder.stores.batches import batches
from hereunder.stores.entries import text_digest
from hereunder.stores.opensearch.client import PAGE, Action, hits_of
from hereunder.stores.opensearch.connection import Json
from hereunder.stores.opensearch.layout import IS_VECTOR, VECTOR_INDEX, all_of, any_of, number_of
from hereunder.stores.opensearch.views import ClusterView

_REMEMBERED = 20_000
_DOCUMENTS_A_QUERY = 100
_VALUES: Json = {"stored_fields": "_none_", "docvalue_fields": ["key", "space", "digest", "vector"]}


def entries(collection: CollectionName, vectors: Iterable[StoredVector]) -> Iterator[Action]:
    for space, key, digest, vector in vectors:
        number, name = number_of(collection, key), f"{key}-{text_digest(space)[:8].hex()}"
        fields = {"number": number, "key": key, "space": space, "digest": digest.hex()}
        encoded = b64encode(vector.astype("<f4").tobytes()).decode()
        yield {"index": {"_id": name, "routing": str(number)}}, fields | {"vector": encoded}


def stored(
    view: ClusterView, collection: CollectionName, keys: Iterable[int], space: str | None = None
) -> Iterator[StoredVector]:
    which = IS_VECTOR if space is None else any_of("space", [space])
    for batch in batches((key for key in keys if view.holds(collection, key)), PAGE - 1):
        query, numbers = (
            all_of(any_of("key", batch), which),
            {number_of(collection, k) for k in batch},
        )
        hits = view.client.scan(
            VECTOR_INDEX[collection], query, numbers, ("key", "space"), **_VALUES
        )
        yield from map(_decoded, hits)


def rows(
    view: ClusterView, collection: CollectionName, space: str, keys: Sequence[int]
) -> Vectors | None:
    if not (columns := width(view, collection, space)):
        return None
    # A casebase is compared whole, so there is always room for it.
    if len(view.memory.vectors) > _REMEMBERED + 3 * len(view.live("cases")):
        view.memory.vectors = {}
    known = view.memory.vectors
    new = {int(key) for key in keys if (collection, space, key) not in known}
    for _, key, _, vector in stored(view, collection, new, space):
        known[collection, space, key] = vector
    zero = np.zeros(columns, dtype=np.float32)
    found = [known.get((collection, space, key), zero) for key in keys]
    return np.array(found, dtype=np.float32).reshape(len(keys), columns)


def width(view: ClusterView, collection: CollectionName, space: str) -> int | None:
    """How many numbers each vector of a space has. None if it is empty."""
    known = view.memory.widths
    if (collection, space) not in known:
        body = {
            "query": all_of(any_of("space", [space]), view.only(collection)),
            "size": 1,
            **_VALUES,
        }
        for hit in hits_of(view.client.searches(VECTOR_INDEX[collection], [body])[0]):
            known[collection, space] = len(_decoded(hit)[3])
    return known.get((collection, space))


def lacking(
    view: ClusterView, collection: CollectionName, space: str, scope: set[int]
) -> list[int]:
    """Counts each document's vectors, and lists keys only where the count leaves doubt."""
    client, index, whole = view.client, VECTOR_INDEX[collection], view.memory.embedded
    if not (numbers := {number for number in scope if (collection, space, number) not in whole}):
        return []
    in_space = any_of("space", [space])
    repealed = (
        [k for n in numbers for k in view.records[n].repealed] if collection != "cases" else []
    )
    standing = {"bool": {"filter": in_space, "must_not": any_of("key", repealed)}}
    query = all_of(standing, view.only(collection, numbers))
    counts = sizes = {number: _size(view, collection, number) for number in numbers}
    if client.counts(index, [query]) != [sum(sizes.values())]:
        counts = client.tally(index, query, "number")
    short = sorted(number for number in numbers if counts.get(number, 0) < sizes[number])
    whole.update((collection, space, number) for number in numbers.difference(short))
    held = {
        hit["sort"][0]
        for batch in batches((number for number in short if number in counts), _DOCUMENTS_A_QUERY)
        for hit in client.scan(index, all_of(in_space, any_of("number", batch)), _source=False)
    }
    return [key for number in short for key in _keys(view, collection, number) if key not in held]


def by_digest(view: ClusterView, space: str, digests: Collection[bytes]) -> dict[bytes, Vectors]:
    found: dict[bytes, Vectors] = {}
    for collection, index in VECTOR_INDEX.items():
        for batch in batches({digest.hex() for digest in digests}, PAGE):
            query = all_of(any_of("space", [space]), any_of("digest", batch), view.only(collection))
            body = {"query": query, "size": len(batch), "collapse": {"field": "digest"}, **_VALUES}
            hits = hits_of(view.client.searches(index, [body])[0])
            found |= {d: v for _, key, d, v in map(_decoded, hits) if view.holds(collection, key)}
    return found


def counts(view: ClusterView) -> dict[str, int]:
    total = Counter[str]()
    for collection, index in VECTOR_INDEX.items():
        total.update(view.client.tally(index, view.only(collection), "space"))
    return dict(total)


def _size(view: ClusterView, collection: CollectionName, number: int) -> int:
    return view.records[number].standing if collection == "provisions" else 1


def _keys(view: ClusterView, collection: CollectionName, number: int) -> list[int]:
    return view.records[number].standing_keys() if collection == "provisions" else [number]


def _decoded(hit: Json) -> StoredVector:
    values = {name: value for name, (value,) in hit["fields"].items()}
    vector = np.frombuffer(b64decode(values["vector"] + "=="), dtype="<f4")
    return values["space"], values["key"], bytes.fromhex(values["digest"]), vector
