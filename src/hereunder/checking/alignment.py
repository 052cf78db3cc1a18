"""Whether a figure that a provision has is used as the provision uses it."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from hereunder.checking.events import compare_events
from hereunder.checking.numbers import is_age, is_range
from hereunder.checking.polarity import denies, modals, negations
from hereunder.checking.roles import Role
from hereunder.checking.tone import denied_terms, states_breach, tone_of
from hereunder.checking.wording import (
    Wording,
    coverage,
    is_contrast,
    shared,
    weight_in,
    worth,
)
from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure

_MOST = 40  # figures of one kind that are compared
_LEAST_SHARED = 1.0  # words that the two must share, or the figure may be there by chance
_AROUND = 300  # characters on each side of a figure that show its subject
_CLEAR = 0.9  # the weight of words by which another figure must fit better
_FAINT = 0.3
_BESIDE_BOTH = 0.9  # a word that weighs this with each of two figures tells them not apart
_CONTRAST = 3.0  # what "part-time" weighs, against "full-time"
_CLOSING_VERBS = lazy_pattern(any_of(lambda each: each.polarity.closing_verbs))
_ALTERNATIVE = lazy_pattern(any_of(lambda each: each.polarity.alternative), re.I)
_CEILING = lazy_pattern(any_of(lambda each: each.claims.roles.ceiling), re.I)
_CUMULATIVE = lazy_pattern(any_of(lambda each: each.polarity.cumulative), re.I)
# The weight of words by which a figure stands in the place of another, and where none is given.
_SAME_PLACE, _ONLY_PLACE = 5.0, 3.0
_DIRECTIONS = {"back": "back from an event", "on": "on from an event"}


class Fit(NamedTuple):
    outcome: Literal["confirmed", "contradicted", "doubted", "unchecked"]
    why: str
    real: Figure


def same(figure: Figure, known: Figure) -> bool:
    if "label" in (figure.unit, known.unit):
        return False
    return figure.agrees_with(known) or figure.measure == known.measure


def of_kind(figure: Figure, law: Wording) -> list[Figure]:
    """The law's figures that this one may have been meant for."""
    return [
        known
        for known in law.figures
        if known.unit != "label"
        and (
            figure.kind == known.kind
            or ("number" in (figure.kind, known.kind) and "date" not in (figure.kind, known.kind))
            or {figure.kind, known.kind} == {"percent", "times"}
        )
    ]


def fit(
    figure: Figure, said: Wording, law: Wording, stated: Sequence[Figure], any_subject: bool = False
) -> Fit | None:
    """None if the law lacks it. `stated` are all the figures that are said of this provision."""
    matches = [known for known in law.figures if same(figure, known)][:_MOST]
    if said.role(figure).direction:  # a place that is silent on it cannot overrule one that is not
        matches = [known for known in matches if law.role(known).direction] or matches
    if said.role(figure).bound in ("most", "least"):  # nor can a threshold overrule a limit
        matches = [known for known in matches if not law.role(known).is_strict] or matches
    fits = [_fit(figure, said, known, law, stated, any_subject) for known in matches]
    if confirmed := next((each for each in fits if each.outcome == "confirmed"), None):
        return confirmed
    likeness = [
        _likeness(figure, said, known, law)
        + bool(said.role(figure).bound and law.role(known).bound)
        for known in matches
    ]
    return fits[likeness.index(max(likeness))] if fits else None


def displaces(figure: Figure, said: Wording, law: Wording, stated: Sequence[Figure]) -> bool:
    """Whether it has the words around one of the law's figures that the text leaves out."""
    alike = of_kind(figure, law)[:_MOST]
    unstated = [k for k in alike if not any(same(other, k) for other in stated[:_MOST])]
    least = _SAME_PLACE if len(unstated) < len(alike) else _ONLY_PLACE
    if least == _ONLY_PLACE and "\0" in said.text[slice(*said.clause(figure))]:
        return bool(unstated)  # it stands in the clause that cites the provision
    return any(_likeness(figure, said, known, law) >= least for known in unstated)


def _likeness(figure: Figure, said: Wording, known: Figure, law: Wording) -> float:
    theirs = law.near(known)
    return sum(weight * weight_in(term, theirs) for term, weight in said.near(figure).items())


def _fit(
    figure: Figure,
    said: Wording,
    known: Figure,
    law: Wording,
    stated: Sequence[Figure],
    any_subject: bool,
) -> Fit:
    """Every condition must hold. A contradiction outranks a doubt."""
    doubts = [
        doubt
        for doubt in (
            _event(figure, said, known, law),
            _bound(figure, said, known, law),
            _place(figure, said, known, law, stated),
            _condition(figure, said, known, law),
            _basis(figure, said, known, law),
            _alternative(figure, said, known, law),
            None if any_subject else _subject(figure, said, known, law, stated),
        )
        if doubt
    ]
    return min(doubts, key=lambda d: d.outcome, default=Fit("confirmed", "", known))


def _bound(figure: Figure, said: Wording, known: Figure, law: Wording) -> Fit | None:
    ours, theirs = said.role(figure), law.role(known)
    why = f'is given as "{ours.described}", and the provision does not say that'
    if not ours.bound:
        is_ceiling = theirs.bound == "most" and known.kind == "money"
        is_owed = "duty" in modals(said.text[slice(*said.clause(figure))])
        if (
            is_ceiling
            and is_owed
            and modals(law.text[slice(*law.sentence(known.start))]) == {"permission"}
        ):
            return Fit(
                "unchecked", "is given as owed, and in the provision is only the most", known
            )
        return None
    if not theirs.bound:
        implied = 1 if theirs.direction == "back" else -1
        if figure.kind == "period" and ours.side == implied:
            return None
        if ours.side and not ours.is_strict and ours.side == _implied_side(known, law):
            return None
        is_opposed = ours.side == -implied and not ours.is_strict and theirs.direction == "back"
        is_condition = ours.side > 0 and _is_condition(known, law)
        return (
            None if is_condition else Fit("contradicted" if is_opposed else "unchecked", why, known)
        )
    why = f'is given as "{ours.described}", where the provision has "{theirs.described}"'
    mine = tone_of(said, *said.sentence(figure.start))
    its = tone_of(law, *law.sentence(known.start))
    if ours.side == theirs.side:
        # The same threshold with the opposite result: "applies to fewer than 250".
        is_same = (theirs.is_strict and ours.is_strict) or (
            ours.bound == theirs.bound
            and not denies(said.text)
            and not said.vocabulary.isdisjoint(
                denied_terms(law, law.sentence(known.start)[0], known.start)
            )
        )
        is_denied = its.is_firm and any(tone_of(law, *span).is_firm for span in law.scope(known))
        if is_denied and is_same and not mine.is_negative:
            return Fit("unchecked", f'is given without the provision\'s "{its.denial}"', known)
        return None
    if not ours.side or not theirs.side:
        return Fit("unchecked", why, known)
    # "250 or more must" is "fewer than 250 need not".
    is_turned = mine.is_qualified != its.is_qualified or bool(mine.denial) != bool(its.denial)
    is_turned = is_turned or states_breach(said.text)
    if ours.is_strict != theirs.is_strict:
        return None if is_turned else Fit("unchecked", why, known)
    is_loose = bool(mine.denial) != bool(its.denial) and (ours.is_strict or bool(mine.denial))
    is_loose = is_loose or (ours.is_strict and not mine.is_qualified and its.is_qualified)
    return Fit("unchecked" if is_loose else "contradicted", why, known)


def _implied_side(known: Figure, law: Wording) -> int:
    """Of a range's end, an alternative to a bounded figure, a capped sum, or an age."""
    at = law.figures.index(known)
    before, after = law.figures[max(0, at - 1) : at], law.figures[at + 1 : at + 2]
    if any(is_range(known, other, law.text) for other in after):
        return 1
    for other in (other for other in before if other.start >= law.sentence(known.start)[0]):
        if is_range(other, known, law.text):
            return -1
        if other.kind == known.kind and _ALTERNATIVE.search(law.text, other.end, known.start):
            return law.role(other).side
    spans = law.scope(known)
    beside = (f for f in law.figures[:_MOST] if any(a <= f.start < b for a, b in spans))
    is_capped = any(_CEILING.search(law.text, *span) for span in spans)
    if is_capped and not any(law.role(other).bound for other in beside):
        return -1
    return int(is_age(known, law.text))


def _is_condition(known: Figure, law: Wording) -> bool:
    """An age, or a length of service, is a floor without saying so."""
    start, end = law.sentence(known.start)
    return known.kind == "period" and any(
        start <= other.start < end and other.start > known.start and law.role(other).bound
        for other in law.figures
    )


def _event(figure: Figure, said: Wording, known: Figure, law: Wording) -> Fit | None:
    ours, theirs = said.role(figure).direction, law.role(known).direction
    events = compare_events(figure, said, known, law)
    if ours and theirs and ours != theirs:
        # "Within a year of the act" is "the act was not more than a year before".
        if events and events.theirs and events.verdict != "same":
            sentence = law.terms_between(*law.sentence(known.start))
            is_converse = coverage(events.ours.terms, sentence) >= 0.5
            return None if is_converse else Fit("unchecked", "runs from another event", known)
        why = f"is counted {_DIRECTIONS[ours]}, and the provision counts it the other way"
        return Fit("contradicted", why, known)
    if not events or events.verdict == "same":
        return None
    instead = "which the provision does not say"
    if events.theirs:
        instead = f'and in the provision from "{events.theirs.written}"'
    why = f'runs from "{events.ours.written}", {instead}'
    return Fit("doubted" if events.verdict == "other" else "unchecked", why, known)


def _place(
    figure: Figure, said: Wording, known: Figure, law: Wording, stated: Sequence[Figure]
) -> Fit | None:
    """Whether the words around it are those around another of the provision's figures."""
    ours, theirs = said.role(figure), law.role(known)
    doubt = None
    for rival in of_kind(known, law)[:_MOST]:
        role = law.role(rival)
        if same(rival, known) or not _could_be(rival, role, figure, known, ours, theirs):
            continue
        why = f'stands where the provision has "{_line(rival.written)}"'
        is_in_order = _in_order(figure, known, rival, stated)
        if role.is_extension != theirs.is_extension:
            if ours.is_extension == theirs.is_extension:
                continue
            if ours.is_extension or not any(same(other, rival) for other in stated):
                is_sure = (
                    ours.is_extension or _evidence(figure, said, known, rival, law)[0] < _CLEAR
                )
                return Fit("contradicted" if is_sure else "unchecked", why, rival)
        support, against = _evidence(figure, said, known, rival, law)
        # Where both are given, each in its place or each in the other's, the words of both count.
        if partner := next((other for other in said.figures if same(other, rival)), None):
            places = [other for other in law.figures if same(other, rival)][:_MOST]
            weighed = (_evidence(partner, said, place, known, law) for place in places)
            more, less = max(weighed, key=lambda each: each[0] - each[1])
            support, against = support + more, against + less
        if against >= _CLEAR and against > 2.5 * support:
            is_sure = not (is_in_order and _follows_order(stated, law))
            return Fit("contradicted" if is_sure else "unchecked", why, rival)
        is_tied = not support and role.bound == theirs.bound and not is_in_order
        # The first figure is the rule's. A later or a listed one needs the words for its case.
        is_listed = law.scope(known) != law.scope(rival) and (
            law.sentence(known.start) == law.sentence(rival.start)
        )
        is_tied = is_tied and (rival.start < known.start or is_listed)
        if is_tied or against > support + (_CLEAR if is_in_order else _FAINT):
            doubt = Fit(
                "unchecked", f'may stand for the provision\'s "{_line(rival.written)}"', rival
            )
    return doubt


def _condition(figure: Figure, said: Wording, known: Figure, law: Wording) -> Fit | None:
    """Whether it is given for those who are not what the provision says that they are."""
    sentence = law.sentence(known.start)
    denied = denied_terms(said, *said.sentence(figure.start)) & law.terms_between(*sentence)
    if not denied or states_breach(said.text) or negations(law.text[slice(*sentence)]):
        return None
    for rival in of_kind(known, law)[:_MOST]:
        if not same(rival, known) and denied - law.terms_between(*law.sentence(rival.start)):
            return Fit("unchecked", "is given for the opposite of the provision's case", known)
    return None


def _basis(figure: Figure, said: Wording, known: Figure, law: Wording) -> Fit | None:
    """Whether it is a share of another thing, where the provision speaks of both."""
    ours, theirs = _contrast_beside(figure, said), _contrast_beside(known, law)
    if ours and theirs and ours != theirs and ours.partition(".")[0] == theirs.partition(".")[0]:
        return Fit("contradicted", "is reckoned on another basis in the provision", known)
    return None


def _alternative(figure: Figure, said: Wording, known: Figure, law: Wording) -> Fit | None:
    """Whether it is added to the figure before it, where the provision offers either."""
    ours, theirs = (
        next((other for other in reversed(wording.figures) if other.end <= own.start), None)
        for own, wording in ((figure, said), (known, law))
    )
    if not (ours and theirs and same(ours, theirs)):
        return None
    said_between, between = said.text[ours.end : figure.start], law.text[theirs.end : known.start]
    is_added = _CUMULATIVE.search(said_between) and not _ALTERNATIVE.search(said_between)
    if is_added and _ALTERNATIVE.search(between) and not _CUMULATIVE.search(between):
        return Fit("unchecked", f'is added to "{ours.written}", not offered in its place', known)
    return None


def _contrast_beside(figure: Figure, wording: Wording) -> str:
    if figure.kind not in ("percent", "times"):
        return ""
    start, end = wording.clause(figure)
    around = wording.placed_terms(max(start, figure.start - 12), min(end, figure.end + 12))
    gaps = [(abs(at - figure.start), term) for at, term in around if is_contrast(term)]
    return min(gaps, default=(0, ""))[1]


def _could_be(
    rival: Figure, role: Role, figure: Figure, known: Figure, ours: Role, theirs: Role
) -> bool:
    """Whether another of the law's figures is of the sort that the statement speaks of."""
    if rival.kind != known.kind and figure.kind != "number":
        return False
    if ours.bound and role.bound:
        return role.bound == ours.bound
    if ours.bound and ours.bound == theirs.bound and role.is_extension == theirs.is_extension:
        return False
    if role.bound == theirs.bound:
        return True
    return rival.unit in (known.unit, figure.unit) and not role.is_strict


def _in_order(figure: Figure, known: Figure, rival: Figure, stated: Sequence[Figure]) -> bool:
    """Whether the text gives both, in the order in which the provision does."""
    others = [index for index, other in enumerate(stated) if same(other, rival)]
    if not others or figure not in stated:
        return False
    return (stated.index(figure) < others[0]) == (known.start < rival.start)


def _follows_order(stated: Sequence[Figure], law: Wording) -> bool:
    known = law.figures[:_MOST]
    places = (next((k.start for k in known if same(f, k)), None) for f in stated[:_MOST])
    firsts = list(dict.fromkeys(place for place in places if place is not None))
    return firsts == sorted(firsts)


def _evidence(
    figure: Figure, said: Wording, known: Figure, rival: Figure, law: Wording
) -> tuple[float, float]:
    """The weight of the words near the figure that stand nearer to each of two in the law."""
    support = against = 0.0
    given = [said.near(other) for other in said.figures if same(other, rival)]
    verbs = _CLOSING_VERBS.search(law.text, *law.sentence(known.start))
    common = law.terms_between(*verbs.span()) if verbs else set()
    opening, first = law.sentence(known.start)[0], min(known.start, rival.start)
    if (colon := max(law.text.rfind(mark, opening, first) for mark in ":：")) > 0:
        common |= law.terms_between(opening, colon) - law.terms_between(colon, known.start)
    for term, weight in said.near(figure).items():
        if term in common or any(near.get(term, 0) >= weight for near in given):
            continue  # it is said of both, or of the other figure
        here, there = weight_in(term, law.near(known)), weight_in(term, law.near(rival))
        lead = here - there if min(here, there) < _BESIDE_BOTH else 0
        lead *= weight * (_CONTRAST if is_contrast(term) else worth(term))
        support += max(lead, 0)
        against += max(-lead, 0)
    return support, against


def _subject(
    figure: Figure, said: Wording, known: Figure, law: Wording, stated: Sequence[Figure]
) -> Fit | None:
    if any(same(o, k) and not same(k, known) for o in stated[:_MOST] for k in law.figures[:_MOST]):
        return None  # two of its figures are not there by chance
    theirs = law.terms_between(max(0, known.start - _AROUND), known.end + _AROUND)
    theirs |= law.heading_terms | law.terms_between(*law.sentence(known.start))
    # A sum of money is seldom the same by chance.
    ours = said.terms_between(
        *said.clause(figure) if known.kind == "money" else (0, len(said.text))
    )
    if len(ours) <= 3:
        return None  # "Article 5 allows 3 days" says nothing else that could be wrong
    if shared(said.vocabulary, theirs) < _LEAST_SHARED and coverage(ours, theirs) < 0.2:
        return Fit("unchecked", "is in the provision, but among other words than these", known)
    return None


def _line(words: str) -> str:
    return re.sub(r"\s+", " ", words)
