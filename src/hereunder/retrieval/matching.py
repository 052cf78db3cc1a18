"""How well each of a few texts matches each of a few queries, term by term."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, repeat
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from hereunder.protocols import Shelf, Store
from hereunder.text.tokens import terms

Array = NDArray[Any]

_K1, _B = 1.2, 0.75


class Vocabulary:
    """The terms of a question, each with how rare it is in the library."""

    def __init__(self, store: Store, shelf: Shelf, queries: Sequence[Mapping[str, float]]) -> None:
        self.ids = {term: n for n, term in enumerate(dict.fromkeys(chain(*queries)))}
        total = self.total = store.count(shelf)
        self.frequencies = np.minimum(store.frequencies(shelf, list(self.ids)), total)
        rarity = np.log1p((total - self.frequencies + 0.5) / (self.frequencies + 0.5))
        self.rarity = rarity.astype(np.float32)

    def weights(self, queries: Sequence[Mapping[str, float]]) -> Array:
        """A row for each query. A repeated term counts for more, but less than in proportion."""
        rows = np.zeros((len(queries), len(self.ids)), dtype=np.float32)
        for row, query in zip(rows, queries, strict=True):
            row[[self.ids[term] for term in query]] = list(query.values())
        weights: Array = np.sqrt(rows) * self.rarity
        return weights

    def pairs(self, text: str) -> Array:
        """Each two neighbouring terms of a query, as one number."""
        ids = [self.ids.get(term, -1) for term in terms(text)]
        codes = {a * len(self.ids) + b for a, b in pairwise(ids) if a >= 0 and b >= 0}
        return np.array(sorted(codes), dtype=np.int64)


@dataclass(frozen=True, slots=True)
class Counts:
    """How often each text holds each term of a vocabulary."""

    matrix: Array
    lengths: Array
    pair_rows: Array  # with `pair_codes`, each place where two such terms are neighbours
    pair_codes: Array

    @classmethod
    def of(cls, texts: Sequence[str], vocabulary: Vocabulary) -> Self:
        split = {text: terms(text) for text in set(texts)}
        lengths = np.array([len(split[text]) for text in texts])
        every = chain.from_iterable(split[text] for text in texts)
        ids = np.fromiter(map(vocabulary.ids.get, every, repeat(-1)), np.int64, lengths.sum())
        rows, size, known = np.repeat(np.arange(len(texts)), lengths), len(vocabulary.ids), ids >= 0
        matrix = np.bincount(rows[known] * size + ids[known], minlength=len(texts) * size)
        paired = known[:-1] & known[1:] & (rows[:-1] == rows[1:])
        return cls(
            matrix.reshape(len(texts), size).astype(np.float32),
            lengths.astype(np.float32),
            rows[1:][paired],
            (ids[:-1] * size + ids[1:])[paired],
        )

    def shared_pairs(self, pairs: Array, vocabulary: Vocabulary) -> Array:
        """The share of a query's pairs of neighbouring terms that each text has, by rarity."""
        if not len(pairs):
            return np.zeros(len(self.lengths))
        places = np.searchsorted(pairs, self.pair_codes).clip(max=len(pairs) - 1)
        found = pairs[places] == self.pair_codes
        held = np.zeros((len(self.lengths), len(pairs)), dtype=np.float32)
        held[self.pair_rows[found], places[found]] = 1
        first, second = np.divmod(pairs, len(vocabulary.ids))
        weights = vocabulary.rarity[first] + vocabulary.rarity[second]
        shares: Array = held @ weights / weights.sum()
        return shares


def saturated(matrix: Array, lengths: Array) -> Array:
    """BM25's weight for each count, with lengths taken relative to these texts alone."""
    norms = _K1 * (1 - _B + _B * lengths / max(1, lengths.mean()))
    weights: Array = matrix / (matrix + norms[:, None])
    return weights


def relative(scores: Array) -> Array:
    """Each row as a share of its best, so that it means the same in any library and language."""
    shares: Array = scores / np.maximum(scores.max(axis=-1, keepdims=True), 1e-9)
    return shares


def softmax(scores: Array) -> Array:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Array = raised / raised.sum(axis=-1, keepdims=True)
    return shares
