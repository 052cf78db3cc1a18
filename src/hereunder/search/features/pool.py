"""The candidates for one question, grouped by section and by act."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from operator import ne
from typing import Self

import numpy as np

from hereunder.arrays import Array
from hereunder.types.law import Provision

Features = dict[str, Array]  # each by issue and candidate, or by one of them alone


@dataclass(frozen=True, slots=True)
class Pool:
    provisions: Sequence[Provision]  # in order of key
    keys: Array
    sections: Array  # a number for each candidate, shared by those of one section
    section_starts: Array
    acts: Array
    act_starts: Array

    @classmethod
    def of(cls, provisions: Sequence[Provision]) -> Self:
        return cls(
            provisions,
            np.array([provision.key for provision in provisions]),
            *_runs(list(map(section_of, provisions))),
            *_runs([provision.document_id for provision in provisions]),
        )

    def place_in_section(self) -> Array:
        places: Array = np.arange(len(self.sections)) - self.section_starts[self.sections]
        return places

    def section_size(self) -> Array:
        return np.bincount(self.sections)[self.sections]

    def section_sum(self, values: Array) -> Array:
        return np.add.reduceat(values, self.section_starts, axis=-1)[..., self.sections]

    def section_max(self, values: Array) -> Array:
        return np.maximum.reduceat(values, self.section_starts, axis=-1)[..., self.sections]

    def act_sum(self, values: Array) -> Array:
        return np.add.reduceat(values, self.act_starts, axis=-1)[..., self.acts]


def section_of(provision: Provision) -> Hashable:
    return provision.document_id, provision.part, provision.section, provision.heading


def stacked(features: Features, names: Sequence[str], issues: int, candidates: int) -> Array:
    """By issue, candidate and feature. One that is absent, as with no similar case, is zero."""
    matrix = np.empty((len(names), issues, candidates), dtype=np.float32)
    for layer, name in zip(matrix, names, strict=True):
        layer[:] = features.get(name, 0)
    return matrix.transpose(1, 2, 0)


def _runs(labels: Sequence[object]) -> tuple[Array, Array]:
    """The number of the run of equal labels that each is in, and where each run starts."""
    is_first = np.fromiter(map(ne, labels, [None, *labels]), bool, len(labels))
    return is_first.cumsum() - 1, np.flatnonzero(is_first)
