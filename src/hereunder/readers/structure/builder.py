"""The one step from marked-up blocks to provisions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import pairwise

from hereunder.citations.repeal import is_repealed
from hereunder.citations.styles import cite
from hereunder.languages import LANGUAGES, language
from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block, Source
from hereunder.readers.status import as_footnotes_say
from hereunder.readers.structure.doubts import doubts_about
from hereunder.readers.structure.judgments import voice, with_dissents
from hereunder.readers.structure.paragraphs import mark_paragraphs
from hereunder.text.dates import leading_date
from hereunder.types.law import NOT_YET, Document, ParsedLaw, Part, Provision

_PIECE = 3000  # characters; longer text with no numbering is stored in pieces
_LOOSE: dict[Part, Part] = {"body": "note", "recital": "front"}  # for words in no section
_COMMENCES = [(lazy_pattern(form.pattern), form) for form in STRUCTURE.commencement_notes]


@dataclass(slots=True)
class _Unit:
    """A section, a recital or an item of a schedule, with the blocks under it."""

    head: Block
    part: Part
    name: str  # of the schedule or other part
    parents: tuple[str, ...]
    starts: date | None = None  # where the whole part is not yet in force
    paragraph_starts: dict[str, date] = field(default_factory=dict)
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

    def finish(self, source: Source) -> ParsedLaw:
        provisions = self.provisions
        if source.notes and self.document.kind == "legislation":
            provisions = list(as_footnotes_say(provisions, source))
        sections = {p.section for p in provisions if p.cited_part == "body"}
        document = replace(self.document, sections=len(sections))
        return ParsedLaw(
            document,
            tuple(provisions),
            tuple(doubts_about(document, provisions, source)),
            tuple(source.dropped),
            notices=(*source.notices, *_unsupported(document.language)),
        )


def build(document: Document, source: Source) -> ParsedLaw:
    law = Law(document)
    is_judgment = document.kind == "judgment"
    units = list(_units(list(with_dissents(source.blocks)) if is_judgment else source.blocks))
    _date_future_wording(units, document.in_force_from)
    for unit in units:
        _add(law, unit)
    return law.finish(source)


def _unsupported(code: str) -> Iterator[str]:
    if (own := language(code)) not in LANGUAGES:
        name = own.stemmer.title() or ("not recognised" if code == "und" else code)
        yield (
            f"its language ({name}) is only partly supported: words are matched "
            f"{'by their stems' if own.stemmer else 'as written'}, but exceptions, definitions, "
            "figures in words and some forms of citation are not recognised, and answers are "
            "worded in English"
        )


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
            loose = _LOOSE.get(part, part)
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
    is_case = unit.part == "body" and document.kind in ("judgment", "opinion")
    if unit.part != "body":
        groups = _pieces(lines)
    else:
        # In a case or in guidance, a list within a numbered paragraph is not cited on its own.
        is_whole = is_case or document.style == "guidance"
        if not is_whole and any(line.kind in ("text", "heading") for line in lines):
            lines = mark_paragraphs(lines, language(document.language).conventions, head.number)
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
        own_start = unit.paragraph_starts.get(paragraph, first.in_force_from)
        starts_on = unit.starts or own_start or head.in_force_from
        part = unit.part
        if is_case:
            part = "dissent" if head.part == "dissent" else voice(text, unit.parents)
        law.provisions.append(
            Provision(
                id_,
                document.id,
                citation,
                text,
                section,
                paragraph,
                heading=": ".join(filter(None, (head.text, first.heading))),
                part=part,
                parents=unit.parents,
                lead_in=lead_in,
                location=(paragraph and first.location) or head.location or first.location,
                repealed=gone or first.repealed or (bool(unit.lines) and is_repealed(text)),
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
        notes = (
            (found, form)
            for pattern, form in _COMMENCES
            for line in unit.lines
            for found in pattern.finditer(line.text)
        )
        for note, form in notes:
            day = leading_date(note[1])
            if day is None or unit.part != "body" or (version and day <= version):
                continue
            if before.head.number == unit.head.number:
                before.head.in_force_until = unit.head.in_force_from = day
            elif not re.search(form.partial, note[2]):
                unit.head.in_force_from = day
            else:
                whole = re.findall(form.whole_paragraph, note[2])
                unit.paragraph_starts |= dict.fromkeys(whole, day)
