"""An answer, issue by issue."""

from collections.abc import Sequence

from hereunder.answering.shortlist import abridged, lead_in
from hereunder.interfaces.cli.views.citations import write_citations
from hereunder.interfaces.cli.views.hits import labelled, write_case
from hereunder.interfaces.cli.views.laws import version_of
from hereunder.interfaces.cli.views.page import BAD, DOUBT, GOOD, Screen, cited, excerpt, plural
from hereunder.interfaces.cli.views.trace import write_trace
from hereunder.text.phrases import in_quotes, phrase, under_label
from hereunder.types.answers import Answer, Issue
from hereunder.types.cases import CaseHit
from hereunder.types.law import DocumentKind

_STYLES = {"answered": GOOD, "possible": DOUBT, "not_covered": DOUBT, "failed": BAD}


def show_answer(answer: Answer) -> None:
    page = Screen()
    page.line((labelled(answer.id, answer.question), "bold"))
    if answer.facts:
        page.line(("Facts: ", "dim"), excerpt(answer.facts, 600))
    is_law = all(issue.kind == "legislation" for issue in answer.issues)
    if answer.kind == "quotation" and answer.citations and is_law:
        page.line((phrase(answer.language, "quotation_notice"), "italic"))
    if answer.short_answer:
        page.heading(phrase(answer.language, "short_answer"))
        page.line(answer.short_answer, indent=2)
    for number, issue in enumerate(answer.issues, 1):
        _issue(page, number, issue, answer)
    if answer.kind == "draft":
        _draft(page, answer)
    elif not answer.issues:
        page.heading("Answer, by quotation")
        page.line(answer.text, indent=2)
    shown = {hit.case.id for issue in answer.issues for hit in issue.cases}
    _cases(page, [hit for hit in answer.cases if hit.case.id not in shown], answer.language, 0)
    _basis(page, answer)
    if answer.trace:
        write_trace(page, answer.trace)
    page.line()


def _issue(page: Screen, number: int, issue: Issue, answer: Answer) -> None:
    status = (f"  [{issue.status.replace('_', ' ')}]", _STYLES[issue.status])
    repeats = issue.question == answer.question
    page.heading(f"Issue {number}" if repeats else f"Issue {number}: {issue.question}", status)
    if issue.note:
        page.line(issue.note, indent=2)
    elif issue.status in ("not_covered", "failed"):
        page.line(phrase(answer.language, issue.status), indent=2)
    _reasoning(page, issue, answer.language)
    if issue.status == "possible":
        _shortlist(page, issue, answer.language)
    else:
        _governing(page, issue, answer.language)
    for related in issue.related:
        kind = (under_label(answer.language, related.kind), "bold")
        page.heading(kind, *cited(related.provision.citation, ""), indent=2)
        if related.reason != phrase(answer.language, related.kind):
            page.line((related.reason, "dim"), indent=2)
        page.quotation(related.quotation, indent=2)
    if issue.near_misses and issue.status != "possible":
        page.heading((phrase(answer.language, "near_misses"), DOUBT), indent=2)
        for hit in issue.near_misses:
            page.line((f"{hit.provision.citation}  {hit.provision.heading}", "dim"), indent=4)
    _cases(page, issue.cases, answer.language, 2)


def _reasoning(page: Screen, issue: Issue, language: str) -> None:
    parts = {"rule": issue.rule, "application": issue.application, "gaps": issue.gaps}
    for label, sentences in parts.items():
        if sentences:
            page.line((phrase(language, label), "bold"), indent=2)
            page.line("\n".join(sentences), indent=4)
            page.line()


def _kind(kind: DocumentKind, language: str) -> tuple[str, str]:
    return "" if kind == "legislation" else under_label(language, kind), "bold"


def _governing(page: Screen, issue: Issue, language: str) -> None:
    if words := issue.key_phrase:
        page.line(
            under_label(language, "key_phrase"), (in_quotes(language, words), "bold"), indent=2
        )
    if governing := issue.provision:
        page.line(
            _kind(issue.kind, language), *cited(governing.citation, governing.heading), indent=2
        )
        if governing.lead_in and governing.lead_in not in issue.quotation:
            page.quotation(governing.lead_in, indent=2)
        page.quotation(issue.quotation or governing.text, indent=2)
    for provision in issue.further:
        page.line()
        page.line(*cited(provision.citation, provision.heading), indent=2)
        page.quotation(f"{provision.lead_in}\n{provision.text}".strip(), indent=2)


def _shortlist(page: Screen, issue: Issue, language: str) -> None:
    page.line((phrase(language, "possible"), DOUBT), indent=2)
    for number, candidate in enumerate(issue.candidates, 1):
        provision = candidate.provision
        page.line()
        page.line(
            f"{number}. ",
            _kind(candidate.kind, language),
            *cited(provision.citation, provision.heading),
            indent=2,
        )
        for words in filter(None, (lead_in(candidate), candidate.quotation)):
            page.quotation(abridged(words), indent=5)
    if issue.related:
        page.heading((under_label(language, "if_first").rstrip(), DOUBT), indent=2)


def _cases(page: Screen, hits: Sequence[CaseHit], language: str, indent: int) -> None:
    if hits:
        page.heading(phrase(language, "similar_cases"), indent=indent)
    for hit in hits:
        write_case(page, hit, indent + 2, language)


def _draft(page: Screen, answer: Answer) -> None:
    if any(issue.rule for issue in answer.issues):  # its text is already shown, issue by issue
        page.heading(f"Drafted by {answer.model}")
    else:
        page.heading(f"Answer, drafted by {answer.model}")
        page.line(answer.text, indent=2)
    if answer.citations:
        page.heading("Check of its citations")
    distinct = {(c.citation, c.status, c.detail): c for c in answer.citations}
    write_citations(page, list(distinct.values()), indent=2)


def _basis(page: Screen, answer: Answer) -> None:
    page.heading(f"Law as of {answer.as_of}")
    for document in answer.documents:
        page.line(f"{document.title}, {version_of(document)}", indent=2)
    usage = answer.usage
    cost = f"Method {answer.method}, {usage.seconds:.2f} s"
    if usage.calls or usage.cached_calls:
        cost += (
            f", {plural(usage.calls, 'model call')} ({usage.cached_calls} cached), "
            f"{usage.prompt_tokens:,} tokens in, {usage.output_tokens:,} out"
        )
    page.line((cost, "dim"), indent=2)
