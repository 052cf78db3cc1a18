"""Fits the ranker and its confidence, on acts that the encoders were not trained on.

Every question goes through the code that serves users, so each stage learns from what the one
before it really gives.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from hereunder.arrays import Array, softmax
from hereunder.models.builtin import ENGLISH
from hereunder.search.confidence import probability, signals, yes_or_no
from hereunder.search.features.pool import Features, Pool, stacked
from hereunder.search.fitting import TrainingExample, fit
from hereunder.search.ranker import FOUND_BY, Ranker, SecondStage, Weights
from hereunder.search.ranking import (
    Ranked,
    first_stage,
    found_by,
    priors_of,
    second_stage,
    shortlisted,
)
from hereunder.search.selection import shared_out
from training.features import FIRST, SECOND
from training.trials import Trial

_WRONGLY_DECLINED = 0.025  # of the issues that the library covers
_FOLDS = 4


def fit_weights(trials: Sequence[Trial]) -> Weights:
    first = fit_first_stage(trials)
    by_meaning = fit_second_stage(shortlists([t for t in trials if t.is_read], first))
    by_words = fit_second_stage(shortlists([t for t in trials if not t.is_read], first))
    return Weights(first, by_meaning, by_words)


def fit_first_stage(trials: Sequence[Trial]) -> dict[str, Ranker]:
    trials = [trial for trial in trials if trial.fits_ranker]

    def fitted(own: Sequence[Trial]) -> Ranker:
        names = [name for name in FIRST if any(name in t.candidates.features for t in own)]
        parts = ((t, t.candidates.pool, t.candidates.features) for t in own)
        return _linear(names, [_example(*x, names, priors_of(x[0].candidates)) for x in parts])

    return {x: fitted([t for t in trials if found_by(t.candidates) == x]) for x in FOUND_BY}


def _linear(
    names: Sequence[str], examples: Sequence[TrainingExample], penalty: float = 10
) -> Ranker:
    """A hidden layer did no better on unseen acts."""
    decay = penalty / len(examples)
    return fit(names, [examples], members=1, units=0, steps=300, decay=decay, batch=96, rate=0.05)


@dataclass(frozen=True)
class Shortlisted:
    trial: Trial
    ranked: Ranked


def shortlists(trials: Sequence[Trial], first: dict[str, Ranker]) -> list[Shortlisted]:
    found = []
    for trial in trials:
        scores = first_stage(trial.candidates, first)
        encoder = ENGLISH if trial.is_read else None
        shortlist = shortlisted(trial.candidates, scores, trial.catalog, encoder)
        found.append(Shortlisted(trial, Ranked(trial.candidates, shortlist, *[scores] * 3)))
    return found


def fit_second_stage(lists: Sequence[Shortlisted]) -> SecondStage:
    """Confidence is fitted on rankings of acts that the ranker had not seen, as a user's are."""
    rows = _rows(out_of_fold(lists))
    unseen = _out_of_fold_coverage(rows)
    thresholds = []
    for is_multilingual in False, True:
        own = [
            likely
            for likely, row in zip(unseen, rows, strict=True)
            if row.is_covered and row.sets_thresholds
            if row.signals["multilingual"][0] == is_multilingual
        ]
        thresholds.append(round(float(np.quantile(own, _WRONGLY_DECLINED)), 3))
    right = _yes_or_no(rows, [row.is_right for row in rows])
    covered = _yes_or_no(rows, [row.is_covered for row in rows])
    return SecondStage(fit_ranker(lists), right, covered, thresholds)


def fit_ranker(lists: Sequence[Shortlisted]) -> Ranker:
    own = [(item.trial, item.ranked.shortlist) for item in lists if item.trial.fits_ranker]
    names = [name for name in SECOND if any(name in x.features for _, x in own)]
    return _linear(names, [_example(t, x.pool, x.features, names, x.guess) for t, x in own], 50)


def out_of_fold(lists: Sequence[Shortlisted]) -> list[Shortlisted]:
    """Each ranked by a ranker that was fitted without its act."""
    found = []
    for fold in range(_FOLDS):
        ranker = fit_ranker([x for x in lists if x.trial.fold % _FOLDS != fold])
        for item in (x for x in lists if x.trial.fold % _FOLDS == fold):
            queries = item.trial.candidates.queries
            probabilities = softmax(second_stage(ranker, item.ranked.shortlist, queries))
            found.append(replace(item, ranked=replace(item.ranked, probabilities=probabilities)))
    return found


@dataclass(frozen=True)
class _Row:
    signals: Features
    fold: int
    is_right: bool
    is_covered: bool
    sets_thresholds: bool


def _rows(lists: Sequence[Shortlisted]) -> list[_Row]:
    rows = []
    for item in lists:
        trial, asked = item.trial, item.trial.candidates.queries.asked
        shared = shared_out(item.ranked.probabilities, asked)
        seen, needed = signals(item.ranked, shared), trial.needed(item.ranked.shortlist.pool)
        for n, best in enumerate(shared.argmax(axis=1)):
            own = {name: values[n : n + 1] for name, values in seen.items()}
            issue = trial.candidates.queries.question.issues[n].question
            is_covered = bool(trial.expected) and issue != trial.uncovered
            verdicts = is_covered and bool(needed[:, best].any()), is_covered
            rows.append(_Row(own, trial.fold, *verdicts, n < asked and trial.is_typical))
    return rows


def _yes_or_no(rows: Sequence[_Row], labels: Sequence[bool]) -> Ranker:
    names = tuple(rows[0].signals)
    examples = [
        TrainingExample(yes_or_no(row.signals, names), np.array([[label, not label]]))
        for row, label in zip(rows, labels, strict=True)
    ]
    return fit(names, [examples], members=2, units=6, steps=500, decay=0.002, batch=96)


def _out_of_fold_coverage(rows: Sequence[_Row]) -> list[float]:
    others = ([row for row in rows if row.fold % _FOLDS != fold] for fold in range(_FOLDS))
    models = [_yes_or_no(own, [row.is_covered for row in own]) for own in others]
    return [float(probability(models[row.fold % _FOLDS], row.signals)[0]) for row in rows]


def _example(
    trial: Trial, pool: Pool, features: Features, names: Sequence[str], known: Array
) -> TrainingExample:
    asked = slice(trial.candidates.queries.asked)
    matrix = stacked(features, names, *known.shape)
    return TrainingExample(matrix[asked], trial.needed(pool), known[asked])
