"""How the candidates of an issue are worded, where the search is not sure which governs."""

import re

from hereunder.text.phrases import in_quotes, labelled, phrase, under_label
from hereunder.types.answers import Candidate
from hereunder.types.law import Provision

CUT_MARK = "[…]"
_WHOLE_UP_TO, _CUT_AFTER = 450, 300  # characters
# A cut inside a clause could part a figure from its unit, or a verb from its "not".
_CLAUSE_END = re.compile(r"(?<!\d)[.,;:](?=\s)|[。，；\n]")


def abridged(words: str) -> str:
    """Enough of a long quotation to choose by, with its cut marked."""
    for end in _CLAUSE_END.finditer(words, _CUT_AFTER) if len(words) > _WHOLE_UP_TO else ():
        kept = words[: end.end()].rstrip()
        if kept != words.rstrip() and kept.count("“") <= kept.count("”"):
            return f"{kept} {CUT_MARK}"
    return words


def lead_in(candidate: Candidate) -> str:
    """The words that a point needs before it, unless its quotation has them."""
    words = candidate.provision.lead_in
    return "" if words in candidate.quotation else words


def named(provision: Provision, language: str) -> str:
    heading = f" {in_quotes(language, provision.heading)}" if provision.heading else ""
    return under_label(language, "candidate", provision.citation + heading)


def listed(candidate: Candidate, language: str) -> str:
    quotations = filter(None, (lead_in(candidate), candidate.quotation))
    words = " ".join(in_quotes(language, abridged(quotation)) for quotation in quotations)
    kind = f" ({phrase(language, candidate.kind)})" if candidate.kind != "legislation" else ""
    return labelled(language, named(candidate.provision, language) + kind, words)
