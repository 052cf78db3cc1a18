"""Checking a text or a file."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from starlette.responses import Response

from hereunder.interfaces.http import bodies
from hereunder.interfaces.http.bodies import AsOf, Served
from hereunder.interfaces.http.files import documented_download, download, received
from hereunder.interfaces.http.work import Work
from hereunder.readers import read_text
from hereunder.types.answers import Citation, Verification
from hereunder.types.verification import Item

router = APIRouter(tags=["Answers"])


@dataclass(frozen=True, slots=True)
class VerifiedFile:
    citations: tuple[Citation, ...]
    warnings: tuple[str, ...]
    items: tuple[Item, ...]
    text: str  # as it was read, which the offsets count in


@router.post("/verify", response_model=Verification)
async def verify(body: bodies.VerifyRequest, library: Served) -> Work:
    """Check the citations, quotations and figures in a text."""
    return Work(lambda: library.verify_text(body.text, as_of=body.as_of, facts=body.facts))


@router.post("/verify/file", response_model=VerifiedFile)
async def verify_file(
    file: UploadFile, library: Served, as_of: Annotated[AsOf, Form()] = None
) -> Work:
    """The same for a plain text, Markdown, HTML, DOCX or PDF file."""
    [upload] = await received(file)

    def job() -> VerifiedFile:
        checked = library.verify_text(text := read_text(upload), as_of=as_of)
        return VerifiedFile(checked.citations, checked.warnings, checked.items, text)

    return Work(job)


@router.post("/verify/comments", **documented_download(("docx",)))
async def verify_with_comments(
    file: UploadFile, library: Served, as_of: Annotated[AsOf, Form()] = None
) -> Work:
    """The same Word document, with a comment at each finding."""
    [upload] = await received(file)

    def job() -> Response:
        from hereunder.checking.comments import commented, require_word

        text = read_text(upload)
        require_word(upload.content)
        checked = library.verify_text(text, as_of=as_of)
        return download(commented(upload.content, text, checked), "checked", "docx")

    return Work(job)
