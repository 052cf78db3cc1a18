"""Words that show what kind of rule a question wants, and what kind a provision is."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from hereunder.languages import DEFAULT, LANGUAGES, Language, any_of, words_of
from hereunder.languages.questions import RULE_KINDS, after
from hereunder.languages.scripts import HAN, HANGUL
from hereunder.patterns import lazy_pattern
from hereunder.text.tokens import analysed_as, terms

KINDS = RULE_KINDS
# How a provision states a kind of rule in any language.
_STATED_BY_SYMBOL = {
    "amount": "|".join((r"%|\$|€|£|eur(?<!\weur)\b", after(r"\d", "000"), after(r"\d ", "000")))
}
_SCRIPTS = ("a-z", HANGUL, HAN)

_BEFORE_PASSING = lazy_pattern(
    rf"{any_of(lambda each: each.questions.before_incidental_citation)}\s*\Z", re.I
)
_AFTER_PASSING = lazy_pattern(any_of(lambda each: each.questions.after_incidental_citation))


def subject_terms(question: str, language: str = DEFAULT.code) -> Counter[str]:
    """Its terms without the words of asking, unless that leaves none."""
    return Counter(subject_of(question, language) or terms(question, language))


def subject_of(question: str, language: str = DEFAULT.code) -> list[str]:
    asking = _asking_terms(analysed_as(language))
    return [term for term in terms(question, language) if term not in asking]


def asks_only_for_text(rest_of_question: str) -> bool:
    """Whether a question, with its citations taken out, is no more than "what does it say?"."""
    return _look_up_terms().issuperset(subject_of(rest_of_question))


def is_cited_in_passing(before: str, after: str) -> bool:
    return bool(_BEFORE_PASSING.search(before[-80:]) or _AFTER_PASSING.match(after))


def kinds_asked(question: str) -> list[bool]:
    lowered = question.lower()
    return [_asking(kind).search(lowered) is not None for kind in KINDS]


def asks_for(kind: str, question: str) -> bool:
    return kinds_asked(question)[KINDS.index(kind)]


def asks_for_document(kind: str, question: str) -> bool:
    """Whether it asks what a court, or a regulator's guidance, says."""
    pattern = any_of(lambda each: each.questions.document_asked.get(kind, ""))
    return re.search(pattern, question.lower()) is not None


def kinds_stated_in(provisions: Sequence[str]) -> NDArray[np.bool_]:
    """By provision and kind. Each form is sought once, in all the texts that have its script."""
    found = np.zeros((len(provisions), len(KINDS)), bool)
    for script, rows in _by_script(provisions).items():
        texts = [provisions[row].lower() if script == "a-z" else provisions[row] for row in rows]
        whole, ends = "\0".join(texts), list(accumulate(len(text) + 1 for text in texts))
        for kind, pattern in _stating_in(script) if rows else ():
            at = 0
            while match := pattern.search(whole, at):
                index = bisect_right(ends, match.start())
                found[rows[index], kind], at = True, ends[index]
    return found


def states(kind: str, provision: str) -> bool:
    return _stating(kind).search(provision.lower()) is not None


def _by_script(texts: Sequence[str]) -> dict[str, list[int]]:
    """The indexes of the texts that hold a letter of each script. Under "" are all of them."""
    whole = "\0".join([*texts, ""]).encode("utf-32-le", "surrogatepass")
    codes = np.frombuffer(whole, np.uint32)
    starts = list(accumulate((len(text) + 1 for text in texts), initial=0))[:-1]
    indexes = {"": list(range(len(texts)))}
    for script in _SCRIPTS if texts else ():
        letters = codes | 32 if script == "a-z" else codes  # in lower case
        is_own = (letters >= ord(script[0])) & (letters <= ord(script[-1]))
        indexes[script] = np.flatnonzero(np.logical_or.reduceat(is_own, starts)).tolist()
    return indexes


@cache
def _asking(kind: str) -> re.Pattern[str]:
    forms = (each.rule_kinds[kind].asked for each in LANGUAGES if kind in each.rule_kinds)
    return re.compile("|".join(filter(None, forms)))


@cache
def _stating(kind: str) -> re.Pattern[str]:
    return re.compile(_stated(kind))


def _stated(kind: str) -> str:
    forms = (each.rule_kinds[kind].stated for each in LANGUAGES if kind in each.rule_kinds)
    return "|".join(filter(None, (_STATED_BY_SYMBOL.get(kind), *forms)))


def _alternatives(pattern: str) -> list[str]:
    forms: list[str] = []
    for piece in pattern.split("|"):
        if forms and forms[-1].count("(") > forms[-1].count(")"):
            forms[-1] += f"|{piece}"
        else:
            forms.append(piece)
    return forms


@cache
def _stating_in(script: str) -> list[tuple[int, re.Pattern[str]]]:
    def script_of(form: str) -> str:
        letters = re.sub(r"\\.", "", form)
        return next((s for s in _SCRIPTS if any(s[0] <= c <= s[-1] for c in letters)), "")

    return [
        (column, re.compile(form))
        for column, kind in enumerate(KINDS)
        for form in _alternatives(_stated(kind))
        if script_of(form) == script
    ]


@cache
def _asking_terms(language: str) -> frozenset[str]:
    """Languages that are analysed alike differ in script, so no list touches another's words."""
    alike = (each for each in LANGUAGES if analysed_as(each.code) == language)
    return frozenset(terms(" ".join(each.questions.asking_words for each in alike), language))


@cache
def _look_up_terms() -> frozenset[str]:
    return listed_terms(lambda each: each.questions.look_up_words)


def listed_terms(words: Callable[[Language], str]) -> frozenset[str]:
    """The terms of that list of words in every language."""
    return frozenset(terms(" ".join(words_of(words))))
