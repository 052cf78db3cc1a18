"""`Library.tune`: fit on most of the cases, judge on the rest, and keep only what is better."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from hereunder.cases.similarity import CaseSimilarity
from hereunder.errors import InputError
from hereunder.library.resources import Resources
from hereunder.library.snapshot import TUNING
from hereunder.search.case_signals import CaseSignals
from hereunder.search.features.pool import section_of, stacked
from hereunder.search.fitting import TrainingExample
from hereunder.search.tuning import (
    Comparison,
    Tuning,
    fit_correction,
    fit_weights,
    law_quality,
    needed_among,
)
from hereunder.text.tokens import terms
from hereunder.types.answers import Question
from hereunder.types.tuning import Trial, TuneReport

LEAST_CASES = 20
_MOST_CASES, _MOST_COMPARED = 1500, 400  # more would cost time and add little
_LEAST_JUDGED = 5
_HELD_OUT = 3  # one in so many


def tune(resources: Resources, dry_run: bool) -> TuneReport:
    snapshot = resources.snapshot()
    signals, before = snapshot.case_signals(snapshot.catalog()), snapshot.tuning()
    twins = _by_question(signals)
    # By a hash, so that those used of a large casebase are a fair sample, and the same each time.
    groups = sorted(twins.items(), key=lambda item: zlib.adler32(item[0].encode()) % 1009)
    fitting, held_out = (
        [places for asked, places in groups[:_MOST_CASES] if _is_held_out(asked) == wanted]
        for wanted in (False, True)
    )
    if len(twins) < LEAST_CASES or not fitting or not held_out:
        raise InputError(
            f"Tuning needs at least {LEAST_CASES} approved cases, with different questions, that "
            f"rest on law in force in the library. It has {len(twins)}."
        )
    tuning, law = _tune_ranker(resources, signals, before, fitting, held_out)
    tuning, cases = _tune_weights(signals, tuning, fitting, held_out)
    if not dry_run and (tuning is not before or before.warnings):
        resources.store().put_setting(TUNING, tuning.to_json())
    return TuneReport(len(fitting), len(held_out), law, cases, dict(tuning.weights), dry_run)


def _by_question(signals: CaseSignals) -> dict[str, list[int]]:
    """Cases that ask the same thing are left out together. The first of each rests on some law."""
    twins = defaultdict(list)
    for place, case in enumerate(signals.index.cases):
        twins[" ".join(terms(case.asked))].append(place)
    for places in twins.values():
        places.sort(key=lambda place: not signals.grounds(place))
    return {asked: places for asked, places in twins.items() if signals.grounds(places[0])}


def _is_held_out(asked: str) -> bool:
    return zlib.crc32(asked.encode()) % _HELD_OUT == 0


def _question(signals: CaseSignals, place: int) -> Question:
    return Question(signals.index.cases[place].question, signals.index.cases[place].facts)


def _tune_ranker(
    resources: Resources,
    signals: CaseSignals,
    before: Tuning,
    fitting: Sequence[list[int]],
    held_out: Sequence[list[int]],
) -> tuple[Tuning, Trial]:
    snapshot, asked = resources.snapshot(), [*fitting, *held_out]
    finder, names = snapshot.finder(snapshot.catalog()), snapshot.tunable_features()
    examples: list[TrainingExample | None] = []
    for places in asked:
        resources.progress("Asking each case's question", len(examples), len(asked))
        candidates = finder.retriever.candidates(_question(signals, places[0]), without=places)
        example = None
        if candidates.pool.provisions:
            ranked, issues = finder.rank(candidates), slice(candidates.queries.asked)
            features = stacked(ranked.shortlist.features, names, *ranked.scores.shape)
            needed = needed_among(ranked.shortlist.pool.provisions, signals.grounds(places[0]))
            example = TrainingExample(features[issues], needed, ranked.scores[issues])
        examples.append(example)
    resources.progress("Asking each case's question", len(examples), len(examples))
    teaching = [x for x in examples[: len(fitting)] if x and x.needed.any()]
    correction = fit_correction(names, teaching) if teaching else before.ranker
    trial = _trial(
        [law_quality(x, before.ranker) if x else 0 for x in examples[len(fitting) :]],
        [law_quality(x, correction) if x else 0 for x in examples[len(fitting) :]],
    )
    return replace(before, ranker=correction) if trial.kept else before, trial


def _tune_weights(
    signals: CaseSignals,
    before: Tuning,
    fitting: Sequence[list[int]],
    held_out: Sequence[list[int]],
) -> tuple[Tuning, Trial | None]:
    """Two cases should be found alike if they rest on the same section."""
    size, resting = len(signals.index.cases), defaultdict(set)
    for place in range(size):
        for provision in signals.grounds(place):
            resting[section_of(provision)].add(place)

    def comparisons(groups: Sequence[list[int]]) -> list[Comparison]:
        found: list[Comparison] = []
        for places in groups:
            kin = set().union(*(resting[section_of(p)] for p in signals.grounds(places[0])))
            if (kin := kin.difference(places)) and len(found) < _MOST_COMPARED:
                similarity = signals.index.similarity(_question(signals, places[0]), ())
                whole = {name: values[:1].copy() for name, values in similarity.fields.items()}
                others, related = (np.isin(range(size), list(own)) for own in (places, kin))
                found.append(
                    Comparison(CaseSimilarity(similarity.texts[:1], whole), ~others, related)
                )
        return found

    teaching, judging = comparisons(fitting), comparisons(held_out)
    if not teaching or len(judging) < _LEAST_JUDGED:
        return before, None
    weights = fit_weights(teaching)
    trial = _trial(*([c.quality(w) for c in judging] for w in (before.weights, weights)))
    return replace(before, weights=weights) if trial.kept else before, trial


def _trial(before: Sequence[float], after: Sequence[float]) -> Trial:
    """A gain counts only if it is more than the luck of which cases were held out."""
    gains = np.subtract(after, before)
    is_better = len(gains) > 1 and gains.mean() > gains.std(ddof=1) / np.sqrt(len(gains))
    return Trial(len(gains), float(np.mean(before)), float(np.mean(after)), bool(is_better))
