"""Speed and memory beside the usual recipe, with accuracy on everyday questions. Linux only.

python benchmarks/speed.py WORK [--rows ROW...] [--peers PYTHON] [--cluster HOST:PORT]

Needs the dev and torch extras, and an idle machine. WORK keeps the libraries, so only the row
`import` embeds the statute book again. No process is asked a question twice.
"""

import argparse
import gzip
import json
import os
import random
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import cycle
from pathlib import Path
from statistics import mean, median

import load
import peers_work
from cluster import scratch_library
from interfaces import HEREUNDER, INTERFACES, by_python, serving, session_of
from peers_work import DATA, STATUTES
from timing import cost_of, duration, print_header, print_row, run

from hereunder import Library
from hereunder.types.law import Upload

HERE = Path(__file__).parent
LABELLED = HERE.parent / "training/questions/check/en"
RECIPE = sys.executable, HERE / "recipe.py"
ADDED_ACT = DATA / "statute-book/en_ca_divorce.xml.gz"
WARM_UP = "Who must keep a record of it?"

CASE_TOPICS = 300  # distinct questions among the cases, so that embedding them is quick


def labelled(files):
    """The acts of files of labelled questions, and the everyday questions that need one rule."""
    acts, questions = [], []
    for file in files:
        source, *rows = map(json.loads, file.read_bytes().splitlines())
        acts.append(DATA / source["file"])
        questions += [
            (f"{row.get('facts', '')} {row['question']}".strip(), row["expected"][0])
            for row in rows
            if len(row["expected"]) == 1 and row["kind"] != "lawyer"
        ]
    random.Random(0).shuffle(questions)
    return acts, questions


def show(work, system, seconds=None, memory=None, right="", *comparisons):
    megabytes = f"{memory / 1e6:,.0f} MB" if memory else ""
    took = duration(seconds) if seconds else ""
    print_row(work, system, took, megabytes, right, "; ".join(comparisons))


def ratio(name, ours, theirs, goal):
    share = ours / theirs
    return f"{name} {share:.2f} (goal {goal:g}: {'met' if share <= goal else 'missed'})"


class Bench:
    def __init__(self, options):
        self._options, self._work = options, options.work
        (act,), on_act = labelled([options.act_questions])
        # Nearly all of the book was trained on, so the questions bring their own acts into it.
        acts, on_book = labelled(options.book_questions)
        self._sources = {"one act": [act], "statute book": [options.book, *acts]}
        self._questions = {"one act": on_act, "statute book": on_book}
        self._sessions = cache(self._sessions)

    def importing(self):
        name, work = "statute book", "The statute book imported"
        for folder in self._work.glob(f"{name}*"):
            shutil.rmtree(folder)
        theirs = self._index_recipe(name)
        with ThreadPoolExecutor(1) as pool:
            start, folder = time.perf_counter(), self._work / name
            adding = pool.submit(run, *HEREUNDER, "add", *self._sources[name], "--library", folder)
            with Library(folder) as library:
                while not (adding.done() or (library.exists() and library.list())):
                    time.sleep(0.2)
                library.ask(WARM_UP)
            early, ours = time.perf_counter() - start, adding.result()[0]
        sessions = self._sessions(name)
        bare = by_python(self._library(name, "none"), self._asked(name), "as-it-is")
        right = self._right(name, sessions["usual recipe"])
        show(work, "usual recipe, given the text", theirs.wall, theirs.memory, right)
        for system, seconds, session in (
            ("until another process has answered, before vectors", early, bare),
            ("until every vector is made", ours.wall, sessions["Python"]),
        ):
            share = ratio("time", seconds, theirs.wall, 0.5)
            show("", system, seconds, ours.memory, self._right(name, session), share)

    def warm(self):
        for name in self._sources:
            sessions = self._sessions(name)
            theirs = median(sessions["usual recipe"].later)
            for n, (system, own) in enumerate(sessions.items()):
                shares = [ratio("time", median(own.later), theirs, 0.5)] * bool(n)
                work, right = f"A warm answer, {name}" * (not n), self._right(name, own)
                show(work, system, median(own.later), own.memory, right, *shares)

    def start(self):
        for name in self._sources:
            rounds = [
                self._each_system(name, self._asked(name, n)) for n in range(self._options.repeats)
            ]
            costs = {
                system: (
                    median(r[system].first for r in rounds),
                    median(r[system].memory for r in rounds),
                )
                for system in rounds[0]
            }
            seconds, memory = costs["usual recipe"]
            for n, (system, own) in enumerate(costs.items()):
                shares = ratio("time", own[0], seconds, 0.25), ratio("memory", own[1], memory, 0.5)
                work = f"A new process answers, {name}" * (not n)
                right = self._right(name, self._sessions(name)[system])
                show(work, system, *own, right, *shares * bool(n))

    def koblex(self):
        shutil.rmtree(index := self._work / "llamaindex", ignore_errors=True)
        theirs, _ = run(self._options.peers, peers_work.__file__, "llamaindex_import", index)
        show("205,802 rows imported", "LlamaIndex's BM25", theirs.wall, theirs.memory)
        ours = self._import_rows(STATUTES)
        time_share = ratio("time", ours.wall, theirs.wall, 0.5)
        memory_share = ratio("memory", ours.memory, theirs.memory, 0.5)
        show("", "command line", ours.wall, ours.memory, "", time_share, memory_share)
        self._ask_rows()

    def tenfold(self):
        """KoBLEX ten times over, under other names and ids."""
        with gzip.open(corpus := self._work / "tenfold.jsonl.gz", "wb", compresslevel=1) as out:
            for copy in range(10):
                mark = chr(ord("가") + 28 * copy) + "국 " if copy else ""
                with gzip.open(STATUTES, "rb") as source:
                    while block := b"".join(source.readlines(1 << 20)):
                        for field in "id", "index", "hierarchy":
                            opening = f'"{field}": "'.encode()
                            block = block.replace(opening, opening + mark.encode())
                        out.write(block)
        ours = self._import_rows(corpus)
        show("2,058,020 rows imported", "command line", ours.wall, ours.memory)
        self._ask_rows()

    def cases(self):
        few, many = (self._case_costs(count) for count in self._options.cases)
        for (work, system), seconds in many.items():
            before = few[work, system]
            goal = [ratio("time", seconds, before, 2)] * work.startswith(("Add", "Delet"))
            fewer = f"{duration(before)} with {self._options.cases[0]:,}"
            show(f"{work}, {self._options.cases[1]:,} cases", system, seconds, 0, "", fewer, *goal)

    def cluster(self):
        name = "statute book"
        asked = self._asked(name, slice(self._options.cluster_questions))
        with scratch_library(self._options.cluster) as url, Library(self._library(name)) as source:
            source.copy(url)
            folder, cluster = (by_python(place, asked) for place in (source.path, url))
        gap = 100 * (self._share(name, cluster) - self._share(name, folder))
        verdict = f"{gap:+.1f} points (goal -3: {'met' if gap >= -3 else 'missed'})"
        for work, system, own, *rest in (
            ("Everyday questions, statute book", "folder", folder),
            ("", "OpenSearch", cluster, verdict),
        ):
            show(work, system, median(own.later), own.memory, self._right(name, own), *rest)

    def load(self):
        seconds = self._options.load_seconds
        result = load.measured(seconds)
        minutes = ", ".join(f"{megabytes:.0f}" for megabytes in result.memory_by_minute)
        work = f"{load.CLIENTS} clients and imports for {seconds} s"
        notes = f"MB in each minute: {minutes}", f"replies by status: {dict(result.statuses)}"
        show(work, "HTTP", result.wait, max(result.memory_by_minute) * 1e6, "", *notes)

    def _library(self, name, encoder="builtin"):
        folder = self._work / (name if encoder == "builtin" else f"{name}, no vectors")
        if not folder.exists():
            run(*HEREUNDER, "add", *self._sources[name], "--library", folder, "--encoder", encoder)
        return folder

    def _index_recipe(self, name):
        """It is given the provisions as Hereunder reads them, and is not charged for that."""
        with Library(self._library(name, "none"), encoder="none") as library:
            held = [p for law in library.list() for p in library.provisions(law)]
        held = [p for p in held if p.part in ("body", "schedule") and not p.repealed]
        texts = ["\n".join(filter(None, (p.heading, p.lead_in, p.text))) for p in held]
        (folder := self._work / f"{name}, recipe").mkdir(exist_ok=True)
        (folder / "provisions.json").write_text(json.dumps([[p.citation for p in held], texts]))
        return run(*RECIPE, "index", folder)[0]

    def _asked(self, name, which=None):
        """A file of one question, or of a slice of them after one to warm up."""
        texts = [text for text, _ in self._questions[name]]
        which = slice(self._options.questions) if which is None else which
        texts = [texts[which]] if isinstance(which, int) else [WARM_UP, *texts[which]]
        return self._written(texts)

    def _written(self, questions):
        (file := self._work / "questions.json").write_text(json.dumps(questions))
        return file

    def _each_system(self, name, file):
        if not ((index := self._work / f"{name}, recipe") / "vectors.npy").exists():
            self._index_recipe(name)
        library = self._library(name)
        theirs = {"usual recipe": session_of([*RECIPE, "ask", index, file])}
        return theirs | {system: ask(library, file) for system, ask in INTERFACES.items()}

    def _sessions(self, name):
        return self._each_system(name, self._asked(name))

    def _share(self, name, session):
        pairs = zip(session.citations[1:], self._questions[name], strict=False)
        return mean(citation in expected for citation, (_, expected) in pairs)

    def _right(self, name, session):
        return f"{self._share(name, session):.0%} of {len(session.later)}"

    def _import_rows(self, corpus):
        shutil.rmtree(self._work / "rows", ignore_errors=True)
        return run(*HEREUNDER, "add", corpus, "--library", self._work / "rows")[0]

    def _ask_rows(self):
        file = self._written(peers_work.queries()[:11])
        for system, ask in INTERFACES.items():
            own = ask(self._work / "rows", file)
            first = f"a new process: {duration(own.first)}"
            show("A warm answer on those", system, median(own.later), own.memory, "", first)

    def _case_costs(self, count):
        """Acts are added with no encoder, whose time would hide that of the cases."""
        shutil.rmtree(folder := self._work / "cases", ignore_errors=True)
        with Library(folder) as library:
            library.add(HERE.parent / "examples/laws")
            library.cases.add(invented_cases(count))
        asked = self._asked("one act", slice(10))
        costs = {("A warm answer", "Python"): median(by_python(folder, asked).later)}
        ids, options = (f"c{n}" for n in range(count)), ("--library", folder)

        def measure(system, add, delete):
            adding, deleting = [], []
            for _ in range(self._options.repeats):
                adding.append(cost_of(add).wall)
                deleting.append(cost_of(delete, next(ids)).wall)
                library.remove("Divorce Act")
            costs["Adding an act", system] = median(adding)
            costs["Deleting a case", system] = median(deleting)

        def upload():
            files = {"files": (ADDED_ACT.name, ADDED_ACT.read_bytes())}
            client.post("/documents", files=files).raise_for_status()

        with Library(folder, encoder="none") as library:
            measure(
                "command line",
                lambda: run(*HEREUNDER, "add", ADDED_ACT, *options, "--encoder", "none"),
                lambda case: run(*HEREUNDER, "cases", "remove", case, *options),
            )
            measure("Python", lambda: library.add(ADDED_ACT), library.cases.remove)
            with serving(folder, "--encoder", "none") as (client, _):
                measure(
                    "HTTP",
                    upload,
                    lambda case: client.delete("/case", params={"id": case}).raise_for_status(),
                )
        return dict(sorted(costs.items()))


def invented_cases(count):
    """Each has about 700 characters, and cites one of the example acts."""
    lines = (DATA / "everyday/pairs.tsv").read_text("utf-8").splitlines()
    pairs, chance = [line.split("\t") for line in lines], random.Random(0)
    rows = (
        {
            "id": f"c{n}",
            "question": question,
            "answer": " ".join(other for _, other in chance.sample(pairs, 3))
            + f" See section {n % 8 + 1} of the Residential Tenancies Act 2019.",
            "support": rule,
        }
        for n, (question, rule) in zip(range(count), cycle(pairs[:CASE_TOPICS]))
    )
    return Upload("cases.jsonl", "\n".join(map(json.dumps, rows)).encode())


ROWS = {
    "import": Bench.importing,
    "warm": Bench.warm,
    "start": Bench.start,
    "koblex": Bench.koblex,
    "cases": Bench.cases,
    "cluster": Bench.cluster,
    "load": Bench.load,
    "tenfold": Bench.tenfold,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("work", type=Path)
    add("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    add("--peers", help="a Python with peers_requirements.txt, for the row `koblex`")
    add("--cluster", metavar="HOST:PORT", help="for the row `cluster`")
    add("--book", type=Path, default=DATA / "statute-book")
    add("--book-questions", type=Path, nargs="+", default=sorted(LABELLED.glob("*.jsonl")))
    add("--act-questions", type=Path, default=LABELLED / "eurlex_gdpr.jsonl")
    add("--questions", type=int, default=40, help="how many, where the usual recipe answers too")
    add("--cluster-questions", type=int, help="by default, all")
    add("--cases", type=int, nargs=2, default=[2000, 20_000])
    add("--repeats", type=int, default=3)
    add("--load-seconds", type=int, default=600)
    options = parser.parse_args()
    for row, option in ("koblex", "peers"), ("cluster", "cluster"):
        if row in options.rows and not getattr(options, option):
            parser.error(f"The row {row} needs --{option}.")

    # These would hold back the peers, spare no program its compiling, or change the defaults.
    unwanted = "OMP_NUM", "OPENBLAS_NUM", "PYTHONDONTWRITEBYTECODE", "HEREUNDER_"
    for name in [name for name in os.environ if name.startswith(unwanted)]:
        del os.environ[name]
    os.environ |= {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_PROGRESS_BARS": "1"}
    options.work.mkdir(parents=True, exist_ok=True)
    bench = Bench(options)
    print_header("Work", "System", "Time", "Peak memory", "Right first", "Against the goal")
    for name in options.rows:
        ROWS[name](bench)


if __name__ == "__main__":
    main()
