"""The fixed wording of answers and memos."""

from datetime import date

from hereunder import languages


def phrase(language: str, key: str, **values: object) -> str:
    """The wording in that language, or in the default language where there is none."""
    wording = languages.language(language).phrases.get(key) or languages.DEFAULT.phrases[key]
    return wording.format(**values)


def written_date(language: str, day: date) -> str:
    month = phrase(language, "months").split()[day.month - 1]
    return phrase(language, "date", day=day.day, month=month, year=day.year)
