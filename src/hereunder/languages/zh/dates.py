"""Dates such as 2031年5月23日."""

from hereunder.languages.dates import DateWords

DATES = DateWords(
    year_marks="年",
    month_marks="月",
    day_marks="日",
    marked_years=r"[12一二][\d〇零一二三四五六七八九]{3}",
    weekdays_after="(?:星期|周).",
)
