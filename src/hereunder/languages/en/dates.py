"""Dates such as 23rd May 2031."""

from hereunder.languages.dates import DateWords, numbered

DATES = DateWords(
    months=numbered(
        "january february march april may june july august september october november december"
    ),
    ordinal_endings="st|nd|rd|th",
    after_day=r"\sday(?:\sof)?|\sof",
    before_year=r"(?<=\bin )|(?<=\bby )|(?<=since )|(?<=until )|(?<=from )",
    weekdays_before="mon|tue|wed|thu|fri|sat|sun",
)
