"""Exact BM25 over a list of segments.

MaxScore: the commonest terms hold most of the postings and add the least to a score. So they are
scored last, and only for the entries that could still reach the top results.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np

from hereunder.protocols import Scored
from hereunder.stores.embedded.segments import LENGTHS, Array, Segment
from hereunder.stores.entries import K1, B
from hereunder.stores.rows import POSITION_BITS
from hereunder.text.term_codes import code_of

_COMMON_SHARE, _COMMON_LEAST = 1 / 12, 2000  # of the entries, that a common term is in
_ROW_BYTES = 96 << 20  # for keeping the common terms' rows
_LEFT_SHARE = 0.7  # the most that the terms left until last may add, as a share of a good score
_MOST_COLUMNS = 4096


class Ranking:
    """Serves one state of an index."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        self.keys = np.concatenate([np.empty(0, np.int64), *(s.keys for s in segments)])
        self._offsets = np.cumsum([0, *(len(s.keys) for s in segments)]).tolist()
        self._padded = -(-len(self.keys) // _MOST_COLUMNS) * _MOST_COLUMNS
        self._rows: dict[int, tuple[Array, float]] = {}
        self._scope: tuple[Array | None, Array | None] = None, None  # the last that was asked for

    def frequencies(self, terms: Sequence[str]) -> list[int]:
        codes = _codes(terms)
        counts: list[int] = sum((s.find(codes)[1] for s in self.segments), codes * 0).tolist()
        return counts

    def search(
        self, queries: Sequence[Mapping[str, float]], limit: int, groups: Array | None
    ) -> list[Scored]:
        """`groups` are the keys of the documents whose provisions may be found."""
        terms = list({term: None for query in queries for term in query})
        if not terms or not self.segments or limit < 1:
            return [[] for _ in queries]
        codes, allowed = _codes(terms), self._allowed(groups)
        found = [segment.find(codes) for segment in self.segments]
        counts = sum(counts for _, counts in found)
        idf = np.log1p((len(self.keys) - counts + 0.5) / (counts + 0.5))
        weights = np.array([[query.get(term, 0) for term in terms] for query in queries]) * idf
        weights = weights.astype(np.float32)
        common = counts > max(_COMMON_LEAST, _COMMON_SHARE * len(self.keys))
        rows = [self._row(code) for code in codes[common].tolist()]
        results, rare, first = [], weights * ~common, None
        for own, of_common in zip(rare, weights[:, common].tolist(), strict=True):
            # The queries of one question differ in a few terms, so the rest is scored once.
            shared = rare[0] > 0
            if first is not None and shared.any() and (share := min(own[shared] / rare[0][shared])):
                scores, extra = first * share, own - rare[0] * share
                own = extra * (extra > own * 1e-6)
            else:
                scores = np.zeros(self._padded, np.float32)
            self._add(scores, found, own)
            if first is None and len(queries) > 1:
                first = scores.copy()
            left = [(w * most, w, row) for w, (row, most) in zip(of_common, rows, strict=True) if w]
            results.append(self._best(scores, left, limit, allowed))
        return results

    def _allowed(self, groups: Array | None) -> Array | None:
        if groups is None:
            return None
        scope, allowed = self._scope
        if scope is not groups:
            allowed = np.isin(self.keys >> POSITION_BITS, groups).astype(np.float32)
            self._scope = groups, allowed
        return allowed

    def _add(self, scores: Array, found: Sequence[tuple[Array, Array]], weights: Array) -> None:
        used = weights > 0
        for segment, offset, (places, counts) in zip(
            self.segments, self._offsets, found, strict=False
        ):
            counts = counts * used
            halves = segment.postings(places, counts).view("<u2")
            gains = self._saturation.take(halves[::2], mode="wrap")
            gains *= weights.repeat(counts)
            np.add.at(scores[offset:], halves[1::2].astype(np.intp), gains)

    def _best(
        self,
        scores: Array,
        left: list[tuple[float, float, Array]],
        limit: int,
        allowed: Array | None,
    ) -> Scored:
        """`left` has the most that each common term can add, its weight, and its row."""
        held = scores[: len(self.keys)]
        if allowed is not None:
            held *= allowed
        floor = _floor(scores, limit)
        if left and floor:
            leaders = np.flatnonzero(held >= floor)
            floor = _floor(_completed(held, leaders, left), limit)
        left.sort(key=lambda term: term[0])
        while (reach := sum(most for most, _, _ in left)) > floor * _LEFT_SHARE:
            _, weight, row = left.pop()
            held += row * weight if allowed is None else row * weight * allowed
        places = np.flatnonzero(held > (floor - reach) * 0.9999)
        totals = _completed(held, places, left)
        good = totals >= _floor(totals, limit)
        places, totals = places[good], totals[good]
        order = np.argsort(-totals, kind="stable")[:limit]
        return list(zip(self.keys[places[order]].tolist(), totals[order].tolist(), strict=True))

    def _row(self, code: int) -> tuple[Array, float]:
        """A term's saturated count in every entry, and the highest of them."""
        if (kept := self._rows.pop(code, None)) is None:
            row, found = np.zeros(len(self.keys), np.float32), np.array([code])
            self._add(row, [s.find(found) for s in self.segments], np.ones(1, np.float32))
            kept = row, float(row.max())
            for oldest in list(self._rows)[: -max(1, _ROW_BYTES // row.nbytes)]:
                self._rows.pop(oldest, None)
        self._rows[code] = kept
        return kept

    @cached_property
    def _saturation(self) -> Array:
        """By the lower half of a posting."""
        usual = max(1, sum(int(s.lengths.sum()) for s in self.segments)) / len(self.keys)
        counts = np.arange(256)[:, None]
        table: Array = counts * (K1 + 1) / (counts + K1 * (1 - B + B * LENGTHS / usual))
        return table.astype(np.float32).ravel()


def _codes(terms: Iterable[str]) -> Array:
    return np.fromiter(map(code_of, terms), np.int64)


def _completed(scores: Array, places: Array, left: Sequence[tuple[float, float, Array]]) -> Array:
    totals = scores.take(places)
    if left:
        _, weights, rows = zip(*left, strict=True)
        totals += np.einsum(
            "t,tp", np.array(weights, np.float32), [row.take(places) for row in rows]
        )
    return totals


def _floor(scores: Array, limit: int) -> float:
    """A score that at least `limit` entries reach, and not many more."""
    columns = min(_MOST_COLUMNS, max(512, 8 << limit.bit_length()))
    if len(scores) > columns >= 2 * limit and len(scores) % columns == 0:
        scores = scores.reshape(-1, columns).max(axis=0)
    scores = scores[scores > 0]  # many equal values make a partition slow
    return float(np.partition(scores, -limit)[-limit]) if len(scores) >= limit else 0
