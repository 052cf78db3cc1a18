"""The words of every language together.

A text in one language may cite a law in another, and a file's language is not known until it has
been read. So citations, structure and dates are each read with one grammar for all languages.
"""

from dataclasses import fields, replace
from functools import reduce
from typing import Any

from hereunder.languages import LANGUAGES
from hereunder.languages.citations import ActWords, CitationWords
from hereunder.languages.dates import DateWords
from hereunder.languages.others import OTHERS
from hereunder.languages.structure import StructureWords


def _joined(first: Any, second: Any) -> Any:
    """Patterns become alternatives, tuples follow each other, and the rest is joined by key."""
    if not (first and second):
        return first or second
    if isinstance(first, str):
        return f"{first}|{second}"
    if isinstance(first, tuple):
        return first + second
    if isinstance(first, dict):
        return first | {key: _joined(first.get(key), value) for key, value in second.items()}
    names = [field.name for field in fields(first)]
    return replace(first, **{n: _joined(getattr(first, n), getattr(second, n)) for n in names})


_ALL = (*LANGUAGES, OTHERS)
CITATIONS: CitationWords = reduce(_joined, (each.citations for each in _ALL))
ACTS: ActWords = reduce(_joined, (each.acts for each in _ALL))
STRUCTURE: StructureWords = reduce(_joined, (each.structure for each in _ALL))
DATES: DateWords = reduce(_joined, (each.dates for each in _ALL))
