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
    common_words="der die das und ist nicht von zu ein eine wenn wird dem wie muss für "
    "ich mich mir mein meine meinem meinen meiner meines wir uns unser unsere unseren unserem "
    "sie sich ihm ihn ihr ihre ihren seine seinen seinem seiner jemand etwas nichts "
    "wer wen wem wann wo warum wieso wofür woran welche welchem welchen welcher welches viel viele "
    "lange hoch kann darf soll können dürfen müssen habe haben sind sein werden werde wurde gibt "
    "gilt gelten geht bekomme bekommt bekommen brauche braucht passiert zählt zahlt zahlen "
    "kostet droht den diese dieser dieses "
    "einen einem einer eines kein keine keinen auch noch schon nur oder aber dass ob als trotzdem "
    "auf aus bei beim bis gegen im mit nach ohne seit über vom vor wegen zum zur",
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
