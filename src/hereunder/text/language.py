"""Language detection: by script, or else by a vote of common words."""

from collections.abc import Callable, Sequence
from functools import cache

from hereunder.languages import DEFAULT, DETECTED, LANGUAGES, language
from hereunder.languages.scripts import HAN, LATIN
from hereunder.patterns import lazy_pattern
from hereunder.text.tokens import MARKS, terms

_SAMPLE = 4000
_DOUBT = 1  # a lead of this many votes may be chance
_LATIN_WORD = lazy_pattern(f"[{LATIN}]+")
_WORD = lazy_pattern(rf"(?:[^\W\d_]|[{MARKS}])+")
_LONG = 200  # words; a text this long with hardly a common word is in some other language
_OTHER_WORD = lazy_pattern(rf"[^\W\d_{LATIN}]+")
# Han comes last, because texts in the other scripts mix it in.
_SCRIPTS = {
    each.code: lazy_pattern(f"[{each.script}]")
    for each in sorted(DETECTED, key=lambda each: each.script == HAN)
    if each.script
}


def language_of(text: str) -> str:
    """An ISO 639-1 code, or "und" for a language that is not known here."""
    return possible_languages(text)[0]


def possible_languages(text: str) -> list[str]:
    """The detected language, then any of the same script that has nearly as many votes."""
    votes = _votes(text)
    lead = text[:_SAMPLE].isascii()  # one foreign word, as in a place name, decides nothing
    detected = max(votes, key=lambda code: votes[code] + (lead and code == DEFAULT.code))
    least = max(votes.values()) - _DOUBT
    return [detected, *(code for code in votes if code != detected and votes[code] >= least)]


def likeliest_language(
    text: str, codes: Sequence[str], frequencies: Callable[[Sequence[str]], list[int]]
) -> str:
    """The first of those in which an index knows the most of the text's terms."""
    if len(codes) == 1:
        return codes[0]
    known = {code: sum(map(bool, frequencies(terms(text, code)))) for code in codes}
    return max(known, key=known.__getitem__)


def _votes(text: str) -> dict[str, int]:
    """For each language that is written in the text's script."""
    sample = text[:_SAMPLE].lower()
    words = _LATIN_WORD.findall(sample)
    is_foreign = False
    if not sample.isascii():
        letters = {code: len(pattern.findall(sample)) for code, pattern in _SCRIPTS.items()}
        if (total := sum(letters.values())) > len(words):
            return {next((code for code, n in letters.items() if n * 5 > total), "und"): total}
        is_foreign = len(_OTHER_WORD.findall(sample)) > len(words)
        words = [w for w in _WORD.findall(sample) if not (is_foreign and w.isascii())]
    votes = {code: sum(map(common.__contains__, words)) for code, common in _common().items()}
    least = len(words) / 50 if len(words) > _LONG and not sample.isascii() else is_foreign
    # A language with no folder is in the running only once one of its words has been seen.
    votes = {code: n for code, n in votes.items() if n or language(code) in LANGUAGES}
    return votes if max(votes.values()) >= least else {"und": 0}


@cache
def _common() -> dict[str, frozenset[str]]:
    return {
        each.code: frozenset(each.common_words.split()) for each in DETECTED if each.common_words
    }
