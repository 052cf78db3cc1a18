"""Every other command, on a small and a large library, through the CLI, Python and HTTP.

Usage: python benchmarks/commands.py [--keep FOLDER] [--rounds N] [--only WORD...]

Each round ends with a write, which empties the caches that the next would otherwise find full.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from itertools import count, cycle
from pathlib import Path

import httpx
from peers_work import DATA, STATUTES, rows
from timing import cost_of, duration, middle, print_header, print_row, run

from hereunder import Library

HEREUNDER = (sys.executable, "-m", "hereunder")
ROOT = Path(__file__).resolve().parents[1]
LAW = "Canadian Human Rights Act"
VERSIONS = sorted((DATA / "files").glob("canada_human-rights-act_*.xml"))
QUESTIONS = ROOT / "benchmarks/questions/canada_human-rights-act_2024-08-19.jsonl"
NEW_ACT, NEW_NAME = DATA / "files/gii_kschg.xml", "KSchG"  # in German, so nothing is embedded
CITATION = f"s 7 {LAW}"
MEMO = "".join(
    f'Under section {n} of the {LAW}, "a discriminatory practice" may be heard within 30 days.\n\n'
    for n in range(5, 55)
)


def build(folder, is_large):
    """Two versions of an act, and questions on it as cases. The large one adds two corpora."""
    cases = folder.with_suffix(".jsonl")
    lines = (
        {"question": r["question"], "answer": "See the act.", "rests_on": r["expected"]}
        for r in rows(QUESTIONS)
    )
    cases.write_text("\n".join(map(json.dumps, lines)))
    with Library(folder) as library:
        library.add(*VERSIONS, *[STATUTES, DATA / "lecoqa/corpus.jsonl.gz"] * is_large)
        for file in [cases, *[DATA / "lecoqa/cases.jsonl.gz"] * is_large]:
            library.cases.add(file)


def commands(scratch):
    """For each: its arguments, its call in Python and its request, or None where there is none."""
    (memo := scratch / "memo.txt").write_text(MEMO)
    names = (scratch / f"{n}" for n in count())
    unseen = (
        f"{row['question']} Reply by day {n}." for n, row in enumerate(cycle(rows(QUESTIONS)))
    )

    def get(path, **params):
        return lambda: ("GET", path, {"params": params})

    def search(path):
        return lambda: ("POST", path, {"json": {"query": next(unseen)}})

    yield "`--help`", lambda: ["--help"], None, None
    yield "`list`", lambda: ["list"], Library.list, get("documents")
    yield (
        "`show`",
        lambda: ["show", CITATION],
        lambda library: library.show(CITATION),
        get("show", citation=CITATION),
    )
    yield (
        "`search`",
        lambda: ["search", next(unseen)],
        lambda library: library.search(next(unseen)),
        search("search"),
    )
    yield (
        "`verify`, 50 citations",
        lambda: ["verify", memo],
        lambda library: library.verify(memo),
        lambda: ("POST", "verify", {"json": {"text": MEMO}}),
    )
    yield "`diff`", lambda: ["diff", LAW], lambda library: library.diff(LAW), get("diff", law=LAW)
    yield "`cases list`", lambda: ["cases", "list"], lambda lib: lib.cases.list(), get("cases")
    yield (
        "`cases search`",
        lambda: ["cases", "search", next(unseen)],
        lambda library: library.cases.search(next(unseen)),
        search("cases/search"),
    )
    yield (
        "`cases export`, CSV",
        lambda: ["cases", "export", f"{next(names)}.csv"],
        lambda library: library.cases.export(f"{next(names)}.csv"),
        get("cases/export", format="csv"),
    )
    yield "`tune`", lambda: ["tune", "--dry-run"], lambda lib: lib.tune(dry_run=True), None
    yield "`check`", lambda: ["check"], lambda library: library.check(), None
    yield "`backup`", lambda: ["backup", next(names)], lambda lib: lib.backup(next(names)), None
    yield (
        "`add`, one act",
        lambda: ["add", NEW_ACT],
        lambda library: library.add(NEW_ACT),
        lambda: ("POST", "documents", {"files": {"files": (NEW_ACT.name, NEW_ACT.read_bytes())}}),
    )
    yield (
        "`remove`",
        lambda: ["remove", NEW_NAME],
        lambda library: library.remove(NEW_NAME),
        lambda: ("DELETE", "document", {"params": {"law": NEW_NAME}}),
    )


def by_cli(folder, arguments):
    words = arguments()
    statuses = (0, 1) if words[0] == "verify" else (0,)  # the memo has faults
    return run(*HEREUNDER, *words, "--library", folder, statuses=statuses)[0]


def by_http(client, request):
    method, path, content = request()
    return cost_of(lambda: client.request(method, path, **content).raise_for_status())


@contextmanager
def served(folder):
    command = [*HEREUNDER, "serve", "--port", "0", "--library", folder]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = next(filter(None, (re.search(r"http://\S+/", x) for x in server.stderr)))[0]
            with httpx.Client(base_url=f"{address}api/", timeout=120, trust_env=False) as client:
                client.get("health").raise_for_status()
                yield client
        finally:
            server.terminate()


def measure(folder, table, rounds):
    """The median cost by command and interface."""
    costs = defaultdict(list)
    with Library(folder) as library, served(folder) as client:
        ways = (
            partial(by_cli, folder),
            lambda call: cost_of(call, library),
            partial(by_http, client),
        )
        for way, time_of in enumerate(ways):
            for _ in range(rounds):
                for name, *forms in table:
                    is_slow = any(cost.wall > 3 for cost in costs[name, way])  # once is enough
                    if forms[way] and not is_slow:
                        costs[name, way].append(time_of(forms[way]))
    return {place: middle(found) for place, found in costs.items() if found}


def add_to_empty(scratch, rounds):
    def in_python(folder):
        with Library(folder) as library:
            library.create()
            return cost_of(library.add, NEW_ACT)

    cli = [by_cli(scratch / f"cli{n}", lambda: ["add", NEW_ACT]) for n in range(rounds)]
    return middle(cli), middle([in_python(scratch / f"python{n}") for n in range(rounds)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep and reuse libraries")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", default=[""], help="words in the commands' names")
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        table = [row for row in commands(scratch) if any(word in row[0] for word in options.only)]
        sizes = []
        for size in ("small", "large"):
            if not (folder := (options.keep or scratch) / size).exists():
                build(folder, size == "large")
            sizes.append(measure(folder, table, options.rounds))
        empty = add_to_empty(scratch, options.rounds)
    ways = ("CLI", "Python", "HTTP")
    print_header("Command", *(f"{way}, {size}" for way in ways for size in ("small", "large")))
    for name, *_ in table:
        cells = (costs.get((name, way)) for way in range(len(ways)) for costs in sizes)
        print_row(name, *(duration(cost.wall) if cost else "" for cost in cells))
    cli, python = (duration(cost.wall) for cost in empty)
    print_row("`add`, that act to an empty library", cli, "", python, "", "", "")


if __name__ == "__main__":
    main()
