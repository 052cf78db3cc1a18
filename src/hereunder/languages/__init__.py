"""All that differs by language: a folder for each, and a module for the fields of each topic.

Code elsewhere asks `language(code)` for one, or combines what all `LANGUAGES` give. To add a
language, write its folder and list it in `LANGUAGES`.
"""

from collections.abc import Callable

from hereunder.languages.base import Language
from hereunder.languages.de import GERMAN
from hereunder.languages.en import ENGLISH
from hereunder.languages.ko import KOREAN
from hereunder.languages.scripts import KANA
from hereunder.languages.zh import CHINESE

__all__ = ["DEFAULT", "DETECTED", "LANGUAGES", "Language", "any_of", "language", "words_of"]

# Where the patterns or words of several are combined, an earlier language is tried first.
LANGUAGES = (ENGLISH, KOREAN, CHINESE, GERMAN)
DEFAULT = ENGLISH  # supplies the phrases and legal cues of a language that has none

# These have no folder. They are detected, and stemmed, so as not to be taken for one that has.
_DETECTED_ONLY = (
    Language(code="ja", script=KANA),
    Language(
        code="fr",
        common_words="le la les et est du une dans pour qui sont par au",
        stemmer="french",
    ),
    Language(code="es", common_words="el los las y del una por que para con se", stemmer="spanish"),
)
DETECTED = (*LANGUAGES, *_DETECTED_ONLY)

_BY_CODE = {each.code: each for each in reversed(DETECTED)}
_NEUTRAL = Language(code="und")


def language(code: str) -> Language:
    """For an unknown code, a neutral language whose fields are all at their defaults."""
    return _BY_CODE.get(code, _NEUTRAL)


def any_of(field: Callable[[Language], str]) -> str:
    """One group that matches that pattern of any language. It never matches if none has it."""
    return f"(?:{'|'.join(filter(None, map(field, LANGUAGES))) or '(?!)'})"


def words_of(field: Callable[[Language], str]) -> list[str]:
    """The words of that space-separated list in every language."""
    return [word for each in LANGUAGES for word in field(each).split()]
