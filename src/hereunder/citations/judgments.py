"""Citations of judgments: neutral citations, law reports, case numbers and parties."""

from hereunder.languages.combined import CITATIONS
from hereunder.patterns import lazy_pattern

NEUTRAL = f"(?:{CITATIONS.neutral_citations})"
_REPORT = f"{NEUTRAL}|{CITATIONS.law_reports}"
_PARTY = r"[A-Z][\w'’&.-]{0,30}(?: (?:of|and|for|the|&|[A-Z(][\w'’&.)-]{0,30})){0,6}"

JUDGMENT = lazy_pattern(rf"(?<![\w.]){_PARTY} vs?\.? {_PARTY}(?:,? (?:{_REPORT}))?|{_REPORT}")
_NEUTRAL = lazy_pattern(NEUTRAL)


def neutral_citations_in(text: str) -> list[str]:
    """Such as "[2020] EWCA Civ 123" and "2019 SCC 65", each on one line."""
    return [" ".join(match[0].split()) for match in _NEUTRAL.finditer(text)]
