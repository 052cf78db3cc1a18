"""Finds a table of contents, so that its entries never become provisions."""

import re

from hereunder.readers.blocks import Block, Source
from hereunder.readers.structure.forms import (
    CONTENTS,
    LEADER,
    SCHEMES,
    division_word,
    part_name,
    section_number,
)

_LONGEST_ENTRY = 250


def without_contents(blocks: list[Block], source: Source) -> list[Block]:
    listed = {i for i, block in enumerate(blocks) if LEADER.search(block.text[-16:])}
    opening = next((i for i, b in enumerate(blocks[:300]) if CONTENTS.fullmatch(b.text)), None)
    if opening is not None:
        listed |= set(range(opening, _end(blocks, opening + 1, listed)))
    source.listed = [blocks[index].text for index in sorted(listed)]
    source.drop("table of contents", source.listed)
    return [block for index, block in enumerate(blocks) if index not in listed] or blocks


def _end(blocks: list[Block], start: int, with_leaders: set[int]) -> int:
    """The table ends with its last entry before the first one comes round again."""
    first = None
    end = start
    for index in range(start, len(blocks)):
        text = blocks[index].text
        label = _label(text)
        if first is None and label is None and index > start + 5 and index not in with_leaders:
            break
        in_schedule = first is not None and any(part_name(b.text) for b in blocks[end - 2 : end])
        if (
            label is not None
            and label == first
            and index not in with_leaders
            and not (in_schedule and _comes_again(blocks, index, first))
        ):
            return end
        if len(text) > _LONGEST_ENTRY and index not in with_leaders:
            return end if first and _comes_again(blocks, index, first) else start
        first = first or label
        if label or index in with_leaders or re.search(r"[a-z] \d{1,3}$", text):
            end = index + 1
    return start


def _label(text: str) -> str | None:
    if division_word(text):
        return " ".join(
            re.findall(r"\w+", text.casefold())[: 2 if text.isascii() or text[0] < "\u3000" else 1]
        )
    if named := part_name(text):
        return named[1] or None
    found = next((found for scheme in SCHEMES if (found := scheme.form.match(text))), None)
    return section_number(found) if found else None


def _comes_again(blocks: list[Block], index: int, label: str) -> bool:
    """Whether a label opens a later block with no long text under it here."""
    following = blocks[index + 1 : index + 4]
    if _label(blocks[index].text) == label and any(
        len(b.text) > 100 for b in [blocks[index], *following]
    ):
        return False
    return any(_label(block.text) == label for block in blocks[index + 1 :])
