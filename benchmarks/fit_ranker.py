"""Fits the ranker and the coverage model, and measures them on questions they were not fitted on.

    python benchmarks/fit_ranker.py DATA WORK            writes src/hereunder/retrieval/ranker.json
    python benchmarks/fit_ranker.py DATA WORK --check    cross-validates, and leaves each set out

WORK keeps the imported libraries. The AI Act is never fitted on; nor is the GDPR, for coverage.
"""

import argparse
import random
import tempfile
import zlib
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np
from ranker_data import answerable, open_libraries, unanswerable

from hereunder import Library, PlannedIssue
from hereunder.arrays import softmax
from hereunder.catalog import Catalog
from hereunder.evaluation.metrics import ndcg_at, set_scores
from hereunder.search.candidate_set import Describer
from hereunder.search.coverage import against_none, signals
from hereunder.search.features.pool import stacked
from hereunder.search.fitting import TrainingExample, fit
from hereunder.search.ranker import SHIPPED, Fitted, weights_json
from hereunder.stores.embedded import EmbeddedStore

FOLDS = 4
CANDIDATES = 130  # the rest are too unlikely to teach anything
# Each group weighs the same, and half of them have no embeddings.
RANKER_GROUPS = [
    *2 * [["koblex"], ["koblex with queries"]],
    ["gdpr"],
    ["gdpr paragraphs"],
    ["acts"],
    ["lecoqa", "lecoqa cases"],
    ["obliqa"],
    ["obliqa multi"],
]
COVERAGE_GROUPS = [
    ["koblex", "koblex with queries"],
    ["acts"],
    ["obliqa"],
    ["lecoqa"],
    ["acts", "koblex"],
    ["other law"],
    ["another act's"],
    ["second issue"],
    ["off topic"],
]


class Fitter:
    def __init__(self, libraries, sets):
        self.libraries = libraries
        self.stores = {name: EmbeddedStore(library.path) for name, library in libraries.items()}
        self.describers = {}
        sets = sets | unanswerable(sets, libraries)
        sets["second issue"] = list(beside_an_answerable_one(sets))
        needed = {name for group in RANKER_GROUPS + COVERAGE_GROUPS for name in group}
        self.described = {name: list(self.describe(sets[name])) for name in sorted(needed)}

    def describer(self, item, embeds):
        key = item.library, embeds
        if key not in self.describers:
            store = self.stores[item.library]
            catalog = Catalog(store, date.today())
            encoder = self.libraries[item.library].encoder if embeds else None
            self.describers[key] = Describer(store, catalog, encoder, lambda *_: None)
        return self.describers[key]

    def describe(self, items):
        """Some English questions come again with no vectors, as under another encoder or none."""
        for number, item in enumerate(items):
            again = item.question.question.isascii() and number % 5 == 0
            for embeds in (True, False)[: 1 + again]:
                described = self.describer(item, embeds).describe(item.question)
                if described.provisions and not described.mentions.keys:
                    yield item, described

    def fit(self, allowed):
        """`allowed` says, of a set's name and a question, whether it may be fitted on."""

        def groups(names, lessons):
            found = [
                [
                    lesson
                    for name in group
                    for item, described in self.described[name]
                    if allowed(name, item)
                    for lesson in lessons(item, described)
                ]
                for group in names
            ]
            return [group for group in found if group]

        def ranking(item, described):
            features = described.features
            matrix = stacked(features, list(features), *described.priors.shape)
            likely = (features["guess"] + 5 * features["guess for section"]).max(axis=0)
            kept = np.argsort(-likely)[:CANDIDATES]
            yield TrainingExample(matrix[:, kept], is_gold(item, described)[:, kept])

        def covering(item, described):
            chances = softmax(described.scores(ranker))
            likely = np.argsort(-chances.sum(axis=0))[:10]
            if item.gold and not is_gold(item, described)[:, likely].any():
                return  # the law is there and was not found, so neither answer is right
            seen = signals(described, chances)
            signal_names[:] = seen
            rows = against_none(seen, signal_names)
            for row in rows if item.gold else rows[-1:]:
                yield TrainingExample(row[None], np.array([[bool(item.gold), not item.gold]]))

        features = list(self.described["koblex"][0][1].features)
        ranker, signal_names = fit(features, groups(RANKER_GROUPS, ranking), decay=0.04), []
        lessons = groups(COVERAGE_GROUPS, covering)
        return Fitted(ranker, fit(signal_names, lessons, members=3, decay=0.005))


def beside_an_answerable_one(sets):
    """A question that the library half answers. Its last issue is the one that it does not."""
    draw = random.Random(0)
    answered = sets["acts"] + sets["obliqa"] + sets["koblex"] + sets["lecoqa"]
    for item in sets["another act's"][::5] + 2 * sets["off topic"]:
        other = draw.choice([i for i in answered if i.library == item.library])
        texts = other.question.question, item.question.question
        issues = tuple(map(PlannedIssue, texts))
        yield replace(
            item, question=replace(other.question, question=" ".join(texts), issues=issues)
        )


def is_gold(item, described):
    ids = [provision.source_id or provision.citation for provision in described.provisions]
    return np.array(item.gold)[:, None] == np.array(ids)


def fold_of(item):
    """A question and its colloquial twin, or its form with queries, fall in one fold."""
    return zlib.crc32(str(item.id).removesuffix("c").encode()) % FOLDS


def measured(name, items, libraries, fitted):
    """Through the public Library: F1 where answers are scored, and nDCG@10 elsewhere."""
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(weights_json(fitted))
        opened = {n: Library(library.path, ranker=file.name) for n, library in libraries.items()}
        for item in items:
            library, gold = opened[item.library], dict.fromkeys(item.gold, 1)
            if name.startswith("koblex"):
                issues = library.ask(item.question).issues
                chosen = [issue.provision.source_id for issue in issues if issue.provision]
                forced = [(i.provision or i.near_misses[0].provision).source_id for i in issues]
                scores = set_scores(chosen, gold)
                yield scores.f1, scores.exact_match, set_scores(forced, gold).f1
            else:
                hits = library.search(item.question).hits
                ids = [hit.provision.source_id or hit.provision.citation for hit in hits]
                yield (ndcg_at(ids, gold, 10),)


def without(law):
    return lambda name, item: not name.startswith(law) and item.library != law


def check(fitter, libraries, sets):
    del sets["lecoqa cases"]
    folded = {name: [] for name in sets}
    for fold in range(FOLDS):
        fitted = fitter.fit(lambda _, item, fold=fold: fold_of(item) != fold)
        for name, items in sets.items():
            held_out = [item for item in items if fold_of(item) == fold]
            folded[name] += measured(name, held_out, libraries, fitted)
    print("Cross-validated (koblex: F1, exact match, F1 if it never declined; others: nDCG@10)")
    for name, scores in folded.items():
        print_row(name, scores)
    print("With the data set left out of fitting")
    for law in ("koblex", "gdpr", "obliqa", "lecoqa", "acts"):
        fitted = fitter.fit(without(law))
        for name in (name for name in sets if name.startswith(law)):
            print_row(name, list(measured(name, sets[name], libraries, fitted)))


def print_row(name, scores):
    margin = 1.96 * np.std(scores, axis=0)[0] / np.sqrt(len(scores))
    means = " ".join(f"{mean:.3f}" for mean in np.mean(scores, axis=0))
    print(f"  {name:20} n={len(scores):<4} {means}  (±{margin:.3f})", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--without", metavar="SET", help="a data set to leave out of fitting")
    parser.add_argument("--output", type=Path, default=SHIPPED)
    arguments = parser.parse_args()
    libraries, sets = open_libraries(arguments.data, arguments.work), answerable(arguments.data)
    fitter = Fitter(libraries, sets)
    if arguments.check:
        check(fitter, libraries, sets)
    else:
        fitted = fitter.fit(without(arguments.without) if arguments.without else lambda *_: True)
        arguments.output.write_bytes(weights_json(fitted) + b"\n")


if __name__ == "__main__":
    main()
