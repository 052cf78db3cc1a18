"""What `--library` names, and how to open it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from hereunder.errors import InputError
from hereunder.protocols import Store
from hereunder.stores.embedded import EmbeddedStore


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
    if "://" in str(name):
        raise InputError("A library is a folder on this machine, and cannot be a URL.")
    return Folder(Path(name).expanduser().resolve())
