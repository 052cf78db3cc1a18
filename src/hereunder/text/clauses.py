"""Splitting a question into the issues that it asks about, from its wording alone."""

import re
from dataclasses import replace

from hereunder.languages import any_of, language
from hereunder.languages.questions import QuestionCues
from hereunder.patterns import lazy_pattern
from hereunder.text.cues import subject_of
from hereunder.text.language import language_of
from hereunder.text.sentences import sentences
from hereunder.text.tokens import terms
from hereunder.types.answers import PlannedIssue, Question

MAX_CLAUSES = 8

_CONNECTIVE = lazy_pattern(rf"^{any_of(lambda each: each.questions.connective)},? ")
# A bare comma joins two questions only after one that is a question itself, not a condition.
_QUESTION = lazy_pattern(any_of(lambda each: each.questions.direct_question), re.I)
_FRAGMENT = lazy_pattern(any_of(lambda each: each.questions.fragment), re.I)
_LIST_ITEM = lazy_pattern(r"(?m)^[ \t]*(?:\(?\d{1,2}[.)]|[-*•])[ \t]+")
_PART_JOINT = lazy_pattern(f"{any_of(lambda each: each.questions.statement_joint)}|[;；]")


def with_issues(question: Question) -> Question:
    """With the caller's own plan, or else with its clauses as the issues."""
    issues = question.issues or tuple(map(PlannedIssue, issues_in(question.question)))
    return replace(question, issues=issues)


def issues_in(question: str) -> list[str]:
    """Each thing asked, in the user's words. Sentences that only tell the facts are left out."""
    cues = language(language_of(question)).questions
    clauses: list[str] = []
    for sentence in asked_in(question):
        for clause in _clauses(sentence, cues):
            if clauses and (len(clauses) == MAX_CLAUSES or _is_fragment(clause, cues)):
                clauses[-1] += f" {clause}"
            else:
                clauses.append(clause)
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


def _clauses(sentence: str, cues: QuestionCues) -> list[str]:
    clauses, start = list[str](), 0
    for joint in re.finditer(cues.joint, sentence, re.IGNORECASE):
        before, after = sentence[start : joint.start()], sentence[joint.end() :]
        is_condition = joint[0] == ", " and sentence.isascii() and not _QUESTION.match(before)
        if len(clauses) == MAX_CLAUSES:
            break
        if not (is_condition or _is_fragment(before, cues) or _is_fragment(after[:200], cues)):
            clauses.append(before)
            start = joint.end()
    own = language(language_of(sentence)).questions
    mark = "?" if sentence.endswith("?") and own.repeats_question_mark else ""
    clauses = [clause + mark for clause in clauses] + [sentence[start:]]
    clauses[0] = _CONNECTIVE.sub("", clauses[0])
    return [clause[:1].upper() + clause[1:] for clause in clauses]


def _is_fragment(clause: str, cues: QuestionCues) -> bool:
    """Whether it is too short to be an issue: "and why?", "If so, when?", "By what date?"."""
    is_short = len(terms(clause)) < cues.min_clause_terms or not subject_of(clause)
    return is_short or _FRAGMENT.fullmatch(clause) is not None
