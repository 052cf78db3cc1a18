"""The words of a provision that give the period, amount or penalty that a question asks for."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hereunder.languages import Language, any_of, language
from hereunder.languages.figures import FigureWords
from hereunder.patterns import lazy_pattern
from hereunder.text.clauses import asked_in
from hereunder.text.cues import subject_of
from hereunder.text.figures import Figure, blanked, figures_in
from hereunder.text.language import language_of
from hereunder.text.tokens import terms
from hereunder.types.law import Provision

MAX_LENGTH = 200

# By what is asked for, the kinds of figure that answer it. Those before a ";" are preferred.
# Of several things that a question seems to ask for, the first here counts.
ANSWERS = {
    "age": "age; period number",
    "clock": "clock",
    "prison": "prison; period",
    "fine": "money percent times",
    "penalty": "prison money percent times",
    "frequency": "period frequency times; count",
    "deadline": "period date; age clock; promptly",
    "period": "period prison age number; date; percent times frequency; promptly; count",
    "speed": "speed; period; promptly",
    "share": "percent times",
    "count": "count percent; number times; measure period",
    "distance": "measure; percent period",
    "amount": "money percent times measure speed; period prison; count number",
    "date": "period date age clock",
}
# Scores are in units of one word of the question that stands right beside the figure.
_REACH = 100  # characters away, at which such a word counts half
_CLOSE = 0.6  # a figure that scores within this of the best is an alternative to it
_EXTREME = 0.4  # for the highest or lowest figure, where that is asked for
_CONDITION = 0.3  # against one that only says when the rule applies
_RANGE_GAP = 8  # characters between two phrases that are the ends of one range
_NOTE = lazy_pattern(r"[<\[][^<>\[\]\d]{0,20}\d{4}\.[^<>\[\]]{1,300}[>\]]")  # dates of amendment
_WORD = lazy_pattern(r"\w+")
_FULL_STOP = lazy_pattern(r"。|[^\W\d]{2}\)?\.\s|\0")
_BREAK = lazy_pattern(r"[;；。\n]|\. ")
_BRACKETS = lazy_pattern(r"[(（][^()（）]{1,300}[)）]")


class _Candidate(NamedTuple):
    start: int
    end: int
    kind: str
    figure: Figure | None = None


def key_phrase(question: str, provision: Provision) -> str | None:
    """A short slice of its text. None if no figure is asked for, or it has none of that kind."""
    wanted = figure_asked(question)
    if wanted is None:
        return None
    text = blanked(provision.text, (note.span() for note in _NOTE.finditer(provision.text)))
    own = language(language_of(text))
    found = _candidates(text, own.figures)
    for kinds in ANSWERS[wanted].split(";"):
        if fitting := [each for each in found if each.kind in kinds.split()]:
            fitting = _without_special_cases(question, text, own.code, fitting)
            spans = [_widened(text, own.figures, each) for each in fitting]
            return _best(text, spans, _scores(question, text, own, fitting))
    return None


def figure_asked(question: str) -> str | None:
    """The key of `ANSWERS` that it asks for. Sentences that only tell the facts ask for none."""
    asked = " ".join(asked_in(question)).lower().replace("’", "'")
    return next((kind for kind in ANSWERS if _asking(kind).search(asked)), None)


@cache
def _asking(kind: str) -> re.Pattern[str]:
    return re.compile(any_of(lambda each: each.questions.figure_asked.get(kind, "")))


def _candidates(text: str, words: FigureWords) -> list[_Candidate]:
    """In order. Of two that overlap, the one read first stays."""
    found: list[_Candidate] = []
    for new in _readings(text, words):
        if not any(new.start < old.end and old.start < new.end for old in found):
            found.append(new)
    return sorted(found)


def _readings(text: str, words: FigureWords) -> Iterator[_Candidate]:
    for kind, pattern in words.loose_figures.items():
        yield from (_Candidate(*m.span(), kind) for m in re.finditer(pattern, text, re.I))
    yield from (_Candidate(f.start, f.end, _kind(f, text, words), f) for f in figures_in(text))


def _kind(figure: Figure, text: str, words: FigureWords) -> str:
    if figure.kind not in ("period", "number", "count", "date"):
        return figure.kind
    marked = _marked(text, figure.start, figure.end)
    senses = (kind for kind, sense in words.senses.items() if re.search(sense, marked, re.I))
    has_noun = re.compile(words.counted_noun, re.I).match(text, figure.end)
    return next(senses, figure.kind if has_noun or figure.kind != "count" else "")


def _marked(text: str, start: int, end: int) -> str:
    return f"{text[max(0, start - 100) : start]}<<{text[start:end]}>>{text[end : end + 40]}"


def _without_special_cases(
    question: str, text: str, code: str, found: list[_Candidate]
) -> list[_Candidate]:
    """A figure in brackets yields to one outside in its clause, unless the question points to it.

    Only words that stand with it in the brackets, and not in the rest of the clause, point to it.
    """
    brackets = [each.span() for each in _BRACKETS.finditer(text)]
    outside, asked = blanked(text, brackets), set(subject_of(question, code))
    breaks = [0, *(each.end() for each in _BREAK.finditer(outside)), len(text)]
    inside = {f: (a, b) for f in found for a, b in brackets if a < f.start and f.end < b}

    def yields(figure: _Candidate) -> bool:
        clause = bisect(breaks, figure.start)
        start, end = breaks[clause - 1], breaks[clause]
        if not any(start <= other.start < end and other not in inside for other in found):
            return False
        left, right = inside[figure]
        own = set(terms(text[left:right], code)).difference(terms(outside[start:end], code))
        return asked.isdisjoint(own)

    return [figure for figure in found if figure not in inside or not yields(figure)]


def _scores(question: str, text: str, own: Language, found: list[_Candidate]) -> list[float]:
    if len(found) == 1:
        return [0.0]
    scores = _nearness(question, text, own.code, found)
    sizes = [_size(each.figure) for each in found]
    for cue, extreme in (own.questions.highest, max), (own.questions.lowest, min):
        if cue and any(sizes) and re.search(cue, question, re.I):
            scores[sizes.index(extreme(filter(None, sizes)))] += _EXTREME
    given = {figure.measure for figure in figures_in(question)}
    for index, each in enumerate(found):
        if each.figure and each.figure.measure in given:  # no one asks for what they have said
            scores[index] -= 1
        if re.search(own.figures.condition, _marked(text, each.start, each.end), re.I):
            scores[index] -= _CONDITION
    return scores


def _nearness(question: str, text: str, code: str, found: list[_Candidate]) -> list[float]:
    """How close to each figure the words of the question stand."""
    asked = set(subject_of(question, code))
    places = defaultdict[str, list[int]](list)
    for word in _WORD.finditer(text):
        own = terms(word[0], code)
        for index, term in enumerate(own):
            if term in asked:
                places[term].append(word.start() + len(word[0]) * index // len(own))
    breaks = [each.start() for each in _BREAK.finditer(text)]

    def closeness(place: int, figure: _Candidate) -> float:
        crossed = abs(bisect(breaks, place) - bisect(breaks, figure.start))
        return 0.5**crossed / (1 + abs(place - figure.start) / _REACH)

    return [
        sum(max(closeness(place, figure) for place in each) for each in places.values())
        for figure in found
    ]


def _size(figure: Figure | None) -> float:
    """Near enough to compare months with days."""
    if figure is None:
        return 0.0
    value, unit = figure.measure
    return float(value) * (30 if unit == "month" else 1)


def _best(text: str, spans: list[tuple[int, int]], scores: list[float]) -> str | None:
    """The best, stretched over the other end of its range and over its alternatives."""
    ranked = sorted(zip(scores, spans, strict=True), key=lambda pair: -pair[0])
    best, (start, end) = ranked[0]
    for score, (left, right) in ranked[1:]:
        adjoins = max(left - end, start - right) <= _RANGE_GAP
        both = text[min(start, left) : max(end, right)]
        fits = len(both) <= MAX_LENGTH and not _FULL_STOP.search(both)
        if fits and (adjoins or score >= best - _CLOSE):
            start, end = min(start, left), max(end, right)
    phrase = text[start:end]
    # With two more that are as likely, it would be wrong as often as right.
    rivals = {text[slice(*span)] for score, span in ranked if score > best - _CLOSE / 2}
    return phrase.strip() if sum(rival not in phrase for rival in rivals) < 2 else None


def _widened(text: str, words: FigureWords, found: _Candidate) -> tuple[int, int]:
    """With the words on either side that give it its sense."""
    start, end = found.start, found.end
    if words.before_figure:
        lead = re.compile(rf"(?:{words.before_figure}){{1,6}}\Z", re.I)
        if match := lead.search(text, max(0, start - 70), start):
            start = match.start()
    is_count = (found.figure or found).kind == "count"
    for pattern in words.counted_noun if is_count else "", words.after_figure:
        if match := re.compile(pattern, re.I).match(text, end):
            end = match.end()
    return start, end
