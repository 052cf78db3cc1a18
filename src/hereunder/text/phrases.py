"""The fixed wording of answers and memos."""

from collections.abc import Iterable
from datetime import date

from hereunder import languages


def phrase(language: str, key: str, **values: object) -> str:
    """The wording in that language, or in the default language where there is none."""
    wording = languages.language(language).phrases.get(key) or languages.DEFAULT.phrases[key]
    return wording.format(**values)


def in_quotes(language: str, words: str) -> str:
    return phrase(language, "quotation", words=words)


def labelled(language: str, label: str, text: str = "") -> str:
    return phrase(language, "labelled", label=label, text=text)


def under_label(language: str, key: str, text: str = "") -> str:
    """After the fixed wording of that key."""
    return labelled(language, phrase(language, key), text)


def in_list(language: str, items: Iterable[str]) -> str:
    return phrase(language, "list_separator").join(items)


def written_date(language: str, day: date) -> str:
    month = phrase(language, "months").split()[day.month - 1]
    number = phrase(language, "first_of_month") if day.day == 1 else day.day
    return phrase(language, "date", day=number, month=month, year=day.year)
