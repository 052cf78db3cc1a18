"""Dates as people and publishers write them."""

import re
from datetime import date

from hereunder.errors import InputError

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
