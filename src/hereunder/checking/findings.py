"""What goes into the check of one statement, and what comes out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hereunder.checking.quote_marks import Quotation
from hereunder.checking.wording import Wording, wording_of
from hereunder.types.answers import CitationStatus
from hereunder.types.verification import ItemKind, ItemOutcome

# How a statement stands to its citation: it holds it; it follows it, or stands under it or over
# its source line; it is earlier in its paragraph; or it is in a paragraph next to it.
Tie = Literal["own", "led", "near", "apart"]

# A citation takes the worst status of its findings, so one "exists" withholds "verified".
WORST_FIRST: tuple[CitationStatus, ...] = (
    "quote_mismatch",
    "figure_mismatch",
    "doubtful",
    "unchecked",
    "exists",
    "verified",
)


class Referred(NamedTuple):
    """A provision that a source points to, or that sets its penalty."""

    citation: str
    text: str
    gives_period: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Source:
    text: str
    heading: str = ""
    referred: Callable[[], Sequence[Referred]] = tuple

    @property
    def wording(self) -> Wording:
        return wording_of(self.text, self.heading)

    @property
    def quotable(self) -> str:
        return f"{self.heading}.\n{self.text}" if self.heading else self.text


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    text: str  # with its citations blanked
    quotations: Sequence[Quotation]  # placed in that text
    sources: Sequence[Source]
    tie: Tie = "own"
    others: Sequence[Source] = ()  # cited over or beside it, so that they may hold a part of it
    context: str = ""
    is_introduced: bool = False
    follows_quotation: bool = False  # the claim before it quotes the same source
    is_draft: bool = False  # a model wrote it, so a sum that cannot be retraced is a fault


class Finding(NamedTuple):
    """With no kind, it is about the whole statement."""

    source: Source | None
    status: CitationStatus | None  # None leaves the citation as it is
    detail: str = ""
    actual_text: str = ""
    kind: ItemKind | None = None
    span: tuple[int, int] = (0, 0)
    outcome: ItemOutcome = "unchecked"


def shortened(words: str) -> str:
    line = " ".join(words.replace("\0", "").split())
    return f"“{line}”" if len(line) <= 80 else f"“{line[:77]}…”"
