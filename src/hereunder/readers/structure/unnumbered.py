"""Text with no numbering is cited by heading, else by page, else by counting its paragraphs."""

from dataclasses import replace
from itertools import pairwise

from hereunder.citations.numbering import strip_label
from hereunder.readers.blocks import Block
from hereunder.readers.structure.forms import LAW_WORD, is_heading

_PASSAGE = 1200  # characters; unnumbered text is stored in passages of about this size


def mark_unnumbered(blocks: list[Block]) -> tuple[str, list[Block]]:
    """The style of citation, and the marked-up blocks."""
    headings = [b for b in blocks if b.kind == "heading"] or [
        a for a, b in pairwise(blocks) if is_heading(a) and len(a.text) < 80 and not is_heading(b)
    ]
    by_heading = {id(block) for block in headings} if len(headings) > 1 else set()
    paged = blocks[0].location.startswith("page ")
    style = "heading" if by_heading else "page" if paged else "paragraph"
    groups: list[tuple[Block, list[Block]]] = []
    top = blocks[0]
    is_title = top.kind == "heading" or (is_heading(top) and LAW_WORD.search(top.text))
    marked = [replace(top, kind="line")] if style == "paragraph" and is_title and blocks[1:] else []
    for block in blocks[len(marked) :]:
        if id(block) in by_heading:
            groups.append(
                (Block(block.text, "section", block.location, block.text, block.level), [])
            )
            continue
        name = {"heading": "opening words", "page": block.location[5:]}.get(style)
        if not groups or not name or (style == "page" and groups[-1][0].number != name):
            groups.append((Block("", "section", block.location, name or str(len(groups) + 1)), []))
        groups[-1][1].append(replace(block, kind="line"))
    for head, lines in groups:
        if not lines:
            marked.append(replace(head, kind="division"))
            continue
        starts, size = [], _PASSAGE
        for line in lines:
            if size >= _PASSAGE and strip_label(line.text) == line.text:
                starts.append(line)
                size = 0
            size += len(line.text)
        for number, line in enumerate(starts if len(starts) > 1 else (), 1):
            line.kind, line.number = "paragraph", str(number)
        marked += [Block("", "division", level=head.level), head, *lines]
    return style, marked
