"""Dates as people and publishers write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from hereunder.errors import InputError
from hereunder.patterns import lazy_pattern
from hereunder.types.cases import DateOrder

_MONTH_NAMES = (
    "january januar janvier|february februar février|march märz mars|april avril|may mai|"
    "june juni juin|july juli juillet|august août|september septembre|october oktober octobre|"
    "november novembre|december dezember décembre"
)
MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES.split("|"), 1)
    for name in names.split()
    for length in (3, 4, None)
    if name[:length] != "jui"
}
_MONTH = rf"(?P<m>{'|'.join(sorted(MONTHS, key=len, reverse=True))})\.?"
_DAY = r"(?P<d>\d{1,2})(?:st|nd|rd|th|er|\.)?"
_FORMS = (
    r"(?P<y>\d{4}) ?[-/.년年] ?(?P<m>\d{1,2}) ?[-/.월月] ?(?P<d>\d{1,2})(?: ?[일日]|\.)?",
    r"(?P<y>\d{4})(?P<m>\d\d)(?P<d>\d\d)",
    rf"{_DAY}(?: day)?(?: of)?[ -]?{_MONTH},?[ -]?(?P<y>\d{{4}})",
    rf"{_MONTH} {_DAY},? (?P<y>\d{{4}})",
    r"(?P<d>\d{1,2})\. ?(?P<m>\d{1,2})\. ?(?P<y>\d{4})",
    r"(?P<d>\d{1,2})(?P<either>[-/])(?P<m>\d{1,2})[-/](?P<y>\d{4})",
)
_TIME = r"(?:[T ]\d\d?:\d\d.{0,20})?"
_NUMBERS = lazy_pattern(r"(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d\d?|\d{4})\.?" + _TIME)
_WEEKDAY = lazy_pattern(
    r"^(?:mon|tue|wed|thu|fri|sat|sun|die|mit|don|fre|sam|son)[a-z]*\.?,? "
    r"| ?(?:[(（][월화수목금토일][)）]|[월화수목금토일]요일|(?:星期|周).)$",
    re.I,
)
_SHORT_YEAR = lazy_pattern(rf"({_DAY}[ -]{_MONTH}[ -]|[a-z]+\.? \d\d?, )(?P<y>\d\d)", re.I)
_EXCEL_EPOCH, _UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)


def parse_date(text: str) -> date:
    written = " ".join(str(text).split())
    for form in _FORMS:
        if found := re.fullmatch(form + _TIME, written, re.IGNORECASE):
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


def _date(found: re.Match[str]) -> date:
    year, day = int(found["y"]), int(found["d"])
    month = int(found["m"]) if found["m"].isdecimal() else MONTHS.get(found["m"].lower(), 0)
    if "either" in found.groupdict() and day <= 12 and day != month:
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
