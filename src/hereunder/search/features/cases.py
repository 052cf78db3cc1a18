"""How strongly similar cases point to a candidate, to its neighbours, and to its act."""

from collections.abc import Callable, Hashable

import numpy as np

from hereunder.arrays import Array, relative
from hereunder.search.case_signals import SimilarCases
from hereunder.search.features.pool import Features, Pool, section_of
from hereunder.types.law import Provision

_REACH = 6  # provisions


def case_features(pool: Pool, cases: SimilarCases) -> Features:
    def shares(label: Callable[[Provision], Hashable]) -> Array:
        """By case and candidate: whether the case rests on something with the same label."""
        numbers: dict[Hashable, int] = {}
        labels = [numbers.setdefault(label(p), len(numbers)) for p in pool.provisions]
        held = np.zeros((len(cases.grounds), len(numbers) + 1), dtype=np.float32)
        for row, grounds in zip(held, cases.grounds, strict=True):
            row[[numbers.get(label(p), -1) for p in grounds]] = 1
        return held[:, labels]

    keys = pool.keys
    distance = np.array(
        [np.abs(keys[:, None] - [p.key for p in own]).min(axis=1) for own in cases.grounds]
    )
    section = shares(section_of)
    # A case that rests on many sections says less about each.
    focus = np.array([[len(set(map(section_of, own))) ** -0.5] for own in cases.grounds])
    act, close = shares(lambda provision: provision.document_id), cases.closeness
    beside, section = np.exp(-distance / _REACH) * (1 - section), section * focus
    trust = cases.covered.max(axis=1, keepdims=True)
    found: Features = {
        "cases: section, votes": np.sqrt(close**4 @ section),
        "cases: section, votes, if alike": trust * np.sqrt(close**4 @ section),
        "cases: section, wide votes, if alike": trust * np.log1p(close @ section),
        "cases: beside, votes": np.sqrt(close**4 @ beside),
        "cases: act, votes": np.sqrt(close**4 @ act),
        "cases: act, share": np.sqrt(close**2 @ act / ((close**2).sum(axis=1)[:, None] + 1e-9)),
        "cases: act, echo": (cases.echo[:, :, None] * act).max(axis=1),
    }
    searched = {"own words": cases.by_own_words, "their words": cases.by_their_words}
    for name, lists in searched.items():
        scores = np.array([[hits.get(key, 0) for key in keys.tolist()] for hits in lists])
        found[f"cases: {name}"] = relative(scores)
    return found | {
        "vouched": cases.vouches @ (distance == 0),
        "settled": cases.settles @ (distance == 0),
    }
