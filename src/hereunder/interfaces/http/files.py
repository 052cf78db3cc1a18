"""Files that come in and go out."""

from collections import Counter
from pathlib import PurePosixPath, PureWindowsPath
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


async def received(*files: UploadFile) -> list[Upload]:
    """Files that share a name are numbered, so that a report tells them apart."""
    uploads, seen = [], Counter[PurePosixPath]()
    for file in files:
        label = given = _label(file.filename or "")
        while seen[label]:
            seen[given] += 1
            label = given.with_name(f"{given.stem} ({seen[given]}){given.suffix}")
        seen[label] += 1
        uploads.append(Upload(str(label), await file.read()))
    return uploads


def _label(name: str) -> PurePosixPath:
    """Relative folders stay, to tell files apart. A label never equals a path or an address."""
    printable = "".join(c if c.isprintable() else " " for c in name[-_LONGEST_NAME:])
    path = PureWindowsPath(printable.strip())
    if not path.name:
        raise InputError("An uploaded file needs a name.")
    return PurePosixPath(path.name if path.anchor or ":" in name else path.as_posix())


def download(content: bytes, stem: str, format: str) -> Response:
    """The stem is the server's own, so that no user's text ever stands in a header."""
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{format}"'}
    return Response(content, headers=headers, media_type=_MEDIA_TYPES[format])


def documented_download(formats: tuple[str, ...]) -> dict[str, Any]:
    content: dict[str, Any] = {_MEDIA_TYPES[format]: {} for format in formats}
    responses = {200: {"description": "The file.", "content": content}}
    return {"response_class": Response, "responses": responses}
