"""Language detection: by script, or else by a vote of common words."""

from collections.abc import Callable, Sequence
from functools import cache

from hereunder.languages import DEFAULT, DETECTED
from hereunder.languages.scripts import HAN, LATIN
from hereunder.patterns import lazy_pattern
from hereunder.text.tokens import terms

_SAMPLE = 4000
_DOUBT = 1  # a lead of this many votes may be chance
_LATIN_WORD = lazy_pattern(f"[{LATIN}]+")
_OTHER_WORD = lazy_pattern(rf"[^\W\d_{LATIN}]+")
# Han comes last, because texts in the other scripts mix it in.
_SCRIPTS = {
    each.code: lazy_pattern(f"[{each.script}]")
    for each in sorted(DETECTED, key=lambda each: each.script == HAN)
    if each.script
}


def language_of(text: str) -> str:
    """An ISO 639-1 code, or "und" for a script that no language here is written in."""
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
    if not sample.isascii():
        letters = {code: len(pattern.findall(sample)) for code, pattern in _SCRIPTS.items()}
        if (total := sum(letters.values())) > len(words):
            return {next((code for code, n in letters.items() if n * 5 > total), "und"): total}
        if len(_OTHER_WORD.findall(sample)) > len(words):
            return {"und": 0}
    return {code: sum(map(common.__contains__, words)) for code, common in _common().items()}


@cache
def _common() -> dict[str, frozenset[str]]:
    return {
        each.code: frozenset(each.common_words.split()) for each in DETECTED if each.common_words
    }
