"""Decompose-and-Refine (Lee, Kim and Lee, 2026): one provision for each atomic sub-question."""

from collections.abc import Iterator

from hereunder.answering import steps
from hereunder.answering.choice import as_chosen
from hereunder.answering.drafting import Result, draft
from hereunder.answering.prompts import prompt, record, text
from hereunder.answering.run import Run, together, traced
from hereunder.errors import ModelReplyError
from hereunder.search.words import fuse, search_words
from hereunder.text.tokens import terms
from hereunder.types.answers import Issue, PlannedIssue
from hereunder.types.law import Hit

MAX_STEPS = 5

_DECOMPOSITION = record(atomic={"type": "boolean"}, sub_question=text(400), remainder=text(800))
_QUERIES = record(provision=text(300), keywords=text(100), statute=text(100))


def answer(run: Run) -> Result:
    run.require_model()
    # A sub-question is resolved while the next is still being taken out.
    return draft(run, together(lambda issue: resolve(run, issue), decompose(run)))


def decompose(run: Run) -> Iterator[PlannedIssue]:
    """Stage 1: take out one atomic sub-question at a time, until what is left is atomic."""
    if run.question.issues:
        yield from run.question.issues
        return
    current = run.question.question
    seen = [terms(current)]
    for _ in range(MAX_STEPS - 1 if run.options.decompose else 0):
        with run.step("decompose", question=current) as detail:
            try:
                asked = prompt(
                    "decompose", _DECOMPOSITION, 900, run.question.facts, question=current
                )
                detail.update(reply := run.call(asked))
            except ModelReplyError as error:
                run.warnings.append(f"“{current}” was not split further. {error}")
                break
        first, rest = terms(reply["sub_question"]), terms(reply["remainder"])
        if reply["atomic"] or not first or not rest or first in seen or rest in [*seen, first]:
            break
        yield PlannedIssue(reply["sub_question"].strip())
        seen += [first, rest]
        current = reply["remainder"].strip()
    yield PlannedIssue(current)


def resolve(run: Run, planned: PlannedIssue) -> Issue:
    issue = _resolved(run, planned)
    run.on_issue(issue)
    return issue


def _resolved(run: Run, planned: PlannedIssue) -> Issue:
    if planned.is_decided:  # the user has chosen, so the model is not asked
        return as_chosen(run, planned, steps.rerank(run, planned, retrieve(run, planned)))
    try:
        planned = refine(run, planned)
    except ModelReplyError as error:
        return steps.failed(run, planned.question, error)
    return steps.choose(run, planned, retrieve(run, planned), run.options.per_issue)


def refine(run: Run, issue: PlannedIssue) -> PlannedIssue:
    """Stage 2: three parametric queries. They are invented, and serve only to search."""
    if issue.queries or not run.options.refine:
        return issue
    with run.step("refine", issue=issue.question) as detail:
        reply = run.call(
            prompt("refine", _QUERIES, 500, run.question.facts, question=issue.question)
        )
        queries: dict[str, str] = {channel: reply[channel] for channel in run.options.channels}
        detail.update(queries)
    return PlannedIssue(issue.question, tuple(query for query in queries.values() if terms(query)))


def retrieve(run: Run, issue: PlannedIssue) -> list[Hit]:
    """Stage 3, before the rerank and the choice: BM25 for each query, and rank fusion."""
    queries = list(issue.queries or [issue.question])
    with run.step("retrieve", issue=issue.question, queries=queries) as detail:
        fused = fuse(search_words(run.store, run.catalog, queries, steps.SEARCH_DEPTH))
        detail["candidates"] = traced(fused[: steps.SHOWN_TO_SELECTOR])
    return fused
