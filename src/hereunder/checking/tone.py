"""Whether a passage affirms, denies or narrows what it says."""

import re
from typing import NamedTuple
from weakref import WeakKeyDictionary

from hereunder.checking.polarity import negated_words, negations, refuses
from hereunder.checking.roles import without_bounds
from hereunder.checking.wording import Span, Wording
from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern

_QUALIFIES = lazy_pattern(
    f"{any_of(lambda each: each.polarity.negative_sense)}"
    f"|{any_of(lambda each: each.polarity.negative_condition)}"
    f"|{any_of(lambda each: each.polarity.excludes_next)}",
    re.I,
)
RESTRICTIVE = lazy_pattern(any_of(lambda each: each.polarity.restrictive), re.I)
EXCLUDES = lazy_pattern(any_of(lambda each: each.polarity.excludes_next), re.I)
_BREACH = lazy_pattern(any_of(lambda each: each.polarity.breach), re.I)
SUBORDINATE = lazy_pattern(any_of(lambda each: each.polarity.subordinate), re.I)
_CONTENT_CLAUSE = lazy_pattern(any_of(lambda each: each.polarity.content_clause), re.I)
_IN_CONDITION = lazy_pattern(rf"{any_of(lambda each: each.polarity.condition)} [^,;.]*$", re.I)
_LONGEST = 3000  # characters of one sentence that are read


class Tone(NamedTuple):
    denial: str  # the word by which its main clause says "not"
    is_firm: bool  # whether that word stands outside every embedded clause
    is_negative: bool  # whether it says "not" or "unless" anywhere, in any way
    is_qualified: bool  # likewise, or "only"


def states_breach(text: str) -> bool:
    """A condition, such as "if it was not served", tells of none."""
    return any(
        "\0" in found[0]
        or not _IN_CONDITION.search(text, max(0, found.start() - 80), found.start())
        for found in _BREACH.finditer(text)
    )


_TONES: WeakKeyDictionary[Wording, dict[Span, Tone]] = WeakKeyDictionary()


def tone_of(wording: Wording, start: int, end: int) -> Tone:
    tones = _TONES.setdefault(wording, {})
    if (start, end) not in tones:
        tones[start, end] = _tone(wording, start, end)
    return tones[start, end]


def denied_terms(wording: Wording, start: int, end: int) -> set[str]:
    """Those of the words that its negations govern, other than in a bound."""
    words = negated_words(_unbounded(wording, start, end))
    return {term for a, b in words for term in wording.terms_between(start + a, start + b)}


def _unbounded(wording: Wording, start: int, end: int) -> str:
    end = min(end, start + _LONGEST)
    figures = [
        figure._replace(start=figure.start - start, end=figure.end - start)
        for figure in wording.figures
        if start <= figure.start < end
    ]
    return without_bounds(wording.text[start:end], figures)


def _tone(wording: Wording, start: int, end: int) -> Tone:
    text = _unbounded(wording, start, end)
    main = SUBORDINATE.sub(" ", text)
    is_negative = negations(text) or refuses(text) or _QUALIFIES.search(RESTRICTIVE.sub("", text))
    is_qualified = is_negative or RESTRICTIVE.search(text)
    outer = _CONTENT_CLAUSE.sub(" ", main)
    is_firm = negations(outer) or refuses(outer)
    return Tone(
        next(iter(negations(main)), refuses(main)),
        bool(is_firm),
        bool(is_negative),
        bool(is_qualified),
    )
