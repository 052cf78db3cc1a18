"""The vectors of one space, held in memory and searched exactly."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hereunder.protocols import Scored, Vectors
from hereunder.stores.embedded.rows import POSITION_BITS


class VectorIndex:
    def __init__(self, rows: Sequence[tuple[int, bytes]]) -> None:
        """`rows` are in order of key, and there is at least one."""
        self._keys = np.array([key for key, _ in rows], dtype=np.int64)
        joined = b"".join([vector for _, vector in rows])
        self._matrix = np.frombuffer(joined, dtype=np.float32).reshape(len(rows), -1)

    def rows(self, keys: Sequence[int]) -> Vectors:
        places = np.searchsorted(self._keys, keys).clip(max=len(self._keys) - 1)
        rows: Vectors = self._matrix[places]
        rows[self._keys[places] != keys] = 0
        return rows

    def search(self, queries: Vectors, limit: int, groups: list[int] | None) -> list[Scored]:
        keys, cosines = self._keys, queries @ self._matrix.T
        if groups is not None:
            within = np.isin(keys >> POSITION_BITS, groups)
            keys, cosines = keys[within], cosines[:, within]
        return [_best(keys, row, limit) for row in cosines]


def _best(keys: Any, scores: Any, limit: int) -> Scored:
    top = np.argpartition(-scores, limit)[:limit] if len(keys) > limit else np.arange(len(keys))
    top = top[np.lexsort((keys[top], -scores[top]))]
    return list(zip(keys[top].tolist(), scores[top].tolist(), strict=True))
