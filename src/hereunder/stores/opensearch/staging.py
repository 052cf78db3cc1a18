"""Writing documents and cases under new numbers, where no reader sees them until the commit."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import blake2b

import orjson

from hereunder.protocols import StoredVector
from hereunder.stores.batches import batches
from hereunder.stores.entries import (
    case_terms,
    is_indexed_alike,
    passage_of,
    still_describes,
    text_digest,
)
from hereunder.stores.opensearch import provisions, vectors
from hereunder.stores.opensearch.client import PAGE, Action
from hereunder.stores.opensearch.commits import Commits
from hereunder.stores.opensearch.layout import (
    COLLECTION_INDEXES,
    FORMAT,
    LABEL_LENGTH,
    any_of,
    entries_of,
    entry,
)
from hereunder.stores.opensearch.views import ClusterView, Placed, bodies, placed
from hereunder.stores.rows import key_range
from hereunder.types.cases import Case, case_to_json
from hereunder.types.law import ParsedLaw
from hereunder.types.serialise import to_json

_PROVISIONS_A_BATCH = 4000
_CASES_A_BATCH = 1000
_IN_FLIGHT = 3


def put_laws(
    view: ClusterView, commits: Commits, staged: set[int], laws: Iterable[ParsedLaw]
) -> None:
    """Of the numbers that a stopped import `staged`, those that it finished are used again."""
    finished = _finished(view, staged)
    held, sizes = dict(view.numbers), dict[int, int]()
    with ThreadPoolExecutor(_IN_FLIGHT) as pool:
        sending = deque[Future[None]]()
        for batch in _by_size(laws):
            fresh, new = iter(commits.reserve("provisions", len(batch))), []
            for law in batch:
                fingerprint = _fingerprint(law)
                if (number := finished.pop(fingerprint, None)) is None:
                    new.append((number := next(fresh), fingerprint, law))
                held.pop(law.supersedes, None)
                held[law.document.id], sizes[number] = number, len(law.provisions)
            sending.append(pool.submit(_send, view, new))
            if len(sending) == _IN_FLIGHT:
                sending.popleft().result()
        for rest in sending:
            rest.result()
    if not sizes:
        return
    for index in COLLECTION_INDEXES["provisions"]:
        view.client.maintain(index, "refresh")
    _require(view, "state", sizes, len(sizes))
    _require(view, "provisions", sizes, sum(sizes.values()))
    kept, before = set(held.values()), view.live("provisions")
    commits.commit("provisions", kept - before, before - kept)


def put_cases(view: ClusterView, commits: Commits, cases: Iterable[Case]) -> None:
    added, removed = dict[str, int](), set[int]()
    for batch in batches(cases, _CASES_A_BATCH):
        new = dict(zip(commits.reserve("cases", len(batch)), batch, strict=True))
        added |= {case.id: key for key, case in new.items()}
        earlier, places = dict[int, int](), dict[int, int]()
        for place, old in cases_named(view, [case.id for case in batch]):
            earlier[old.key] = key = added[old.id]
            if is_indexed_alike(old, new[key]):
                places[key] = place
        removed.update(earlier)
        carried = [
            (space, earlier[key], digest, vector)
            for space, key, digest, vector in vectors.stored(view, "cases", earlier)
            if still_describes(new[earlier[key]], space, digest)
        ]
        entries = [_case_entry(key, places.get(key, key), case) for key, case in new.items()]
        view.client.bulk("cases", [*entries, *vectors.entries("cases", carried)])
    if added:
        view.client.maintain("cases", "refresh")
        _require(view, "cases", added.values(), len(added))
        commits.commit("cases", added.values(), removed)


def cases_named(view: ClusterView, ids: Collection[str]) -> list[Placed]:
    wanted = set(ids)
    found = (
        placed(hit["sort"][0], hit["_source"]["body"])
        for batch in batches({case_id[:LABEL_LENGTH] for case_id in wanted}, PAGE)
        for hit in view.client.scan("cases", any_of("case", batch))
        if view.holds("cases", hit["sort"][0])
    )
    return [(place, case) for place, case in found if case.id in wanted]


def _case_entry(key: int, place: int, case: Case) -> Action:
    body = {"place": place, "case": case_to_json(case)}
    return entry(key, key, case=case.id[:LABEL_LENGTH], terms=case_terms(case), body=body)


def _send(view: ClusterView, laws: Sequence[tuple[int, str, ParsedLaw]]) -> None:
    """A document's record goes last, so one that has a record is complete."""
    rows = (row for number, _, law in laws for row in provisions.entries(number, law))
    view.client.bulk("provisions", rows)
    carried = (vector for number, _, law in laws for vector in _carried(view, number, law))
    view.client.bulk("vectors", vectors.entries("provisions", carried))
    view.client.bulk("state", (_record_entry(*law) for law in laws))


def _record_entry(number: int, fingerprint: str, law: ParsedLaw) -> Action:
    body = {
        "document": to_json(law.document),
        "size": len(law.provisions),
        "repealed": [position for position, p in enumerate(law.provisions) if p.repealed],
        "fingerprint": fingerprint,
    }
    return entry(number, number, body=body)


def _carried(view: ClusterView, number: int, law: ParsedLaw) -> Iterator[StoredVector]:
    """The vectors of the documents that a law replaces, for its text that is unchanged."""
    if not (earlier := view.scope("provisions", [law.document.id, law.supersedes])):
        return
    keys: dict[bytes, list[int]] = {}
    for key, provision in enumerate(law.provisions, key_range(number)[0]):
        if not provision.repealed:
            keys.setdefault(text_digest(passage_of(provision)), []).append(key)
    seen = set()
    old_keys = (key for old in earlier for key in view.records[old].keys)
    for space, _, digest, vector in vectors.stored(view, "provisions", old_keys):
        if (space, digest) not in seen:
            seen.add((space, digest))
            yield from ((space, key, digest, vector) for key in keys.get(digest, ()))


def _finished(view: ClusterView, staged: set[int]) -> dict[str, int]:
    if not staged:
        return {}
    for index in ("state", "provisions"):
        view.client.maintain(index, "refresh")
    sizes = view.client.tally("provisions", any_of("number", staged), "number")
    records = bodies(view.client, "state", staged)
    return {body["fingerprint"]: n for n, body in records if sizes.get(n, 0) == body["size"]}


def _fingerprint(law: ParsedLaw) -> str:
    """With the format, since what an earlier release staged may have other terms."""
    return blake2b(orjson.dumps((FORMAT, law.document, law.provisions)), digest_size=16).hexdigest()


def _require(view: ClusterView, index: str, numbers: Collection[int], count: int) -> None:
    """Nothing is committed that a search cannot find."""
    if view.client.counts(index, [entries_of(numbers)]) != [count]:
        raise view.client.failure(
            "it did not keep all that was sent. Nothing changed; run it again"
        )


def _by_size(laws: Iterable[ParsedLaw]) -> Iterator[list[ParsedLaw]]:
    batch, size = [], 0
    for law in laws:
        batch.append(law)
        if (size := size + len(law.provisions) + 1) >= _PROVISIONS_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
