"""One file of the word index: for each term, the entries that hold it. It is never changed.

A posting is 32 bits: the entry's place in the segment (16), how often it holds the term (8), and
its length (8). The head of the file is checked against the file's name when it is opened, and a
term's postings against their checksum whenever they are read.
"""

import mmap
import os
import stat
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from hereunder.errors import StoreError

Array = NDArray[Any]

MOST_ENTRIES = 1 << 16
# Lengths are rounded down to one of 256, as in Lucene, so every store gives the same ranking.
LENGTHS = np.array([*range(32)] + [24 + ((8 + n % 8) << n // 8) for n in range(224)])


class DamagedIndexError(StoreError):
    """The store handles this by rebuilding the index."""


class Segment:
    def __init__(self, data: bytes | mmap.mmap) -> None:
        self._data = data
        entries, terms = np.frombuffer(data[:16], "<i8").tolist()
        self._head_size = 16 + 16 * entries + 24 * terms + 8
        head = data[: self._head_size]
        edges = np.cumsum([2, entries, entries, terms, terms])
        arrays = np.split(np.frombuffer(head, "<i8"), edges)
        _, self.keys, self.lengths, self._terms, self._sums, self._starts = arrays
        self.size = int(self._starts[-1])
        self.name = f"{self.keys[0]}-{zlib.crc32(head):08x}"

    @classmethod
    def open(cls, file: Path) -> Self:
        try:
            with file.open("rb") as stream:
                if os.name == "nt":  # where a mapped file cannot be deleted
                    segment = cls(stream.read())
                else:
                    segment = cls(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ))
        except (OSError, ValueError, IndexError, OverflowError) as error:
            raise DamagedIndexError(f"{file.name} cannot be read") from error
        if segment.name != file.name:
            raise DamagedIndexError(f"{file.name} has been changed")
        segment._postings()
        return segment

    @classmethod
    def of(cls, keys: Array, lengths: Array, codes: Array) -> Self:
        """From the term codes of each entry in turn. `codes` is used up."""
        codes <<= 16
        codes |= np.arange(len(keys), dtype=np.uint16).repeat(lengths)
        return cls._of_occurrences(keys, lengths, codes)

    @classmethod
    def merged(cls, segments: Sequence[Self]) -> Self:
        occurrences, offset = [], 0
        for segment in segments:
            postings = segment.every_posting()
            pairs = (segment._terms << 16).repeat(np.diff(segment._starts)) | postings >> 16
            occurrences.append((pairs + offset).repeat(postings >> 8 & 255))
            offset += len(segment.keys)
        keys = np.concatenate([segment.keys for segment in segments])
        lengths = np.concatenate([segment.lengths for segment in segments])
        return cls._of_occurrences(keys, lengths, np.concatenate(occurrences))

    def keeping(self, kept: Array) -> Self:
        """With no trace of the entries that `kept` does not mark."""
        postings = self.every_posting()
        gone = np.flatnonzero(~kept.take(postings >> 16))
        postings = np.delete(postings, gone)
        postings -= (np.cumsum(~kept, dtype=np.uint32) << 16).take(postings >> 16)
        starts = self._starts - gone.searchsorted(self._starts)
        held = np.diff(starts) > 0
        entries = self.keys[kept], self.lengths[kept]
        return self._packed(*entries, self._terms[held], starts[:-1][held], postings)

    def save(self, folder: Path) -> None:
        """Not synced to the disk: what a power cut spoils is noticed, and built again."""
        partial = folder / f"{self.name}.partial"
        partial.touch(stat.S_IMODE(folder.stat().st_mode) & 0o666)
        partial.write_bytes(self._data)
        partial.replace(folder / self.name)

    def find(self, codes: Array) -> tuple[Array, Array]:
        """Where each term is in this segment, and how many entries hold it."""
        if not self.size:
            return np.zeros_like(codes), np.zeros_like(codes)
        places = self._terms[:-1].searchsorted(codes)
        counts = self._starts[places + 1] - self._starts[places]
        return places, counts * (self._terms[places] == codes)

    def postings(self, places: Array, counts: Array) -> Array:
        """Those of the terms that `find` gave, one term after another."""
        places = places[counts > 0]
        spans = map(slice, self._starts[places].tolist(), self._starts[1:][places].tolist())
        postings = np.frombuffer(b"".join(map(self._postings().__getitem__, spans)), "<u4")
        return self._checked(postings, self._sums[places])

    def every_posting(self) -> Array:
        return self._checked(np.frombuffer(self._postings(), "<u4"), self._sums)

    def _postings(self) -> memoryview:
        """Reading a mapped file that was cut short meanwhile would kill the process."""
        data = self._data
        size = len(data) if isinstance(data, bytes) else min(len(data), data.size())
        if size != self._head_size + 4 * self.size:
            raise DamagedIndexError(f"{self.name} has the wrong size")
        return memoryview(data)[self._head_size :].cast("I")

    def _checked(self, postings: Array, sums: Array) -> Array:
        if np.add.reduce(postings, dtype=np.uint32) != np.add.reduce(sums) % (1 << 32):
            raise DamagedIndexError(f"{self.name} has been changed")
        return postings

    @classmethod
    def _of_occurrences(cls, keys: Array, lengths: Array, occurrences: Array) -> Self:
        """An occurrence is a term's code followed by 16 bits for its entry's place."""
        occurrences.sort()
        firsts = _run_starts(occurrences)
        counts = np.diff(firsts, append=len(occurrences)).clip(max=255).astype(np.uint32)
        pairs = occurrences.take(firsts)
        del firsts
        rounded = LENGTHS.searchsorted(lengths, "right") - 1
        entries = (np.arange(len(keys)) << 16 | rounded).astype(np.uint32)
        postings = entries[pairs.astype(np.uint16)] | counts << 8
        pairs >>= 16
        starts = _run_starts(pairs)
        return cls._packed(keys, lengths, pairs[starts], starts, postings)

    @classmethod
    def _packed(
        cls, keys: Array, lengths: Array, terms: Array, starts: Array, postings: Array
    ) -> Self:
        sums = np.add.reduceat(postings, starts, dtype=np.uint32)
        head: Any = [[len(keys), len(terms)], keys, lengths, terms, sums, starts, [len(postings)]]
        arrays = np.concatenate(head, dtype="<i8"), postings.astype("<u4", copy=False)
        return cls(b"".join(array.data for array in arrays))


def _run_starts(values: Array) -> Array:
    starts = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return np.flatnonzero(starts)
