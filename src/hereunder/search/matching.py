"""How well each of a few texts matches each of a few queries, term by term."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from hereunder.arrays import Array
from hereunder.protocols import CollectionName, Store
from hereunder.stores.entries import K1, B
from hereunder.text.term_codes import code_of, term_codes

_FILTER_SIZE = 1 << 16


class Vocabulary:
    """The terms of a question, each with how rare it is in the library."""

    def __init__(
        self,
        store: Store,
        collection: CollectionName,
        queries: Sequence[Mapping[str, float]],
        language: str,
    ) -> None:
        self.language = language
        self.ids = {term: n for n, term in enumerate(dict.fromkeys(chain(*queries)))}
        self._codes = np.fromiter(map(code_of, self.ids), np.int64, len(self.ids))
        total = self.total = store.count(collection)
        self.frequencies = np.minimum(store.frequencies(collection, list(self.ids)), total)
        idf = np.log1p((total - self.frequencies + 0.5) / (self.frequencies + 0.5))
        self.idf = idf.astype(np.float32)

    def weights(self, queries: Sequence[Mapping[str, float]]) -> Array:
        """A row for each query. A repeated term counts for more, but less than in proportion."""
        rows = np.zeros((len(queries), len(self.ids)), dtype=np.float32)
        for row, query in zip(rows, queries, strict=True):
            row[[self.ids[term] for term in query]] = list(query.values())
        weights: Array = np.sqrt(rows) * self.idf
        return weights

    def found_in(self, texts: Sequence[str]) -> "Counts":
        codes, lengths = term_codes(texts, self.language)
        # A hashed filter rules out most terms before the binary search.
        wanted = np.zeros(_FILTER_SIZE, bool)
        wanted[_hashed(self._codes)] = True
        places = np.flatnonzero(wanted.take(_hashed(codes)))
        order = self._codes.argsort()
        ids = order[self._codes[order].searchsorted(codes[places]).clip(max=len(order) - 1)]
        known = self._codes[ids] == codes[places]
        places, ids, size = places[known], ids[known], len(order)
        rows = np.arange(len(texts)).repeat(lengths)[places]
        matrix = np.bincount(rows * size + ids, minlength=len(texts) * size)
        paired = (np.diff(places) == 1) & (rows[:-1] == rows[1:])
        return Counts(
            matrix.reshape(len(texts), size).astype(np.float32),
            lengths.astype(np.float32),
            rows[1:][paired],
            (ids[:-1] * size + ids[1:])[paired],
        )


@dataclass(frozen=True, slots=True)
class Counts:
    """How often each text holds each term of a vocabulary."""

    matrix: Array
    lengths: Array
    pair_rows: Array  # with `pair_codes`, each place where two such terms are neighbours
    pair_codes: Array

    def shared_pairs(self, row: int, vocabulary: Vocabulary) -> Array:
        """The share of one text's pairs of neighbouring terms that each text has, by idf."""
        pairs = np.array(sorted(set(self.pair_codes[self.pair_rows == row].tolist())))
        if not len(pairs):
            return np.zeros(len(self.lengths))
        places = np.searchsorted(pairs, self.pair_codes).clip(max=len(pairs) - 1)
        found = pairs[places] == self.pair_codes
        held = np.zeros((len(self.lengths), len(pairs)), dtype=np.float32)
        held[self.pair_rows[found], places[found]] = 1
        first, second = np.divmod(pairs, len(vocabulary.ids))
        weights = vocabulary.idf[first] + vocabulary.idf[second]
        shares: Array = held @ weights / weights.sum()
        return shares


def _hashed(codes: Array) -> Array:
    places: Array = (codes >> 9 ^ codes) & _FILTER_SIZE - 1
    return places


def saturated(matrix: Array, lengths: Array) -> Array:
    """BM25's weight for each count, with lengths taken relative to these texts alone."""
    norms = K1 * (1 - B + B * lengths / max(1, lengths.mean()))
    weights: Array = matrix / (matrix + norms[:, None])
    return weights
