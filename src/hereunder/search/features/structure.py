"""Where a candidate stands in the statute, relative to the candidates that look likely."""

from collections.abc import Callable, Sequence

import numpy as np

from hereunder.arrays import Array, softmax
from hereunder.search.features.pool import Features, Pool
from hereunder.text.cues import KINDS, kinds_asked, kinds_stated_in
from hereunder.types.law import Document, Provision

_SHARPNESS = 12
_LINKED = 15  # how many of the likeliest candidates have their cross-references read
_NEIGHBOURHOOD = 15  # provisions


def first_guess(found: Features) -> Array:
    """A rough chance for each candidate, which the structure of the statute then passes on."""
    words = 0.3 * found["issue: all"] + 0.25 * found["rule: all"] + 0.3 * found["whole: all"]
    meaning = 0.8 * found["issue: cosine gap"] + 0.8 * found["whole: cosine gap"]
    return softmax(_SHARPNESS * (words + 0.15 * found["whole: section"] + meaning))


def structure_features(
    pool: Pool,
    documents: Sequence[Document],
    guess: Array,
    keys_cited_by: Callable[[Sequence[Provision], Sequence[Provision]], list[set[int]]],
) -> Features:
    keys = pool.keys
    overall = guess.mean(axis=0)
    others = (guess.sum(axis=0) - guess).clip(0) / max(1, len(guess) - 1)
    likely = np.argsort(-overall, kind="stable")[:_LINKED]
    nearness = np.exp(-np.abs(keys[likely, None] - keys) / _NEIGHBOURHOOD)
    nearness *= pool.sections[likely, None] != pool.sections
    refers = np.zeros(nearness.shape)
    cited = keys_cited_by([pool.provisions[n] for n in likely], pool.provisions)
    for row, own in zip(refers, cited, strict=True):
        row[keys.searchsorted(list(own))] = 1
    refers[np.arange(len(likely)), likely] = 0
    refers /= np.sqrt(np.maximum(refers.sum(axis=1, keepdims=True), 1))
    refers_to_likely = np.zeros(len(keys))
    refers_to_likely[likely] = refers @ overall
    # A general code is large and has a short title. It governs more often than a special rule.
    act_size = np.log1p([document.sections for document in documents])
    title_length = np.log1p([len(document.title) for document in documents])
    place = pool.place_in_section()
    return {
        "guess": np.log(guess + 1e-4),
        "guess for other issues": np.sqrt(others),
        "guess for section": np.sqrt(pool.section_sum(guess)),
        "guess for section, other issues": np.sqrt(pool.section_sum(others)),
        "guess for act": np.sqrt(pool.act_sum(overall)),
        "guess for act, other issues": np.sqrt(pool.act_sum(others)),
        "guess nearby": np.sqrt(overall[likely] @ nearness),
        "guess nearby, other issues": np.sqrt(others[:, likely] @ nearness),
        "referred to": np.sqrt(overall[likely] @ refers),
        "refers to": np.sqrt(refers_to_likely),
        "section size": np.log(pool.section_size()),
        "first in section": place == 0,
        "place in section": np.log1p(place),
        "point": np.array([bool(provision.point) for provision in pool.provisions]),
        "size of act": act_size - act_size @ overall,
        "length of title": title_length - title_length @ overall,
    }


def kind_features(pool: Pool, issues: Sequence[str], known: Features) -> Features:
    """A question about a deadline wants a period, and one about a duty seldom wants a penalty."""
    stated = kinds_stated_in([f"{p.lead_in} {p.text}" for p in pool.provisions]).astype(float)
    asked = np.array([kinds_asked(issue) for issue in issues], float)
    found = {"kind asked and stated": asked @ stated.T, "kind not stated": asked @ (1 - stated.T)}
    # A question that echoes a heading wants the section's main rule, which comes first.
    found["heading's rule"] = known["issue: share of heading"] * known["first in section"]
    for kind, wanted, given in zip(KINDS, asked.T, stated.T, strict=True):
        found[f"{kind} not asked"] = np.outer(1 - wanted, given)
    return found
