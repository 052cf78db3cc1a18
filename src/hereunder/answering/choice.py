"""An issue whose provision the user has chosen."""

from collections.abc import Sequence
from dataclasses import replace

from hereunder.answering import steps
from hereunder.answering.run import Run
from hereunder.search.selection import Finding
from hereunder.types.answers import Issue, PlannedIssue
from hereunder.types.law import Hit


def as_chosen(run: Run, planned: PlannedIssue, candidates: Sequence[Hit]) -> Issue:
    chosen = run.finder.named(planned.provision)
    finding = Finding(planned.question, (Hit(chosen[0], 1.0),), covered=True)
    issue = steps.resolved(run, finding, chosen, candidates)
    return replace(issue, confidence=None, chosen_by_user=True)
