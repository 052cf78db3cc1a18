"""The headers and status words in a table of earlier cases."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CaseColumns:
    """Those of all languages apply to every table."""

    # By the field of a case, its headers with spaces between, the likeliest first.
    # Letter case and punctuation do not count.
    headers: Mapping[str, str] = field(default_factory=dict)
    status_words: str = ""  # headers of a table's own status column
    vague_status_words: str = ""  # headers that may be of a status, or of something else
    approved: str = ""  # the pattern of a whole status that approves a case; no other does
    not_for_use: str = ""  # the pattern of a remark after it that takes the approval back
    no_date_words: str = ""  # say that a date is unknown
