"""A candidate's chance: the ranker's view, moved by similar cases and by the library's tuning."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hereunder.arrays import Array, softmax
from hereunder.search.candidate_set import Description
from hereunder.search.features.cases import standing_features
from hereunder.search.features.pool import Features, Pool, stacked
from hereunder.search.ranker import Ranker

_SAY_WITHIN_SECTION = 0.3
_SETTLED = 12  # log odds: a person approved this provision for this very question


class LawScores(NamedTuple):
    features: Features  # those that cases give included
    scores: Array  # log odds by issue and candidate, from the law alone


@dataclass(frozen=True, slots=True)
class Scorer:
    ranker: Ranker
    guidance: Ranker
    tuned: Ranker | None = None

    def evidence(self, described: Description) -> LawScores:
        if not described.provisions:
            return LawScores({}, described.priors)
        features, scores = described.features, described.scores(self.ranker)
        if guidance := described.guidance:
            features = features | guidance | standing_features(softmax(scores), guidance)
        return LawScores(features, scores)

    def untuned(self, described: Description, seen: LawScores) -> Array:
        """The log odds that the shipped weights give."""
        if not described.guidance:
            return seen.scores
        guided = seen.scores + _scores(self.guidance, *seen)
        settled: Array = _SETTLED * seen.features["settled"]
        return _by_section(described.pool, seen.scores, guided) + settled

    def chances(self, described: Description, seen: LawScores | None = None) -> Array:
        """By issue and candidate."""
        if not described.provisions:
            return described.priors
        seen = seen or self.evidence(described)
        scores = self.untuned(described, seen)
        return softmax(scores + _scores(self.tuned, *seen) if self.tuned else scores)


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
