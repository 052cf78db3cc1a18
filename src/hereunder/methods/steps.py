"""Steps that several methods share."""

from collections.abc import Sequence
from dataclasses import replace

from hereunder.errors import ModelReplyError
from hereunder.methods.prompts import prompt, record, several
from hereunder.methods.run import Run, traced
from hereunder.retrieval.embedding import passage_of
from hereunder.retrieval.quotation import excerpt, operative_words
from hereunder.retrieval.selection import can_govern
from hereunder.text.phrases import phrase
from hereunder.types.answers import Issue, PlannedIssue
from hereunder.types.law import Hit, Provision

SEARCH_DEPTH = 100
SHOWN_TO_SELECTOR = 10
NEAR_MISSES = 3


def choose(run: Run, issue: PlannedIssue, hits: Sequence[Hit], count: int = 1) -> Issue:
    """Rerank the candidates, and let the model select among the best."""
    shown = rerank(run, issue, hits)[:SHOWN_TO_SELECTOR]
    if refusal := uncovered(run, issue, shown):
        return refusal
    return resolved(run, issue.question, select(run, issue.question, shown, count), shown)


def uncovered(run: Run, issue: PlannedIssue, candidates: Sequence[Hit]) -> Issue | None:
    """The issue as not covered, if the library has no law on it. A paper's raw run never asks."""
    if not run.options.check:
        return None
    (finding, *_) = run.finder.find(replace(run.question, issues=(issue,))).findings
    return None if finding.covered else resolved(run, issue.question, [], candidates, finding.note)


def rerank(run: Run, issue: PlannedIssue, hits: Sequence[Hit]) -> list[Hit]:
    """Orders candidates by a cross-encoder, or by the built-in ranker where there is none."""
    provisions = [hit.provision for hit in hits if can_govern(hit.provision)][:SEARCH_DEPTH]
    reranker = run.reranker()
    with run.step("rerank", issue=issue.question) as detail:
        if reranker and reranker.supports(run.language):
            detail["reranker"] = reranker.name
            scores = reranker.score(issue.question, [passage_of(p) for p in provisions])
            ranked = sorted(map(Hit, provisions, scores), key=lambda hit: -hit.score)
        else:
            detail["reranker"] = "built-in ranker"
            ranked = run.finder.rank(replace(run.question, issues=(issue,)), provisions).hits()
        detail["candidates"] = traced(ranked[:SHOWN_TO_SELECTOR])
    return ranked


def select(run: Run, question: str, hits: Sequence[Hit], count: int = 1) -> list[Provision]:
    """The model's choice among candidates. If it gives none, the best ranked, with a warning."""
    shown = [hit.provision for hit in hits]
    if len(shown) <= count:
        return shown
    listing = "\n".join(f"{n}. {_described(run, p, question)}" for n, p in enumerate(shown, 1))
    number = {"type": "integer", "enum": list(range(1, len(shown) + 1))}
    schema = record(choices=several(number, count, count))
    values = {"question": question, "candidates": listing, "count": count}
    with run.step("select", issue=question) as detail:
        try:
            reply = run.call(prompt("select", schema, 60, run.question.facts, **values))
            chosen = [shown[n - 1] for n in dict.fromkeys(reply["choices"])]
        except ModelReplyError as error:
            run.warnings.append(
                f"The model chose no provision for “{question}”, so the ranker's first stands. "
                f"{error}"
            )
            chosen = shown[:count]
        detail["chosen"] = [provision.citation for provision in chosen]
    return chosen


def resolved(
    run: Run, question: str, chosen: Sequence[Provision], candidates: Sequence[Hit], note: str = ""
) -> Issue:
    """An issue with its provision and that provision's limits, or with none."""
    near = tuple(hit for hit in candidates if hit.provision not in chosen)[:NEAR_MISSES]
    if not chosen:
        note = note or phrase(run.language, "not_covered")
        return Issue(question, "not_covered", near_misses=near, note=note)
    provision = chosen[0]
    return Issue(
        question,
        "answered",
        provision,
        operative_words(provision, question),
        further=tuple(chosen[1:]),
        related=run.catalog.related(provision, question),
        near_misses=near,
    )


def failed(run: Run, question: str, error: ModelReplyError) -> Issue:
    return Issue(question, "failed", note=f"{phrase(run.language, 'failed')} {error}")


def _described(run: Run, provision: Provision, question: str) -> str:
    # With one act in the library, its title would only cost tokens.
    documents = run.catalog.documents
    act = documents[provision.document_id].title if len(documents) > 1 else ""
    return ": ".join(filter(None, (act, provision.heading, excerpt(provision, question))))
