"""A library's indexes, and the entries in them.

Each document and each case has a number that is never used again. All its entries carry that
number, lie on one shard, and are never changed.
"""

from collections.abc import Collection

from hereunder.protocols import CollectionName
from hereunder.stores.entries import K1, B
from hereunder.stores.opensearch.client import Action, Client
from hereunder.stores.opensearch.connection import Json
from hereunder.stores.rows import POSITION_BITS

FORMAT = 2
INDEXES = ("state", "provisions", "vectors", "cases")  # "state": head, documents and settings
VECTOR_INDEX: dict[CollectionName, str] = {"provisions": "vectors", "cases": "cases"}
COLLECTION_INDEXES: dict[CollectionName, tuple[str, ...]] = {
    "provisions": ("state", "provisions", "vectors"),
    "cases": ("cases",),
}
MOST_HITS = 100_000
LABEL_LENGTH = 200  # of an id or a section number, only this much is indexed
IS_VECTOR = {"exists": {"field": "space"}}

_MAPPINGS_VERSION = 1  # ends the name of each index
_LABEL = {"type": "keyword", "doc_values": False}
_MAPPINGS = {
    "dynamic": False,
    "_source": {"includes": ["body", "heading"]},
    "properties": {
        "body": {"type": "object", "enabled": False},
        "number": {"type": "long"},
        "key": {"type": "long"},
        "revision": {"type": "long"},  # at which a setting was written
        "terms": {
            "type": "text",
            "analyzer": "whitespace",
            "index_options": "freqs",
            "similarity": "words",
        },
        "reach": {"type": "long_range", "doc_values": False},  # its neighbours in its section
        "opens": {"type": "boolean", "doc_values": False},  # whether it is first in its section
        "section": _LABEL,
        "record": _LABEL,
        "case": _LABEL,
        "space": {"type": "keyword"},
        "digest": {"type": "keyword"},
        "vector": {"type": "binary", "doc_values": True},
    },
}


def create_indexes(client: Client) -> None:
    address = client.address
    nodes = client.get("/_cluster/health")["number_of_data_nodes"]
    for index in INDEXES:
        settings = {
            "number_of_shards": address.shards if index in ("provisions", "vectors") else 1,
            "number_of_replicas": address.replicas,
            # What is reported as stored is on two nodes, wherever there are two.
            "write.wait_for_active_shards": min(2, nodes, address.replicas + 1),
            "translog.durability": "request",
            "refresh_interval": "60s",  # every write ends with a refresh of its own
            "max_terms_count": 10_000_000,
            "max_result_window": MOST_HITS,
            "max_rescore_window": MOST_HITS,
            # Deleted entries count in BM25's statistics until they are merged away.
            "merge.policy.deletes_pct_allowed": 5,
            "merge.policy.expunge_deletes_allowed": 0 if index == "cases" else 5,
            "similarity.words": {"type": "BM25", "k1": K1, "b": B},
        }
        # Entries are written through the alias, so a deleted index is not silently made anew.
        alias: Json = {client.path(index).lstrip("/"): {}}
        body = {"settings": settings, "mappings": _MAPPINGS, "aliases": alias}
        name = f"{client.path(index)}.{_MAPPINGS_VERSION}"
        client.put(name, body, "resource_already_exists_exception")


def number_of(collection: CollectionName, key: int) -> int:
    return key >> POSITION_BITS if collection == "provisions" else key


def entry(number: int, key: int, **fields: object) -> Action:
    instruction = {"create": {"_id": str(key), "routing": str(number)}}
    return instruction, {"number": number, "key": key, **fields}


def any_of(field: str, values: Collection[object]) -> Json:
    return {"terms": {field: list(values)}}


def all_of(*clauses: Json) -> Json:
    return {"bool": {"filter": clauses}}


def entries_of(numbers: Collection[int]) -> Json:
    """Without their vectors."""
    return {"bool": {"filter": any_of("number", numbers), "must_not": IS_VECTOR}}
