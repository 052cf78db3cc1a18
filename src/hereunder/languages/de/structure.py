"""How German laws are laid out, and what they say about themselves."""

from hereunder.languages.structure import StructureWords

_DIVISIONS = "Buch|Teil|Kapitel|Abschnitt|Unterabschnitt|Titel"

STRUCTURE = StructureWords(
    pinpoint_words="Abs|Satz|Nr",
    division_words=_DIVISIONS,
    division_forms=(rf"[A-ZÄÖÜ]\w+te[rs] (?P<word>{_DIVISIONS})\b\s*",),
    schedule_words="anlage|anhang",
    recital_headings="erwägungsgründe|erwägung nachstehender gründe",
    closing_formulas="Geschehen zu ",
    contents_headings="inhalts(?:übersicht|verzeichnis)",
    list_conjunctions="und|oder",
    abbreviations="Nr|Abs",
    marks=(("^Nichtamtliches Inhaltsverzeichnis$", ""),),
    notes_openers="fußnote",
    notes_closers=r"Anlage\b|(?:\w+te[rs] )?(?:Buch|Teil|Kapitel|Abschnitt|Titel)\b",
    title_words=r"(?:gesetz|ordnung)\b",
    eu_titles=r"[\w-]+verordnung",
    number_words=r"Nr\.",
    applies_from=r"Sie gilt ab dem (?=\d)",
    columns={
        "act": "gesetz",
        "section": "artikel",
        "paragraph": "absatz",
        "heading": "überschrift",
    },
    front_matter={"title": "titel", "short": "jurabk"},
)
