"""The learned ranker: a linear model with one small hidden layer beside it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import orjson

from hereunder.arrays import Array
from hereunder.errors import InputError

SHIPPED = Path(__file__).with_name("ranker.json")  # written by benchmarks/fit_ranker.py
GUIDANCE = Path(__file__).with_name("guidance.json")  # written by benchmarks/fit_guidance.py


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
class Fitted:
    ranker: Ranker  # orders an issue's candidates
    coverage: Ranker  # weighs the best of them against none


def weights_json(fitted: object) -> bytes:
    return orjson.dumps(fitted, lambda weights: weights.astype(float).round(4).tolist())


def load_guidance() -> Ranker:
    return Ranker.of(**orjson.loads(GUIDANCE.read_bytes()))


def load_fitted(file: str | Path) -> Fitted:
    try:
        saved = orjson.loads(Path(file).read_bytes())
        return Fitted(Ranker.of(**saved["ranker"]), Ranker.of(**saved["coverage"]))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InputError(f"{file} is not a fitted ranker: {error}.") from error
