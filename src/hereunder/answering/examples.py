"""Which earlier cases CBR-RAG's prompt shows, and in what words."""

from collections.abc import Iterable

from hereunder.cases.staleness import stale_notice
from hereunder.text.tokens import terms
from hereunder.types.cases import Case

_ALIKE = 0.8  # of the terms of two cases together, shared by both
_LONGEST_NEW_TEXT = 1500


def distinct(cases: Iterable[Case]) -> list[Case]:
    """Without near-duplicates, and with stale ones last."""
    kept: list[Case] = []
    for case in sorted(cases, key=lambda case: bool(case.stale)):
        if not any(_is_alike(case, other) for other in kept):
            kept.append(case)
    return kept


def case_text(case: Case, support_only: bool = False) -> str:
    """On one line, so that no text can pose as another source."""
    facts = f"Facts: {case.facts} " if case.facts else ""
    text = f"{facts}Question: {case.question} Support: {case.support} Answer: {case.answer}"
    text = case.support if support_only and case.support else text
    if case.stale:
        now = " ".join(f"{c.citation} now reads: {c.new_text}" for c in case.stale if c.new_text)
        now = now if len(now) <= _LONGEST_NEW_TEXT else ""
        text = f"({stale_notice(case)} The statute prevails. {now}".rstrip() + f") {text}"
    return " ".join(text.split())


def _is_alike(case: Case, other: Case) -> bool:
    ours, theirs = (set(terms(f"{c.asked} {c.answer}")) for c in (case, other))
    return len(ours & theirs) >= _ALIKE * len(ours | theirs)
