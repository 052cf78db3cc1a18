"""How French provisions are written, make exceptions and define terms."""

from hereunder.languages.provisions import LINE_START, ExceptionCues, ProvisionStyle

STYLE = ProvisionStyle(abbreviation=r"(?<!et )al|suppl|l\.r|(?<=article )[lrd]|(?<=art\. )[lrd]")

_THE = r"(?:l['’]|(?:les?|la|aux?|du|des) |(?:à|de) l['’]|de )"
_TERM = r"([^\W\d][\w '’-]{1,60}?)"

EXCEPTIONS = ExceptionCues(
    reasons={
        "overrides": "Prévoit une exception à cette règle.",
        "in part": "Prévoit une exception à la disposition suivante\xa0: {citation}.",
        "scope": "Peut limiter le champ d’application de cette règle.",
        "yields": "Cette règle s’applique sous réserve de cette disposition.",
        "definition": "Définit «\xa0{term}\xa0».",
        "refers": "Cette règle y renvoie.",
        "rule": "La règle à laquelle cette disposition fait exception.",
        "penalty": "Fixe la sanction du manquement à cette règle.",
        "offence": "L’infraction que cette peine sanctionne.",
        "decree": "Fixe les modalités que cette règle renvoie à un décret.",
    },
    hints=(" pas", "malgré", "nonobstant", "dérogation", "soustrait", "exempt"),
    overrides=rf"(?:malgré|nonobstant|par dérogation|(?:soustraite?|exemptée?)s? (?:à|de) "
    rf"l['’]application) (?:(?:les|aux) dispositions )?{_THE}",
    disapplies=r"[^.;:]{0,60}?\b(?:ne s['’]appliquen?t? pas|n['’]est pas applicable"
    r"|ne sont pas applicables|n['’](?:a|ont) pas pour effet|ne f(?:ai|on)t pas obstacle)",
    yields_before=r"(?:sous réserve|sauf (?:dans les? cas|exception|disposition)s?(?: \w+){0,2}?)"
    rf" (?:des dispositions )?{_THE}",
    whole=r"\b(?:la|le) présente? (?:(partie|section|chapitre|titre)|loi|règlement|code)(?= n)",
    penalty_hints=("amende", "emprisonnement", "infraction", "réclusion", "sanction"),
    punishes=r"\b(?:encour(?:t|ent)|passibles?|punie?s?)\b[^.]{0,240}?"
    r"\b(?:amende|emprisonnement|réclusion)|\b(?:amende|emprisonnement) maximale? d",
    offence=r"commet(?:tent)? une infraction|coupable d['’]une? (?:infraction|acte criminel)",
    not_breached_before=r"(?:sous réserve|au sens|à l['’]exception|conformément|autre que) " + _THE,
    any_breach=r"contrevient à (?:une|toute) (?:autre )?disposition d(?:e la|u) présente? "
    r"(?:(partie|section|chapitre)|loi|code)\b",
    commands=r"\b(?:doi(?:t|vent)|interdit|tenue?s? d|ne peu(?:t|vent)|nul ne)",
    asks_consequence=r"conséquence|que se passe|qu['’]arrive|qu['’]est-ce qui (?:arrive|se passe)",
    defining_hints=("entend", "«", ". (", ".(", "; ("),
    definitions=(
        rf"{LINE_START}«\s?([^«»\n]{{2,60}}?)\s?»",
        rf"entend par\s«?\s?{_TERM}\s?[»,:]",
        rf"(?:présente? \w+|\)), {_TERM} s['’]entend",
        # Canada prints the term in lower case, and then its meaning as a sentence.
        r"(?m)^(?!(?:l[ae]s?|dans|soit|si|et|ou|à|de|du|pour|par|en|une?)\s|l['’])"
        r"([a-zà-ÿœ][a-zà-ÿœ '’-]{1,60}?) (?=[A-ZÀÉ][a-zà-ÿœ'’ ])",
    ),
    signpost=rf"s['’]entend au sens {_THE}",
    scope=r"(?:à|dans|de|au|du) (?:l[ae] )?présente? "
    r"(?:(?P<division>partie|section|chapitre|titre)|article|paragraphe)",
)
