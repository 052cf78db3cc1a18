"""Whether one text denies the very thing that the other affirms.

Each "not" is taken with the words that it governs. One that the other text also has, over the same
words, changes nothing. A single one that is left over reverses the rule. Two may cancel, as in
"cannot sue unless", so they prove nothing.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from hereunder.checking.alignment import same
from hereunder.checking.findings import shortened
from hereunder.checking.polarity import modals
from hereunder.checking.roles import without_bounds
from hereunder.checking.tone import EXCLUDES, RESTRICTIVE, SUBORDINATE
from hereunder.checking.wording import Span, Wording, coverage, shared, worth
from hereunder.languages import any_of, language
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import blanked

_DENIAL = lazy_pattern(
    f"{any_of(lambda each: each.polarity.idiom)}|{any_of(lambda each: each.polarity.rather)}"
    f"|(?P<carves>{any_of(lambda each: each.polarity.carve_out)})"
    f"|(?P<lacks>{any_of(lambda each: each.polarity.lacking)})"
    f"|(?P<denies>{any_of(lambda each: each.polarity.negation)})"
    f"|(?P<refuses>{any_of(lambda each: each.polarity.refusal)})"
    f"|(?P<narrows>{any_of(lambda each: each.polarity.negative_sense)}"
    f"|{any_of(lambda each: each.polarity.negative_condition)})",
    re.I,
)
_CONCESSION = lazy_pattern(any_of(lambda each: each.polarity.concession), re.I)
_CONSENT = lazy_pattern(any_of(lambda each: each.polarity.consent), re.I)
_ASIDE = lazy_pattern(r"[(（][^()（）]{8,300}[)）]")
_MET = lazy_pattern(any_of(lambda each: each.polarity.met_condition), re.I)
_MOST_MARKS = 20
_HEAD = 3.1  # the worth of the words that a negation surely governs
_ABOUT, _LEAST_COVERAGE = 2.4, 0.35  # shared by a statement and the sentence that it speaks of
_CLAUSE_ABOUT = 3.4  # likewise by one clause of it, which may speak of another sentence
_AS_GOOD = 0.8  # of the best sentence's score
_LONGEST = 40_000  # characters of a provision


class Turn(NamedTuple):
    how: str
    sentence: Span  # of the law


class _Part(NamedTuple):
    """A clause, or the condition or relative clause inside one."""

    start: int
    sentence: Span
    terms: frozenset[str]
    is_main: bool
    is_bounded: bool


class _Mark(NamedTuple):
    kind: str  # a group of `_DENIAL`
    word: str
    head: frozenset[str]  # the words that it surely governs
    scope: frozenset[str]  # all that it may govern
    part: _Part

    @property
    def is_firm(self) -> bool:
        return self.kind in ("denies", "refuses", "carves") and self.part.is_main


class _Reading(NamedTuple):
    parts: list[_Part]
    marks: list[_Mark]


_READINGS: WeakKeyDictionary[Wording, _Reading] = WeakKeyDictionary()


def turned(said: Wording, law: Wording, is_told: bool) -> Turn | None:
    """`is_told` says that it tells what a client did, where a "not" denies no rule."""
    if len(law.text) > _LONGEST:
        return None
    ours = said.terms_between(0, len(said.text))
    best, near = _nearest(ours, law)
    for part in _read(said).parts[:_MOST_MARKS]:
        score, sentences = _nearest(part.terms, law)
        near += sentences if score >= _CLAUSE_ABOUT else []
    mine, theirs = _unanswered(said, law, near)
    if not mine and (turn := _carved_out(said, law)):
        return turn
    if len(mine) == 1 and not is_told and (turn := _waives_consent(mine[0], theirs, law)):
        return turn
    if best < _ABOUT or coverage(ours, law.vocabulary) < _LEAST_COVERAGE:
        return None
    if turn := _conceded(said, law, near):
        return turn
    if _has_own_condition(said, law) or len(mine) > 1:
        return None
    theirs = [mark for mark in theirs if mark.part.sentence in near]
    if mine:
        return None if is_told else _added(mine[0], theirs, said, law, near)
    return _left_out(theirs, said, law)


def unmatched_denial(said: Wording, law: Wording, confirmed: Sequence[Span]) -> Turn | None:
    """A "not" of either text that bears on the words confirmed, and that the other lacks.

    It is enough to withhold "verified", where `turned` is not sure enough to raise a doubt.
    """
    if len(law.text) > _LONGEST:
        return None
    ours = said.terms_between(0, len(said.text))
    figures = [figure for figure in said.figures if figure[:2] in confirmed]
    held = [law.sentence(k.start) for k in law.figures if any(same(f, k) for f in figures)]
    near = held or _nearest(ours, law)[1]
    mine, theirs = _unanswered(said, law, near)
    mine = [mark for mark in mine if mark.is_firm]
    theirs = [mark for mark in theirs if mark.part.sentence in near]
    terms = {term for span in near for term in law.terms_between(*span)}
    for mark in mine:
        end = next(end for _, end in said.clauses if end > mark.part.start)
        is_beside = any(mark.part.start <= at < end for at, _ in confirmed)
        is_about = shared(mark.head, terms) >= 1 and coverage(mark.scope, terms) >= 0.5
        bears = not _is_threshold(said) if is_beside else is_about
        if bears and not any(other.is_firm for other in theirs):
            return Turn(f'it says "{mark.word}", and the provision does not', near[0])
    if any(mark.kind != "lacks" for mark in _read(said).marks):
        return None
    for mark in theirs:
        is_echoed = shared(mark.head, ours) >= 1 and not (mark.part.is_bounded and figures)
        if mark.is_firm and is_echoed and not states_exception(said, law, mark.part.sentence):
            return Turn(f'it leaves out the provision\'s "{mark.word}"', mark.part.sentence)
    return None


def _nearest(terms: Iterable[str], law: Wording) -> tuple[float, list[Span]]:
    scores = {span: shared(terms, law.terms_between(*span)) for span in law.sentences}
    best = max(scores.values())
    return best, [span for span, score in scores.items() if score >= best * _AS_GOOD]


def _added(
    mark: _Mark, theirs: list[_Mark], said: Wording, law: Wording, near: list[Span]
) -> Turn | None:
    if not (mark.is_firm or mark.kind == "lacks") or _is_threshold(said):
        return None
    places = [
        p for p in _read(law).parts if p.sentence in near and shared(mark.head, p.terms) >= 0.6
    ]
    found = frozenset().union(*(place.terms for place in places))
    if shared(mark.head, found) < 1 or coverage(mark.head, found) < 0.4:
        return None
    if any(place.is_bounded for place in places) and mark.kind != "lacks":
        return None
    sentences = [place.sentence for place in places]
    if mark.kind != "lacks" and _leaves_condition(said, law, sentences[0]):
        return None
    is_verb_last = language(law.language).polarity.is_verb_last
    for other in (other for other in theirs if other.part.sentence in sentences):
        # An "only" or an "unless" of the law is a "not" for the other case.
        if RESTRICTIVE.match(other.word) or EXCLUDES.match(other.word):
            return None
        reaches = is_verb_last or other.part.start <= places[0].start
        reaches = reaches or shared(other.part.terms, said.vocabulary) >= 1
        if (other.is_firm and reaches) or coverage(mark.head, other.head) >= 0.5:
            return None
    return Turn(f'it says "{mark.word}", and the provision does not', sentences[0])


def _waives_consent(mark: _Mark, theirs: list[_Mark], law: Wording) -> Turn | None:
    """It does without the consent that the provision asks for, in whatever words."""
    found = _CONSENT.search(law.text)
    if not (found and mark.kind == "lacks" and _CONSENT.search(" ".join(mark.head))) or theirs:
        return None
    return Turn(
        f'it says "{mark.word}" of the provision\'s "{found[0]}"', law.sentence(found.start())
    )


def _left_out(theirs: list[_Mark], said: Wording, law: Wording) -> Turn | None:
    ours, (parts, marks) = said.terms_between(0, len(said.text)), _read(law)
    if said.is_lead_in or "|" in said.text:
        return None  # what it opens, or the head of its table, may hold the "not"
    if any(part.is_bounded and part.is_main for part in _read(said).parts):
        return None  # which way a bounded figure cuts is judged with that figure
    plain = [part for part in parts if all(m.part != part or m.kind == "narrows" for m in marks)]
    denied = {mark.part.sentence for mark in marks if mark.is_firm}
    for mark in theirs:
        is_waiver = mark.kind == "lacks" and mark.part.is_main and mark.part.sentence not in denied
        if not (mark.is_firm or (is_waiver and "duty" in modals(said.text))):
            continue
        echoed = {term for term in mark.scope if shared([term], ours)}
        is_echoed = coverage(mark.head, ours) >= 0.3 or coverage(mark.scope, ours) >= 0.4
        if sum(map(worth, echoed)) < 1 or not is_echoed or (mark.part.is_bounded and said.figures):
            continue
        if any(m.is_firm and shared(mark.head, m.scope) >= 1 for m in _read(said).marks):
            continue  # the law says it twice
        score = shared(ours, mark.part.terms)
        if any(coverage(echoed, p.terms) >= 0.5 and shared(ours, p.terms) >= score for p in plain):
            continue  # the law also affirms it
        sentence = mark.part.sentence
        if not states_exception(said, law, sentence):
            return Turn(f'it leaves out the provision\'s "{mark.word}"', sentence)
    return None


def _carved_out(said: Wording, law: Wording) -> Turn | None:
    """It gives the rule for the very case to which the provision says that it does not apply."""
    ours, marks = said.terms_between(0, len(said.text)), _read(law).marks
    if any(mark.kind != "narrows" for mark in _read(said).marks) or EXCLUDES.search(said.text):
        return None
    for rule, exception in pairwise(law.sentences):
        mark = next((m for m in marks if (m.kind, m.part.sentence) == ("carves", exception)), None)
        if not mark or any(m.is_firm and m.part.sentence == rule for m in marks):
            continue
        general = law.terms_between(*rule)
        case = law.terms_between(*exception) - general - Wording(mark.word, law.language).vocabulary
        if shared(case, ours) > 1 and coverage(case, ours) >= 0.4 and shared(ours, general) >= 2:
            return Turn(f'the provision says "{mark.word}" of that case', exception)
    return None


def _conceded(said: Wording, law: Wording, near: list[Span]) -> Turn | None:
    """It gives the rule "even if" a thing is so, where the provision needs the opposite."""
    found = _CONCESSION.search(said.text)
    if not found or _CONCESSION.search(law.text) or any(m.is_firm for m in _read(said).marks):
        return None
    conceded = Wording(found[0], said.language)
    ours, (parts, marks) = conceded.vocabulary, _read(law)
    part = max((p for p in parts if p.sentence in near), key=lambda p: shared(ours, p.terms))
    theirs = [mark for mark in marks if mark.part == part and mark.kind in ("denies", "lacks")]
    is_denied = any(mark.kind in ("denies", "lacks") for mark in _read(conceded).marks)
    if shared(ours, part.terms) < 1 or coverage(ours, part.terms) < 0.4:
        return None
    if any(m.is_firm for m in marks if m.part.sentence == part.sentence and m.part != part):
        return None
    is_opposed = not theirs if is_denied else any(shared(m.head, ours) >= 1 for m in theirs)
    how = f"it says {shortened(found[0])}, and the provision makes a condition of that"
    return Turn(how, part.sentence) if is_opposed else None


def states_exception(said: Wording, law: Wording, sentence: Span) -> bool:
    """ "It needs consent" is "it may not be done except with consent"."""
    if "permission" in modals(said.text) and not _MET.search(said.text):
        return False
    for found in EXCLUDES.finditer(law.text, *sentence):
        # One that opens the sentence ends at its comma, and a later one runs to the end.
        end = next(end for _, end in law.clauses if end > found.start())
        is_first = not law.terms_between(sentence[0], found.start())
        exception = law.terms_between(found.end(), end if is_first else sentence[1])
        exception -= law.terms_between(sentence[0], found.start())
        if found[0].lower() not in said.text.lower() and shared(said.vocabulary, exception) >= 1:
            return True
    return False


def _has_own_condition(said: Wording, law: Wording) -> bool:
    """Under a condition that the provision does not have, the opposite may well hold."""
    return any(
        not part.is_main and part.terms and coverage(part.terms, law.vocabulary) < 0.4
        for part in _read(said).parts
    )


def _leaves_condition(said: Wording, law: Wording, sentence: Span) -> bool:
    """The rule opens with a condition, and the statement may be of a case that does not meet it."""
    first = next((p for p in _read(law).parts if p.sentence == sentence and p.terms), None)
    return bool(first and not first.is_main and coverage(first.terms, said.vocabulary) < 0.3)


def waived_term(said: Wording, law: Wording) -> str:
    """The word by which it does without something that the provision speaks of."""
    if len(law.text) > _LONGEST:
        return ""
    mine, theirs = _unanswered(said, law, law.sentences)
    for mark in () if any(other.kind == "lacks" for other in theirs) else mine:
        if mark.kind == "lacks" and shared(mark.head, law.vocabulary):
            return mark.word
    return ""


def _is_threshold(said: Wording) -> bool:
    return any(said.role(figure).is_strict for figure in said.figures)


def _unanswered(said: Wording, law: Wording, near: list[Span]) -> tuple[list[_Mark], list[_Mark]]:
    """Those of each text that are left when the likest have been paired off."""
    mine = [m for m in _read(said).marks if not _is_echo(m, law) and _bears_on(m, law)]
    theirs = [m for m in _read(law).marks if not _is_echo(m, said)]
    pairs = [
        (
            coverage(a.head, b.head) + coverage(a.scope, b.part.terms) + (b.part.sentence in near),
            i,
            j,
        )
        for i, a in enumerate(mine[:_MOST_MARKS])
        for j, b in enumerate(theirs)
        if a.kind != "narrows" and shared(a.head, b.part.terms) >= min(1, sum(map(worth, a.head)))
        if (a.part.is_main == b.part.is_main and b.kind != "narrows" and b.part.sentence in near)
        or coverage(a.head, b.head) >= 0.5
    ]
    paired: dict[int, int] = {}
    for _, i, j in sorted(pairs, reverse=True):
        if i not in paired and j not in paired.values():
            paired[i] = j
    return (
        [mark for i, mark in enumerate(mine) if i not in paired],
        [mark for j, mark in enumerate(theirs) if j not in paired.values()],
    )


def _is_echo(mark: _Mark, other: Wording) -> bool:
    """A word such as "waived" or "prevent" is the subject, where both texts have it."""
    stem = mark.word.lower()[: max(4, len(mark.word) - 2)]
    return mark.kind in ("narrows", "refuses") and stem in other.text.lower()


def _bears_on(mark: _Mark, law: Wording) -> bool:
    """A bare "No." answers a question, and an "only" among other words limits something else."""
    if mark.kind == "narrows":
        return shared([t for t in mark.part.terms if t[0] != "="], law.vocabulary) >= 1.5
    return bool(mark.part.terms) or not mark.word.istitle()


def _read(wording: Wording) -> _Reading:
    if wording in _READINGS:
        return _READINGS[wording]
    text = without_bounds(wording.text, wording.figures)
    inner = [found.span() for found in _ASIDE.finditer(text) if "\0" not in found[0]]
    for start, end in wording.sentences:
        inner += (
            (start + f.start(), start + f.end()) for f in SUBORDINATE.finditer(text[start:end])
        )
    embedded = blanked(text, inner, "\1")
    bounded = [figure.start for figure in wording.figures if wording.role(figure).bound]
    denials = list(_DENIAL.finditer(text))
    places = [found.start() for found in denials]
    reading = _READINGS[wording] = _Reading([], [])
    for start, end in pairwise(sorted({at for span in (*wording.clauses, *inner) for at in span})):
        part = _Part(
            start,
            wording.sentence(end - 1),
            frozenset(wording.terms_between(start, end)),
            embedded[start] != "\1",
            bisect_left(bounded, end) > bisect_left(bounded, start),
        )
        reading.parts.append(part)
        for found in denials[bisect_left(places, start) : bisect_left(places, end)]:
            if found.lastgroup:
                scope = _scope(wording, found.span(), (start, end))
                sizes = accumulate(map(worth, scope))
                head = frozenset(t for t, size in zip(scope, sizes, strict=True) if size <= _HEAD)
                word = found[0].strip()
                reading.marks.append(_Mark(found.lastgroup, word, head, frozenset(scope), part))
    return reading


def _scope(wording: Wording, word: Span, part: Span) -> list[str]:
    """The words after it, or before it where verbs come last or none follows. Nearest first."""
    after = [t for _, t in wording.placed_terms(word[1], part[1]) if t[0] != "="]
    before = [t for _, t in wording.placed_terms(part[0], word[0]) if t[0] != "="]
    return before[::-1] if language(wording.language).polarity.is_verb_last or not after else after
