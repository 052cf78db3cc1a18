"""An issue for which the user has chosen one provision, several or none."""

from collections.abc import Sequence
from dataclasses import replace

from hereunder.answering import steps
from hereunder.answering.run import Run
from hereunder.citations.numbering import strip_label
from hereunder.search.selection import Finding
from hereunder.types.answers import Candidate, Issue, PlannedIssue
from hereunder.types.law import Hit


def as_chosen(run: Run, planned: PlannedIssue, candidates: Sequence[Hit]) -> Issue:
    names = filter(None, (planned.provision, *planned.further))
    chosen = list(dict.fromkeys(p for name in names for p in run.finder.named(name)))
    finding = Finding(planned.question, tuple(Hit(p, 1.0) for p in chosen[:1]), covered=True)
    issue = steps.resolved(run, finding, chosen, candidates)
    issue = replace(issue, confidence=None, chosen_by_user=True)
    return _narrowed(run, issue, planned.provision)


def _narrowed(run: Run, issue: Issue, name: str) -> Issue:
    """A point that is stored within its paragraph is cited and quoted as the user named it."""
    cited = run.catalog.cited_in(name)
    if not issue.provision or len(cited) != 1 or not (words := cited[0].excerpt):
        return issue
    (point,) = cited
    if point.provisions != (issue.provision,):
        return issue
    lead_in = strip_label(point.text.partition(words)[0]).strip()
    provision = replace(issue.provision, citation=point.citation, lead_in=lead_in)
    quotation = words.strip()
    return replace(
        issue,
        provision=provision,
        quotation=quotation,
        candidates=(Candidate(provision, quotation, issue.kind), *issue.candidates[1:]),
        key_phrase=issue.key_phrase if issue.key_phrase and issue.key_phrase in words else None,
    )
