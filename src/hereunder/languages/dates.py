"""The words of a date. Each is a pattern of alternatives, in lower case."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class DateWords:
    months: Mapping[int, str] = field(default_factory=dict)  # full names, by number
    lower_case_months: str = ""  # in running text, these are months even with no capital
    ordinal_endings: str = ""
    after_day: str = ""  # between it and the month
    after_month: str = ""  # between it and the year
    before_year: str = ""  # look-behinds for words that make a lone number a year
    # After each number, where the year comes first
    year_marks: str = ""
    month_marks: str = ""
    day_marks: str = ""
    marked_years: str = ""  # the numbers that a year mark makes a year of the calendar
    weekdays_before: str = ""  # their first letters
    weekdays_after: str = ""


def numbered(names: str) -> dict[int, str]:
    return dict(enumerate(names.split(), 1))
