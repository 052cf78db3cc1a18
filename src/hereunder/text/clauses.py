"""Splitting a question into the issues that it asks about, from its wording alone."""

import re
from dataclasses import replace

from hereunder.languages import Language, any_of, language
from hereunder.patterns import lazy_pattern
from hereunder.text.cues import subject_of
from hereunder.text.language import language_of
from hereunder.text.sentences import sentences
from hereunder.text.tokens import terms
from hereunder.types.answers import PlannedIssue, Question

MAX_CLAUSES = 8

_CONNECTIVE = lazy_pattern(rf"^{any_of(lambda each: each.questions.connective)},? ")
_FRAGMENT = lazy_pattern(any_of(lambda each: each.questions.fragment), re.I)
_LIST_ITEM = lazy_pattern(r"(?m)^[ \t]*(?:\(?\d{1,2}[.)]|[-*•])[ \t]+")
_PART_JOINT = lazy_pattern(f"{any_of(lambda each: each.questions.statement_joint)}|[;；]")


def with_issues(question: Question) -> Question:
    """With the caller's own plan, or else with its clauses as the issues."""
    issues = question.issues or tuple(map(PlannedIssue, issues_in(question.question)))
    return replace(question, issues=issues)


def issues_in(question: str) -> list[str]:
    """Each thing asked, in the user's words. Sentences that only tell the facts are left out."""
    own = language(language_of(question))
    clauses: list[str] = []
    for sentence in asked_in(question):
        for clause in _clauses(sentence, own):
            is_own = clauses and not (_is_fragment(clause, own) or _is_fragment(clauses[-1], own))
            if not clauses or (is_own and len(clauses) < MAX_CLAUSES):
                clauses.append(clause)
            else:
                clauses[-1] += f" {clause}"
    return clauses if len(clauses) > 1 else [question.strip()]


def asked_in(question: str) -> list[str]:
    """The sentences that ask, or the items of a list. Where none does, the text as one."""
    code = language_of(question)
    asks = re.compile(language(code).questions.asks, re.IGNORECASE)
    _, *items = blocks = [" ".join(block.split()) for block in _LIST_ITEM.split(question)]
    asked = [s for block in blocks for s in sentences(block, code) if asks.search(s)]
    return list(filter(None, items)) if len(asked) < 2 <= len(items) else asked or [question]


def parts_of(text: str) -> list[str]:
    """Every sentence, told or asked, split again where it joins two statements."""
    told = sentences(text, language_of(text))
    parts = [part for sentence in told for part in _PART_JOINT.split(sentence) if terms(part)]
    return parts[-2 * MAX_CLAUSES :] or [text]


def _clauses(sentence: str, own: Language) -> list[str]:
    cues, clauses, start = own.questions, list[str](), 0
    for joint in re.finditer(f"{cues.joint}|(?P<weak>{cues.weak_joint})", sentence, re.I):
        before, after = sentence[start : joint.start()], sentence[joint.end() :]
        if len(clauses) == MAX_CLAUSES:
            break
        if joint["weak"] and not re.search(cues.direct_question, before[-200:], re.I):
            continue
        if not (_is_fragment(before[-200:], own) or _is_fragment(after[:200], own)):
            clauses.append(before)
            start = joint.end()
    repeats = language(language_of(sentence)).questions.repeats_question_mark
    mark = "?" if sentence.endswith("?") and repeats else ""
    clauses = [clause + mark for clause in clauses] + [sentence[start:]]
    clauses[0] = _CONNECTIVE.sub("", clauses[0])
    return [clause[:1].upper() + clause[1:] for clause in clauses]


def _is_fragment(clause: str, own: Language) -> bool:
    """Whether it has no subject of its own: "and why?", "If so, when?", "Is that allowed?"."""
    is_short = len(terms(clause, own.code)) < own.questions.min_clause_terms
    return is_short or not subject_of(clause, own.code) or bool(_FRAGMENT.fullmatch(clause))
