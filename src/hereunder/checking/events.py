"""Whether a period runs from the event that the provision names."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from hereunder.checking.wording import Span, Wording, coverage, shared, terms_in
from hereunder.languages import any_of
from hereunder.languages.checking import EVENT_KINDS
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure

_KINDS = {
    kind: lazy_pattern(any_of(lambda each: each.claims.roles.event_kinds.get(kind, "")), re.I)  # noqa: B023
    for kind in EVENT_KINDS
}
_STARTING_POINT = lazy_pattern(any_of(lambda each: each.claims.roles.starting_point), re.I)
_TIME_WORDS = lazy_pattern(any_of(lambda each: each.claims.roles.time_words), re.I)
_POINTS_BACK = lazy_pattern(any_of(lambda each: each.claims.roles.that_time), re.I)
_CLOSES = frozenset(("month end", "year end"))
_DECISIVE = _CLOSES | {"receipt", "knowledge"}  # an event that leaves one of these out is another
_VAGUE = frozenset(("start", "end"))  # of what, the other words must say
_MOST = 20  # periods around one figure
_REACH = 300  # characters
_SHARED, _ALL = 0.5, 0.9  # of an event's words


class Event(NamedTuple):
    written: str
    kinds: frozenset[str]
    terms: frozenset[str]
    objects: frozenset[str]  # the terms other than those that give its kind


class Comparison(NamedTuple):
    verdict: Literal["same", "unknown", "other"]
    ours: Event
    theirs: Event | None  # None where the provision names no event


def compare_events(figure: Figure, said: Wording, known: Figure, law: Wording) -> Comparison | None:
    """None if the statement does not say from when its period runs."""
    ours = _stated(figure, said)
    if not ours:
        return None
    named = list(_named(known, law))
    if any(_is_same(ours, theirs) for theirs in named):
        return Comparison("same", ours, named[0])
    if not (named := [event for event in named if event.kinds or event.terms]):
        whole = _event("", law.text[: 10 * _REACH], law)
        is_there = _is_same(ours, whole._replace(kinds=whole.kinds & ours.kinds))
        return Comparison("same" if is_there else "unknown", ours, None)
    is_other = ours.kinds and all(own.kinds and own.kinds.isdisjoint(ours.kinds) for own in named)
    return Comparison("other" if is_other else "unknown", ours, named[0])


def names_event(words: str, kind: str) -> bool:
    return _KINDS[kind].search(words) is not None


def _is_same(ours: Event, theirs: Event) -> bool:
    """Events of a known kind are the same in any words. Others must share theirs."""
    if ours.kinds and (theirs.kinds & _DECISIVE) - ours.kinds:
        return False
    if closes := ours.kinds & theirs.kinds & _CLOSES:  # what remains says which month or year
        ours, theirs = (event._replace(kinds=event.kinds - closes) for event in (ours, theirs))
        if not (ours.terms and theirs.terms):
            return True
    if ours.kinds and ours.kinds <= _VAGUE and ours.objects and theirs.objects:
        return ours.kinds <= theirs.kinds and shared(ours.objects, theirs.terms) > 0
    if ours.kinds and (ours.kinds <= theirs.kinds or frozenset() < theirs.kinds <= ours.kinds):
        return True
    if ours.kinds and theirs.kinds:
        return False
    share = max(coverage(ours.terms, theirs.terms), coverage(theirs.terms, ours.terms))
    return share >= (_ALL if ours.kinds else _SHARED)


def _stated(figure: Figure, said: Wording) -> Event | None:
    words = said.role(figure).event
    if not words and figure.kind == "period":
        words = next((said.text[slice(*span)] for span in _starts_of(figure, said)), "")
    event = _event(words, words, said)
    return event if event.kinds or event.terms else None


def _named(known: Figure, law: Wording) -> Iterator[Event]:
    """The event beside the figure, and any that the provision gives in a clause of its own."""
    if words := law.role(known).event:
        at = law.text.find(words, known.end, known.end + _REACH)
        whole = law.text[at : max(law.clause(known)[1], at + len(words))] if at >= 0 else words
        if _POINTS_BACK.search(words):
            whole += law.text[law.sentence(known.start)[0] : known.start][-_REACH:]
        yield _event(words, whole[: 2 * _REACH], law)
    for span in _starts_of(known, law, whole_text=True):
        yield _event(words := law.text[slice(*span)], words, law)


def _starts_of(figure: Figure, wording: Wording, whole_text: bool = False) -> Iterator[Span]:
    """Starting points that stand apart from any figure, where no other period is nearer."""
    start, end = wording.sentence(figure.start)
    start, end = max(start, figure.start - _REACH), figure.end + _REACH if whole_text else end
    periods = [f for f in wording.figures if f.kind == "period" and start <= f.start < end][:_MOST]
    taken = [wording.role(other).event for other in periods]
    for found in _STARTING_POINT.finditer(wording.text, start, end):
        span = found.span(found.lastindex or 0)
        words = wording.text[slice(*span)]
        earlier = [other for other in periods if other.start < span[0]]
        is_its = (earlier or periods or [figure])[-1 if earlier else 0] == figure
        if is_its and not any(own and (own in words or words in own) for own in taken):
            yield span


def _event(written: str, words: str, wording: Wording) -> Event:
    plain = _TIME_WORDS.sub(" ", words)
    kinds = frozenset(
        kind
        for kind, pattern in _KINDS.items()
        if pattern.search(words if kind in _CLOSES else plain)
    )
    rest = " ".join(w for w in plain.split() if not any(names_event(w, kind) for kind in kinds))
    terms, objects = (
        frozenset(term for _, term in terms_in(text, wording.language) if term[0] != "=")
        for text in (plain, rest)
    )
    return Event(" ".join(written.split()), kinds, terms, objects)
