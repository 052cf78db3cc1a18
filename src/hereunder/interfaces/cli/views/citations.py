"""Citations, each with the outcome of its check."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from hereunder.interfaces.cli.views.page import (
    BAD,
    CITATION,
    DOUBT,
    GOOD,
    Screen,
    excerpt,
    plural,
)
from hereunder.types.answers import Citation, Verification
from hereunder.types.verification import LABELS, Item, ItemOutcome

_STYLES = {"verified": GOOD, "exists": "", "doubtful": DOUBT, "unchecked": DOUBT}
_SOUND = {"verified", "exists"}
_MEANING = (
    "Verified means that the provision holds the quotations and figures given from it. It does "
    "not mean that the conclusion is right. Exists means that what is said of it was not confirmed."
)


def show_verification(verification: Verification) -> None:
    page = Screen()
    citations = verification.citations
    if citations:
        write_citations(page, citations)
    else:
        page.line("The text holds no citations.")
    _write_items(page, verification.items)
    if citations:
        page.heading(tally(citations))
        page.line((_MEANING, "dim"))


def tally(citations: Sequence[Citation]) -> str:
    counts = Counter(citation.status for citation in citations)
    flagged = len(citations) - counts["verified"] - counts["exists"]
    parts = (
        f"{counts['verified']:,} of {plural(len(citations), 'citation')} verified.",
        f"{counts['exists']:,} found but not confirmed." if counts["exists"] else "",
        f"{flagged:,} flagged." if flagged else "",
    )
    return " ".join(filter(None, parts))


def write_citations(page: Screen, citations: Sequence[Citation], indent: int = 0) -> None:
    for number, citation in enumerate(citations):
        if number and not {citations[number - 1].status, citation.status} <= _SOUND:
            page.line()
        _citation(page, citation, indent)


def _citation(page: Screen, citation: Citation, indent: int) -> None:
    status = f"{citation.status.replace('_', ' '):<19}"
    style = _STYLES.get(citation.status, BAD)
    page.line((status, style), (citation.citation, CITATION), indent=indent)
    if citation.detail:
        page.line(citation.detail, indent=indent + 2)
    if citation.status in _SOUND:
        return
    if citation.suggestion:
        page.line(("See instead: ", "dim"), (citation.suggestion, CITATION), indent=indent + 2)
    if citation.claim:
        page.line(("The text says: ", "dim"), excerpt(citation.claim), indent=indent + 2)
    if citation.actual_text:
        page.line(("The law says:", "dim"), indent=indent + 2)
        page.quotation(citation.actual_text, indent=indent + 2)


def _write_items(page: Screen, items: Sequence[Item]) -> None:
    if items:
        page.heading("Figures and quotations")
    for outcome in get_args(ItemOutcome):
        if alike := [item for item in items if item.outcome == outcome]:
            style = {"confirmed": GOOD, "contradicted": BAD, "unchecked": DOUBT}.get(outcome, "")
            written = dict.fromkeys(excerpt(item.written, 80) for item in alike)
            page.line(
                (f"{LABELS[outcome]} ({len(alike):,}): ", style), "; ".join(written), indent=2
            )
