"""Rows of CSV, TSV and Excel files, under the header that names their columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import zip_longest
from typing import Any

from hereunder.readers.files import MAX_BYTES, File

Row = dict[str, Any]
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_HEADER_WITHIN = 20  # rows; a title and notes may stand above the header


def column_name(written: str) -> str:
    return re.sub(r"[\s-]+", "_", written.strip().casefold())


def first_of(row: Mapping[str, Any], names: Iterable[str]) -> str:
    """The first of these columns that has a value, as text."""
    for name in names:
        if (value := row.get(name)) is not None and (text := cell_text(value)):
            return text
    return ""


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return "\n".join(map(cell_text, value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat()[:10] if isinstance(value, date) else str(value)


def separated_rows(file: File, text: str) -> Iterator[tuple[int, Row]]:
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


def workbook_rows(file: File) -> Iterator[tuple[int, Row]]:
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
    rows = [(line, cells) for line, raw in table if any(cells := [cell_text(c) for c in raw])]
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
