"""The class that holds all that differs by language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hereunder.languages.cases import CaseColumns
from hereunder.languages.checking import ClaimCues, PolarityCues, QuotationCues
from hereunder.languages.citations import ActWords, CitationWords, Conventions
from hereunder.languages.dates import DateWords
from hereunder.languages.figures import FigureWords, NumberWords
from hereunder.languages.provisions import ExceptionCues, ProvisionStyle
from hereunder.languages.questions import QuestionCues, RuleKind
from hereunder.languages.structure import StructureWords


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Language:
    """Plain data: patterns are strings, which the code that uses them compiles on first use.

    Only the code is required. It is compared by identity, so it can be the key of a cache.
    """

    code: str  # ISO 639-1
    # A language is detected by its script or, if it is written in Latin letters, by common words.
    script: str = ""  # one of `scripts`
    common_words: str = ""
    stemmer: str = ""  # the name of its Snowball algorithm
    stop_words: str = ""
    possessive: str = ""  # the pattern of an ending that the tokeniser drops
    plain_letters: Mapping[str, str] = field(default_factory=dict)  # as people type them: é as e

    questions: QuestionCues = field(default_factory=QuestionCues)
    rule_kinds: Mapping[str, RuleKind] = field(default_factory=dict)
    style: ProvisionStyle = field(default_factory=ProvisionStyle)
    exceptions: ExceptionCues | None = None  # without them, the default language's are used
    numbers: NumberWords = field(default_factory=NumberWords)
    figures: FigureWords = field(default_factory=FigureWords)
    polarity: PolarityCues = field(default_factory=PolarityCues)
    quotations: QuotationCues = field(default_factory=QuotationCues)
    claims: ClaimCues = field(default_factory=ClaimCues)
    case_columns: CaseColumns = field(default_factory=CaseColumns)
    # A phrase that is missing is taken from the default language.
    phrases: Mapping[str, str] = field(default_factory=dict)
    east_asian_font: tuple[str, str] | None = None  # the locale and typeface in a Word document

    citations: CitationWords = field(default_factory=CitationWords)
    acts: ActWords = field(default_factory=ActWords)
    conventions: Conventions = field(default_factory=Conventions)
    structure: StructureWords = field(default_factory=StructureWords)
    dates: DateWords = field(default_factory=DateWords)

    def __repr__(self) -> str:
        return f"Language({self.code!r})"
