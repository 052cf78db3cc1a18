"""The learned ranker: a linear model with one small hidden layer beside it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import orjson

from hereunder.arrays import Array
from hereunder.errors import InputError

SHIPPED = Path(__file__).with_name("ranker.json")  # written by training/
FOUND_BY = ("vectors", "expansion", "words")


@dataclass(frozen=True, slots=True)
class Ranker:
    features: tuple[str, ...]
    linear: Array  # by feature
    hidden: Array  # by feature and unit
    bias: Array  # by unit
    output: Array  # by unit

    @classmethod
    def of(cls, features: list[str], **weights: list[float]) -> Self:
        return cls(tuple(features), **{k: np.array(v, np.float32) for k, v in weights.items()})

    def scores(self, features: Array) -> Array:
        """Log odds among an issue's candidates, from features on the last axis."""
        units = np.maximum(features @ self.hidden + self.bias, 0)
        scores: Array = features @ self.linear + units @ self.output
        return scores


@dataclass(frozen=True, slots=True)
class SecondStage:
    ranker: Ranker  # orders the shortlist
    right: Ranker  # whether the first on it governs
    covered: Ranker  # whether the library has any law on the issue
    # Below this probability of `covered`, an issue is not covered: in English, and in the rest.
    covered_from: list[float]

    @classmethod
    def of(cls, covered_from: list[float], **models: dict[str, Any]) -> Self:
        ranker, right, covered = (Ranker.of(**models[n]) for n in ("ranker", "right", "covered"))
        return cls(ranker, right, covered, covered_from)


@dataclass(frozen=True, slots=True)
class Weights:
    first_stage: dict[str, Ranker]  # picks the shortlist; by how the candidates were found
    by_meaning: SecondStage
    by_words: SecondStage  # for when no encoder is used


def weights_json(fitted: object) -> bytes:
    return orjson.dumps(fitted, lambda weights: weights.astype(float).round(4).tolist())


def load_weights(file: str | Path) -> Weights:
    try:
        saved = orjson.loads(Path(file).read_bytes())
        by_meaning, by_words = (
            SecondStage.of(**saved[name]) for name in ("by_meaning", "by_words")
        )
        first = {name: Ranker.of(**saved["first_stage"][name]) for name in FOUND_BY}
        return Weights(first, by_meaning, by_words)
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InputError(f"{file} is not a ranker fitted for this version: {error}.") from error
