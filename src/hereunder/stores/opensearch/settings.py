"""Settings can be large, so each value is an entry of its own, which the head names by a token."""

from contextlib import suppress
from uuid import uuid4

from hereunder.errors import StoreError
from hereunder.stores.opensearch.client import Client
from hereunder.stores.opensearch.commits import Commits
from hereunder.stores.opensearch.head import Head
from hereunder.stores.opensearch.layout import any_of
from hereunder.stores.opensearch.views import ClusterView


def value_of(view: ClusterView, name: str) -> str | None:
    if (token := view.head.settings.get(name)) is None:
        return None
    if token not in view.settings:
        found = view.client.get(f"{view.client.path('state')}/_doc/{token}")
        if not found.get("found"):
            raise view.damage()
        view.settings[token] = found["_source"]["body"]
    return view.settings[token]


def put(client: Client, before: Head, commits: Commits, name: str, value: str | None) -> None:
    token = uuid4().hex
    if value is not None:
        entry = {"revision": before.revision, "body": value}
        client.bulk("state", [({"create": {"_id": token}}, entry)])

    def edit(head: Head) -> None:
        head.settings.pop(name, None)
        if value is not None:
            head.settings[name] = token

    head = commits.publish(edit)
    with suppress(StoreError):  # the change stands, and the next one sweeps again
        _sweep(client, head)


def lost(client: Client, head: Head) -> list[str]:
    held = client.counts("state", [any_of("_id", [token]) for token in head.settings.values()])
    return [name for name, count in zip(head.settings, held, strict=True) if not count]


def _sweep(client: Client, head: Head) -> None:
    """Spares what later writers store, so it does no harm however late it arrives."""
    earlier = {"range": {"revision": {"lt": head.revision}}}
    in_use = any_of("_id", head.settings.values())
    client.delete("state", {"bool": {"filter": earlier, "must_not": in_use}})
