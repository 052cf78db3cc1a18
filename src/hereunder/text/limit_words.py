"""How each language makes an exception and defines a term, and how we give the reason for a link.

Patterns are matched in any letter case, within one sentence.
"""

from typing import NamedTuple


class LimitWords(NamedTuple):
    hints: tuple[str, ...]  # every match of the next two holds one of these, in lower case
    overrides: str  # before a citation: the cited rule gives way to this provision
    disapplies: str  # after a citation: likewise
    yields_before: str  # before a citation: this provision gives way to the cited one
    yields_after: str
    this_group: str  # "this Part", which stands for every section in it
    defining_hints: tuple[str, ...]
    definitions: tuple[str, ...]  # each with one group, the term
    local: str  # a definition that holds only in its own section
    reasons: dict[str, str]


_QUOTED = r"[‘“\"„']([^‘’“”\"„\n]{2,80}?(?:’s [^‘’“”\"\n]{2,40})?)[’”\"“']"
_MEANS = r"(?:means|shall mean|includes|has the (?:same )?meaning|shall be construed)\b"
_LINE = r"(?:^|(?<=\n))(?:\(?\w{1,4}[.)]\s{1,3})?"

LIMIT_WORDS = {
    "en": LimitWords(
        hints=tuple(
            "not appl|not be req|not requ|notwith|despite|derogat|nothing in|exempt|restrict"
            "|effect subject|not contravene|not affect|not extend|not prevent|cease".split("|")
        ),
        overrides=r"(?:notwithstanding|despite|nothing in|(?:derogations?|exempt(?:ions?|ed)?) from)"
        r"(?: [\w,]+){0,7}? |restrict [^.;]{0,90}? (?:provided for|laid down) in ",
        disapplies=r"(?:(?!\b(?:if|where|unless|which|that|who|and (?:shall|the))\b)[^.;:,]){0,70}?"
        r"\b(?:(?:shall|does|do|will) not (?:apply|be required|affect|extend|prevent|require)"
        r"|(?:is|are) not (?:applicable|required|contravened)|ha(?:s|ve) effect subject to"
        r"|ceases? to apply)",
        yields_before=r"(?:subject to|(?:except|save) (?:as|where|in|for|under|to the extent)"
        r"(?: \w+){0,5}?|unless(?: \w+){0,2}? (?:by|under|in))(?: the provisions of)? ",
        yields_after="(?!)",
        this_group=r"this (?:part|division|chapter)",
        defining_hints=("mean", "includes", "construed", "(the “", "(the ‘", '(the "'),
        definitions=(
            rf"{_QUOTED}(?:,? [^.;:\n‘“\"]{{1,70}}?)??,?\s{_MEANS}",
            rf"{_LINE}(?!(?:in|for|if|the|this|an?|where|it)\s)([^\W\d][\w -]{{1,60}}?)"
            rf"(?:, [^.;:\n]{{1,70}},)?\s{_MEANS}",
            rf"(?:^|\n|\) )(?:in|for the purposes? of) this \w+, (?:the term |an? )?"
            rf"([^\W\d][\w -]{{1,60}}?) {_MEANS}",
        ),
        local=r"(?:in|for the purposes? of) (?:this (?:sub)?section|this article|(?:sub)?section \()",
        reasons={
            "overrides": "Makes an exception to {citation}.",
            "yields": "{citation} applies subject to it.",
            "definition": "Defines “{term}”.",
            "reference": "{citation} refers to it.",
            "rule": "The rule to which {citation} is an exception.",
        },
    ),
    "ko": LimitWords(
        hints=("불구하고", "적용하지", "적용되지", "적용을 배제"),
        overrides="(?!)",
        disapplies=r"(?:까지)?(?:의 규정)?에도? 불구하고"
        r"|(?:까지)?(?:의 규정|의 개정규정)?[은는을를](?:(?!하[고며되],? )[^.]){0,120}?적용[하되]지 (?:아니|않)",
        yields_before="(?!)",
        yields_after=r"[^.,()]{0,40}?(?:경우|것|사항)[를는을은]? (?:제외하고|외에는)",
        this_group=r"이 [장절](?:과 제\d+장)?(?:에서 정한|의)?[^.]{0,30}?규정",
        defining_hints=("말한다", "라 한다", "뜻은"),
        definitions=(
            r"[“\"]([^“”\"\n]{2,40})[”\"]\s?(?:이?란|이?라 함은|이?라고 함은)",
            r"이하 (?:[^“”\"()]{0,30})?[“\"]([^“”\"\n]{2,40})[”\"]이?라고? 한다",
        ),
        local=r"이 [조항호]에서",
        reasons={
            "overrides": "{citation}에 대한 예외를 정합니다.",
            "yields": "{citation}의 적용에서 제외되는 경우를 정합니다.",
            "definition": "“{term}”의 뜻을 정합니다.",
            "reference": "{citation}에서 인용합니다.",
            "rule": "{citation}에서 예외를 두는 원칙 규정입니다.",
        },
    ),
    "zh": LimitWords(
        hints=("不适用", "不受", "除外", "不包括", "不得依照"),
        overrides=r"(?:不适用|不受|不得依照)",
        disapplies=r"[^。；]{0,24}?(?:不适用|不包括)|的?规定[^。；]{0,30}?[，,]但[^。；]{1,60}?除外",
        yields_before=r"除(?:依照|依据|有|属于)?(?=[^。；]{0,60}外)",
        yields_after=r"[^。；，]{0,30}?除外",
        this_group=r"本[章节]的?规定",
        defining_hints=("是指", "所称"),
        definitions=(
            r"所称的?[“\"]?([^“”\"，,。；：\s]{2,20}?)[”\"]?[，,]?(?:是指|指|包括|是)",
            r"(?:^|(?<=[\n。：)）]))[“\"]?((?:(?!所称)[^“”\"，,。；：()（）\s]){2,16}?)[”\"]?[，,：]?是指",
        ),
        local=r"前[两三]?款|本[条款](?!例)",
        reasons={
            "overrides": "对{citation}规定了例外。",
            "yields": "{citation}将其规定的情形除外。",
            "definition": "规定了“{term}”的含义。",
            "reference": "{citation}援引了该规定。",
            "rule": "{citation}是该规定的例外。",
        },
    ),
    "de": LimitWords(
        hints=("nicht", "keine anwendung", "abweichend", "ungeachtet"),
        overrides=r"(?:abweichend von|ungeachtet)(?: de[mnrs])? ",
        disapplies=r"[^.;]{0,60}?\b(?:(?:gilt|gelten) nicht|finde[tn] [^.;]{0,60}?keine anwendung"
        r"|(?:ist|sind) [^.;]{0,60}?nicht anzuwenden)",
        yields_before=r"vorbehaltlich(?: de[rs])?(?: regelung in)? ",
        yields_after="(?!)",
        this_group=r"vorschriften dieses abschnitts",
        defining_hints=("im sinne", "bezeichnet"),
        definitions=(
            r"[„\"]([^„“\"\n]{2,60})[“\"]",
            rf"{_LINE}(?:eine? )?([^\W\d][\w -]{{2,50}}?) im sinne diese[sr] \w+ (?:ist|sind)\b",
        ),
        local=r"im sinne dieser vorschrift",
        reasons={
            "overrides": "Enthält eine Ausnahme von {citation}.",
            "yields": "{citation} gilt nur vorbehaltlich dieser Vorschrift.",
            "definition": "Bestimmt den Begriff „{term}“.",
            "reference": "{citation} verweist darauf.",
            "rule": "Die Regel, von der {citation} eine Ausnahme macht.",
        },
    ),
}


def limit_words(language: str) -> LimitWords:
    return LIMIT_WORDS.get(language, LIMIT_WORDS["en"])
