"""Steps that several methods share."""

from collections.abc import Sequence
from dataclasses import replace

from hereunder.answering.excerpts import FULL_SIZE, described
from hereunder.answering.prompts import listed, prompt, record, several
from hereunder.answering.run import Run, traced
from hereunder.checking.quotations import quotation_fault
from hereunder.errors import ModelReplyError, ModelUnavailableError
from hereunder.protocols import Prompt
from hereunder.search.key_phrase import key_phrase
from hereunder.search.quotation import is_shortened, operative_words
from hereunder.search.selection import Finding, can_govern
from hereunder.stores.entries import passage_of
from hereunder.text.phrases import phrase
from hereunder.types.answers import Candidate, Issue, PlannedIssue, Related, RelatedKind
from hereunder.types.law import Hit, Provision

SEARCH_DEPTH = 100
SHOWN_TO_SELECTOR = 10
NEAR_MISSES = 3
SHORTLIST = 5
_EXCERPT_SIZES = (FULL_SIZE, 600, 300)  # as the model's window allows


def choose(run: Run, issue: PlannedIssue, hits: Sequence[Hit], count: int = 1) -> Issue:
    """Rerank the candidates, and let the model select among the best."""
    shown = rerank(run, issue, hits)[:SHOWN_TO_SELECTOR]
    finding = assess(run, issue, shown)
    chosen = select(run, issue.question, shown, count) if finding.covered else []
    return resolved(run, finding, chosen, shown)


def assess(run: Run, issue: PlannedIssue, candidates: Sequence[Hit]) -> Finding:
    """Whether the library has law on the issue. A paper's raw run takes it that it has."""
    if not run.options.check:
        return Finding(issue.question, tuple(candidates), covered=True)
    (finding, *_), warnings = run.finder.find(replace(run.question, issues=(issue,)))
    run.warnings += warnings
    if finding.question != issue.question:  # it was too vague, and the facts raised another
        return replace(finding, question=issue.question, sure=False)
    return finding


def rerank(run: Run, issue: PlannedIssue, hits: Sequence[Hit]) -> list[Hit]:
    """Orders candidates by a cross-encoder, or by the built-in ranker where there is none."""
    provisions = [hit.provision for hit in hits if can_govern(hit.provision)][:SEARCH_DEPTH]
    reranker, ranked = run.reranker(), None
    with run.step("rerank", issue=issue.question) as detail:
        if reranker and reranker.supports(run.language):
            try:
                scores = reranker.score(issue.question, [passage_of(p) for p in provisions])
                ranked = sorted(map(Hit, provisions, scores), key=lambda hit: -hit.score)
                detail["reranker"] = reranker.name
            except ModelUnavailableError as error:
                run.warnings.append(f"The built-in ranker took the reranker's place. {error}")
        if ranked is None:
            ranked = run.finder.rerank(replace(run.question, issues=(issue,)), provisions)
            detail["reranker"] = "built-in ranker"
        detail["candidates"] = traced(ranked[:SHOWN_TO_SELECTOR])
    return ranked


def select(run: Run, question: str, hits: Sequence[Hit], count: int = 1) -> list[Provision]:
    """The model's choice among candidates. If it gives none, the best ranked, with a warning."""
    shown = [hit.provision for hit in hits]
    if len(shown) <= count:
        return shown
    number = {"type": "integer", "enum": list(range(1, len(shown) + 1))}
    schema = record(choices=several(number, count, count))

    def asking(size: int) -> Prompt:
        candidates = listed([described(p, run.catalog, question, size) for p in shown])
        values = {"question": question, "candidates": candidates, "count": count}
        return prompt("select", schema, 60, run.question.facts, **values)

    with run.step("select", issue=question) as detail:
        try:
            reply = run.call(run.first_fitting(map(asking, _EXCERPT_SIZES)))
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
    run: Run, finding: Finding, chosen: Sequence[Provision], candidates: Sequence[Hit]
) -> Issue:
    """An issue with its provision and that provision's limits, or with none."""
    question = finding.question
    if not chosen:
        note = f"{phrase(run.language, 'not_covered')} {finding.note}".strip()
        return Issue(
            question, "not_covered", near_misses=tuple(candidates[:NEAR_MISSES]), note=note
        )
    provision, checked = chosen[0], run.options.check
    related = (*_points(run, provision), *run.catalog.related(provision, question))
    # The search vouches only for its own first choice, so a model's other pick is never sure.
    is_first = any(hit.provision == provision for hit in finding.candidates[:1])
    if is_first and (recital := finding.recital):
        related = (*related, beside(run, recital, question))
    related = (*related, *(beside(run, p, question) for p in finding.beside if p not in chosen))
    is_sure = finding.covered and finding.sure and is_first
    confidence = finding.confidence if is_first else finding.chance_of(provision)
    ranked = dict.fromkeys(
        [*chosen, *(hit.provision for hit in (*candidates, *finding.candidates))]
    )
    shortlist = tuple(
        Candidate(p, operative_words(p, question), run.kind_of(p)) for p in list(ranked)[:SHORTLIST]
    )
    run.warnings += [
        f"{p.citation} is long, so only the part nearest to the issue is used. Read it whole."
        for p in chosen
        if is_shortened(p)
    ]
    shown = {*chosen, *(item.provision for item in related)}
    return Issue(
        question,
        "answered" if is_sure or not checked else "possible",
        provision,
        shortlist[0].quotation,
        confidence=round(confidence, 3) if checked else None,
        further=tuple(chosen[1:]),
        related=related,
        near_misses=tuple(hit for hit in candidates if hit.provision not in shown)[:NEAR_MISSES],
        note=finding.note,
        candidates=shortlist,
        key_phrase=_key_words(question, provision),
        kind=run.kind_of(provision),
    )


def beside(run: Run, provision: Provision, question: str) -> Related:
    """A recital, or a passage of another rank of authority than the one that governs."""
    held = run.kind_of(provision)
    kind: RelatedKind = "reference" if held == "legislation" or held == "contract" else held
    kind = "recital" if provision.part == "recital" else kind
    return Related(
        kind, provision, phrase(run.language, kind), operative_words(provision, question)
    )


def failed(run: Run, question: str, error: ModelReplyError) -> Issue:
    return Issue(question, "failed", note=f"{phrase(run.language, 'failed')} {error}")


def _key_words(question: str, provision: Provision) -> str | None:
    """They are shown alone, so they must not mislead as a quotation, as by losing a "not"."""
    words = key_phrase(question, provision)
    wording = f"{provision.lead_in} {provision.text}"
    return None if not words or quotation_fault(words, wording) else words


def _points(run: Run, provision: Provision) -> list[Related]:
    """Where each point is a record of its own, the words that introduce them are not enough."""
    if provision.point or provision.source_id is None:
        return []
    reason = phrase(run.language, "listed_in", citation=provision.citation)
    return [
        Related("reference", point, reason, point.text)
        for point in run.store.sections_around([provision.key])
        if point.point and point.paragraph == provision.paragraph and run.catalog.in_force(point)
    ]
