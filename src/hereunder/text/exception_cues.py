"""How each language makes an exception and defines a term, and the reasons given for a link."""

from typing import NamedTuple

_NEVER = "(?!)"


class ExceptionCues(NamedTuple):
    reasons: dict[str, str]
    # Exceptions. Patterns are matched in any letter case, next to a citation.
    hints: tuple[str, ...]  # every match of `overrides` or `disapplies` holds one, in lower case
    overrides: str  # before a citation: the cited rule gives way to this provision
    disapplies: str  # after a citation: likewise
    # The subject of a scope rule such as "This Part does not apply". The group is the division.
    whole: str
    # Definitions
    defining_hints: tuple[str, ...]
    definitions: tuple[str, ...]  # the first group of each is the term
    scope: str  # limits a definition to its section, or to the division in the group of that name
    yields_before: str = _NEVER  # before a citation: this provision gives way to the cited one
    yields_after: str = _NEVER
    signpost: str = _NEVER  # before the citation in a definition that only points elsewhere
    nicknames: tuple[str, ...] = ()  # the ends of definitions that only shorten a name
    delegates: tuple[str, ...] = ()  # this provision leaves its details to a decree


_QUOTED = r"[‘“\"']([^\W\d][^‘’“”\"'\n]{1,80}(?:['’]s [^‘’“”\"'\n]{2,40})?)[’”\"']"
_MEANS = r"(?:[Mm]eans|shall mean|includes|[Hh]as the (?:same )?meaning|shall be construed)\b"
_LINE = r"(?m)^(?:\(?\w{1,4}[.)]\.?\s{1,3})?"
_NOT_A_TERM = r"(?!(?i:in|for|if|the|this|an?|where|it|such|any|and|or|by|to|which|that)\s)"

_ENGLISH = ExceptionCues(
    reasons={
        "overrides": "Makes an exception to this rule.",
        "in part": "Makes an exception to {citation}.",
        "scope": "May limit where this rule applies.",
        "yields": "This rule applies subject to it.",
        "definition": "Defines “{term}”.",
        "refers": "This rule refers to it.",
        "rule": "The rule to which this is an exception.",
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
    defining_hints=("mean", "includes", "construed"),
    definitions=(
        rf"{_QUOTED}(?:,? [^.;:\n‘“\"]{{1,70}}?)??,?\s{_MEANS}",
        rf"{_LINE}{_NOT_A_TERM}([^\W\d][\w -]{{1,60}}?)(?:, [^.;:\n]{{1,70}},)?\s{_MEANS}",
        rf"(?:In|For the purposes? of) this \w+, (?:the term |an? )?"
        rf"([^\W\d][\w -]{{1,60}}?) {_MEANS}",
    ),
    signpost=r"(?:meaning (?:given|assigned|set out)(?: to it)? (?:by|in)"
    r"|construed in accordance with) ",
    scope=r"(?:in|for (?:the )?purposes? of) (?:this (?P<division>part|division|chapter)"
    r"|this (?:(?:sub)?section|article|rule|paragraph)|subsection \()",
)
_KOREAN = ExceptionCues(
    reasons={
        "overrides": "이 규정의 예외를 정합니다.",
        "in part": "{citation}의 예외를 정합니다.",
        "scope": "이 규정의 적용 범위를 제한할 수 있습니다.",
        "yields": "이 규정의 적용에서 제외되는 경우를 정합니다.",
        "definition": "“{term}”의 뜻을 정합니다.",
        "refers": "이 규정이 인용하는 조항입니다.",
        "rule": "이 규정이 예외를 두는 원칙 조항입니다.",
        "decree": "이 규정이 위임한 사항을 정합니다.",
    },
    hints=("불구하고", "적용하지", "적용되지"),
    overrides=_NEVER,
    disapplies=r"(?:의 규정)?에도? 불구하고"
    r"|(?:의 규정)?[은는을를](?:(?!하[고며되],? |적용)[^.]){0,120}?"
    r"적용[하되]지 (?:아니|않)",
    yields_after=r"[^.,()]{0,40}?(?:경우|것|사항)[를는을은]? (?:제외하고|외에는)",
    whole=r"이 (?:([장절])[^.]{0,40}?규정|법)(?=[은는을를])",
    defining_hints=("란 ", "함은", "라 한다", "라고 한다"),
    definitions=(
        r"[“\"](?![^“”\"]{0,40}(?:으로|[이가]) 정)([^“”\"\n]{2,30})[”\"]\s?"
        r"(?:이?란|이?라고? 함은|이?라고? 한다)",
    ),
    scope=r"이 (?:(?P<division>[편장절관])|[조항호목])(?:에서| 및|부터)"
    r"|제\d+[조항호](?:의\d+)?에서",
    nicknames=("한다",),
    delegates=("령으로 정", "령이 정"),
)
_CHINESE = ExceptionCues(
    reasons={
        "overrides": "规定了本规定的例外。",
        "in part": "规定了{citation}的例外。",
        "scope": "可能限制本规定的适用范围。",
        "yields": "本规定将其规定的情形除外。",
        "definition": "规定了“{term}”的含义。",
        "refers": "本规定援引了该条款。",
        "rule": "本规定是该条款的例外。",
        "decree": "规定了本规定授权的具体事项。",
    },
    hints=("不适用", "不受", "除外", "不包括", "不得依照"),
    overrides=r"(?:不适用|不受|不得依照)",
    disapplies=r"[^。；]{0,24}?(?:不适用|不包括)|的?规定[^。；]{0,30}?[，,]但[^。；]{1,60}?除外",
    yields_before=r"除(?:依照|依据|有|属于)?",
    yields_after=r"[^。；，]{0,30}?除外",
    whole=r"(?<=不适用)本(?:([章节])|法|条例)|本(?:法|条例)(?=不适用)",
    defining_hints=("是指", "所称"),
    definitions=(
        r"所称的?[“\"]?([^“”\"，,。；：\s]{2,20}?)[”\"]?[，,]?(?:是指|指|包括|是)",
        r"(?:^|(?<=[\n。：)）]))[“\"]?((?:(?!所称)[^“”\"，,。；：()（）\s]){2,16}?)[”\"]?[，,：]?是指",
    ),
    scope=r"本(?P<division>[编章节])|前[两三]?款|本[条款](?!例)|第\w{1,8}[条款]",
)
_GERMAN = ExceptionCues(
    reasons={
        "overrides": "Enthält eine Ausnahme von dieser Regel.",
        "in part": "Enthält eine Ausnahme von {citation}.",
        "scope": "Kann den Geltungsbereich dieser Regel begrenzen.",
        "yields": "Diese Regel gilt nur vorbehaltlich dieser Vorschrift.",
        "definition": "Bestimmt den Begriff „{term}“.",
        "refers": "Diese Regel verweist darauf.",
        "rule": "Die Regel, von der dies eine Ausnahme ist.",
        "decree": "Regelt die Einzelheiten.",
    },
    hints=("nicht", "keine anwendung", "abweichend", "ungeachtet"),
    overrides=r"(?:abweichend von|ungeachtet)(?: de[mnrs])? ",
    disapplies=r"[^.;]{0,60}?\b(?:(?:gilt|gelten) nicht|finde[tn] [^.;]{0,60}?keine anwendung"
    r"|(?:ist|sind) [^.;]{0,60}?nicht anzuwenden)",
    yields_before=r"vorbehaltlich(?: de[rs])?(?: regelung in)? ",
    whole=r"vorschriften dieses (abschnitt)s|diese[s]? (?:gesetz|verordnung)\b",
    defining_hints=("im sinne", "„"),
    definitions=(
        rf"{_LINE}„([^„“\n]{{2,60}})“",
        rf"{_LINE}(?:Eine? )?([^\W\d][\w -]{{2,50}}?) im Sinne diese[sr] \w+ (?:ist|sind)\b",
    ),
    scope=r"dieses (?P<division>abschnitt)s|dieser vorschrift",
)
_LIMIT_WORDS = {"en": _ENGLISH, "ko": _KOREAN, "zh": _CHINESE, "de": _GERMAN}


def exception_cues(language: str) -> ExceptionCues:
    return _LIMIT_WORDS.get(language, _ENGLISH)
