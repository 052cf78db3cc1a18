"""A data set's figures for each system: what --json prints and the report shows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from hereunder.evaluation.examples import Dataset
from hereunder.evaluation.scoring import ScoredRun
from hereunder.evaluation.statistics import Estimate, compared, figure_of

_MOST_HOPS = 4


@dataclass(frozen=True, slots=True)
class SystemResult:
    name: str
    metrics: dict[str, Estimate]
    by_hops: dict[str, dict[str, Estimate]]
    by_split: dict[str, dict[str, Estimate]]
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Results:
    dataset: str
    kind: str
    questions: int
    unanswerable: int
    settings: dict[str, Any]
    systems: tuple[SystemResult, ...]
    notes: tuple[str, ...]


def summarise(
    dataset: Dataset, runs: Sequence[ScoredRun], settings: dict[str, Any], *, one_tailed: bool
) -> Results:
    """Each metric is tested against the first run that has it."""
    hops: dict[str, list[str]] = defaultdict(list)
    splits = defaultdict(list)
    for example in sorted(dataset.examples, key=lambda example: example.hops):
        hops[str(example.hops) if example.hops < _MOST_HOPS else f"{_MOST_HOPS}+"] += [example.id]
        for split in example.splits:
            splits[split].append(example.id)
    systems = []
    for run in runs:
        figures = _figures(run, list(run.scores))
        for metric, figure in figures.items():
            first = next(other for other in runs if other.values(metric))
            if first is not run:
                figures[metric] = compared(
                    figure,
                    run.values(metric),
                    first.name,
                    first.values(metric),
                    one_tailed=one_tailed and metric == "answer_cosine",
                )
        by_hops, by_split = (
            {name: _figures(run, ids) for name, ids in groups.items() if len(groups) > 1}
            for groups in (hops, dict(sorted(splits.items())))
        )
        systems.append(SystemResult(run.name, figures, by_hops, by_split, tuple(run.notes)))
    recalls = [f.mean for s in systems for name, f in s.metrics.items() if "recall" in name]
    notes = ["No system found any gold. Is this the data set's library?"]
    return Results(
        dataset.name,
        dataset.kind,
        len(dataset.examples),
        len(dataset.unanswerable),
        settings,
        tuple(systems),
        tuple(notes if recalls and not any(recalls) else ()),
    )


def _figures(run: ScoredRun, ids: list[str]) -> dict[str, Estimate]:
    values = defaultdict(list)
    for key in ids:
        for metric, value in run.scores[key].items():
            values[metric].append(value)
    return {metric: figure_of(scores) for metric, scores in values.items()}
