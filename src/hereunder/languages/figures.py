"""The words that amounts, periods and percentages are written with."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class NumberWords:
    """The keys are words, in lower case. The strings are patterns."""

    small: Mapping[str, int] = field(default_factory=dict)  # added together: twenty, one
    scales: Mapping[str, int] = field(default_factory=dict)  # multiply the last digit: hundred
    large_scales: Mapping[str, int] = field(default_factory=dict)  # multiply all before: million
    abbreviated_scale: str = ""  # a large scale that may take a full stop
    joiner: str = ""  # inside one number: the "and" of "a hundred and one"
    and_half: str = ""  # after a whole number, it adds a half
    unspaced: str = ""  # a whole number, where the script does not set it off as words

    ordinals: Mapping[str, int] = field(default_factory=dict)  # "the tenth day"
    ordinal_suffix: str = ""  # after digits

    denominators: Mapping[str, int] = field(default_factory=dict)  # third, thirds
    not_fraction: str = ""  # after a denominator that is none: "one third party"
    # Where a fraction is written denominator first: the word between, and the two in words.
    fraction_mark: str = ""
    fraction_denominator: str = ""
    fraction_numerator: str = ""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class FigureWords:
    """Fields named `*_words` are lists with spaces between; the other strings are patterns."""

    units: Mapping[str, str] = field(default_factory=dict)  # by the keys of `text.figures.UNITS`
    before_unit: str = ""  # may stand between a number and its unit, as an ordinal's full stop
    qualifier_words: str = ""  # likewise: "30 calendar days"
    currency_mark: str = ""  # ends an amount that is written in digits and scales by turns
    # Words that are a whole figure, each with its value and unit. The first that matches counts.
    whole_figures: tuple[tuple[str, str, str], ...] = ()
    range_joiner: str = ""  # "30 to 60 days"

    ordinal_prefix: str = ""  # one character, after which a number is no quantity
    not_count_words: str = ""  # numerals that also open ordinary words, and so count nothing
    label_words: str = ""  # a number after one of these names something: "page 5"
    not_noun_words: str = ""  # a number before one of these counts nothing; each is a pattern
    after_count: str = ""  # makes a count of the number before it, as a noun does: "or more"
    # Beside one of these, a number with no noun has a unit that goes without saying.
    before_bare_number: str = ""
    after_bare_number: str = ""

    # For key phrases, and used only on a text in this language.
    before_figure: str = ""  # words that give a figure its sense: "not later than"
    after_figure: str = ""  # likewise: "after the award is filed"
    counted_noun: str = ""  # what a count counts, where that is not its unit
    # By kind, what makes a figure that is marked <<thus>> an age, a prison term, a period, or
    # only the date in a law's title.
    senses: Mapping[str, str] = field(default_factory=dict)
    condition: str = "(?!)"  # likewise, what makes it part of a condition rather than the rule
    # Answers that are no figure to check, by kind: "the tenth day", "a majority", "at once".
    loose_figures: Mapping[str, str] = field(default_factory=dict)


def counted(words: str, start: int, step: int = 1) -> dict[str, int]:
    """Numbers the words from `start`. Those joined by "|" have the same value."""
    return {w: start + i * step for i, row in enumerate(words.split()) for w in row.split("|")}
