"""The steps of a write: take new numbers, commit them in place of old ones, and sweep up."""

import time
from collections.abc import Callable, Collection

from hereunder.errors import StoreError
from hereunder.protocols import CollectionName
from hereunder.stores.opensearch import views
from hereunder.stores.opensearch.client import Client
from hereunder.stores.opensearch.head import Head, Heads
from hereunder.stores.opensearch.layout import COLLECTION_INDEXES, any_of


class Commits:
    """For use under the write lock."""

    def __init__(self, client: Client, heads: Heads) -> None:
        self._client, self._heads = client, heads

    def reserve(self, collection: CollectionName, count: int) -> range:
        # A head restored from an older snapshot than the rest would give numbers out again.
        unused = (
            max(self._client.highest(index, "number") for index in COLLECTION_INDEXES[collection])
            + 1
        )

        def edit(head: Head) -> None:
            ledger = head.shelves[collection]
            ledger.unswept.update(range(ledger.end, unused))
            ledger.end = max(ledger.end, unused)
            ledger.staged.update(range(ledger.end, ledger.end + count))
            ledger.end += count

        end = self._heads.change(edit).shelves[collection].end
        return range(end - count, end)

    def publish(self, edit: Callable[[Head], None], removes: bool = False) -> Head:
        """Returns once every reader sees the change."""

        def revise(head: Head) -> None:
            edit(head)
            head.revision += 1
            head.removals += removes

        try:
            return self._heads.change(revise)
        finally:
            time.sleep(views.TRUST_SECONDS)

    def commit(
        self, collection: CollectionName, added: Collection[int], removed: Collection[int]
    ) -> None:
        """Whatever else is staged was left by a write that was stopped, and is given up."""

        def edit(head: Head) -> None:
            ledger = head.shelves[collection]
            ledger.live = ledger.live.difference(removed).union(added)
            ledger.unswept |= ledger.staged.union(removed) - ledger.live
            ledger.staged = set()

        if not self.publish(edit, removes=bool(removed)).shelves[collection].unswept:
            return
        try:
            self.sweep(collection)
        except StoreError as error:
            # The write stands, and the next one sweeps again. But cases are confidential.
            if collection == "cases":
                raise StoreError(
                    "The change was made, but the earlier text is still on the cluster. "
                    f"`hereunder check` will erase it. {error}"
                ) from None

    def sweep(self, collection: CollectionName) -> None:
        """Deletes only what is dead for good, so it does no harm however late it arrives."""
        dead = self._heads.read().shelves[collection].dead
        for index in COLLECTION_INDEXES[collection]:
            self._client.delete(index, any_of("number", dead))
            if index == collection:  # deleted words stay in the files, and in BM25's statistics
                self._client.maintain(index, "flush")
                self._client.maintain(index, "forcemerge", only_expunge_deletes="true")
                self._client.maintain(index, "refresh")
        self._heads.change(lambda head: head.shelves[collection].unswept.difference_update(dead))
