"""Earlier answered questions, one a row."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, get_args

from hereunder.cases.cells import items_in, text_in
from hereunder.cases.columns import (
    EXPORTED_HEADER,
    EXTRA,
    HEADERS,
    STALE_HEADER,
    ColumnsError,
    fields_of,
    header_key,
)
from hereunder.cases.layout import Layout
from hereunder.cases.rows import CaseRow, CaseRows, row_reader
from hereunder.cases.status import is_approval, is_withheld
from hereunder.errors import InputError
from hereunder.languages import words_of
from hereunder.languages.scripts import is_east_asian
from hereunder.readers.files import File, load
from hereunder.text.dates import dates_in_column
from hereunder.types.cases import (
    Case,
    CaseStatus,
    DateOrder,
    Link,
    RejectedRow,
    SheetTop,
    link_from,
)
from hereunder.types.law import Upload

_TEXTS = ("question", "answer", "facts", "support", "source", "url", "author", "matter")
_LISTS = ("entities", "rests_on", "tags")
_DATES = ("date", "confirmed")
_STATUS_HEADERS = words_of(lambda each: each.case_columns.status_words)
_VAGUE_HEADERS = words_of(lambda each: each.case_columns.vague_status_words)
_NO_DATE = ("", "-", "–", *words_of(lambda each: each.case_columns.no_date_words))
_MOST_NAMED = 5


@dataclass
class CaseFile:
    """What a file holds. Each row is among `cases` or `rejected`."""

    source: str
    layout: Layout
    remembered: bool  # some of the layout is from an earlier import
    headers: list[str]
    sheets: list[SheetTop]
    cases: list[tuple[CaseRow, Case]] = field(default_factory=list)
    rejected: list[RejectedRow] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)  # by header, the field
    other_columns: dict[str, None] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    has_status: bool = False

    def refusal(self) -> InputError:
        rows = sorted(self.rejected, key=lambda row: (row.sheet, row.line))
        more = [f"... and {len(rows) - _MOST_NAMED:,} more."] * (len(rows) > _MOST_NAMED)
        return InputError("\n".join([f"{self.source}, {row}" for row in rows[:_MOST_NAMED]] + more))


def read_cases(path: str | Path) -> list[Case]:
    """Every case of a file that has no bad row."""
    found = read_case_file(path)
    if found.rejected:
        raise found.refusal()
    return list({case.id: case for _, case in found.cases}.values())


def read_case_file(
    source: str | Path | Upload,
    given: Layout | None = None,
    earlier: Iterable[tuple[Layout, set[str]]] = (),
) -> CaseFile:
    """`earlier` are layouts to fill out the one given, each with the headers that it needs."""
    file, given = load(source), given or Layout()
    layout, table = _laid_out(file, given, earlier)
    chosen, date_order = layout.columns, layout.date_order
    mapping = cache(lambda headers: fields_of(headers, chosen))
    rows = [(row, mapping(tuple(row.cells))) for row in table.rows]
    found = CaseFile(file.source, layout, layout != given, table.headers(), table.sheets)
    found.rejected = table.rejected
    found.columns = {header: name for _, fields in rows for name, header in fields.items()}
    _require_columns(file, table, chosen, found)
    found.warnings += [
        f"Sheet {name} was left out: it has no question and answer columns."
        for name in table.skipped
    ]
    if found.remembered:
        found.warnings.append("The columns were read as you chose them in an earlier import.")
    statuses, drafts = _status_columns(table.rows, found, chosen), Counter[str]()
    vague = [] if "status" in chosen else _vague_status_columns(found)
    found.has_status |= bool(vague)
    days = _days(rows, date_order)
    undated: list[RejectedRow] = []
    for row, fields in rows:
        if lacking := [n for n in _TEXTS[:2] if not text_in(row.cells.get(fields.get(n, "")))]:
            has = ", ".join(name for name, value in row.cells.items() if text_in(value))[:200]
            cause = f"the case has no {lacking[0]} (it has: {has})."
            found.rejected.append(RejectedRow(row.line, cause, row.sheet))
            continue
        case = _dated(_case(row.cells, fields), row, fields, days, undated)
        written = [text_in(row.cells[h]) for h in statuses.get(row.sheet, ()) if h in row.cells]
        remarks = [text_in(row.cells.get(header)) for header in vague]
        if (status := _not_approved(written, remarks, row)) is not None:
            case = replace(case, status="draft")
            drafts[status[:40] or "(empty)"] += 1
        found.cases.append((row, case))
        found.other_columns |= dict.fromkeys(case.extra)
    if undated:
        found.warnings.append(
            f"{len(undated):,} of the dates could not be read, and are kept only as text: "
            + " ".join(str(row) for row in undated[:_MOST_NAMED])
        )
    if drafts:
        named = "; ".join(f"{status} ({n:,})" for status, n in drafts.most_common(_MOST_NAMED))
        found.warnings.append(
            f"The file marks {drafts.total():,} of its cases as not approved, or not plainly so: "
            f"{named}. They are drafts, and are not used until `cases approve ID`. If that column "
            "does not say whether advice may be used, import again with --column status=."
        )
    if not found.cases:
        raise found.refusal()
    return found


def content_id(case: Case) -> str:
    """The id of a case that comes with none."""
    content = "\0".join((case.question, case.answer, case.support))
    return hashlib.sha256(content.encode()).hexdigest()[:12]


def _laid_out(
    file: File, given: Layout, earlier: Iterable[tuple[Layout, set[str]]]
) -> tuple[Layout, CaseRows]:
    read = row_reader(file)
    for kept, headers in earlier:
        with suppress(InputError):
            table = read(layout := given.over(kept))
            if table.rows and headers.issubset(table.headers()):
                return layout, table
    return given, read(given)


def _status_columns(
    rows: list[CaseRow], found: CaseFile, chosen: Mapping[str, str]
) -> dict[str, list[str]]:
    """By sheet, the column of approvals and then the table's own of statuses, if they are used."""
    own = [h for h in found.headers if header_key(h) in map(header_key, _STATUS_HEADERS)]
    mapped = [header for header, name in found.columns.items() if name == "status"]
    headers = mapped + [h for h in own if h not in found.columns and "status" not in chosen]
    found.has_status = bool(headers) or "status" in chosen
    used = {(row.sheet, h) for row in rows for h in headers if text_in(row.cells.get(h))}
    return {sheet: [h for h in headers if (sheet, h) in used] for sheet, _ in used}


def _vague_status_columns(found: CaseFile) -> list[str]:
    """Such as "Status in 2024", which may withhold advice, or "Marital status", which does not."""
    keys = {header: header_key(header) for header in found.headers if header not in found.columns}
    words = [header_key(word) for word in _STATUS_HEADERS]
    return [h for h, key in keys.items() if key in _VAGUE_HEADERS or any(w in key for w in words)]


def _not_approved(statuses: list[str], remarks: list[str], row: CaseRow) -> str | None:
    """The status that makes it a draft. A table that has none is of approved advice."""
    if statuses and not is_approval(statuses[0]):
        return statuses[0]
    # An export's own column is the library's decision, whatever its first table once said.
    is_exported = row.cells.get(HEADERS["status"]) == "approved"
    return None if is_exported else next(filter(is_withheld, statuses[1:] + remarks), None)


def _require_columns(
    file: File, table: CaseRows, chosen: Mapping[str, str], found: CaseFile
) -> None:
    if not (table.rows or table.skipped):
        empty = file.error("no cases found. Each row needs a question and an answer.")
        raise found.refusal() if found.rejected else ColumnsError(str(empty), (), table.sheets)
    headers = found.headers
    fields = set(found.columns.values()) or fields_of(headers, chosen).keys()
    needed = ["question", "answer", *(name for name, header in chosen.items() if header)]
    if table.rows and fields >= set(needed):
        return
    name = next((name for name in needed if name not in fields), "question")
    lacks = f"named {chosen[name]!r}" if chosen.get(name) else f"for the {name}"
    raise ColumnsError(
        f"{file.source}: no column {lacks} was found. It has: {', '.join(headers)[:400]}. "
        f"Name one with --column {name}=HEADER"
        + (", or give the line of the headers with --header-row." if table.sheets else "."),
        headers,
        table.sheets,
    )


def _days(
    rows: list[tuple[CaseRow, dict[str, str]]], order: DateOrder | None
) -> dict[tuple[str, str], dict[str, date | str]]:
    """By sheet and header, what each cell of a column of dates means."""
    cells: dict[tuple[str, str], set[str]] = {}
    for row, fields in rows:
        for header in filter(None, map(fields.get, _DATES)):
            cells.setdefault((row.sheet, header), set()).add(text_in(row.cells[header]))
    return {
        column: dates_in_column(written, order, year_may_lead=is_east_asian(max(column[1])))
        for column, written in cells.items()
    }


def _dated(
    case: Case,
    row: CaseRow,
    fields: dict[str, str],
    days: dict[tuple[str, str], dict[str, date | str]],
    undated: list[RejectedRow],
) -> Case:
    changes: dict[str, Any] = {}
    for name in filter(fields.__contains__, _DATES):
        written = text_in(row.cells[fields[name]])
        if isinstance(day := days[row.sheet, fields[name]][written], date):
            changes[name] = day
        elif written.lower() not in _NO_DATE:
            case.extra[f"{name} as written"] = written
            undated.append(RejectedRow(row.line, day, row.sheet))
    return replace(case, **changes) if changes else case


def _case(cells: dict[str, Any], fields: dict[str, str]) -> Case:
    rest = {name: value for name, value in cells.items() if name != STALE_HEADER}
    exported_as = text_in(rest.pop(EXPORTED_HEADER, None))
    given = {name: rest.pop(header, None) or cells[header] for name, header in fields.items()}
    values: dict[str, Any] = {name: text_in(given.get(name)) for name in _TEXTS}
    values |= {name: items_in(name, given[name]) for name in _LISTS if name in given}
    if links := _links(rest.get("links")):
        del rest["links"]
    status = text_in(given.get("status"))
    if status not in get_args(CaseStatus):
        rest["approval as written"] = status or rest.get("approval as written")
    extra = {n.removeprefix(EXTRA): text for n, value in rest.items() if (text := text_in(value))}
    case = Case("", **values, extra=extra, links=links, version=exported_as)
    own_id, derived = text_in(given.get("id")), content_id(case)
    return replace(
        case, id=own_id or derived, source_id=own_id if own_id not in ("", derived) else None
    )


def _links(value: object) -> tuple[Link, ...]:
    """Those of a JSON export, with the wording that the case relied on."""
    with suppress(AttributeError, KeyError, TypeError, ValueError):
        links = tuple(map(link_from, value if isinstance(value, list) else ()))
        texts = ((x.citation, x.text, x.written, x.record, *x.place[:4], *x.points) for x in links)
        if all(isinstance(text, str) for text in chain.from_iterable(texts)):
            return tuple(replace(x, seen=bool(x.seen), digest=str(x.digest)) for x in links)
    return ()
