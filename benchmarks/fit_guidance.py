"""Fits how far similar cases move the ranker, and writes src/hereunder/retrieval/guidance.json.

    python benchmarks/fit_guidance.py DATA WORK

Each lesson asks one case's question of the others. LeCoQA's dev questions take no part.
"""

import argparse
import random
from pathlib import Path

from ranker_data import ACTS, GDPR, as_cases, obliqa_split, open_libraries, with_cases

from hereunder import Question
from hereunder.evaluation.datasets import load_dataset
from hereunder.search.fitting import fit
from hereunder.search.ranker import GUIDANCE, weights_json
from hereunder.search.tuning import lesson_of, needed_among

GROUPS = [*4 * ["lecoqa"], "obliqa", "koblex", "gdpr", "acts"]  # each weighs the same
LESSONS = {"obliqa": 250}  # of the others, all
UNFITTED = ("settled", "vouched")
SHARES_KEPT = (1, 1, 1, 0.3, 0.05)  # a casebase starts small
ON_OTHER_LAW = 0.12  # and often has nothing on the act that a question needs


def casebases(data):
    """The group, the library and the cases of each."""
    yield "lecoqa", "lecoqa", data / "lecoqa/cases.jsonl.gz"
    yield "obliqa", "obliqa", as_cases(obliqa_split(data)[1])
    yield "koblex", "koblex", as_cases(load_dataset(data / "koblex/dev.jsonl").examples)
    yield "gdpr", "gdpr", as_cases(load_dataset(data / "gdpr").examples)
    for file in (GDPR, *ACTS):
        yield "acts", file.stem, as_cases(load_dataset(file).examples)


def lessons(library, most):
    resources, draw = library._resources, random.Random(0)
    describer, guide = (
        resources.snapshot().describer(resources.snapshot().catalog()),
        resources.snapshot().guide(resources.snapshot().catalog()),
    )
    places = range(len(guide.index.cases))
    acts = [{provision.document_id for provision in guide.grounds(n)} for n in places]
    for place, case in list(enumerate(guide.index.cases))[:most]:
        share, elsewhere = draw.choice(SHARES_KEPT), draw.random() < ON_OTHER_LAW
        without = [
            n
            for n in places
            if n == place or draw.random() > share or (elsewhere and acts[n] & acts[place])
        ]
        described = describer.describe(Question(case.question, case.facts), without=without)
        if described.guidance and guide.grounds(place):
            features, scores = resources.snapshot().scorer().evidence(described)
            names = [name for name in features if name not in (*described.features, *UNFITTED)]
            needed = needed_among(described.provisions, guide.grounds(place))
            yield names, lesson_of(features, scores, names, needed)


def gather(data, work, ranker):
    libraries, groups = open_libraries(data, work), {name: [] for name in GROUPS}
    for group, name, cases in casebases(data):
        with with_cases(libraries[name], cases, ranker=ranker) as library:
            taught = list(lessons(library, LESSONS.get(group)))
        groups[group] += [lesson for _, lesson in taught]
    return taught[0][0], groups


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--ranker", help="other weights than the shipped ones to build on")
    arguments = parser.parse_args()
    names, groups = gather(arguments.data, arguments.work, arguments.ranker)
    fitted = fit(names, [groups[name] for name in GROUPS], members=4, steps=600, decay=0.01)
    GUIDANCE.write_bytes(weights_json(fitted) + b"\n")


if __name__ == "__main__":
    main()
