"""The folder of segments that makes up one collection's word index.

The record names the segments that are in use. A write saves new ones, commits their names with
the change itself, and only then deletes the old ones. So the index changes when the record does.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import numpy as np

from hereunder.stores.embedded.segments import MOST_ENTRIES, Array, DamagedIndexError, Segment
from hereunder.text.term_codes import term_codes

Entry = tuple[int, str, str]  # a key, its words and their language, given in rising order of key

_BATCH_CHARACTERS = 150_000
_SMALL, _MOST_MERGED = 50_000, 2_000_000  # postings


class WordIndex:
    def __init__(self, folder: Path, most_postings: int) -> None:
        self._folder, self._most_postings = folder, most_postings
        self._open: dict[str, Segment] = {}

    def load(self, names: str, entries: int, afresh: bool = False) -> list[Segment]:
        """`entries` is how many the record has."""
        known = {} if afresh else self._open
        segments = [known.get(name) or Segment.open(self._folder / name) for name in names.split()]
        if (held := sum(len(segment.keys) for segment in segments)) != entries:
            raise DamagedIndexError(f"it has {held:,} entries of {entries:,}")
        self._open = {segment.name: segment for segment in segments}
        return segments

    def saved(self, segment: Segment) -> Segment:
        self._folder.parent.mkdir(0o700, exist_ok=True)
        self._folder.mkdir(0o700, exist_ok=True)
        segment.save(self._folder)
        return Segment.open(self._folder / segment.name)

    def build(self, entries: Iterable[Entry]) -> list[Segment]:
        return list(map(self.saved, self.segments_of(entries)))

    def segments_of(self, entries: Iterable[Entry]) -> Iterator[Segment]:
        return _segments_of(entries, self._most_postings)

    def settled(
        self, segments: Sequence[Segment], removed: Collection[int], shift: int
    ) -> list[Segment]:
        """With small segments merged, and without the keys that, once shifted, are `removed`."""
        settled: list[Segment] = []
        for segment in segments:
            if removed and (gone := np.isin(segment.keys >> shift, list(removed))).any():
                if gone.all():
                    continue
                segment = self.saved(segment.keeping(~gone))
            while settled and _worth_merging(settled[-1], segment, self._most_postings):
                segment = self.saved(Segment.merged([settled.pop(), segment]))
            settled.append(segment)
        return settled

    def sweep(self, names: str) -> None:
        """Deletes every other file. One that cannot be deleted now goes with a later write."""
        for file in self.others(names):
            with suppress(OSError):
                file.unlink()

    def others(self, names: str) -> set[Path]:
        return set(self._folder.glob("*")) - {self._folder / name for name in names.split()}


def names_of(segments: Iterable[Segment]) -> str:
    return " ".join(segment.name for segment in segments)


def _segments_of(entries: Iterable[Entry], most_terms: int) -> Iterator[Segment]:
    keys: list[int] = []
    lengths: list[Array] = []
    codes = bytearray()

    def take() -> Segment:
        nonlocal keys, lengths, codes
        arrays = np.array(keys), np.concatenate(lengths), np.frombuffer(codes, np.int64)
        keys, lengths, codes = [], [], bytearray()
        return Segment.of(*arrays)

    for batch in _batches(entries):
        if len(keys) + len(batch) > MOST_ENTRIES or len(codes) > 8 * most_terms:
            yield take()
        keys += [key for key, _, _ in batch]
        for language, run in groupby(batch, itemgetter(2)):
            more_codes, more_lengths = term_codes([words for _, words, _ in run], language)
            lengths.append(more_lengths)
            codes += more_codes.tobytes()
    if keys:
        yield take()


def _batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    batch, characters = [], 0
    for entry in entries:
        batch.append(entry)
        if (characters := characters + len(entry[1]) + 20) > _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def _worth_merging(earlier: Segment, later: Segment, most_postings: int) -> bool:
    """Sizes then fall by half along the list, so a posting is merged only a few times."""
    return (
        earlier.size <= max(_SMALL, 2 * later.size)
        and earlier.size + later.size <= min(_MOST_MERGED, most_postings)
        and len(earlier.keys) + len(later.keys) <= MOST_ENTRIES
    )
