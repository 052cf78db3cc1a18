"""Takes out what a publisher adds to a law: marks of amendment, history notes and buttons."""

import re
from itertools import count, takewhile

from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block, Source, clean

_EXTENT = r"(?:U\.K\.|(?:E|W|S)(?:\+(?:W|S|N\.I\.))+)"
_UK_NUMBER = r"\d{1,4}[A-Z]{0,3}?"
# Each is a pattern, and what stands in its place.
_MARKS = tuple(
    (lazy_pattern(form), kept)
    for form, kept in (
        (r"[▼►][ABCM]\d{0,3}\b(?: ?—{3,})?|◄", ""),  # EUR-Lex
        *STRUCTURE.marks,
        # Text copied from legislation.gov.uk runs the number, heading and extent together.
        (rf"^({_UK_NUMBER}) ?([A-Z](?:[a-z]| [a-z]).{{0,200}}?)(?<! ){_EXTENT}$", r"\1 \2"),
        (rf"^((?i:part|chapter|schedule) \w{{1,5}}?) ?{_EXTENT}(?=[A-Z]|$)", r"\1 "),
        (rf"^(.{{0,200}}[a-z)]){_EXTENT}$", r"\1"),
    )
)
_CODE_SECTION = lazy_pattern(r"(\d\d?) (U\.S\. Code|CFR) § (\d[\w.–-]*) - ")
_TIGHT_LABEL = lazy_pattern(r"^(\((?:\d{1,3}[A-Z]{0,2}|[a-z]{1,4})\))(?=[A-Za-z“]|\. \. )")
_UK_NOTE = lazy_pattern(rf"[FCIMEX]\d{{1,4}}(?!.*{_EXTENT}$)")  # a section's heading has an extent
_UK_HEADINGS = (
    *("Textual Amendments", "Commencement Information", "Marginal Citations"),
    *("Modifications etc. (not altering text)", "Extent Information"),
)
_NOTE = lazy_pattern(STRUCTURE.note_lines)
_OPENS_NOTES = lazy_pattern(f"(?:{STRUCTURE.notes_openers})$", re.I)
_ENDS_NOTES = lazy_pattern(STRUCTURE.notes_closers)
# Amended words stand in "[F2…]" in the United Kingdom, "2[…]" in India and "[2 …]2" in Belgium.
_BRACKET = lazy_pattern(
    r"(?P<uk>\[F|^F)(?P<digits>\d+)|(?P<in>(?<![\w.)\]])\d\d?\[(?!\d+\]))|[\[\]]"
)
_OPENS_AMENDED = lazy_pattern(r"\d\d?\[(?:\(\w{1,4}\)|\d+[A-Z]*\.) ")
_NUMBERED_BRACKETS = lazy_pattern(r"\[(\d\d?) (?=\D)((?s:.){1,8000}?)\]\1(?!\d)")
_DELETION = lazy_pattern(r"▼[ABCM]\d* ?—{3}")


def without_publisher_notes(source: Source) -> list[Block]:
    """The law's own blocks. What is taken out is reported in the source."""
    marks: list[str] = []
    _name_code_sections(source)
    british = _british_notes(source.blocks)
    _remove_brackets(source.blocks, british, marks)
    _remove_numbered_brackets(source.blocks, marks)
    source.deletions = sum(bool(_DELETION.match(block.text)) for block in source.blocks)
    blocks, notes, in_law, in_notes = [], [], False, False
    for index, block in enumerate(source.blocks):
        for form, kept in _MARKS:
            if found := form.search(block.text):
                marks.append(found[0])
                block.text = clean(form.sub(kept, block.text))
        text = block.text = _TIGHT_LABEL.sub(r"\1 ", block.text)
        if _ENDS_NOTES.match(text):
            in_law, in_notes = True, False
        in_notes = in_notes or (in_law and _OPENS_NOTES.match(text) is not None)
        if in_notes or index in british or _NOTE.match(text):
            notes.append(text)
        elif text:
            blocks.append(block)
    source.drop("publisher's marks", marks)
    source.drop("editorial notes", notes)
    return blocks or [Block((notes + marks)[0])]


def _name_code_sections(source: Source) -> None:
    """Sections of a federal code, copied one by one, have the code's name in their headings."""
    found = [(b, match) for b in source.blocks if (match := _CODE_SECTION.match(b.text))]
    if len({named.group(1, 2) for _, named in found}) != 1:
        return
    for block, named in found:
        block.text = block.text[named.end(2) + 1 :]
    code = f"{named[1]} {'C.F.R.' if named[2] == 'CFR' else 'U.S.C.'}"
    numbers = dict.fromkeys((found[0][1][3], named[3]))
    source.title = source.title or f"{code} Section {'–'.join(numbers)}"
    source.short_names.append(code)


def _british_notes(blocks: list[Block]) -> dict[int, str]:
    """By place, each note's number. Only under its heading is "C1 The…" a note and not a clause."""
    notes = {}
    for index, block in enumerate(blocks):
        if block.text in _UK_HEADINGS:
            notes[index] = ""
        elif index - 1 in notes and (found := _UK_NOTE.match(block.text)):
            notes[index] = found[0]
    return notes


def _remove_numbered_brackets(blocks: list[Block], marks: list[str]) -> None:
    """A pair may enclose several lines, and other pairs."""
    text = "\n".join(block.text for block in blocks)
    if text.count("\n") >= len(blocks) or not re.search(r"\]\d", text):
        return
    for _ in range(3):
        marks += [f"[{found[1]}" for found in _NUMBERED_BRACKETS.finditer(text)]
        text = _NUMBERED_BRACKETS.sub(r"\2", text)
    for block, line in zip(blocks, text.split("\n"), strict=True):
        block.text = line.strip()


def _remove_brackets(blocks: list[Block], notes: dict[int, str], marks: list[str]) -> None:
    """The notes below a section tell whether "[F128 days]" has note 1, 12 or 128."""
    is_indian = any("India" in b.text or _OPENS_AMENDED.match(b.text) for b in blocks)
    numbers: set[str] = set()
    opened: list[bool] = []  # whether each open bracket is a mark

    def kept(found: re.Match[str]) -> str:
        if found[0] == "]":
            return "" if opened and opened.pop() else "]"
        digits = found["digits"] or ""
        size = next((n for n in (4, 3, 2, 1) if digits and f"F{digits[:n]}" in numbers), 0)
        is_mark = bool(size or (found["in"] and is_indian))
        opened.extend([is_mark] * ("[" in found[0]))
        marks.extend([found[0]] * is_mark)
        return digits[size:] if is_mark else found[0]

    places = iter(notes)
    for index, block in enumerate(blocks if notes or is_indian else ()):
        if index in notes:
            continue
        if index == 0 or index - 1 in notes:
            below = next((place for place in places if place > index), len(blocks))
            numbers = {notes[place] for place in takewhile(notes.__contains__, count(below))}
        block.text = _BRACKET.sub(kept, block.text)
