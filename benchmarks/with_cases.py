"""Measures what a casebase adds to the search for law, through `Library` at its defaults.

python benchmarks/with_cases.py DATA WORK [--only lecoqa] [--plot FILE.svg]
"""

import argparse
import gzip
import random
from functools import partial
from pathlib import Path

import numpy as np
from corpora import GDPR, as_cases, obliqa_split, open_library, with_cases

from hereunder import Library
from hereunder.evaluation.datasets import load_dataset
from hereunder.evaluation.metrics import ndcg_at
from hereunder.types.law import Upload

SIZES = (15, 30, 60, 125, 250, 500)
DRAWS = 3  # of the cases, at each size


def scores(library, examples):
    def score(example):
        hits = library.search(example.question).hits
        found = [hit.provision.source_id or hit.provision.citation for hit in hits]
        return ndcg_at(found, example.gold, 10)

    return np.array(list(map(score, examples)))


def row(name, found, before):
    margin = 1.96 * np.std(found - before) / np.sqrt(len(found))
    gain = f"{found.mean() - before.mean():+.3f} ({margin:.3f})" if found is not before else ""
    print(f"| {name} | {found.mean():.3f} | {gain} |", flush=True)


def lecoqa(data, library, plot):
    examples, file = load_dataset(data / "lecoqa").examples, data / "lecoqa/cases.jsonl.gz"
    lines = gzip.decompress(file.read_bytes()).splitlines()
    alone = scores(library, examples)
    row("LeCoQA dev, no cases", alone, alone)
    with with_cases(library, file) as guided:
        every = scores(guided, examples)
        row(f"With its {len(lines)} cases", every, alone)
        report = guided.tune()
        tuned = scores(guided, examples)
        row("After `tune`", tuned, alone)
    if plot:
        curve = {0: [alone.mean()], len(lines): [every.mean()]}
        for size in SIZES:
            for seed in range(DRAWS):
                some = Upload("cases.jsonl", b"\n".join(random.Random(seed).sample(lines, size)))
                with with_cases(library, some) as guided:
                    curve.setdefault(size, []).append(scores(guided, examples).mean())
        draw(dict(sorted(curve.items())), tuned.mean(), plot)
    return report


def draw(curve, tuned, file):
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "cases"}):
        figure = Figure((6.4, 3.4), layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        low, mean, high = (list(map(f, curve.values())) for f in (min, np.mean, max))
        axes.fill_between(list(curve), low, high, color="#2b5d8a", alpha=0.15, linewidth=0)
        axes.plot(list(curve), mean, "o-", color="#2b5d8a", label="As imported")
        axes.plot(max(curve), tuned, "D", color="#b5541c", label="After tune")
        axes.set(xlabel="Cases in the library", ylabel="nDCG@10, LeCoQA dev")
        axes.legend(frameon=False, loc="lower right")
        figure.savefig(file, metadata={"Date": None})
    print({size: round(float(np.mean(found)), 3) for size, found in curve.items()})


def unrelated(data, libraries):
    """Australian cases beside the GDPR, as records and as the published text."""
    laws = {
        "GDPR records": ("gdpr", data / "gdpr", data / "gdpr/corpus.jsonl.gz"),
        "GDPR text": (GDPR.stem, GDPR, data / "files/txt_eu_gdpr.txt"),
    }
    with Library.temporary() as guided:
        guided.cases.add(data / "alqa/cases.jsonl.gz")
        for label, (name, questions, law) in laws.items():
            examples = load_dataset(questions).examples
            alone = scores(libraries(name), examples)
            row(f"{label}, no cases", alone, alone)
            (added,) = guided.add(law).documents
            row("With ALQA's cases", scores(guided, examples), alone)
            guided.remove(added.document)


def obliqa(data, library):
    """English, with embeddings. The other questions are the cases, and have no answers."""
    measured, rest = obliqa_split(data)
    alone = scores(library, measured)
    row("ObliQA dev, a sample, no cases", alone, alone)
    with with_cases(library, as_cases(rest)) as guided:
        row(f"With {len(rest):,} other questions as cases", scores(guided, measured), alone)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--plot", type=Path)
    parser.add_argument("--only", nargs="+", default=("lecoqa", "obliqa", "unrelated"))
    arguments = parser.parse_args()
    libraries = partial(open_library, arguments.data, arguments.work)
    print("| Library | nDCG@10 | Gain (95% margin) |\n|---|---|---|")
    if "unrelated" in arguments.only:
        unrelated(arguments.data, libraries)
    if "obliqa" in arguments.only:
        obliqa(arguments.data, libraries("obliqa"))
    if "lecoqa" in arguments.only:
        print(lecoqa(arguments.data, libraries("lecoqa"), arguments.plot))


if __name__ == "__main__":
    main()
