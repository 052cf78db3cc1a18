"""How near a candidate is to the question by embedding. All zero where it has no vector."""

from collections.abc import Mapping

import numpy as np

from hereunder.protocols import Vectors
from hereunder.search.candidates import Queries
from hereunder.search.features.pool import Features, Pool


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
