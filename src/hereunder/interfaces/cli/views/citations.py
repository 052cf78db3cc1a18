"""Citations, each with the outcome of its check."""

from collections.abc import Sequence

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

_STYLES = {"verified": GOOD, "unchecked": DOUBT}
_MEANING = (
    "Verified means that the provision exists, is in force and holds the quoted words and "
    "figures. It does not mean that the conclusion is right."
)


def show_verification(verification: Verification) -> None:
    page = Screen()
    citations = verification.citations
    if not citations:
        page.line("The text holds no citations.")
        return
    write_citations(page, citations)
    verified = sum(citation.status == "verified" for citation in citations)
    page.heading(f"{verified:,} of {plural(len(citations), 'citation')} verified.")
    page.line((_MEANING, "dim"))


def write_citations(page: Screen, citations: Sequence[Citation], indent: int = 0) -> None:
    for number, citation in enumerate(citations):
        if number and {citations[number - 1].status, citation.status} != {"verified"}:
            page.line()
        _citation(page, citation, indent)


def _citation(page: Screen, citation: Citation, indent: int) -> None:
    status = f"{citation.status.replace('_', ' '):<19}"
    style = _STYLES.get(citation.status, BAD)
    page.line((status, style), (citation.citation, CITATION), indent=indent)
    if citation.detail:
        page.line(citation.detail, indent=indent + 2)
    if citation.status == "verified":
        return
    if citation.claim:
        page.line(("The text says: ", "dim"), excerpt(citation.claim), indent=indent + 2)
    if citation.actual_text:
        page.line(("The law says:", "dim"), indent=indent + 2)
        page.quotation(citation.actual_text, indent=indent + 2)
