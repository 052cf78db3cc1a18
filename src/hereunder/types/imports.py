"""What a user says about one file of an import."""

from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Literal, Self

from hereunder.types.law import DocumentKind

OnConflict = Literal["replace", "keep_both"]


@dataclass(frozen=True, slots=True, kw_only=True)
class FileChoice:
    skip: bool = False
    title: str | None = None
    in_force_from: date | None = None
    kind: DocumentKind | None = None
    on_conflict: OnConflict | None = None  # if another text claims the same act and date
    force: bool = False  # import it although it does not look like a legal text

    def over(self, others: Self) -> Self:
        """What it leaves open is as for the other files."""
        return replace(others, **{name: value for name, value in asdict(self).items() if value})
