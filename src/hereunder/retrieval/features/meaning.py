"""How near a candidate is to the question by embedding. All zero where it has no vector."""

from collections.abc import Mapping

import numpy as np

from hereunder.protocols import Vectors
from hereunder.retrieval.candidates import Queries
from hereunder.retrieval.features.pool import Features, Pool
from hereunder.retrieval.matching import softmax

_SHARPNESS = 15
# These weigh differently where there are vectors to lean on.
_BESIDE_VECTORS = (
    *("guess", "issue: all", "whole: all", "whole: section", "issue: telling terms"),
    *("whole: share of text", "section size", "first in section", "length"),
)


def meaning_features(
    pool: Pool, queries: Queries, asked: Mapping[str, Vectors], vectors: Vectors | None
) -> Features:
    embedded = np.zeros(len(pool.provisions), bool)
    if vectors is not None:
        embedded[:] = vectors.any(axis=1)
    found: Features = {"embedded": embedded}
    for role, texts in queries.by_role().items():
        cosines = np.zeros((len(texts), len(embedded)), dtype=np.float32)
        if vectors is not None:
            cosines = np.array([asked[text] for text in texts]) @ vectors.T
        # Beside candidates that have a vector, one that lacks it counts as middling.
        usual = cosines.sum(axis=1, keepdims=True) / max(1, embedded.sum())
        gap = np.where(embedded, cosines, usual) - cosines.max(axis=1, keepdims=True)
        found[f"{role}: cosine"] = cosines
        found[f"{role}: cosine gap"] = gap
        found[f"{role}: section's best cosine gap"] = pool.section_max(gap)
        found[f"{role}: section's mean cosine gap"] = pool.section_sum(gap) / pool.section_size()
    return found


def trust_features(found: Features) -> Features:
    """Words decide where the question uses the statute's own, and meaning where it does not."""
    echoed = found["issue: covered"].max(axis=1, keepdims=True)
    lay = 1 - found["whole: covered"].max()
    nearest = softmax(_SHARPNESS * (found["issue: cosine gap"] + found["whole: cosine gap"]))
    return {
        "nearest in meaning": np.sqrt(nearest) * found["embedded"],
        "lay, issue: cosine gap": lay * found["issue: cosine gap"],
        "lay, whole: cosine gap": lay * found["whole: cosine gap"],
        "echoed, issue: all": echoed * found["issue: all"],
        "echoed, whole: all": (1 - lay) * found["whole: all"],
        "echoed, guess": echoed * found["guess"],
        **{f"embedded, {name}": found["embedded"] * found[name] for name in _BESIDE_VECTORS},
    }
