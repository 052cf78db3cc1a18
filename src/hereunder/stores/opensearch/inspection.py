"""Comparing what the cluster holds with what the head says."""

from hereunder.stores.opensearch import settings
from hereunder.stores.opensearch.client import Client
from hereunder.stores.opensearch.commits import Commits
from hereunder.stores.opensearch.head import Head
from hereunder.stores.opensearch.layout import COLLECTION_INDEXES, INDEXES, any_of, entries_of
from hereunder.stores.opensearch.views import bodies, incomplete
from hereunder.stores.rows import document_from


def inspect(client: Client, head: Head, commits: Commits, repair: bool) -> list[str]:
    """Needs the write lock. A repair deletes stray entries, and drops numbers with no record."""
    for index in INDEXES:
        client.maintain(index, "refresh")
    laws, cases = head.shelves["provisions"].live, head.shelves["cases"].live
    records = dict(bodies(client, "state", laws))
    sizes = client.tally("provisions", entries_of(laws), "number")
    faults = [
        incomplete(document_from(body["document"]).id, sizes.get(number, 0), body["size"])
        for number, body in records.items()
        if sizes.get(number, 0) != body["size"]
    ]
    lost = {
        "provisions": laws - records.keys(),
        "cases": cases - client.tally("cases", entries_of(cases), "number").keys(),
    }
    for collection, ledger in head.shelves.items():
        kind = "laws" if collection == "provisions" else collection
        if lost[collection]:
            faults.append(
                f"The cluster has lost {len(lost[collection])} of the {kind}. Add them again."
            )
        strays = any_of("number", ledger.dead | ledger.staged)
        if left := sum(
            client.counts(index, [strays])[0] for index in COLLECTION_INDEXES[collection]
        ):
            faults.append(f"A write of {kind} that was cut short left {left} unused entries.")
        if repair and (lost[collection] or ledger.staged):
            commits.commit(collection, (), lost[collection])
        elif repair:
            commits.sweep(collection)
    for name in settings.lost(client, head):
        faults.append(f"The cluster has lost the setting {name!r}.")
        if repair:
            settings.put(client, head, commits, name, None)
    return faults
