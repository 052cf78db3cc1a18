"""Laws that can be fetched by name, and what an update brought."""

from dataclasses import dataclass
from typing import Literal

from hereunder.types.cases import Case
from hereunder.types.changes import Diff
from hereunder.types.law import Document


@dataclass(frozen=True, slots=True)
class WellKnownAct:
    id: str
    name: str
    title: str
    jurisdiction: str
    other_names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class UpdatedLaw:
    document: Document  # the publisher's latest text
    outcome: Literal["updated", "unchanged"]
    diff: Diff | None = None  # from the version before it, where it is updated


@dataclass(frozen=True, slots=True)
class UpdateReport:
    laws: tuple[UpdatedLaw, ...]
    stale: tuple[Case, ...] = ()  # approved cases that rely on wording which this update changed
    warnings: tuple[str, ...] = ()
