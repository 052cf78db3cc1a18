"""What moving a library to a cluster does to its results, and whether it comes back the same.

    python benchmarks/cluster_quality.py DATA WORK HOST:PORT [LIBRARY ...]

WORK keeps the embedded libraries, as for fit_ranker.py. Each is copied to three shards, measured
in both places, copied back to a new folder, and compared with the original.
"""

import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from cluster import bytes_of, scratch_library
from timing import print_header, print_row, run

from hereunder import Library
from hereunder.stores.locations import locate

# By library: what it is made from, then for each row its name, metric and arguments of `eval`.
SETS = {
    "koblex": ("koblex/statutes.jsonl.gz", [("KoBLEX dev", "f1", "koblex/dev.jsonl auto")]),
    "obliqa": (
        "obliqa/corpus.jsonl.gz",
        [
            ("ObliQA dev, a sample", "ndcg@10", "obliqa search --split dev --limit 300"),
            ("ObliQA multi", "ndcg@10", "obliqa search --split multi"),
        ],
    ),
    "alqa": ("alqa/cases.jsonl.gz", [("Two-parent questions", "f1@3", "alqa search")]),
}


def evaluated(place, data, arguments):
    path, method, *rest = arguments.split()
    with tempfile.TemporaryDirectory() as out:
        command = "eval", data / path, "--method", method, *rest, "--library", place, "--out", out
        return json.loads(run(sys.executable, "-m", "hereunder", *command, "--json")[1])


def contents(place):
    with closing(locate(place).open()) as store:
        cases = store.cases()
        yield cases, {name: store.setting(name) for name in store.setting_names()}
        yield vectors_of(store, "cases", cases)
        for document in store.documents():
            provisions = store.provisions_of(document.id)
            yield document, provisions, vectors_of(store, "provisions", provisions)


def vectors_of(store, shelf, items):
    ids = {item.key: item.id for item in items}
    return {
        (s, ids[key], d, v.tobytes()) for s, key, d, v in store.stored_vectors(shelf, list(ids))
    }


def main(data, work, hosts, names):
    print_header("Questions", "Count", "Measure", "Embedded", "Cluster")
    notes = []
    for name in names or SETS:
        source, rows = SETS[name]
        with Library(work / name) as library, scratch_library(hosts) as url:
            if not library.exists():
                (library.cases if "cases" in source else library).add(data / source)
            report = library.copy(f"{url}?shards=3")
            for label, metric, arguments in rows:
                both = [evaluated(place, data, arguments) for place in (library.path, url)]
                figures = [f"{r['systems'][0]['metrics'][metric]['mean']:.3f}" for r in both]
                print_row(label, str(both[0]["questions"]), metric, *figures)
            with tempfile.TemporaryDirectory() as back, Library(url) as moved:
                moved.copy(back)
                if any(a != b for a, b in zip(contents(library.path), contents(back), strict=True)):
                    sys.exit(f"{name} came back changed.")
            sizes = {i: bytes_of(hosts, url, i) for i in ("provisions", "vectors", "cases")}
            held = f"{report.documents} laws, {report.cases} cases, {report.vectors} vectors"
            notes.append(f"{name} came back the same: {held}. Bytes on the cluster: {sizes}")
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], sys.argv[4:])
