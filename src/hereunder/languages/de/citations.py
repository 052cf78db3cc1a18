"""German citations, such as § 1 Abs. 2 Nr. 3 KSchG, and the names of acts."""

from dataclasses import replace

from hereunder.languages.citations import (
    THIS,
    ActWords,
    CitationWords,
    Conventions,
    Level,
    Style,
    UnitWord,
)
from hereunder.languages.de.places import PLACES

_STYLE = Style(
    "{unit} {name}",
    "§ {}",
    " Abs. {}",
    (" Buchst. {}",),
    item=" Nr. {}",
    short=True,
    numbered_point=" Nr. {}",
)

CITATIONS = CitationWords(
    styles={
        "de": _STYLE,
        "de-article": replace(
            _STYLE, section="Art. {}", recital="Erwägungsgrund {}", dot_is_paragraph=True
        ),
    },
    units=(
        UnitWord(
            "article", Level.SECTION, "artikel", "artikeln", heading="Artikel", style="article"
        ),
        UnitWord("section", Level.SECTION, "paragraf", "paragrafen"),
        UnitWord("clause", Level.SECTION, "ziffer|klausel"),
        UnitWord("recital", Level.SECTION, "erwägungsgrund|erwg", part="recital"),
        UnitWord("annex", Level.PART, "anlage|anhang", part="schedule"),
        UnitWord("paragraph", Level.PARAGRAPH, "rn"),
        # Unlike an English "paragraph", it is never a section, so it has a name of its own.
        UnitWord("absatz", Level.PARAGRAPH, "absatz(?:es)?|abs", "absätzen?", carries_over=True),
        UnitWord("point", Level.POINT, "buchstabe|buchst", "buchstaben"),
        UnitWord("number", Level.POINT, "nummer|nr", "nummern", carries_over=True),
        UnitWord("sentence", Level.SENTENCE, "satz(?:es)?", "sätzen?", carries_over=True),
    ),
    pointers={THIS: "dieser|dieses"},
    unlabelled=r"(?:unterabsatz|uabs|halbsatz|hs|alt|var)\.?\s?\d|(?<=\d\s)ff?\.",
    sentence_marks=(" S. ", " S "),
    after_roman_paragraph=r"Nr|S\.|lit",
    outward="des|der",
    and_words="und",
    or_words="oder|sowie",
    through="bis",
    measures="tagen?|wochen|monaten?|jahren?|stunden",
    series="und|oder",
    range_hints=(" bis ",),
    fillers=("und",),
    ibid=r"[Ee]bd\.",
    law_reports=r"\b\d{1,2} (?:AZR|BvR|BvL|StR) \d{1,4}/\d\d\b|\b[IVX]{1,4} ZR \d{1,4}/\d\d\b"
    r"|\b(?:BVerfGE|BGHZ|BAGE) \d{1,3}, \d{1,4}",
    repeal_notices="weggefallen|aufgehoben",
)

ACTS = ActWords(
    statute_titles=r"(?i:gesetz(?:buch)?)\b|[vV]erordnung\b",
    places=PLACES,
    jurisdictions={"de": "deutschland", "at": "österreich", "ch": "schweiz"},
    capitals=("Ä", "Ö", "Ü"),
    endings="gesetz(?:es|buche?s?)?|ordnung|richtlinie|vertrag(?:e?s)?",
    sure_endings=("gesetz", "gesetzbuch"),
    well_known=tuple("dsgvo bdsg bgb hgb stgb zpo stpo gg ao".split()),
    eu_kinds="verordnung|richtlinie",
    eu_bodies="EG|EWG",
    openers=tuple("das dem den der des die gemäß laut nach siehe vgl".split()),
    former_after=r"a\.\s?F\.",
    genitive_articles="de[rs]",
    pointers={"this": "diese[sr] (?:gesetzes|verordnung)", "parent": "des gesetzes|der verordnung"},
    nickname_openers="im Folgenden:?",
)


_CUSTOMARY_NAMES = {"EntgFG": ["EFZG"]}  # where practice does not use the official one


def _other_forms(name: str) -> list[str]:
    genitives = [name.replace("es ", "en ") + ending for ending in ("s", "es")]
    return genitives + _CUSTOMARY_NAMES.get(name, [])


CONVENTIONS = Conventions(
    paragraph_labels=("bracketed",),
    styles={"us": "de", "article": "de-article", "eu": "de-article"},
    inflections=_other_forms,
)
