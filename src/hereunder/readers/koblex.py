"""The KoBLEX corpus, whose rows are already single paragraphs and points."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from hereunder.readers.blocks import Source
from hereunder.readers.files import File
from hereunder.readers.forms import is_repealed, split_bracketed
from hereunder.readers.rows import Row
from hereunder.readers.structure import Law
from hereunder.text.numbering import CIRCLED, normal_number
from hereunder.types.law import Document, ParsedLaw, Provision

_INDEX = re.compile(r"(.+?) (\d+)조(?: (\d*)(?: (.*))?)?", re.DOTALL)
_BELOW = re.compile(r"(?: (\d+)항)?(?: (\d+)호)?")
_DIVISION = re.compile(r"제\d+([편장절관])")
_ARTICLE = re.compile(r"제\d+조(?:의\d+)?\s*")
_PARAGRAPH = re.compile(f"[{CIRCLED}]")
_POINT = re.compile(r"(\d+)(?:\s?[의-]\s?(\d+))?\s?\.")
_DEPTH = {"편": 0, "장": 1, "절": 2, "관": 3}

_Row = tuple[int, str, str, str, str | None]


def is_koblex(row: Row) -> bool:
    return {"index", "hierarchy", "content"} <= row.keys()


def read_koblex(
    file: File, rows: Iterable[tuple[int, Row]], describe: Callable[[Source, str], Document]
) -> Iterator[ParsedLaw]:
    acts: dict[str, list[_Row]] = defaultdict(list)
    last, act = None, ""
    for line, row in rows:
        index, hierarchy, text = row.get("index"), row.get("hierarchy"), row.get("content")
        if not (isinstance(index, str) and isinstance(hierarchy, str) and isinstance(text, str)):
            raise file.error("the row needs index, hierarchy and content.", line)
        if index != last:
            if not (found := _INDEX.fullmatch(index)):
                raise file.error(f"the index {index[:60]!r} names no act and article.", line)
            last, act = index, found[1]
        id_ = row.get("id")
        acts[act].append((line, index, hierarchy, text.strip(), None if id_ is None else str(id_)))
    for act, rows_of_act in acts.items():
        yield _act(Law(describe(Source(title=act, style="kr"), "ko")), rows_of_act)


def _act(law: Law, rows: list[_Row]) -> ParsedLaw:
    divisions: dict[int, str] = {}
    parents: tuple[str, ...] = ()
    last = section = heading = lead_in = ""
    empty = []
    for line, index, hierarchy, text, source_id in rows:
        if index != last and (found := _INDEX.fullmatch(index)):
            last, lead_in, heading = index, "", (found[4] or "").strip()
            section = f"{found[2]}-{found[3]}" if found[3] else found[2]
        paragraph = point = ""
        if hierarchy != index and (below := _BELOW.match(hierarchy, len(index))):
            paragraph, point = below.groups("")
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
            Provision(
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
                source_id=source_id,
            )
        )
        if not point:
            lead_in = text
    report = Source()
    report.drop("rows with no text", empty)
    return law.finish(report.dropped)


def _after_heading(text: str, heading: str) -> str:
    if text.startswith(heading, 1) and text[len(heading) + 1 : len(heading) + 2] in (")", "]"):
        return text[len(heading) + 2 :].lstrip()
    return split_bracketed(text)[1]
