"""What the server is, holds and does, and the examples for an empty library."""

from dataclasses import dataclass
from importlib.metadata import version
from typing import Literal, get_args

from fastapi import APIRouter, HTTPException
from starlette.responses import Response

from hereunder.interfaces.http.bodies import MemoFormat, Running, Served, Settings
from hereunder.interfaces.http.jobs import Job
from hereunder.interfaces.http.redaction import json_response
from hereunder.interfaces.http.routes import STREAMED, Removed
from hereunder.interfaces.http.work import Work
from hereunder.library import examples
from hereunder.settings import Method
from hereunder.types.cases import CaseFormat

router = APIRouter(tags=["Server"])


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
    has_examples: bool
    memo_formats: tuple[MemoFormat, ...]
    export_formats: tuple[CaseFormat, ...]
    max_upload_bytes: int


@router.get("/health", openapi_extra={"security": []})
async def health() -> Health:
    """Whether the server is up. It needs no token, and answers however busy the server is."""
    return Health("ok")


@router.get("/info", response_model=Info)
async def info(library: Served, settings: Settings) -> Work:
    """The model, the methods that can be used, and the size of the library."""

    def job() -> Info:
        documents, cases = library.list(), library.cases.list(status=None)
        return Info(
            version=version("hereunder"),
            model=library.model.name if library.model else None,
            methods=get_args(Method) if library.model else ("auto",),
            documents=len(documents),
            cases=len(cases),
            has_examples=bool(examples.laws_among(documents) or examples.cases_among(cases)),
            memo_formats=get_args(MemoFormat),
            export_formats=get_args(CaseFormat),
            max_upload_bytes=settings.max_upload_mb << 20,
        )

    return Work(job)


@router.get("/jobs", response_model=list[Job])
async def list_jobs(jobs: Running) -> Response:
    """The imports and drafting runs that are under way, or ended in the last ten minutes."""
    return json_response(jobs.recent())


@router.delete("/job", response_model=Job)
async def cancel_job(id: str, jobs: Running) -> Response:
    """Stop a job, which stores nothing unless it has already. One that has ended is forgotten."""
    return json_response(jobs.cancel(id))


@router.post("/examples", response_model=examples.Examples, responses=STREAMED)
async def add_examples(library: Served, jobs: Running) -> Work:
    """Import the fictional example acts and cases. Refused with 409 unless the library is empty."""

    def job() -> examples.Examples:
        if library.list() or library.cases.list(status=None):
            raise HTTPException(
                409, "The examples are fictional, so only an empty library takes them."
            )
        return examples.add(library)

    return Work(job, streams=True, job=jobs.start("examples", ()))


@router.delete("/examples", response_model=Removed)
async def remove_examples(library: Served) -> Work:
    """Remove the example acts and cases, and nothing else."""

    def job() -> Removed:
        examples.remove(library)
        return Removed("examples")

    return Work(job)
