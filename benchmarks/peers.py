"""Single parts of Hereunder beside their peers, on the same data. speed.py times whole answers.

Run it with Hereunder's own Python, with the dev and torch extras, on an idle machine.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path

import peers_work as work
from timing import Cost, duration, middle, print_header, print_row, run

HEREUNDER = (sys.executable, "-m", "hereunder")
DELAY = 0.25  # seconds for each call to the model


class Bench:
    """Each public method gives the measurements of one row: the peers first, then Hereunder."""

    def __init__(self, folder, peers_python, repeats):
        self._folder, self._peers, self._repeats = folder, peers_python, repeats
        self._searches = cache(self._searches)

    def start(self):
        index, library = self._index(), self._library()
        asked = iter(work.questions())

        def both():
            question, facts = next(asked)
            query = f"{facts}\n{question}"
            theirs, _ = run(self._peers, work.__file__, "llamaindex_once", index, query)
            ours, _ = run(*HEREUNDER, "ask", question, "--facts", facts, "--library", library)
            return theirs, ours

        theirs, ours = map(
            middle, zip(*(both() for _ in range(2 * self._repeats + 1)), strict=True)
        )
        yield "A new process answers one question", "LlamaIndex, open and retrieve", theirs
        yield "", "**Hereunder**, `ask`", ours, theirs, 0.25, 0.5

    def search(self):
        theirs, ours, _ = self._searches()
        yield "One word search, warm, top 10", "LlamaIndex", theirs
        yield "", "**Hereunder**", ours, theirs, 0.5

    def others(self):
        ours = self._searches()[1]
        haystack = self._inside("haystack_search", python=self._peers)
        yield f"The same search, {work.HAYSTACK_QUESTIONS} questions", "Haystack", haystack
        bm25s = self._inside("bm25s_search")
        yield "The same search", "bm25s on Hereunder's tokens", bm25s
        yield "", "**Hereunder**", ours, bm25s

    def ask(self):
        theirs, _, ours = self._searches()
        yield "A whole `ask`, warm, no model", "LlamaIndex's single search", theirs
        yield "", "**Hereunder**", ours, theirs, 6

    def cases(self):
        library = self._folder / "alqa"
        if not library.exists():
            run(*HEREUNDER, "cases", "add", work.CASES, "--library", library, "--encoder", "minilm")
        theirs, hybrid, auto = self._in_turn(
            lambda: self._inside("transformers_cases", library),
            lambda: self._inside("hereunder_cases", library, "cbr"),
            lambda: self._inside("hereunder_cases", library, "auto"),
        )
        yield "Hybrid case search, ALQA", "sentence-transformers with NumPy", theirs
        yield "", "**Hereunder**, the same similarity", hybrid, theirs, 0.5
        yield "", "**Hereunder**, `auto`: adds words, and each clause", auto, theirs

    def dar(self):
        _, printed = run(sys.executable, work.__file__, "hereunder_dar", self._library(), DELAY)
        chain, ours = (Cost(*cost) for cost in json.loads(printed))
        yield f"`dar`, {DELAY} s a call", "its longest chain of calls", chain
        yield "", "**Hereunder**", ours, chain, 1.1

    def _searches(self):
        index, library = self._index(), self._library()
        return self._in_turn(
            lambda: self._inside("llamaindex_search", index, python=self._peers),
            lambda: self._inside("hereunder_search", library),
            lambda: self._inside("hereunder_ask", library),
        )

    def _in_turn(self, *measures):
        """They alternate, so that a slow spell of the machine falls on all of them."""
        rounds = [[measure() for measure in measures] for _ in range(self._repeats)]
        return [middle(costs) for costs in zip(*rounds, strict=True)]

    def _inside(self, function, *arguments, python=sys.executable):
        """The times that a process took of its own work, with its peak memory."""
        whole, printed = run(python, work.__file__, function, *arguments)
        return Cost(*json.loads(printed.splitlines()[-1]))._replace(memory=whole.memory)

    def _import_theirs(self):
        shutil.rmtree(index := self._folder / "llamaindex", ignore_errors=True)
        return run(self._peers, work.__file__, "llamaindex_import", index)[0]

    def _import_ours(self):
        shutil.rmtree(library := self._folder / "koblex", ignore_errors=True)
        return run(*HEREUNDER, "add", work.STATUTES, "--library", library)[0]

    def _index(self):
        if not (self._folder / "llamaindex").exists():
            self._import_theirs()
        return self._folder / "llamaindex"

    def _library(self):
        if not (self._folder / "koblex").exists():
            self._import_ours()
        return self._folder / "koblex"


ROWS = {
    "start": Bench.start,
    "search": Bench.search,
    "others": Bench.others,
    "ask": Bench.ask,
    "cases": Bench.cases,
    "dar": Bench.dar,
}


def show(task, system, cost, peer=None, time_goal=None, memory_goal=None):
    def share(field, goal):
        ratio = getattr(cost, field) / getattr(peer, field)
        verdict = f" (goal {goal:g}: {'met' if ratio <= goal else 'missed'})" if goal else ""
        return f"{ratio:.2f}{verdict}"

    print_row(
        task,
        system,
        duration(cost.wall),
        duration(cost.processor) if cost.processor else "",
        f"{cost.memory / 1e6:,.0f} MB" if cost.memory else "",
        share("wall", time_goal) if peer else "",
        share("memory", memory_goal) if memory_goal else "",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", required=True, help="a Python with peers_requirements.txt")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep and reuse indexes")
    parser.add_argument("--one-core", action="store_true", help="steadier on a busy machine")
    options = parser.parse_args()

    os.environ |= {"HAYSTACK_TELEMETRY_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1"}
    os.environ.pop("OMP_NUM_THREADS", None)  # it would hold back only the peers
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    if options.one_core:
        os.environ["OMP_NUM_THREADS"] = "1"
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.keep or Path(scratch), options.peers, options.repeats)
        print_header(
            "Work", "System", "Wall", "Processor", "Peak memory", "Time ratio", "Memory ratio"
        )
        for name in options.rows:
            for line in ROWS[name](bench):
                show(*line)


if __name__ == "__main__":
    main()
