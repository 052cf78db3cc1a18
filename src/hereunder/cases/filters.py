"""Which cases a list, a search or an export holds, and in what order."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import get_args

from hereunder.errors import InputError
from hereunder.types.cases import Case, CaseStatus

SORTS = ("date", "matter", "author", "question", "id", "status")


@dataclass(frozen=True)
class CaseFilter:
    """Letter case does not count. What is empty admits every case."""

    status: CaseStatus | None = None
    tag: str | None = None
    matter: str | None = None
    author: str | None = None
    text: str | None = None  # words that must all be somewhere in the case
    stale: bool = False

    def __post_init__(self) -> None:
        if self.status not in (None, *get_args(CaseStatus)):
            raise InputError(f"A case is approved or a draft, not {self.status!r}.")

    def admits(self, case: Case) -> bool:
        """By its own fields. Whether it is stale is worked out only for those that pass."""
        return (
            self.status in (None, case.status)
            and _has(case.tags, self.tag)
            and _has([case.matter], self.matter)
            and _has([case.author], self.author)
            and (not self.text or _holds(case, self.text))
        )


def ordered(cases: Iterable[Case], sort: str | None) -> list[Case]:
    """As they came, or by a field: "-date" is the latest first. Those that lack it come last."""
    listed = sorted(cases, key=lambda case: case.place_in_list)
    if not sort:
        return listed
    if (name := sort.removeprefix("-")) not in SORTS:
        raise InputError(f"Cases cannot be sorted by {sort!r}. Choose from {', '.join(SORTS)}.")
    filled = [case for case in listed if getattr(case, name)]
    filled.sort(key=lambda case: _natural(str(getattr(case, name))), reverse=sort != name)
    return filled + [case for case in listed if not getattr(case, name)]


def _natural(text: str) -> str:
    """So that M-9 comes before M-10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), text[:200].casefold())


def _has(values: Iterable[str], wanted: str | None) -> bool:
    return not wanted or wanted.casefold().split() in (v.casefold().split() for v in values)


def _holds(case: Case, words: str) -> bool:
    text = " ".join((case.id, case.whole, case.author, case.matter, *case.tags)).casefold()
    return all(word in text for word in words.casefold().split())
