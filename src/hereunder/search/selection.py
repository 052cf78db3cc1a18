"""From probabilities to a choice: one provision for each issue, or none."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hereunder.arrays import Array
from hereunder.search.features.pool import section_of
from hereunder.types.law import REPORTED, Hit, Provision

_KEPT = 10
# Two issues seldom rest on one paragraph, so one that is taken counts for less with the rest.
_TAKEN = 0.15
_RAISED_FROM = 0.35  # the least confidence for a statement of fact to be an issue of its own


@dataclass(frozen=True, slots=True)
class Finding:
    question: str
    candidates: tuple[Hit, ...]  # best first, each scored by its chance of governing
    covered: bool
    note: str = ""  # what the reader must be told, such as that a cited provision does not exist
    sure: bool = True
    further: tuple[Provision, ...] = ()  # the rest of a section that is simply asked for
    confidence: float = 0.0  # that the first candidate governs
    recital: Provision | None = None  # one that explains the first candidate
    match: float = 0.0  # how well the first candidate matches the question, from 0 to 1
    beside: tuple[Provision, ...] = ()  # the best passage of each other rank of authority

    def chance_of(self, provision: Provision) -> float:
        return next((hit.score for hit in self.candidates if hit.provision == provision), 0.0)


def can_govern(provision: Provision) -> bool:
    """Recitals and notes only explain a law, and what a court reports is not its own view."""
    return provision.part not in ("front", "recital", "note", *REPORTED)


def shared_out(probabilities: Array, asked: int) -> Array:
    """The probabilities after each issue asked, the surest first, has taken its best candidate."""
    probabilities, waiting = probabilities.copy(), list(range(asked))
    while len(waiting) > 1:
        issue = max(waiting, key=lambda row: probabilities[row].max())
        waiting.remove(issue)
        probabilities[waiting, probabilities[issue].argmax()] *= _TAKEN
        probabilities /= probabilities.sum(axis=1, keepdims=True)
    return probabilities


def with_raised(findings: list[Finding], asked: int) -> list[Finding]:
    """Where statements of fact lead to different sections, they replace the vague question."""
    raised: dict[object, Finding] = {}
    for finding in sorted(findings[asked:], key=lambda finding: -finding.confidence):
        if finding.covered and finding.confidence >= _RAISED_FROM:
            raised.setdefault(section_of(finding.candidates[0].provision), finding)
    if len(raised) < 2:
        return findings[:asked]
    return [finding for finding in findings if finding in raised.values()]


def best_first(provisions: Sequence[Provision], scores: Array, most: int = _KEPT) -> list[Hit]:
    order = np.argsort(-scores, kind="stable")[:most]
    return [Hit(provisions[n], float(scores[n])) for n in order if scores[n] > 0]


def by_record(provisions: Sequence[Provision], probabilities: Array, most: int) -> list[Hit]:
    """A record that was split appears once: its best paragraph, with the chance of them all."""
    records: dict[tuple[str, str], Hit] = {}
    for hit in best_first(provisions, probabilities, len(provisions)):
        best = records.get(record := hit.provision.record)
        records[record] = Hit(best.provision, best.score + hit.score) if best else hit
    return sorted(records.values(), key=lambda hit: -hit.score)[:most]
