"""A text as its terms and figures, and how near each term stands to each figure."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from hereunder.checking.numbers import numbers_in
from hereunder.checking.roles import Role, role_of
from hereunder.citations.editorial import without_notes
from hereunder.citations.points import points_in
from hereunder.languages import LANGUAGES, any_of, words_of
from hereunder.languages.scripts import HAN, HANGUL, is_east_asian, is_han
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure, blanked
from hereunder.text.language import language_of
from hereunder.text.sentences import sentence_spans
from hereunder.text.tokens import terms

Span = tuple[int, int]
Weights = dict[str, float]

_ENDING = any_of(lambda each: each.claims.word_ending)
_WORD = lazy_pattern(rf"[{HANGUL}]+|[{HAN}]+|[^\W\d_{HANGUL}{HAN}]{{2,}}")
_PARTICLES = lazy_pattern(rf"(?<=[{HANGUL}]){_ENDING}$|(?=[{HAN}]){_ENDING}")
_CONJUNCTION = any_of(lambda each: each.claims.conjunction)
_CLAUSE_BREAK = lazy_pattern(
    r"[,;:](?!\d)|[，；：。|\n]|\.(?=\s|$)| [—–-] "
    rf"|{any_of(lambda each: each.claims.clause_ending)}"
)
_ASIDE = lazy_pattern(r" ?[(（][^()（）]{0,100}")
# A line or a Chinese sentence, without the labels that open it.
_PIECE = lazy_pattern(r"(?:\([\w.]{1,5}\) ?)*([^\n。]+。?)")
_BREAK = lazy_pattern(rf"{_CLAUSE_BREAK.pattern}|[()（）]| {_CONJUNCTION} ")
# The share of a term's weight that passes each thing that stands between it and a figure.
_PAST_COMMA, _PAST_SEMICOLON, _PAST_RIVAL, _FOLLOWING = 0.7, 0.3, 0.35, 0.55
_REACH = 120  # terms
_WIDEST = 3000  # characters on each side of a figure
_ROW = lazy_pattern(r"(?m)^.* \| .*$")
_FIGURE_WEIGHT = 2.0
_BIGRAM_WEIGHT = 0.6  # a word has several
_LEAST_PREFIX, _LEAST_PART = 4, 5


class Term(NamedTuple):
    start: int
    term: str


class Wording:
    def __init__(self, text: str, language: str = "", context: str = "") -> None:
        """`context` is a heading that says what the text's figures are."""
        self.text, self.context = without_notes(text, keep_offsets=True), context
        self.language = language or language_of(text)
        self.figures = numbers_in(self.text)
        self._roles: dict[Figure, Role] = {}
        self._near: dict[Figure, Weights] = {}

    def role(self, figure: Figure) -> Role:
        if figure not in self._roles:
            self._roles[figure] = role_of(figure, self.text, self.context)
        return self._roles[figure]

    @property
    def is_lead_in(self) -> bool:
        return self.text.rstrip().endswith((":", "："))

    @cached_property
    def terms(self) -> list[Term]:
        rest = blanked(self.text, [figure[:2] for figure in self.figures])
        return sorted([*_words_in(rest, self.language), *_concepts_in(self.text)])

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.heading_terms.union(term for _, term in self.terms)

    @cached_property
    def heading_terms(self) -> frozenset[str]:
        return frozenset(term for _, term in terms_in(self.context, self.language))

    @cached_property
    def sentences(self) -> list[Span]:
        """The points of a list are part of the sentence that opens it."""
        spans: list[Span] = []
        for line in _PIECE.finditer(self.text):
            for start, end in sentence_spans(line[1], self.language):
                span = line.start(1) + start, line.start(1) + end
                if spans and self.text[spans[-1][1] - 1] not in ".。":
                    span = spans.pop()[0], span[1]
                spans.append(span)
        return spans or [(0, len(self.text))]

    def sentence(self, at: int) -> Span:
        return self.sentences[max(0, bisect_right(self.sentences, (at, len(self.text))) - 1)]

    def clause(self, figure: Figure) -> Span:
        start, end = self.sentence(figure.start)
        end = min(end, figure.end + _WIDEST)
        for found in _CLAUSE_BREAK.finditer(self.text, max(start, figure.start - 400), end):
            if found.end() <= figure.start:
                start = found.end()
            elif found.start() >= figure.end:
                return start, found.start()
        return start, max(end, figure.end)

    @cached_property
    def clauses(self) -> list[Span]:
        """Each with the mark that ends it."""
        rest = blanked(self.text, [figure[:2] for figure in self.figures])
        ends = (found.end() for found in _CLAUSE_BREAK.finditer(rest))
        return list(pairwise((0, *ends, len(rest))))

    def is_beside(self, other: Figure, figure: Figure) -> bool:
        """Whether the other is a condition of the figure, and not an alternative to it."""
        weight = self.near(figure).get(f"{_term_of(other)}{self.role(other).side:+}", 0)
        return weight >= _PAST_COMMA * _FOLLOWING

    def placed_terms(self, start: int, end: int) -> list[Term]:
        return self.terms[bisect_left(self.terms, (start, "")) : bisect_left(self.terms, (end, ""))]

    def terms_between(self, start: int, end: int) -> set[str]:
        return {term for _, term in self.placed_terms(start, end)}

    def near(self, figure: Figure) -> Weights:
        """The terms and other figures in its scope. Those of its own clause weigh most."""
        if figure not in self._near:
            marks = [
                mark
                for start, end in self.scope(figure)
                for mark in self._marks[
                    bisect_left(self._marks, (start,)) : bisect_left(self._marks, (end,))
                ]
            ]
            before = [mark for mark in marks if mark[0] < figure.start][-_REACH:]
            after = [mark for mark in marks if mark[0] >= figure.end][:_REACH]
            weights = dict(self.near(host)) if (host := self._host(figure)) else {}
            for side, is_after in ((before[::-1], False), (after, True)):
                for term, weight in self._weighted(figure, side, is_after):
                    weights[term] = max(weights.get(term, 0), weight)
            self._near[figure] = weights
        return self._near[figure]

    def scope(self, figure: Figure) -> list[Span]:
        """Its sentence, without the other points of its list or the other rows of its table."""
        start, end = self.sentence(figure.start)
        start, end = max(start, figure.start - _WIDEST), min(end, figure.end + _WIDEST)
        branches = self._branches[: bisect_left(self._branches, (end,))]
        own = max((span for span in branches if span[0] <= figure.start < span[1]), default=(0, 0))
        spans = []
        for first, last in branches:
            if last > start and not (first <= figure.start < last or own[0] <= first < own[1]):
                spans.append((start, max(start, first)))
                start = last
        return [*spans, (start, max(start, end))]

    @cached_property
    def _branches(self) -> list[Span]:
        rows = [row.span() for row in _ROW.finditer(self.text)][1:]
        points = points_in(self.text) if "\n" in self.text else []
        return sorted([*((point.start, point.end) for point in points), *rows])

    def _host(self, figure: Figure) -> Figure | None:
        """In "45 days (60 days for twins)", all that is said of the 45 is said of the 60."""
        at = bisect_left(self.figures, (figure.start,))
        for other in self.figures[max(0, at - 3) : at]:
            if other.unit == figure.unit and _ASIDE.fullmatch(self.text, other.end, figure.start):
                return other
        return None

    @cached_property
    def _marks(self) -> list[tuple[int, str | Figure]]:
        rest = blanked(self.text, [figure[:2] for figure in self.figures])
        breaks = [(found.start(), _break_of(found[0])) for found in _BREAK.finditer(rest)]
        marks: list[tuple[int, str | Figure]] = [
            *self.terms,
            *breaks,
            *((figure.start, figure) for figure in self.figures),
        ]
        return sorted(marks, key=lambda mark: mark[0])

    def _weighted(
        self, figure: Figure, marks: list[tuple[int, str | Figure]], is_after: bool
    ) -> Iterator[tuple[str, float]]:
        weight, bound = 1.0, self.role(figure).bound
        outside: list[float] = []
        opening, closing = "()" if is_after else ")("
        for _, mark in marks:
            if isinstance(mark, Figure):
                if mark.unit == figure.unit and self.role(mark).bound == bound:
                    weight *= _PAST_RIVAL
                    continue
                yield _term_of(mark), weight
                if side := self.role(mark).side:
                    yield f"{_term_of(mark)}{side:+}", weight
            elif mark == closing and outside:  # what is in brackets separates nothing
                weight = outside.pop()
            elif mark == "\n":  # only the points over it and under it are in its scope
                weight = _PAST_COMMA
            elif mark in ",;()":
                outside += [weight] * (mark == opening)
                weight *= _PAST_SEMICOLON if mark == ";" else _PAST_COMMA
                weight *= _FOLLOWING if is_after else 1
            else:
                yield mark, weight


def _break_of(written: str) -> str:
    return {"（": "(", "(": "(", "）": ")", ")": ")", ";": ";", "；": ";", "\n": "\n"}.get(
        written, ","
    )


def _term_of(figure: Figure) -> str:
    return "#{}{}".format(*figure.measure)


@lru_cache(maxsize=512)
def wording_of(law: str, heading: str = "") -> Wording:
    return Wording(law, context=heading)


def terms_in(text: str, language: str) -> Iterator[Term]:
    """Without the generic ones. Synonyms from one of the contrasts also share a term."""
    return chain(_words_in(text, language), _concepts_in(text))


def _words_in(text: str, language: str) -> Iterator[Term]:
    generic = _generic(language)
    for word in _WORD.finditer(text):
        at = 0
        for term in _terms_of(word[0], language):
            if is_han(term[0]):  # a run of these is many words
                at = max(at, word[0].find(term, at))
            if term not in generic:
                yield Term(word.start() + at, term)


def _concepts_in(text: str) -> Iterator[Term]:
    for concept in concepts() if text else ():
        yield from (Term(found.start(), concept.term) for found in concept.pattern.finditer(text))


def _terms_of(word: str, language: str) -> list[str]:
    return terms(_PARTICLES.sub(" ", word), language)


@cache
def _generic(language: str) -> frozenset[str]:
    return frozenset(terms(" ".join(words_of(lambda each: each.claims.generic_words)), language))


class Concept(NamedTuple):
    row: int  # those of one row exclude one another
    term: str
    pattern: re.Pattern[str]
    is_party: bool
    is_body: bool


@cache
def concepts() -> list[Concept]:
    cues = [each.polarity for each in LANGUAGES]
    rows = [(row, False, False) for each in cues for row in each.contrasts]
    rows += [(row, True, False) for each in cues for row in each.parties]
    rows += [(each.bodies, True, True) for each in cues]
    return [
        Concept(row, f"={row}.{column}", re.compile(f"(?<![a-zà-ÿ])(?:{words})", re.I), *kind)
        for row, (patterns, *kind) in enumerate(rows)
        for column, words in enumerate(patterns)
    ]


def is_contrast(term: str) -> bool:
    return any(concept.term == term and not concept.is_party for concept in concepts())


def worth(term: str) -> float:
    if term[0] == "#":
        return _FIGURE_WEIGHT
    return _BIGRAM_WEIGHT if is_east_asian(term[0]) else 1.0


def alike(term: str, among: Iterable[str]) -> list[str]:
    """Stems miss "notify" and "notification", and the parts of a compound."""
    if len(term) < _LEAST_PREFIX or not term.isalpha():
        return [term] if term in among else []
    return [
        other
        for other in among
        for short, long in [(term, other) if len(term) < len(other) else (other, term)]
        if (len(short) >= _LEAST_PART and short in long)
        or (len(short) >= _LEAST_PREFIX and long.startswith(short))
    ]


def shared(ours: Iterable[str], theirs: Iterable[str]) -> float:
    """About how many of our words are among theirs."""
    return sum(worth(term) for term in ours if term in theirs or alike(term, theirs))


def coverage(ours: set[str] | frozenset[str], theirs: Iterable[str]) -> float:
    return shared(ours, theirs) / sum(map(worth, ours)) if ours else 0.0


def weight_in(term: str, weights: Weights) -> float:
    return max((weights[other] for other in alike(term, weights)), default=0.0)
