"""Cases as a file that a spreadsheet shows as text, and that an import reads back exactly."""

import csv
import io
from collections.abc import Sequence
from typing import Any, get_args

import orjson

from hereunder.cases.cells import excel_pieces, items_cell, to_csv_cell
from hereunder.cases.columns import EXPORTED_HEADER, EXTRA, HEADERS, STALE_HEADER, is_field_name
from hereunder.cases.digests import content_digest
from hereunder.errors import InputError
from hereunder.types.cases import Case, CaseFormat

FORMATS: tuple[CaseFormat, ...] = get_args(CaseFormat)
_EXCEL_ROWS, _MOST_COLUMNS = 1_048_576, 1000
_WIDE = ("question", "answer", "facts", "support", "rests_on", STALE_HEADER)


def exported(cases: Sequence[Case], format: str) -> bytes:
    if format not in FORMATS:
        raise InputError(f"Cases cannot be exported as {format!r}. Choose {', '.join(FORMATS)}.")
    rows = [_row(case) for case in cases]
    if format in ("csv", "xlsx"):
        headers = list(
            dict.fromkeys([*HEADERS.values(), STALE_HEADER, *(n for r in rows for n in r)])
        )
        if len(headers) > _MOST_COLUMNS:
            raise InputError(f"The cases have over {_MOST_COLUMNS:,} columns. Export them as JSON.")
        columns = {name: [_cell(name, row.get(name)) for row in rows] for name in headers}
        return _csv(columns) if format == "csv" else _workbook(columns)
    records = [
        row | {"links": case.links} if case.links else row
        for row, case in zip(rows, cases, strict=True)
    ]
    if format == "json":
        return orjson.dumps(records, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    return b"".join(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE) for record in records)


def _row(case: Case) -> dict[str, Any]:
    row = {header: getattr(case, field) for field, header in HEADERS.items()}
    row[STALE_HEADER] = "; ".join(f"{change.citation}: {change.kind}" for change in case.stale)
    row[EXPORTED_HEADER] = content_digest(case)
    return row | {
        EXTRA + name if is_field_name(name) else name: text for name, text in case.extra.items()
    }


def _cell(header: str, value: object) -> str:
    return items_cell(header, value) if isinstance(value, tuple) else str(value or "")


def _csv(columns: dict[str, list[str]]) -> bytes:
    rows = zip(*([header, *cells] for header, cells in columns.items()), strict=True)
    # All are quoted, so that none falls apart where the separator is taken to be a semicolon.
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(
        map(to_csv_cell, r) for r in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel reads a local code page


def _workbook(columns: dict[str, list[str]]) -> bytes:
    import xlsxwriter

    if len(columns["id"]) >= _EXCEL_ROWS:
        raise InputError("Excel cannot hold so many rows. Export as CSV or JSON Lines.")
    with xlsxwriter.Workbook(saved := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet("Cases")
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        bold = book.add_format({"num_format": "@", "bold": True})
        at = 0
        for header, cells in columns.items():
            pieces = [excel_pieces(cell) for cell in cells]
            for n in range(max(map(len, pieces), default=1)):
                sheet.set_column(at, at, 60 if header in _WIDE else 16, text)
                sheet.write_string(0, at, f"{header} (continued {n})" if n else header, bold)
                for row, cell in enumerate(pieces, 1):
                    if n < len(cell) and cell[n]:
                        sheet.write_string(row, at, cell[n], text)
                at += 1
        sheet.freeze_panes(1, 0)
    return saved.getvalue()
