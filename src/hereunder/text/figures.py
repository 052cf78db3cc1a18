"""The amounts, periods, dates and percentages in a text, in digits or in words."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from hereunder.citations.numbering import from_chinese
from hereunder.citations.references import references_in
from hereunder.patterns import lazy_pattern
from hereunder.text import figure_words as words
from hereunder.text.dates import MONTHS


class Figure(NamedTuple):
    start: int
    end: int
    written: str
    value: Fraction  # a date is YYYYMMDD, with zeros for the parts that it leaves out
    unit: str  # a key of figure_words.UNITS, "date" or "number"

    @property
    def kind(self) -> str:
        """What it measures. Figures of one kind can be mistaken for each other."""
        if self.unit in words.PERIODS:
            return "period"
        return "money" if self.unit in words.CURRENCIES else self.unit

    @property
    def measure(self) -> tuple[Fraction, str]:
        """The same for 72 hours and three days."""
        unit, size = words.MEASURES.get(self.unit, (self.unit, 1))
        return self.value * size, unit

    def agrees_with(self, other: "Figure") -> bool:
        """Whether the other bears this one out. A date may say less than the other, not more."""
        if self.unit != other.unit:
            return "number" in (self.unit, other.unit) and self.value == other.value
        if self.unit != "date":
            return self.value == other.value
        return all(mine in (0, theirs) for mine, theirs in zip(self.ymd, other.ymd, strict=True))

    @property
    def ymd(self) -> tuple[int, int, int]:
        number = int(self.value)
        return number // 10000, number // 100 % 100, number % 100


_LETTER = "a-zà-ÿß"
_EDGE, _END = f"(?<![{_LETTER}])", f"(?![{_LETTER}])"
_DIGITS = r"(?:\d{1,3}(?:[,.\s]\d{3}(?!\d)){1,5}|\d{1,15})(?:[.,]\d{1,4})?(?!\d)"
_HAN = "零〇一二两兩三四五六七八九十百千万萬亿億"
_RANGE = lazy_pattern(r"\s?(?:to|or|and|bis|oder|[-–~∼至到]|내지|또는)\s?", re.I)


def _any_of(options: Iterable[str]) -> str:
    return "|".join(sorted(options, key=len, reverse=True))


class _Patterns:
    def __init__(self) -> None:
        every = [*words.SMALL_NUMBERS, *words.SCALES, *words.LARGE_SCALES]
        word = _any_of(w for w in every if w < "\u3000" and len(w) > 2)
        large = _any_of(w for w in words.LARGE_SCALES if w < "\u3000" and len(w) > 2)
        small = _any_of(words.SMALL_NUMBERS)
        units = _any_of(w for w, value in words.SMALL_NUMBERS.items() if value < 20)
        east = "[십백천만억十百千万萬亿億]"
        number = (
            rf"(?:{_DIGITS}{east}{{1,3}}\s?){{1,4}}(?:{_DIGITS}(?=\s?[원元]))?"
            rf"|{_DIGITS}(?:\s?(?:{large})(?:(?<=mio|mrd)\.)?{_END}|(?:m|mn|bn|k){_END})?"
            rf"|{_EDGE}(?!(?:{units})\s(?:{small}))"  # "two three-day periods" are not five days
            rf"(?:{word})(?:(?:[\s-]|und|(?<=[ne]d)\sand\s)?(?:{word})){{0,8}}"
            rf"|[{_HAN}]{{1,12}}"
            r"|(?<![가-힣])(?:(?:[일이삼사오육칠팔구]?[십백천][만억]?|[일이삼사오육칠팔구][만억]){1,4}"
            r"[일이삼사오육칠팔구]??|[일삼오육칠팔](?=\s?(?:년|개월))"
            r"|열?(?:한|두|세|석|네|넉|다섯|여섯|일곱|여덟|아홉|열))"
            r"(?=\s?(?:년|개월|달|시간|주일?\b|원|배|명|퍼센트|분의)|일)"
        )
        currency = "|".join(words.CURRENCIES.values())
        self.piece = re.compile(rf"{_DIGITS}|{_any_of(every)}|und|and", re.I)
        self.number = re.compile(
            rf"(?:{_EDGE}(?P<currency>{currency})(?<![가-힣元])\s?|(?<![\d{_LETTER}]))"
            rf"(?P<number>{number})",
            re.I,
        )
        self.unit = re.compile(
            rf"(?:\s?\(\d{{1,9}}\)|\.(?= lebensj))?[\s-]{{0,3}}"
            rf"(?:(?:{_any_of(words.UNIT_QUALIFIERS.split())})\s){{0,2}}"
            rf"({'|'.join(words.UNITS.values())})(?:(?<![{_LETTER}])|{_END})",
            re.I,
        )
        self.share = re.compile(
            rf"(?P<of>\d{{1,3}}(?:,?000)?|[{_HAN}]{{1,4}}|[백천])\s?(?:분의|分之)\s?"
            rf"(?P<parts>{_DIGITS}|[{_HAN}]{{1,6}})"
            rf"|{_EDGE}(?P<count>{word})[\s-](?P<name>{_any_of(words.DENOMINATORS)}){_END}"
            r"(?![\s-](?:part|countr))",
            re.I,
        )
        self.whole = re.compile(
            f"{_EDGE}(?:{'|'.join(f'({w})' for w in words.WHOLE_FIGURES)}){_END}", re.I
        )
        self.noun = re.compile(
            rf"\s(?!{words.NOT_NOUNS})(?:[{_LETTER}]{{3}}|or\s(?:more|fewer))", re.I
        )
        self.label = re.compile(
            rf"(?:{_EDGE}(?:{_any_of(words.LABELS.split())})\.?\s|[\d\w][/.:-]|[(\[^#])$", re.I
        )
        # In lower case "may" and "march" are verbs.
        month = rf"(?P<m>(?=(?-i:[A-Z]))(?:{_any_of(MONTHS)})){_END}\.?"
        day, year = r"(?P<d>\d{1,2})(?:st|nd|rd|th)?", r"(?P<y>(?:1[6-9]|2[01])\d\d)"
        han = rf"[{_HAN}\d]"
        self.dates = [
            re.compile(rf"(?<![\d/]){form}(?![\d/])", re.I)
            for form in (
                rf"{year}(?:[-/]|\.\s?)(?P<m>\d\d?)(?:[-/]|\.\s?)(?P<d>\d\d?)",
                rf"(?P<d>\d\d?)(?:[-/]|\.\s?)(?P<m>\d\d?)(?:[-/]|\.\s?){year}",
                rf"{day}\.?(?:\sday)?(?:\sof)?\s{month}(?:,?\s{year})?",
                rf"{_EDGE}{month}\s{day}(?:,?\s{year})?",
                rf"{_EDGE}{month}\s{year}",
                rf"(?:(?P<y>[12一二][\d〇零一二三四五六七八九]{{3}})\s?[년年]\s?)?"
                rf"(?P<m>{han}{{1,2}})[월月]\s?(?P<d>{han}{{1,3}})[일日]",
                r"(?P<y>[12一二][\d〇零一二三四五六七八九]{3})\s?[년年]"
                rf"(?:\s?(?P<m>{han}{{1,2}})[월月])?",
                rf"(?:(?<=\bin )|(?<=\bby )|(?<=since )|(?<=until )|(?<=from )|(?<=seit )){year}",
            )
        ]


_patterns = cache(_Patterns)


def figures_in(text: str) -> list[Figure]:
    """In order. The numbers of citations, lists and act titles are left out."""
    # Each stage blanks what it has read, so that the day of a date is not read again as a period.
    rest = blanked(text, [(r.start, r.end) for r in references_in(text)])
    found: list[Figure] = []
    for read in (_dates, _shares, _whole_figures, _quantities):
        figures = [Figure(a, b, text[a:b], value, unit) for a, b, value, unit in read(rest)]
        rest = blanked(rest, [figure[:2] for figure in figures])
        found += figures
    return sorted(found)


def blanked(text: str, spans: Iterable[tuple[int, int]], filler: str = "\0") -> str:
    """The text at its own length, with those stretches overwritten."""
    pieces, reached = [], 0
    for start, end in sorted(spans):
        if end > (start := max(start, reached)):
            pieces += [text[reached:start], filler * (end - start)]
            reached = end
    return "".join(pieces) + text[reached:]


_Found = Iterator[tuple[int, int, Fraction, str]]


def _dates(text: str) -> _Found:
    for form in _patterns().dates:
        spans = []
        for found in form.finditer(text):
            year, month, day = (found.groupdict().get(part) or "0" for part in "ymd")
            try:
                y, d = from_chinese(year), from_chinese(day)
                m = MONTHS.get(month.lower()) or from_chinese(month)
            except ValueError:
                continue
            m, d = (d, m) if m > 12 else (m, d)
            if m <= 12 and d <= 31:
                spans.append(found.span())
                yield *found.span(), Fraction(y * 10000 + m * 100 + d), "date"
        text = blanked(text, spans)


def _shares(text: str) -> _Found:
    for found in _patterns().share.finditer(text):
        if found["name"]:
            parts, whole = (
                _value(found["count"]),
                Fraction(words.DENOMINATORS[found["name"].lower()]),
            )
        else:
            parts, whole = _value(found["parts"]), _value(found["of"])
        if whole:
            yield *found.span(), 100 * parts / whole, "percent"


def _whole_figures(text: str) -> _Found:
    meanings = list(words.WHOLE_FIGURES.values())
    for found in _patterns().whole.finditer(text):
        yield *found.span(), *meanings[(found.lastindex or 1) - 1]


def _quantities(text: str) -> _Found:
    patterns = _patterns()
    # From the end, so that the 30 of "30 to 60 days" can take the unit that follows it.
    next_start, next_unit = len(text), ""
    for found in reversed(list(patterns.number.finditer(text))):
        start, end, value = found.start(), found.end(), _value(found["number"])
        if text[start - 1 : start] in ("제", "第", "同"):  # ordinals, and 同一天
            continue
        if found["currency"]:
            unit = _unit_named(found["currency"])
        elif named := patterns.unit.match(text, end):
            unit, end = _unit_named(named[1]), named.end()
        elif next_unit and _RANGE.fullmatch(text, end, next_start):
            unit = next_unit
        else:
            unit = _without_unit(text, found, value)
        if unit == "count" and found["number"] == "一":  # 一次性 counts nothing
            continue
        if unit:
            next_start, next_unit = start, "" if unit in ("count", "number") else unit
            yield start, end, value, unit


def _without_unit(text: str, found: re.Match[str], value: Fraction) -> str:
    """It is a "count" in "250 persons", a "number" in "the age is 16", and else no figure."""
    start, number = found.start(), found["number"]
    before, after = text[max(0, start - 12) : start], text[found.end() : found.end() + 20]
    if number[0].isdigit():
        if (number.isdigit() and 1600 <= value < 2200) or _patterns().label.search(before):
            return ""
        if re.match(words.AFTER_BARE_NUMBER, after):
            return "number"
        if re.search(words.BEFORE_BARE_NUMBER, before) and re.match(r"[,;.]?(?:\s|$)", after):
            return "count" if _patterns().noun.match(after) else "number"
    elif number.lower() in words.LARGE_SCALES or number[0] > "\u3000" or value <= 1:
        return ""
    return "count" if _patterns().noun.match(after) else ""


def _unit_named(written: str) -> str:
    return next(u for u, pattern in words.UNITS.items() if re.fullmatch(pattern, written, re.I))


def _value(number: str) -> Fraction:
    total = group = digit = Fraction(0)
    for piece in _patterns().piece.findall(number.lower()):
        if piece in words.LARGE_SCALES:
            total += (group + digit or 1) * words.LARGE_SCALES[piece]
            group = digit = Fraction(0)
        elif piece in words.SCALES:
            group, digit = group + (digit or 1) * words.SCALES[piece], Fraction(0)
        elif piece[0].isdecimal():
            # A mark before exactly three digits groups thousands, in 1,000 and 1.000 alike.
            plain = piece if piece[0] == "0" else re.sub(r"\D(?=\d{3}(?!\d))", "", piece)
            whole, *decimals = re.split(r"\D", plain)
            digit += Fraction(f"{whole}.{''.join(decimals) or 0}")
        else:
            digit += words.SMALL_NUMBERS.get(piece, 0)
    return total + group + digit
