"""Asking, searching and showing."""

from dataclasses import replace
from functools import cache
from typing import Literal, get_args

from fastapi import APIRouter, HTTPException
from pydantic import Field, SkipValidation, TypeAdapter
from starlette.responses import Response

from hereunder.errors import InputError
from hereunder.interfaces.http import bodies
from hereunder.interfaces.http.bodies import AsOf, Served, Signing
from hereunder.interfaces.http.files import documented_download, download
from hereunder.interfaces.http.redaction import json_response
from hereunder.interfaces.http.routes import STREAMED
from hereunder.interfaces.http.signatures import SIGNATURE_HEADER
from hereunder.interfaces.http.work import Work, reporter
from hereunder.interfaces.memo import Heading, render_file_note, render_memo
from hereunder.types.answers import Answer
from hereunder.types.law import Passage, SearchResult
from hereunder.types.questions import question_from

router = APIRouter(tags=["Answers"])

_answers = cache(lambda: TypeAdapter(Answer))
_DOCUMENTS = {"memo": (render_memo, "memo"), "file_note": (render_file_note, "internal-file-note")}


class MemoRequest(bodies.Body):
    answer: SkipValidation[Answer] = Field(description="Exactly as `/api/ask` gave it.")
    seal: str = Field(description="The `Hereunder-Seal` that came with it.")
    format: bodies.MemoFormat = "docx"
    kind: Literal["memo", "file_note"] = Field("memo", description="A file note is internal.")
    text: str | None = Field(None, description="Your own wording, whose citations are checked.")
    to: str = Field("", max_length=500)
    author: str = Field("", max_length=500, description="Whom it is from.")
    matter: str = Field("", max_length=500)
    conclusion: str = Field("", max_length=50_000, description="If empty, room is left for it.")


@router.post("/ask", response_model=Answer, responses=STREAMED)
async def ask(body: bodies.AskRequest, library: Served, signer: Signing) -> Work:
    """Answer a question, issue by issue. The `Hereunder-Seal` header is for `/api/memo`."""
    if body.method != "auto":
        bodies.require_model(library, f"The {body.method} method")
    question = question_from(body.model_dump(include={"question", "facts", "issues", "id"}))
    options = body.model_dump(include={"as_of", "within", "method", "k", "explain"})

    def job() -> Response:
        report = reporter()
        answer = library.ask(
            question, on_issue=lambda issue: report({"event": "issue", "issue": issue}), **options
        )
        if keys := body.ignored():  # a misspelt `as_of` must not pass unseen
            ignored = f"Ignored in the request: {', '.join(keys)[:200]}."
            answer = replace(answer, warnings=(*answer.warnings, ignored))
        response = json_response(answer)
        response.headers[SIGNATURE_HEADER] = signer.sign(bytes(response.body))
        return response

    return Work(job, streams=True)


@router.post("/memo", **documented_download(get_args(bodies.MemoFormat)))
async def memo(body: MemoRequest, library: Served, signer: Signing) -> Work:
    """Set an answer from `/api/ask` as a memo or file note. A changed one is refused with 409."""

    def job() -> Response:
        if not signer.verify(body.answer, body.seal):
            raise HTTPException(
                409, "This answer was changed, or is from another library or release. Ask again."
            )
        answer = _answers().validate_python(body.answer)
        if body.text is not None and body.text != answer.text:
            if answer.from_cases and body.kind == "memo":
                raise InputError(
                    "This answer's text comes from advice to other clients, so a memo takes no "
                    "`text` for it. Send your own words as `conclusion`."
                )
            answer = library.revise(answer, body.text)
        render, name = _DOCUMENTS[body.kind]
        heading = Heading(body.to, body.author, body.matter, body.conclusion)
        return download(render(answer, body.format, heading), f"{name}-{answer.as_of}", body.format)

    return Work(job)


@router.post("/search", response_model=SearchResult)
async def search(body: bodies.SearchRequest, library: Served) -> Work:
    """Rank provisions against words, a question or a citation."""
    return Work(lambda: library.search(body.query, k=body.k, as_of=body.as_of, within=body.within))


@router.get("/show", response_model=Passage)
async def show(citation: str, library: Served, as_of: AsOf = None) -> Work:
    """The whole unit that a citation names."""
    return Work(lambda: library.show(citation, as_of=as_of))
