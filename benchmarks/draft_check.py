"""Prints each sentence that a model drafts beside its source, and counts what the check catches.

    python benchmarks/draft_check.py DATA LIBRARY MODEL BASE_URL

What got through can only be judged by reading, so the sentences that passed are printed too.
"""

import sys
from collections import Counter

from hereunder import Library
from hereunder.evaluation.datasets import load_dataset, sample

QUESTIONS = 30


def main(data, path, model, base_url):
    questions = [example.question for example in sample(load_dataset(data), QUESTIONS).examples]
    counts = Counter()
    with Library(path, model=model, base_url=base_url, context_tokens=4096) as library:
        for answer in library.ask_many(questions, explain=True):
            print(f"\n{answer.question}")
            redrafts = sum(step.name == "redraft" for step in answer.trace)
            checks = [step.detail for step in answer.trace if step.name == "check"]
            counts["drafted answers"] += answer.kind == "draft"
            counts["sentences"] += len(checks) - redrafts
            counts["redrafted"] += redrafts
            counts["replaced by the source"] += sum(bool(c["faults"]) for c in checks) - redrafts
            for check in checks:
                print(f"  {check['faults'] or 'passed'} [{check['source']}] {check['sentence']}")
    print(f"\n{dict(counts)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
