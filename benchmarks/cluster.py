"""Import rate, size and question latency of KoBLEX on a cluster, beside the embedded store.

    python benchmarks/cluster.py DATA HOST:PORT

It makes a library of three shards on the cluster, and deletes it again.
"""

import json
import sys
import tempfile
from contextlib import contextmanager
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


def measure(place, data, size):
    questions = [example.question for example in load_dataset(data / "koblex/dev.jsonl").examples]
    with Library(place) as library:
        reports = []
        cost = cost_of(lambda: reports.append(library.add(data / "koblex/statutes.jsonl.gz")))
    count = sum(law.provisions for law in reports[0].documents)
    with Library(place) as library:
        asks = [cost_of(library.ask, question).wall for question in questions][WARM_UP:]
        searches = [cost_of(lambda q=q: library.search(q, mode="words")).wall for q in questions]
    return {
        f"Import of {count:,} provisions": duration(cost.wall),
        "Provisions a second": f"{count / cost.wall:,.0f}",
        "Bytes a provision, one copy": f"{size() / count:,.0f}",
        "`ask`, median": duration(median(asks)),
        "`ask`, mean": duration(mean(asks)),
        "`ask`, 95th percentile": duration(quantiles(asks, n=20)[-1]),
        "Search by words, median": duration(median(searches)),
    }


def main(data, hosts):
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder).rglob("*")
        embedded = measure(folder, data, lambda: sum(file.stat().st_size for file in files))
    with scratch_library(hosts) as url:
        cluster = measure(f"{url}?shards=3", data, lambda: bytes_of(hosts, url, "*"))
    print_header("KoBLEX", "Embedded", "Cluster")
    for name in embedded:
        print_row(name, embedded[name], cluster[name])


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
