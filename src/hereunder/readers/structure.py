"""The one step from marked-up blocks to provisions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import pairwise

from hereunder.readers.blocks import NOT_YET, Block
from hereunder.readers.paragraphs import mark_paragraphs
from hereunder.text.citation_styles import cite
from hereunder.text.dates import leading_date
from hereunder.text.numbering import number_key, strip_label
from hereunder.types.law import Document, ParsedLaw, Part, Provision

_ODD_SIZE = 20_000  # characters in one provision of the body
_PIECE = 3000  # characters; longer text with no numbering is stored in pieces
_REPEALED = re.compile(
    r"[\[(（*\s]*(?:(?:repealed|omitted|revoked|deleted|abrogée?|rep\.)(?:\W*$|[,.:\])]| by\b)"
    r"|weggefallen|aufgehoben|삭\s?제\s*(?:$|[<〈＜\[])|[删刪][除去]\W*$)|(?:\. ?){6,}$",
    re.IGNORECASE,
)
# law.go.kr prints this under wording that has not yet come into force.
_COMMENCES = re.compile(r"\[시행일\s?:\s?([^\]]+)\]\s*(.*)")


@dataclass(slots=True)
class _Unit:
    """A section, a recital or an item of a schedule, with the blocks under it."""

    head: Block
    part: Part
    name: str  # of the schedule or other part
    parents: tuple[str, ...]
    starts: date | None = None  # where the whole part is not yet in force
    lines: list[Block] = field(default_factory=list)


class Law:
    """Collects the provisions of one document, giving each its citation and a unique id."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.provisions: list[Provision] = []
        self._uses: dict[str, int] = {}

    def identify(self, section: str, paragraph: str, point: str, part: Part) -> tuple[str, str]:
        path = section if part == "body" else f"{part}-{section}"
        if paragraph or point:
            path = f"{path}/{paragraph}/{point}" if point else f"{path}/{paragraph}"
        path = path.replace(" ", "-")
        self._uses[path] = uses = self._uses.get(path, 0) + 1
        citation = cite(self.document, section, paragraph, (point,) if point else (), part)
        return f"{self.document.id}/{path}{f'~{uses}' if uses > 1 else ''}", citation

    def finish(self, dropped: list[str]) -> ParsedLaw:
        body = [p for p in self.provisions if p.part == "body"]
        sections = list(dict.fromkeys(p.section for p in body))
        gaps = [] if self.document.style in ("heading", "page", "number") else _gaps(sections)
        gaps += [
            f"{p.citation} is unusually long ({len(p.text):,} characters)"
            for p in body
            if len(p.text) > _ODD_SIZE
        ]
        document = replace(self.document, sections=len(sections))
        return ParsedLaw(document, tuple(self.provisions), tuple(gaps), tuple(dropped))


def is_repealed(text: str) -> bool:
    """Whether a text is only the notice that stands where a provision was."""
    return len(text) < 250 and _REPEALED.match(strip_label(text)) is not None


def build(document: Document, blocks: list[Block], dropped: list[str]) -> ParsedLaw:
    law = Law(document)
    units = list(_units(blocks))
    _date_future_wording(units, document.in_force_from)
    for unit in units:
        _add(law, unit)
    return law.finish(dropped)


def _units(blocks: list[Block]) -> Iterator[_Unit]:
    divisions: list[Block] = []
    part: Part = "body"
    unit = _Unit(Block(""), "front", "", ())
    name, starts = "", None
    for block in blocks:
        if block.kind not in ("part", "division", "section"):
            unit.lines += [block] if block.text else []
            continue
        yield unit
        if block.kind == "part":
            part, name = block.part, block.number
            starts = NOT_YET if block.in_force_from == NOT_YET else None
            divisions = [replace(block, level=-1)] if block.text else []
        elif block.kind == "division":
            divisions = [d for d in divisions if d.level < block.level] + [block]
        parents = tuple(d.text for d in divisions if d.text)
        if block.kind == "section":
            unit = _Unit(block, part, name, parents, starts)
        else:  # words under a heading but in no section
            head = Block(parents[-1] if parents else "", location=block.location)
            loose: Part = {"body": "note", "recital": "front"}.get(part, part)  # type: ignore[assignment]
            unit = _Unit(head, loose, head.text if part == "body" else name, parents[:-1], starts)
    yield unit


def _add(law: Law, unit: _Unit) -> None:
    head, lines, document = unit.head, unit.lines, law.document
    is_section = head.kind == "section"
    if not lines and not is_section:
        return
    gone = head.repealed or is_repealed(head.text)
    if not lines:  # a section that is only a heading still has its place in the numbering
        lines = [replace(head, kind="line", text=head.text or ("[Repealed]" if gone else "…"))]
    if unit.part != "body":
        groups = _pieces(lines)
    else:
        if any(line.kind in ("text", "heading") for line in lines):
            lines = mark_paragraphs(lines, document.language, head.number)
        starts = [i for i, line in enumerate(lines) if i == 0 or line.kind == "paragraph"]
        groups = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    lead_in = ""
    for group in groups:
        first, text = group[0], "\n".join([line.text for line in group])
        if unit.part == "body":
            section, paragraph = head.number, first.number if first.kind == "paragraph" else ""
        elif unit.part == "recital":
            section, paragraph = head.number, ""
        else:
            section, paragraph = unit.name, head.number
        id_, citation = law.identify(section, paragraph, "", unit.part)
        starts_on = unit.starts or first.in_force_from or head.in_force_from
        law.provisions.append(
            Provision(
                id_,
                document.id,
                citation,
                text,
                section,
                paragraph,
                heading=": ".join(filter(None, (head.text, first.heading))),
                part=unit.part,
                parents=unit.parents,
                lead_in=lead_in,
                location=first.location or head.location,
                repealed=gone or first.repealed or is_repealed(text),
                in_force_from=starts_on if starts_on != document.in_force_from else None,
                in_force_until=first.in_force_until or head.in_force_until,
                source_id=head.source_id,
            )
        )
        if unit.part == "body" and not paragraph and text.endswith((":", "—", "–", "-")):
            lead_in = text


def _pieces(lines: list[Block]) -> list[list[Block]]:
    pieces: list[list[Block]] = []
    size = _PIECE
    for line in lines:
        if size >= _PIECE:
            pieces.append([])
            size = 0
        pieces[-1].append(line)
        size += len(line.text)
    return pieces


def _date_future_wording(units: list[_Unit], version: date | None) -> None:
    """An article printed twice is the wording in force, then the one that will replace it."""
    for before, unit in pairwise(units):
        notes = [found for line in unit.lines if (found := _COMMENCES.search(line.text))]
        day = leading_date(notes[-1][1]) if notes and unit.part == "body" else None
        if day is None or day < (version or day) + timedelta(days=version is not None):
            continue
        if before.head.number == unit.head.number:
            before.head.in_force_until = unit.head.in_force_from = day
        elif not re.search("[항호]", notes[-1][2]):
            unit.head.in_force_from = day


def _gaps(sections: list[str]) -> list[str]:
    gaps = []
    for before, after in pairwise(sections):
        numbers = [number for number, letters in number_key(before) if not letters]
        # A range such as "55 and 56" ends on its last number.
        last = numbers[-1 if " " in before else 0] if numbers else None
        following = number_key(after)[0][0] if number_key(after) else 0
        # Codes start each chapter on a new hundred.
        if (
            last is not None
            and following > last + 1
            and not (following > 100 and following % 100 < 2)
        ):
            gaps.append(f"the numbering jumps from {before} to {after}")
    return gaps
