"""Every failure as a status and one readable sentence."""

from dataclasses import dataclass
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from hereunder.cases.columns import ColumnsError
from hereunder.errors import (
    CancelledError,
    ConflictError,
    HereunderError,
    InputError,
    ModelReplyError,
    NotFoundError,
)
from hereunder.interfaces.faults import logged
from hereunder.interfaces.http.redaction import json_response, redacted
from hereunder.types.cases import Case, CaseImportReport, SheetTop
from hereunder.types.law import Document, ImportReport


@dataclass(frozen=True, slots=True)
class Error:
    error: str
    columns: tuple[str, ...] = ()  # the headers of a file whose columns were not recognised
    sheets: tuple[SheetTop, ...] = ()  # and its first rows
    # With 409: the case or document as it is now, or a new preview of the import.
    current: Case | Document | ImportReport | CaseImportReport | None = None
    cancelled: bool = False


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "The request was refused."},
    "5XX": {"model": Error, "description": "The model or the library could not be used."},
}
_STATUSES = {
    NotFoundError: 404,
    ConflictError: 409,
    CancelledError: 409,
    InputError: 400,
    ModelReplyError: 502,
    HereunderError: 503,
}
_LONGEST_MESSAGE = 4000  # some repeat their input


async def _handle(_: Request, error: Exception) -> Response:
    return error_response(error)


HANDLERS: dict[int | type[Exception], Any] = dict.fromkeys(
    (HTTPException, RequestValidationError, HereunderError, Exception), _handle
)


def error_response(error: BaseException) -> Response:
    headers = None
    if isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, RequestValidationError):
        status, message = 422, " ".join(map(_explained, error.errors()[:5]))
    elif isinstance(error, HereunderError):
        status = next(code for kind, code in _STATUSES.items() if isinstance(error, kind))
        message = redacted(str(error)[:_LONGEST_MESSAGE])
    elif isinstance(error, ClientDisconnect):
        status, message = 400, "The request was cut short."
    else:
        status, message = 500, logged(error)
    return json_response({"error": message[:_LONGEST_MESSAGE], **_details(error)}, status, headers)


def _details(error: BaseException) -> dict[str, object]:
    if isinstance(error, ColumnsError):
        return {"columns": error.columns, "sheets": error.sheets}
    if isinstance(error, ConflictError) and error.current:
        return {"current": error.current}
    return {"cancelled": True} if isinstance(error, CancelledError) else {}


def _explained(fault: dict[str, Any]) -> str:
    name = ".".join(map(str, fault["loc"][1:]))
    subject = f"`{name}`" if name else "The body"
    if fault["type"] == "missing":
        return f"{subject} is missing."
    if fault["type"] == "extra_forbidden":
        return f"{subject} is not something that this request can set."
    return f"{subject}: {fault['msg']}."
