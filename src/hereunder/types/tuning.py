"""What came of fitting the search to a library's own cases."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Trial:
    """A mean over cases that were not fitted on."""

    cases: int
    before: float
    after: float
    kept: bool


@dataclass(frozen=True, slots=True)
class TuneReport:
    fitted_on: int
    held_out: int
    law: Trial  # nDCG@10 of the sections that a case rests on
    similar_cases: Trial | None  # nDCG@3 of cases on the same section; None if there are too few
    weights: dict[str, float]  # of each field in case similarity, as they now stand
    dry_run: bool = False
