"""The jurisdictions that a text names, and whether it asks for their law or only mentions them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from hereunder.languages.combined import ACTS
from hereunder.patterns import lazy_pattern

Span = tuple[int, int]


class NamedPlace(NamedTuple):
    start: int
    end: int
    code: str


_WORDS = ACTS.places
_CODES = {name: code for code, names in _WORDS.names.items() for name in names.split("|")}
# People type names in lower case, but "us" is not the US.
_FOLDED = {name.lower(): code for name, code in _CODES.items() if name != "US"}
_REACH = 200
_SENTENCE_BREAK = lazy_pattern(r"(?<![A-Z])[.?!]\s+|[。？！\n]\s*")
_JOINS = lazy_pattern(_WORDS.joins)


def places_in(text: str) -> Iterator[NamedPlace]:
    for match in _names().finditer(text):
        if code := _CODES.get(match[1]) or _FOLDED.get(match[1].lower()):
            yield NamedPlace(match.start(), match.end(), code)


def places_asked(text: str) -> list[NamedPlace]:
    """A place that is only a fact, as in "I was born in Kenya", is not among them."""
    places = list(places_in(text))
    asked = _asked(text, [place[:2] for place in places], _WORDS.asks_for_place)
    return [place for place in places if place[:2] in asked]


def acts_asked(text: str, names: Sequence[Span]) -> set[Span]:
    """Of the names of acts in a text, those that it asks about in so many words."""
    return _asked(text, names, _WORDS.asks_for_act)


def _asked(text: str, spans: Sequence[Span], forms: tuple[str, ...]) -> set[Span]:
    asked: set[Span] = set()
    for listed in _lists(text, spans):
        start, end = listed[0][0], listed[-1][1]
        before = _SENTENCE_BREAK.split(text[max(0, start - _REACH) : start])[-1]
        after = text[end : end + _REACH].replace("@", " ")
        if _any_of(forms).search(f"{before.replace('@', ' ').lstrip()}@{after}"):
            asked.update(listed)
    return asked


def _lists(text: str, spans: Sequence[Span]) -> list[list[Span]]:
    """The members of "France or Spain" share the words around them."""
    lists: list[list[Span]] = []
    for span in spans:
        if lists and _JOINS.fullmatch(text, lists[-1][-1][1], span[0]):
            lists[-1].append(span)
        else:
            lists.append([span])
    return lists


@cache
def _any_of(forms: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(forms), re.I)


@cache
def _names() -> re.Pattern[str]:
    # Grouped by first letter, so that each position in a text tries only a few names.
    groups: dict[str, list[str]] = {}
    for name in sorted(_CODES, key=len, reverse=True):
        groups.setdefault(name[0].lower(), []).append(re.escape(name[1:]))
    names = "|".join(f"{first}(?:{'|'.join(rests)})" for first, rests in groups.items())
    return re.compile(rf"(?<![a-zà-ÿ])({names})(?:{_WORDS.inflection})?(?![a-zà-ÿ])", re.I)
