"""The two methods joined: issues, one provision for each, and similar cases beside the law."""

from collections.abc import Sequence
from dataclasses import replace

from hereunder.answering import steps
from hereunder.answering.choice import as_chosen
from hereunder.answering.drafting import Result, draft, quote
from hereunder.answering.prompts import prompt, record, several, text
from hereunder.answering.run import Run, together, traced, traced_cases
from hereunder.errors import ModelReplyError
from hereunder.search.selection import Finding
from hereunder.text.clauses import with_issues
from hereunder.text.cues import subject_terms
from hereunder.text.tokens import terms
from hereunder.types.answers import Issue, PlannedIssue
from hereunder.types.cases import CaseHit

_PLAN = record(issues=several(record(question=text(400), rule=text(300)), 4))
# The model may choose only among candidates that the ranker finds at least this share as likely
# as its first. So a weak model cannot spoil a clear ranking, and a clear one costs no call.
_CONTENDER_SHARE = 0.6
_MOST_CONTENDERS = 3
_MOSTLY = 0.6  # of the terms of one text, found in another


def answer(run: Run) -> Result:
    question = replace(run.question, issues=run.question.issues or plan(run))
    with run.step("rank", issues=[issue.question for issue in question.issues]) as detail:
        # With no model the finder makes the plan itself, and lets the facts raise issues.
        findings, warnings = run.finder.find(question if run.model else run.question)
        issues = _paired(question.issues, findings)
        unaided = findings
        if not run.question.issues and any(issue.queries for issue in question.issues):
            bare = tuple(PlannedIssue(issue.question) for issue in question.issues)
            unaided, _ = run.finder.find(replace(question, issues=bare))
        for number, (_, finding) in enumerate(issues, 1):
            detail[f"candidates for issue {number}"] = traced(finding.candidates)
    with run.step("retrieve cases") as detail:
        asked = [finding.question for _, finding in issues]
        cases, by_issue = run.cases.similar(question, asked, run.options.k)
        detail["cases"] = traced_cases(cases.hits)
    run.warnings += [*warnings, *cases.warnings]

    if cases.hits and not run.catalog.documents:
        run.warnings.append("The library holds no laws. To answer from cases, use --method cbr.")

    without_queries = {finding.question: finding for finding in unaided if unaided is not findings}
    found = [
        (planned, finding, without_queries.get(finding.question, finding), similar)
        for (planned, finding), similar in zip(issues, by_issue, strict=True)
    ]
    if run.model is None:
        result = quote(run, [resolve(run, *each) for each in found])
    else:
        result = draft(run, together(lambda each: resolve(run, *each), found))
    return replace(result, cases=cases.hits)


def _paired(
    planned: Sequence[PlannedIssue], findings: Sequence[Finding]
) -> list[tuple[PlannedIssue, Finding]]:
    """Each finding with its place in the plan. One that the facts raised has none."""
    waiting, pairs = list(planned), []
    for finding in findings:
        issue = next((issue for issue in waiting if issue.question == finding.question), None)
        if issue:
            waiting.remove(issue)  # a plan may ask the same twice
        pairs.append((issue or PlannedIssue(finding.question), finding))
    # The search may replace a vague issue, but not one whose provision the user chose.
    return [(i, Finding(i.question, (), covered=False)) for i in waiting if i.is_decided] + pairs


def plan(run: Run) -> tuple[PlannedIssue, ...]:
    """The issues, from the question's own clauses or, with their queries, from one model call."""
    question, facts = run.question.question, run.question.facts
    clauses = with_issues(run.question).issues
    if run.model is None:
        return clauses
    with run.step("plan") as detail:
        try:
            detail.update(run.call(prompt("plan", _PLAN, 1400, facts, question=question)))
        except ModelReplyError as error:
            run.warnings.append(
                f"The model gave no plan, so the issues follow the wording. {error}"
            )
            return clauses
    by_clause: dict[PlannedIssue, list[PlannedIssue]] = {clause: [] for clause in clauses}
    for written in detail["issues"]:
        issue = PlannedIssue(written["question"].strip(), (written["rule"],))
        earlier = by_clause[max(clauses, key=lambda c: _shared(issue.question, c.question))]
        # Weak models wander to issues that nobody raised, and repeat themselves.
        is_raised = _shared(issue.question, run.question.whole) >= _MOSTLY
        if is_raised and all(_shared(issue.question, e.question) < _MOSTLY for e in earlier):
            earlier.append(issue)
    return tuple(issue for pair in by_clause.items() for issue in _refined(run, *pair))


def _refined(run: Run, clause: PlannedIssue, planned: list[PlannedIssue]) -> list[PlannedIssue]:
    """The model may split a clause or give it a rule. It may not drop one, or its citation."""
    if len(planned) > 1 and not run.catalog.cited_in(clause.question):
        return planned
    return [replace(clause, queries=tuple(rule for issue in planned for rule in issue.queries))]


def resolve(
    run: Run, planned: PlannedIssue, finding: Finding, unaided: Finding, cases: tuple[CaseHit, ...]
) -> Issue:
    if planned.is_decided:
        issue = as_chosen(run, planned, finding.candidates)
    else:
        issue = _selected(run, finding, unaided)
    issue = replace(issue, cases=cases)
    run.on_issue(issue)
    return issue


def _selected(run: Run, finding: Finding, unaided: Finding) -> Issue:
    """The model's queries only nominate. To displace what is found without them, it must choose."""
    chosen = []
    if finding.covered:
        least = _CONTENDER_SHARE * finding.candidates[0].score
        hits = [*unaided.candidates[:1], *(hit for hit in finding.candidates if hit.score >= least)]
        contenders = list({hit.provision: hit for hit in hits}.values())
        contenders = contenders[: _MOST_CONTENDERS if run.model else 1]
        chosen = [*steps.select(run, finding.question, contenders), *finding.further]
        finding = (
            unaided if unaided.chance_of(chosen[0]) > finding.chance_of(chosen[0]) else finding
        )
    return steps.resolved(run, finding, chosen, finding.candidates)


def _shared(text: str, other: str) -> float:
    own = set(subject_terms(text))
    return len(own.intersection(terms(other))) / max(1, len(own))
