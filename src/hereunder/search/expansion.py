"""Learned query expansion: finding provisions by meaning where they have no stored vectors.

A linear map turns a question's vector into the terms that its provision is likely to hold. Those
go to the word index, so nothing need be embedded first, whatever the size of the library.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from hereunder.arrays import Array
from hereunder.errors import ModelUnavailableError
from hereunder.models.builtin import BuiltinEncoder
from hereunder.protocols import Store
from hereunder.search.matching import Vocabulary, saturated
from hereunder.search.queries import Queries
from hereunder.stores.entries import passage_of
from hereunder.types.law import Provision

TERM_VECTORS = Path(__file__).with_name("term_vectors")  # by language; written by training/
_TERMS = 64  # for each query, of twice as many that the library may or may not hold


class Expansion(NamedTuple):
    vocabulary: Vocabulary
    weights: Array  # by query and term of the vocabulary

    @classmethod
    def of(cls, queries: Queries, encoder: BuiltinEncoder, store: Store) -> Self | None:
        if not (table := _table(queries.language)):
            return None
        try:
            vectors = encoder.for_language(queries.language).embed(list(queries.bags), "query")
        except ModelUnavailableError:  # the ranking meets it too, and warns
            return None
        terms, codes, scales = table
        scores = vectors @ codes.T * scales
        likely = np.unique(np.argsort(-scores, axis=1)[:, : 2 * _TERMS])
        bag = dict.fromkeys(terms[likely].tolist(), 1.0)
        vocabulary = Vocabulary(store, "provisions", [bag], queries.language)
        weights = scores[:, likely].clip(0) * (vocabulary.frequencies > 0)
        weights[weights < np.sort(weights, axis=1)[:, -_TERMS, None]] = 0
        return cls(vocabulary, weights)

    def searches(self, rows: Sequence[int]) -> list[dict[str, float]]:
        """The index multiplies by idf, which these weights already allow for."""
        own = (self.weights[list(dict.fromkeys(rows))] / self.vocabulary.idf).tolist()
        return [{t: w for t, w in zip(self.vocabulary.ids, row, strict=True) if w} for row in own]

    def scores(self, provisions: Sequence[Provision]) -> Array:
        """By query and provision. They stand in for cosines."""
        counts = self.vocabulary.found_in(list(map(passage_of, provisions)))
        scores: Array = self.weights @ saturated(counts.matrix, counts.lengths).T
        return scores


@cache
def _table(language: str) -> tuple[Array, Array, Array] | None:
    if not (file := TERM_VECTORS / f"{language}.npz").exists():
        return None
    with np.load(file) as saved:
        return saved["terms"], saved["codes"].astype(np.float32), saved["scales"]
