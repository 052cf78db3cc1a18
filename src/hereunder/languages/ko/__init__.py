"""Korean. It has no stemmer: Hangul is indexed as bigrams."""

from hereunder.languages.base import Language
from hereunder.languages.scripts import HANGUL

KOREAN = Language(
    code="ko",
    script=HANGUL,
)
