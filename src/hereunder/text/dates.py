"""Dates as people and publishers write them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import product

from hereunder.citations.numbering import NUMERALS, from_numeral
from hereunder.errors import InputError
from hereunder.languages.combined import DATES
from hereunder.languages.scripts import LATIN
from hereunder.patterns import lazy_pattern
from hereunder.types.cases import DateOrder


def _months() -> dict[str, int]:
    """By name, and by the first three or four letters where no other month shares them."""
    numbers: dict[str, set[int]] = {}
    for number, names in DATES.months.items():
        for name, length in product(names.split("|"), (3, 4, None)):
            numbers.setdefault(name[:length], set()).add(number)
    return {name: min(found) for name, found in numbers.items() if len(found) == 1}


MONTHS = _months()
_MONTH = rf"(?P<m>{'|'.join(sorted(MONTHS, key=len, reverse=True))})(?![{LATIN}])\.?"
_DAY = rf"(?P<d>\d\d?)(?:{DATES.ordinal_endings})?\.?"
_MARKED_YEAR = rf"(?P<y>{DATES.marked_years})\s?(?:{DATES.year_marks})"
_MARKED_MONTH = rf"(?P<m>[{NUMERALS}\d]{{1,2}})\s?(?:{DATES.month_marks})"
_MARKED_DAY = rf"(?P<d>[{NUMERALS}\d]{{1,3}})"


def _whole_forms(year: str, month: str) -> tuple[str, ...]:
    return (
        rf"{year} ?[-/.]\s?(?P<m>\d\d?) ?[-/.]\s?(?P<d>\d\d?)",
        rf"(?P<d>\d\d?)(?:\.\s?|(?P<either>[-/]))(?P<m>\d\d?)(?:[-/]|\.\s?){year}",
        rf"{_DAY}(?:{DATES.after_day})?[\s-]?{month}(?:,|{DATES.after_month})?[\s-]?{year}",
        rf"(?<![{LATIN}]){month}\s{_DAY},?\s{year}",
        rf"{_MARKED_YEAR}\s?{_MARKED_MONTH}\s?{_MARKED_DAY}(?:\s?(?:{DATES.day_marks})|$)",
    )


# Where a date is expected, it must be whole.
_FORMS = (*_whole_forms(r"(?P<y>\d{4})", _MONTH), r"(?P<y>\d{4})(?P<m>\d\d)(?P<d>\d\d)")
# In running text it may be partial, but not every number is a year, and "may" is a verb.
_YEAR = r"(?P<y>(?:1[6-9]|2[01])\d\d)"
_CAPITAL_MONTH = f"(?=(?-i:[A-Z])|{DATES.lower_case_months or '(?!)'}){_MONTH}"
_IN_TEXT = [
    lazy_pattern(rf"(?<![\d/]){form}(?![\d/])", re.I)
    for form in (
        *_whole_forms(_YEAR, _CAPITAL_MONTH),
        rf"{_DAY}(?:{DATES.after_day})?\s{_CAPITAL_MONTH}",
        rf"(?<![{LATIN}]){_CAPITAL_MONTH}\s(?P<d>\d\d?)(?:{DATES.ordinal_endings})?",
        rf"(?<![{LATIN}]){_CAPITAL_MONTH}\s{_YEAR}",
        rf"{_MARKED_MONTH}\s?{_MARKED_DAY}(?:{DATES.day_marks})",
        rf"{_MARKED_YEAR}(?:\s?{_MARKED_MONTH})?",
        rf"(?:{DATES.before_year}){_YEAR}",
    )
]
_TIME = r"(?:[T ]\d\d?:\d\d.{0,20})?"
_NUMBERS = lazy_pattern(r"(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d\d?|\d{4})\.?" + _TIME)
_WEEKDAY = lazy_pattern(
    rf"^(?:{DATES.weekdays_before})[a-z]*\.?,? | ?(?:{DATES.weekdays_after})$", re.I
)
_SHORT_YEAR = lazy_pattern(rf"({_DAY}[ -]{_MONTH}[ -]|[a-z]+\.? \d\d?, )(?P<y>\d\d)", re.I)
_EXCEL_EPOCH, _UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)


def parse_date(text: str) -> date:
    written = " ".join(str(text).split())
    for form in _FORMS:
        if found := re.fullmatch(rf"{form}\.?{_TIME}", written, re.IGNORECASE):
            return _date(found)
    raise InputError(f"{written[:40]!r} is not a date. Write it as YYYY-MM-DD.")


def leading_date(text: str) -> date | None:
    """The date that a text opens with, if it opens with one that has a single reading."""
    opening = " ".join(text[:60].split())
    for form in _FORMS:
        if found := re.match(form + r"(?!\d)", opening, re.IGNORECASE):
            try:
                return _date(found)
            except InputError:
                return None
    return None


def dates_in(text: str) -> Iterator[tuple[int, int, tuple[int, int, int]]]:
    """The start, the end and the year, month and day of each date. What it leaves out is 0."""
    for form in _IN_TEXT:
        unread, reached = [], 0
        for found in form.finditer(text):
            year, month, day = _parts(found)
            month, day = (day, month) if month > 12 else (month, day)
            if month <= 12 and day <= 31:
                yield *found.span(), (year, month, day)
                unread += [text[reached : found.start()], "\0" * len(found[0])]
                reached = found.end()
        text = "".join(unread) + text[reached:]  # so that a later form does not read them again


def dates_in_column(
    cells: Iterable[str], order: DateOrder | None = None, year_may_lead: bool = False
) -> dict[str, date | str]:
    """The day that each cell means, or why it has none.

    01/02/2024 is read in the order that the cells of the same shape allow, or else in `order`.
    `year_may_lead` admits 24.02.01, as it is written in East Asia.
    """
    found: dict[str, date | str] = {}
    shapes: dict[tuple[str, int], dict[str, dict[str, date]]] = {}
    for cell in set(cells):
        written = _WEEKDAY.sub("", " ".join(cell.split()))
        numbers = _NUMBERS.fullmatch(written)
        if numbers and (readings := _readings(numbers, year_may_lead or order == "ymd")):
            shapes.setdefault((numbers[2], max(2, len(numbers[4]))), {})[cell] = readings
        else:
            found[cell] = _spelled(written)
    shown = {s: [set(r) for r in group.values()] for s, group in shapes.items()}
    for (separator, digits), group in shapes.items():
        own = set.intersection(*shown[separator, digits])
        # A shape that does not settle itself follows the others, where the custom is shared.
        others = [r for s, sets in shown.items() if "." not in (s[0], separator) for r in sets]
        allowed = (
            {order} if order in own or (order and not own) else own.intersection(*others) or own
        )
        for cell, readings in group.items():
            days = sorted({readings[o] for o in readings if o in allowed} or {*readings.values()})
            doubt = f"{cell!r} could be {' or '.join(map(str, days))}. Say which with --date-order."
            found[cell] = days[0] if len(days) == 1 else doubt
    return found


def _readings(numbers: re.Match[str], year_may_lead: bool) -> dict[str, date]:
    first, separator, second, third = numbers.groups()
    orders = {"dmy": (third, second, first)} if len(third) > 1 else {}
    if orders and separator != ".":
        orders["mdy"] = third, first, second
    if year_may_lead and len(first) == 2 >= len(third):
        orders["ymd"] = first, second, third
    readings = {}
    for order, (year, month, day) in orders.items():
        with suppress(ValueError):
            readings[order] = date(_full_year(year), int(month), int(day))
    return readings


def _full_year(written: str) -> int:
    year = int(written)
    return year if len(written) > 2 else year + (2000 if year < 69 else 1900)  # as POSIX has it


def _spelled(written: str) -> date | str:
    if serial := re.fullmatch(r"([1-6]\d{4})(?:[.,]\d+)?", written):
        return _EXCEL_EPOCH + timedelta(int(serial[1]))
    if re.fullmatch(r"\d{9,10}000", written):  # as pandas writes JSON
        return _UNIX_EPOCH + timedelta(milliseconds=int(written))
    if short := _SHORT_YEAR.fullmatch(written):
        written = f"{short[1]}{_full_year(short['y'])}"
    try:
        return parse_date(written)
    except InputError as error:
        return str(error)


def _parts(found: re.Match[str]) -> tuple[int, int, int]:
    year, month, day = (found.groupdict().get(part) or "0" for part in "ymd")
    is_named = month[0].lower() != month[0].upper()
    number = MONTHS.get(month.lower(), 0) if is_named else from_numeral(month)
    return from_numeral(year), number, from_numeral(day)


def _date(found: re.Match[str]) -> date:
    year, month, day = _parts(found)
    if year < 1000:
        raise InputError(f"{found[0]!r} has the year {year}. Write the year in full, such as 2024.")
    if found.groupdict().get("either") and day <= 12 and day != month:
        if month <= 12:
            raise InputError(
                f"{found[0]!r} could be {year}-{month:02}-{day:02} or {year}-{day:02}-{month:02}. "
                "Write it as YYYY-MM-DD."
            )
        day, month = month, day
    try:
        return date(year, month, day)
    except ValueError:
        raise InputError(f"{found[0]!r} is not a day of the calendar.") from None
