"""How German laws are laid out, and what they say about themselves."""

from hereunder.languages.structure import StructureWords

_DIVISIONS = "Buch|Teil|Kapitel|Abschnitt|Unterabschnitt|Titel"

STRUCTURE = StructureWords(
    pinpoint_words="Abs|Satz|Nr",
    division_words=_DIVISIONS,
    division_forms=(rf"[A-ZÄÖÜ]\w+te[rs] (?P<word>{_DIVISIONS})\b\s*",),
    schedule_words="anlage|anhang",
    recital_headings="erwägungsgründe|erwägung nachstehender gründe",
    note_headings="Sachverzeichnis|Stichwortverzeichnis",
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
    kind_words={
        "guidance": r"leitlinien?\b|leitfaden\b|orientierungshilfe\b|merkblatt\b|rundschreiben\b",
        "contract": r"(?<!staats)(?<!tarif)vertrag\b|vereinbarung\b|bedingungen\b|\bAGB\b",
    },
    judgment_lines="(?i:im namen des volkes|urteil(?: des .{3,60})?)",
    case_numbers=r"Rechtssache [CT][-‑–]\d{1,4}/\d\d",
    opinion_titles=(
        (
            r"(?im)^schlussanträge de[sr] generalanw\w+\s+([^\d\n]{2,40})$",
            "Schlussanträge {name}, {case}",
        ),
    ),
    dissent_openings=r"(?:Abweichende Meinung|Sondervotum)(?: de[rs] .{1,200})?$",
    voice_headings={
        "body": "(?:entscheidungs)?gründe:?|würdigung.*|zu[mr] .*|zu den .*|kosten",
        "submission": "vorbringen der .*",
        "background": "(?:tatbestand|sachverhalt|ausgangs(?:verfahren|rechtsstreit)).*",
        "quotation": "rechtlicher rahmen",
    },
    before_subject=" (?:über|zu[mr]?|zwischen|nach|gemäß) ",
    treaty_signs="Vertragsstaaten|Hohen Vertragsparteien|Europäischen? Union",
    series_titles=r"Leitlinien \d+/\d{4}",
    own_references=(r"\bArtikel (\d+)(?: Absatz \d+)?(?= dieser |[.;](?:\s|$))",),
    current_to="Stand(?: am| vom)?",
    revised="[Zz]uletzt (?:durch .{1,80} )?geändert",
    page_faults={
        "error": "seite (?:wurde )?nicht gefunden|zugriff verweigert",
        "sign-in": "^anmelden$|passwort vergessen",
        "waiting": "bitte warten",
    },
    rule_words=r"\b(?:muss|müssen|darf|dürfen|soll|kann|gilt|gelten|verboten|kein\w*|nicht|nur"
    r"|anspruch|verpflichtet|ist .{1,80} zu)\b",
    statuses={
        "waiting": "noch nicht|entwurf|künftig",
        "repealed": "aufgehoben|weggefallen|außer kraft|nichtig",
        "live": "in kraft|gültig|geltend|geändert",
        "yes": "ja$",
        "no": "nein$",
    },
    applies_from=r"Sie gilt ab dem (?=\d)",
    columns={
        "act": "gesetz",
        "section": "artikel",
        "paragraph": "absatz",
        "heading": "überschrift",
        "from": "gültig_ab",
        "through": "gültig_bis",
    },
    front_matter={"title": "titel", "short": "jurabk"},
)
