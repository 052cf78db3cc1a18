"""Ranked provisions and cases."""

from collections.abc import Sequence

from hereunder.cases.staleness import stale_notice
from hereunder.interfaces.cli.views.page import BAD, DOUBT, Screen, cited, excerpt
from hereunder.languages import DEFAULT
from hereunder.types.answers import Question
from hereunder.types.cases import CaseHit, CaseSearchResult
from hereunder.types.law import REPORTED, Hit, SearchResult


def show_search(result: SearchResult | CaseSearchResult, question: Question | None) -> None:
    """`question` heads the results where a batch has several."""
    page = Screen()
    if question:
        page.heading(labelled(question.id, question.question))
    if not result.hits:
        page.line("Nothing matches.")
    hits: Sequence[Hit | CaseHit] = result.hits
    for rank, hit in enumerate(hits, 1):
        if rank > 1:
            page.line()
        if isinstance(hit, CaseHit):
            write_case(page, hit)
            continue
        provision = hit.provision
        score = (f"  score {hit.score:.2f}", "dim")
        page.line(f"{rank}. ", *cited(provision.citation, provision.heading), score)
        if provision.part in REPORTED:
            page.line(
                (f"This is {REPORTED[provision.part]}, not the court's view.", DOUBT), indent=3
            )
        page.quotation(excerpt(f"{provision.lead_in} {provision.text}"), indent=3)


def labelled(question_id: str | int | None, question: str) -> str:
    return question if question_id is None else f"[{question_id}] {question}"


def write_case(page: Screen, hit: CaseHit, indent: int = 0, language: str = DEFAULT.code) -> None:
    case = hit.case
    page.line(*cited(case.id, excerpt(case.question)), indent=indent)
    if case.stale:
        page.line((stale_notice(case, language), BAD), indent=indent + 2)
    page.quotation(excerpt(case.answer, 500), indent=indent + 2)
    if about := [str(x) for x in (case.source, case.matter, case.author, case.date) if x]:
        page.line(("; ".join(about), "dim"), indent=indent + 2)
    fields = ", ".join(f"{name} {score:.2f}" for name, score in hit.fields.items())
    page.line((f"score {hit.score:.2f} ({fields})".removesuffix(" ()"), "dim"), indent=indent + 2)
