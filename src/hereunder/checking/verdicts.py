"""What is wrong with one claim, and which of its citations that applies to."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hereunder.checking.amounts import alternatives, figure_fault, is_limit, origins, states_rule
from hereunder.checking.authorities import Authority
from hereunder.checking.claims import Claim
from hereunder.checking.polarity import reversal
from hereunder.checking.quotations import ABSENT, closest_passage, quotation_fault
from hereunder.checking.quote_marks import Quotation
from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure, blanked
from hereunder.text.tokens import terms
from hereunder.types.answers import CitationStatus

_CALCULATED = lazy_pattern(
    " ?" + any_of(lambda each: re.escape(each.phrases.get("calculated", "")))
)
_MOST = 40  # citations or quotations in one clause
_LONGEST = 5000  # characters of one clause outside its quotations
_ALIKE = 0.7  # the share of its terms in a provision that makes a quotation an attempt at it


class Verdict(NamedTuple):
    authority: Authority
    status: CitationStatus
    detail: str
    actual_text: str = ""


def judge(claim: Claim, text: str, facts: str, is_facts: bool) -> Iterator[Verdict]:
    """`text` has its citations blanked. `is_facts` says that the claim is itself in the facts."""
    held = [a for a in claim.authorities if a.status == "verified"]
    if not held:
        return
    length = claim.end - claim.start - sum(len(q.words) for q in claim.quotations)
    if max(len(held), len(claim.quotations)) > _MOST or length > _LONGEST:
        detail = "Its sentence is too long to tell what is said of it."
        yield from (Verdict(authority, "unchecked", detail) for authority in held)
        return
    whole = text[claim.start : claim.end]
    plain = blanked(whole, [(q.start - claim.start, q.end - claim.start) for q in claim.quotations])
    verdicts = [v for q in claim.quotations for v in _quotation(q, claim, held, plain, facts)]
    if (
        not text[slice(*claim.sentence)].rstrip().endswith(("?", "？"))
    ):  # a question asserts nothing
        verdicts += _figures(plain, claim, held, facts, is_facts)
        if claim.certain and (how := reversal(whole, "\n".join(a.text for a in held), plain)):
            detail = f"The sentence follows the text but reverses it: {how}."
            for authority in held:
                actual = closest_passage(whole.replace("\0", ""), authority.text)
                verdicts.append(Verdict(authority, "quote_mismatch", detail, actual))
    others = [a.citation for a in claim.authorities if a.status == "unchecked"]
    for verdict in verdicts:
        if others and verdict.status != "verified":
            detail = f"{verdict.detail} It may be from {others[0]}, which could not be checked."
            verdict = verdict._replace(status="unchecked", detail=detail)
        yield verdict


def _quotation(
    quotation: Quotation, claim: Claim, held: Sequence[Authority], plain: str, facts: str
) -> Iterator[Verdict]:
    words = quotation.words
    if not quotation.closed:
        yield from (Verdict(a, "unchecked", "A quotation mark is never closed.") for a in held)
        return
    faults = {a: quotation_fault(words, a.wording, plain) for a in held}
    holders = [a for a in held if not faults[a]]
    # Beside a provision, a case's words would be taken for the provision's.
    for authority in held if holders else ():
        if authority in holders:
            yield Verdict(authority, "verified", "")
        elif claim.certain and (holders[0].case or authority.start == holders[0].start):
            detail = f"The quoted words are in {holders[0].citation}, not in this."
            yield Verdict(authority, "unchecked", detail)
    if holders:
        return
    nearest = _attempted(words, held)
    if not (claim.certain or nearest):
        is_apart = abs(held[0].start - claim.start) > 600 or len(terms(words)) < 3
        if not is_apart and quotation_fault(words, facts):
            detail = f"{shortened(words)} stands near it, but is not its words."
            yield Verdict(held[0], "unchecked", detail)
        return
    for authority in held if claim.certain else nearest:
        yield _misquoted(authority, words, faults[authority])


def judge_unattributed(words: str, held: Sequence[Authority]) -> list[Verdict]:
    """A quotation far from any citation, such as one whose footnote has lost its mark."""
    alike = _attempted(words, held)
    faults = {authority: quotation_fault(words, authority.wording) for authority in alike}
    holders = [Verdict(a, "verified", "") for a in alike if not faults[a]]
    return holders or [_misquoted(a, words, fault) for a, fault in faults.items()]


def _attempted(words: str, held: Sequence[Authority]) -> list[Authority]:
    """Those whose words these are most likely meant to be."""
    said = set(terms(words))
    similarity = [len(said & _terms_of(a.wording)) / max(4, len(said)) for a in held]
    best = max([_ALIKE, *similarity])
    return [authority for authority, share in zip(held, similarity, strict=True) if share == best]


@lru_cache(maxsize=1024)
def _terms_of(wording: str) -> frozenset[str]:
    return frozenset(terms(wording))


def _misquoted(authority: Authority, words: str, fault: str) -> Verdict:
    why = "is not in it" if fault == ABSENT else f"misleads: {fault}"
    actual = closest_passage(words, authority.text)
    return Verdict(authority, "quote_mismatch", f"{shortened(words)} {why}.", actual)


def _figures(
    plain: str, claim: Claim, held: Sequence[Authority], facts: str, is_facts: bool
) -> Iterator[Verdict]:
    for figure, origin in origins(plain, "\n".join(a.wording for a in held), facts):
        is_marked = _CALCULATED.match(plain, figure.end) is not None
        at_fault = [a for a in held if alternatives(figure, a.wording)]
        status: CitationStatus = "unchecked"
        if origin == "law":
            status, at_fault = "verified", list(held)
        elif not claim.certain:
            if origin != "nowhere" or not (is_limit(figure, plain) or states_rule(figure, plain)):
                continue
            at_fault = at_fault[:1]
        elif origin == "calculated" or (origin == "facts" and not is_facts):
            source = "is calculated" if origin == "calculated" else "is from the facts"
            yield from (Verdict(a, "verified", f'"{figure.written}" {source}.') for a in held)
            continue
        else:
            # The date of an event, say, is not put forward as the law's.
            is_own = is_marked or origin == "facts" or (figure.unit == "date" and not at_fault)
            status, at_fault = "unchecked" if is_own else "figure_mismatch", at_fault or list(held)
        for authority in at_fault:
            yield _figure_verdict(authority, status, figure, plain)


def _figure_verdict(
    authority: Authority, status: CitationStatus, figure: Figure, plain: str
) -> Verdict:
    if status == "verified":
        return Verdict(authority, status, "")
    actual = closest_passage(plain.replace("\0", ""), authority.text)
    real = alternatives(figure, authority.text)
    if real and not alternatives(figure, actual):
        actual = closest_passage(real[0], authority.text)
    return Verdict(authority, status, f"{figure_fault(figure, authority.wording)}.", actual)


def shortened(words: str) -> str:
    line = " ".join(words.split())
    return f"“{line}”" if len(line) <= 80 else f"“{line[:77]}…”"
