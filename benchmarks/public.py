"""The search on public question sets that nothing was fitted on, at default settings.

python benchmarks/public.py DATA WORK [SET ...]
"""

import sys
from pathlib import Path

import numpy as np
from corpora import open_library

from hereunder.evaluation.datasets import load_dataset
from hereunder.evaluation.metrics import ndcg_at

SETS = {  # the corpus, the questions, and their split
    "koblex": ("koblex", "koblex/dev.jsonl", None),
    "koblex-queries": ("koblex", "koblex/dev_with_queries.jsonl", None),
    "gdpr": ("gdpr", "gdpr", None),
    "obliqa-multi": ("obliqa", "obliqa", "multi"),
    "lecoqa": ("lecoqa", "lecoqa", None),
}


def f1(library, example):
    issues = library.ask(example.question).issues
    chosen = {p.source_id for i in issues if i.provision for p in (i.provision, *i.further)}
    return 2 * len(chosen.intersection(example.gold)) / (len(chosen) + len(example.gold))


def ndcg(library, example):
    hits = library.search(example.question).hits
    return ndcg_at([hit.provision.source_id for hit in hits], example.gold, 10)


if __name__ == "__main__":
    data, work = map(Path, sys.argv[1:3])
    for name in sys.argv[3:] or SETS:
        corpus, questions, split = SETS[name]
        library, measure = open_library(data, work, corpus), f1 if corpus == "koblex" else ndcg
        scores = [measure(library, x) for x in load_dataset(data / questions, split).examples]
        margin = 1.96 * np.std(scores) / len(scores) ** 0.5
        print(f"{name} ({len(scores)}): {measure.__name__} {np.mean(scores):.3f} ± {margin:.3f}")
