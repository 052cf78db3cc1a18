"""Files that come in and go out."""

from pathlib import PureWindowsPath
from typing import Any

from fastapi import UploadFile
from starlette.responses import Response

from hereunder.errors import InputError
from hereunder.types.law import Upload

_OFFICE = "application/vnd.openxmlformats-officedocument"
_MEDIA_TYPES = {
    "csv": "text/csv",
    "docx": f"{_OFFICE}.wordprocessingml.document",
    "html": "text/html",
    "json": "application/json",
    "jsonl": "application/x-ndjson",
    "md": "text/markdown",
    "xlsx": f"{_OFFICE}.spreadsheetml.sheet",
}
_LONGEST_NAME = 255


async def received(file: UploadFile) -> Upload:
    """The name is a label: it loses its folders, and whatever cannot be printed."""
    name = PureWindowsPath(file.filename or "").name
    name = "".join(c if c.isprintable() else " " for c in name[-_LONGEST_NAME:]).strip()
    if not name:
        raise InputError("An uploaded file needs a name.")
    return Upload(name, await file.read())


def download(content: bytes, stem: str, format: str) -> Response:
    """The stem is the server's own, so that no user's text ever stands in a header."""
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{format}"'}
    return Response(content, headers=headers, media_type=_MEDIA_TYPES[format])


def documented_download(formats: tuple[str, ...]) -> dict[str, Any]:
    content: dict[str, Any] = {_MEDIA_TYPES[format]: {} for format in formats}
    responses = {200: {"description": "The file.", "content": content}}
    return {"response_class": Response, "responses": responses}
