"""Citations as Canada, France, Belgium, Switzerland and the EU write them, and names of acts."""

import re
import unicodedata
from dataclasses import replace

from hereunder.languages.citations import (
    PREVIOUS,
    SAME,
    THIS,
    ActWords,
    CitationWords,
    Conventions,
    Level,
    Style,
    UnitWord,
)
from hereunder.languages.fr.dates import MONTHS
from hereunder.languages.fr.places import PLACES

_STYLE = Style(
    "{name}, {unit}",
    "art. {}",
    ", al. {}",
    (", {})",),
    numbered_point=", {}°",
    item=", point {}",
    recital="considérant {}",
    line_style="fr",
)
_STYLES = {
    "fr": _STYLE,
    "fr-be": replace(_STYLE, paragraph=", § {}"),
    "fr-ch": replace(
        _STYLE,
        layout="{unit} {name}",
        paragraph=" al. {}",
        points=(" let. {}",),
        numbered_point=" ch. {}",
    ),
    "fr-eu": replace(
        _STYLE,
        section="article {}",
        paragraph=", paragraphe {}",
        points=(", point {})",),
        numbered_point="",
        short=True,
        dot_is_paragraph=True,
        line_style="",
    ),
    "fr-ca": Style(
        "{name}, {unit}",
        "art. {}",
        points=("{})", "({})"),
        numbered_point="({})",
        item=", art. {}",
        common_law=True,
    ),
}

_ORDINAL = "(?:premi[eè]re?|seconde?|(?:deux|trois|quatr|cinqu|six|sept)ième|derni[eè]re?)"
# Inside a numbered paragraph, an alinéa is a piece of it with no label.
_IN_PARAGRAPH = "|".join(
    f"(?<={paragraph}{comma} )"
    for paragraph in (r"§\s1er", r"§\s\d", r"paragraphe\s\d")
    for comma in (",", "")
)
_THE = r"(?:(?:à |de )?l['’]|(?:aux?|du|des|les?)\b)(?!\s?[\d(])"

CITATIONS = CitationWords(
    styles=_STYLES,
    # Canada's paragraphe, alinéa and sous-alinéa are its subsection, paragraph and subparagraph.
    units=(
        UnitWord("recital", Level.SECTION, "considérant", "considérants", "recital"),
        UnitWord("annex", Level.PART, "annexe", part="schedule"),
        UnitWord("division", Level.DIVISION, "chapitre|partie"),
        UnitWord("paragraph", Level.PARAGRAPH, "paragraphe", "paragraphes", half_brackets=True),
        UnitWord(
            "paragraph",
            Level.PARAGRAPH,
            r"alinéa|(?:(?<!et )|(?<=[\d)] et ))al(?=\.|$| \d+(?:\(\d|[a-z]\)))",
            "alinéas",
            half_brackets=True,
        ),
        UnitWord(
            "subparagraph", Level.POINT, "sous-al(?:inéa)?", "sous-alinéas", half_brackets=True
        ),
        UnitWord("point", Level.POINT, r"lettre|let(?=\.|$)", "lettres"),
        UnitWord(
            "number",
            Level.POINT,
            r"chiffre|ch$|(?:(?<=al\. \d )|(?<=art\. \d )|(?<=art\. \d\d ))ch",
            "chiffres",
        ),
    ),
    pointers={THIS: "présent", SAME: "cet|ce|même|ledit|dudit|audit"},
    pointers_after={PREVIOUS: "précédent"},
    after_elision=r"(?<=\b[ld]['’])(?=a)",
    signed_paragraph=r", §§?\s?(?:1er|\d\d?)\b(?!°| (?:Abs|de[rs]\b|[A-Z]\w*[A-Z]))"
    r"|\s§\s?(?:1er|\d\d?(?= (?:du|de l[a'’])))",
    unlabelled=rf"{_ORDINAL}\s(?:alinéa|phrase|tiret)s?|(?=al)(?:{_IN_PARAGRAPH})al(?:inéa|\.)\s?\d\d?"
    r"|(?<=\d\s)et\s(?:suivants|suiv\.|s\.)|in fine",
    outward=r"(?<!,\s)(?:de l['’]|de la|du|de)",
    and_words="et",
    or_words=rf"(?:(?:et|ou|ni) |(?<=, )(?!des )|(?<=\), )){_THE}|ou|ni",
    through="à",
    measures=r"jours?|semaines?|mois|ans|années|heures|pour cent|francs|personnes|autres|"
    + MONTHS.replace(" ", "|"),
    series=rf"(?:et|ou|ni)(?: {_THE})?",
    range_hints=(" à ",),
    preceding_hints=(" précédent",),
    amending=r"(?:est|sont) (?:remplacé|modifié)e?s? (?:par ce qui suit|comme suit|par adjonction)"
    r"|(?:est|sont) ainsi (?:modifié|rédigé)|il est inséré",
    fillers=("le", "la", "les", "de", "du", "et", "l"),
    neutral_citations=r"\b(?:19|20)\d\d (?:CSC|CAF|CF|QCCS|QCCQ) \d{1,6}",
    law_reports=r"\[\d{4}\] \d R\.?C\.?S\.? \d{1,4}|\bATF \d{2,3} [IV]{1,3}[ab]? \d{1,4}"
    r"|\bn° ?\d\d-\d\d\.\d{3}\b",
    repeal_words="abrogée?s?",
)

_NOUNS = "loi|code|règlement|décret|arrêté|ordonnance|charte|traité|convention|directive"
_ADJECTIVE = (
    r"(?:civile?|pénale?|criminel|rural|royal|judiciaire|monétaire|publi(?:c|que)s?|belge|suisse"
    r"|françaises?|canadien(?:ne)?s?|européen(?:ne)?s?|québécoise?|féd[ée]rale?|général(?:es?)?"
    r"|constitutionnelle|organique)\b"
)
_QUALITY = r"\w{3,}(?:[ae]l(?:es?|les?|s)?|aux|iques?|aires?|ifs?|ives?|ielles?)\b"
_LINK = (
    r"(?:(?:sur|contre|\w{4,}ant|relati(?:f|ve) à|et(?= l)) (?:l['’]|l[ae] |les )?"
    r"|de (?:la |l['’])?|d['’]|(?:du|des|relati(?:f|ve) aux?) )"
)
_SUBJECT = (
    rf"(?!(?:articles?|paragraphes?|alinéas?|{_NOUNS}|présente?|ce|cet|cette|ces)\b)"
    rf"[^\W\d][\w-]{{2,30}}\b(?: (?:{_ADJECTIVE}|{_QUALITY})){{0,2}}"
)
_DATED = rf"du \d\d?(?:er)? (?:{MONTHS.replace(' ', '|')}) \d{{4}}"

ACTS = ActWords(
    statute_titles=r"^(?:Loi|Décret|Code (?:civil|pénal|du travail))\b|^Règlement \((?:UE|CE)\)",
    places=PLACES,
    jurisdictions={
        "be": "belgique|belge",
        "ch": "suisse",
        "eu": "ue|union européenne",
        "fr": "français|française",
    },
    title_prefixes=("La ", "Le "),
    other_documents="loi|règlement|décret|arrêté|ordonnance|charte|traité|contrat|bail|accord",
    well_known=tuple("rgpd cedh tfue lprpde".split()),
    eu_kinds="règlement|décision",
    eu_bodies="UE|CEE|CE",
    openers=tuple("la le les dans selon sous voir vu suivant".split()),
    former=("ancien", "ancienne", "l’ancien", "l’ancienne", "l'ancien", "l'ancienne"),
    genitive_articles="de la|de l['’]|du|de(?= (?:cet|ce |ladite))|dudit",
    leading_names=rf"(?:{_NOUNS})(?= (?:{_ADJECTIVE}|{_LINK}(?:{_SUBJECT})|{_DATED}))"
    rf"(?: {_ADJECTIVE}){{0,2}}(?: {_DATED})?"
    rf"(?: {_LINK}{_SUBJECT}(?: (?:{_LINK}|à (?:la |l['’])?|aux? ){_SUBJECT}){{0,6}})?",
    numbered_names=r"(?:(?:L\.?R?\.?[CQ]?\.?|S\.?R?\.?C\.?) )?\(?\d{4}\)?, ch\.? ?"
    r"[\w-]{1,6}(?:\.\d\d?)?|(?:loi|décret|ordonnance) n[°o] ?\d{2,4}-\d{1,4}"
    r"|(?:règlement|directive) \(\w{2,3}\) n° ?\d{1,4}/\d{2,4}",
    name_goes_on=r" (?:canadien(?:ne)?|québécoise?|militaire|de \d{4}|(?:du |de l['’]|de la )"
    r"(?-i:[A-ZÉ])[\w-]+)\b",
    before_country="du |de la |de l['’]|de ",
    country_adjectives="belge|suisse|française?",
    versus=r"(?<![,\d.] )c(?=\.? [A-ZÉ][a-zé])",
    pointers={
        "this": rf"(?:de )?(?:la |le |du )?présente? (?:{_NOUNS}|constitution|partie|contrat)",
        "same": rf"(?:de )?(?:cette|ce|(?:la|le|du) même|ladite|ledit|dudit) (?:{_NOUNS})",
        "parent": rf"(?:de la loi|du code)(?! (?:{_ADJECTIVE}|{_LINK}|n[°o]))",
    },
    nickname_openers="ci-après|dénommée?|l[ae]",
)

_MINOR = frozenset("à au aux d de des du en et l la le les pour relatif relative sur".split())


def _other_forms(name: str) -> list[str]:
    """Without accents, without an article or the word for a consolidation, and its initials."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    core = re.sub(r"(?i)^l[ae] | (?:coordonnée|consolidée?)$", "", name)
    major = [word for word in re.findall(r"[^\W_]+", core) if word.lower() not in _MINOR]
    is_abbreviated = 3 <= len(major) <= 7 and all(map(str.isalpha, major))
    initials = "".join(unicodedata.normalize("NFKD", word)[0] for word in major)
    return [plain, core, *[initials] * is_abbreviated]


CONVENTIONS = Conventions(
    styles={
        "section": "fr-ca",
        "article": "fr",
        "article be": "fr-be",
        "article ch": "fr-ch",
        "eu": "fr-eu",
    },
    inflections=_other_forms,
)
