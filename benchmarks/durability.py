"""Kills a writer at random moments, and checks the library after each. Needs fork.

python benchmarks/durability.py [KILLS]
"""

import os
import random
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path

from timing import print_header, print_row

from hereunder import Library
from hereunder.types.law import Upload

KINDS = "add", "replace", "remove", "approve"
SECTIONS = 120


def rules(number):
    """The text of the write with this number. Only it has the word `mark(number)`."""
    return [f"A ship at berth {n} pays the {mark(number)} toll." for n in range(1, SECTIONS + 1)]


def mark(number):
    return "zq" + "".join(chr(ord("k") + int(digit)) for digit in str(number)) + "x"


def planned(kind, number, state, chance):
    """A write, as its kind, its number, what it is to, and the state after it."""
    laws = sorted(name for name in state if name.startswith("Harbour"))
    if kind == "approve":
        name = f"case {number}"
    else:
        name = f"Harbour {number} Act" if kind == "add" else chance.choice(laws)
    after = {**state, name: number}
    if kind == "remove":
        del after[name]
    return kind, number, name, after


def perform(library, kind, number, name):
    if kind == "remove":
        library.remove(name)
    elif kind == "approve":
        answer = library.ask("Which toll does a ship at berth 7 pay?")
        library.cases.approve(answer, answer=f"The {mark(number)} toll.", matter=name)
    else:
        sections = [f"## {n}. Berth\n\n{rule}\n" for n, rule in enumerate(rules(number), 1)]
        file = Upload(f"{name}.md", "\n".join([f"# {name}\n", *sections]).encode())
        library.add(file, on_conflict="replace")


def reported(folder, writes, kill_after):
    """Does the writes in a child. Gives the seconds at which it reported each one as done."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            library, start = Library(folder, encoder="none"), time.perf_counter()
            for kind, number, name, _ in writes:
                perform(library, kind, number, name)
                os.write(writing, f"{time.perf_counter() - start}\n".encode())
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as reports:
        first = reports.readline()  # the first write also warms the child up
        if kill_after is not None:
            time.sleep(kill_after)
            os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
        assert os.waitstatus_to_exitcode(status) != 1, "a write failed"
        return [float(line) for line in [first, *reports]]


def observed(folder, numbers):
    """What the library holds. Each law must be whole, and search must agree with the record."""
    with Library(folder, encoder="none") as library:
        report = library.check(repair=False)
        assert not report.faults, report.faults
        state, by_mark = {}, {mark(number): number for number in numbers}
        for document in library.list():
            texts = [p.text for p in library.provisions(document) if p.part == "body"]
            state[document.title] = number = by_mark[texts[0].split()[-2]]
            assert texts == rules(number), f"{document.title} is not whole"
        for case in library.cases.list():
            state[case.matter] = by_mark[case.answer.split()[1]]
        holders = {number: name for name, number in state.items()}
        for word, number in by_mark.items():
            hits = library.search(word, k=2 * SECTIONS, mode="words").hits
            is_case = holders.get(number, "").startswith("case")
            expected = rules(number) if number in holders and not is_case else []
            assert sorted(hit.provision.text for hit in hits) == sorted(expected), word
            if is_case:
                found = library.cases.search(word, method="words").hits
                assert [hit.case.matter for hit in found] == [holders[number]], word
        return state


def run(folder, kills):
    """By kind of write, how often it was absent and how often whole after a kill during it."""
    chance, numbers, outcomes = random.Random(8), count(1), Counter()
    state, seconds = {}, {}
    with Library(folder, encoder="none") as library:
        for kind in "add", "add", "approve":
            *write, state = planned(kind, next(numbers), state, chance)
            perform(library, *write)
    while outcomes.total() < kills:
        kind = min(KINDS, key=lambda k: outcomes[k, False] + outcomes[k, True])
        before = "add" if kind == "remove" else "replace"
        writes = [planned(before, next(numbers), state, chance)]
        writes.append(planned(kind, next(numbers), writes[0][-1], chance))
        # The first of each kind is not killed, and shows how long that kind takes. Kills lean
        # towards the end of a write, where it commits.
        delay = chance.triangular(0, seconds[kind], seconds[kind]) if kind in seconds else None
        times = reported(folder, writes, delay)
        relevant = {*state.values(), *(number for _, number, _, _ in writes)}
        state = observed(folder, relevant)
        if len(times) == 2:
            assert state == writes[1][-1], f"a reported {kind} was lost"
            seconds[kind] = times[1] - times[0]
        else:
            assert state in (writes[0][-1], writes[1][-1]), f"a killed {kind} left neither state"
            outcomes[kind, state == writes[1][-1]] += 1
            seconds[kind] *= 1.1  # in case writes have become slower
    return outcomes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        outcomes = run(Path(work), int(sys.argv[1]) if sys.argv[1:] else 100)
    # Any loss, part of a law, or hit that the record lacks has stopped the run before this.
    print_header("Killed during", "Kills", "Absent afterwards", "Whole afterwards")
    for kind in KINDS:
        absent, whole = outcomes[kind, False], outcomes[kind, True]
        print_row(kind, str(absent + whole), str(absent), str(whole))
