"""Rows of JSON Lines, JSON, CSV, TSV and Excel files, with the line that each starts on."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import zip_longest
from pathlib import Path
from typing import Any

import orjson

from hereunder.readers.files import MAX_BYTES, File, load

Row = dict[str, Any]
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_HEADER_WITHIN = 20  # rows; a title and notes may stand above the header


def read_rows(path: str | Path) -> Iterator[tuple[int, Row]]:
    """A table's column names come in lower case, with underscores for spaces."""
    return rows_of(load(path))


def rows_of(file: File) -> Iterator[tuple[int, Row]]:
    if file.suffix in WORKBOOKS or file.data.startswith(b"PK\x03\x04"):
        return _workbook_rows(file)
    text = file.text()
    if file.suffix in (".json", ".jsonl", ".ndjson") or re.match(r"\s*(?:\{|\[\s*\{)", text):
        return _json_rows(file, text)
    return _separated_rows(file, text)


def column_name(written: str) -> str:
    return re.sub(r"[\s-]+", "_", written.strip().casefold())


def first_of(row: Mapping[str, Any], names: Iterable[str]) -> str:
    """The first of these columns that has a value, as text."""
    for name in names:
        if (value := row.get(name)) is not None and (text := _cell(value)):
            return text
    return ""


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return "\n".join(map(_cell, value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat()[:10] if isinstance(value, date) else str(value)


def _json_rows(file: File, text: str) -> Iterator[tuple[int, Row]]:
    # One value over several lines opens with a bracket, or with a line that does not close.
    whole = re.match(r"\s*(?:\[|\{[ \t]*\n)", text) or (
        file.suffix == ".json" and not re.search(r"\}[ \t]*\n\s*\{", text)
    )
    for line, piece in enumerate([text] if whole else text.split("\n"), 1):
        if not piece or piece.isspace():
            continue
        try:
            value = orjson.loads(piece)
        except orjson.JSONDecodeError as error:
            raise file.error(f"not valid JSON ({error.msg}).", line + error.lineno - 1) from None
        for number, row in enumerate(value if whole and isinstance(value, list) else [value], line):
            if not isinstance(row, dict):
                raise file.error("each row must be a JSON object.", number)
            yield number, row


def _separated_rows(file: File, text: str) -> Iterator[tuple[int, Row]]:
    csv.field_size_limit(MAX_BYTES)
    declared = re.match(r'"?sep=(.)"?\n', text)

    def regularity(separator: str) -> int:
        sample = csv.reader(io.StringIO(text[:50_000]), delimiter=separator)
        widths = [len(row) for row in sample if len(row) > 1 and all(len(c) < 60 for c in row)]
        return max(widths[:1], default=0)

    separator = declared[1] if declared else max(",;\t|", key=regularity)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    table, line = [], 1
    try:
        for cells in reader:
            table.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        if separator != "\t":
            raise file.error(f"a quoted cell is not closed properly ({error}).", line) from None
        # Many programs write TSV with no quoting, so a quotation mark is part of the text.
        table = [(line, row.split("\t")) for line, row in enumerate(text.split("\n"), 1)]
    return _under_header(file, table[1:] if declared else table)


def _workbook_rows(file: File) -> Iterator[tuple[int, Row]]:
    from python_calamine import CalamineError, CalamineWorkbook

    if file.data.startswith(b"PK"):
        file.archive()
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        sheets = [book.get_sheet_by_name(name) for name in book.sheet_names]
        tables = [sheet.to_python(skip_empty_area=False) for sheet in sheets]
    except CalamineError as error:
        raise file.error(f"not a readable workbook ({error}). Save it again as XLSX.") from None
    for table in tables:
        yield from _under_header(file, list(enumerate(table, 1)))


def _under_header(
    file: File, table: Sequence[tuple[int, Sequence[object]]]
) -> Iterator[tuple[int, Row]]:
    rows = [(line, cells) for line, raw in table if any(cells := [_cell(c) for c in raw])]
    if not rows:
        return
    filled = [sum(map(bool, cells)) for _, cells in rows[:_HEADER_WITHIN]]
    usual = max(Counter(filled).items(), key=lambda item: (item[1], item[0]))[0]
    start = next(i for i, count in enumerate(filled) if count >= usual)
    if start and filled[start - 1] > 1 and any(cell.isdecimal() for cell in rows[start][1]):
        start -= 1  # that was a row with too many cells
    header = rows[start][1]
    names = [column_name(name) for name in header]
    if repeated := [name for name, count in Counter(names).items() if name and count > 1]:
        raise file.error(f"two columns are named {repeated[0]!r}.", rows[start][0])
    for line, cells in rows[start + 1 :]:
        if any(cells[len(names) :]):
            cause = f"{len(cells)} cells under {len(names)} columns. Put quotes round the text."
            raise file.error(cause, line)
        if cells != header:
            yield (
                line,
                {name: cell for name, cell in zip_longest(names, cells, fillvalue="") if name},
            )
