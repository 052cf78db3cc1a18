"""A trusted model's plan: the issues in legal terms, and where it expects to find their law."""

from dataclasses import replace
from typing import Any

from hereunder.answering.contents import descriptions
from hereunder.answering.prompts import numbered, prompt, record, several, text
from hereunder.answering.run import Run
from hereunder.errors import ModelReplyError
from hereunder.text.clauses import with_issues
from hereunder.text.tokens import terms
from hereunder.types.answers import PlannedIssue

_MOST_ISSUES = 5
_TOKENS_AN_ISSUE = 300
_ISSUE = record(
    question=text(600), queries=several(text(800), 6, 0), sections=several(text(300), 8, 0)
)


def plan(run: Run) -> tuple[PlannedIssue, ...]:
    """A user's own issues stand as they are worded, and only gain the queries that they lack."""
    given = run.question.issues
    lacking = [issue for issue in given if not (issue.queries or issue.is_decided)]
    if given and not lacking:
        return given
    try:
        written = _written(run, lacking)
    except ModelReplyError as error:
        run.warnings.append(f"The model gave no plan, so the issues follow the wording. {error}")
        return with_issues(run.question).issues
    if given:
        queries = dict(zip(lacking, map(_queries, written), strict=True))
        return tuple(replace(issue, queries=queries.get(issue, issue.queries)) for issue in given)
    issues = {issue["question"].strip(): _queries(issue) for issue in written}
    planned = tuple(PlannedIssue(*issue) for issue in issues.items() if terms(issue[0]))
    return planned or with_issues(run.question).issues


def _written(run: Run, given: list[PlannedIssue]) -> list[dict[str, Any]]:
    most = len(given) or _MOST_ISSUES
    schema = record(issues=several(_ISSUE, most, len(given) or 1))
    values = {
        "question": run.question.question,
        "issues": f"\n{numbered([issue.question for issue in given])}" if given else "",
        "most": max(most, _MOST_ISSUES),
    }
    tokens, facts = _TOKENS_AN_ISSUE * most, run.question.facts
    with run.step("plan") as detail:
        asked = run.first_fitting(
            prompt("plan", schema, tokens, facts, library=library, **values)
            for library in descriptions(run)
        )
        written: list[dict[str, Any]] = run.call(asked)["issues"]
        detail["issues"] = written
    return written


def _queries(issue: dict[str, Any]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(terms, (*issue["sections"], *issue["queries"]))))
