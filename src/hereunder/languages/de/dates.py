"""Dates such as 23. Mai 2031."""

from hereunder.languages.dates import DateWords, numbered

DATES = DateWords(
    months=numbered(
        "januar februar märz april mai juni juli august september oktober november dezember"
    ),
    before_year="(?<=seit )",
    weekdays_before="mon|die|mit|don|fre|sam|son",
)
