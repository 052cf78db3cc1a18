"""Words that show what kind of rule a question wants, and what kind a provision is."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from hereunder.patterns import lazy_pattern
from hereunder.text.tokens import terms


def _after(before: str, words: str) -> str:
    """Each word where it follows `before`. A pattern that opens with a letter is found quickly."""
    return "|".join(f"{word}(?<={before}{word})" for word in words.split())


# Kind of rule: (how a question asks for it, how a provision states it), in en, ko, zh and de.
# Each alternative of the second is in one script, and has no group within a group.
_KINDS = {
    "period": (
        r"how (?:long|soon|quickly|fast|often|many (?:days|weeks|months|years|hours))|by when"
        r"|deadline|time ?(?:limit|frame)|^when (?:must|do|does)|what age|how old"
        r"|언제|기간|기한|며칠|몇 ?(?:년|개월|일)|시점|시기|시효"
        r"|多久|多长|期限|时效|几[年天个岁]|什么时候|何时|wie lange|frist|bis wann",
        r"hours?\b|days?\b|weeks?\b|months?\b|years?\b|undue delay|tage|wochen|monat|jahre|"
        + _after(r"\d", "일 년 개월 시간 세")
        + r"|[一二三四五六七八九十两](?:日|年|个月|小时|周岁)",
    ),
    "penalty": (
        r"penalt|punish|\bfine[sd]?\b|sanction|offen[cs]e|prison|처벌|형량|형벌|벌금|과태료|제재|형사|죄"
        r"|处罚|判刑|量刑|罚款|犯罪|刑事|判几|strafe|bußgeld",
        r"fine(?<!\wfine)s?\b|penalt|imprison|offen[cs]e"
        r"|징역|벌금|과태료|처한다|처벌|徒刑|罚款|罚金|拘役|strafe|buße",
    ),
    "amount": (
        r"how much|maximum|minimum|amount|\brate\b|percent|얼마|금액|한도|비율|세율|최대|최소"
        r"|多少|金额|比例|wie (?:viel|hoch)",
        r"%|\$|€|£|eur(?<!\weur)\b|per ?cent|분의 ?\d|[万千百]元|百分之|euro|prozent|"
        + "|".join((_after(r"\d", "000"), _after(r"\d ", "000"), _after("[만천억]", "원"))),
    ),
    "definition": (
        r"defin|\bmean(?:s|ing|t)?\b|counts? as|^what (?:is|are) (?:an? )?[\w-]+(?: [\w-]+){0,2}\?"
        r"|정의|의미|[이]?란 |什么是|是什么意思|是指|定义|bedeutet",
        r"means(?<!\wmeans)\b|말한다|是指|所称|im sinne",
    ),
    "exception": (
        r"except|exempt|unless|always|예외|제외|면제|例外|除外|ausnahme",
        r"shall not apply|does not apply|do not apply|not be required|derogation"
        r"|불구하고|적용하지 아니|不适用|gilt nicht",
    ),
    "delegation": (
        r"regulations|delegated|implementing|위임|시행령|授权",
        r"delegated acts|implementing acts|may (?:make|prescribe)|령으로 정한다|另行(?:规定|制定)",
    ),
    "borrowing": (r"mutatis|준용|参照", r"mutatis mutandis|준용한다|参照|entsprechend"),
}
KINDS = tuple(_KINDS)
_ASKING = [lazy_pattern(asked) for asked, _ in _KINDS.values()]
_STATING = {kind: lazy_pattern(stated) for kind, (_, stated) in _KINDS.items()}
_SCRIPTS = ("a-z", "가-힣", "\u3400-\u9fff")

# Rare in statutes, so BM25 takes them for important, yet they say nothing about the subject.
_ASKING_WORDS = (
    "i me my mine we us our you your he him his she her them what whats when where which who whom "
    "why how can could would should do does did am were been being get got please about just "
    "actually really also so some tell explain dont im t "
    "갑은 갑이 갑의 갑에 갑을 갑과 을은 을이 을의 을에 을을 을과 병은 병이 병의 병에 "
    "어떤 어떻게 어떠한 무엇 는가 인가 什么 怎么 如何 哪些 吗 呢"
)
_LOOK_UP_WORDS = (
    "say says said state provide require mean cover allow show read quote text summarise summarize "
    "give according under law act regulation 내용은 내용을 무엇인가요 "
    "규정하는가 규정하고 있는가 조문 "
    "은 는 의 을 를 알려줘 알려주세요 规定了什么 的内容是什么 的规定是什么 sagt regelt steht"
)
_BEFORE_PASSING = lazy_pattern(
    r"(?:apart from|aside from|other than|besides|(?:fines?|penalt\w+|sanctions?|punish\w+) "
    r"[^.?]{0,40}(?:breach|infring|violat|contraven)\w*(?: of)?|违反)\s*\Z",
    re.IGNORECASE,
)
_AFTER_PASSING = lazy_pattern(r"[을를에]? ?(?:위반|이?외에)|以外")


def subject_terms(question: str) -> Counter[str]:
    """Its terms without the words of asking, unless that leaves none."""
    return Counter(subject_of(question) or terms(question))


def subject_of(question: str) -> list[str]:
    asking = _terms_of(_ASKING_WORDS)
    return [term for term in terms(question) if term not in asking]


def asks_only_for_text(rest_of_question: str) -> bool:
    """Whether a question, with its citations taken out, is no more than "what does it say?"."""
    return _terms_of(_LOOK_UP_WORDS).issuperset(subject_of(rest_of_question))


def is_cited_in_passing(before: str, after: str) -> bool:
    return bool(_BEFORE_PASSING.search(before[-80:]) or _AFTER_PASSING.match(after))


def kinds_asked(question: str) -> list[bool]:
    lowered = question.lower()
    return [pattern.search(lowered) is not None for pattern in _ASKING]


def kinds_stated_in(provisions: Sequence[str]) -> NDArray[np.bool_]:
    """By provision and kind. Each form is sought once, in all the texts that have its script."""
    found = np.zeros((len(provisions), len(KINDS)), bool)
    for script, rows in _by_script(provisions).items():
        texts = [provisions[row].lower() if script == "a-z" else provisions[row] for row in rows]
        whole, ends = "\0".join(texts), list(accumulate(len(text) + 1 for text in texts))
        for kind, pattern in _stating(script) if rows else ():
            at = 0
            while match := pattern.search(whole, at):
                index = bisect_right(ends, match.start())
                found[rows[index], kind], at = True, ends[index]
    return found


def states(kind: str, provision: str) -> bool:
    return _STATING[kind].search(provision.lower()) is not None


def _by_script(texts: Sequence[str]) -> dict[str, list[int]]:
    """The places of the texts that hold a letter of each script. Under "" are all of them."""
    whole = "\0".join([*texts, ""]).encode("utf-32-le", "surrogatepass")
    codes = np.frombuffer(whole, np.uint32)
    starts = list(accumulate((len(text) + 1 for text in texts), initial=0))[:-1]
    places = {"": list(range(len(texts)))}
    for script in _SCRIPTS if texts else ():
        letters = codes | 32 if script == "a-z" else codes  # in lower case
        is_own = (letters >= ord(script[0])) & (letters <= ord(script[-1]))
        places[script] = np.flatnonzero(np.logical_or.reduceat(is_own, starts)).tolist()
    return places


@cache
def _stating(script: str) -> list[tuple[int, re.Pattern[str]]]:
    def script_of(form: str) -> str:
        letters = re.sub(r"\\.", "", form)
        return next((s for s in _SCRIPTS if any(s[0] <= c <= s[-1] for c in letters)), "")

    return [
        (kind, re.compile(form))
        for kind, (_, stated) in enumerate(_KINDS.values())
        for form in re.split(r"\|(?![^(]*\))", stated)
        if script_of(form) == script
    ]


@cache
def _terms_of(words: str) -> frozenset[str]:
    return frozenset(terms(words))
