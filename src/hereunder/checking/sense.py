"""Whether a free paraphrase affirms what its provision denies, or swaps one thing for another."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hereunder.checking.denials import states_exception
from hereunder.checking.polarity import modals, negations
from hereunder.checking.tone import (
    RESTRICTIVE,
    SUBORDINATE,
    Tone,
    states_breach,
    tone_of,
)
from hereunder.checking.voice import is_rule
from hereunder.checking.wording import Span, Wording, concepts, coverage, shared, worth
from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern

_EXCEPTION = lazy_pattern(
    f"{any_of(lambda each: each.polarity.negative_condition)}"
    f"|{any_of(lambda each: each.polarity.proviso)}",
    re.I,
)
_CONSENT = lazy_pattern(any_of(lambda each: each.polarity.consent), re.I)
_NEEDS_CONSENT = lazy_pattern(any_of(lambda each: each.polarity.needs_consent), re.I)
_LINK = lazy_pattern(
    f"(?P<against>{any_of(lambda each: each.claims.reservation)})"
    f"|{any_of(lambda each: each.claims.restatement)}|{any_of(lambda each: each.claims.inference)}"
    f"|{any_of(lambda each: each.claims.sequel)}",
    re.I,
)
_LIBERTY = lazy_pattern(
    f"{any_of(lambda each: each.polarity.permission)}|{any_of(lambda each: each.polarity.allowed)}",
    re.I,
)
_REMEDY = lazy_pattern(any_of(lambda each: each.polarity.remedy), re.I)
_ONLY_IF = lazy_pattern(any_of(lambda each: each.polarity.only_if), re.I)
_FREE = lazy_pattern(any_of(lambda each: each.polarity.freedom), re.I)
_GLOSS = lazy_pattern(
    f"(?P<restates>{any_of(lambda each: each.claims.restatement)})"
    f"|{any_of(lambda each: each.claims.inference)}",
    re.I,
)
_OPPOSITE = lazy_pattern(rf"\b{any_of(lambda each: each.polarity.opposite_prefix)}(\w{{5,}})")
_NO_DUTY = lazy_pattern(any_of(lambda each: each.polarity.no_duty), re.I)
_ABSOLUTE = lazy_pattern(any_of(lambda each: each.polarity.absolute), re.I)
_LINE = lazy_pattern(".+")
_JOINT = lazy_pattern(f"[;；:：|]|{any_of(lambda each: each.polarity.clause_joint)}")
_LEAST_SHARED, _LEAST_FOR_BODY, _LEAST_COVERAGE = 2.4, 1.8, 0.45
_FOLLOWS, _FOLLOWS_FIGURE = 0.75, 0.55  # the coverage at which the order of words can be compared
_LEAST_FOR_RULE, _FOREIGN = 8, 0.2  # words, and the share of them that the provision has
_ECHOES = 0.72  # the mean coverage at which two clauses are taken to speak of one thing


class Conflict(NamedTuple):
    how: str
    is_close: bool  # whether the statement is clearly about that sentence of the law
    is_sure: bool  # enough to raise a doubt, and not only to withhold "verified"
    sentence: Span  # of the law


def conflict(said: Wording, law: Wording) -> Conflict | None:
    """Against the sentence of the law that shares most words with the statement."""
    ours = said.terms_between(0, len(said.text))
    scores = [shared(ours, law.terms_between(*span)) for span in law.sentences]
    if max(scores) < 1:
        return None
    # A statement that draws on several sentences may take its "not" from any of them.
    spans = [
        s for s, score in zip(law.sentences, scores, strict=True) if score >= max(scores) * 0.6
    ]
    best = law.sentences[scores.index(max(scores))]
    theirs = law.terms_between(*best)
    is_close = max(scores) >= _LEAST_SHARED and coverage(ours, theirs) >= _LEAST_COVERAGE
    whole, tones = tone_of(said, 0, len(said.text)), [_tone_in(law, span, ours) for span in spans]
    is_asserted = not (whole.denial or states_breach(said.text))
    if is_asserted and (swap := _swap(said, law, best, is_close, max(scores))):
        return swap
    if is_asserted and (other := _other_body(said, law, spans, is_close)):
        is_sure = other[1] and (max(scores) >= _LEAST_FOR_BODY or len(law.sentences) == 1)
        return Conflict(other[0], is_sure, is_sure, best)
    follows = coverage(ours, theirs) >= (_FOLLOWS_FIGURE if said.figures else _FOLLOWS)
    if follows and (how := _changed_places(said, law, best)):
        return Conflict(how, True, False, best)
    if states_breach(said.text):
        return None
    if (word := _NEEDS_CONSENT.search(said.text)) and not _CONSENT.search(law.text):
        how = f'it says "{word[0]}", and the provision asks for no consent'
        if not whole.denial and not _NO_DUTY.search(said.text):
            return Conflict(how, max(scores) >= _LEAST_SHARED, max(scores) >= _LEAST_SHARED, best)
    word = _ABSOLUTE.search(said.text)
    is_qualified = word and (_EXCEPTION.search(law.text) or SUBORDINATE.search(law.text))
    if word and is_qualified and not (_ABSOLUTE.search(law.text) or _is_the_laws(word[0], law)):
        has_exception = _EXCEPTION.search(law.text, *best) and not _EXCEPTION.search(said.text)
        how = f'it says "{word[0]}", which the provision does not'
        return Conflict(how, is_close, is_close and bool(has_exception), best)
    if (words := _NO_DUTY.search(said.text)) and not any(tone.is_firm for tone in tones):
        part = next(span for span in _parts(said.text) if span[1] > words.start())
        is_duty = "duty" in modals(law.text[slice(*best)]) and not SUBORDINATE.search(said.text)
        is_about = _has_figure(said, law, *part) or (
            is_close and coverage(said.terms_between(*part), theirs) >= _FOLLOWS
        )
        if is_duty and is_about and not _is_threshold(said):
            return Conflict(f'it says "{words[0]}" of a duty', True, True, best)
    return None


def _is_the_laws(words: str, law: Wording) -> bool:
    """As "every director must" is, where the law opens with "every director"."""
    return len(words.split()) > 2 and " ".join(words.lower().split()[:2]) in law.text.lower()


def loosened(said: Wording, law: Wording, rests_on_words: bool) -> str:
    """The words by which it frees someone whom the provision binds, or infers its opposite."""
    found = _NO_DUTY.search(said.text) or _FREE.search(said.text)
    binds = modals(law.text) == {"duty"} or (negations(law.text) and not modals(law.text))
    is_open = _EXCEPTION.search(law.text) or _NO_DUTY.search(law.text)
    if found and binds and not is_open:
        return found[0]
    link = _LINK.search(said.text)
    if not link or negations(said.text):
        return ""
    rows = {c.row for c in concepts() if not c.is_party and c.term in law.vocabulary}
    for concept in concepts():
        is_other = concept.row in rows and concept.term not in law.vocabulary
        if is_other and (words := concept.pattern.search(said.text)):
            return _whole(words)
    return _liberty(said, law, link) if rests_on_words else ""


def _liberty(said: Wording, law: Wording, link: re.Match[str]) -> str:
    """A leave that is drawn from it or set against it, other than a remedy or one that it gives."""
    opening = max((start for start, _ in said.clauses if start <= link.start()), default=0)
    words = _LIBERTY.search(said.text, 0 if link["against"] else opening)
    if not words or _REMEDY.search(said.text, max(0, words.start() - 12), words.end() + 40):
        return ""
    ours = {term for _, term in said.placed_terms(opening, len(said.text)) if term[0] != "="}
    for span in law.sentences:
        text = law.text[slice(*span)]
        if "permission" in modals(text) and not tone_of(law, *span).denial:
            parties = [c.term for c in concepts() if c.is_party and c.term in said.vocabulary]
            is_theirs = all(party in law.terms_between(*span) for party in parties)
            is_echo = coverage(ours, law.terms_between(*span)) >= _LEAST_COVERAGE
            if is_echo or (is_theirs and len(law.sentences) == 1 and not link["against"]):
                return ""
    return words[0].strip()


def is_foreign_rule(said: Wording, law: Wording) -> bool:
    """Whether it states a rule in words that the provision mostly lacks."""
    ours = said.terms_between(0, len(said.text))
    is_long = sum(map(worth, ours)) >= _LEAST_FOR_RULE and not said.is_lead_in
    return is_long and is_rule(said.text) and coverage(ours, law.vocabulary) < _FOREIGN


def added_condition(said: Wording, law: Wording) -> str:
    """As "only if they acted in bad faith" is, where the provision has no such words."""
    for found in _ONLY_IF.finditer(said.text):
        end = next(end for _, end in said.clauses if end >= found.end())
        ours = said.terms_between(found.end(), end)
        if len(ours) > 1 and coverage(ours, law.vocabulary) < 0.4:
            return found[0]
    return ""


def opposite_word(said: Wording, law: Wording) -> str:
    """As "unlawful" is, where the provision speaks only of "lawfulness"."""
    text = law.text.lower()
    for found in _OPPOSITE.finditer(said.text.lower()):
        places = [at.start() for at in re.finditer(rf"\b{found[1]}", text)]
        is_denied = any(negations(text[max(0, at - 12) : at]) for at in places)
        if places and not is_denied and found[0] not in text:
            return found[0]
    return ""


def gives_exception(said: Wording, law: Wording) -> bool:
    """Whether it allows just what the law's "not ... unless" allows."""
    return not negations(said.text) and any(
        states_exception(said, law, span) and tone_of(law, *span).denial for span in law.sentences
    )


def unchecked_gloss(said: Wording, law: Wording, is_applied: bool = False) -> str:
    """What opens a restatement, or a denial drawn from a plain rule, in words of its own."""
    for found in _GLOSS.finditer(said.text):
        span = found.end(), said.sentence(found.end())[1]
        ours = said.terms_between(*span)
        if not ours or any(span[0] <= figure.start < span[1] for figure in said.figures):
            continue
        denies = bool(tone_of(said, *span).denial)
        like = [s for s in law.sentences if coverage(ours, law.terms_between(*s)) >= _ECHOES]
        is_echo = any(denies == bool(tone_of(law, *s).denial) for s in like)
        is_narrowed = RESTRICTIVE.search(said.text, 0, found.start())
        is_new = denies and not (
            is_applied or is_narrowed or tone_of(said, 0, found.start()).denial
        )
        if (is_new or found["restates"]) and not is_echo:
            return found[0].strip(" ,，")
    return ""


def _tone_in(law: Wording, sentence: Span, ours: set[str]) -> Tone:
    """Of a list, only the opening words and the point that is spoken of can deny the rule."""
    whole, lines = tone_of(law, *sentence), list(_LINE.finditer(law.text, *sentence))
    if len(lines) < 2:
        return whole
    best = max(lines, key=lambda line: shared(ours, law.terms_between(*line.span())))
    return whole._replace(is_firm=any(tone_of(law, *at.span()).is_firm for at in (lines[0], best)))


def _parts(text: str) -> Iterator[Span]:
    cuts = [0, *(joint.end() for joint in _JOINT.finditer(text)), len(text)]
    return pairwise(cuts)


def _is_threshold(said: Wording) -> bool:
    return any(said.role(figure).is_strict for figure in said.figures)


def _has_figure(said: Wording, law: Wording, start: int, end: int) -> bool:
    return any(
        start <= figure.start < end and any(map(figure.agrees_with, law.figures))
        for figure in said.figures
    )


def _swap(
    said: Wording, law: Wording, sentence: Span, is_close: bool, score: float
) -> Conflict | None:
    """The statement has one of a contrast, and the law's sentence another in its place."""
    theirs = law.terms_between(*sentence)
    for concept in concepts():
        if (
            concept.is_body
            or concept.term in theirs
            or not (ours := concept.pattern.search(said.text))
        ):
            continue
        is_elsewhere = concept.term in law.vocabulary
        for other in concepts() if not (is_elsewhere and concept.is_party) else ():
            is_replaced = other.row == concept.row and other.term not in said.vocabulary
            if is_replaced and (real := other.pattern.search(law.text, *sentence)):
                if concept.is_party and _is_subject(real, sentence[0]) and not _is_subject(ours):
                    continue  # a duty is owed to someone, whom the law need not name
                how = f'it says "{_whole(ours)}" where the provision says "{_whole(real)}"'
                is_sure = is_close or (not concept.is_party and score >= _LEAST_SHARED - 1)
                return Conflict(how, is_sure, is_sure and not is_elsewhere, sentence)
    return None


def _other_body(
    said: Wording, law: Wording, sentences: list[Span], is_close: bool
) -> tuple[str, bool] | None:
    """How it gives a court or an authority the part of someone else, and whether that is sure."""
    actors = [concept for concept in concepts() if concept.is_party]
    named = [(c, found) for c in actors if (found := c.pattern.search(said.text))]
    strangers = [found for c, found in named if c.is_body and c.term not in law.vocabulary]
    if not strangers:
        return None
    stranger = _whole(strangers[0])
    if any(c.is_body and c.term in law.vocabulary for c, _ in named):
        return f'it names "{stranger}", and the provision does not', False
    is_alone = len({found.start() for _, found in named}) == 1
    for other in sorted(actors, key=lambda concept: not concept.is_body):
        is_replaced = other.term not in said.vocabulary and (other.is_body or is_alone or is_close)
        for span in sentences if is_replaced else ():
            if real := other.pattern.search(law.text, *span):
                return f'it says "{stranger}" where the provision says "{_whole(real)}"', True
    return None


def _is_subject(party: re.Match[str], start: int = 0) -> bool:
    return not modals(party.string[start : party.start()])


def _changed_places(said: Wording, law: Wording, sentence: Span) -> str:
    def order(wording: Wording, start: int, end: int, row: int) -> list[str]:
        parties = {c.term for c in concepts() if c.row == row}
        # A paraphrase may move a condition to the front, with the party that it names.
        inner = [found.span() for found in SUBORDINATE.finditer(said.text) if wording is said]
        named = [(at, t) for at, t in wording.placed_terms(start, end) if t in parties]
        return list(dict.fromkeys(t for at, t in named if not any(a <= at < b for a, b in inner)))

    for row in {
        c.row for c in concepts() if c.is_party and not c.is_body and c.term in said.vocabulary
    }:
        ours, theirs = order(said, 0, len(said.text), row), order(law, *sentence, row)
        if len(ours) == 2 and ours == theirs[::-1]:
            return "it names the parties the other way round"
    return ""


def _whole(found: re.Match[str]) -> str:
    rest = re.match(r"[a-zà-ÿ]*", found.string[found.end() : found.end() + 20])
    return found[0] + (rest[0] if rest else "")
