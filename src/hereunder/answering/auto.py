"""The two methods joined: issues, the provisions for each, and similar cases beside the law.

A model that has earned trust plans, judges and applies the law. Otherwise the ranker chooses.
"""

from collections.abc import Sequence
from dataclasses import replace

from hereunder.answering import applying, steps
from hereunder.answering.choice import as_chosen
from hereunder.answering.drafting import Result, draft, quote
from hereunder.answering.excerpts import excerpt
from hereunder.answering.judging import Verdict, judge
from hereunder.answering.planning import plan
from hereunder.answering.retrieval import searched_again, shortlist_for, sought_by
from hereunder.answering.run import Run, traced, traced_cases
from hereunder.answering.trust import is_trusted
from hereunder.search.selection import Finding
from hereunder.text.clauses import with_issues
from hereunder.text.phrases import phrase
from hereunder.types.answers import Candidate, Issue, PlannedIssue, Question
from hereunder.types.cases import CaseHit
from hereunder.types.law import Hit, Provision

_Found = tuple[PlannedIssue, Finding]

_FROM_SECOND_SEARCH = 8


def answer(run: Run) -> Result:
    if run.model and not run.options.shortlists and is_trusted(run.model):
        return _by_model(run)
    found = _ranked(run, run.question)
    cases, by_issue = _similar_cases(run, found)
    issues = []
    for (planned, finding), similar in zip(found, by_issue, strict=True):
        issue = replace(_by_ranker(run, planned, finding), cases=similar)
        run.on_issue(issue)
        issues.append(issue)
    if run.options.shortlists:
        listed = (_with_shortlist(run, i, *each) for i, each in zip(issues, found, strict=True))
        return replace(quote(run, issues), issues=tuple(listed), cases=cases)
    if run.model:
        run.warnings.append(phrase(run.language, "untrusted_model"))
    return replace((draft if run.model else quote)(run, issues), cases=cases)


def _by_model(run: Run) -> Result:
    planned = plan(run)
    # The queries go to BM25. The ranker reads the issues alone, and so errs in other ways.
    bare = replace(run.question, issues=tuple(replace(issue, queries=()) for issue in planned))
    found = [(issue, f) for issue, (_, f) in zip(planned, _ranked(run, bare), strict=True)]
    cases, by_issue = _similar_cases(run, found)
    with run.step("shortlist") as detail:
        lists = {n: shortlist_for(run, *x) for n, x in enumerate(found) if not x[0].is_decided}
        detail |= {f"candidates for issue {n + 1}": traced(hits) for n, hits in lists.items()}
    lists = {n: hits for n, hits in lists.items() if hits}
    judged = judge(run, [(planned[n], hits) for n, hits in lists.items()])
    verdicts = dict(zip(lists, judged, strict=True))

    def resolved(n: int, added: Sequence[Provision] = ()) -> Issue:
        if verdict := verdicts.get(n):
            issue = _by_verdict(run, found[n][1], verdict, lists[n], added)
        else:
            issue = _by_ranker(run, *found[n])
        return replace(issue, cases=by_issue[n])

    issues = [resolved(n) for n in range(len(found))]
    further = [_second_search(run, issue, verdicts.get(n)) for n, issue in enumerate(planned)]
    for issue in issues:
        run.on_issue(issue)
    # What the second search found is judged in the same call as the answer is drafted.
    return replace(applying.apply(run, issues, further, resolved), cases=cases)


def _ranked(run: Run, question: Question) -> list[_Found]:
    """Each finding with its place in the plan. With no plan, the facts may raise issues."""
    waiting, pairs = list(with_issues(question).issues), []
    with run.step("rank", issues=[issue.question for issue in waiting]) as detail:
        findings, warnings = run.finder.find(question)
        run.warnings += warnings
        for number, finding in enumerate(findings, 1):
            detail[f"candidates for issue {number}"] = traced(finding.candidates)
            issue = next((issue for issue in waiting if issue.question == finding.question), None)
            if issue:
                waiting.remove(issue)  # a plan may ask the same twice
            pairs.append((issue or PlannedIssue(finding.question), finding))
    return pairs


def _similar_cases(
    run: Run, found: Sequence[_Found]
) -> tuple[tuple[CaseHit, ...], list[tuple[CaseHit, ...]]]:
    with run.step("retrieve cases") as detail:
        question = replace(run.question, issues=tuple(issue for issue, _ in found))
        cases, by_issue = run.cases.similar(question, [f.question for _, f in found], run.options.k)
        detail["cases"] = traced_cases(cases.hits)
    run.warnings += cases.warnings
    if cases.hits and not run.catalog.documents:
        run.warnings.append("The library holds no laws. To answer from cases, use --method cbr.")
    return cases.hits, by_issue


def _by_ranker(run: Run, planned: PlannedIssue, finding: Finding) -> Issue:
    if planned.is_decided:
        return as_chosen(run, planned, finding.candidates)
    chosen = [finding.candidates[0].provision, *finding.further] if finding.covered else []
    return steps.resolved(run, finding, chosen, finding.candidates)


def _by_verdict(
    run: Run, finding: Finding, verdict: Verdict, hits: Sequence[Hit], added: Sequence[Provision]
) -> Issue:
    """`added` are those of the second search on which the answer rests."""
    lower = list(filter(run.is_lower_authority, verdict.chosen))
    binding = [p for p in verdict.chosen if p not in lower]
    chosen = [*binding, *added] or lower[:1]
    # A note says that the question names law that is not held, so what is held may not apply.
    sure = verdict.sure and bool(binding) and not finding.note
    recital = phrase(run.language, "recital") if chosen and chosen[0].part == "recital" else ""
    first = tuple(Hit(provision, 1.0) for provision in chosen[:1])
    note = f"{finding.note} {recital}".strip()
    judged = Finding(finding.question, first, True, note, sure, beside=tuple(lower))
    issue = steps.resolved(run, judged, chosen, hits)
    if not issue.provision:
        return replace(issue, gaps=applying.checked_gaps(run, verdict.reason, hits))
    related = tuple(item for item in issue.related if item.provision not in chosen)
    return replace(issue, confidence=None, related=related)


def _second_search(run: Run, issue: PlannedIssue, verdict: Verdict | None) -> list[Provision]:
    if not (verdict and verdict.search):
        return []
    with run.step("search again", issue=issue.question, queries=list(verdict.search)) as detail:
        found = [p for p in searched_again(run, issue, verdict.search) if p not in verdict.chosen]
        detail["found"] = [provision.citation for provision in found[:_FROM_SECOND_SEARCH]]
    return found[:_FROM_SECOND_SEARCH]


def _with_shortlist(run: Run, issue: Issue, planned: PlannedIssue, finding: Finding) -> Issue:
    """What a trusted model would read, for a caller that judges for itself."""
    hits = () if planned.is_decided else shortlist_for(run, planned, finding)
    listed = (*issue.further, *(hit.provision for hit in hits))
    provisions = dict.fromkeys(filter(None, (issue.provision, *listed)))
    candidates = tuple(
        Candidate(p, excerpt(p.text, sought_by(planned)), run.kind_of(p)) for p in provisions
    )
    return replace(issue, candidates=candidates, near_misses=())
