"""Rows sorted into groups, on disk once there are many, so that a file of any size can be read."""

import pickle
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Generic, Self, TypeVar

from hereunder.errors import StoreError

T = TypeVar("T")

_MOST_HELD = 20_000


class Spool(Generic[T]):
    def __init__(self) -> None:
        self._file: IO[bytes] | None = None  # has no name, so nobody else can read or change it
        self._written: dict[str, list[int]] = {}  # where each group's batches start in the file
        self._held: dict[str, list[T]] = {}
        self._count = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._file:
            with suppress(OSError):  # a write that failed has been reported
                self._file.close()

    def add(self, group: str, item: T) -> None:
        self._held.setdefault(group, []).append(item)
        self._count += 1
        if self._count % _MOST_HELD == 0:
            self._write()

    def groups(self) -> list[str]:
        """In the order in which they first came."""
        return list(self._written | self._held)

    def items(self, group: str) -> Iterator[T]:
        for start in self._written.get(group, ()):
            assert self._file
            self._file.seek(start)
            yield from pickle.load(self._file)
        yield from self._held.get(group, ())

    def _write(self) -> None:
        try:
            self._file = self._file or tempfile.TemporaryFile()  # noqa: SIM115
            for group, items in self._held.items():
                self._written.setdefault(group, []).append(self._file.tell())
                pickle.dump(items, self._file)
            self._file.flush()
        except OSError as error:
            raise StoreError(
                f"Cannot write a working file in the temporary folder: {error.strerror}. "
                "Free some space there, or name another folder in TMPDIR."
            ) from error
        self._held = {}
