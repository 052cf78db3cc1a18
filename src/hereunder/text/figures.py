"""The amounts, periods, dates and percentages in a text, in digits or in words."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from hereunder.citations.references import references_in
from hereunder.languages import LANGUAGES, any_of, words_of
from hereunder.languages.figures import NumberWords
from hereunder.languages.scripts import HAN, HANGUL, LATIN, is_east_asian
from hereunder.text.dates import dates_in

PERIODS = ("working day", "minute", "hour", "week", "day", "month", "year")
CURRENCIES = ("euro", "dollar", "pound", "won", "yuan", "rupee")
UNITS = ("percent", *PERIODS, "times", "count", *CURRENCIES)  # tried in order, after a number

# How a unit is written in any language.
_SYMBOLS = {
    "percent": "%|％",
    "euro": "€|eur(?:os?)?",
    "dollar": r"(?:us|au?|ca?|nz)?\$|[ua][su]d|cad|nzd",
    "pound": "£|gbp",
    "won": "₩|krw",
    "yuan": "[¥￥]|cny|rmb",
    "rupee": r"₹|inr|rs\.?",
}
# Units that are fixed multiples of one another. A month is no fixed number of days.
_MEASURES = {
    "minute": ("day", Fraction(1, 1440)),
    "hour": ("day", Fraction(1, 24)),
    "week": ("day", Fraction(7)),
    "year": ("month", Fraction(12)),
}


class Figure(NamedTuple):
    start: int
    end: int
    written: str
    value: Fraction  # a date is YYYYMMDD, with zeros for the parts that it leaves out
    unit: str  # one of UNITS, "date" or "number"

    @property
    def kind(self) -> str:
        """What it measures. Figures of one kind can be mistaken for each other."""
        if self.unit in PERIODS:
            return "period"
        return "money" if self.unit in CURRENCIES else self.unit

    @property
    def measure(self) -> tuple[Fraction, str]:
        """The same for 72 hours and three days."""
        unit, size = _MEASURES.get(self.unit, (self.unit, 1))
        return self.value * size, unit

    def agrees_with(self, other: "Figure") -> bool:
        """Whether the other confirms this one. A date may say less than the other, not more."""
        if self.unit != other.unit:
            return "number" in (self.unit, other.unit) and self.value == other.value
        if self.unit != "date":
            return self.value == other.value
        return all(mine in (0, theirs) for mine, theirs in zip(self.ymd, other.ymd, strict=True))

    @property
    def ymd(self) -> tuple[int, int, int]:
        number = int(self.value)
        return number // 10000, number // 100 % 100, number % 100


_GROUP_MARK = re.compile(r"\D(?=(?:\d\d,)*\d{3}(?!\d))")
_EDGE, _END = f"(?<![{LATIN}])", f"(?![{LATIN}])"
_GROUPED = r"\d{1,3}(?:[,.\s]\d{3}(?!\d)){1,5}|\d\d?(?:,\d\d){1,4},\d{3}"  # in India: 1,50,000
_DIGITS = rf"(?:{_GROUPED}|\d{{1,15}})(?:[.,]\d{{1,4}})?(?!\d)"


def _longest_first(options: Iterable[str]) -> str:
    return "|".join(sorted(options, key=len, reverse=True))


def _merged(table: Callable[[NumberWords], Mapping[str, int]]) -> dict[str, int]:
    return {word: value for each in LANGUAGES for word, value in table(each.numbers).items()}


def _spelled(tables: Iterable[NumberWords]) -> str:
    """One word of a number in Latin letters. A very short one counts only as a whole word."""
    return _longest_first(
        word if len(word) > 2 else f"{word}{_END}"
        for own in tables
        for word in (*own.small, *own.scales, *own.large_scales)
        if not is_east_asian(word) and (len(word) > 2 or word in own.small)
    )


def _spellings(unit: str) -> str:
    words = (each.figures.units.get(unit) for each in LANGUAGES)
    return "|".join(filter(None, (_SYMBOLS.get(unit), *words)))


class _Grammar:
    """The figure words of all languages, as tables and compiled patterns."""

    def __init__(self) -> None:
        self.small = _merged(lambda numbers: numbers.small)
        self.scales = _merged(lambda numbers: numbers.scales)
        self.large_scales = _merged(lambda numbers: numbers.large_scales)
        self.denominators = _merged(lambda numbers: numbers.denominators)
        self.units = {unit: _spellings(unit) for unit in UNITS}
        self.whole_figures = [row for each in LANGUAGES for row in each.figures.whole_figures]
        self.not_counts = words_of(lambda each: each.figures.not_count_words)

        every = [*self.small, *self.scales, *self.large_scales]
        word = _spelled(each.numbers for each in LANGUAGES)
        joiner = any_of(lambda each: each.numbers.joiner)
        currency = "|".join(self.units[unit] for unit in CURRENCIES)
        half = any_of(lambda each: each.numbers.and_half)
        self.half = re.compile(half)
        self.number_and_half = re.compile(rf"(?:\d|{_EDGE}(?:{word})){half}", re.I)
        self.piece = re.compile(f"{half}|{_DIGITS}|{joiner}|{_longest_first(every)}", re.I)
        self.number = re.compile(
            rf"(?:{_EDGE}(?P<currency>{currency})(?<![{HANGUL}{HAN}])\s?|(?<![\d{LATIN}]))"
            rf"(?P<number>(?:{self._in_digits()}|{self._in_words()}){half}?)",
            re.I,
        )
        qualifier = _longest_first(words_of(lambda each: each.figures.qualifier_words))
        self.unit = re.compile(
            rf"(?:\s?\(\d{{1,9}}\)|{any_of(lambda each: each.figures.before_unit)})?[\s-]{{0,3}}"
            rf"(?:(?:{qualifier})\s){{0,2}}"
            rf"({'|'.join(self.units.values())})(?:(?<![{LATIN}])|{_END})",
            re.I,
        )
        self.share = re.compile(
            rf"(?P<of>{any_of(lambda each: each.numbers.fraction_denominator)}|\d{{1,3}}(?:,?000)?)"
            rf"\s?{any_of(lambda each: each.numbers.fraction_mark)}\s?"
            rf"(?P<parts>{_DIGITS}|{any_of(lambda each: each.numbers.fraction_numerator)})"
            rf"|{_EDGE}(?P<count>{word})[\s-](?P<name>{_longest_first(self.denominators)}){_END}"
            rf"(?!{any_of(lambda each: each.numbers.not_fraction)})",
            re.I,
        )
        whole = "|".join(f"({pattern})" for pattern, _, _ in self.whole_figures)
        self.whole = re.compile(f"{_EDGE}(?:{whole}){_END}", re.I)
        not_noun = "|".join(words_of(lambda each: each.figures.not_noun_words))
        self.noun = re.compile(
            rf"[^\S\n](?!(?:{not_noun})\b)"
            rf"(?:[{LATIN}]{{3}}|{any_of(lambda each: each.figures.after_count)})",
            re.I,
        )
        label = _longest_first(words_of(lambda each: each.figures.label_words))
        self.label = re.compile(rf"(?:{_EDGE}(?:{label})\.?\s|[\d\w][/.:-]|[(\[^#])$", re.I)
        self.range = re.compile(
            rf"\s?(?:[-–~∼]|{any_of(lambda each: each.figures.range_joiner)})\s?", re.I
        )
        self.ordinal_prefix = re.compile(any_of(lambda each: each.figures.ordinal_prefix))
        self.before_bare = re.compile(f"{any_of(lambda each: each.figures.before_bare_number)}$")
        self.after_bare = re.compile(any_of(lambda each: each.figures.after_bare_number))

    def _in_digits(self) -> str:
        """With any scales: "1.5 million", "20m", or digits and East Asian scales by turns."""
        east = "".join(filter(is_east_asian, [*self.scales, *self.large_scales]))
        latin = [word for word in self.large_scales if not is_east_asian(word)]
        large = _longest_first(word for word in latin if len(word) > 2)
        suffix = _longest_first(word for word in latin if len(word) <= 2)
        abbreviated = any_of(lambda each: each.numbers.abbreviated_scale)
        currency = any_of(lambda each: each.figures.currency_mark)
        return (
            rf"(?:{_DIGITS}[{east}]{{1,3}}\s?){{1,4}}(?:{_DIGITS}(?=\s?{currency}))?"
            rf"|{_DIGITS}(?:\s?(?:{abbreviated}\.|{large}){_END}|(?:{suffix}){_END})?"
        )

    def _in_words(self) -> str:
        """All the words of a number are of one language. Longer numbers are tried first."""
        several, single, half = [], [], self.half.pattern
        for own in (each.numbers for each in LANGUAGES):
            if word := _spelled([own]):
                below_twenty = _longest_first(w for w, value in own.small.items() if value < 20)
                # "two three-day periods" is not five
                first = rf"(?!(?:{below_twenty})\s(?:{_longest_first(own.small)}))(?:{word})"
                several.append(rf"{first}(?:(?!{half})(?:[\s-]|{own.joiner})?(?:{word})){{1,8}}")
                single.append(first)
        unspaced = any_of(lambda each: each.numbers.unspaced)
        return f"{_EDGE}(?:{'|'.join([*several, *single])})|{unspaced}"


_grammar = cache(_Grammar)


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
    """The text at its own length, with those spans overwritten."""
    pieces, reached = [], 0
    for start, end in sorted(spans):
        if end > (start := max(start, reached)):
            pieces += [text[reached:start], filler * (end - start)]
            reached = end
    return "".join(pieces) + text[reached:]


_Found = Iterator[tuple[int, int, Fraction, str]]


def _dates(text: str) -> _Found:
    for start, end, (year, month, day) in dates_in(text):
        yield start, end, Fraction(year * 10000 + month * 100 + day), "date"


def _shares(text: str) -> _Found:
    shares = list(_grammar().share.finditer(text))
    halves = {found.end() for found in _grammar().number_and_half.finditer(text)} if shares else ()
    for found in shares:
        if found.end() in halves:  # "seven and one-half"
            continue
        if found["name"]:
            parts = _value(found["count"])
            whole = Fraction(_grammar().denominators[found["name"].lower()])
        else:
            parts, whole = _value(found["parts"]), _value(found["of"])
        if whole:
            yield *found.span(), 100 * parts / whole, "percent"


def _whole_figures(text: str) -> _Found:
    grammar = _grammar()
    for found in grammar.whole.finditer(text):
        _, value, unit = grammar.whole_figures[(found.lastindex or 1) - 1]
        yield *found.span(), Fraction(value), unit


def _quantities(text: str) -> _Found:
    grammar = _grammar()
    # From the end, so that the 30 of "30 to 60 days" can take the unit that follows it.
    next_start, next_unit = len(text), ""
    for found in reversed(list(_numbers(text))):
        start, end, value = found.start(), found.end(), _value(found["number"])
        if grammar.ordinal_prefix.match(text[start - 1 : start]):
            continue
        if found["currency"]:
            unit = _unit_named(found["currency"])
        elif named := grammar.unit.match(text, end):
            unit, end = _unit_named(named[1]), named.end()
        elif next_unit and grammar.range.fullmatch(text, end, next_start):
            unit = next_unit
        else:
            unit = _without_unit(text, found, value)
        if unit == "count" and found["number"] in grammar.not_counts:
            continue
        if unit:
            next_start, next_unit = start, "" if unit in ("count", "number") else unit
            yield start, end, value, unit


def _numbers(text: str) -> Iterator[re.Match[str]]:
    """A word of a unit is no number, whatever it means in another language: "50 cents"."""
    grammar, position = _grammar(), 0
    while found := grammar.number.search(text, position):
        if not (0 < position == found.start() - 1 and found[0].lower() in grammar.scales):
            yield found
        unit = None if found["currency"] else grammar.unit.match(text, found.end())
        position = unit.end() if unit and " " in unit[1] else found.end()


def _without_unit(text: str, found: re.Match[str], value: Fraction) -> str:
    """It is a "count" in "250 persons", a "number" in "the age is 16", and else no figure."""
    grammar, start, number = _grammar(), found.start(), found["number"]
    before, after = text[max(0, start - 12) : start], text[found.end() : found.end() + 20]
    if number[0].isdigit():
        if (number.isdigit() and 1600 <= value < 2200) or grammar.label.search(before):
            return ""
        if grammar.after_bare.match(after):
            return "number"
        if grammar.before_bare.search(before) and re.match(r"[,;.]?(?:\s|$)", after):
            return "count" if grammar.noun.match(after) else "number"
    elif number.lower() in grammar.large_scales or is_east_asian(number[0]) or value <= 1:
        return ""
    return "count" if grammar.noun.match(after) else ""


def _unit_named(written: str) -> str:
    return next(
        u for u, pattern in _grammar().units.items() if re.fullmatch(pattern, written, re.I)
    )


def _value(number: str) -> Fraction:
    grammar = _grammar()
    total = group = digit = Fraction(0)
    for piece in grammar.piece.findall(number.lower()):
        if piece in grammar.large_scales:
            total += (group + digit or 1) * grammar.large_scales[piece]
            group = digit = Fraction(0)
        elif piece in grammar.scales:
            group, digit = group + (digit or 1) * grammar.scales[piece], Fraction(0)
        elif grammar.half.fullmatch(piece):
            digit += Fraction(1, 2)
        elif piece[0].isdecimal():
            # A mark before exactly three digits groups thousands, in 1,000 and 1.000 alike.
            plain = piece if piece[0] == "0" else _GROUP_MARK.sub("", piece)
            whole, *decimals = re.split(r"\D", plain)
            digit += Fraction(f"{whole}.{''.join(decimals) or 0}")
        else:
            digit += grammar.small.get(piece, 0)
    return total + group + digit
