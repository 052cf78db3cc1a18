"""Tells apart, round each section's number, its heading, its text and the divisions above it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from hereunder.citations.numbering import label_of
from hereunder.citations.repeal import is_repealed
from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block
from hereunder.readers.structure import forms
from hereunder.readers.structure.forms import (
    LONGEST_HEADING,
    division_word,
    ends_sentence,
    is_finished,
    is_heading,
)
from hereunder.readers.structure.sequence import Opening

_CROSS_HEADING = 50  # the level of a heading with no number, below every numbered division
# "Short title.—(1) This Act", as India and the United States run a heading into its text.
_RUN_IN = lazy_pattern(r"(.{3,250}?)\s?(?:\.\s?[—–―]+|\.\s?--?)\s*(.+)", re.DOTALL)
_RUN_IN_CAPITALS = lazy_pattern(
    r"((?:[A-Z][\w’'/-]*[,;]? (?:(?:of|and|or|the|to|in|for|on|by|&) )*){0,6}[A-Z][\w’'/-]{2,})"
    r"\.\s+([A-Z(“\"].+)",
    re.DOTALL,
)


def headings_above(blocks: list[Block], index: int, floor: int) -> int:
    """Where the headings directly above a section begin."""
    start = index
    while start > floor and index - start < 8:
        block = blocks[start - 1]
        if not (is_heading(block) or division_word(block.text) or _is_numbered(blocks, start - 1)):
            break
        start -= 1
    divisions = [i for i in range(start, index) if division_word(blocks[i].text)]
    if floor == 0:  # above the first section stand the title and its like
        return divisions[0] if divisions else max(start, index - 1, min(index, 1))
    # Of plain lines, only those after a finished sentence: the others end a list or a table.
    while start < index and not (
        blocks[start].kind == "heading" or start in divisions or is_finished(blocks[start - 1].text)
    ):
        start += 1
    return start


def _is_numbered(blocks: list[Block], index: int) -> bool:
    """Whether a line is a heading such as "3. Remedies", and not the last item of a list."""
    if blocks[index].kind == "heading" and re.fullmatch(r"[\d.]+ .{2,200}\w", blocks[index].text):
        return True
    found = re.fullmatch(r"(\d{1,2}|[A-Z]|[IVX]+)\. [A-Z][^.;:]{2,90}[^.;:,]", blocks[index].text)
    if not found or found[0].count(" ") > 12:
        return False
    item_before = f"{int(found[1]) - 1}. " if found[1].isdecimal() else found[0]
    return not any(
        block.text.startswith(item_before) for block in blocks[max(index - 8, 0) : index]
    )


def mark_sections(
    blocks: list[Block], openings: list[Opening], style: str, lead: int
) -> Iterator[Block]:
    tops = [lead] + [headings_above(blocks, b.index, a.index + 1) for a, b in pairwise(openings)]
    ends = [*tops[1:], len(blocks)]
    split = [
        _heading_and_text(blocks[o.index], o.rest, blocks[o.index + 1 : end], style)
        for o, end in zip(openings, ends, strict=True)
    ]
    headed = sum(bool(heading) for heading, _ in split)
    if style not in forms.COUNTED_STYLES and headed * (8 if style else 2) <= len(openings):
        # Where sections have no headings, "Mrs. Ash appeals" does not open with one.
        split = [
            found
            if blocks[o.index].kind == "heading" or (style and not o.rest)
            else _heading_and_text(blocks[o.index], o.rest, blocks[o.index + 1 : end], "judgment")
            for found, o, end in zip(split, openings, ends, strict=True)
        ]
    above = [blocks[top : o.index] for top, o in zip(tops, openings, strict=True)]
    # Marginal notes, and headings printed above the number, belong to the one section.
    noted = sum(bool(lines) and not division_word(lines[-1].text) for lines in above)
    noted_above = noted * 2 > len(openings) > 2 * sum(bool(heading) for heading, _ in split)
    levels: dict[str, int] = {}
    for opening, lines_above, (heading, lines) in zip(openings, above, split, strict=True):
        if noted_above and not heading and lines_above and not division_word(lines_above[-1].text):
            heading = lines_above.pop().text.strip("（）").rstrip(".")
        yield from _divisions(lines_above, levels)
        yield replace(blocks[opening.index], text=heading, kind="section", number=opening.number)
        yield from lines


def _heading_and_text(
    block: Block, rest: str, lines: list[Block], style: str
) -> tuple[str, list[Block]]:
    heading = ""
    if style in forms.COUNTED_STYLES:
        heading, rest = forms.split_bracketed(rest)
        if block.kind == "heading" and lines and not heading and not ends_sentence(rest):
            heading, rest = rest, ""
        if is_repealed(heading):
            heading, rest = "", f"{heading} {rest}".strip()
    elif style == "judgment" or label_of(rest) or is_repealed(rest):
        pass
    elif not rest:
        if len(lines) > 1 and (is_heading(lines[0]) or _heads(lines[0].text, lines[1:])):
            heading, lines = lines[0].text, lines[1:]
    elif found := _RUN_IN.fullmatch(rest):
        heading, rest = found.groups()
    elif (block.kind == "heading" and len(rest) < 300) or _heads(rest, lines):
        heading, rest = rest, ""
    elif found := _RUN_IN_CAPITALS.fullmatch(rest):
        heading, rest = found.groups()
    first = [Block(rest, location=block.location)] if rest else []
    return heading.rstrip(".—– ") if not heading.endswith("etc.") else heading, first + lines


def _heads(text: str, lines: list[Block]) -> bool:
    """Whether words are the heading of the lines that follow, not the start of the text."""
    if not lines or len(text) > LONGEST_HEADING or label_of(text) or lines[0].text[0].islower():
        return False
    verb = re.search(rf"\b(?:{STRUCTURE.verbs})\b", text)
    if not ends_sentence(text):
        return not (verb and label_of(lines[0].text).startswith(("(a", "a)")))
    return text.endswith(".") and (text.isupper() or (len(text.split()) <= 8 and not verb))


def _divisions(lines: list[Block], levels: dict[str, int]) -> Iterator[Block]:
    """A kind of division ranks by where it first appears, as acts differ on Part and Chapter."""
    waiting: Block | None = None
    for line in lines:
        word = division_word(line.text)
        if waiting and not word:
            waiting.text, waiting = f"{waiting.text} {line.text}", None
            continue
        numbered = "number" if label_of(line.text) else None
        kind = word[0] if word else numbered
        level = levels.setdefault(kind, len(levels)) if kind else _CROSS_HEADING + line.level
        division = Block(
            re.sub(r"\s*<[^<>]*>$", "", line.text), "division", line.location, level=level
        )
        waiting = division if word and not word[1] else None
        yield division
