"""How German provisions are written, make exceptions and define terms."""

from hereunder.languages.provisions import LINE_START, ExceptionCues, ProvisionStyle

STYLE = ProvisionStyle(
    abbreviation="nr|abs",
    term_inflection="e?n|e",
)

EXCEPTIONS = ExceptionCues(
    reasons={
        "overrides": "Enthält eine Ausnahme von dieser Regel.",
        "in part": "Enthält eine Ausnahme von {citation}.",
        "scope": "Kann den Geltungsbereich dieser Regel begrenzen.",
        "yields": "Diese Regel gilt nur vorbehaltlich dieser Vorschrift.",
        "definition": "Bestimmt den Begriff „{term}“.",
        "refers": "Diese Regel verweist darauf.",
        "rule": "Die Regel, von der dies eine Ausnahme ist.",
        "penalty": "Bestimmt die Sanktion für einen Verstoß gegen diese Regel.",
        "offence": "Der Tatbestand, für den diese Sanktion gilt.",
        "decree": "Regelt die Einzelheiten.",
    },
    hints=("nicht", "keine anwendung", "abweichend", "ungeachtet"),
    overrides=r"(?:abweichend von|ungeachtet)(?: de[mnrs])? ",
    disapplies=r"[^.;]{0,60}?\b(?:(?:gilt|gelten) nicht|finde[tn] [^.;]{0,60}?keine anwendung"
    r"|(?:ist|sind) [^.;]{0,60}?nicht anzuwenden)",
    yields_before=r"vorbehaltlich(?: de[rs])?(?: regelung in)? ",
    whole=r"vorschriften dieses (abschnitt)s|diese[s]? (?:gesetz|verordnung)\b",
    penalty_hints=("strafe", "bestraft", "geldbuße", "ordnungswidrig"),
    punishes=r"(?:freiheitsstrafe|geldstrafe|geldbuße) (?:bis|von)|mit geldstrafe",
    offence=r"ordnungswidrig\b[^.]{0,120}?handelt|ebenso wird bestraft",
    not_breached_before="im sinne (?:des|von) |mit ausnahme (?:des|der|von) ",
    asks_consequence=r"folgen\b|konsequenz|was (?:passiert|geschieht)",
    defining_hints=("im sinne", "„"),
    definitions=(
        rf"{LINE_START}„([^„“\n]{{2,60}})“",
        rf"{LINE_START}(?:Eine? )?([^\W\d][\w -]{{2,50}}?) "
        r"im Sinne diese[sr] \w+ (?:ist|sind)\b",
    ),
    scope=r"dieses (?P<division>abschnitt)s|dieser vorschrift",
)
