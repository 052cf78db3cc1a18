"""Chinese. It has no stemmer: Han characters are indexed as bigrams."""

from hereunder.languages.base import Language
from hereunder.languages.scripts import HAN
from hereunder.languages.zh.cases import CASE_COLUMNS
from hereunder.languages.zh.checking import CLAIMS, POLARITY, QUOTATIONS
from hereunder.languages.zh.citations import ACTS, CITATIONS, CONVENTIONS
from hereunder.languages.zh.dates import DATES
from hereunder.languages.zh.figures import FIGURES, NUMBERS
from hereunder.languages.zh.phrases import PHRASES
from hereunder.languages.zh.provisions import EXCEPTIONS
from hereunder.languages.zh.questions import QUESTIONS, RULE_KINDS
from hereunder.languages.zh.structure import STRUCTURE

CHINESE = Language(
    code="zh",
    script=HAN,
    citations=CITATIONS,
    acts=ACTS,
    conventions=CONVENTIONS,
    structure=STRUCTURE,
    dates=DATES,
    questions=QUESTIONS,
    rule_kinds=RULE_KINDS,
    exceptions=EXCEPTIONS,
    numbers=NUMBERS,
    figures=FIGURES,
    polarity=POLARITY,
    quotations=QUOTATIONS,
    claims=CLAIMS,
    case_columns=CASE_COLUMNS,
    phrases=PHRASES,
    east_asian_font=("zh-CN", "SimSun"),
)
