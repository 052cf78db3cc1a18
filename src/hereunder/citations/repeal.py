"""The notice that a publisher prints where a provision was."""

import re

from hereunder.citations.numbering import strip_label
from hereunder.languages.combined import CITATIONS, STRUCTURE
from hereunder.patterns import lazy_pattern

_REPEALED = lazy_pattern(
    r"(?:\[[^\]]*\.\][\s.—–-]*)?"  # India keeps the old heading
    r"[\[(（*\s]*(?:[.…\s\[]*(?:sub)?section \S+ (?=\w+ by ))?"
    rf"(?:(?:{CITATIONS.repeal_words})(?:\W*$|[,.:\])]| by\b)|{CITATIONS.repeal_notices})"
    r"|(?:\. ?){6,}$|\[?(?:…|\.\.\.)\]?$",
    re.IGNORECASE,
)
_NOTES = [
    *((lazy_pattern(form), True) for form in STRUCTURE.struck_down_notes),
    *((lazy_pattern(form), False) for form in STRUCTURE.not_commenced_notes),
]


def noted_as_no_law(note: str) -> dict[tuple[str, str], bool]:
    """By section and paragraph: True if a footnote says struck down, False if not yet in force."""
    return {
        (found["section"], found["paragraph"] or ""): is_gone
        for form, is_gone in _NOTES
        if (found := form.match(note))
    }


def is_repealed(text: str) -> bool:
    """Whether a text is only the notice that stands where a provision was."""
    return len(text) < 250 and _REPEALED.match(strip_label(text)) is not None
