"""Kills each of three nodes in turn during questions and an import, and counts what went wrong.

    .ci/opensearch install NODES
    python benchmarks/cluster_failover.py DATA NODES

The questions go to a library that does not change, so every answer must be what it was before.
A second library takes new and replaced acts and cases, while a reader checks that each act is
whole and no older than what was reported as stored. Both have one replica.
"""

import subprocess
import sys
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle
from pathlib import Path

from cluster import call
from timing import duration, print_header, print_row

from hereunder import Library
from hereunder.errors import NotFoundError, StoreError
from hereunder.evaluation.datasets import load_dataset, sample
from hereunder.types.law import Upload

SCRIPT = Path(__file__).parents[1] / ".ci/opensearch"
ACTS = "Alder Birch Cedar Elm Fir Hazel Larch Maple Oak Pine Rowan Willow Yew".split()
SECTIONS = 300
WRITES_WHILE_DOWN = 3


def act(name, edition):
    numbers = range(1, SECTIONS + 1)
    rules = [f"{n}. Duty {n}\nA keeper must pay the fee of edition {edition}." for n in numbers]
    return Upload(f"{name}.txt", "\n\n".join([f"{name} Act", *rules]).encode())


def editions(library, name):
    """One for each section."""
    texts = [p.text for p in library.provisions(f"{name} Act") if p.part == "body"]
    return [int(text.split()[-1].rstrip(".")) for text in texts]


def answer(library, question):
    return [
        (issue.status, issue.provision, issue.related) for issue in library.ask(question).issues
    ]


class Trial:
    def __init__(self, data, hosts):
        self.url = f"opensearch+http://{hosts}/changing"
        self.fixed = Library(f"opensearch+http://{hosts}/fixed", encoder="none")
        self.writer, self.reader = (Library(self.url, encoder="none") for _ in range(2))
        self.fixed.add(data / "obliqa/corpus.jsonl.gz")
        self.writer.create()
        examples = sample(load_dataset(data / "obliqa", "dev"), 20).examples
        self.expected = cycle([(e.question, answer(self.fixed, e.question)) for e in examples])
        self.editions, self.names = count(1), cycle(ACTS)
        self.stored, self.cases = {}, []
        self.counts, self.longest = defaultdict(Counter), Counter()
        self.over = threading.Event()

    def ask(self):
        question, expected = next(self.expected)
        return answer(self.fixed, question) == expected

    def write(self):
        name = ACTS[(edition := next(self.editions)) % len(ACTS)]
        self.writer.add(act(name, edition), on_conflict="replace")
        self.stored[name] = edition
        self.cases.append(self.writer.cases.retain(f"Fee {edition}?", f"Of the {name} kind.").id)
        return True

    def read(self, library=None, name=None):
        reported = self.stored.get(name := name or next(self.names), 0)
        try:
            seen = editions(library or self.reader, name)
        except NotFoundError:
            return not reported
        return seen == seen[:1] * SECTIONS and seen[0] >= reported

    def repeat(self, label, step):
        while not self.over.wait(0.5):
            start = time.monotonic()
            try:
                outcome = "right" if step() else "wrong"
            except StoreError as error:
                outcome = "error"
                print(f"{label}: {error}", file=sys.stderr)
            self.counts[label][outcome] += 1
            self.longest[label] = max(self.longest[label], time.monotonic() - start)

    def await_writes(self, writing):
        target = len(self.cases) + WRITES_WHILE_DOWN
        while len(self.cases) < target and not writing.done():
            time.sleep(0.2)

    def lost(self):
        with Library(self.url, encoder="none") as fresh:
            cases = set(self.cases) - {case.id for case in fresh.cases.list()}
            return len(cases) + sum(not self.read(fresh, name) for name in self.stored)


def main(data, nodes):
    def control(verb, *more):
        return subprocess.check_output([SCRIPT, verb, nodes, *map(str, more)], text=True).strip()

    hosts = control("start", 3)
    try:
        trial = Trial(data, hosts)
        steps = {"Imports": trial.write, "Questions": trial.ask, "Reads of an act": trial.read}
        with ThreadPoolExecutor() as pool:
            running = [pool.submit(trial.repeat, *step) for step in steps.items()]
            try:
                for node in (1, 2, 3):
                    call(hosts, "GET", "_cluster/health?wait_for_status=green&timeout=300s")
                    trial.await_writes(running[0])
                    time.sleep(0.5 + 0.1 * node)  # into the next write
                    control("kill", node)
                    trial.await_writes(running[0])
                    if node < 3:
                        control("revive", node)
            finally:
                trial.over.set()
            for each in running:
                each.result()
        # The last node is still down. It comes back with old data, and another goes at once.
        control("revive", 3)
        control("kill", 1)
        lost = trial.lost()
    finally:
        control("stop")
    print_header("", "Right", "Wrong", "Errors", "Longest")
    for label, counts in trial.counts.items():
        figures = (str(counts[outcome]) for outcome in ("right", "wrong", "error"))
        print_row(label, *figures, duration(trial.longest[label]))
    print(f"\nLost: {lost} of {len(trial.stored)} acts and {len(trial.cases)} cases.")
    sys.exit(bool(lost or any(counts["wrong"] for counts in trial.counts.values())))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
