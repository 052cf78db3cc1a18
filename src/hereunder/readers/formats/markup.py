"""Safe XML parsing, and the lines of text in any tree of elements."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Any

from lxml import etree

from hereunder.citations.numbering import strip_label
from hereunder.readers.blocks import Block, clean
from hereunder.readers.files import File

Element = Any  # lxml has no types of its own
_CELLS = frozenset(("td", "th", "entry", "CELL"))
_ROWS = frozenset(("tr", "row", "ROW"))


def parse_xml(file: File, data: bytes | None = None) -> Element:
    """The root, with namespaces taken off the tags. No DTD, other file or address is ever read."""
    parser = etree.XMLParser(
        resolve_entities="internal",
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring((file.data if data is None else data).lstrip(), parser)
    except etree.XMLSyntaxError as error:
        cause = error.msg.partition(", ")[0].strip()
        if "depth" in cause:
            raise file.error("the XML is nested too deeply (over 256 levels).") from None
        raise file.error(
            f"the XML is cut short or not well formed ({cause}).", error.lineno
        ) from None
    for element in root.iter("*"):
        element.tag = element.tag.rpartition("}")[2]
    return root


def words_of(element: Element | None) -> str:
    return "" if element is None else clean("".join(element.itertext()))


@dataclass(slots=True)
class Flattener:
    """Turns elements into lines. What a format does differently comes in as these hooks."""

    breaks: Callable[[Element], bool]  # whether an element starts a line of its own
    skipped: Container[str] = ()
    before: Callable[[Element], str] = lambda _: ""  # a label that the format leaves to the viewer
    label: Callable[[Element], str | None] = lambda _: None  # for an element that is a label
    decorate: Callable[[Element, list[Block]], None] = lambda _, __: None
    left_out: list[str] = field(default_factory=list)

    def lines(self, element: Element) -> list[Block]:
        blocks: list[Block] = []
        pieces: list[str] = []
        self._walk(element, blocks, pieces)
        _flush(blocks, pieces)
        return join_labels(blocks)

    def _walk(self, element: Element, blocks: list[Block], pieces: list[str]) -> None:
        if element.tag in self.skipped:
            self.left_out += filter(None, [words_of(element)])
            return
        if (label := self.label(element)) is not None:
            pieces.append(f"{label} ")
            return
        breaks = element.tag in _CELLS or element.tag in _ROWS or self.breaks(element)
        if breaks:
            _flush(blocks, pieces)
        start = len(blocks)
        pieces += [self.before(element), element.text or ""]
        for child in element:
            self._walk(child, blocks, pieces)
            pieces.append(child.tail or "")
        if breaks:
            _flush(blocks, pieces)
            if element.tag in _ROWS and 1 < len(blocks) - start <= len(element):
                blocks[start:] = [table_row(blocks[start:])]
            self.decorate(element, blocks[start:])


def _flush(blocks: list[Block], pieces: list[str]) -> None:
    if text := clean("".join(pieces)):
        blocks.append(Block(text))
    pieces.clear()


def is_label(text: str) -> bool:
    """Whether a text is only a number or a bullet, which belongs to the words after it."""
    return len(text) < 12 and (not strip_label(f"{text} ") or text in ("—", "–", "-", "•"))


def join_labels(blocks: list[Block]) -> list[Block]:
    joined: list[Block] = []
    for block in blocks:
        if joined and all(map(is_label, joined[-1].text.split(" ", 3))):
            joined[-1].text += f" {block.text}"
            joined[-1].kind = block.kind
        elif joined and block.text[0] in ".,;" and len(block.text) < 6:
            joined[-1].text += block.text
        else:
            joined.append(block)
    return joined


def table_row(cells: list[Block]) -> Block:
    """One line for a row. A first cell that is a number is a label, as in a list laid out so."""
    first, rest = cells[0].text, " | ".join(cell.text for cell in cells[1:])
    numbered = len(cells) == 2 and (is_label(first) or re.fullmatch(r"\d+[A-Z]?", first))
    cells[0].text = f"{first}{' ' if numbered else ' | '}{rest}"
    cells[0].kind = cells[1].kind if numbered else "text"
    return cells[0]
