"""The fictional acts and cases that come with the package, for trying a library out."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hereunder.errors import CancelledError
from hereunder.library.library import Library
from hereunder.types.cases import Case, CaseImportReport
from hereunder.types.law import Document, ImportReport

_PACKAGE = Path(__file__).resolve().parents[1]
# The wheel carries a copy of the checkout's folder.
_FOLDER = (_PACKAGE if (_PACKAGE / "examples").is_dir() else _PACKAGE.parents[1]) / "examples"


@dataclass(frozen=True, slots=True)
class Examples:
    laws: ImportReport
    cases: CaseImportReport
    questions: tuple[str, ...]  # to try


def add(library: Library) -> Examples:
    laws = library.add(_FOLDER / "laws")
    try:
        cases = library.cases.add(_FOLDER / "cases.jsonl", overwrite=True)
    except CancelledError:
        remove(library)
        raise
    questions = (row["question"] for row in _rows("questions.jsonl") if not row.get("facts"))
    return Examples(laws, cases, tuple(questions))


def remove(library: Library) -> None:
    """A case whose question or answer the user has changed is theirs, and stays."""
    if cases := cases_among(library.cases.list(status=None)):
        library.cases.remove(*(case.id for case in cases))
    for document in laws_among(library.list()):
        library.remove(document)


def laws_among(documents: Iterable[Document]) -> list[Document]:
    folder = str(_FOLDER / "laws")
    return [document for document in documents if document.source.startswith(folder)]


def cases_among(cases: Iterable[Case]) -> list[Case]:
    given = {(row["question"], row["answer"]) for row in _rows("cases.jsonl")}
    return [case for case in cases if (case.question, case.answer) in given]


def _rows(name: str) -> list[dict[str, Any]]:
    return [*map(json.loads, (_FOLDER / name).read_bytes().splitlines())]
