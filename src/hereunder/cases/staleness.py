"""The notice that a stale case carries wherever it appears."""

from hereunder.languages import DEFAULT
from hereunder.text.phrases import phrase
from hereunder.types.cases import Case


def stale_notice(case: Case, language: str = DEFAULT.code) -> str:
    """Empty if the case is not stale."""
    changes = " ".join(phrase(language, f"stale_{c.kind}", citation=c.citation) for c in case.stale)
    return changes and phrase(language, "stale") + changes
