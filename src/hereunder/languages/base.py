"""The class that holds all that differs by language."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False, kw_only=True)
class Language:
    """Plain data: patterns are strings, which the code that uses them compiles on first use.

    Only the code is required. It is compared by identity, so it can be the key of a cache.
    """

    code: str  # ISO 639-1
    # A language is detected by its script or, if it is written in Latin letters, by common words.
    script: str = ""  # one of `scripts`
    common_words: str = ""
    stemmer: str = ""  # the name of its Snowball algorithm
    stop_words: str = ""
