"""Korean. It has no stemmer: Hangul is indexed as bigrams."""

from hereunder.languages.base import Language
from hereunder.languages.ko.cases import CASE_COLUMNS
from hereunder.languages.ko.checking import CLAIMS, POLARITY, QUOTATIONS
from hereunder.languages.ko.citations import ACTS, CITATIONS, CONVENTIONS
from hereunder.languages.ko.dates import DATES
from hereunder.languages.ko.figures import FIGURES, NUMBERS
from hereunder.languages.ko.phrases import PHRASES
from hereunder.languages.ko.provisions import EXCEPTIONS, STYLE
from hereunder.languages.ko.questions import QUESTIONS, RULE_KINDS
from hereunder.languages.ko.structure import STRUCTURE
from hereunder.languages.scripts import HANGUL

KOREAN = Language(
    code="ko",
    script=HANGUL,
    citations=CITATIONS,
    acts=ACTS,
    conventions=CONVENTIONS,
    structure=STRUCTURE,
    dates=DATES,
    questions=QUESTIONS,
    rule_kinds=RULE_KINDS,
    style=STYLE,
    exceptions=EXCEPTIONS,
    numbers=NUMBERS,
    figures=FIGURES,
    polarity=POLARITY,
    quotations=QUOTATIONS,
    claims=CLAIMS,
    case_columns=CASE_COLUMNS,
    phrases=PHRASES,
    east_asian_font=("ko-KR", "Malgun Gothic"),
)
