"""The points inside a provision's text, whether on lines of their own or run together."""

import re
from dataclasses import dataclass

from hereunder.citations.editorial import without_notes
from hereunder.citations.numbering import (
    CIRCLED,
    INSERTED,
    LETTERS,
    NUMERALS,
    alphabet_of,
    normal_number,
)
from hereunder.citations.references import references_in
from hereunder.languages.combined import CITATIONS
from hereunder.patterns import lazy_pattern

_ROMAN = [
    ten + one
    for ten in ("", "x", "xx", "xxx")
    for one in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
][1:]
_LABEL = r"\d{1,3}[A-Za-z]{0,2}|[a-z]{1,2}|z[a-z]{2}|[ivx]{3,6}|[A-Z]|[IVX]{2,4}"
_MARKER = lazy_pattern(
    r"(?m)(?:(?<![^\s:;—：；。>])"
    r"|(?<=^\(\w\))|(?<=^\(\w\w\))|(?<=^\(\w\)\(\w\)))"  # a line may open with "(a)(1)"
    rf"(?:\((?P<round>(?:{_LABEL})(?:\.\d{{1,3}})?)\)|[(（](?P<numeral>[{NUMERALS}]{{1,3}})[)）]"
    rf"|(?P<dotted>\d{{1,3}}(?:[a-z]|{INSERTED}\d{{1,2}})?|[{LETTERS}]"
    r"|(?<![^\n])(?:[a-z]|[ivx]{2,5}))\.(?![\d,;)])|(?<![^\n])(?P<dashed>[IVX]{1,6}) [-–] "
    r"|(?<![^\n])(?P<ordinal>\d{1,2})°(?= )"
    rf"|(?P<half>{_LABEL}|[{LETTERS}]|(?<![^\n])[a-z]\.\d\d?)\)(?=\s)|(?P<circled>[{CIRCLED}])"
    rf"|(?<![^\n])(?P<listed>[{NUMERALS}]{{1,3}})、"
    r"|(?P<decimal>(?<![^\n])\d{1,3}(?:\.\d{1,3})+)\.?\s)"
)
_DATE = lazy_pattern(r"\d{4}\. ?\d{1,2}\.(?: ?\d{1,2}\.?)?")
_SECOND = {"1": "2", "a": "b", "A": "B", "i": "ii", "I": "II"}
_SECOND |= {alphabet[0]: alphabet[1] for alphabet in CITATIONS.alphabets}
_LINE_ENDS = lazy_pattern(r"([.;,。；])\s*?(?:\n|$)")
_RUNS_ON = lazy_pattern(r"(?<=\w)\n(?=[a-zäöü]{3})")  # the last point may lack its comma
_MAX_DEPTH = 6


@dataclass(slots=True)
class Point:
    labels: tuple[str, ...]  # outermost first
    start: int
    end: int
    lead_in: tuple[tuple[int, int], ...]  # the words that introduce it, at each depth
    closing: tuple[tuple[int, int], ...] = ()  # those that finish its sentence, after the list

    def words(self, text: str) -> str:
        spans = (*self.lead_in, (self.start, self.end), *self.closing)
        return "\n".join(filter(None, (text[start:end].strip() for start, end in spans)))


def points_in(text: str, own_label: str = "") -> list[Point]:
    """In reading order. A label inside a line counts only where it continues a sequence."""
    markers = _markers(text)
    if markers and markers[0][0] == 0 and markers[0][2] == own_label:
        del markers[0]
    last_seen = {(form, label): start for start, form, label in markers}
    points: list[Point] = []
    stack: list[tuple[str, Point]] = []  # the points that are still open, each with its series
    for index, (start, form, label) in enumerate(markers):
        own_line = not text[max(0, start - 24) : start].rpartition("\n")[2].strip()
        following = markers[index + 1][2] if index + 1 < len(markers) else ""
        series = form + _series(label, following, stack)
        depth = next((d for d in range(len(stack)) if stack[d][0] == series), len(stack))
        previous = stack[depth][1] if depth < len(stack) else None
        step = _rank(label, series) - (_rank(previous.labels[-1], series) if previous else 0)
        if previous:
            is_next = step == 1 or (step == 0 and len(label) > 1)
        else:  # the "(1)" of "one (1) year" opens no list
            is_next = last_seen.get((form, _SECOND.get(label, "")), 0) > start
        if not (own_line or is_next) or depth >= _MAX_DEPTH:
            continue
        for _, open_point in stack[depth:]:
            open_point.end = start
        del stack[depth:]
        parent = stack[-1][1] if stack else Point((), 0, len(text), ())
        lead_in = previous.lead_in if previous else (*parent.lead_in, (parent.start, start))
        points.append(Point((*parent.labels, label), start, len(text), lead_in))
        stack.append((series, points[-1]))
    _separate_closing_words(text, points)
    return points


def _markers(text: str) -> list[tuple[int, str, str]]:
    masked = list(
        _DATE.sub(lambda date: "_" * len(date[0]), without_notes(text, keep_offsets=True))
    )
    for reference in references_in(text):
        first_line = text[reference.start : reference.end].partition("\n")[0]
        masked[reference.start : reference.start + len(first_line)] = "_" * len(first_line)
    return [
        (match.start(), match.lastgroup or "", _label(match))
        for match in _MARKER.finditer("".join(masked))
    ]


def _label(match: re.Match[str]) -> str:
    label = match[match.lastgroup or 0]
    return label if label.isascii() else normal_number(label)


def _series(label: str, following: str, stack: list[tuple[str, Point]]) -> str:
    if label[0].isdigit():
        return "number" + "." * (label.count(".") > 1)
    if alphabet := alphabet_of(label):
        return alphabet
    case = "upper" if label.isupper() else "lower"
    stem = label.lower().partition(".")[0]
    if stem not in _ROMAN:
        return case
    # (i) after (h) is a letter, unless (ii) comes next.
    letters = [point.labels[-1][0].lower() for series, point in stack if series.endswith(case)]
    in_romans = bool(stack) and stack[-1][0].endswith("roman") and stem != "i"
    follows_letter = len(stem) == 1 and chr(ord(stem) - 1) in letters
    is_letter = follows_letter and following.lower() != "ii" and not in_romans
    return case if is_letter else case + "roman"


def _rank(label: str, series: str) -> int:
    if digits := re.match(r"\d+", label):
        return int(digits[0])
    if alphabet := alphabet_of(label):
        return alphabet.index(label) + 1
    if series.endswith("roman"):
        return _ROMAN.index(label.lower().partition(".")[0]) + 1
    return ord(label[0].lower()) - ord("a") + 1


def _separate_closing_words(text: str, points: list[Point]) -> None:
    """Lines after the last point of a list belong to all its points, or to none."""
    closings: dict[tuple[tuple[int, int], ...], tuple[int, int]] = {}  # by the list's lead-in
    for index, point in enumerate(points):
        last = index
        while last + 1 < len(points) and points[last + 1].start < point.end:
            last += 1
        if last + 1 < len(points) and len(points[last + 1].labels) == len(point.labels):
            continue
        if stop := _LINE_ENDS.search(text, points[last].start + 5, point.end):
            finish = _LINE_ENDS.search(text, stop.end(), point.end)
            end = stop.end(1)
            if stop[1] in ",;" and finish:
                closings[point.lead_in] = (stop.end(), finish.end())
            elif text.endswith(",\n", 0, point.start) and (
                line := _RUNS_ON.search(text, points[last].start + 5, stop.start())
            ):
                closings[point.lead_in], end = (line.end(), stop.end()), line.start()
            point.end = end
    for point in points:
        lists = (point.lead_in[:depth] for depth in range(len(point.lead_in), 0, -1))
        point.closing = tuple(dict.fromkeys(closings[k] for k in lists if k in closings))
