"""The points inside a provision's text, whether on lines of their own or run together."""

import re
from dataclasses import dataclass

from hereunder.text.editorial import without_notes
from hereunder.text.numbering import CIRCLED, normal_number
from hereunder.text.reference_units import KOREAN_LETTERS
from hereunder.text.references import references_in

_ROMAN = [
    ten + one
    for ten in ("", "x", "xx", "xxx")
    for one in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
][1:]
_LABEL = r"\d{1,3}[A-Za-z]{0,2}|[a-z]{1,2}|z[a-z]{2}|[ivx]{3,6}|[A-Z]|[IVX]{2,4}"
_HAN = "[一二三四五六七八九十]{1,3}"
_MARKER = re.compile(
    rf"(?<![^\s:;—：；。>])(?:\((?P<round>(?:{_LABEL})(?:\.\d{{1,2}})?)\)|[(（](?P<han>{_HAN})[)）]"
    rf"|(?P<dotted>\d{{1,3}}(?:[a-z]|의\d{{1,2}})?|[{KOREAN_LETTERS}]|(?<![^\n])[a-z])\.(?![\d,;)])"
    rf"|(?P<half>{_LABEL}|[{KOREAN_LETTERS}])\)(?=\s)|(?P<circled>[{CIRCLED}])"
    r"|(?P<decimal>(?<![^\n])\d{1,3}(?:\.\d{1,3})+)\.?\s)"
)
_DATE = re.compile(r"\d{4}\. ?\d{1,2}\.(?: ?\d{1,2}\.?)?")
_MAX_DEPTH = 6


@dataclass(slots=True)
class Point:
    labels: tuple[str, ...]  # outermost first
    start: int
    end: int
    lead_in: tuple[tuple[int, int], ...]  # the words that introduce it, at each depth

    def words(self, text: str) -> str:
        spans = (*self.lead_in, (self.start, self.end))
        return "\n".join(filter(None, (text[start:end].strip() for start, end in spans)))


def points_in(text: str, own_label: str = "") -> list[Point]:
    """In reading order. A label inside a line counts only where it continues a sequence."""
    markers = _markers(text)
    if markers and markers[0][0] == 0 and markers[0][2] == own_label:
        del markers[0]
    points: list[Point] = []
    stack: list[tuple[str, Point]] = []  # the points that are still open, each with its series
    for index, (start, form, label) in enumerate(markers):
        own_line = not text[text.rfind("\n", max(0, start - 24), start) + 1 : start][-24:].strip()
        following = markers[index + 1][2] if index + 1 < len(markers) else ""
        series = form + _series(label, following, stack)
        depth = next((d for d in range(len(stack)) if stack[d][0] == series), len(stack))
        previous = stack[depth][1] if depth < len(stack) else None
        step = _rank(label, series) - (_rank(previous.labels[-1], series) if previous else 0)
        is_next = step == 1 or (step == 0 and previous is not None and len(label) > 1)
        if not (own_line or is_next) or depth >= _MAX_DEPTH:
            continue
        for _, open_point in stack[depth:]:
            open_point.end = start
        del stack[depth:]
        parent = stack[-1][1] if stack else Point((), 0, len(text), ())
        lead_in = previous.lead_in if previous else (*parent.lead_in, (parent.start, start))
        points.append(Point((*parent.labels, label), start, len(text), lead_in))
        stack.append((series, points[-1]))
    _leave_out_closing_words(text, points)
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
    if label in KOREAN_LETTERS:
        return "korean"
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
    if series.endswith("korean"):
        return KOREAN_LETTERS.index(label) + 1
    if series.endswith("roman"):
        return _ROMAN.index(label.lower().partition(".")[0]) + 1
    return ord(label[0].lower()) - ord("a") + 1


def _leave_out_closing_words(text: str, points: list[Point]) -> None:
    """A new line after a point that has ended belongs to the whole list."""
    ended = re.compile(r"[.;,。；]\s*?\n")
    for index, point in enumerate(points):
        last = index
        while last + 1 < len(points) and points[last + 1].start < point.end:
            last += 1
        has_closing_words = last == index or points[last].end == point.end == len(text)
        if has_closing_words and (stop := ended.search(text, points[last].start + 5, point.end)):
            is_last = last + 1 == len(points) or len(points[last + 1].labels) < len(point.labels)
            point.end = stop.start() + 1 if is_last else point.end
