"""The two methods joined: issues, one provision for each, and similar cases beside the law."""

from dataclasses import replace

from hereunder.errors import ModelReplyError
from hereunder.methods import steps
from hereunder.methods.drafting import Result, draft, quote
from hereunder.methods.prompts import prompt, record, several, text
from hereunder.methods.run import Run, together, traced
from hereunder.retrieval.selection import Finding
from hereunder.text.clauses import issues_in
from hereunder.text.cues import subject_terms
from hereunder.text.tokens import terms
from hereunder.types.answers import Issue, PlannedIssue
from hereunder.types.cases import CaseHit

_PLAN = record(issues=several(record(question=text(400), rule=text(300)), 4))
# The model may choose only among candidates that the ranker finds at least this share as likely
# as its first. So a weak model cannot spoil a clear ranking, and a clear one costs no call.
_CONTENDER_SHARE = 0.6
_MOST_CONTENDERS = 3
_GROUNDED_SHARE = 0.6  # of a planned issue's terms, which must be the user's own
_SAME_SHARE = 0.3


def answer(run: Run) -> Result:
    question = replace(run.question, issues=run.question.issues or plan(run))
    with run.step("rank", issues=[issue.question for issue in question.issues]) as detail:
        findings, warnings = run.finder.find(question)
        for number, finding in enumerate(findings, 1):
            detail[f"candidates for issue {number}"] = traced(finding.candidates)
    with run.step("retrieve cases") as detail:
        asked = [finding.question for finding in findings]
        cases, by_issue = run.cases.similar(question, asked, run.options.k)
        detail["cases"] = [{"case": h.case.id, "score": h.score, **h.fields} for h in cases.hits]
    run.warnings += [*warnings, *cases.warnings]

    pairs = list(zip(findings, by_issue, strict=True))
    if run.model is None:
        result = quote(run, [resolve(run, *pair) for pair in pairs])
    else:
        result = draft(run, together(lambda pair: resolve(run, *pair), pairs))
    return replace(result, cases=cases.hits)


def plan(run: Run) -> tuple[PlannedIssue, ...]:
    """The issues, from the question's own clauses or, with their queries, from one model call."""
    question, facts = run.question.question, run.question.facts
    clauses = tuple(map(PlannedIssue, issues_in(question)))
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
    planned = {issue["question"].strip(): issue["rule"] for issue in detail["issues"]}
    # Weak models wander to issues that nobody raised.
    raised = [
        PlannedIssue(issue, (rule,))
        for issue, rule in planned.items()
        if _shared(issue, run.question.whole) >= _GROUNDED_SHARE
    ]
    if len(raised) > len(clauses):
        return tuple(raised)
    return tuple(_with_rule(clause, raised) for clause in clauses)


def resolve(run: Run, finding: Finding, cases: tuple[CaseHit, ...]) -> Issue:
    contenders = [
        hit
        for hit in finding.candidates[: _MOST_CONTENDERS if run.model else 1]
        if finding.covered and hit.score >= _CONTENDER_SHARE * finding.candidates[0].score
    ]
    chosen = steps.select(run, finding.question, contenders)
    issue = replace(steps.resolved(run, finding, chosen, finding.candidates), cases=cases)
    run.on_issue(issue)
    return issue


def _with_rule(clause: PlannedIssue, planned: list[PlannedIssue]) -> PlannedIssue:
    """The user's own words stand, with the rule that the model wrote for them, if it wrote one."""
    nearest = max(planned, key=lambda p: _shared(clause.question, p.question), default=clause)
    is_same = _shared(clause.question, nearest.question) >= _SAME_SHARE
    return replace(clause, queries=nearest.queries) if is_same else clause


def _shared(text: str, other: str) -> float:
    own = set(subject_terms(text))
    return len(own.intersection(terms(other))) / max(1, len(own))
