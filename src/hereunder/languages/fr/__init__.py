"""French."""

from hereunder.languages.base import Language
from hereunder.languages.fr.cases import CASE_COLUMNS
from hereunder.languages.fr.checking import CLAIMS, POLARITY, QUOTATIONS
from hereunder.languages.fr.citations import ACTS, CITATIONS, CONVENTIONS
from hereunder.languages.fr.dates import DATES
from hereunder.languages.fr.figures import FIGURES, NUMBERS
from hereunder.languages.fr.phrases import PHRASES
from hereunder.languages.fr.provisions import EXCEPTIONS, STYLE
from hereunder.languages.fr.questions import QUESTIONS, RULE_KINDS
from hereunder.languages.fr.structure import STRUCTURE

FRENCH = Language(
    code="fr",
    # Not those that a neighbour shares, or that English lawyers use: la, de, un, du, je, et, par.
    common_words="le les est une dans pour qui sont au aux à avec sur sous cette ces cet pas "
    "être été avoir ont était sera suis sommes avons fait faire qu "
    "mon nous notre nos vous votre leur leurs elle elles ils "
    "quel quelle quels quelles quand combien comment pourquoi quoi où "
    "peut peuvent peux puis puisse pouvons doit doivent dois devons faut "
    "entend signifie veut veux dire besoin moi mes ses ça tout toute tous autre contre temps "
    "après avant depuis pendant selon chez lorsque même déjà aussi loi droit droits délai",
    stemmer="french",
    # The first are what elision leaves. Not negations or modal verbs, nor "pas" and "sans".
    stop_words="l d j m t s c qu jusqu lorsqu puisqu le la les un une des du de au aux à a et ou "
    "mais en dans par pour sur avec que ce cet cette ces se y il ils elle elles on lui "
    "son sa ses leur leurs est sont être été était étaient soit sera ont avoir avait dont si "
    "tel telle tels telles",
    plain_letters=dict(zip("àâçéèêëîïôùûüÿœæ", [*"aaceeeeiiouuuy", "oe", "ae"], strict=True)),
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
