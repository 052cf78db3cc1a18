"""What `--library` names, and how to open it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from hereunder.protocols import Store
from hereunder.stores.embedded import EmbeddedStore
from hereunder.stores.opensearch.address import Address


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


def locate(name: str | Path) -> Location:
    # A Path makes one slash of two, and that must not turn a URL into a folder.
    if "://" in str(name) or re.match(r"\s*opensearch(:|\+\w+[:/])", str(name), re.I):
        return Address.parse(str(name))
    return Folder(Path(name).expanduser().resolve())
