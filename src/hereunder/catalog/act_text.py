"""An act as one string, to find the few provisions that are worth loading and parsing."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

_REACH = 200


class ActText:
    def __init__(self, texts: list[tuple[int, str]], has_case: bool) -> None:
        self.texts = dict(texts)
        searched = [text.lower() if has_case else text for _, text in texts]
        self._keys = list(self.texts)
        self._whole = "\0".join(searched)
        self._ends = list(accumulate(len(text) + 1 for text in searched))
        self._holding: dict[str, frozenset[int]] = {}
        self._around: dict[tuple[str, ...], dict[int, str]] = {}

    def containing(self, pieces: Iterable[str]) -> set[int]:
        """The keys of the provisions that hold any of these lower-case strings."""
        return {key for piece in pieces for key in self._keys_holding(piece)}

    def around(self, pieces: tuple[str, ...]) -> dict[int, str]:
        """By key, the words on each side of these strings, in the provisions that hold any."""
        if (known := self._around.get(pieces)) is None:
            pattern = re.compile("|".join(map(re.escape, pieces)))
            known = self._around[pieces] = {
                key: " ".join(
                    self.texts[key][max(0, at.start() - _REACH) : at.end() + _REACH]
                    for at in pattern.finditer(self.texts[key].lower())
                )
                for key in self.containing(pieces)
            }
        return known

    def _keys_holding(self, piece: str) -> frozenset[int]:
        if (known := self._holding.get(piece)) is None:
            found, at = [], 0
            while (at := self._whole.find(piece, at)) >= 0 and self._keys:
                index = bisect_right(self._ends, at)
                found.append(self._keys[index])
                at = self._ends[index]
            known = self._holding[piece] = frozenset(found)
        return known
