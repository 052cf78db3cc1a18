"""Printed pages, and what stands round their text: headers, footers, footnotes and side notes."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise

from hereunder.patterns import lazy_pattern
from hereunder.readers.formats.markup import is_label
from hereunder.readers.formats.reflow import opens_unit
from hereunder.readers.structure.forms import SCHEMES

RAISED = "\ue000"  # stands on both sides of raised digits
# Before a bracket the number stays, to show that the bracket is a mark of amendment.
_RAISED_DIGITS = lazy_pattern(rf" ?\( ?{RAISED}(\d+){RAISED} ?\)|{RAISED}(\d+){RAISED}(?!\[)")
_MARKED_BRACKET = lazy_pattern(rf"(?<=\w)({RAISED}\d+{RAISED}) ?\[|({RAISED}\d+{RAISED}) \[")
_POWER = lazy_pattern(rf"(?<![^\W\d])((?:[kcm]?m|ft) ?){RAISED}([23]){RAISED}")
_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", RAISED)
_OPENS_NOTE = lazy_pattern(rf"[(\[]? ?{RAISED}?(?:\d{{1,3}}|\*+)(?:{RAISED}|[ .)\]]|[A-Z])")
_PAGE_NUMBER = lazy_pattern(
    r"(?i)[-–— ]*(?:page )?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d{1,4})?[-–— ]*"
)
_ACT_NUMBER = lazy_pattern(r"(?:No\. ?)?[\dIVXL]{1,6} of \d{4}\.?|\d{4},? c\. ?\d{1,3}\.?")
_ROW_LINES = 12  # a cell of a table has at most this many
_EDGE_LINES = 4  # a header or a footer has at most this many


@dataclass(slots=True)
class Line:
    text: str
    left: float
    right: float
    bottom: float
    size: float
    bold: bool
    side_note: bool = False
    is_row: bool = False


@dataclass(slots=True)
class Page:
    number: int
    width: float
    height: float
    lines: list[Line]

    def edges(self) -> tuple[float, float]:
        """Where the column of text starts and ends, by its long lines."""
        long = [line for line in self.lines if line.right - line.left > self.width * 0.35]
        lefts, rights = sorted(x.left for x in long), sorted(x.right for x in long)
        return (lefts[0], rights[len(rights) * 9 // 10]) if long else (0, self.width * 0.85)

    def in_two_columns(self) -> bool:
        middle, wide = self.width / 2, self.width / 4
        long = [line for line in self.lines if line.right - line.left > wide]
        left = sum(line.right < middle + 10 for line in long)
        right = sum(line.left > middle - 10 for line in long)
        return min(left, right) > 2 and left + right > 0.7 * len(long)


def join_rows(page: Page) -> None:
    """A table is drawn cell by cell, so after a wrapped cell the text goes back up to its right."""
    lines: list[Line] = []
    cell = lowest = 0.0  # where the last line of the last cell starts
    for piece in page.lines:
        start = len(lines)
        while start and piece.left - lines[start - 1].right > piece.size * 0.7:
            if lines[start - 1].bottom > piece.bottom + 2:
                break
            start -= 1
        row = lines[start:]
        if 0 < len(row) <= _ROW_LINES and abs(row[0].bottom - piece.bottom) < 2:
            is_wrapped = row[-1].bottom < piece.bottom - piece.size / 2
            if is_wrapped or row[0].is_row:
                text = f"{' '.join(line.text for line in row)} | {piece.text}"
                lines[start:] = [replace(row[0], text=text, right=piece.right, is_row=True)]
                cell, lowest = piece.left, piece.bottom
                continue
        last = lines[-1] if lines else piece
        if (
            last.is_row
            and abs(piece.left - cell) < 2
            and 0 < lowest - piece.bottom < piece.size * 1.5
        ):
            last.text, lowest = f"{last.text} {piece.text}", piece.bottom
        else:
            lines.append(piece)
    page.lines = lines


def _is_raised(small: Line, text: Line) -> bool:
    """Beside a taller script, plain digits are small too, but they stand on the line."""
    is_small = small.text.isdecimal() and small.size < text.size * 0.85
    return is_small and small.bottom > text.bottom + text.size * 0.15


def join_pieces(page: Page, between_cells: str = " ") -> None:
    """Make one line of pieces that stand side by side, and mark raised digits as such."""
    middle = page.width / 2 if page.in_two_columns() else -1
    lines: list[Line] = []
    for piece in sorted(page.lines, key=lambda piece: piece.left > middle - 10):
        line = lines[-1] if lines else None
        if (
            line is None
            or line.side_note
            or piece.side_note
            or abs(piece.bottom - line.bottom) > 0.6 * max(piece.size, line.size)
            or piece.left < line.right - line.size
            or line.left < middle - 10 < piece.left
        ):
            lines.append(piece)
            continue
        if _is_raised(piece, line):
            piece.text, piece.bold = f"{RAISED}{piece.text}{RAISED}", line.bold
        elif _is_raised(line, piece):
            line.text, line.bottom, line.bold = (
                f"{RAISED}{line.text}{RAISED}",
                piece.bottom,
                piece.bold,
            )
        line.bold = piece.bold and (line.bold or is_label(line.text))
        gap = (piece.left - line.right) / (line.size or 1)
        space = between_cells if gap > 2 and not is_label(line.text) else " " * (gap > 0.12)
        line.text += space + piece.text
        line.is_row = line.is_row or "|" in space
        line.right, line.size = piece.right, max(line.size, piece.size)
    page.lines = lines


def remove_line_numbers(page: Page) -> list[str]:
    """Gazettes number every fifth line in a margin, and bills every line."""
    left, right = page.edges()
    numbers = [x for x in page.lines if x.text.isdecimal() and not left - 3 < x.left < right]
    values = [int(number.text[:4]) for number in numbers]
    steps = {after - before for before, after in pairwise(values)}
    every_line = steps == {1} and values[0] == 1 and len(values) > max(15, len(page.lines) / 2.5)
    if not every_line:
        numbers = [x for x, value in zip(numbers, values, strict=True) if value % 5 == 0]
        # A column of fees may be in fives too, but does not count evenly.
        fifths = {b - a for a, b in pairwise(sorted({v for v in values if v % 5 == 0}))} in (
            {5},
            {10},
        )
        if len(numbers) < max(2, len(values) - 1) or not fifths:
            return []
    gone = {id(number) for number in numbers}
    page.lines = [line for line in page.lines if id(line) not in gone]
    return [number.text for number in numbers]


def place_margin_numbers(page: Page) -> None:
    """A paragraph's number in either margin goes before its line, whenever it was drawn."""
    left, right = page.edges()
    outside = (line for line in page.lines if line.right < left - 3 or line.left > right + 3)
    numbers = [line for line in outside if re.fullmatch(r"\[?\d{1,3}[.\]]?", line.text)]
    on_right = [int(x.text.strip("[].")) for x in numbers if x.left > right]
    if any(after not in (before + 1, 1) for before, after in pairwise(on_right)):  # a table's
        numbers = [number for number in numbers if number.left <= right]
    gone = {id(number) for number in numbers}
    for number in numbers:
        beside = [x for x in page.lines if abs(x.bottom - number.bottom) < 2 and id(x) not in gone]
        line = min(beside, key=lambda x: x.left, default=None)
        is_text = line and line.right - line.left > page.width * 0.35 and line.text[0].isupper()
        if line and is_text and number.size > line.size * 0.85 and not page.in_two_columns():
            line.text = f"{number.text} {line.text}"
        else:
            gone.remove(id(number))
    page.lines = [line for line in page.lines if id(line) not in gone]


def remove_act_numbers(page: Page) -> list[str]:
    """Beside the name of another act, the margin may give its number."""
    left, right = page.edges()
    outside = (line for line in page.lines if line.right < left - 3 or line.left > right + 3)
    numbers = {id(line): line.text for line in outside if _ACT_NUMBER.fullmatch(line.text)}
    page.lines = [line for line in page.lines if id(line) not in numbers]
    return list(numbers.values())


def place_side_notes(page: Page) -> None:
    """Put each marginal heading, as one line, before the numbered line that it stands beside."""
    left, right = page.edges()
    outside = [
        line
        for line in page.lines
        if (line.right < left - 3 or line.left > right + 3)
        and not is_label(line.text)
        and re.search(r"[^\W\d]{2}", line.text)
    ]
    if not outside or page.in_two_columns():
        return
    aside = {id(line) for line in outside}
    body = [line for line in page.lines if id(line) not in aside]
    openings = [
        line
        for before, line in pairwise([None, *body])
        if line
        and opens_unit(f"{line.text} ")
        and not (before and abs(before.bottom - line.bottom) < 2)
    ]
    notes: list[tuple[Line | None, list[Line]]] = []
    for line in sorted(outside, key=lambda line: (line.left > right, -line.bottom)):
        beside = min(openings, key=lambda o: abs(o.bottom - line.bottom), default=None)
        if beside and abs(beside.bottom - line.bottom) > 0.7 * beside.size:
            beside = None
        follows = notes and 0 <= notes[-1][1][-1].bottom - line.bottom < 1.5 * line.size
        if follows and not (beside and beside is not notes[-1][0] and line.text[0].isupper()):
            notes[-1][1].append(line)
        else:
            notes.append((beside, [line]))
    before: dict[int, Line] = {}
    moved: set[int] = set()
    for beside, lines in notes:
        if beside and id(beside) not in before and not opens_unit(lines[0].text):
            moved |= {id(line) for line in lines}
            before[id(beside)] = note = lines[0]
            note.text = " ".join(line.text for line in lines).replace("\ufffe ", "\ufffe")
            note.side_note, note.bottom = True, beside.bottom
    page.lines = [
        placed
        for line in page.lines
        if id(line) not in moved
        for placed in (before.get(id(line)), line)
        if placed
    ]


def remove_furniture(pages: list[Page]) -> list[str]:
    """Take off headers and footers: what recurs at one height near the edge, and not elsewhere."""
    places: dict[tuple[str, int], list[Line]] = defaultdict(list)
    at_height: Counter[int] = Counter()
    edges = [_edge_lines(page) for page in pages]
    for line in (line for top, foot in edges for line in top + foot):
        places[_pattern(line.text), round(line.bottom / 3)].append(line)
        at_height[round(line.bottom / 3)] += 1
    anywhere = Counter(_pattern(x.text) for page in pages for x in page.lines if len(x.text) < 30)
    recurring: Counter[int] = Counter()
    furniture: set[int] = set()
    for (pattern, height), lines in places.items():
        often = (
            len(lines) >= max(2, min((len(pages) - 2) * 0.4, 8))
            and len(lines) * 3 > anywhere[pattern]
        )
        if often and not _counts_sections(lines):
            furniture |= {id(line) for line in lines}
            recurring[height] += len(lines)
    removed = []
    for page, sides in zip(pages, edges, strict=True):
        gone: set[int] = set()
        for side in sides:
            # Whatever is further out than a running line is one too, though its words change.
            found = [
                index
                for index, line in enumerate(side)
                if id(line) in furniture
                or recurring[height := round(line.bottom / 3)] * 2 > at_height[height] > 4
                or (index == 0 and _PAGE_NUMBER.fullmatch(line.text))
            ]
            gone |= {id(line) for line in side[: found[-1] + 1]} if found else set()
        removed += [line.text for line in page.lines if id(line) in gone]
        page.lines = [line for line in page.lines if id(line) not in gone]
    return removed


def _edge_lines(page: Page) -> tuple[list[Line], list[Line]]:
    """The lines near the top and those near the foot, outermost first."""
    lines = sorted(page.lines, key=lambda line: line.bottom)
    top = [line for line in lines[::-1][:_EDGE_LINES] if line.bottom > page.height * 0.75]
    return top, [line for line in lines[:_EDGE_LINES] if line.bottom < page.height * 0.25]


def _pattern(text: str) -> str:
    return " ".join(sorted(re.sub(r"\d+[A-Z]{0,2}", "#", text).split()))


def _counts_sections(lines: list[Line]) -> bool:
    """Whether like lines are text after all: sentences, or each page opening the next section."""
    if len({line.text for line in lines}) > 1 and re.search(r"[a-z]{2}[.;,]$", lines[0].text):
        return True
    for scheme in SCHEMES[:-1]:
        numbers = [found["number"] for x in lines if (found := scheme.form.match(x.text))]
        if len(numbers) == len(lines) == len(set(numbers)) and len(lines) < 8:
            return True
        if numbers and numbers == [str(n + 1) for n in range(len(lines))]:
            return True
    return False


def remove_footnotes(page: Page, body_size: float) -> list[Line]:
    """Take off the small print at the foot of a page."""
    small: list[Line] = []
    for line in sorted(page.lines, key=lambda line: line.bottom):
        if line.size > body_size * 0.93 or line.side_note:
            break
        small.insert(0, line)
    marked = any(RAISED in line.text for line in page.lines)
    start = next((i for i, line in enumerate(small) if _OPENS_NOTE.match(line.text)), None)
    above = min(
        (x.bottom for x in page.lines if small and x.bottom > small[0].bottom + 1), default=0
    )
    set_apart = start == 0 and above - small[0].bottom > 2.5 * body_size
    notes = (
        small[start:]
        if (marked or set_apart) and start is not None and len(small) < len(page.lines)
        else []
    )
    gone = {id(line) for line in notes}
    page.lines = [line for line in page.lines if id(line) not in gone]
    return notes


def remove_note_marks(page: Page, notes: list[Line], overleaf: list[Line], link: bool) -> None:
    """A note for which there was no room stands on the next page."""
    openings = (re.match(rf"[(\[ {RAISED}]*(\d+)", x.text) for x in notes + overleaf)
    noted = {found[1] for found in openings if found}
    marked = [line for line in page.lines if RAISED in line.text]

    def unless_noted(found: re.Match[str]) -> str:
        """What has no note may be a figure. At the start of a line it is a paragraph's number."""
        if (found[1] or found[2]) in noted:
            return ""
        return found[0].translate(_SUPERSCRIPT) if found.start() else found[0]

    for line in marked:
        line.text = _POWER.sub(r"\1\2", line.text)
    if link:
        _link_notes(page, notes)
    for line in marked:
        text = _MARKED_BRACKET.sub(lambda m: f" {m[1]}[" if m[1] else f"{m[2]}[", line.text)
        line.text = _RAISED_DIGITS.sub(unless_noted, text).replace(RAISED, "").strip()
    for line in notes:
        line.text = line.text.replace(RAISED, "")
    page.lines = [line for line in page.lines if line.text]


def _link_notes(page: Page, notes: list[Line]) -> None:
    """The marks carry the page, as some documents count their notes from 1 on each."""
    for note in notes:
        if found := re.match(rf"{RAISED}?(\d{{1,3}})(?!\d){RAISED}?[.)]? ?", note.text):
            raised, mark = f"{RAISED}{found[1]}{RAISED}", f"[^{page.number}-{found[1]}]"
            for line in (line for line in page.lines if raised in line.text):
                line.text = line.text.replace(raised, mark, 1)
                note.text = f"{mark}: {note.text[found.end() :]}"
                break
