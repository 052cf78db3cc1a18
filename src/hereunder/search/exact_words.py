"""Trusting exact words over meaning, where a question is put in the law's own words.

The rankers are fitted mostly on clients' words, which share little with a provision. A long
question that one provision nearly repeats is another matter: many neighbours mean about the same,
and its terms tell them apart.
"""

import numpy as np

from hereunder.arrays import Array
from hereunder.search.features.pool import Features
from hereunder.search.queries import Queries

# Exactness sets in between these: the share of the question that a candidate holds, and its terms.
_COVERED, _TERMS = (0.45, 0.65), (7, 12)
_WORDS, _PAIRS = 6, 3  # log odds for the best match of each


def exactness(features: Features, queries: Queries) -> Array:
    """From 0 to 1 for each issue, as a column."""
    sizes = [[len(queries.bags[text])] for text in queries.by_role["generated_query"]]
    covered = features["generated_query: covered"].max(axis=1, keepdims=True)
    share: Array = np.interp(covered, _COVERED, (0, 1)) * np.interp(sizes, _TERMS, (0, 1))
    return share


def with_exact_words(scores: Array, features: Features, queries: Queries) -> Array:
    """Log odds by issue and candidate. At the most, half of the ranker's own give way."""
    words = _WORDS * features["generated_query: all"] + _PAIRS * features["generated_query: pairs"]
    shifted: Array = scores + exactness(features, queries) * (words - scores / 2)
    return shifted.astype(np.float32)
