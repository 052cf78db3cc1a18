"""Laws that come as rows: KoBLEX and BEIR corpora, and tables of provisions."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import pairwise

from hereunder.citations.numbering import ROMAN, normal_number, number_key, precedes
from hereunder.citations.unit_words import of_style
from hereunder.errors import InputError
from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block, Source, clean, visible
from hereunder.readers.files import File
from hereunder.readers.formats.rows import Row, column_name, first_of
from hereunder.readers.formats.spool import Spool
from hereunder.readers.status import status_of
from hereunder.text.dates import leading_date, parse_date
from hereunder.types.law import NOT_YET

_HEADING = r"(?:\s*[:.–—-]?\s+(?P<heading>.*))?"
_NUMBER = r"(?P<number>\d{1,5}[A-Za-z]{0,3}(?:[.-]\d+[a-z]?)*)(?:\((?P<paragraph>\w{1,3})\))?"
_DIVISION = r"(?:part|chapter|schedule|app(?:endix)?|annex|section) ?\w{1,5}"
_ACT = r"(?:(?P<act>.*?)[\s,:–—-]+)?"
# The forms of "act and number" in a title, each with the style of citation that it shows.
_TITLES = tuple(
    (style, lazy_pattern(form))
    for style, form in (
        *STRUCTURE.record_titles.items(),
        ("article", rf"{_ACT}(?i:{of_style('article')})\.? ?{_NUMBER}{_HEADING}"),
        # A lone capital S is a sentence or an initial.
        ("section", rf"{_ACT}(?!S\b)(?i:{of_style('section')})\.? {_NUMBER}{_HEADING}"),
        ("us", rf"(?P<act>.*?)[\s,]*§ ?{_NUMBER}{_HEADING}"),
        (
            "number",
            rf"(?P<act>.+?),? (?P<number>(?:(?i:{_DIVISION})\.)*"
            rf"(?:(?i:{_DIVISION})\.?|(?:\d{{1,3}}[A-Z]?|[A-Z](?=\.)|{ROMAN}(?=\.))(?:[.)]\S*)?))"
            r"(?:: (?P<heading>.*))?",
        ),
    )
)
_LONGEST_TITLE = 400
_STATUS_COLUMNS: dict[str, dict[str, str]] = {
    "status": {},
    "is_repealed": {"yes": "repealed", "no": "live"},
    "is_in_force": {"yes": "live", "no": "repealed"},
}


@dataclass(slots=True)
class _Record:
    head: Block
    text: str
    paragraph: str = ""
    parents: list[str] = field(default_factory=list)


def read_records(file: File, rows: Iterable[tuple[int, Row]]) -> Iterator[Source]:
    with Spool[_Record]() as records:
        acts = _sort_into_acts(file, rows, records)
        for act in records.groups():
            source = acts.pop(act)
            source.title, source.style = act, source.style or "heading"
            ordered = _in_order(list(records.items(act)), source.style)
            source.blocks = list(_blocks(ordered, source.style))
            yield source


def _sort_into_acts(
    file: File, rows: Iterable[tuple[int, Row]], records: Spool[_Record]
) -> dict[str, Source]:
    acts: dict[str, Source] = defaultdict(Source)
    empty: dict[str, list[str]] = defaultdict(list)
    as_decimals, rulebooks, found = True, set(), ""
    with Spool[tuple[int, dict[str, str]]]() as values:
        for line, value in _values(file, rows):
            values.add("", (line, value))
            found = found or ", ".join(value)
            as_decimals &= (value.get("section") or ".0").endswith(".0")
            # A rulebook is known by its numbered rows; its other titles only begin with its name.
            act, _, style, _ = _split_title(value.get("title", ""))
            if style == "number":
                rulebooks.add(act)
        for line, value in values.items(""):
            if as_decimals:  # whole numbers, exported as decimals
                value["section"] = value.get("section", "").removesuffix(".0")
            act, style, record = _record(file, line, value, rulebooks)
            source = acts[act]
            source.style = source.style or style
            source.jurisdiction = source.jurisdiction or value.get("jurisdiction", "").lower()
            if record.text or record.head.repealed:
                records.add(act, record)
            else:
                empty[act].append(f"line {line}")
    if not (with_text := dict.fromkeys(records.groups())):
        raise file.error(
            f"no row has any text (found: {found or 'no rows'}). Name a column “text”."
        )
    for act, source in acts.items():
        target = source if act in with_text else acts[next(iter(with_text))]
        target.drop("rows with no text", empty[act])
    return acts


def _values(file: File, rows: Iterable[tuple[int, Row]]) -> Iterator[tuple[int, dict[str, str]]]:
    layouts: dict[tuple[str, ...], dict[str, list[str]]] = {}
    above: dict[str, str] = {}
    for line, row in rows:
        if (layout := layouts.get(keys := tuple(row))) is None:
            written = {column_name(key): key for key in keys}
            layout = layouts[keys] = {
                role: found
                for role, names in STRUCTURE.columns.items()
                if (found := [written[name] for name in names.split("|") if name in written])
            }
            if "text" not in layout:
                raise file.error(f"no “text” column (found: {', '.join(keys)[:200]}).", line)
        value = {role: first_of(row, names) for role, names in layout.items()}
        value |= {role: clean(value[role]) for role in value.keys() - {"text", "id"}}
        # Merged cells give the act, or the section of several paragraphs, only once.
        for role in (
            ("act", "section", "heading")
            if value.get("paragraph") and not value.get("section")
            else ("act",)
        ):
            if value.get(role) == "" and role in above:
                value[role] = above[role]
        above = value
        yield line, value


def _record(
    file: File, line: int, value: dict[str, str], rulebooks: set[str]
) -> tuple[str, str, _Record]:
    act, title, heading = value.get("act", ""), value.get("title", ""), value.get("heading", "")
    number, paragraph, style = value.get("section", ""), value.get("paragraph", ""), ""
    if number:
        style = next(
            (name for name, form in _TITLES[:-1] if form.fullmatch(number[:40])), "section"
        )
        if act or "heading" not in value:
            heading = heading or title
        else:
            act = title
    elif act:
        heading = heading or title
    else:
        act, number, style, named = _split_title(title)
        if style in ("", "number") and rulebooks:
            openings = (
                title[: space.start()] for space in re.finditer(" ", title[:_LONGEST_TITLE])
            )
            if (book := next((name for name in openings if name in rulebooks), act)) != act:
                act, number, style, named = book, title[len(book) :].strip(), "number", {}
        heading, paragraph = (
            heading or named.get("heading") or "",
            paragraph or named.get("paragraph") or "",
        )
    parents = [value["parent"]] if value.get("parent") else []
    if style == "number":
        while found := re.match(r"(?i)((?:part|chapter) ?\w+)\.(?=\w)", number):
            parents.append(found[1])
            number = number[found.end() :]
        if found := re.fullmatch(r"(.+?)\.?\((\w{1,4})\)\.?", number):
            number, paragraph = found.groups()
    head = Block(
        heading,
        "section",
        f"line {line}",
        normal_number(number) or heading or value.get("id") or f"line {line}",
        part="body" if number else "note",
        source_id=value.get("id") or None,
    )
    _date_record(file, line, value, head)
    return act, style, _Record(head, value.get("text", ""), normal_number(paragraph), parents)


def _date_record(file: File, line: int, value: dict[str, str], head: Block) -> None:
    """A status that is not understood is never taken to mean that the row is in force."""
    head.in_force_from = _date(file, line, value.get("from"))
    head.in_force_until = _date(file, line, value.get("until"))
    if (last := _date(file, line, value.get("through"))) and last < date.max:
        head.in_force_until = head.in_force_until or last + timedelta(1)
    for role, meanings in _STATUS_COLUMNS.items():
        if _is_blank(written := value.get(role, "")):
            continue
        if day := leading_date(written):
            head.in_force_from = head.in_force_from or (day if role == "is_in_force" else None)
            head.in_force_until = head.in_force_until or (day if role == "is_repealed" else None)
            continue
        status = meanings.get(found := status_of(written), found)
        if status not in ("live", "repealed", "waiting"):
            raise file.error(
                f"the status “{written[:40]}” is not understood. "
                "Write “in force”, “repealed” or “not yet in force”, or rename the column.",
                line,
            )
        head.repealed |= status == "repealed"
        if status == "waiting" and (head.in_force_from or date.min) <= date.today():
            head.in_force_from = NOT_YET


def _split_title(title: str) -> tuple[str, str, str, dict[str, str]]:
    for style, form in _TITLES if len(title) < _LONGEST_TITLE else ():
        if found := form.fullmatch(title):
            return (
                (found["act"] or "").strip("《》「」 "),
                found["number"],
                style,
                found.groupdict(),
            )
    return "", "", "", {"heading": title}


def _is_blank(written: str) -> bool:
    return not written.strip("-–—") or status_of(written) == "none"


def _date(file: File, line: int, written: str | None) -> date | None:
    try:
        return parse_date(written) if written and not _is_blank(written) else None
    except InputError as error:
        raise file.error(str(error), line) from None


def _in_order(records: list[_Record], style: str) -> list[_Record]:
    numbered = style != "heading" and all(
        re.fullmatch(r"\d+[A-Za-z]{0,3}(?:[.-]\d+)*", record.head.number) for record in records
    )
    numbers = pairwise(record.head.number for record in records)
    if not numbered or all(a == b or precedes(a, b) for a, b in numbers):
        return records
    return sorted(records, key=lambda record: number_key(record.head.number))


def _blocks(records: list[_Record], style: str) -> Iterator[Block]:
    parents: list[str] = []
    for record in records:
        if record.parents != parents:
            parents = record.parents
            yield from (Block(name, "division", level=i) for i, name in enumerate(parents or [""]))
        if record.head.part == "note" and style != "heading":  # no number, among rows with one
            yield Block("", "part", number=record.head.number, part="note")
            yield from (
                replace(record.head, number=""),
                Block(visible(record.text)),
                Block("", "part"),
            )
            parents = []
            continue
        yield record.head
        if record.paragraph:
            yield Block(visible(record.text), "paragraph", number=record.paragraph)
        else:
            yield from (Block(text) for line in record.text.split("\n") if (text := visible(line)))
