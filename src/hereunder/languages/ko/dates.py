"""Dates such as 2031년 5월 23일."""

from hereunder.languages.dates import DateWords

DATES = DateWords(
    year_marks="년",
    month_marks="월",
    day_marks="일",
    marked_years=r"[12]\d{3}",
    weekdays_after="[(（][월화수목금토일][)）]|[월화수목금토일]요일",
)
