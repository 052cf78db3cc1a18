"""What kind of rule a candidate is, and where it stands in its statute."""

from collections.abc import Callable, Sequence

import numpy as np

from hereunder.arrays import Array
from hereunder.search.features.pool import Features, Pool
from hereunder.search.queries import Queries
from hereunder.text.asked_terms import term_asked
from hereunder.text.cues import KINDS, kinds_asked, kinds_stated_in
from hereunder.text.definitions import definitions_in
from hereunder.text.tokens import terms
from hereunder.types.law import Document, Provision

_NEIGHBOURHOOD = 15  # provisions
# Log odds. A fit would set schedules lower still, but some acts keep their substance in them.
_PARTS, _OTHER_PARTS = {"body": 0, "schedule": -1}, -3

KeysCited = Callable[[Sequence[Provision], Sequence[Provision]], list[set[int]]]


def place_features(pool: Pool, documents: Sequence[Document]) -> Features:
    # A general code is large, and governs more often than a special rule.
    act_size = np.log1p([document.sections for document in documents])
    parts = [
        0 if (d.kind, p.part) == ("judgment", "addendum") else _PARTS.get(p.part, _OTHER_PARTS)
        for p, d in zip(pool.provisions, documents, strict=True)  # a ruling follows the reasons
    ]
    return {
        "prior of part": np.array(parts, np.float32),
        "place in section": np.log1p(pool.place_in_section()),
        "size of act": act_size - act_size.mean(),
    }


def kind_features(pool: Pool, queries: Queries) -> Features:
    """A question about a deadline wants a period, and one about a duty seldom wants a penalty."""
    stated = kinds_stated_in([f"{p.lead_in} {p.text}" for p in pool.provisions]).astype(float)
    asked = np.array([kinds_asked(issue) for issue in queries.by_role["issue"]], float)
    found = {"kind not stated": asked @ (1 - stated.T)}
    for kind, wanted, given in zip(KINDS, asked.T, stated.T, strict=True):
        found[f"{kind} asked and stated"] = np.outer(wanted, given)
        found[f"{kind} not asked"] = np.outer(1 - wanted, given)
    # Definitions use one another's terms, so words alone often find a neighbour.
    found["defines the term"] = defines = np.zeros_like(found["kind not stated"])
    for row, issue in zip(defines, queries.by_role["issue"], strict=True):
        if term := terms(term_asked(issue), queries.language):
            row[:] = [term in _terms_defined(p, queries.language) for p in pool.provisions]
    return found


def neighbour_features(pool: Pool, guess: Array, keys_cited_by: KeysCited) -> Features:
    """`guess` is a rough probability for each candidate, which its neighbours then share in."""
    keys, overall = pool.keys, guess.mean(axis=0)
    others = (guess.sum(axis=0) - guess).clip(0) / max(1, len(guess) - 1)
    nearness = np.exp(-np.abs(keys[:, None] - keys) / _NEIGHBOURHOOD)
    nearness *= pool.sections[:, None] != pool.sections
    refers = np.zeros(nearness.shape)
    for row, own in zip(refers, keys_cited_by(pool.provisions, pool.provisions), strict=True):
        row[keys.searchsorted(list(own))] = 1
    np.fill_diagonal(refers, 0)
    return {
        "guess for section, other issues": np.sqrt(pool.section_sum(others)),
        "guess for act": np.sqrt(pool.act_sum(overall)),
        "guess nearby": np.sqrt(guess @ nearness),
        "guess nearby, other issues": np.sqrt(others @ nearness),
        "referred to": np.sqrt(overall @ (refers / np.maximum(refers.sum(axis=1)[:, None], 1))),
        "refers to": np.sqrt(refers @ overall),
    }


def _terms_defined(provision: Provision, language: str) -> list[list[str]]:
    defined = definitions_in(provision.text, language, provision.lead_in)
    return [terms(found.term, language) for found in defined if not found.nickname]
