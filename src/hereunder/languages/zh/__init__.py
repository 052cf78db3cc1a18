"""Chinese. It has no stemmer: Han characters are indexed as bigrams."""

from hereunder.languages.base import Language
from hereunder.languages.scripts import HAN

CHINESE = Language(
    code="zh",
    script=HAN,
)
