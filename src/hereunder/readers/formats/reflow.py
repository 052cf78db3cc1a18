"""Joins printed lines back into the paragraphs that they were broken from."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from hereunder.citations.numbering import label_of
from hereunder.languages.combined import STRUCTURE
from hereunder.languages.scripts import ARAEA, HAN, HANGUL
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block
from hereunder.readers.structure.forms import LEADER, SCHEMES, division_word, part_name

HYPHEN = "\ufffe"  # PDFium's mark for a hyphen at the end of a line
_UNSPACED = lazy_pattern(f"[\u3000-\u30ff{HAN}\uff00-\uffef]")
_HANGUL = lazy_pattern(f"[{HANGUL}]")
_CLOSED = lazy_pattern(
    rf"(?:[.;:。；：—–?>\]]|[;,] (?:{STRUCTURE.list_conjunctions})|--?)[’”\"')]*$"
)
_ABBREVIATED = lazy_pattern(rf"\b(?:{STRUCTURE.abbreviations})\.$")
_REFERENCE = lazy_pattern(rf"\b(?:{STRUCTURE.before_reference})$")
_LISTING = lazy_pattern(r"(?:[\d)],|[\d)] (?:and|or|to)|\b(?:No|Art|ss?)\.)$")
_DOTTED_POINT = lazy_pattern(r"(?:[a-z]|[ivx]{2,5})\. (?![\d(])")
_WORD = lazy_pattern(r"[^\W\d_]+")


def reflow(lines: Iterable[tuple[Block, bool]]) -> list[Block]:
    """Each line comes with whether its layout lets it continue the line before."""
    paragraphs: list[tuple[Block, list[str]]] = []
    for line, may_continue in lines:
        if may_continue and paragraphs and _continues(paragraphs[-1][1], line.text):
            block, pieces = paragraphs[-1]
            pieces.append(line.text)
            block.kind = block.kind if line.kind == "heading" else line.kind
        else:
            paragraphs.append((line, [line.text]))
    joiner = _Joiner([piece for _, pieces in paragraphs for piece in pieces])
    for block, pieces in paragraphs:
        block.text = joiner.join(pieces)
    return [block for block, _ in paragraphs if block.text]


def breaks_off(before: str, text: str) -> bool:
    """Whether the words alone show that a line was broken in mid-sentence."""
    if text[:2].isalpha() and text[:2].islower():
        return before[-1:].isalnum() or before.endswith(")")
    return bool(re.match(r"\(?\d|\([a-z]+\)", text) and _REFERENCE.search(before[-16:]))


def opens_unit(text: str) -> bool:
    return bool(
        label_of(text)
        or any(scheme.form.match(text) for scheme in SCHEMES)
        or division_word(text)
        or part_name(text)
    )


def _continues(pieces: list[str], text: str) -> bool:
    """A number that starts a line in mid-sentence is part of a reference, not a label."""
    before = pieces[-1]
    if LEADER.search(before[-16:]) or (part_name(text) or ("",))[0] in ("note", "recital"):
        return False
    if text[0].islower() and text[1:2] != ")":
        return not (_DOTTED_POINT.match(text) and _CLOSED.search(before[-12:]))
    for rule in STRUCTURE.line_rules:
        if (continues := rule(pieces, text)) is not None:
            return continues
    if _HANGUL.search(before) and label_of(text) and text[0] != "(":
        return False  # in this script, points end with no stop
    if (
        (label := label_of(text))
        and label[-1] in ".)]"
        and re.match(r" ?[A-Z(“]", text[len(label) :])
    ):
        return bool(_REFERENCE.search(before[-16:]) or _LISTING.search(before[-12:]))
    closed = _CLOSED.search(before[-12:]) and not _ABBREVIATED.search(before[-8:])
    return not (closed and (opens_unit(text) or text[0] == "["))


class _Joiner:
    """Whether a break hides a space or a real hyphen is settled by the rest of the document."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines

    @cached_property
    def words(self) -> Counter[str]:
        inner = " ".join(line.partition(" ")[2].rpartition(" ")[0] for line in self.lines)
        return Counter(inner.lower().replace(",", "").replace(".", "").split())

    @cached_property
    def pairs(self) -> Counter[str]:
        """How often two syllables stand together, and how often with a space between them."""
        return Counter(re.findall(f"(?=([{HANGUL}] ?[{HANGUL}]))", "\n".join(self.lines)))

    def join(self, pieces: list[str]) -> str:
        text = [pieces[0]]
        for after in pieces[1:]:
            before = text[-1]
            if before.endswith(HYPHEN):
                text[-1] = before[:-1] + self._hyphen(before[:-1], after)
            elif self._spaced(before, after):
                text.append(" ")
            text.append(after)
        return "".join(text).replace("\xad", "").replace(HYPHEN, "-")

    def _hyphen(self, before: str, after: str) -> str:
        head, tail = (
            "".join(_WORD.findall(before[-40:])[-1:]),
            "".join(_WORD.findall(after[:40])[:1]),
        )
        if not tail.islower():
            return "-"
        whole, hyphenated = (
            self.words[f"{head}{tail}".lower()],
            self.words[f"{head}-{tail}".lower()],
        )
        if whole or hyphenated:
            return "-" * (hyphenated > whole)
        return "-" * bool(self.words[head.lower()] and self.words[tail])

    def _spaced(self, before: str, after: str) -> bool:
        last, first = before[-1], after[0]
        if (
            last in f"\xad({ARAEA}「“"
            or first in f",.;){ARAEA}」”"
            or (last == "-" and before[-2:-1].isalpha())
        ):
            return False
        if not (_HANGUL.match(last) or _HANGUL.match(first)):
            return not (_UNSPACED.match(last) or _UNSPACED.match(first))
        # In this script, lines break in the middle of words.
        head, tail = before.rpartition(" ")[2], after.partition(" ")[0].rstrip(",.")
        if self.words[head + tail]:
            return False
        if not (_HANGUL.match(last) and _HANGUL.match(first)):
            return (
                last in ".,"
                or first in "「“<"
                or bool(
                    self.words[head] and first.isdigit() and last not in STRUCTURE.number_prefixes
                )
            )
        together, apart = self.pairs[last + first], self.pairs[f"{last} {first}"]
        return apart > together if apart != together else bool(self.words[head] or self.words[tail])
