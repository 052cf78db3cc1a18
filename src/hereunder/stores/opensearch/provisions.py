"""Provisions as entries, and fetching them."""

from collections.abc import Collection, Iterator

from hereunder.stores.batches import batches
from hereunder.stores.entries import provision_terms
from hereunder.stores.opensearch.client import PAGE, Action
from hereunder.stores.opensearch.connection import Json
from hereunder.stores.opensearch.layout import LABEL_LENGTH, all_of, any_of, entry, number_of
from hereunder.stores.opensearch.views import ClusterView, incomplete
from hereunder.stores.rows import SECTION_REACH, key_range, provision_from, provision_rows
from hereunder.types.law import ParsedLaw, Provision

_REMEMBERED = 100_000  # provisions of whole documents
_RANGES_A_QUERY = 500  # each is a clause


def entries(number: int, law: ParsedLaw) -> Iterator[Action]:
    rows = provision_rows(key_range(number)[0], law.provisions)
    for row, provision in zip(rows, law.provisions, strict=True):
        key, first, last = row[:3]
        fields: Json = {
            "body": row,
            "reach": {
                "gte": max(first, key - SECTION_REACH),
                "lte": min(last, key + SECTION_REACH),
            },
            "section": provision.section[:LABEL_LENGTH],
        }
        if key == first:
            fields |= {"opens": True, "heading": provision.heading}
        if provision.source_id is not None:
            fields["record"] = provision.source_id[:LABEL_LENGTH]
        if not provision.repealed:
            fields["terms"] = provision_terms(law.document, provision)
        yield entry(number, key, **fields)


def by_key(view: ClusterView, keys: Collection[int]) -> dict[int, Provision]:
    wanted = sorted(key for key in set(map(int, keys)) if view.holds("provisions", key))
    found = {key: provision for key in wanted if (provision := _remembered(view, key))}
    for batch in batches((key for key in wanted if key not in found), PAGE - 1):
        found |= {p.key: p for p in _select(view, any_of("key", batch), _numbers(batch))}
    if len(found) < len(wanted):
        raise view.damage()
    return {key: found[key] for key in wanted}


def of_document(view: ClusterView, document_id: str, section: str | None = None) -> list[Provision]:
    if (number := view.numbers.get(document_id)) is None:
        return []
    laws, whole = view.memory.laws, any_of("number", [number])
    found = laws.get(number)
    if found is None and section is not None:
        found = _select(view, all_of(whole, any_of("section", [section[:LABEL_LENGTH]])), [number])
    elif found is None:
        found = _select(view, whole, [number])
        if len(found) < (size := len(view.records[number].keys)):
            raise view.damage(incomplete(document_id, len(found), size))
        if sum(map(len, laws.copy().values())) > _REMEMBERED:
            laws.clear()
        laws[number] = found
    return [provision for provision in found if section in (None, provision.section)]


def around(view: ClusterView, keys: Collection[int]) -> list[Provision]:
    wanted = [key for key in set(map(int, keys)) if view.holds("provisions", key)]
    found = {
        provision.key: provision
        for batch in batches(sorted(wanted), _RANGES_A_QUERY)
        for provision in _select(view, any_of("reach", batch), _numbers(batch))
    }
    if not found.keys() >= set(wanted):
        raise view.damage()
    return [found[key] for key in sorted(found)]


def headings(view: ClusterView, documents: Collection[str]) -> list[str]:
    scope = view.scope("provisions", documents)
    query = all_of(view.only("provisions", scope), {"term": {"opens": True}})
    hits = view.client.scan("provisions", query, scope, _source=["heading"]) if scope else ()
    return [hit["_source"]["heading"] for hit in hits if view.holds("provisions", hit["sort"][0])]


def from_records(view: ClusterView, source_ids: Collection[str]) -> list[Provision]:
    wanted = set(source_ids)
    found = [
        provision
        for batch in batches({source_id[:LABEL_LENGTH] for source_id in wanted}, PAGE)
        for provision in _select(view, all_of(any_of("record", batch), view.only("provisions")))
        if provision.source_id in wanted
    ]
    return sorted(found, key=lambda provision: provision.key)


def _select(view: ClusterView, query: Json, numbers: Collection[int] = ()) -> list[Provision]:
    hits = view.client.scan("provisions", query, numbers)
    return [
        provision_from(row, record.document.id)
        for row in (hit["_source"]["body"] for hit in hits)
        if (record := view.records.get(number_of("provisions", row[0])))
    ]


def _remembered(view: ClusterView, key: int) -> Provision | None:
    law = view.memory.laws.get(number_of("provisions", key))
    return law[key - law[0].key] if law else None


def _numbers(keys: Collection[int]) -> set[int]:
    return {number_of("provisions", key) for key in keys}
