"""Whose each quotation of a statement is: the law's, the client's, or only a name."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from hereunder.checking.facts import Facts
from hereunder.checking.findings import Finding, Source, Statement, shortened
from hereunder.checking.polarity import modals
from hereunder.checking.quotations import ABSENT, closest_passage, folded, quotation_fault
from hereunder.checking.quote_marks import BLOCK_OPEN, Quotation
from hereunder.checking.voice import is_told, voice_in
from hereunder.languages import any_of
from hereunder.languages.scripts import is_east_asian
from hereunder.patterns import lazy_pattern
from hereunder.text.tokens import terms
from hereunder.types.answers import CitationStatus
from hereunder.types.verification import ItemOutcome

_OTHER_SPEAKER = lazy_pattern(any_of(lambda each: each.quotations.other_speaker), re.I)
_LAW_SPEAKER = lazy_pattern(rf"\0|{any_of(lambda each: each.quotations.law_speaker)}", re.I)
_JOINED = lazy_pattern(rf"\0,? {any_of(lambda each: each.claims.citation_joiner)}(?: \w+)? $")
_CLAUSE_END = lazy_pattern("[;；，。]")
_REFERS_BACK = lazy_pattern(rf"\W*{any_of(lambda each: each.claims.refers_back)}", re.I)
_REPORTED = lazy_pattern(rf"{any_of(lambda each: each.quotations.reporting_verb)}(?: \w+)?\W*$")
_ALIKE = 0.6  # the share of its terms in a provision that makes a quotation an attempt at it
_TERM, _PHRASE = 1, 4  # words
_BESIDE, _NEXT_TO = 24, 5  # characters


def quotation_findings(
    quotation: Quotation, statement: Statement, plain: str, facts: Facts
) -> Iterator[Finding]:
    """`plain` is the statement without its quotations."""
    words, sources = quotation.words, statement.sources

    def finding(
        source: Source | None, status: CitationStatus | None, outcome: ItemOutcome, detail: str = ""
    ) -> Finding:
        is_shown = source is not None and outcome == "contradicted"
        actual = closest_passage(words, source.text) if source and is_shown else ""
        return Finding(source, status, detail, actual, "quotation", quotation[:2], outcome)

    if not quotation.closed:
        status: CitationStatus = "unchecked" if statement.tie == "own" else "exists"
        detail = "A quotation mark is never closed."
        yield from (finding(source, status, "unchecked", detail) for source in sources)
        return
    faults = {source: quotation_fault(words, source.quotable, plain) for source in sources}
    holders = [source for source in sources if not faults[source]]
    if not holders and statement.tie != "own":
        holders = [s for s in statement.others if not quotation_fault(words, s.quotable, plain)]
    for source in holders:
        # One word, or a heading, shows nothing of what the provision says.
        says = length_of(words) > _TERM and folded(words) != folded(source.heading)
        yield finding(source, "verified" if says else None, "confirmed")
    if holders:
        return
    nearest = attempted(words, sources)
    is_misleading = any(fault != ABSENT for fault in faults.values())
    is_own, is_long = statement.tie == "own", length_of(words) > _PHRASE
    # Beside the law's real words, others are more likely to be what is held against them.
    is_second = any(
        not quotation_fault(other.words, source.quotable, plain)
        for other in statement.quotations
        for source in sources
        if other.closed and length_of(other.words) > _PHRASE
    )
    is_as_law = _is_put_as_law(quotation, statement, plain, is_second or not is_long)
    is_own = is_own and (is_as_law or not is_second)
    is_offered = (is_own and (is_long or is_as_law)) or (
        statement.tie == "led" and is_as_law and (is_long or not voice_in(plain))
    )
    if not is_misleading and is_a_name(words):
        yield finding(None, None, "not_law")
    elif not is_misleading and not nearest and is_someone_elses(quotation, plain, facts):
        yield finding(None, None, "facts")
    elif nearest or is_misleading or is_offered:
        for source in sources if is_own else nearest or sources[:1]:
            why = f"is misquoted: {faults[source]}"
            yield finding(source, "quote_mismatch", "contradicted", f"{shortened(words)} {why}.")
    elif statement.tie == "apart" or length_of(words) <= _TERM:
        yield finding(None, None, "unchecked")
    elif not (is_own or is_as_law) and (not is_long or is_told(plain)):
        yield finding(None, None, "facts" if is_long else "not_law")
    else:
        detail = f"{shortened(words)} stands near it, but is not its words."
        yield finding(
            sources[0], "unchecked" if is_long and is_as_law else "exists", "unchecked", detail
        )


def length_of(words: str) -> float:
    """In words, of about two characters where a script does not set them apart."""
    letters = sum(map(is_east_asian, words))
    return max(len(words.split()), letters / 2.5)


def is_a_name(words: str) -> bool:
    """A defined term of the writer's, by its capitals."""
    pieces = re.findall(r"[^\W\d]{4,}|\b[A-Z]+\b", words)
    is_titled = bool(pieces) and all(piece[0].isupper() for piece in pieces)
    return is_titled and length_of(words) <= _PHRASE and not re.search(r"\d", words)


def is_someone_elses(quotation: Quotation, plain: str, facts: Facts) -> bool:
    if "\0" in plain[max(0, quotation.start - _NEXT_TO) : quotation.start]:
        return False
    around = plain[max(0, quotation.start - 80) : quotation.end + 16]
    is_reported = _REPORTED.search(plain, max(0, quotation.start - 24), quotation.start)
    return bool(
        _OTHER_SPEAKER.search(around) or (facts.has_words(quotation.words) and not is_reported)
    )


def _is_put_as_law(quotation: Quotation, statement: Statement, plain: str, is_close: bool) -> bool:
    """Whether it stands alone, or its clause gives it as a rule or as the law's words."""
    if statement.text[quotation.start] == BLOCK_OPEN or not re.search(r"[^\W\d]", plain):
        return True
    if not is_close and modals(quotation.words):
        return True
    if _JOINED.search(plain, max(0, quotation.start - _BESIDE), quotation.start):
        return True
    before = _CLAUSE_END.split(statement.text[: quotation.start].rstrip(" ,:：，"))[-1]
    after = _CLAUSE_END.split(statement.text[quotation.end :])[0]
    if is_close:  # only the words next to it count
        before, after = (
            before.rpartition(",")[2][-_BESIDE:],
            after.partition(",")[0][: _BESIDE // 2],
        )
    clause = before + after
    return bool(
        _REFERS_BACK.match(plain) or _LAW_SPEAKER.search(clause) or voice_in(clause) == "rule"
    )


def attempted(words: str, sources: Sequence[Source]) -> list[Source]:
    """Those whose words these are most likely meant to be."""
    said = set(terms(words))
    shares = [len(said & _terms_of(s.quotable)) / max(4, len(said)) for s in sources]
    best = max([_ALIKE, *shares])
    return [source for source, share in zip(sources, shares, strict=True) if share == best]


def follows_closely(statement: Statement) -> bool:
    """Whether it is set down as the law's words, though its layout no longer shows that."""
    pairs = set(pairwise(terms(statement.text)))
    return len(pairs) >= _PHRASE and any(
        len(pairs.intersection(pairwise(terms(source.text)))) >= 0.7 * len(pairs)
        for source in statement.sources
    )


@lru_cache(maxsize=1024)
def _terms_of(wording: str) -> frozenset[str]:
    return frozenset(terms(wording))
