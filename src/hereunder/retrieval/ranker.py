"""The learned ranker: a linear model with one small hidden layer beside it."""

from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import orjson

from hereunder.errors import InputError
from hereunder.retrieval.matching import Array

SHIPPED = Path(__file__).with_name("ranker.json")  # written by benchmarks/fit_ranker.py


@dataclass(frozen=True, slots=True)
class Ranker:
    features: tuple[str, ...]
    linear: Array  # by feature
    hidden: Array  # by feature and unit
    bias: Array  # by unit
    output: Array  # by unit

    def scores(self, features: Array) -> Array:
        """Log odds among an issue's candidates, from features on the last axis."""
        units = np.maximum(features @ self.hidden + self.bias, 0)
        scores: Array = features @ self.linear + units @ self.output
        return scores


@dataclass(frozen=True, slots=True)
class Fitted:
    ranker: Ranker  # orders an issue's candidates
    coverage: Ranker  # weighs the best of them against none

    def to_json(self) -> bytes:
        return orjson.dumps(asdict(self), lambda weights: weights.astype(float).round(4).tolist())


def load_fitted(file: str | Path) -> Fitted:
    def ranker(features: list[str], **weights: list[float]) -> Ranker:
        return Ranker(tuple(features), **{k: np.array(v, np.float32) for k, v in weights.items()})

    try:
        saved = orjson.loads(Path(file).read_bytes())
        return Fitted(ranker(**saved["ranker"]), ranker(**saved["coverage"]))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InputError(f"{file} is not a fitted ranker: {error}.") from error
