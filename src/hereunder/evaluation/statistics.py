"""Means with their uncertainty, and paired comparisons."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import stdtr

_RESAMPLES = 2000


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    low: float | None  # the 95% interval; None for a single question
    high: float | None
    questions: int
    baseline: str | None = None
    difference: float | None = None  # from the baseline, on the questions that both have
    p: float | None = None


def figure_of(values: Sequence[float]) -> Estimate:
    """A percentile bootstrap over questions, seeded so that a report can be made again."""
    scores = np.asarray(values, dtype=float)
    if len(scores) < 2:
        return Estimate(float(scores[0]), None, None, 1)
    chance = np.random.default_rng(0)
    batches = math.ceil(len(scores) / 500)  # keeps the draws of a large set within a few MB
    shape = (math.ceil(_RESAMPLES / batches), len(scores))
    means = [scores[chance.integers(len(scores), size=shape)].mean(1) for _ in range(batches)]
    low, high = np.percentile(means, [2.5, 97.5])
    return Estimate(float(scores.mean()), float(low), float(high), len(scores))


def compared(
    figure: Estimate,
    scores: Mapping[str, float],
    baseline: str,
    baseline_scores: Mapping[str, float],
    *,
    one_tailed: bool = False,
) -> Estimate:
    """Adds a paired t-test. One-tailed, it asks whether the scores are above the baseline's."""
    gaps = np.array([v - baseline_scores[k] for k, v in scores.items() if k in baseline_scores])
    if not len(gaps):
        return figure
    mean = float(gaps.mean())
    figure = replace(figure, baseline=baseline, difference=mean)
    if len(gaps) < 2:
        return figure
    if not gaps.any():
        return replace(figure, p=1.0)
    error = float(gaps.std(ddof=1)) / math.sqrt(len(gaps))
    t = mean / error if error else math.copysign(math.inf, mean)
    freedom = len(gaps) - 1
    return replace(
        figure, p=float(stdtr(freedom, -t) if one_tailed else 2 * stdtr(freedom, -abs(t)))
    )
