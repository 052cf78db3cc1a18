"""The words by which a memo or a drafted answer is checked against its sources.

A memo can mix languages, so those of all languages apply to every text. Fields named `*_words`
are lists with spaces between; the other strings are patterns.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PolarityCues:
    """What makes a sentence forbid, require or allow."""

    negation: str = ""
    negative_suffix: str = ""  # a negation that is joined to its verb: "n't"
    idiom: str = ""  # holds a negation but reverses nothing: "not later than"
    negative_sense: str = ""  # another way of saying "not", which a paraphrase may use
    exception: str = ""
    condition: str = ""
    negative_condition: str = ""  # counts as one negation: "unless"
    excludes_next: str = ""  # a word that reverses the phrase after it: "without"
    permission: str = ""
    duty: str = ""
    denial: str = ""  # a modal and its negation in one form
    negative_prefix: str = ""  # any that can turn a word into its opposite
    opposite_prefix: str = ""  # the one that nearly always does, as plain text
    filler_words: str = ""  # ignored when a sentence is aligned with its source
    # A negation that governs a quotation from just outside it.
    negation_before: str = ""
    negation_after: str = ""
    is_verb_last: bool = False  # modals and negations govern the words before them


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class QuotationCues:
    """How quotations are marked, introduced and shortened."""

    # Each opening mark, with those that close it.
    double_marks: Mapping[str, str] = field(default_factory=dict)
    single_marks: Mapping[str, str] = field(default_factory=dict)
    title_marks: tuple[str, ...] = ()  # the pairs that enclose an act's name, the usual one first
    title_ending: str = ""  # tells an act's name in those marks from a quotation

    # Marks that give a name and quote nothing: (the "Company"), a so-called "trust".
    before_short_name: str = ""
    after_short_name: str = ""
    so_called: str = ""

    reporting_verb: str = ""  # introduces a quotation in italics
    introduces_block: str = ""  # ends the line before a block quotation, but for its colon
    quotative: str = ""  # a particle after the closing mark, which continues the sentence
    omission: str = ""  # in brackets, it is an ellipsis
    remark: str = ""  # in brackets, it replaces none of the quoted words: "sic"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ClaimCues:
    """What ties the words of a sentence to a citation, and a figure to the law or the facts."""

    signal: str = ""  # may stand in a sentence that is only a citation: "see also"
    refers_back: str = ""  # opens a sentence that continues from the last citation
    conjunction: str = ""  # a word between two clauses
    conjunctive_ending: str = ""  # a verb's ending that does the same
    before_citation: str = ""  # opens a clause with its citation: "under the"
    citation_joiner: str = ""  # between two citations of one list
    before_pinpoint: tuple[str, ...] = ()  # "[12]" after one of these is no footnote mark

    # Beside a figure that is given as a limit.
    before_limit: str = ""
    after_limit: str = ""
    obligation: str = ""  # makes a sentence state a rule, not an event
    time_allowed: tuple[str, str] | None = None  # around the period in "has 30 days to"

    facts_heading: str = ""  # over the part of a memo that states the matter
    facts_heading_prefix: str = ""
    heading_number: str = ""  # other than in Arabic or Roman numerals

    generic_words: str = ""  # every statement of law has these, so sharing them shows nothing
