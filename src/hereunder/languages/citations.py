"""The words that citations and the names of acts are made of.

A `str` field is a pattern of alternatives, "a|b", unless its comment says otherwise.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from hereunder.languages.places import PlaceWords
from hereunder.types.law import Part

# Labels that stand for a number which only the context can give.
THIS, SAME, PREVIOUS = "<this>", "<same>", "<previous>"


class Level(IntEnum):
    """Outermost first."""

    PART = 0  # a schedule, or the addenda
    DIVISION = 1  # a chapter: it does not change which section is meant
    SECTION = 2
    PARAGRAPH = 3
    POINT = 4
    SENTENCE = 5


class UnitWord(NamedTuple):
    """A word that stands before a number, such as "section". A full stop may follow it."""

    name: str  # shared by its translations
    level: Level
    singular: str  # matched in any letter case
    plural: str = ""
    part: Part = "body"
    heading: str = ""  # as it is printed at the head of a unit, in that letter case
    style: str = ""  # of a law whose sections have this heading
    carries_over: bool = False  # in a list, it stays in the section that was named before it
    may_open_number: bool = False  # the "R" of "R123-4" is no word, so a label keeps it
    half_brackets: bool = False  # its letters are written "b)", so "7b)" is never section 7b


class Counters(NamedTuple):
    """The grammar of a language that puts the unit's word, a counter, after the number.

    `pattern` matches one unit. It may have these groups:
    - `number` (or a list of them), `counter` and `inserted`, for a numbered unit;
    - `letter` and `letter_counter`, or `circled`, for one with another label;
    - `pointer`, `count` and `pointed`, for "the two preceding paragraphs";
    - `addendum`; `schedule_word` and `schedule`; `piece`, for a part with no label.
    """

    hint: str  # a text with no match of this is not searched
    pattern: str
    levels: Mapping[str, Level]  # by counter
    pointers: Mapping[str, str]  # THIS, SAME or PREVIOUS, by word
    points_after: Mapping[str, tuple[str, ...]] = {}  # counters that name a point after this one


class Numerals(NamedTuple):
    characters: str  # every one that is used; not a pattern
    read: Callable[[str], int]
    write: Callable[[int], str]


@dataclass(frozen=True, slots=True)
class Style:
    """How a jurisdiction writes a citation."""

    layout: str  # of {name} and {unit}
    section: str
    paragraph: str = "({})"
    points: tuple[str, ...] = ("({})",)  # by depth; the last repeats
    inserted: str = "-{}"  # what follows the unit for the "2" of "43-2"
    numeral: Callable[[int], str] = str
    item: str = ", para {}"  # a numbered unit of a schedule or an addendum
    recital: str = "recital {}"
    short: bool = False  # cited by its shortest name rather than by its title
    dot_is_paragraph: bool = False  # "33.1" is paragraph 1. In Canada it is an inserted section
    jurisdiction: str = ""  # where only one uses the style
    # "Subsection 7(2)" is in section 7, and a subsection (7.1) does not repeat that number.
    common_law: bool = False
    numbered_point: str = ""  # in place of `points`, where the label is a number
    line_style: str = ""  # in which a paragraph that carries no number is cited by its position


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CitationWords:
    styles: Mapping[str, Style] = field(default_factory=dict)

    # Numbers and labels
    numerals: tuple[Numerals, ...] = ()
    alphabets: tuple[str, ...] = ()  # the letters that label points, other than a to z, in order
    inserted_mark: str = ""  # between the two numbers of an inserted point or schedule
    ordinals: tuple[str, ...] = ()  # in order, as in "Second Schedule"
    ordinal_mark: str = ""  # after a number, and no part of it
    inserted_suffix: str = ""  # part of the number, with or without a space: "22 bis"
    after_inserted_suffix: str = ""
    spelled_numbers: str = ""

    # Units whose word comes before the number
    units: tuple[UnitWord, ...] = ()
    pointers: Mapping[str, str] = field(default_factory=dict)  # words for THIS, SAME and PREVIOUS
    pointers_after: Mapping[str, str] = field(default_factory=dict)  # those that follow the word
    after_elision: str = ""  # look-behinds for a shortened word that a unit's word is joined to
    signed_paragraph: str = ""  # after an article, shows that a § is one of its paragraphs
    unlabelled: str = ""  # narrows a citation to a piece with no label: "second sentence"
    sentence_marks: tuple[str, ...] = ()  # after a paragraph, these mean "sentence", not "section"
    after_roman_paragraph: str = ""  # shows that the II of "§ 5 II" is a paragraph
    outward: str = ""  # between a unit and the one that contains it
    and_words: str = ""
    or_words: str = ""  # and any other word that joins a list
    through: str = ""
    measures: str = ""  # "Article 33 and 72 hours" is not a list of articles

    # Units whose word comes after the number
    counters: tuple[Counters, ...] = ()
    counted_label: str = ""  # a whole label, with a group for its number and one for an insertion
    counted_section: str = ""  # anything that looks like a section, readable or not
    inward: str = ""  # between a unit and one inside it
    counter_and: str = ""
    counter_through: str = ""
    range_end: str = ""

    # Cross-references
    series: str = ""  # may stand between citations that share the words around them
    range_link: str = ""  # between the digits of a range, where `through` is not all of it
    range_hints: tuple[str, ...] = ()  # a text with none of these cites no range
    numeral_range_hints: tuple[str, ...] = ()  # of a range that is not in digits
    preceding_hints: tuple[str, ...] = ()  # of "the preceding section"
    amending: str = ""  # the citations in a provision that says this are of the act that it amends
    fillers: tuple[str, ...] = ()  # may be left over in a typed citation
    ibid: str = ""

    # Judgments
    neutral_citations: str = ""
    law_reports: str = ""  # and case numbers

    # What a publisher prints where a provision was
    repeal_words: str = ""  # only before punctuation or "by"
    repeal_notices: str = ""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ActWords:
    # Names of jurisdictions, by code. A title may begin with one, and so may a citation.
    jurisdictions: Mapping[str, str] = field(default_factory=dict)
    places: PlaceWords = field(default_factory=PlaceWords)  # all that a question may ask about
    country_endings: str = ""  # a country's name that ends in this letter needs no space after it
    title_prefixes: tuple[str, ...] = ()  # people leave these out
    capitals: tuple[str, ...] = ()  # beyond A to Z

    nouns: str = ""  # a name ends in one of these words, or begins with one
    sure_nouns: str = ""  # even in lower case, these end a name that stands beside a citation
    other_documents: str = ""
    endings: str = ""  # the last letters of a name that is one word
    not_after_ending: str = ""  # after an ending, these show a longer word
    # Away from a citation, only these endings show a name, and not in the words of `not_names`.
    sure_endings: tuple[str, ...] = ()
    not_names: tuple[str, ...] = ()
    code_endings: tuple[str, ...] = ()  # no other name ends in a name that ends in these
    code_titles: Mapping[str, str] = field(default_factory=dict)  # the names of a title, by number
    eu_titles: Mapping[str, str] = field(default_factory=dict)  # likewise, of an EU act
    one_word_names: tuple[str, ...] = ()
    not_after_one_word: str = ""  # after such a name, it makes a term: "Convention rights"
    well_known: tuple[str, ...] = ()  # in lower case, or this short, they do not look like names
    minor_words: tuple[str, ...] = ()  # left out of an acronym
    eu_kinds: str = ""
    eu_bodies: str = ""

    openers: tuple[str, ...] = ()  # with a capital, these start a sentence, not a name
    unspaced_openers: tuple[str, ...] = ()  # with no spaces, a bare name counts only after these
    former: tuple[str, ...] = ()  # before a name, these mean a text that no date picks out
    former_after: str = ""
    genitive_articles: str = ""  # "of the" in one word, between a citation and the name after it
    leading_names: str = ""  # a whole name that opens with its noun, in any letter case
    numbered_names: str = ""  # an act's number or chapter, which may stand for its name
    name_goes_on: str = ""  # after a known name, makes it the name of another act
    before_country: str = ""  # between a name and its country
    country_adjectives: str = ""  # those of `jurisdictions` that follow a name
    versus: str = ""  # between the parties to a case, without its full stop
    possessive: str = ""  # between a name and the citation after it

    # Words that stand for an act: "this" is the one being read, "same" the one named last, and
    # "parent" the one that a decree is made under.
    pointers: Mapping[str, str] = field(default_factory=dict)
    nickname_openers: str = ""
    nickname_closers: str = ""
    statute_titles: str = ""  # what is in the title of a public law, and in none of a private paper
    decree_endings: tuple[str, ...] = ()  # a decree's title is its act's title and one of these
    # What a decree calls its act and that act's decree, each with the ending of that title.
    short_for: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Conventions:
    """How laws in the language are drafted and cited. These hold only for its own laws."""

    has_letter_case: bool = True
    exact_levels: bool = False  # each level has its word, so a point is never cited as a paragraph
    # The forms that a paragraph's label may take. A number of any other form is a point.
    paragraph_labels: tuple[str, ...] = ("circled", "bracketed", "dotted", "lettered")
    # Given where paragraphs carry no number: each line that does not open with this is the next.
    point_among_unnumbered: str = ""
    # Its own in place of a general one, or of that in one jurisdiction: "article ch".
    styles: Mapping[str, str] = field(default_factory=dict)
    brackets_belong_to_title: bool = False
    inflections: Callable[[str], list[str]] | None = None  # other forms of an act's name
    # What every citation of a section contains, from its number and part. "" for just the number.
    cited_number: Callable[[str, Part], str] | None = None
