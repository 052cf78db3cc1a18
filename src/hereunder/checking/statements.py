"""One statement held against the law that it rests on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hereunder.checking.amounts import FigureCheck, is_on_topic
from hereunder.checking.denials import turned, unmatched_denial, waived_term
from hereunder.checking.facts import Facts
from hereunder.checking.findings import WORST_FIRST, Finding, Source, Statement
from hereunder.checking.polarity import modals, reversal
from hereunder.checking.quotations import closest_passage
from hereunder.checking.quote_marks import Quotation, quotations_in
from hereunder.checking.quoted_claims import follows_closely, quotation_findings
from hereunder.checking.roles import without_bounds
from hereunder.checking.sense import (
    Conflict,
    added_condition,
    conflict,
    gives_exception,
    is_foreign_rule,
    loosened,
    opposite_word,
    unchecked_gloss,
)
from hereunder.checking.tone import states_breach, tone_of
from hereunder.checking.voice import is_advice, is_told, voice_in
from hereunder.checking.wording import Span, Wording, coverage, terms_in
from hereunder.languages import LANGUAGES, any_of
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure, blanked
from hereunder.types.answers import CitationStatus

_MOST = 40  # citations, quotations or figures in one clause
_LONGEST = 5000  # characters of one clause outside its quotations
_AROUND_FIGURE = 12  # characters; a quotation with no more than this leaves its role to the writer
_BOUND = lazy_pattern(any_of(lambda each: each.claims.roles.limit_word), re.I)
_LIMIT_WORDS = lazy_pattern(
    "|".join(
        pattern
        for each in LANGUAGES
        for kind, pattern in each.figures.loose_figures.items()
        if kind in ("period", "frequency", "prison", "percent", "times")
    ),
    re.I,
)


@dataclass(frozen=True, slots=True)
class StatementCheck:
    status: CitationStatus
    faults: tuple[str, ...] = ()  # none exactly when it is "verified" or "exists"
    calculated: tuple[str, ...] = ()  # derived figures, as the statement writes them


def check_statement(statement: str, sources: Sequence[str], facts: str = "") -> StatementCheck:
    """The statement has its citations blanked. Any of the sources may support a part of it."""
    claim = Statement(
        statement, quotations_in(statement), list(map(Source, sources)), is_draft=True
    )
    said = read(claim)
    found = findings_of(claim, said, said.figures, Facts(facts))
    faults = [f.detail.rstrip(".") for f in found if f.status not in (None, "verified", "exists")]
    return StatementCheck(
        min((f.status for f in found if f.status), key=WORST_FIRST.index, default="exists"),
        tuple(dict.fromkeys(faults)),
        tuple(dict.fromkeys(statement[slice(*f.span)] for f in found if f.outcome == "calculated")),
    )


def read(statement: Statement) -> Wording:
    """As if its quotations were the writer's own words, in the language of its law."""
    marks = [(at, at + 1) for q in statement.quotations for at in (q.start, q.end - 1)]
    language = statement.sources[0].wording.language if statement.sources else ""
    return Wording(blanked(statement.text, marks, " "), language, statement.context)


def unquoted_figures(statement: Statement, said: Wording) -> Iterator[Figure]:
    """Those in a longer quotation are checked with its words."""
    quotations = iter(statement.quotations)
    at: Quotation | None = next(quotations, None)
    for figure in said.figures:
        while at and at.end <= figure.start:
            at = next(quotations, None)
        is_inside = at is not None and at.start <= figure.start
        if not (at and is_inside) or len(at.words) <= len(figure.written) + _AROUND_FIGURE:
            yield figure


def findings_of(
    statement: Statement, said: Wording, stated: Sequence[Figure], facts: Facts
) -> list[Finding]:
    """One or more for each figure and quotation, and any that are about the whole statement."""
    plain = blanked(statement.text, [quotation[:2] for quotation in statement.quotations])
    figures = list(unquoted_figures(statement, said))
    length = len(plain) - sum(len(quotation.words) for quotation in statement.quotations)
    sizes = map(len, (statement.sources, statement.quotations, figures))
    if max(sizes) > _MOST or length > _LONGEST:
        detail = "Its sentence is too long to tell what is said of it."
        status: CitationStatus = "unchecked" if statement.tie == "own" else "exists"
        return [Finding(source, status, detail) for source in statement.sources]
    if statement.is_introduced and not statement.quotations and follows_closely(statement):
        whole = Quotation(0, len(statement.text), statement.text)
        return list(quotation_findings(whole, statement, "", facts))
    found = [
        f for q in statement.quotations for f in quotation_findings(q, statement, plain, facts)
    ]
    if plain.rstrip("\0 )）").endswith(("?", "？")) or any(
        f.status == "quote_mismatch" for f in found
    ):
        return found  # a question asserts nothing
    for figure in figures:
        found += FigureCheck(figure, said, statement, stated, facts).findings()
    return found + _sense(statement, said, plain, found)


def _sense(statement: Statement, said: Wording, plain: str, found: list[Finding]) -> list[Finding]:
    """What the words around the figures and quotations do to them."""
    if not statement.sources:
        return []
    relied_on = [f.source for f in found if f.source and f.status == "verified"]
    if relied_on:
        confirmed = [f.span for f in found if f.status == "verified"]
        doubts = [_doubt(statement, said, plain, s, confirmed) for s in dict.fromkeys(relied_on)]
    else:
        ours = said.terms_between(0, len(said.text))
        source = max(statement.sources, key=lambda s: coverage(ours, s.wording.vocabulary))
        is_led, voice = statement.tie == "led", voice_in(plain)
        is_rule = voice == "rule" or (is_led and not voice)
        is_about = statement.tie == "own" or (is_rule and is_on_topic(said, source.wording))
        is_about = is_about or (
            is_led
            and bool(
                unchecked_gloss(said, source.wording)
                or loosened(said, source.wording, statement.follows_quotation)
            )
        )
        doubts = [_doubt(statement, said, plain, source, [])] if is_about else []
    return [doubt for doubt in doubts if doubt]


def _doubt(
    statement: Statement, said: Wording, plain: str, source: Source, confirmed: Sequence[Span]
) -> Finding | None:
    law, is_direct = source.wording, statement.tie in ("own", "led")
    is_asserted = is_direct and not states_breach(said.text)
    if (
        is_asserted
        and (how := reversal(said.text, source.text, plain))
        and not gives_exception(said, law)
    ):
        actual = closest_passage(said.text.replace("\0", ""), source.text)
        detail = f"The sentence follows the text but reverses it: {how}."
        return Finding(source, "quote_mismatch", detail, actual)
    frame = Wording(plain, law.language) if statement.quotations else said
    is_framed = frame is said or modals(plain) or tone_of(frame, 0, len(plain)).denial
    found = conflict(said, law) if is_framed else None
    found = found if found and (confirmed or found.is_close) else None
    is_narrative = voice_in(plain) == "narrative"
    # Where the writer puts no rule around a quotation, its "not" was checked with its words.
    is_own_words = is_framed or tone_of(frame, 0, len(plain)).is_negative
    if is_asserted and is_own_words and not (found and found.is_sure):
        turn = turned(said, law, is_narrative)
        is_sure = not (confirmed and statement.quotations)  # the law's own words are there too
        found = Conflict(turn.how, True, is_sure, turn.sentence) if turn else found
    if not found and confirmed and is_own_words and not states_breach(said.text):
        turn = unmatched_denial(said, law, confirmed)
        found = turn and Conflict(turn.how, False, False, turn.sentence)
    if found:
        detail = f"The sentence may not say what the provision says: {found.how}."
        status: CitationStatus = "doubtful" if found.is_sure and is_direct else "exists"
        return Finding(source, status, detail, source.text[slice(*found.sentence)])
    if confirmed and is_asserted and not is_narrative and (word := waived_term(frame, law)):
        return Finding(source, "exists", f'What it says with "{word}" was not checked.')
    if confirmed and (word := opposite_word(frame, law)):
        return Finding(source, "exists", f'The provision has the opposite of "{word}".')
    rests_on_words = bool(statement.quotations) or statement.follows_quotation
    word = loosened(frame, law, rests_on_words) or (
        added_condition(frame, law) if confirmed else ""
    )
    if is_asserted and not is_narrative and word:
        return Finding(source, "exists", f'What it says with "{word}" was not checked.')
    if is_asserted and not is_narrative and (word := unchecked_gloss(said, law, is_told(plain))):
        return Finding(source, "exists", f'What follows "{word}" was not checked.')
    if statement.tie == "own" and not confirmed and is_foreign_rule(frame, law):
        return Finding(source, "exists", "The rule that is given for it is not in its words.")
    rest = blanked(without_bounds(plain, said.figures), [figure[:2] for figure in said.figures])
    for words in _BOUND.finditer(rest) if confirmed else ():
        if words[0].lower() not in without_bounds(law.text, law.figures).lower():
            return Finding(source, "exists", f'What "{words[0]}" limits was not checked.')
    for words in _LIMIT_WORDS.finditer(rest):
        start, end = next((s for s in said.clauses if s[1] > words.start()), (0, len(rest)))
        clause, is_beside = plain[start:end], any(start <= at < end for at, _ in confirmed)
        if is_advice(clause) or not ("\0" in clause or voice_in(clause) == "rule" or is_beside):
            continue
        if coverage({term for _, term in terms_in(words[0], law.language)}, law.vocabulary) < 0.5:
            return Finding(source, "exists", f'"{words[0]}" is not in it, and was not checked.')
    return None
