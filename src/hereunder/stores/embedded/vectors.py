"""The vectors of one space, held in memory and searched exactly."""

import threading
from collections.abc import Sequence

import numpy as np

from hereunder.protocols import CollectionName, Scored, Vectors
from hereunder.stores.embedded.database import IN_LIST, Database
from hereunder.stores.embedded.segments import Array
from hereunder.stores.entries import require_width
from hereunder.stores.rows import POSITION_BITS
from hereunder.types.serialise import to_json

_PAGE = 4096


class VectorIndex:
    """Follows the record by reading only the vectors that it has not seen."""

    def __init__(self, database: Database, collection: CollectionName, space: str) -> None:
        self._database, self._collection, self._space = database, collection, space
        self._lock = threading.Lock()
        self._revision = self._last_number = -1
        self._room: Vectors = np.empty((0, 0), np.float32)
        self._used = 0
        none = np.empty(0, np.int64)
        # The keys in order, the number of each in the record, its row, and the matrix.
        self._held: tuple[Array, Array, Array, Vectors] = none, none, none, self._room

    def __len__(self) -> int:
        return len(self._held[0])

    def follow(self, revision: int, last_number: int) -> None:
        with self._lock:
            if (revision, last_number) == (self._revision, self._last_number):
                return
            keys, numbers, places = self._held[:3]
            if revision == self._revision:  # so nothing was deleted
                new = self._list("+shelf = ? AND +space = ? AND rowid > ?", self._last_number)
                kept = ~np.isin(keys, new[:, 0])
            else:
                listed = self._list("shelf = ? AND +space = ? AND +rowid > ?", 0)
                kept, new = np.isin(numbers, listed[:, 1]), listed[~np.isin(listed[:, 1], numbers)]
                if 2 * kept.sum() < len(self._held[3]):  # most of the matrix is out of use
                    self._room, self._used = np.empty((0, 0), np.float32), 0
                    kept[:], new = False, listed
            self._extend(np.stack([keys, numbers, places], 1)[kept], new[:, 1])
            self._revision, self._last_number = revision, last_number

    def rows(self, wanted: Sequence[int]) -> Vectors:
        keys, _, places, matrix = self._held
        found = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
        rows: Vectors = matrix[places[found]]
        rows[keys[found] != wanted] = 0
        return rows

    def search(self, queries: Vectors, limit: int, groups: Array | None) -> list[Scored]:
        keys, _, places, matrix = self._held
        require_width(self._space, matrix.shape[1], queries.shape[1])
        if groups is not None:
            within = np.isin(keys >> POSITION_BITS, groups)
            keys, places = keys[within], places[within]
        # A matrix product would wake BLAS threads, which then spin on the encoder's cores.
        cosines = np.vecdot(matrix[:, None], queries.astype(np.float32)).take(places, axis=0)
        return [_best(keys, row, limit) for row in cosines.T]

    def _list(self, where: str, after: int) -> Array:
        sql = f"SELECT key, rowid FROM vectors WHERE {where}"
        found = self._database.read(sql, self._collection, self._space, after)
        return np.array(found, np.int64).reshape(-1, 2)

    def _extend(self, kept: Array, numbers: Array) -> None:
        """Rows are only appended, so a search that is running keeps a whole matrix."""
        tables, sql = [kept], f"SELECT key, rowid, vector FROM vectors WHERE rowid {IN_LIST}"
        for start in range(0, len(numbers), _PAGE):
            if not (page := self._database.read(sql, to_json(numbers[start:][:_PAGE].tolist()))):
                continue
            rows = np.frombuffer(b"".join([row[2] for row in page]), np.float32)
            rows, used = rows.reshape(len(page), -1), self._used
            if used + len(rows) > len(self._room):
                size = (used + len(numbers) - start) * 5 // 4
                room = np.empty((size, rows.shape[1]), np.float32)
                room[:used] = self._room[:used] if used else 0
                self._room = room
            self._room[used : used + len(rows)] = rows
            self._used += len(rows)
            tables.append(np.array([(*row[:2], n) for n, row in enumerate(page, used)]))
        table = np.concatenate(tables)
        keys, numbers, places = table[table[:, 0].argsort()].T.copy()
        self._held = keys, numbers, places, self._room[: self._used]


def _best(keys: Array, scores: Array, limit: int) -> Scored:
    top = np.argpartition(-scores, limit)[:limit] if len(keys) > limit else np.arange(len(keys))
    top = top[np.lexsort((keys[top], -scores[top]))]
    return list(zip(keys[top].tolist(), scores[top].tolist(), strict=True))
