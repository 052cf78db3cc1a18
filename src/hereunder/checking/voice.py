"""Whether words state a rule, tell what happened, or are the writer's own advice."""

import re
from typing import Literal

from hereunder.checking.outline import CITE
from hereunder.checking.wording import Wording
from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure

Voice = Literal["rule", "narrative", "own_matter", ""]

_RULE = lazy_pattern(any_of(lambda each: each.claims.roles.rule), re.I)
_NARRATIVE = lazy_pattern(any_of(lambda each: each.claims.roles.narrative), re.I)
_OWN_MATTER = lazy_pattern(any_of(lambda each: each.claims.roles.own_matter), re.I)
_CONSEQUENCE = lazy_pattern(any_of(lambda each: each.claims.roles.consequence), re.I)
REACH = 300  # characters on each side of a figure


def voice_of(figure: Figure, said: Wording) -> Voice:
    """By its column or its own clause if they show it, and else by its sentence."""
    if is_in_laws_column(figure, said):
        return "rule"
    spans = said.clause(figure), said.sentence(figure.start)
    clause, sentence = (
        said.text[max(start, figure.start - REACH) : min(end, figure.end + REACH)]
        for start, end in spans
    )
    if "\0" not in sentence and is_advice(clause):
        return "own_matter"
    return voice_in(clause) or voice_in(sentence)


def is_in_laws_column(figure: Figure, said: Wording) -> bool:
    """Whether it is in a table, under a head that cites the law or names what only a law sets."""
    if "|" not in said.context or "|" not in said.text:
        return False
    head = "".join(said.context.split("|")[said.text.count("|", 0, figure.start) :][:1])
    return CITE in head or (is_consequence(head) and not is_told(head))


def is_consequence(words: str) -> bool:
    return _CONSEQUENCE.search(words) is not None


def is_rule(words: str) -> bool:
    return _RULE.search(words) is not None


def is_told(words: str) -> bool:
    return _NARRATIVE.search(words) is not None


def is_advice(words: str) -> bool:
    return _OWN_MATTER.search(words) is not None


def voice_in(words: str) -> Voice:
    return "rule" if is_rule(words) else "narrative" if is_told(words) else ""
