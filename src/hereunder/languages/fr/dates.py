"""Dates such as 1er mai 2031."""

from hereunder.languages.dates import DateWords, numbered

MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"

DATES = DateWords(
    months=numbered(MONTHS),
    lower_case_months=rf"(?:{MONTHS.replace(' ', '|')})\b|(?:janv|févr|juil|déc)\.",
    ordinal_endings="er",
    before_year=r"(?<=depuis )|(?<=\ben )",
    weekdays_before="lun|mardi|mer|jeu|ven|sam|dim",
)
