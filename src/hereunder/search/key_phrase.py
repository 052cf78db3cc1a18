"""The words of a provision that give the period, amount or penalty that a question asks for."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hereunder.languages import any_of, language
from hereunder.languages.figures import FigureWords
from hereunder.text.clauses import asked_in
from hereunder.text.figures import Figure, figures_in
from hereunder.text.language import language_of
from hereunder.text.tokens import terms
from hereunder.types.law import Provision

MAX_LENGTH = 200

# By what is asked for, the kinds of figure that answer it. Those before a ";" are preferred.
# Of several things that a question seems to ask for, the first here counts.
ANSWERS = {
    "age": "age; number",
    "clock": "clock",
    "prison": "prison; period",
    "fine": "money percent times",
    "penalty": "prison money percent times",
    "frequency": "period frequency times; count",
    "period": "period prison date; age percent times number frequency; promptly",
    "speed": "period measure; promptly",
    "share": "percent times",
    "count": "count; percent number times; measure period",
    "amount": "money percent times measure; period prison count number",
    "date": "period date age clock",
}
_CLOSE = 0.5  # a figure that scores within this of the best is an alternative to it


class _Candidate(NamedTuple):
    start: int
    end: int
    kind: str


def key_phrase(question: str, provision: Provision) -> str | None:
    """A short slice of its text. None if no figure is asked for, or it has none of that kind."""
    wanted = figure_asked(question)
    if wanted is None:
        return None
    text = provision.text
    words = language(language_of(text)).figures
    found = _candidates(text, words)
    for kinds in ANSWERS[wanted].split(";"):
        if fitting := [each for each in found if each.kind in kinds.split()]:
            scores = _scores(question, text, fitting)
            return _phrase(text, words, fitting, scores)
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
    figures = figures_in(text)
    yield from (_Candidate(f.start, f.end, "date") for f in figures if f.kind == "date")
    for kind, pattern in words.loose_figures.items():
        yield from (_Candidate(*m.span(), kind) for m in re.finditer(pattern, text, re.I))
    if words.measure:
        for match in re.finditer(rf"\d+(?:[.,]\d+)?\s?(?:{words.measure})", text):
            yield _Candidate(*match.span(), "measure")
    yield from (_Candidate(f.start, f.end, _kind(f, text, words)) for f in figures)


def _kind(figure: Figure, text: str, words: FigureWords) -> str:
    if figure.kind not in ("period", "number", "count"):
        return figure.kind
    before, after = text[max(0, figure.start - 100) : figure.start], text[figure.end :][:30]
    marked = f"{before}#{after}"
    if words.age and re.search(words.age, f"{marked} {figure.written}#", re.I):
        return "age"
    is_term = figure.kind == "period" and words.prison and re.search(words.prison, marked, re.I)
    return "prison" if is_term else figure.kind


def _scores(question: str, text: str, found: list[_Candidate]) -> list[float]:
    """How many of the question's words stand by each, and by few of the others."""
    asked = set(terms(question))
    near = [asked.intersection(terms(text[max(0, c.start - 80) : c.end + 60])) for c in found]
    shared = Counter(term for each in near for term in each)
    return [sum(1 / shared[term] for term in each) for each in near]


def _phrase(text: str, words: FigureWords, found: list[_Candidate], scores: list[float]) -> str:
    ranked = sorted(zip(scores, found, strict=True), key=lambda pair: -pair[0])
    start, end = _widened(text, words, ranked[0][1])
    for score, other in ranked[1:]:
        left, right = _widened(text, words, other)
        if score >= ranked[0][0] - _CLOSE and max(end, right) - min(start, left) <= MAX_LENGTH:
            start, end = min(start, left), max(end, right)
    return text[start:end].strip()


def _widened(text: str, words: FigureWords, found: _Candidate) -> tuple[int, int]:
    """With the words on either side that give it its sense."""
    start, end = found.start, found.end
    if words.before_figure:
        lead = re.compile(rf"(?:{words.before_figure}){{1,6}}\Z", re.I)
        if match := lead.search(text, max(0, start - 70), start):
            start = match.start()
    if match := re.compile(words.after_figure, re.I).match(text, end):
        end = match.end()
    return start, end
