"""Word documents, with their automatic numbers as Word displays them."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from hereunder.citations.numbering import counter
from hereunder.languages.combined import STRUCTURE
from hereunder.readers.blocks import Block, Kind, Source, clean
from hereunder.readers.files import File
from hereunder.readers.formats.markup import Element, join_labels, parse_xml, table_row
from hereunder.readers.structure.forms import ends_sentence

_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_COUNTERS = {
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "decimalZero": "01",
    "decimalEnclosedCircle": "①",
    **STRUCTURE.list_formats,
}


def read_docx(file: File, note_marks: bool) -> Source:
    archive = file.archive()

    def part(name: str) -> Element:
        path = f"word/{name}.xml"
        try:
            return parse_xml(file, archive.read(path) if path in archive.namelist() else b"<none/>")
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
            raise file.error("the document is damaged or encrypted. Save it again.") from None

    document, source = part("document"), Source()
    # Tracked moves and drawings hold a second copy of their text.
    for copy in list(document.iter("moveFrom", "Fallback")):
        copy.clear()
    reader = _Reader(part("styles"), part("numbering"), note_marks)
    source.blocks = join_labels(list(reader.blocks(document)))
    for note in [*part("footnotes"), *part("endnotes")]:
        if text := " ".join(block.text for block in reader.blocks(note)):
            source.notes.append(Block(f"{_note_mark(note)}: {text}" if note_marks else text))
    source.drop("table of contents", reader.contents)
    if pictures := sum(1 for _ in document.iter("blip", "imagedata")):
        source.dropped.append(f"pictures, whose text cannot be read: {pictures}")
    return source


def _attribute(element: Element | None, name: str = "val") -> str | None:
    items = element.attrib.items() if element is not None else ()
    return next((value for key, value in items if key.endswith(f"}}{name}")), None)


def _note_mark(note: Element) -> str:
    """The same for a footnote or endnote and for the reference to it."""
    return f"[^{note.tag[0]}{_attribute(note, 'id')}]"


def _whole(written: str | None, otherwise: int) -> int:
    return int(written) if written and written.isdecimal() and len(written) < 6 else otherwise


@dataclass(frozen=True, slots=True)
class _Level:
    start: int
    kind: str
    text: str
    legal: bool  # the numbers of the levels above are shown as digits
    restarts: bool
    style: str | None


def _levels(holder: Element) -> dict[int, _Level]:
    return {
        _whole(_attribute(level, "ilvl"), 0): _Level(
            _whole(_attribute(level.find("start")), 0),
            _attribute(level.find("numFmt")) or "decimal",
            _attribute(level.find("lvlText")) or "",
            level.find("isLgl") is not None,
            _attribute(level.find("lvlRestart")) != "0",
            _attribute(level.find("pStyle")),
        )
        for level in holder.iter("lvl")
    }


class _Numbering:
    """Word counts by abstract list. An instance of one may restart a level, once."""

    def __init__(self, root: Element) -> None:
        abstracts = {_attribute(a, "abstractNumId"): a for a in root.iter("abstractNum")}
        defined = {_attribute(a.find("styleLink")): key for key, a in abstracts.items()}
        self.lists: dict[str | None, tuple[str | None, dict[int, _Level]]] = {}
        self.restarts: dict[tuple[str | None, int], int] = {}
        self.counts: dict[str | None, dict[int, int]] = {}
        for instance in root.iter("num"):
            id_, key = _attribute(instance, "numId"), _attribute(instance.find("abstractNumId"))
            if key not in abstracts:
                continue
            if link := _attribute(abstracts[key].find("numStyleLink")):
                key = defined.get(link, key)
            self.lists[id_] = key, _levels(abstracts[key]) | _levels(instance)
            for start in instance.iter("startOverride"):
                depth = _whole(_attribute(start.getparent(), "ilvl"), 0)
                self.restarts[id_, depth] = _whole(_attribute(start), 1)

    def next_label(self, id_: str | None, depth: int | None, style: str | None) -> str:
        key, levels = self.lists.get(id_, (None, {}))
        if depth is None:
            depth = next((d for d, level in levels.items() if style and level.style == style), 0)
        if (level := levels.get(depth)) is None:
            return ""
        counts = self.counts.setdefault(key, {})
        following = counts[depth] + 1 if depth in counts else level.start
        counts[depth] = self.restarts.pop((id_, depth), following)
        for other in levels:
            if other < depth:
                counts.setdefault(other, levels[other].start)
            elif other > depth and levels[other].restarts:
                counts.pop(other, None)

        def shown(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            if at not in counts or levels.get(at, level).kind == "none":
                return ""
            kind = "1" if level.legal else _COUNTERS.get(levels.get(at, level).kind, "1")
            return counter(counts[at], kind)

        return "•" if level.kind == "bullet" else re.sub(r"%(\d)", shown, level.text)


class _Reader:
    def __init__(self, styles: Element, numbering: Element, note_marks: bool) -> None:
        self.marks = ("footnoteReference", "endnoteReference") if note_marks else ()
        self.styles = {_attribute(style, "styleId"): style for style in styles.iter("style")}
        self.numbering = _Numbering(numbering)
        self.contents: list[str] = []
        self.count = 0

    def blocks(self, element: Element) -> Iterator[Block]:
        for child in element:
            if child.tag == "p":
                yield from self._paragraph(child)
                continue
            inner = list(self.blocks(child))
            one_line = child.tag == "tr" and 1 < len(inner) <= len(child.findall("tc"))
            yield from [table_row(inner)] if one_line else inner

    def _paragraph(self, paragraph: Element) -> Iterator[Block]:
        self.count += 1
        style = _attribute(paragraph.find("pPr/pStyle"))
        holders, name = [paragraph], style
        while name in self.styles and self.styles[name] not in holders:
            holders.append(self.styles[name])
            name = _attribute(holders[-1].find("basedOn"))

        def inherited(path: str) -> str | None:
            return next((v for h in holders if (v := _attribute(h.find(path))) is not None), None)

        text = "".join(
            (piece.text or "")
            if piece.tag == "t"
            else _CHARACTERS.get(piece.tag) or _note_mark(piece)
            for piece in paragraph.iter("t", *_CHARACTERS, *self.marks)
            if piece.getparent().tag == "r"
        )
        if paragraph.find("pPr/rPr/del") is not None and not text:
            return
        depth = inherited("pPr/numPr/ilvl")
        label = self.numbering.next_label(
            inherited("pPr/numPr/numId"), _whole(depth, 0) if depth else None, style
        )
        if not text.strip():
            return
        if (inherited("name") or "").lower().startswith("toc"):
            self.contents.append(clean(text))
            return
        level = _whole(inherited("pPr/outlineLvl"), 9) + 1
        runs = [run for run in paragraph.iter("r") if (run.findtext("t") or "").strip()]
        bold = all(
            r.find("rPr/b") is not None and _attribute(r.find("rPr/b")) not in ("0", "false")
            for r in runs
        )
        # Contracts put whole clauses in heading styles, for the sake of their numbers.
        heading = (
            (level < 10 or bold)
            and len(text) < 200
            and not (len(text) > 70 and ends_sentence(text))
        )
        kind: Kind = "heading" if heading else "text"
        quoted = re.search("(?i)quot|block text", inherited("name") or style or "") is not None
        for line in filter(None, map(clean, f"{label} {text}".split("\n"))):
            yield Block(line, kind, f"paragraph {self.count}", level=level, quoted=quoted)
