"""Defined terms: where a text defines one, and where another text uses it."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from hereunder.citations.points import points_in
from hereunder.languages import LANGUAGES, any_of
from hereunder.languages.scripts import ARAEA, HANGUL, is_han, is_hangul
from hereunder.patterns import lazy_pattern
from hereunder.text.exception_cues import exception_cues


class Definition(NamedTuple):
    term: str
    at: int  # where the term stands
    limit: int  # where the next one does
    scope: str  # "section", a word such as "part", or "" for the whole act
    nickname: bool  # it only shortens a name in passing, as (hereinafter "the Board") does


_SCOPE_REACH = 160
_SENTENCE_END = lazy_pattern(r"\n|[.。;；]\s|[。；]")
_DEFINITION_END = lazy_pattern(r"[.;]\s*?\n(?!\s*\(?\w{1,4}[.)]\s)|。(?!\s*[(（])")
# A term may carry a particle or an inflection, but must not run on into a longer word.
_AFTER_HANGUL = lazy_pattern(f"[^{HANGUL}]|$|{any_of(lambda each: each.style.term_particle)}")
_AFTER_WORD = lazy_pattern(rf"{any_of(lambda each: each.style.term_inflection)}?(?![^\W\d]|-\w)")


@cache
def _patterns(language: str) -> list[re.Pattern[str]]:
    return [re.compile(pattern) for pattern in exception_cues(language).definitions]


def terms_defined(text: str, language: str) -> Iterator[str]:
    for pattern in _patterns(language):
        yield from (match[1].strip() for match in pattern.finditer(text))


@lru_cache(1024)
def definitions_in(text: str, language: str, lead_in: str = "") -> list[Definition]:
    words = exception_cues(language)
    by_place = {m.start(1): m for p in reversed(_patterns(language)) for m in p.finditer(text)}
    matches = [by_place[at] for at in sorted(by_place)]
    full = [m.start(1) for m in matches if not m[0].endswith(words.short_names)]
    opening = f"{lead_in} {text[: full[0]]}"[:_SCOPE_REACH] if full else ""
    definitions = []
    for match in matches:
        at, is_nickname = match.start(1), match[0].endswith(words.short_names)
        if is_nickname:
            limiting = text[max(0, at - 30) : at]
        else:  # its own sentence, and then the words that open the list
            limiting = f"{text[max(_opening(text, at), at - _SCOPE_REACH) : match.end()]} {opening}"
        scope = re.search(words.scope, limiting, re.I)
        reach = (scope["division"] or "section").lower() if scope else ""
        limit = match.end() if is_nickname else next((n for n in full if n > at), len(text))
        definitions.append(Definition(match[1].strip(), at, limit, reach, is_nickname))
    return definitions


def definition_words(text: str, definition: Definition) -> str:
    """Just that definition, as a slice of the text."""
    at, limit = definition.at, definition.limit
    if definition.nickname:
        stop = _SENTENCE_END.search(text, limit)
        return text[_opening(text, at) : stop.end() if stop else len(text)].strip()
    if points := [p for p in _points(text) if at - 24 <= p.start < at < p.end <= limit]:
        return text[points[0].start : points[0].end].strip()
    start = _opening(text, at)
    limit = _opening(text, limit) if limit < len(text) and _opening(text, limit) > at else len(text)
    stop = _DEFINITION_END.search(text, at, limit)
    return text[start : stop.start() + 1 if stop else limit].strip()


_points = lru_cache(256)(points_in)


def _opening(text: str, at: int) -> int:
    """Where the sentence begins. A label such as "1." is not a sentence of its own."""
    starts = _sentence_starts(text)
    return starts[bisect_right(starts, at) - 1]


@lru_cache(256)
def _sentence_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in _SENTENCE_END.finditer(text) if end.end() > 6)]


def terms_used(text: str, terms: Iterable[str]) -> Iterator[str]:
    """Of lower-case terms, longest first, those in the text other than inside a longer one."""
    text = " ".join(text.lower().split())
    for term in terms:
        if term[:-1] not in text:
            continue
        for form in _forms(term):
            pieces = text.split(form)
            if any(map(_is_whole, pieces, [form] * len(pieces), pieces[1:])):
                text = "\0".join(pieces)
                yield term
                break


def _forms(term: str) -> Iterator[str]:
    yield term
    for each in LANGUAGES:
        if ending := each.style.plurals.get(term[-1:]):
            yield term[:-1] + ending


def _is_whole(before: str, term: str, after: str) -> bool:
    if is_han(term[0]):
        return True
    ending = _AFTER_HANGUL if is_hangul(term[-1]) else _AFTER_WORD
    runs_on = before[-1:].isalpha() and before[-1] != ARAEA
    return not runs_on and ending.match(after) is not None
