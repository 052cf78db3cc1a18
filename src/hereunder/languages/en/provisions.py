"""How English provisions are written, make exceptions and define terms."""

from hereunder.languages.provisions import LINE_START, ExceptionCues, ProvisionStyle

STYLE = ProvisionStyle(
    abbreviation=r"arts?|ss?|secs?|paras?|subs|no|reg|sch|cl|ch|pt|v|cf|e\.g|i\.e|u\.s\.c",
    term_inflection="e?s",
    plurals={"y": "ies"},
)

_QUOTED = r"[‘“\"']([^\W\d][^‘’“”\"'\n]{1,80}(?:['’]s [^‘’“”\"'\n]{2,40})?)[’”\"']"
_MEANS = r"(?:[Mm]eans|shall mean|includes|[Hh]as the (?:same )?meaning|shall be construed)\b"
_NOT_A_TERM = r"(?!(?i:in|for|if|the|this|an?|where|it|such|any|and|or|by|to|which|that)\s)"

EXCEPTIONS = ExceptionCues(
    reasons={
        "overrides": "Makes an exception to this rule.",
        "in part": "Makes an exception to {citation}.",
        "scope": "May limit where this rule applies.",
        "yields": "This rule applies subject to it.",
        "definition": "Defines “{term}”.",
        "refers": "This rule refers to it.",
        "rule": "The rule to which this is an exception.",
        "penalty": "Sets the penalty for breaching this rule.",
        "offence": "The offence for which this is the penalty.",
        "decree": "Sets the details that this rule leaves to a decree.",
    },
    hints=tuple(
        "not appl|not be req|not requ|notwith|despite|derogat|nothing in|exempt|restrict"
        "|effect subject|not contravene|not affect|not extend|not prevent|to apply".split("|")
    ),
    overrides=r"(?:notwithstanding|despite|nothing in|(?:derogations?|exempt(?:ions?|ed)?) from)"
    r"(?: [\w,]+){0,7}? |restrict [^.;]{0,90}? (?:provided for|laid down) in ",
    disapplies=r"(?:(?!\b(?:if|where|unless|which|that|who|and (?:shall|the))\b)[^.;:,]){0,70}?"
    r"\b(?:(?:shall|does|do|will) not (?:apply|be required|affect|extend|prevent|require)"
    r"|(?:is|are) not (?:applicable|required|contravened)|ha(?:s|ve) effect subject to"
    r"|ceases? to apply)",
    yields_before=r"(?:subject to|(?:except|save) (?:as|where|in|for|under|to the extent)"
    r"(?: \w+){0,5}?|unless(?: \w+){0,2}? (?:by|under|in))(?: the provisions of)? ",
    whole=r"\bthis (?:(part|division|chapter)|act|regulation|directive|title)(?= (?:does|shall))",
    penalty_hints=("fine", "penalt", "imprison", "offence", "offense", "misdemeanor", "sanction"),
    punishes=r"\b(?:liable|punishable|punished)\b[^.]{0,160}?\b(?:fines?|imprisonment)\b"
    r"|\b(?:liable (?:to|for)|subject to) (?:an? )?(?:(?!the\b)\w+ ){0,2}(?:fines?|penalty)\b"
    r"|\bbe (?:fined|imprisoned)\b|\b(?:fines?|penalty|penalties)\b[^.]{0,120}?"
    r"(?:not exceeding|(?:not|no) more than|up to|of at least|[$£€] ?\d|eur \d)"
    r"|\bmaximum (?:amount of (?:the|a) )?(?:\w+ ){0,2}(?:fine|penalty)"
    r"|\bpenalty:|penalty units",
    offence=r"(?:(?<!found )guilty of|commits) an? (?:\w+ )?(?:offen[cs]e|misdemeanor)"
    r"|it is an offen[cs]e"
    r"|(?:penalties|sanctions)[^.]{0,120}? following infringements",
    not_breached_before=r"(?:other than(?: those (?:\w+ ){1,2}in)?|except(?: for)?|defined in"
    r"|in accordance with"
    r"|within the meaning of|without prejudice to|appointed under|designated under) ",
    any_breach=r"(?:contravenes|violates|fails to comply with) (?:any|a) (?:of the )?provisions? "
    r"of this (?:(part|division|chapter)|act)\b",
    commands=r"\b(?:shall|must)\b|\bprohibited\b",
    asks_consequence=r"consequence|what (?:\w+ )?happens? (?:to \w+ )?(?:if|when)",
    defining_hints=("mean", "includes", "construed"),
    definitions=(
        rf"{_QUOTED}(?:,? [^.;:\n‘“\"]{{1,70}}?)??,?\s{_MEANS}",
        rf"{LINE_START}{_NOT_A_TERM}([^\W\d][\w -]{{1,60}}?)"
        rf"(?:, [^.;:\n]{{1,70}},)?\s{_MEANS}",
        rf"(?:In|For the purposes? of) this \w+, (?:the term |an? )?"
        rf"([^\W\d][\w -]{{1,60}}?) {_MEANS}",
    ),
    signpost=r"(?:meaning (?:given|assigned|set out)(?: to it)? (?:by|in)"
    r"|construed in accordance with) ",
    scope=r"(?:in|for (?:the )?purposes? of) "
    r"(?:this (?P<division>(?:sub)?(?:part|division|chapter))"
    r"|this (?:(?:sub)?section|article|rule|paragraph)|subsection \()",
)
