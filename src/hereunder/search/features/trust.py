"""How far to trust the other features, which depends on what else there is to go on."""

import numpy as np

from hereunder.arrays import softmax
from hereunder.search.features.pool import Features

_SHARPNESS = 15
_RIVALS_OF_A_RULE = ("guess", "issue: all", "whole: all", "issue: telling terms")


def trust_features(found: Features) -> Features:
    # Words decide where the question uses the statute's own, and meaning where it does not.
    echoed = found["issue: covered"].max(axis=1, keepdims=True)
    lay = 1 - found["whole: covered"].max()
    nearest = softmax(_SHARPNESS * (found["issue: cosine gap"] + found["whole: cosine gap"]))
    trust = {
        "nearest by cosine": np.sqrt(nearest) * found["embedded"],
        "lay, issue: cosine gap": lay * found["issue: cosine gap"],
        "lay, whole: cosine gap": lay * found["whole: cosine gap"],
        "echoed, issue: all": echoed * found["issue: all"],
        "echoed, whole: all": (1 - lay) * found["whole: all"],
        "echoed, guess": echoed * found["guess"],
    }
    # Each feature gets a second weight for when there are vectors, or parametric queries.
    for name, values in (found | trust).items():
        if "cosine" not in name and name != "embedded":
            trust[f"embedded, {name}"] = found["embedded"] * values
            if name.startswith("rule:") or name in _RIVALS_OF_A_RULE:
                trust[f"has rule, {name}"] = found["has rule"] * values
    return trust
