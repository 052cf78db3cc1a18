"""Joins printed lines back into the paragraphs that they were broken from."""

import re
from collections.abc import Iterable

from hereunder.readers.blocks import Block
from hereunder.readers.forms import SCHEMES, division_word, part_name
from hereunder.text.numbering import label_of

_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_CLOSED = re.compile(r"(?:[.;:。；：—–?>\]]|[;,] (?:and|or|but|und|oder)|--?)[’”\"')]*$")
_ABBREVIATED = re.compile(r"\b(?:No|Nr|Art|Abs|ss?|[Ss]ec|para|pp?|v)\.$")


def reflow(lines: Iterable[tuple[Block, bool]]) -> list[Block]:
    """Each line comes with whether its layout lets it continue the line before."""
    paragraphs: list[tuple[Block, list[str]]] = []
    for line, may_continue in lines:
        if may_continue and paragraphs and _continues(paragraphs[-1][1][-1], line.text):
            pieces = paragraphs[-1][1]
            pieces += [_joint(pieces[-1], line.text), line.text]
        else:
            paragraphs.append((line, [line.text]))
    for block, pieces in paragraphs:
        block.text = "".join(pieces).replace("\xad", "")
    return [block for block, _ in paragraphs if block.text]


def opens_unit(text: str) -> bool:
    return bool(
        label_of(text)
        or any(scheme.form.match(text) for scheme in SCHEMES)
        or division_word(text)
        or part_name(text)
    )


def _continues(before: str, text: str) -> bool:
    """A number that starts a line in mid-sentence is part of a reference, not a label."""
    if text[0].islower() and text[1:2] != ")":
        return True
    closed = _CLOSED.search(before[-12:]) and not _ABBREVIATED.search(before[-8:])
    return not (closed and opens_unit(text))


def _joint(before: str, after: str) -> str:
    if before.endswith("\xad") or (before[-1] == "-" and before[-2:-1].isalpha()):
        return ""
    return "" if _UNSPACED.match(before[-1]) or _UNSPACED.match(after[0]) else " "
