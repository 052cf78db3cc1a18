"""Whether the library has any law on an issue.

The ranker only orders candidates, and something always comes first. So a second, smaller model
looks at how well the best of them match in absolute terms, and weighs that against "none".
"""

from collections.abc import Sequence

import numpy as np

from hereunder.retrieval.candidates import Queries
from hereunder.retrieval.features.pool import Features
from hereunder.retrieval.matching import Array, Vocabulary

# Cosines run higher or lower with each encoder, so only those of the fitted one are evidence.
FITTED_ENCODER = "minilm"
_MEASURES = ("covered", "pairs covered", "share of heading", "share of text", "cosine")


def signals(
    found: Features,
    chances: Array,
    queries: Queries,
    vocabulary: Vocabulary,
    library_size: int,
    use_cosines: bool,
) -> Features:
    """Each by issue."""
    issues = np.ones(len(chances))
    embedded = float(use_cosines and found["embedded"].any())
    seen: Features = {
        "some law": issues,
        "embedded": issues * embedded,
        "size of library": issues * np.log(library_size),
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
