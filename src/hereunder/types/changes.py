"""What changed between two versions of a law."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from hereunder.types.law import Document


@dataclass(frozen=True, slots=True)
class Edit:
    """A run of words. Those kept and added, joined in order, are the new text."""

    kind: Literal["kept", "added", "removed"]
    text: str


@dataclass(frozen=True, slots=True)
class Change:
    kind: Literal["added", "removed", "changed"]  # a repealed provision is removed
    citation: str
    heading: str
    old_text: str
    new_text: str
    edits: tuple[Edit, ...] = ()  # word by word, where it is changed
    in_force_from: date | None = None  # where the new wording begins later than its version


@dataclass(frozen=True, slots=True)
class Diff:
    old: Document
    new: Document
    changes: tuple[Change, ...]
    unchanged: int  # sections with the same words in both
