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
