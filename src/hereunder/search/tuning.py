"""Fitting the search to a library's own cases. No case is ever evidence for itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Self

import numpy as np
import orjson

from hereunder.arrays import Array, softmax
from hereunder.cases.similarity import BY_MEANING, DEFAULT_WEIGHTS, CaseSimilarity, best_places
from hereunder.search.features.pool import section_of
from hereunder.search.fitting import TrainingExample, fit
from hereunder.search.ranker import Ranker, weights_json
from hereunder.types.law import Provision

_VERSION = 3  # of the shipped ranker, which a correction fits and no other
_RANKS = 1 / np.log2(np.arange(2, 12))  # nDCG@10
_CASES_SHOWN = 3
_WEIGHT_STEPS = (0.0, 0.1, 0.25, 0.5, 1.0)


@dataclass(frozen=True, slots=True)
class Tuning:
    ranker: Ranker | None = None  # a correction to the shipped weights
    weights: Mapping[str, float] = field(default_factory=DEFAULT_WEIGHTS.copy)
    warnings: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, saved: str | None) -> Self:
        if saved is None:
            return cls()
        values = orjson.loads(saved)
        if values["ranker"] and values.get("version") != _VERSION:
            warning = "The library was tuned for an earlier ranker. Run `hereunder tune` again."
            return cls(None, values["weights"], (warning,))
        return cls(values["ranker"] and Ranker.of(**values["ranker"]), values["weights"])

    def to_json(self) -> str:
        values = {"version": _VERSION, "ranker": self.ranker, "weights": self.weights}
        return weights_json(values).decode()


def needed_among(candidates: Sequence[Provision], grounds: Sequence[Provision]) -> Array:
    """By section that a case rests on, and candidate."""
    sections: dict[object, list[int]] = {}
    for provision in grounds:
        sections.setdefault(section_of(provision), []).append(provision.key)
    keys = [candidate.key for candidate in candidates]
    return np.array([np.isin(keys, own) for own in sections.values()])


def fit_correction(names: Sequence[str], examples: Sequence[TrainingExample]) -> Ranker:
    # The fewer the cases, the nearer the result stays to the shipped weights.
    decay, steps = 0.02 + 60 / len(examples), min(300, 50 + len(examples))
    return fit(names, [examples], members=3, units=3, steps=steps, decay=decay, batch=16)


def law_quality(example: TrainingExample, correction: Ranker | None) -> float:
    """nDCG@10 of the sections that the case rests on."""
    scores = example.known + (correction.scores(example.features) if correction else 0)
    order = np.argsort(-softmax(np.asarray(scores)).mean(axis=0), kind="stable")[: len(_RANKS)]
    gained = (example.needed[:, order] * _RANKS[: len(order)]).max(axis=1)
    return float(gained.sum() / _RANKS[: len(example.needed)].sum())


@dataclass(frozen=True, slots=True)
class Comparison:
    """One case's question beside all the other cases."""

    similarity: CaseSimilarity
    allowed: Array  # by case
    kin: Array  # by case: whether it rests on a section that this one does

    def quality(self, weights: Mapping[str, float]) -> float:
        """nDCG@3 of its kin."""
        shown = best_places(self.similarity.scores(weights)[0], self.allowed, _CASES_SHOWN)
        ideal = _RANKS[: min(_CASES_SHOWN, self.kin.sum())].sum()
        return float(self.kin[shown] @ _RANKS[: len(shown)] / ideal)


def fit_weights(comparisons: Sequence[Comparison]) -> dict[str, float]:
    """One field at a time. That of the whole case's words stays, since only ratios count."""

    def quality(weights: Mapping[str, float]) -> float:
        return sum(comparison.quality(weights) for comparison in comparisons)

    embedded = any(BY_MEANING[0] in comparison.similarity.fields for comparison in comparisons)
    best, reached = dict(DEFAULT_WEIGHTS), quality(DEFAULT_WEIGHTS)
    for name, weight in product(["question words", *(BY_MEANING * embedded)], _WEIGHT_STEPS):
        if (tried := quality(best | {name: weight})) > reached:
            best, reached = best | {name: weight}, tried
    return best
