"""From chances to a choice: one provision for each issue, or none."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hereunder.arrays import Array
from hereunder.search.features.pool import section_of
from hereunder.types.law import Hit, Provision

_KEPT = 10
# Two issues seldom rest on one paragraph, so one that is taken counts for less with the rest.
_TAKEN = 0.15


@dataclass(frozen=True, slots=True)
class Finding:
    question: str
    candidates: tuple[Hit, ...]  # best first, each scored by its chance of governing
    covered: bool
    note: str = ""  # what the reader must be told, such as that a cited provision does not exist
    sure: bool = True
    further: tuple[Provision, ...] = ()  # the rest of a section that is simply asked for
    confidence: float = 0.0  # that the first candidate governs

    def chance_of(self, provision: Provision) -> float:
        return next((hit.score for hit in self.candidates if hit.provision == provision), 0.0)


def can_govern(provision: Provision) -> bool:
    """Recitals, notes and front matter explain a law and bind nobody."""
    return provision.part not in ("front", "recital", "note")


def shared_out(chances: Array) -> Array:
    """The chances after each issue, the surest first, has taken its best candidate."""
    chances, waiting = chances.copy(), list(range(len(chances)))
    while len(waiting) > 1 and chances.size:
        issue = max(waiting, key=lambda row: chances[row].max())
        waiting.remove(issue)
        chances[waiting, chances[issue].argmax()] *= _TAKEN
        chances /= chances.sum(axis=1, keepdims=True)
    return chances


def kept_apart(ranked: list[list[Hit]]) -> list[list[Hit]]:
    """Each issue's candidates, less the unlikely ones from a section that answers another."""
    taken = {section_of(hits[0].provision) for hits in ranked if hits}

    def is_kept(hit: Hit, best: Hit) -> bool:
        section = section_of(hit.provision)
        is_own = section == section_of(best.provision)
        return is_own or section not in taken or hit.score >= best.score / 2

    return [[hit for hit in hits if is_kept(hit, hits[0])] for hits in ranked]


def best_first(provisions: Sequence[Provision], scores: Array, most: int = _KEPT) -> list[Hit]:
    return [Hit(provisions[n], float(scores[n])) for n in np.argsort(-scores, kind="stable")[:most]]


def by_record(provisions: Sequence[Provision], chances: Array, most: int) -> list[Hit]:
    """A record that was split appears once: its best paragraph, with the chance of them all."""
    records: dict[tuple[str, str], Hit] = {}
    for hit in best_first(provisions, chances, len(provisions)):
        best = records.get(record := hit.provision.record)
        records[record] = Hit(best.provision, best.score + hit.score) if best else hit
    return sorted(records.values(), key=lambda hit: -hit.score)[:most]
