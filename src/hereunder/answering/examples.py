"""Which earlier cases a prompt shows, and in what words."""

from collections.abc import Iterable, Iterator, Sequence

from hereunder.cases.staleness import stale_notice
from hereunder.models.estimates import likely_tokens
from hereunder.text.tokens import terms
from hereunder.types.answers import Issue
from hereunder.types.cases import Case

TOKEN_BUDGET = 1200  # for all the cases that stand beside the law
_MOST_FOR_AN_ISSUE = 2
_ALIKE = 0.8  # of the terms of two cases together, shared by both
_LONGEST_NEW_TEXT = 1500


def examples_for(issues: Sequence[Issue], support_only: bool) -> Iterator[tuple[Issue, Case, str]]:
    """Each with its text. Every issue has its first case before any has a second."""
    shown: list[Case] = []
    queues = [_fresh(_current_first(hit.case for hit in issue.cases), shown) for issue in issues]
    room = TOKEN_BUDGET
    for _ in range(_MOST_FOR_AN_ISSUE):
        for issue, queue in zip(issues, queues, strict=True):
            for case in queue:
                texts = (case_text(case, support_only), case_text(case, with_support=False))
                fitting = (
                    text for text in texts[: 2 - support_only] if likely_tokens(text) <= room
                )
                if text := next(fitting, ""):
                    room -= likely_tokens(text)
                    shown.append(case)
                    yield issue, case, text
                    break


def distinct(cases: Iterable[Case]) -> list[Case]:
    """Without near-duplicates, and with stale ones last."""
    kept: list[Case] = []
    for case in _fresh(_current_first(cases), kept):
        kept.append(case)
    return kept


def case_text(case: Case, support_only: bool = False, with_support: bool = True) -> str:
    """On one line, so that no text can pose as another source."""
    facts = f"Facts: {case.facts} " if case.facts else ""
    support = f"Support: {case.support} " if with_support else ""
    text = f"{facts}Question: {case.question} {support}Answer: {case.answer}"
    text = case.support if support_only and case.support else text
    if case.stale:
        now = " ".join(f"{c.citation} now reads: {c.new_text}" for c in case.stale if c.new_text)
        now = now if len(now) <= _LONGEST_NEW_TEXT else ""
        text = f"({stale_notice(case)} The statute prevails. {now}".rstrip() + f") {text}"
    return " ".join(text.split())


def _current_first(cases: Iterable[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: bool(case.stale))


def _fresh(cases: list[Case], shown: list[Case]) -> Iterator[Case]:
    """Those unlike all that have been shown by the time that each is reached."""
    return (case for case in cases if not any(_is_alike(case, other) for other in shown))


def _is_alike(case: Case, other: Case) -> bool:
    ours, theirs = (set(terms(f"{c.asked} {c.answer}")) for c in (case, other))
    return len(ours & theirs) >= _ALIKE * len(ours | theirs)
