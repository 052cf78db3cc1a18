"""One question from the command line, or many from a file."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from hereunder.errors import InputError
from hereunder.interfaces.cli.output import print_json, progress, warn

if TYPE_CHECKING:
    from hereunder.types.answers import Question
    from hereunder.types.cases import CaseSearchResult
    from hereunder.types.law import SearchResult

T = TypeVar("T")


def questions_from(text: str | None, batch: Path | None, facts: str = "") -> "list[Question]":
    """Every question, validated, so that a bad row stops the run before any is answered."""
    from hereunder.types.questions import question_from

    if (text is None) == (batch is None):
        raise InputError("Give either one question, in quotes, or --batch FILE.")
    if batch is None:
        return [question_from({"question": text, "facts": facts})]
    if facts:
        raise InputError('With --batch, put the facts in each row, as "facts".')
    from hereunder.readers.formats.rows import read_rows

    questions = []
    for line, row in read_rows(batch):
        try:
            questions.append(question_from(row))
        except InputError as error:
            raise InputError(f"{batch}, line {line}: {error}") from error
    if not questions:
        raise InputError(f"{batch} holds no questions.")
    return questions


def counted(task: str, results: Iterable[T], total: int) -> Iterator[T]:
    shown = total if total > 1 else None
    progress(task, 0, shown)
    for done, result in enumerate(results, 1):
        yield result
        if done < total:
            progress(task, done, shown)


def print_searches(
    questions: "Sequence[Question]",
    search: "Callable[[Question], SearchResult | CaseSearchResult]",
    as_json: bool,
) -> None:
    warned: set[str] = set()
    for question in counted("Searching", questions, len(questions)):
        result = search(question)
        if as_json:
            print_json({"id": question.id, "hits": result.hits, "warnings": result.warnings})
        else:
            from hereunder.interfaces.cli.views.hits import show_search

            show_search(result, question if len(questions) > 1 else None)
        warn(warning for warning in result.warnings if warning not in warned)
        warned.update(result.warnings)
