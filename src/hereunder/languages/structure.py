"""The words that show the structure of a law, and what it says about itself.

A `str` field is a pattern of alternatives, "a|b".
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from hereunder.types.law import DocumentKind, Part


class SectionForm(NamedTuple):
    """The opening of a section whose number has no `UnitWord` before it."""

    style: str
    number: str
    after: str
    repeats: bool = False  # a section may be printed twice: as it is, and as it will be


class PartForm(NamedTuple):
    part: Part
    pattern: str  # with the group `name`
    cited_as: Callable[[str], str] | None = None  # from the name as it is printed


class CommencementNote(NamedTuple):
    """Printed under wording that has not yet come into force."""

    pattern: str  # with a group for the date and one for the provisions that it is of
    partial: str  # among those, shows that less than the section is meant
    whole_paragraph: str  # with a group for its number


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class StructureWords:
    # Sections, divisions and parts
    section_forms: tuple[SectionForm, ...] = ()
    ordinal_numbers: str = ""  # section numbers with an ordinal's ending
    inserted_words: tuple[str, ...] = ()  # after a number, in the order in which they count
    number_rewrites: tuple[tuple[str, str], ...] = ()  # a pattern, and what stands in its place
    pinpoint_words: str = ""  # after a number, these show a reference and not a heading
    division_words: str = ""  # before the number
    division_forms: tuple[str, ...] = ()  # any other heading of a division, with the group `word`
    division_numbers: str = ""  # in words
    schedule_words: str = ""
    before_schedule: str = ""  # "the Second " Schedule
    recital_headings: str = ""
    note_headings: str = ""
    closing_formulas: str = ""
    part_forms: tuple[PartForm, ...] = ()
    contents_headings: str = ""
    list_formats: Mapping[str, str] = field(default_factory=dict)  # first labels, by OOXML's name

    # Sentences and printed lines
    sentence_ends: tuple[str, ...] = ()  # no heading ends so
    verbs: str = ""  # these show a sentence and not a heading
    list_conjunctions: str = ""  # may close an item of a list
    abbreviations: str = ""  # their full stop ends no sentence
    before_reference: str = ""  # a number on the next line belongs to one of these words
    number_prefixes: tuple[str, ...] = ()  # no space stands between these and a number
    # From the lines of a paragraph and the next line: whether that continues it, or None.
    line_rules: tuple[Callable[[list[str], str], bool | None], ...] = ()

    # What a publisher adds
    marks: tuple[tuple[str, str], ...] = ()  # a pattern, and what stands in its place
    note_lines: str = ""
    notes_openers: str = ""  # headings of notes that run on to the next section or division
    notes_closers: str = ""
    commencement_notes: tuple[CommencementNote, ...] = ()
    # A footnote that says that a section is no law, with the groups `section` and `paragraph`.
    struck_down_notes: tuple[str, ...] = ()
    not_commenced_notes: tuple[str, ...] = ()
    own_references: tuple[str, ...] = ()  # to a section of the same law, with a group for it

    # What a law says about itself
    title_words: str = ""  # show that a line is a title
    short_titles: tuple[str, ...] = ()  # a sentence that names the law, with a group for the name
    short_name_labels: str = ""  # in brackets after a title, before a colon and its short name
    short_names: str = ""  # one in brackets after a title, other than an acronym
    eu_titles: str = ""  # the name in brackets after an EU act's long title
    number_words: str = ""  # before an EU act's number
    kind_words: Mapping[DocumentKind, str] = field(default_factory=dict)  # in a title
    before_subject: str = ""  # in a title, what follows one of these does not show its kind
    treaty_signs: str = ""  # show that an agreement is no contract
    series_titles: str = ""  # the part of a title by which guidance is cited
    # How the codes of a state are abbreviated, by the name of the state and that of the code.
    code_states: Mapping[str, str] = field(default_factory=dict)
    code_subjects: Mapping[str, str] = field(default_factory=dict)
    in_force: str = ""  # before the date of this version
    current_to: str = ""  # before the date up to which amendments are worked in
    commenced: str = ""  # before the date on which the law first came into force
    withdrawn: str = ""  # shortly before one of those, shows that the date is not a beginning
    repealed_notices: str = ""  # above the text, say that all of it is no longer law
    as_enacted: str = ""
    eras: Mapping[str, int] = field(default_factory=dict)  # the year before each one's first
    applies_from: str = ""  # before the date on which the law first applied
    revised: str = ""  # shows that the text was amended later
    jurisdiction_signs: Mapping[str, str] = field(default_factory=dict)  # by code
    style_of_kind: Mapping[str, str] = field(default_factory=dict)  # by the title's last noun

    # Judgments
    judgment_words: str = ""
    party_roles: str = ""
    case_numbers: str = ""  # of the European Court of Justice, with the word before them
    judgment_lines: str = ""  # on its own, one of these near the top shows a judgment
    # The heading of an advocate general's opinion, with a group for the name, and how it is cited.
    opinion_titles: tuple[tuple[str, str], ...] = ()
    # By part, with "body" for the court's own view: the headings that show it, and the openings.
    voice_headings: Mapping[Part, str] = field(default_factory=dict)
    voice_openings: Mapping[Part, str] = field(default_factory=dict)
    own_view: str = ""  # anywhere in a paragraph, shows that the court speaks
    reported_clause: str = ""  # another's words, within which `own_view` shows nothing
    dissent_openings: str = ""  # how a dissent or a separate opinion begins
    author_openings: str = ""  # how any other judge's reasons begin

    # What is no legal text
    page_faults: Mapping[str, str] = field(default_factory=dict)  # a key of `refusal.PAGES`
    rule_words: str = ""  # hardly any text of rules lacks all of these

    # Tables and front matter. Names are plain words between bars, by role, in order of preference.
    columns: Mapping[str, str] = field(default_factory=dict)
    front_matter: Mapping[str, str] = field(default_factory=dict)
    statuses: Mapping[str, str] = field(default_factory=dict)  # how each kind of status begins
    # A record's title, by the style that it shows, with the groups `act`, `number` and `heading`.
    record_titles: Mapping[str, str] = field(default_factory=dict)
