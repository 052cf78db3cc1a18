"""English."""

from hereunder.languages.base import Language
from hereunder.languages.en.cases import CASE_COLUMNS
from hereunder.languages.en.checking import CLAIMS, POLARITY, QUOTATIONS
from hereunder.languages.en.citations import ACTS, CITATIONS, CONVENTIONS
from hereunder.languages.en.dates import DATES
from hereunder.languages.en.figures import FIGURES, NUMBERS
from hereunder.languages.en.phrases import PHRASES
from hereunder.languages.en.provisions import EXCEPTIONS, STYLE
from hereunder.languages.en.questions import QUESTIONS, RULE_KINDS
from hereunder.languages.en.structure import STRUCTURE

ENGLISH = Language(
    code="en",
    common_words="the of and to is shall must what can how does which with that "
    "my our we you your it they are be have has should would could may when who why if for from",
    stemmer="english",
    # Negations and modal verbs carry legal meaning, so they are not here.
    stop_words="a an and are as at be but by for if in into is it of on or such that the their "
    "then there these they this to was with",
    citations=CITATIONS,
    acts=ACTS,
    conventions=CONVENTIONS,
    structure=STRUCTURE,
    dates=DATES,
    possessive=r"['’]s\b",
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
