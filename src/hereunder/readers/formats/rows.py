"""Rows of JSON Lines, JSON and tables, with the line that each starts on."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import orjson

from hereunder.readers.files import File, load
from hereunder.readers.formats.tables import (
    WORKBOOKS,
    Row,
    column_name,
    first_of,
    separated_rows,
    workbook_rows,
)
from hereunder.types.law import Upload

__all__ = ["WORKBOOKS", "Row", "column_name", "first_of", "read_rows", "rows_of"]


def read_rows(path: str | Path | Upload) -> Iterator[tuple[int, Row]]:
    """A table's column names come in lower case, with underscores for spaces."""
    return rows_of(load(path))


def rows_of(file: File) -> Iterator[tuple[int, Row]]:
    if file.lines:
        return _parsed(file, file.lines)
    if file.suffix in WORKBOOKS or file.data.startswith(b"PK\x03\x04"):
        return workbook_rows(file)
    text = file.text()
    if file.suffix in (".json", ".jsonl", ".ndjson") or re.match(r"\s*(?:\{|\[\s*\{)", text):
        return _json_rows(file, text)
    return separated_rows(file, text)


def _json_rows(file: File, text: str) -> Iterator[tuple[int, Row]]:
    # One value over several lines opens with a bracket, or with a line that does not close.
    whole = re.match(r"\s*(?:\[|\{[ \t]*\n)", text) or (
        file.suffix == ".json" and not re.search(r"\}[ \t]*\n\s*\{", text)
    )
    return _parsed(file, [text] if whole else text.split("\n"), bool(whole))


def _parsed(
    file: File, pieces: Iterable[str | bytes], whole: bool = False
) -> Iterator[tuple[int, Row]]:
    for line, piece in enumerate(pieces, 1):
        if not piece or piece.isspace():
            continue
        try:
            value = orjson.loads(piece)
        except orjson.JSONDecodeError as error:
            if "UTF-8" in error.msg:  # only a streamed file comes undecoded
                raise file.error("this is not UTF-8. Save the file as UTF-8.", line) from None
            raise file.error(f"not valid JSON ({error.msg}).", line + error.lineno - 1) from None
        if isinstance(value, dict):
            yield line, value
            continue
        for number, row in enumerate(value if whole and isinstance(value, list) else [value], line):
            if not isinstance(row, dict):
                raise file.error("each row must be a JSON object.", number)
            yield number, row
