"""The ways of answering a question: auto, DaR, CBR-RAG and their baselines."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from time import perf_counter

from hereunder.answering import auto, baselines, cbr, dar
from hereunder.answering.confidentiality import is_plainly_public, unnamed_contracts
from hereunder.answering.drafting import Result
from hereunder.answering.run import Run
from hereunder.cases.staleness import stale_notice
from hereunder.errors import InputError
from hereunder.search.features.pool import section_of
from hereunder.settings import Method
from hereunder.types.answers import Answer, Issue

METHODS: dict[Method, Callable[[Run], Result]] = {
    "auto": auto.answer,
    "dar": dar.answer,
    "cbr": cbr.answer,
    "parser": baselines.parser,
    "one-shot": baselines.one_shot,
    "no-retrieval": baselines.no_retrieval,
}
_MOST_NAMED = 20


def answer(run: Run) -> Answer:
    start = perf_counter()
    if run.options.method not in ("auto", "dar") and any(i.is_decided for i in run.question.issues):
        raise InputError("Only the methods auto and dar let you choose an issue's provision.")
    result = METHODS[run.options.method](run)
    used = [
        provision
        for issue in result.issues
        if issue.provision
        for provision in (issue.provision, *issue.further, *(r.provision for r in issue.related))
    ]
    used += [c.provision for i in result.issues if i.status == "possible" for c in i.candidates]
    documents = tuple(dict.fromkeys(run.catalog.documents[p.document_id] for p in used))
    shown = (hit.case for hit in chain(result.cases, *(issue.cases for issue in result.issues)))
    stale = [f"{case.citation}: {stale_notice(case, run.language)}" for case in shown if case.stale]
    warnings = *run.warnings, *stale, *run.catalog.currency_warnings(used)
    in_scope = (run.catalog.documents[name] for name in run.catalog.versions.scope)
    acts = [document for document in in_scope if document.kind == "legislation"]
    return Answer(
        question=run.question.question,
        text=result.text,
        kind=result.kind,
        method=run.options.method,
        as_of=run.catalog.as_of,
        facts=run.question.facts,
        language=run.language,
        model=run.model.name if run.model else None,
        issues=_without_answers_as_near_misses(result.issues),
        cases=result.cases,
        citations=result.citations,
        documents=documents,
        warnings=tuple(dict.fromkeys(warnings)),
        usage=replace(run.usage, seconds=perf_counter() - start),
        trace=tuple(run.trace) if run.options.explain else (),
        id=run.question.id,
        short_answer=result.short_answer,
        searched=tuple(sorted(act.title for act in acts if is_plainly_public(act))[:_MOST_NAMED]),
        searched_count=len(acts),
        from_cases=run.options.method == "cbr" and bool(result.cases),
        unnamed_contracts=unnamed_contracts(run, result.issues),
    )


def _without_answers_as_near_misses(issues: tuple[Issue, ...]) -> tuple[Issue, ...]:
    """A section that governs one issue must not be called "not authority" under another."""
    sections = [issue.provision and section_of(issue.provision) for issue in issues]
    kept = []
    for issue, own in zip(issues, sections, strict=True):
        others = set(sections) - {own}
        near = (hit for hit in issue.near_misses if section_of(hit.provision) not in others)
        kept.append(replace(issue, near_misses=tuple(near)))
    return tuple(kept)
