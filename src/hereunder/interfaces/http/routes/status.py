"""What the server is and holds, and the examples for an empty library."""

import json
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Literal, get_args

from fastapi import APIRouter, HTTPException

import hereunder
from hereunder.interfaces.http.bodies import MemoFormat, Served, Settings
from hereunder.interfaces.http.routes import STREAMED
from hereunder.interfaces.http.work import Work
from hereunder.readers.case_columns import FIELDS
from hereunder.settings import Method
from hereunder.types.cases import CaseFormat, CaseImportReport
from hereunder.types.law import ImportReport

router = APIRouter(tags=["Server"])

_PACKAGE = Path(hereunder.__file__).parent
# The wheel carries a copy of the checkout's folder.
_EXAMPLES = (_PACKAGE if (_PACKAGE / "examples").is_dir() else _PACKAGE.parents[1]) / "examples"


@dataclass(frozen=True, slots=True)
class Health:
    status: Literal["ok"]


@dataclass(frozen=True, slots=True)
class Info:
    version: str
    model: str | None
    methods: tuple[Method, ...]
    documents: int
    cases: int
    memo_formats: tuple[MemoFormat, ...]
    export_formats: tuple[CaseFormat, ...]
    case_fields: tuple[str, ...]
    max_upload_bytes: int


@dataclass(frozen=True, slots=True)
class Examples:
    laws: ImportReport
    cases: CaseImportReport
    questions: tuple[str, ...]


@router.get("/health", openapi_extra={"security": []})
async def health() -> Health:
    """Whether the server is up. It needs no token, and answers however busy the server is."""
    return Health("ok")


@router.get("/info", response_model=Info)
async def info(library: Served, settings: Settings) -> Work:
    """The model, the methods that can be used, and the size of the library."""
    return Work(
        lambda: Info(
            version=version("hereunder"),
            model=library.model.name if library.model else None,
            methods=get_args(Method) if library.model else ("auto",),
            documents=len(library.list()),
            cases=len(library.cases.list(status=None)),
            memo_formats=get_args(MemoFormat),
            export_formats=get_args(CaseFormat),
            case_fields=tuple(FIELDS),
            max_upload_bytes=settings.max_upload_mb << 20,
        )
    )


@router.post("/examples", response_model=Examples, responses=STREAMED)
async def add_examples(library: Served) -> Work:
    """Import the fictional example acts and cases. Refused with 409 unless the library is empty."""

    def job() -> Examples:
        if library.list() or library.cases.list(status=None):
            raise HTTPException(
                409, "The examples are fictional, so only an empty library takes them."
            )
        rows = map(json.loads, (_EXAMPLES / "questions.jsonl").read_bytes().splitlines())
        questions = tuple(row["question"] for row in rows if not row.get("facts"))
        laws = library.add(_EXAMPLES / "laws")
        cases = library.cases.add(_EXAMPLES / "cases.jsonl", overwrite=True)
        return Examples(laws, cases, questions)

    return Work(job, streams=True)
