"""An issue for which the user has chosen one provision, several or none."""

from collections.abc import Sequence
from dataclasses import replace

from hereunder.answering import steps
from hereunder.answering.run import Run
from hereunder.search.selection import Finding
from hereunder.types.answers import Issue, PlannedIssue
from hereunder.types.law import Hit


def as_chosen(run: Run, planned: PlannedIssue, candidates: Sequence[Hit]) -> Issue:
    names = filter(None, (planned.provision, *planned.further))
    chosen = list(dict.fromkeys(p for name in names for p in run.finder.named(name)))
    finding = Finding(planned.question, tuple(Hit(p, 1.0) for p in chosen[:1]), covered=True)
    issue = steps.resolved(run, finding, chosen, candidates)
    return replace(issue, confidence=None, chosen_by_user=True)
