"""The words by which a memo or a drafted answer is checked against its sources.

A memo can mix languages, so those of all languages apply to every text. Fields named `*_words`
are lists with spaces between; the other strings are patterns.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

# What periods run from.
EVENT_KINDS = (
    *("receipt", "sending", "knowledge", "occurrence", "application", "decision", "finality"),
    *("start", "end", "birth", "death", "publication", "agreement", "approval", "payment"),
    *("hearing", "month end", "year end"),
)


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
    met_condition: str = ""  # opens the case in which a thing is allowed: "with", "if"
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

    refusal: str = ""  # denies a rule as firmly as a "not" does: "barred", "exempt"
    lacking: str = ""  # denies only the thing beside it: "without consent"
    rather: str = (
        ""  # a "not" that only sets one thing against another: "the owner, not the master"
    )
    carve_out: str = ""  # takes a case out of the rule before it: "this does not apply"
    subordinate: str = ""  # a whole condition or relative clause, whose "not" denies no rule
    # Says that someone broke the rule. A citation is a run of NULs here.
    breach: str = ""
    content_clause: str = ""  # in a law, its "not" denies no rule either: "declare that ..."
    clause_joint: str = ""  # a "not" does not reach past it
    alternative: str = ""  # between two figures, one of which will do: "or"
    cumulative: str = ""  # between two that are both needed: "plus"
    proviso: str = ""  # opens an exception that is not a negative condition
    concession: str = ""  # a whole clause that is said to make no difference: "even if ..."
    consent: str = ""  # someone's leave, in any words
    needs_consent: str = ""  # makes a thing depend on that
    absolute: str = ""  # rules out any exception: "in every case"
    # Each row holds things that exclude one another, and each pattern holds synonyms.
    contrasts: tuple[tuple[str, ...], ...] = ()
    parties: tuple[tuple[str, ...], ...] = ()  # likewise, but one sentence may well name both
    bodies: tuple[str, ...] = ()  # courts and authorities, each with its synonyms
    closing_verbs: str = ""  # end a sentence, and belong to all of its alternatives
    no_duty: str = ""  # "need not"
    freedom: str = ""  # leaves it to someone's own choice: "is free to"
    allowed: str = ""  # gives leave with no modal: "is valid"
    remedy: str = ""  # what one may do about a breach, which the rule need not mention: "sue"
    only_if: str = ""
    restrictive: str = ""  # the negative senses that only narrow a rule: "only"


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
    other_speaker: str = ""  # shows that the words are from a letter or a party, not the law
    law_speaker: str = ""  # shows that they are the law's: "the Act says"
    gloss: str = ""  # the law's own aid to reading a word, which a quotation may leave out
    introduces_block: str = ""  # ends the line before a block quotation, but for its colon
    quotative: str = ""  # a particle after the closing mark, which continues the sentence
    omission: str = ""  # in brackets, it is an ellipsis
    determiner: str = ""  # opens a bracket that only names a thing again: "[the ship]"
    remark: str = ""  # in brackets, it replaces none of the quoted words: "sic"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class RoleCues:
    """What a figure limits, which way, and whose it is."""

    # By the keys of `checking.roles.BOUNDS`: just before a figure, just after it, and the nouns
    # that may stand anywhere earlier in its clause.
    bound_before: Mapping[str, str] = field(default_factory=dict)
    bound_after: Mapping[str, str] = field(default_factory=dict)
    bound_nouns: Mapping[str, str] = field(default_factory=dict)
    ceiling: str = ""  # anywhere in a law's sentence, it caps a figure that has no other bound
    limit_word: str = ""  # sets a limit even where no figure can be read: "at least"
    filler: str = ""  # may stand between a bound and its figure

    # A period runs "back" from an event or "on" from it. The figure is marked <<thus>>.
    direction: Mapping[str, str] = field(default_factory=dict)
    event: str = ""  # likewise; a group holds the words for that event
    extension: str = ""  # likewise
    starting_point: str = ""  # names the event, in a group, away from the figure: "counted from"
    event_kinds: Mapping[str, str] = field(default_factory=dict)  # by `EVENT_KINDS`
    time_words: str = ""  # in an event, they do not say which it is: "the day on which"
    that_time: str = ""  # in an event, it refers to words before it
    deadline: str = ""  # likewise, around a date that is marked <<>>
    total: str = ""
    result: str = ""  # presents a figure as worked out: "that comes to"
    period_referred: str = ""  # around a citation, marked @, that supplies a period

    rule: str = ""  # makes a clause state a rule
    consequence: str = ""  # names what only a law sets: "fine", "deadline"
    estimate: str = ""  # before a figure, and never before one of the law's: "roughly"
    rejected: str = ""  # around a figure, marked <<>>, that is named only to be denied
    narrative: str = ""  # makes it tell what happened
    own_matter: str = ""  # makes it the writer's advice, or a term of the client's contract


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ClaimCues:
    """What ties the words of a sentence to a citation, and a figure to the law or the facts."""

    signal: str = ""  # may stand in a sentence that is only a citation: "see also"
    refers_back: str = ""  # opens a sentence that continues from the last citation
    restatement: str = ""  # says the rule again: "in other words"
    inference: str = ""  # draws a conclusion from it: "so"
    sequel: str = ""  # carries it on more loosely: "in practice"
    reservation: str = ""  # sets something against it: "but"
    conjunction: str = ""  # a word between two clauses
    clause_ending: str = ""  # a verb's ending that closes its clause as a comma does
    conjunctive_ending: str = ""  # a verb's ending that does the same
    before_citation: str = ""  # opens a clause with its citation: "under the"
    citation_joiner: str = ""  # between two citations of one list
    each: str = ""  # says the same of every citation in a list
    before_pinpoint: tuple[str, ...] = ()  # "[12]" after one of these is no footnote mark

    publication: str = ""  # an act's date, gazette or chapter number, which claims nothing
    unread: str = ""  # after a citation, it makes it name something else: "note"
    cited_heading: str = ""  # after a citation; its only group is the provision's heading
    own_document: str = ""  # in or around a citation, marked @: the memo itself, or a contract
    place_of_law: str = ""  # around a place, marked @, whose law is meant
    capitalises_nouns: bool = False  # so that a capital after a citation shows no name

    roles: RoleCues = field(default_factory=RoleCues)

    facts_heading: str = ""  # over the part of a memo that states the matter
    facts_heading_prefix: str = ""
    analysis_heading: str = ""  # as a label in a line, it ends the facts
    heading_number: str = ""  # other than in Arabic or Roman numerals

    generic_words: str = ""  # every statement of law has these, so sharing them shows nothing
    word_ending: str = ""  # particles, in a script that has no stemmer
