"""German."""

from hereunder.languages.base import Language

GERMAN = Language(
    code="de",
    common_words="der die das und ist nicht von zu ein eine wenn wird dem wie muss für",
    stemmer="german",
)
