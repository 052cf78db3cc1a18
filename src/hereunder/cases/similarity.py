"""How alike a question and each case are: field by field, and as one score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from hereunder.arrays import Array
from hereunder.settings import PAPER_WEIGHTS

BY_WORDS = ("words", "question words")  # BM25 of the whole case; terms shared with its question
BY_MEANING = ("question", "support", "entities")  # CBR-RAG's cosines
DEFAULT_WEIGHTS = {"words": 0.5, "question words": 0.0} | {
    field: weight / 2 for field, weight in zip(BY_MEANING, PAPER_WEIGHTS, strict=True)
}
ISSUE_SHARE = 0.75  # of an issue's score; the rest is the whole question's
LEAST_COSINE = 0.4  # below this, a case is not taken as similar


@dataclass(frozen=True, slots=True)
class CaseSimilarity:
    texts: Sequence[str]  # the whole question first
    fields: dict[str, Array]  # each by text and case; those by meaning only where embedded
    warnings: tuple[str, ...] = ()

    def scores(self, weights: Mapping[str, float]) -> Array:
        """By text and case, in standard deviations, so that BM25 and cosines can be added."""
        groups = [group for group in (BY_WORDS, BY_MEANING) if group[0] in self.fields]
        shares = [sum(weights[name] for name in group) for group in groups]
        sums = (
            np.sum([weights[name] * self._filled(name) for name in group], 0) for group in groups
        )
        scores: Array = np.average(list(map(_standardised, sums)), axis=0, weights=shares)
        return scores

    def _filled(self, name: str) -> Array:
        """A case with no support is no less alike for that: its question stands in."""
        values = self.fields[name]
        if name not in BY_MEANING[1:]:
            return values
        return np.where(self.fields["support"] == 0, self.fields["question"], values)

    def blended(self, scores: Array, text: str, own_share: float = ISSUE_SHARE) -> Array:
        blend: Array = own_share * scores[self.texts.index(text)] + (1 - own_share) * scores[0]
        return blend

    def alike(self) -> Array:
        """By text and case: whether it is similar at all, and not merely the least unlike."""
        if BY_MEANING[0] not in self.fields:
            return self.fields["words"] > 0
        near: Array = np.max([self.fields[name] for name in BY_MEANING], axis=0) >= LEAST_COSINE
        return near


def best_places(scores: Array, allowed: Array, most: int) -> Array:
    places = np.flatnonzero(allowed)
    if len(places) > most:
        least = np.partition(scores[places], -most)[-most]
        places = places[scores[places] >= least]
    return places[np.argsort(-scores[places], kind="stable")[:most]]


def _standardised(scores: Array) -> Array:
    centred = scores - scores.mean(axis=1, keepdims=True)
    standard: Array = centred / (scores.std(axis=1, keepdims=True) + 1e-9)
    return standard
