"""The rows of a file of cases, under their headers as written. A bad row loses no other."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import orjson

from hereunder.cases.cells import CONTINUED, from_csv_cell, text_in
from hereunder.cases.columns import ColumnsError, fields_of, header_key, is_header
from hereunder.cases.layout import Layout
from hereunder.readers.files import File
from hereunder.readers.formats.tables import (
    HEADER_WITHIN,
    WORKBOOKS,
    Sheet,
    likeliest_header,
    separated_sheet,
    too_many_cells,
    workbook_sheets,
)
from hereunder.types.cases import RejectedRow, SheetTop

_SHOWN = 80  # columns of a sheet's top, and characters of each cell


class CaseRow(NamedTuple):
    sheet: str
    line: int
    cells: dict[str, Any]


@dataclass
class CaseRows:
    rows: list[CaseRow] = field(default_factory=list)
    rejected: list[RejectedRow] = field(default_factory=list)
    skipped: dict[str, list[str]] = field(default_factory=dict)  # sheets of no cases, with headers
    sheets: list[SheetTop] = field(default_factory=list)

    def headers(self) -> list[str]:
        written = [row.cells for row in self.rows] or self.skipped.values()
        return list(dict.fromkeys(name for names in written for name in names))


def row_reader(file: File) -> Callable[[Layout], CaseRows]:
    """Several layouts may be tried on a workbook, which is opened only once."""
    if file.suffix in WORKBOOKS or file.data.startswith(b"PK\x03\x04"):
        return partial(_workbook_rows, file, workbook_sheets(file, fill_merged=True))
    text = file.text()
    if file.suffix in (".json", ".jsonl", ".ndjson") or re.match(r"\s*(?:\{|\[\s*\{)", text):
        return lambda _: _json_rows(file, text)
    return partial(_separated_rows, file, text)


def _workbook_rows(file: File, sheets: list[Sheet], layout: Layout) -> CaseRows:
    found, names = CaseRows(), [sheet.name for sheet in sheets]
    for sheet in sheets:
        if layout.sheet and layout.sheet.casefold() != sheet.name.casefold():
            found.sheets.append(_top_of(sheet, None))
        else:
            _read_sheet(file, sheet, sheet.name if len(sheets) > 1 else "", layout, found)
    if layout.sheet and layout.sheet.casefold() not in map(str.casefold, names):
        cause = f"{file.source}: it has no sheet {layout.sheet!r}. It has: {', '.join(names)}."
        raise ColumnsError(cause, (), found.sheets)
    return found


def _json_rows(file: File, text: str) -> CaseRows:
    found = CaseRows()
    for line, value in _json_values(file, text, found):
        if isinstance(value, dict):
            found.rows.append(CaseRow("", line, _flattened(value)))
        else:
            found.rejected.append(RejectedRow(line, "each row must be a JSON object."))
    return found


def _separated_rows(file: File, text: str, layout: Layout) -> CaseRows:
    sheet = separated_sheet(file, text, lambda cells: is_header(cells, layout.columns))
    found = CaseRows(rejected=[RejectedRow(*broken) for broken in sheet.broken])
    sheet.rows[:] = [(line, [from_csv_cell(str(c)) for c in cells]) for line, cells in sheet.rows]
    _read_sheet(file, sheet, "", layout, found)
    return found


def _read_sheet(file: File, sheet: Sheet, name: str, layout: Layout, found: CaseRows) -> None:
    first = layout.header_row or 1
    rows = [row for row in sheet.rows if row[0] >= first and any(map(text_in, row[1]))]
    top = [[text_in(cell) for cell in cells] for _, cells in rows[:HEADER_WITHIN]]
    top = top[:1] if layout.header_row else top
    start = next((n for n, cells in enumerate(top) if is_header(_named(cells), layout.columns)), -1)
    found.sheets.append(_top_of(sheet, rows[start][0] if start >= 0 else None))
    if start < 0:
        if rows:
            found.skipped[name] = _named(top[likeliest_header(top)])
        return
    written = top[start]
    headers = _distinct(file, written, rows[start][0], layout.columns)
    of_urls = fields_of(headers, layout.columns).get("url")
    for line, cells in rows[start + 1 :]:
        if any(map(text_in, cells[len(headers) :])):
            found.rejected.append(RejectedRow(line, too_many_cells(len(cells), len(headers)), name))
        elif any(text_in(cell) != header for cell, header in zip(cells, written, strict=False)):
            row = dict.fromkeys(headers, "") | dict(zip(headers, cells, strict=False))
            for column, header in enumerate(headers if sheet.links else ()):
                if (address := sheet.links.get((line, column))) and address != row[header]:
                    # The address is what a column of URLs is for. Any other keeps its words.
                    beside = {f"{header} text": row[header], header: address}
                    row |= beside if header == of_urls else {f"{header} link": address}
            found.rows.append(CaseRow(name, line, _rejoined(row)))


def _top_of(sheet: Sheet, header_row: int | None) -> SheetTop:
    filled = islice((row for row in sheet.rows if any(map(text_in, row[1]))), HEADER_WITHIN)
    rows = ((line, tuple(text_in(c)[:_SHOWN] for c in cells[:_SHOWN])) for line, cells in filled)
    return SheetTop(sheet.name, header_row, tuple(rows))


def _named(written: list[str]) -> list[str]:
    """A name for every column, also for one that has none or shares its name."""
    headers, seen = [], Counter[str]()
    for number, name in enumerate(written, 1):
        seen[name] += 1
        repeat = f"{name} {seen[name]}" if seen[name] > 1 else name
        headers.append(repeat if name else f"column {number}")
    return headers


def _distinct(file: File, written: list[str], line: int, chosen: Mapping[str, str]) -> list[str]:
    fields = fields_of(headers := _named(written), chosen)
    for needed in (fields[name] for name in ("question", "answer") if name not in chosen):
        if sum(header_key(name) == header_key(needed) for name in written) > 1:
            cause = f"two columns are named {needed!r}. Rename one, or say which it is."
            raise ColumnsError(str(file.error(cause, line)), headers)
    return headers


def _rejoined(row: dict[str, Any]) -> dict[str, Any]:
    for header in [header for header in row if header.endswith(")")]:
        if (piece := CONTINUED.fullmatch(header)) and piece[1] in row:
            row[piece[1]] = f"{row[piece[1]]}{row.pop(header)}"
    return row


def _json_values(file: File, text: str, found: CaseRows) -> Iterator[tuple[int, object]]:
    """The members of a list are numbered from 1, in place of their lines."""
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if re.match(r"\s*(?:\[|\{[ \t]*\n)", text):
            raise file.error(f"not valid JSON ({error.msg}).", error.lineno) from None
    else:
        yield from enumerate(_members(value), 1)
        return
    for line, piece in enumerate(text.split("\n"), 1):
        try:
            if piece.strip():
                yield line, orjson.loads(piece)
        except orjson.JSONDecodeError as error:
            found.rejected.append(RejectedRow(line, f"not valid JSON ({error.msg})."))


def _members(value: object) -> list[object]:
    """The list itself, or the one list of objects that a wrapper such as {"cases": [...]} holds."""
    if isinstance(value, dict) and not is_header(list(value), {}):
        lists = [v for v in value.values() if isinstance(v, list) and v and isinstance(v[0], dict)]
        return lists[0] if len(lists) == 1 else [value]
    return value if isinstance(value, list) else [value]


def _flattened(row: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in row.items():
        if isinstance(value, dict):
            flat |= {f"{name}.{inner}": item for inner, item in value.items()}
        else:
            flat[name] = value
    return flat
