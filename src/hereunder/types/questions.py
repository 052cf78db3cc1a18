"""Checking a question that comes from outside: a batch row, a request body or a Python call."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from hereunder.errors import InputError
from hereunder.types.answers import PlannedIssue, Question

MAX_CHARACTERS = 50_000  # of a question with its facts and plan: about twenty pages
MAX_ISSUES = 20
MAX_QUERIES = 10
MAX_FURTHER = 10
# As KoBLEX and BEIR rows have them.
_OTHER_NAMES = {"_id": "id", "text": "question", "query": "question", "background": "facts"}


def question_from(row: Mapping[str, Any]) -> Question:
    row = {str(key).strip().lower(): value for key, value in row.items()}
    row = {_OTHER_NAMES[key]: value for key, value in row.items() if key in _OTHER_NAMES} | row
    if "question" not in row:
        raise InputError("`question` is missing.")
    identifier = row.get("id")
    if not isinstance(identifier, str | int | None):
        raise InputError("`id` must be text or a whole number.")
    issues = tuple(_issue_from(issue) for issue in _list(row, "issues"))
    question, facts = _text(row, "question"), _text(row, "facts")
    return _checked(Question(question, facts, issues, identifier, _day(row.get("as_of"))))


def as_question(question: str | Question, facts: str = "") -> Question:
    question = Question(question) if isinstance(question, str) else question
    if not isinstance(question, Question):
        raise InputError(f"A question is text or a Question, not {type(question).__name__}.")
    return _checked(replace(question, facts=facts or question.facts))


def _checked(question: Question) -> Question:
    if not any(character.isalnum() for character in question.question):
        raise InputError("The question is empty. Say what you want to know.")
    if len(question.issues) > MAX_ISSUES:
        raise InputError(f"A question may have at most {MAX_ISSUES} issues.")
    texts = [question.question, question.facts]
    for issue in question.issues:
        if not issue.question.strip():
            raise InputError("Each issue needs a `question`.")
        if len(issue.queries) > MAX_QUERIES:
            raise InputError(f"An issue may have at most {MAX_QUERIES} queries.")
        if issue.further and not issue.provision:
            raise InputError("An issue with `further` provisions needs a `provision` too.")
        if len(issue.further) > MAX_FURTHER:
            raise InputError(f"An issue may have at most {MAX_FURTHER} further provisions.")
        if issue.not_covered and issue.provision:
            raise InputError("An issue that is `not_covered` cannot have a `provision`.")
        texts += [issue.question, issue.provision, *issue.further, *issue.queries]
    if sum(map(len, texts)) > MAX_CHARACTERS:
        raise InputError(f"The question and facts are longer than {MAX_CHARACTERS:,} characters.")
    try:
        "".join(texts).encode()
    except UnicodeEncodeError:
        raise InputError("The question is not valid Unicode. Check its encoding.") from None
    return question


def _issue_from(issue: object) -> PlannedIssue:
    if not isinstance(issue, Mapping):
        raise InputError('Each issue must be an object: {"question": "...", "queries": ["..."]}.')
    if not isinstance(not_covered := issue.get("not_covered"), bool | None):
        raise InputError("`not_covered` must be true or false.")
    return PlannedIssue(
        _text(issue, "question"),
        _texts(issue, "queries"),
        _text(issue, "provision"),
        _texts(issue, "further"),
        bool(not_covered),
    )


def _day(value: object) -> date | None:
    try:  # a spreadsheet's date comes with a time
        return date.fromisoformat(re.split("[ T]", str(value).strip())[0]) if value else None
    except ValueError:
        raise InputError("`as_of` must be a date, written YYYY-MM-DD.") from None


def _texts(row: Mapping[str, Any], key: str) -> tuple[str, ...]:
    values = _list(row, key)
    if not all(isinstance(value, str) for value in values):
        raise InputError(f"`{key}` must be a list of texts.")
    return tuple(value for value in values if value.strip())


def _text(row: Mapping[str, Any], key: str) -> str:
    value = row.get(key)
    if not isinstance(value, str | None):
        raise InputError(f"`{key}` must be text.")
    return (value or "").strip()


def _list(row: Mapping[str, Any], key: str) -> list[Any]:
    value = row.get(key) or []
    if not isinstance(value, list | tuple):
        raise InputError(f"`{key}` must be a list.")
    return list(value)
