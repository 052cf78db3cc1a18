"""Rows of CSV, TSV and Excel files, under the header that names their columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

from hereunder.download import MAX_BYTES
from hereunder.readers.files import File

Row = dict[str, Any]
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
HEADER_WITHIN = 20  # rows; a title and notes may stand above the header
_BEFORE_A_TEN = re.compile(r"(\d+)\.((?:[1-9]\d*)?9|[1-9]\d*0)")  # or that ten, on a further row
_MOST_FAULTS = 200  # each may cost a reading to the end of the file


class Sheet(NamedTuple):
    name: str
    rows: list[tuple[int, Sequence[object]]]  # each with the line that it starts on
    broken: Sequence[tuple[int, str]] = ()  # lines that are no row, each with the cause
    links: Mapping[tuple[int, int], str] = {}  # by line, and by column from 0, the address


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
    sheet = separated_sheet(file, text)
    for line, cause in sheet.broken:
        raise file.error(cause, line)
    return _under_header(file, sheet.rows)


def workbook_rows(file: File) -> Iterator[tuple[int, Row]]:
    for sheet in workbook_sheets(file):
        yield from _under_header(file, sheet.rows)


def separated_sheet(
    file: File, text: str, is_header: Callable[[list[str]], bool] = lambda _: False
) -> Sheet:
    csv.field_size_limit(MAX_BYTES)
    declared = re.match(r'"?sep=(.)"?\n', text)

    def regularity(separator: str) -> tuple[bool, int]:
        sample = list(csv.reader(io.StringIO(text[:50_000]), delimiter=separator))
        widths = [len(row) for row in sample if len(row) > 1 and all(len(c) < 60 for c in row)]
        return any(map(is_header, sample[:HEADER_WITHIN])), max(widths[:1], default=0)

    separator = declared[1] if declared else max(",;\t|", key=regularity)
    lines = io.StringIO(text).readlines()
    sheet = _quoted(file, lines, separator, start=bool(declared))
    if sheet.broken and separator == "\t":
        # Many programs write TSV with no quoting, so a quotation mark is part of the text.
        rows = [(line, row.rstrip("\n").split("\t")) for line, row in enumerate(lines, 1)]
        return Sheet("", list(rows[bool(declared) :]))
    return sheet


def _quoted(file: File, lines: list[str], separator: str, start: int) -> Sheet:
    """After a row whose quotes do not pair, goes on from the next line that is a full row."""
    rows: list[tuple[int, Sequence[object]]] = []
    broken: list[tuple[int, str]] = []
    width, faults = 0, 0  # the width is set only while looking for that line
    while start < len(lines):
        rest = (lines[n] for n in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        line = start + 1
        try:
            for cells in reader:
                if not width or len(cells) == width:
                    rows.append((line, cells))
                    width = 0
                elif any(cells):
                    broken.append((line, "it is part of a row whose quotes do not pair."))
                line = start + reader.line_num + 1
            break
        except csv.Error as error:
            broken.append((line, f"a quoted cell is not closed properly ({error})."))
            if separator == "\t":
                break
            if (faults := faults + 1) > _MOST_FAULTS:
                raise file.error(broken[0][1], broken[0][0]) from None
            widths = Counter(len(cells) for _, cells in rows[-HEADER_WITHIN:] if len(cells) > 1)
            start, width = line, max(widths, key=lambda w: (widths[w], w), default=0)
    return Sheet("", rows, broken)


def workbook_sheets(file: File, fill_merged: bool = False) -> list[Sheet]:
    """`fill_merged` gives each row the value of a cell that is merged down over it."""
    from python_calamine import CalamineError, CalamineWorkbook

    from hereunder.readers.formats.workbook import Workbook, shown

    if file.data.startswith(b"PK") and "mimetype" in file.archive().namelist():
        fill_merged = False  # calamine does not read those of OpenDocument
    sheets, details = [], Workbook(file).details if file.data.startswith(b"PK") else None
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=fill_merged)
            table = sheet.to_python(skip_empty_area=False)
            formats, links = details(name) if details else ({}, {})
            for (at, column), code in formats.items():
                cells = table[at] if 0 <= at < len(table) else []
                if column < len(cells) and type(number := cells[column]) is float:
                    cells[column] = shown(number, code)
            _restore_tens(table)
            for (top, left), (bottom, _) in (fill_merged and sheet.merged_cell_ranges) or ():
                for row in table[top + 1 : bottom + 1]:
                    row[left : left + 1] = table[top][left : left + 1]
            by_line = {(at + 1, column): address for (at, column), address in links.items()}
            sheets.append(Sheet(name, list(enumerate(table, 1)), (), by_line))
    except CalamineError as error:
        raise file.error(f"not a readable workbook ({error}). Save it again as XLSX.") from None
    return sheets


def _restore_tens(table: list[list[Any]]) -> None:
    """A spreadsheet keeps a typed 5.10 as 5.1, but under 5.9 it is the next in the numbering."""
    for above, row in pairwise(table):
        for column, (last, cell) in enumerate(zip(above, row, strict=False)):
            if type(cell) is float and (found := _BEFORE_A_TEN.fullmatch(str(last)[:20])):
                ten = str(last) if found[2].endswith("0") else f"{found[1]}.{int(found[2]) + 1}"
                row[column] = ten if float(ten) == cell else cell


def likeliest_header(rows: Sequence[list[str]]) -> int:
    """Among rows that are not empty, the first that is as full as most."""
    filled = [sum(map(bool, cells)) for cells in rows[:HEADER_WITHIN]]
    usual = max(Counter(filled).items(), key=lambda item: (item[1], item[0]))[0]
    start = next(i for i, count in enumerate(filled) if count >= usual)
    if start and filled[start - 1] > 1 and any(cell.isdecimal() for cell in rows[start]):
        return start - 1  # that was a row with too many cells
    return start


def too_many_cells(cells: int, columns: int) -> str:
    return f"{cells} cells under {columns} columns. Put quotes round the text."


def _under_header(
    file: File, table: Sequence[tuple[int, Sequence[object]]]
) -> Iterator[tuple[int, Row]]:
    rows = [(line, cells) for line, raw in table if any(cells := [cell_text(c) for c in raw])]
    if not rows:
        return
    start = likeliest_header([cells for _, cells in rows[:HEADER_WITHIN]])
    header = rows[start][1]
    names = [column_name(name) for name in header]
    if repeated := [name for name, count in Counter(names).items() if name and count > 1]:
        raise file.error(f"two columns are named {repeated[0]!r}.", rows[start][0])
    for line, cells in rows[start + 1 :]:
        if any(cells[len(names) :]):
            raise file.error(too_many_cells(len(cells), len(names)), line)
        if cells != header:
            yield (
                line,
                {name: cell for name, cell in zip_longest(names, cells, fillvalue="") if name},
            )
