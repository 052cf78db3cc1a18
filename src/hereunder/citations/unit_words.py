"""The one table of words such as "section", as readers, citations and checks each need it."""

from collections.abc import Iterable

from hereunder.languages.citations import Level, UnitWord
from hereunder.languages.combined import CITATIONS


def spellings(words: Iterable[UnitWord]) -> str:
    """A pattern of their plurals and singulars, to be matched in any letter case."""
    return "|".join(form for word in words for form in (word.plural, word.singular) if form)


def headings(style: str) -> str:
    """A pattern of the words that are printed before a section's number in that style."""
    return "|".join(word.heading for word in CITATIONS.units if word.style == style)


def of_style(style: str) -> str:
    """A pattern of the words that name one section in that style, in any letter case."""
    return "|".join(word.singular for word in CITATIONS.units if word.style == style)


HEADED_STYLES = tuple(dict.fromkeys(word.style for word in CITATIONS.units if word.style))
# What may stand before the number in the label of a section or a paragraph.
LABEL_WORDS = spellings(
    word
    for word in CITATIONS.units
    if word.level in (Level.SECTION, Level.PARAGRAPH)
    and word.part == "body"
    and not word.may_open_number
)

_HEADINGS = "|".join(word.heading for word in CITATIONS.units if word.heading)
_IN_PROSE = spellings(word for word in CITATIONS.units if word.name in ("article", "section"))
_ACT_NUMBER = r"\s(?:\d+/|(?:19|20)\d\d\b)"  # "Regulation 2016/679"
# Anything that a reader would take for a citation, whether or not its number can be read.
LOOKS_CITED = (
    rf"(?:\b(?!(?i:{of_style('regulation')}|{of_style('rule')}){_ACT_NUMBER})"
    rf"(?:{_HEADINGS}|(?=[a-zA-Z]{{7}})(?i:{_IN_PROSE}))\s|§§?\s?)"
    rf"(?:\d\w{{0,8}}|[IVXL]{{1,7}}\b|(?i:{CITATIONS.spelled_numbers})\b)"
    rf"|{CITATIONS.counted_section}"
    r"|(?<![(\w])S\.?I\.? \d{4}/\d{1,4}"  # in brackets, it only numbers a title
)
