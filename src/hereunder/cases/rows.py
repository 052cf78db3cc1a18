"""The rows of a file of cases, under their headers as written. A bad row loses no other."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson

from hereunder.cases.cells import CONTINUED, from_csv_cell, text_in
from hereunder.cases.columns import fields_of, header_key, is_header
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
from hereunder.types.cases import RejectedRow


class CaseRow(NamedTuple):
    sheet: str
    line: int
    cells: dict[str, Any]


@dataclass
class CaseRows:
    rows: list[CaseRow] = field(default_factory=list)
    rejected: list[RejectedRow] = field(default_factory=list)
    skipped: dict[str, list[str]] = field(default_factory=dict)  # sheets of no cases, with headers


def case_rows(file: File, chosen: Mapping[str, str]) -> CaseRows:
    found = CaseRows()
    if file.suffix in WORKBOOKS or file.data.startswith(b"PK\x03\x04"):
        sheets = workbook_sheets(file, fill_merged=True)
        for sheet in sheets:
            _read_sheet(file, sheet if len(sheets) > 1 else sheet._replace(name=""), chosen, found)
        return found
    text = file.text()
    if file.suffix in (".json", ".jsonl", ".ndjson") or re.match(r"\s*(?:\{|\[\s*\{)", text):
        for line, value in _json_values(file, text, found):
            if isinstance(value, dict):
                found.rows.append(CaseRow("", line, _flattened(value)))
            else:
                found.rejected.append(RejectedRow(line, "each row must be a JSON object."))
        return found
    sheet = separated_sheet(file, text, lambda cells: is_header(cells, chosen))
    found.rejected += [RejectedRow(*broken) for broken in sheet.broken]
    sheet.rows[:] = [(line, [from_csv_cell(str(c)) for c in cells]) for line, cells in sheet.rows]
    _read_sheet(file, sheet, chosen, found)
    return found


def _read_sheet(file: File, sheet: Sheet, chosen: Mapping[str, str], found: CaseRows) -> None:
    rows = [(line, cells) for line, cells in sheet.rows if any(map(text_in, cells))]
    top = [[text_in(cell) for cell in cells] for _, cells in rows[:HEADER_WITHIN]]
    start = next((n for n, cells in enumerate(top) if is_header(cells, chosen)), None)
    if start is None:
        if rows:
            found.skipped[sheet.name] = list(filter(None, top[likeliest_header(top)]))
        return
    written = top[start]
    headers = _distinct(file, written, rows[start][0], chosen)
    for line, cells in rows[start + 1 :]:
        if any(map(text_in, cells[len(headers) :])):
            cause = too_many_cells(len(cells), len(headers))
            found.rejected.append(RejectedRow(line, cause, sheet.name))
        elif any(text_in(cell) != name for cell, name in zip(cells, written, strict=False)):
            row = dict.fromkeys(headers, "") | dict(zip(headers, cells, strict=False))
            found.rows.append(CaseRow(sheet.name, line, _rejoined(row)))


def _distinct(file: File, written: list[str], line: int, chosen: Mapping[str, str]) -> list[str]:
    """A name for every column, also for one that has none or shares its name."""
    fields, seen = fields_of(written, chosen), Counter[str]()
    for needed in (fields["question"], fields["answer"]):
        if sum(header_key(name) == header_key(needed) for name in written) > 1:
            raise file.error(f"two columns are named {needed!r}. Rename one.", line)
    headers = []
    for number, name in enumerate(written, 1):
        seen[name] += 1
        repeat = f"{name} {seen[name]}" if seen[name] > 1 else name
        headers.append(repeat if name else f"column {number}")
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
