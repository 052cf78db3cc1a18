"""The requests that the store makes. Each gives a complete result, or raises."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

import orjson

from hereunder.errors import ClusterError
from hereunder.stores.batches import batches
from hereunder.stores.opensearch.connection import READ_PATIENCE, Connection, Json, PassingError

Action = tuple[Json, Json]  # a bulk request's instruction, and the entry that it stores

PAGE = 5000
_LEAST_VERSION = 2, 8  # the first that can read from a primary shard on request
_VERSION = re.compile(r"(\d+)\.(\d+)")
_BULK_BYTES = 4_000_000
_SEARCHES_A_REQUEST = 500
_MOST_ROUTES = 32
_SHARD_WAIT = "10s"  # for enough copies of a shard; well within the wait for the reply
_UPKEEP_SECONDS = 3600
_HITS = ",".join(
    f"responses.{part}"
    for part in "error status timed_out _shards aggregations hits.total.value hits.hits.sort "
    "hits.hits._score hits.hits._source hits.hits.fields".split()
)


class Client(Connection):
    """An `index` is one of the names in `layout.INDEXES`."""

    def path(self, index: str) -> str:
        return f"/{self.address.name}.{index}"

    def require_version(self) -> None:
        """Passes where the cluster will not say, as to an account with few permissions."""
        try:
            about = self.send("GET", "/", seconds=5)
        except (ClusterError, PassingError):
            return
        version = about.get("version") if isinstance(about.get("version"), dict) else {}
        if not (version and (found := _VERSION.match(str(version.get("number"))))):
            return
        # To suit old clients, OpenSearch can give 7.10.2 for its version and name no distribution.
        is_opensearch = "OpenSearch" in str(about.get("tagline")) or "distribution" in version
        if not is_opensearch or (int(found[1]), int(found[2])) < _LEAST_VERSION:
            name = "OpenSearch" if is_opensearch else "Elasticsearch"
            needed = "OpenSearch {}.{} or later".format(*_LEAST_VERSION)
            raise self.failure(f"it runs {name} {found[0]}, and {needed} is needed")

    @cached_property
    def _fresh_copies(self) -> dict[str, str]:
        """Under segment replication a replica lags behind a refresh, so only primaries are read."""
        found = self.get(f"{self.path('*')}/_settings/index.replication.type", flat_settings="true")
        types = {index["settings"].get("index.replication.type") for index in found.values()}
        return {"preference": "_primary"} if "SEGMENT" in types else {}

    def get(self, path: str, expected: Collection[str] = (), **parameters: Any) -> Json:
        return self.persist(
            lambda: self.send("GET", path, expected=expected, **parameters), READ_PATIENCE
        )

    def put(
        self, path: str, body: Json, expected: str, patience: float = float("inf"), **more: Any
    ) -> bool:
        """False if it met the `expected` error."""

        def attempt() -> bool:
            reply = self.send("PUT", path, body, expected=[expected], timeout=_SHARD_WAIT, **more)
            return "error" not in _unfailed(reply)

        return self.persist(attempt, patience)

    def maintain(self, index: str, verb: str, body: Json | None = None, **parameters: Any) -> None:
        """Such as a refresh, a flush, a merge or a deletion by query."""
        path = f"{self.path(index)}/_{verb}"
        self.persist(
            lambda: _unfailed(self.send("POST", path, body, seconds=_UPKEEP_SECONDS, **parameters))
        )

    def delete(self, index: str, query: Json) -> None:
        self.maintain(index, "refresh")
        self.maintain(
            index, "delete_by_query", {"query": query}, conflicts="proceed", **self._fresh_copies
        )
        self.maintain(index, "refresh")

    def searches(self, index: str, bodies: Sequence[Json], **options: str) -> list[Json]:
        header = orjson.dumps(
            {"allow_partial_search_results": False, **self._fresh_copies, **options}
        )

        def attempt(batch: list[Json]) -> list[Json]:
            lines = b"".join(b"%s\n%s\n" % (header, orjson.dumps(body)) for body in batch)
            reply = self.send("POST", f"{self.path(index)}/_msearch", lines, filter_path=_HITS)
            if len(replies := reply.get("responses", [])) != len(batch):
                raise PassingError("some searches were not answered")
            return [self._complete(reply) for reply in replies]

        return [
            reply
            for batch in batches(bodies, _SEARCHES_A_REQUEST)
            for reply in self.persist(lambda: attempt(batch), READ_PATIENCE)  # noqa: B023
        ]

    def counts(self, index: str, queries: Sequence[Json]) -> list[int]:
        bodies = [{"query": query, "size": 0, "track_total_hits": True} for query in queries]
        return [reply["hits"]["total"]["value"] for reply in self.searches(index, bodies)]

    def highest(self, index: str, field: str) -> int:
        (reply,) = self.searches(index, [{"size": 0, "aggs": {"top": {"max": {"field": field}}}}])
        return int(reply["aggregations"]["top"]["value"] or 0)

    def tally(self, index: str, query: Json, field: str) -> dict[Any, int]:
        """How many matching entries have each value of a field."""
        paging: Json = {"size": PAGE, "sources": [{"value": {"terms": {"field": field}}}]}
        counts: dict[Any, int] = {}
        while True:
            body = {"query": query, "size": 0, "aggs": {"tally": {"composite": paging}}}
            buckets = self.searches(index, [body])[0]["aggregations"]["tally"]["buckets"]
            counts |= {bucket["key"]["value"]: bucket["doc_count"] for bucket in buckets}
            if len(buckets) < PAGE:
                return counts
            paging["after"] = buckets[-1]["key"]

    def scan(
        self,
        index: str,
        query: Json,
        numbers: Collection[int] = (),
        order: Sequence[str] = ("key",),
        **shape: Any,
    ) -> Iterator[Json]:
        """Every hit, in order. Knowing the `numbers` that they belong to spares other shards."""
        body = {"query": query, "sort": order, "size": PAGE, "track_total_hits": False, **shape}
        route = {"routing": ",".join(map(str, numbers))} if 0 < len(numbers) <= _MOST_ROUTES else {}
        while True:
            yield from (hits := hits_of(self.searches(index, [body], **route)[0]))
            if len(hits) < PAGE:
                return
            body["search_after"] = hits[-1]["sort"]

    def bulk(self, index: str, actions: Iterable[Action]) -> None:
        """Returns once every entry is on disk, in as many copies as the index asks for."""
        waiting, size = list[bytes](), 0
        for instruction, entry in actions:
            waiting.append(b"%s\n%s\n" % (orjson.dumps(instruction), orjson.dumps(entry)))
            if (size := size + len(waiting[-1])) >= _BULK_BYTES:
                self.persist(lambda: self._store(index, waiting))
                size = 0
        if waiting:
            self.persist(lambda: self._store(index, waiting))

    def _store(self, index: str, waiting: list[bytes]) -> None:
        """Leaves in `waiting` only what must be sent again."""
        reply = self.send(
            "POST",
            f"{self.path(index)}/_bulk",
            b"".join(waiting),
            seconds=120,
            timeout=_SHARD_WAIT,
            require_alias="true",
            filter_path="error,status,items.*.status,items.*.error,items.*._shards.failed",
        )
        items = [result for item in reply.get("items", []) for result in item.values()]
        if len(items) != len(waiting):
            raise PassingError("some entries were not acknowledged")
        failures = list(map(self._failure_of, items))
        waiting[:] = [lines for lines, failure in zip(waiting, failures, strict=True) if failure]
        if waiting:
            raise min(filter(None, failures), key=lambda error: isinstance(error, PassingError))

    def _failure_of(self, item: Json) -> Exception | None:
        if item["status"] not in (200, 201, 409):  # a conflict: an earlier try did arrive
            return self.refusal(item)
        return PassingError("a replica failed") if item.get("_shards", {}).get("failed") else None

    def _complete(self, reply: Json) -> Json:
        if "error" in reply:
            raise self.refusal(reply)
        if _unfailed(reply)["_shards"]["successful"] < reply["_shards"]["total"]:
            raise PassingError("some of its shards did not answer")
        return reply


def hits_of(reply: Json) -> list[Json]:
    hits: list[Json] = reply.get("hits", {}).get("hits", [])
    return hits


def _unfailed(reply: Json) -> Json:
    if reply.get("timed_out"):
        raise PassingError("it ran out of time, and gave only part of the result")
    if reply.get("_shards", {}).get("failed") or reply.get("failures"):
        raise PassingError("some of its shards failed")
    return reply
