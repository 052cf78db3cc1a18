"""Import rate, size and question latency of KoBLEX on a cluster, beside the embedded store.

    python benchmarks/cluster.py DATA HOST:PORT

It makes a library of three shards on the cluster, and deletes it again.
"""

import json
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median, quantiles
from urllib.request import Request, urlopen
from uuid import uuid4

from timing import cost_of, duration, print_header, print_row

from hereunder import Library
from hereunder.evaluation.datasets import load_dataset

WARM_UP = 13  # questions that are asked but not timed


def call(hosts, method, path):
    with urlopen(Request(f"http://{hosts.split(',')[0]}/{path}", method=method)) as response:
        return json.load(response)


@contextmanager
def scratch_library(hosts):
    name = f"benchmark-{uuid4().hex[:8]}"
    try:
        yield f"opensearch+http://{hosts}/{name}"
    finally:
        call(hosts, "DELETE", f"{name}.*")


def bytes_of(hosts, url, index):
    """Of one copy."""
    name = f"{url.rpartition('/')[2]}.{index}"
    call(hosts, "POST", f"{name}/_flush")
    return call(hosts, "GET", f"{name}/_stats/store")["_all"]["primaries"]["store"]["size_in_bytes"]


def node_seconds(hosts):
    nodes = call(hosts, "GET", "_nodes/stats/process")["nodes"].values()
    return sum(node["process"]["cpu"]["total_in_millis"] for node in nodes) / 1000


def measure(place, data, size, spent_elsewhere):
    questions = [example.question for example in load_dataset(data / "koblex/dev.jsonl").examples]
    with Library(place) as library:
        start, wall = spent_elsewhere(), time.perf_counter()
        report = library.add(data / "koblex/statutes.jsonl.gz")
        wall, importing = time.perf_counter() - wall, spent_elsewhere() - start
    count = sum(law.provisions for law in report.documents)
    with Library(place) as library:
        for question in questions[:WARM_UP]:
            library.ask(question)
        start = spent_elsewhere()
        asks = [cost_of(library.ask, question) for question in questions[WARM_UP:]]
        asking = spent_elsewhere() - start
        searches = [cost_of(lambda q=q: library.search(q, mode="words")).wall for q in questions]
        searching = spent_elsewhere() - start - asking
    walls = [cost.wall for cost in asks]
    return {
        f"Import of {count:,} provisions": duration(wall),
        "Provisions a second": f"{count / wall:,.0f}",
        "Import, the nodes' processor time": duration(importing),
        "Bytes a provision, one copy": f"{size() / count:,.0f}",
        "`ask`, median": duration(median(walls)),
        "`ask`, 95th percentile": duration(quantiles(walls, n=20)[-1]),
        "`ask`, Hereunder's processor time": duration(mean(cost.processor for cost in asks)),
        "`ask`, the nodes' processor time": duration(asking / len(asks)),
        "Search by words, median": duration(median(searches)),
        "Search by words, the nodes' processor time": duration(searching / len(searches)),
    }


def main(data, hosts):
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder).rglob("*")
        embedded = measure(folder, data, lambda: sum(f.stat().st_size for f in files), lambda: 0)
    with scratch_library(hosts) as url:
        size, spent = partial(bytes_of, hosts, url, "*"), partial(node_seconds, hosts)
        cluster = measure(f"{url}?shards=3", data, size, spent)
    print_header("KoBLEX", "Embedded", "Cluster")
    for name in embedded:
        print_row(name, "" if "nodes'" in name else embedded[name], cluster[name])


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
