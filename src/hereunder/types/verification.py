"""What became of each figure and quotation in a checked text."""

from dataclasses import dataclass
from typing import Literal

ItemKind = Literal["figure", "quotation"]
ItemOutcome = Literal[
    "confirmed",  # the cited provision has it, in that role
    "contradicted",
    "facts",  # the client's own
    "calculated",
    "not_law",  # a defined term, a page number, the writer's own count
    "unchecked",
]


@dataclass(frozen=True, slots=True)
class Item:
    """One figure or quotation."""

    kind: ItemKind
    written: str
    outcome: ItemOutcome
    start: int  # where it stands in the checked text
    end: int
    citation: str = ""  # what it was held against
    detail: str = ""


# How each status of a citation and each outcome of an item is named to a reader.
LABELS = {
    "verified": "Verified",
    "exists": "Exists, not confirmed",
    "doubtful": "Doubtful",
    "quote_mismatch": "Quotation differs",
    "figure_mismatch": "Figure differs",
    "no_such_provision": "No such provision",
    "not_in_force": "Not in force",
    "unchecked": "Not checked",
    "confirmed": "Confirmed",
    "contradicted": "Contradicted",
    "facts": "The client's own",
    "calculated": "Calculated",
    "not_law": "Not about law",
}
