"""The term whose meaning a question asks for."""

import re

from hereunder.patterns import lazy_pattern

_TERM = r"(?:the (?:term|word|expression) |an? |the )?([^?.,;]{2,60}?)"
_END = r"(?: (?:under|in|according to|as defined in|for the purposes of) [^?]*)?[?.]?\Z"
_FORMS = lazy_pattern(
    "|".join(
        [
            rf"(?:\b(?:definition|meaning) of|\bdefine|\bis meant by|\bcounts as) {_TERM}{_END}",
            rf"\A(?:what|who) (?:is|are) (?!.*(?:definition of|meaning of|meant by)){_TERM}{_END}",
            rf"\bwhat does {_TERM} mean\b",
            rf"\bhow (?:is|are) {_TERM} defined\b",
            r"(?:\A|(?:에서|상) )([^?.]{2,20}?)(?:이?란|의 (?:정의|의미|뜻))",
            r"什么[是叫]([^？?，,]{2,20})[？?]?\Z",
            r"\A([^？?，,]{2,20}?)(?:的定义|是指什么|是什么意思)",
            r"\bwas (?:bedeutet|ist eine?) ([^?]{2,60}?)(?: (?:im sinne|nach) [^?]*)?\?",
        ]
    ),
    re.IGNORECASE,
)
_MEANING = lazy_pattern("defin|mean|정의|의미|뜻|定义|意思|是指|bedeutet", re.IGNORECASE)


def term_asked(question: str) -> str:
    """Empty unless the question is one such as "What is the definition of X?"."""
    found = _FORMS.search(question.strip()[-300:])
    return found[found.lastindex or 0] if found else ""


def asks_for_meaning(question: str) -> bool:
    return _MEANING.search(question) is not None
