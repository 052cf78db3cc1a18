"""Whether the library has any law on an issue.

The ranker only orders candidates, and something always comes first. So a second, smaller model
looks at how well the best of them match in absolute terms, and weighs that against "none".
"""

from collections.abc import Sequence

import numpy as np

from hereunder.retrieval.description import Description
from hereunder.retrieval.features.pool import Features
from hereunder.retrieval.matching import Array
from hereunder.retrieval.ranker import Ranker

# Cosines run higher or lower with each encoder, so only those of the fitted one are evidence.
_FITTED_ENCODER = "minilm"
_LEAST_COSINE = 0.35
_MEASURES = ("covered", "pairs covered", "share of heading", "share of text", "cosine")


def odds_of_coverage(described: Description, chances: Array, model: Ranker) -> list[float]:
    """Log odds for each issue."""
    if not described.provisions:
        return [-np.inf] * len(chances)
    scores = model.scores(against_none(signals(described, chances), model.features))
    # However well the rest of the question is covered, an issue needs some match of its own.
    found = described.features
    words = np.maximum(found["issue: covered"], found["rule: covered"]).max(axis=1) > 0
    meaning = found["issue: cosine"].max(axis=1) >= _LEAST_COSINE
    odds: list[float] = np.where(words | meaning, scores[:, 0] - scores[:, 1], -np.inf).tolist()
    return odds


def signals(described: Description, chances: Array) -> Features:
    """Each by issue."""
    found, queries, vocabulary = described.features, described.queries, described.vocabulary
    issues = np.ones(len(chances))
    embedded = float(described.encoder.startswith(_FITTED_ENCODER) and found["embedded"].any())
    seen: Features = {
        "some law": issues,
        "embedded": issues * embedded,
        "size of library": issues * np.log1p(vocabulary.total),
        "best chance": chances.max(axis=1),
        "share of best act": (chances * found["guess for act"]).sum(axis=1),
    }
    for role in ("issue", "whole"):
        for measure in _MEASURES:
            values = found[f"{role}: {measure}"] * (embedded if measure == "cosine" else 1)
            seen[f"{role}: likely {measure}"] = (chances * values).sum(axis=1)
            seen[f"{role}: best {measure}"] = issues * values.max(axis=1)
        bags = [queries.bags[text] for text in queries.by_role()[role]]
        asked = vocabulary.weights(bags) > 0
        size = np.maximum(asked.sum(axis=1), 1)
        seen[f"{role}: size"] = issues * np.log(size)
        seen[f"{role}: unknown terms"] = (
            issues * (asked & (vocabulary.frequencies == 0)).sum(axis=1) / size
        )
    return seen


def against_none(seen: Features, names: Sequence[str]) -> Array:
    """By issue, option and signal. The options are "some law" and "none", which has no signal."""
    rows = np.stack([seen[name] for name in names], axis=-1).astype(np.float32)
    return np.stack([rows, np.zeros_like(rows)], axis=1)
