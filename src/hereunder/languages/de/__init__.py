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
    # Not negations or modal verbs, nor words that are also nouns of the law: Waren, Würde.
    stop_words="der die das den dem des ein eine einen einem einer eines und oder aber als am an "
    "auf aus bei beim durch für im in ins mit vom von zu zum zur dass daß wenn dann da so es "
    "dies diese diesem diesen dieser dieses solche solchem solchen solcher solches deren dessen "
    "ist sind bin bist war sei sein gewesen wird werden werde wurde wurden worden "
    "habe hast hat haben hatte hatten sich ich mich mir wir uns er ihn ihm sie ihnen "
    "mein meine meinem meinen meiner meines unser unsere unserem unseren unserer unseres "
    "seine seinem seinen seiner seines ihr ihre ihrem ihren ihrer ihres",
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
