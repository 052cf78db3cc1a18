"""The notice that a publisher prints where a provision was."""

import re

from hereunder.citations.numbering import strip_label
from hereunder.languages.combined import CITATIONS
from hereunder.patterns import lazy_pattern

_REPEALED = lazy_pattern(
    r"(?:\[[^\]]*\.\][\s.—–-]*)?"  # India keeps the old heading
    r"[\[(（*\s]*(?:[.…\s\[]*(?:sub)?section \S+ (?=\w+ by ))?"
    rf"(?:(?:{CITATIONS.repeal_words})(?:\W*$|[,.:\])]| by\b)|{CITATIONS.repeal_notices})"
    r"|(?:\. ?){6,}$|\[?(?:…|\.\.\.)\]?$",
    re.IGNORECASE,
)


def is_repealed(text: str) -> bool:
    """Whether a text is only the notice that stands where a provision was."""
    return len(text) < 250 and _REPEALED.match(strip_label(text)) is not None
