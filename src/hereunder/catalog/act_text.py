"""An act as one string, to find the few provisions that are worth loading and parsing."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate


class ActText:
    def __init__(self, texts: list[tuple[int, str]], has_case: bool) -> None:
        self.texts = dict(texts)
        searched = [text.lower() if has_case else text for _, text in texts]
        self._keys = list(self.texts)
        self._whole = "\0".join(searched)
        self._ends = list(accumulate(len(text) + 1 for text in searched))
        self._holding: dict[str, frozenset[int]] = {}

    def holding(self, pieces: Iterable[str]) -> set[int]:
        """The keys of the provisions that hold any of these lower-case strings."""
        return {key for piece in pieces for key in self._keys_holding(piece)}

    def _keys_holding(self, piece: str) -> frozenset[int]:
        if (known := self._holding.get(piece)) is None:
            found, at = [], 0
            while (at := self._whole.find(piece, at)) >= 0 and self._keys:
                index = bisect_right(self._ends, at)
                found.append(self._keys[index])
                at = self._ends[index]
            known = self._holding[piece] = frozenset(found)
        return known
