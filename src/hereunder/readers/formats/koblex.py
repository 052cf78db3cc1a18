"""The KoBLEX corpus, whose rows are already single paragraphs and points."""

import re
from collections.abc import Callable, Iterable, Iterator

from hereunder.citations.numbering import CIRCLED, normal_number
from hereunder.citations.repeal import is_repealed
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Source
from hereunder.readers.files import File
from hereunder.readers.formats.rows import Row
from hereunder.readers.formats.spool import Spool
from hereunder.readers.structure.builder import Law
from hereunder.readers.structure.forms import split_bracketed
from hereunder.types.law import Document, ParsedLaw, new_provision

_INDEX = lazy_pattern(r"(.+?) (\d+)조(?: (\d*)(?: (.*))?)?", re.DOTALL)
_BELOW = lazy_pattern(r"(?: (\d+)항)?(?: (\d+)호)?")
_DIVISION = lazy_pattern(r"제\d+([편장절관])")
_ARTICLE = lazy_pattern(r"제\d+조(?:의\d+)?\s*")
_PARAGRAPH = lazy_pattern(f"[{CIRCLED}]")
_POINT = lazy_pattern(r"(\d+)(?:\s?[의-]\s?(\d+))?\s?\.")
_DEPTH = {"편": 0, "장": 1, "절": 2, "관": 3}

# Its line, section and heading, what its hierarchy adds to its index, its text and its id.
_Row = tuple[int, str, str, str | None, str, str | None]


def is_koblex(row: Row) -> bool:
    return {"index", "hierarchy", "content"} <= row.keys()


def read_koblex(
    file: File, rows: Iterable[tuple[int, Row]], describe: Callable[[Source, str], Document]
) -> Iterator[ParsedLaw]:
    with Spool[_Row]() as acts:
        _sort_into_acts(file, rows, acts)
        for act in acts.groups():
            yield _act(Law(describe(Source(title=act, style="kr"), "ko")), acts.items(act))


def _sort_into_acts(file: File, rows: Iterable[tuple[int, Row]], acts: Spool[_Row]) -> None:
    last, act, section, heading = None, "", "", ""
    for line, row in rows:
        index, hierarchy, text = row.get("index"), row.get("hierarchy"), row.get("content")
        if not (isinstance(index, str) and isinstance(hierarchy, str) and isinstance(text, str)):
            raise file.error("the row needs index, hierarchy and content.", line)
        if index != last:
            if not (found := _INDEX.fullmatch(index)):
                raise file.error(f"the index {index[:60]!r} names no act and article.", line)
            last, act, heading = index, found[1], (found[4] or "").strip()
            section = f"{found[2]}-{found[3]}" if found[3] else found[2]
        below = None if hierarchy == index else _below(index, hierarchy)
        id_ = None if (id_ := row.get("id")) is None else str(id_)
        acts.add(act, (line, section, heading, below, text.strip(), id_))


def _below(index: str, hierarchy: str) -> str | None:
    if not hierarchy.startswith(index):  # one of them has other spaces
        index, hierarchy = " ".join(index.split()), " ".join(hierarchy.split())
    return hierarchy[len(index) :].rstrip() or None


def _act(law: Law, rows: Iterable[_Row]) -> ParsedLaw:
    divisions: dict[int, str] = {}
    parents: tuple[str, ...] = ()
    last, lead_in, empty = ("", ""), "", []
    for line, section, heading, below, text, source_id in rows:
        if last != (last := (section, heading)):
            lead_in = ""
        paragraph = point = ""
        if below is not None and (numbers := _BELOW.match(below)):
            paragraph, point = numbers.groups("")
        elif division := _DIVISION.match(text):
            depth = _DEPTH[division[1]]
            divisions = {d: name for d, name in divisions.items() if d < depth}
            divisions[depth] = text.partition("<")[0].strip()
            parents = tuple(divisions.values())
            continue
        elif article := _ARTICLE.match(text):
            text = _after_heading(text[article.end() :], heading)
            if not text:
                continue
        if not text:
            empty.append(f"line {line}")
            continue
        # The hierarchy counts rows, so after an inserted point it runs ahead of the real number.
        if point and (label := _POINT.match(text)):
            point = "-".join(filter(None, label.groups()))
        elif paragraph and not point and _PARAGRAPH.match(text):
            paragraph = normal_number(text[0])
        id_, citation = law.identify(section, paragraph, point, "body")
        law.provisions.append(
            new_provision(
                id_,
                law.document.id,
                citation,
                text,
                section,
                paragraph,
                point,
                heading,
                "body",
                parents,
                lead_in if point else "",
                f"line {line}",
                "삭" in text[:12] and is_repealed(text),
                None,
                None,
                source_id,
                -1,
            )
        )
        if not point:
            lead_in = text
    report = Source()
    report.drop("rows with no text", empty)
    return law.finish(report)


def _after_heading(text: str, heading: str) -> str:
    if text.startswith(heading, 1) and text[len(heading) + 1 : len(heading) + 2] in (")", "]"):
        return text[len(heading) + 2 :].lstrip()
    return split_bracketed(text)[1]
