"""All that differs by language: a folder for each, and a module for the fields of each topic.

Code elsewhere asks `language(code)` for one, or combines what all `LANGUAGES` give. To add a
language, write its folder and list it in `LANGUAGES`.
"""

from collections.abc import Callable

from hereunder.languages.base import Language
from hereunder.languages.de import GERMAN
from hereunder.languages.en import ENGLISH
from hereunder.languages.fr import FRENCH
from hereunder.languages.ko import KOREAN
from hereunder.languages.others import WITHOUT_FOLDER
from hereunder.languages.zh import CHINESE

__all__ = ["DEFAULT", "DETECTED", "LANGUAGES", "Language", "any_of", "language", "words_of"]

# Where the patterns or words of several are combined, an earlier language is tried first.
LANGUAGES = (ENGLISH, KOREAN, CHINESE, GERMAN, FRENCH)
DEFAULT = ENGLISH  # supplies the phrases and legal cues of a language that has none

DETECTED = (*LANGUAGES, *WITHOUT_FOLDER)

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
