"""Language detection: by script, or else by a vote of common words."""

from functools import cache

from hereunder.languages import DEFAULT, DETECTED
from hereunder.languages.scripts import HAN, LATIN
from hereunder.patterns import lazy_pattern

_SAMPLE = 4000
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
    sample = text[:_SAMPLE].lower()
    words = _LATIN_WORD.findall(sample)
    if not sample.isascii():
        letters = {code: len(pattern.findall(sample)) for code, pattern in _SCRIPTS.items()}
        if (total := sum(letters.values())) > len(words):
            return next((code for code, count in letters.items() if count * 5 > total), "und")
        if len(_OTHER_WORD.findall(sample)) > len(words):
            return "und"
    votes = {code: sum(word in common for word in words) for code, common in _common().items()}
    votes[DEFAULT.code] += sample.isascii()  # one foreign word, as in a place name, decides nothing
    return max(votes, key=votes.__getitem__)


@cache
def _common() -> dict[str, frozenset[str]]:
    return {
        each.code: frozenset(each.common_words.split()) for each in DETECTED if each.common_words
    }
