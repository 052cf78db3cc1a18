"""What `--library` names, and how to open it."""

import re
from contextlib import closing
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from hereunder.errors import StoreError
from hereunder.installing import install_command
from hereunder.protocols import Store
from hereunder.stores.embedded import EmbeddedStore
from hereunder.stores.opensearch.address import ClusterAddress

if TYPE_CHECKING:
    from hereunder.stores.opensearch.store import OpenSearchStore


class Location(Protocol):
    """Its `str` is safe to show."""

    @property
    def folder(self) -> Path | None: ...

    def exists(self) -> bool: ...

    def open(self, create: bool = False) -> Store: ...


@dataclass(frozen=True)
class Folder:
    folder: Path

    def exists(self) -> bool:
        return EmbeddedStore.exists(self.folder)

    def open(self, create: bool = False) -> Store:
        return EmbeddedStore(self.folder, create)

    def __str__(self) -> str:
        return str(self.folder)


@dataclass(frozen=True)
class Cluster:
    address: ClusterAddress
    folder: None = None

    def exists(self) -> bool:
        with closing(self._connect()) as store:
            return store.exists()

    def open(self, create: bool = False) -> Store:
        store = self._connect()
        if store.exists():
            store.migrate()
            return store
        if not create:
            store.close()
            raise StoreError(
                f"There is no library at {self}. Make one with `hereunder add FILE` or "
                "`hereunder copy`."
            )
        store.create()
        return store

    def _connect(self) -> "OpenSearchStore":
        if not find_spec("opensearchpy"):
            raise StoreError(
                "A library on a cluster needs a client. "
                f"Install it with: {install_command('opensearch-py')}"
            )
        from hereunder.stores.opensearch.store import OpenSearchStore

        return OpenSearchStore(self.address)

    def __str__(self) -> str:
        return str(self.address)


def locate(name: str | Path) -> Location:
    # A Path makes one slash of two, and that must not turn a URL into a folder.
    if "://" in str(name) or re.match(r"\s*opensearch(:|\+\w+[:/])", str(name), re.I):
        return Cluster(ClusterAddress.parse(str(name)))
    return Folder(Path(name).expanduser().resolve())
