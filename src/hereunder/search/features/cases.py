"""How strongly similar cases point to a candidate, to its neighbours, and to its act."""

from collections.abc import Callable, Hashable

import numpy as np

from hereunder.arrays import Array, relative
from hereunder.cases.similarity import LEAST_COSINE
from hereunder.search.case_signals import Precedents
from hereunder.search.features.pool import Features, Pool, section_of
from hereunder.types.law import Provision

_REACHES = {"beside": 6, "nearby": 40}  # provisions


def precedent_features(pool: Pool, precedents: Precedents) -> Features:
    def shares(label: Callable[[Provision], Hashable]) -> Array:
        """By case and candidate: whether the case rests on something with the same label."""
        numbers: dict[Hashable, int] = {}
        labels = [numbers.setdefault(label(p), len(numbers)) for p in pool.provisions]
        held = np.zeros((len(precedents.grounds), len(numbers) + 1), dtype=np.float32)
        for row, grounds in zip(held, precedents.grounds, strict=True):
            row[[numbers.get(label(p), -1) for p in grounds]] = 1
        return held[:, labels]

    keys = pool.keys
    distance = np.array(
        [np.abs(keys[:, None] - [p.key for p in own]).min(axis=1) for own in precedents.grounds]
    )
    section = shares(section_of)
    # A case that rests on many sections says less about each.
    focus = np.array([[len(set(map(section_of, own))) ** -0.5] for own in precedents.grounds])
    pointers = {
        "provision": (distance == 0) * focus,
        "section": section * focus,
        **{name: np.exp(-distance / reach) * (1 - section) for name, reach in _REACHES.items()},
        "act": shares(lambda provision: provision.document_id),
    }
    close, covered, echo = precedents.closeness, precedents.covered, precedents.echo
    near = (precedents.cosine - LEAST_COSINE).clip(0)
    found: Features = {}
    for name, pointer in pointers.items():
        found[f"cases: {name}, votes"] = np.sqrt(close**4 @ pointer)
        found[f"cases: {name}, wide votes"] = np.log1p(close @ pointer)
        for measure, alike in {"covered": covered, "echo": echo, "cosine": near}.items():
            found[f"cases: {name}, {measure}"] = (alike[:, :, None] * pointer).max(axis=1)
    total = (close**2).sum(axis=1, keepdims=True) + 1e-9
    found["cases: act, share"] = np.sqrt(close**2 @ pointers["act"] / total)
    searched = {"own words": precedents.by_own_words, "their words": precedents.by_their_words}
    for name, lists in searched.items():
        scores = np.array([[hits.get(key, 0) for key in keys.tolist()] for hits in lists])
        found[f"cases: {name}"] = relative(scores)
        found[f"cases: {name}, section"] = pool.section_max(found[f"cases: {name}"])
        found[f"cases: {name}, first few"] = found[f"cases: {name}"] ** 4
    for name in ("section, votes", "nearby, wide votes", "act, share"):
        found[f"cases: {name} and own words"] = found[f"cases: {name}"] * found["cases: own words"]
    trust = covered.max(axis=1, keepdims=True)
    found |= {f"{name}, if alike": trust * values for name, values in found.items()}
    return found | {
        "cases: best covered": trust,
        "cases: best echo": echo.max(axis=1, keepdims=True),
        "cases: best cosine": near.max(axis=1, keepdims=True),
        "cases: how many": np.log1p(total),
        "vouched": precedents.vouches @ (distance == 0),
        "settled": precedents.settles @ (distance == 0),
    }


def standing_features(chances: Array, found: Features) -> Features:
    """Cases count for most where the statute's own words leave the choice open."""
    standing = np.log(relative(chances) + 1e-4)
    doubt = 1 - chances.max(axis=1, keepdims=True)
    doubted = ("provision, votes", "section, votes", "act, share", "their words")
    return {
        "standing": standing,
        "standing, if alike": standing * found["cases: best covered"],
        "doubt": doubt,
        "settled": _one_each(chances, found["settled"]),
        **{f"cases: {name}, in doubt": doubt * found[f"cases: {name}"] for name in doubted},
    }


def _one_each(chances: Array, settled: Array) -> Array:
    """A case does not say which provision is for which issue, and an issue may have none."""
    open_pairs, chosen = np.where(settled, chances, -1), np.zeros_like(settled)
    while open_pairs.max() >= 0:
        issue, candidate = np.unravel_index(open_pairs.argmax(), open_pairs.shape)
        chosen[issue, candidate] = True
        open_pairs[issue], open_pairs[:, candidate] = -1, -1
    return chosen
