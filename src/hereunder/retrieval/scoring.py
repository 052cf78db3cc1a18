"""A candidate's chance: the ranker's view, moved by similar cases and by the library's tuning."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hereunder.retrieval.description import Description
from hereunder.retrieval.features.pool import Features, Pool, stacked
from hereunder.retrieval.features.precedent import standing_features
from hereunder.retrieval.matching import Array, softmax
from hereunder.retrieval.ranker import Ranker

_SAY_WITHIN_SECTION = 0.3
_SETTLED = 12  # log odds: a person approved this provision for this very question


@dataclass(frozen=True, slots=True)
class Scorer:
    ranker: Ranker
    guidance: Ranker
    tuned: Ranker | None = None

    def chances(self, described: Description) -> Array:
        """By issue and candidate."""
        if not described.provisions:
            return described.priors
        features, scores = self.untuned(described)
        return softmax(scores + _scores(self.tuned, features, scores) if self.tuned else scores)

    def untuned(self, described: Description) -> tuple[Features, Array]:
        """Every feature, and the log odds that the shipped weights give."""
        features, scores = evidence(described, self.ranker)
        if described.guidance:
            guided = scores + _scores(self.guidance, features, scores)
            scores = _by_section(described.pool, scores, guided) + _SETTLED * features["settled"]
        return features, scores


def evidence(described: Description, ranker: Ranker) -> tuple[Features, Array]:
    """Every feature, and the log odds from the law alone."""
    features, scores = described.features, described.scores(ranker)
    if guidance := described.guidance:
        features = features | guidance | standing_features(softmax(scores), guidance)
    return features, scores


def matrix_of(features: Features, names: Sequence[str], like: Array) -> Array:
    """With no similar case, the features that cases give are zero."""
    return stacked(defaultdict(lambda: np.zeros(1), features), names, *like.shape)


def _by_section(pool: Pool, unguided: Array, guided: Array) -> Array:
    """Cases choose the section. Within it the statute's words mostly decide, since a case on an
    exception is very like a question on its rule."""
    within = unguided + _SAY_WITHIN_SECTION * (guided - unguided)
    total, own = (pool.section_sum(softmax(x.astype(float))) + 1e-300 for x in (guided, within))
    scores: Array = within + np.log(total / own)
    return scores


def _scores(ranker: Ranker, features: Features, like: Array) -> Array:
    return ranker.scores(matrix_of(features, ranker.features, like))
