"""How likely an issue's first candidate is to govern, and the library to have any law on it.

A ranking's probabilities say neither, because something always comes first. So two small models
look at how well the best candidates match in absolute terms.
"""

import numpy as np

from hereunder.arrays import Array
from hereunder.languages import DEFAULT
from hereunder.search.features.pool import Features
from hereunder.search.queries import ROLES
from hereunder.search.ranker import Ranker
from hereunder.search.ranking import Ranked

_OF_EACH_ROLE = ("covered", "pairs covered", "share of heading", "share of text")
_IF_READ = ("match", "vector match", "weakest match", "text matched", "opening matched")
_OF_THE_FIRST = (
    *("first stage", "kind not stated", "defines the term", "length", "place in section"),
    *("period asked and stated", "amount asked and stated", "penalty asked and stated"),
    *("guess for act", "guess nearby", "has generated query", "embedded", "context: all"),
    *("context: match gap", "issue: match gap", "issue: all", "context: vector match gap"),
    *(f"{role}: match, second reading{part}" for role in ROLES for part in ("", "'s level")),
    "vouched",  # and no other sign from cases, which may cite a provision only in passing
)


def signals(ranked: Ranked, probabilities: Array) -> Features:
    """Each by issue."""
    found, queries = ranked.shortlist.features, ranked.candidates.queries
    vocabulary, issues = ranked.candidates.vocabulary, np.arange(len(probabilities))
    best = issues, probabilities.argmax(axis=1)
    ordered = -np.sort(-np.pad(probabilities, ((0, 0), (0, 1))), axis=1)

    def each(name: str) -> Array:
        return np.broadcast_to(found.get(name, 0), probabilities.shape)

    seen: Features = {
        "constant": np.ones(1),
        "probability": ordered[:, 0],
        "odds": np.log((ordered[:, 0] + 0.005) / (1.005 - ordered[:, 0])),
        "lead": np.log((ordered[:, 0] + 0.005) / (ordered[:, 1] + 0.005)),
        "entropy": -(probabilities * np.log(probabilities + 1e-9)).sum(axis=1),
        "section's probability": ranked.shortlist.pool.section_sum(probabilities)[best],
        "candidates": np.log([probabilities.shape[1]]),
        "size of library": np.log1p([vocabulary.total]),
        "multilingual": np.array([queries.language != DEFAULT.code]),
        "raised by facts": issues >= queries.asked,
        "several issues": np.array([queries.asked > 1]),
        **{name: each(name)[best] for name in _OF_THE_FIRST},
    }
    for role in ROLES:
        for name in (f"{role}: {measure}" for measure in (*_OF_EACH_ROLE, *_IF_READ)):
            seen[f"{name}, first"], seen[f"{name}, best"] = each(name)[best], each(name).max(axis=1)
        for name in (f"{role}: {measure}" for measure in _IF_READ):
            seen[f"{name}, usual"] = each(name).mean(axis=1)
        asked = vocabulary.weights([queries.bags[text] for text in queries.by_role[role]]) > 0
        size = np.maximum(asked.sum(axis=1), 1)
        seen[f"{role}: size"] = np.log(size)
        seen[f"{role}: unknown terms"] = (asked & (vocabulary.frequencies == 0)).sum(axis=1) / size
    return {name: np.broadcast_to(values, len(issues)) for name, values in seen.items()}


def probability(model: Ranker, seen: Features) -> Array:
    scores = model.scores(yes_or_no(seen, model.features))
    found: Array = 1 / (1 + np.exp((scores[:, 1] - scores[:, 0]).clip(-30, 30)))
    return found


def yes_or_no(seen: Features, names: tuple[str, ...]) -> Array:
    """By issue, option and signal: a yes-or-no model ranks "yes" against a "no" with no signal."""
    rows = np.stack([seen[name] for name in names], axis=-1).astype(np.float32)
    return np.stack([rows, np.zeros_like(rows)], axis=1)
