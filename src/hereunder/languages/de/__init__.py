"""German."""

from hereunder.languages.base import Language
from hereunder.languages.de.cases import CASE_COLUMNS
from hereunder.languages.de.checking import CLAIMS, POLARITY, QUOTATIONS
from hereunder.languages.de.citations import ACTS, CITATIONS, CONVENTIONS
from hereunder.languages.de.dates import DATES
from hereunder.languages.de.figures import FIGURES, NUMBERS
from hereunder.languages.de.phrases import PHRASES
from hereunder.languages.de.provisions import EXCEPTIONS, STYLE
from hereunder.languages.de.questions import QUESTIONS, RULE_KINDS
from hereunder.languages.de.structure import STRUCTURE

GERMAN = Language(
    code="de",
    common_words="der die das und ist nicht von zu ein eine wenn wird dem wie muss für",
    stemmer="german",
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
)
