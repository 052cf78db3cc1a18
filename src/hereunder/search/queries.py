"""The texts that stand for each issue of a question."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

from hereunder.languages import language
from hereunder.text.clauses import asked_in, parts_of, with_issues
from hereunder.text.cues import subject_of, subject_terms
from hereunder.text.tokens import terms
from hereunder.types.answers import PlannedIssue, Question

ROLES = ("issue", "context", "generated_query")
_MOST_RAISED = 5


@dataclass(frozen=True, slots=True)
class Queries:
    question: Question  # with its issues, and after them any that its facts may raise
    asked: int  # how many of those were asked
    language: str
    # For each issue: the words that ask, the whole question, and the queries written for it. Where
    # nobody wrote any, the issue with the facts stands in for them.
    by_role: dict[str, list[str]]
    bags: dict[str, Counter[str]]  # the terms of each of those texts

    @classmethod
    def of(cls, question: Question, code: str, expanded: Callable[[str], str]) -> Self:
        planned = with_issues(question).issues
        issues = (*planned, *(() if question.issues else _raised(question, planned, code)))
        asking = [" ".join(asked_in(issue.question)) for issue in issues]
        contexts = [_context(question, issue, code) for issue in issues]
        generated = [
            "\n".join(i.queries) or f"{question.facts} {i.question}".strip() for i in planned
        ]
        generated += [issue.question for issue in issues[len(planned) :]]
        texts = (list(map(expanded, own)) for own in (asking, contexts, generated))
        by_role = dict(zip(ROLES, texts, strict=True))
        bags = {text: subject_terms(text, code) for text in chain(*by_role.values())}
        whole = Question(question.question, question.facts, issues)
        return cls(whole, len(planned), code, by_role, bags)

    def rows(self, role: str) -> list[int]:
        """For each issue, the place of its text among the distinct ones."""
        return list(map(list(self.bags).index, self.by_role[role]))


def _context(question: Question, issue: PlannedIssue, code: str) -> str:
    """An issue that a user adds may have nothing to do with the rest of the question."""
    own = subject_of(issue.question, code)
    is_related = 2 * sum(map(set(terms(question.whole, code)).__contains__, own)) >= len(own)
    return question.whole if is_related else f"{question.facts} {issue.question}".strip()


def _raised(question: Question, planned: Sequence[PlannedIssue], code: str) -> list[PlannedIssue]:
    """Where the question is only "What are my rights?", each statement may hold an issue."""
    asking, least = " ".join(asked_in(question.question)), language(code).questions.min_clause_terms
    if len(planned) > 1 or len(subject_of(asking, code)) > 2 * least:
        return []
    told = [part for part in parts_of(question.whole) if part not in asking]
    told = [part for part in told if len(subject_of(part, code)) >= least]
    return list(map(PlannedIssue, told)) if 2 <= len(told) <= _MOST_RAISED else []
