"""The candidates for one question, grouped by section and by act."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from hereunder.retrieval.matching import Array
from hereunder.types.law import Provision

Features = dict[str, Array]  # each by issue and candidate, or by one of them alone


@dataclass(frozen=True, slots=True)
class Pool:
    provisions: Sequence[Provision]  # in order of key
    sections: Array  # a number for each candidate, shared by those of one section
    acts: Array

    @classmethod
    def of(cls, provisions: Sequence[Provision]) -> Self:
        sections = _numbered([(p.document_id, p.part, p.section, p.heading) for p in provisions])
        return cls(provisions, sections, _numbered([p.document_id for p in provisions]))

    def place_in_section(self) -> Array:
        places: Array = np.arange(len(self.sections)) - _starts(self.sections)[self.sections]
        return places

    def section_size(self) -> Array:
        return np.bincount(self.sections)[self.sections]

    def section_sum(self, values: Array) -> Array:
        return np.add.reduceat(values, _starts(self.sections), axis=-1)[..., self.sections]

    def section_max(self, values: Array) -> Array:
        return np.maximum.reduceat(values, _starts(self.sections), axis=-1)[..., self.sections]

    def act_sum(self, values: Array) -> Array:
        return np.add.reduceat(values, _starts(self.acts), axis=-1)[..., self.acts]


def stacked(features: Features, names: Sequence[str], issues: int, candidates: int) -> Array:
    """By issue, candidate and feature."""
    matrix = np.empty((issues, candidates, len(names)), dtype=np.float32)
    for column, name in enumerate(names):
        matrix[:, :, column] = features[name]
    return matrix


def _numbered(labels: Sequence[object]) -> Array:
    return np.cumsum([n > 0 and label != labels[n - 1] for n, label in enumerate(labels)])


def _starts(groups: Array) -> Array:
    return np.flatnonzero(np.diff(groups, prepend=-1))
