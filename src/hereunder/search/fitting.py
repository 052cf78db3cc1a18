"""Fitting the ranker.

Labels say which provisions a question needs, not which issue each belongs to. So the loss asks
that every needed provision be likely for some issue, and that every issue land on a needed one.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hereunder.arrays import Array, softmax
from hereunder.search.ranker import Ranker


@dataclass(frozen=True, slots=True)
class TrainingExample:
    features: Array  # by issue, candidate and feature
    needed: Array  # by needed provision and candidate: whether the candidate is, or is part of, it
    known: Array | float = 0.0  # by issue and candidate: log odds that the fit is to correct


def fit(
    names: Sequence[str],
    groups: Sequence[Sequence[TrainingExample]],
    *,
    members: int = 6,
    units: int = 6,
    steps: int = 400,
    decay: float = 0.01,
    batch: int = 4,
    rate: float = 0.02,
) -> Ranker:
    """The mean of several small networks. Each group of examples counts equally."""
    groups = [[example for example in group if example.needed.any()] for group in groups]
    rows = np.concatenate([example.features[0] for group in groups for example in group])
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 0.05
    standard = [
        [
            TrainingExample((x.features - mean) / spread, x.needed[x.needed.any(axis=1)], x.known)
            for x in group
        ]
        for group in groups
    ]
    linear, hidden, bias, output = zip(
        *(_train(standard, units, steps, decay, batch, rate, seed) for seed in range(members)),
        strict=True,
    )
    joined = np.concatenate(hidden, axis=1)
    return Ranker(
        tuple(names),
        np.mean(linear, axis=0) / spread,
        joined / spread[:, None],
        np.concatenate(bias) - (mean / spread) @ joined,
        np.concatenate(output) / members,
    )


def _train(
    groups: Sequence[Sequence[TrainingExample]],
    units: int,
    steps: int,
    decay: float,
    size: int,
    rate: float,
    seed: int,
) -> list[Array]:
    """Adam, on `size` examples from each group at a time."""
    random = np.random.default_rng(seed)
    width = groups[0][0].features.shape[-1]
    shapes = [(width,), (width, units), (units,), (units,)]
    weights = [random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
    first, second = ([np.zeros_like(w) for w in weights] for _ in range(2))
    for step in range(1, steps + 1):
        batch = [group[n] for group in groups for n in random.integers(len(group), size=size)]
        length = rate * (1 - step / (steps + 1))
        for w, gradient, m, v in zip(
            weights, _gradients(weights, batch), first, second, strict=True
        ):
            gradient = gradient + decay * w
            m += 0.1 * (gradient - m)
            v += 0.01 * (gradient**2 - v)
            w -= length * m / (1 - 0.9**step) / (np.sqrt(v / (1 - 0.99**step)) + 1e-8)
    return weights


def _gradients(weights: Sequence[Array], batch: Sequence[TrainingExample]) -> list[Array]:
    linear, hidden, bias, output = weights
    rows = np.concatenate([example.features.reshape(-1, len(linear)) for example in batch])
    units = np.maximum(rows @ hidden + bias, 0)
    ends = np.cumsum([example.features[..., 0].size for example in batch])
    scores = np.split(rows @ linear + units @ output, ends[:-1])
    errors = np.concatenate(list(map(_errors, batch, scores))) / len(batch)
    back = np.outer(errors, output) * (units > 0)
    return [errors @ rows, rows.T @ back, back.sum(axis=0), errors @ units]


def _errors(example: TrainingExample, scores: Array) -> Array:
    """The gradient of the loss by each score."""
    probabilities = softmax(scores.reshape(example.features.shape[:2]) + example.known) + 1e-12
    by_provision = example.needed[:, None, :] * probabilities
    by_provision /= by_provision.sum(axis=(1, 2), keepdims=True)
    by_issue = example.needed.any(axis=0) * probabilities
    by_issue /= by_issue.sum(axis=1, keepdims=True)
    target = 0.8 * by_provision.mean(axis=0) + 0.2 * by_issue / len(probabilities)
    errors: Array = probabilities * target.sum(axis=1, keepdims=True) - target
    return errors.ravel()
