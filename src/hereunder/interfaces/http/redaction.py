"""Results as JSON, without the server's folders, addresses and command line."""

import re
from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Any

import orjson
from starlette.responses import Response

from hereunder.types.answers import Answer
from hereunder.types.law import Document
from hereunder.types.serialise import public_fields

_ADDRESS = re.compile(r"\b[a-z+]{2,20}://\S*[^\s.,:;)]")
# A folder's name may hold spaces, but not at its end, nor after a full stop or a file's suffix.
_FOLDER = r"(?:(?!\.\w*[,;]? )[^/\\:\n]){1,255}(?<! )[/\\]"
_FOLDERS = re.compile(rf"(?<![\w)/\\])(?:[A-Z]:|\\)?[/\\](?=\S)(?:{_FOLDER})+")
# The library's advice names commands and options, which a request and the page do not have.
_ADVICE = {
    r" See `hereunder (cases )?list`\.| `hereunder list` shows its acts\.": "",
    r" with `hereunder cases add FILE`": " first",
    r"Name one with --column \w+=HEADER": "Say which column it is",
    r"--column id=": "choose no column for the id",
    r"import again with --column status=": "choose no column for the status",
    r" with --header-row| with `hereunder edit`| \(--(?:replace|keep-both|in)\)": "",
    r"`cases approve ID`": "they are approved",
    r"use --force": "tick “Import it even if it seems to be no legal text”",
    r"its own --date": "its own date",
    r"--date-order": "the order of dates",
    r"--date\b": "the day it came into force",
    r"--title": "title",
    r"--overwrite": "“overwrite”",
    r"--method (\w+)": r"the method \1",
}
_OPTIONS = orjson.OPT_PASSTHROUGH_DATACLASS | orjson.OPT_SERIALIZE_NUMPY


def redacted(message: str) -> str:
    """Of each path, only the last name stays."""
    if "--" in message or "`" in message:
        for advice, plain in _ADVICE.items():
            message = re.sub(advice, plain, message)
    return _FOLDERS.sub("", _ADDRESS.sub("[address]", message))


def public_json(value: object) -> bytes:
    return orjson.dumps(value, default=_public_fields, option=_OPTIONS)


def json_response(
    value: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(public_json(value), status, headers, "application/json")


def _public_fields(value: object) -> dict[str, Any]:
    """Only messages are touched, never the words of a law or a case."""
    fields = public_fields(value)
    if isinstance(value, Document):  # this class reads both kinds of slash
        fields["source"] = PureWindowsPath(re.sub(r"^(\w+://[^?#]*).*", r"\1", value.source)).name
        fields["origin"] = fields["source"] if "://" in value.origin else value.origin
    if isinstance(value, Answer):  # its text repeats the reason why an issue failed
        for note in (issue.note for issue in value.issues if issue.status == "failed"):
            fields["text"] = fields["text"].replace(note, redacted(note))
    for name in fields.keys() & {"warnings", "failed", "gaps", "note", "cause", "model"}:
        if isinstance(said := fields[name], str):
            fields[name] = redacted(said)
        elif isinstance(said, tuple):
            fields[name] = tuple(map(redacted, said))
    return fields
