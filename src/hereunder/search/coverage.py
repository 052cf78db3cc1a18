"""Whether the library has any law on an issue.

The ranker only orders candidates, and something always comes first. So a second, smaller model
looks at how well the best of them match in absolute terms, and weighs that against "none".
"""

from collections.abc import Sequence

import numpy as np

from hereunder.arrays import Array
from hereunder.search.candidate_set import Description
from hereunder.search.features.pool import Features
from hereunder.search.ranker import Ranker

# Cosines run higher or lower with each encoder, so only those of the fitted one are evidence.
_FITTED_ENCODER = "minilm"
_LEAST_COSINE = 0.35
_ROLES = ("issue", "whole")
_INVENTED = -1.5  # log odds: a query is a guess at the law, and sounds like law on any subject
_OWN_MATCH = ("issue: covered", "issue: cosine", "rule: covered", "rule: cosine")
_SLIGHT_MATCH = (0.15, 0.25), (-1.0, -0.5)  # a match that slight allows at most these log odds
_MEASURES = ("covered", "pairs covered", "share of heading", "share of text", "cosine")


def odds_of_coverage(described: Description, chances: Array, model: Ranker) -> list[float]:
    """Log odds for each issue."""
    if not described.provisions:
        return [-np.inf] * len(chances)

    def against(roles: tuple[str, str]) -> Array:
        scores = model.scores(against_none(signals(described, chances, roles), model.features))
        return np.asarray(scores[:, 0] - scores[:, 1])

    odds = against(_ROLES)
    # A query in the statute's style can show law that the lay words of its issue do not.
    if (has_rule := described.features["has rule"][:, 0]).any():
        odds = np.maximum(odds, np.where(has_rule, against(("rule", "rule")) + _INVENTED, -np.inf))
    # However well the rest of the question is covered, an issue needs some match of its own.
    found = described.features
    words = np.maximum(found["issue: covered"], found["rule: covered"]).max(axis=1) > 0
    meaning = found["issue: cosine"].max(axis=1) >= _LEAST_COSINE
    odds = np.where(words | meaning, odds, -np.inf)
    if _is_embedded(described) and not described.mentions.keys:
        best = np.arange(len(chances)), chances.argmax(axis=1)
        own = np.max([found[name][best] for name in _OWN_MATCH], axis=0)
        odds = np.minimum(odds, np.interp(own, *_SLIGHT_MATCH, left=-np.inf, right=np.inf))
    return list(odds.tolist())


def _is_embedded(described: Description) -> bool:
    is_fitted = described.encoder.startswith(_FITTED_ENCODER)
    return is_fitted and bool(described.features["embedded"].any())


def signals(described: Description, chances: Array, roles: tuple[str, str] = _ROLES) -> Features:
    """Each by issue. `roles` names the texts that stand for the issue and the whole question."""
    found, queries, vocabulary = described.features, described.queries, described.vocabulary
    issues = np.ones(len(chances))
    embedded = float(_is_embedded(described))
    seen: Features = {
        "some law": issues,
        "embedded": issues * embedded,
        "size of library": issues * np.log1p(vocabulary.total),
        "best chance": chances.max(axis=1),
        "share of best act": (chances * found["guess for act"]).sum(axis=1),
    }
    for name, role in zip(_ROLES, roles, strict=True):
        for measure in _MEASURES:
            values = found[f"{role}: {measure}"] * (embedded if measure == "cosine" else 1)
            seen[f"{name}: likely {measure}"] = (chances * values).sum(axis=1)
            seen[f"{name}: best {measure}"] = issues * values.max(axis=1)
        bags = [queries.bags[text] for text in queries.by_role()[role]]
        asked = vocabulary.weights(bags) > 0
        size = np.maximum(asked.sum(axis=1), 1)
        seen[f"{name}: size"] = issues * np.log(size)
        seen[f"{name}: unknown terms"] = (
            issues * (asked & (vocabulary.frequencies == 0)).sum(axis=1) / size
        )
    return seen


def against_none(seen: Features, names: Sequence[str]) -> Array:
    """By issue, option and signal. The options are "some law" and "none", which has no signal."""
    rows = np.stack([seen[name] for name in names], axis=-1).astype(np.float32)
    return np.stack([rows, np.zeros_like(rows)], axis=1)
