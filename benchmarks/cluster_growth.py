"""How the nodes' work on a question grows with the library: KoBLEX once, then five times over.

python benchmarks/cluster_growth.py DATA HOST:PORT
"""

import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from cluster import node_seconds, scratch_library
from timing import duration, print_header, print_row

from hereunder import Library
from hereunder.evaluation.datasets import load_dataset
from hereunder.stores.locations import locate
from hereunder.types.law import ParsedLaw

COPIES = 5
QUESTIONS = 60


def copies_of(store):
    for document in store.documents():
        provisions = store.provisions_of(document.id)
        for n in range(1, COPIES):
            name = f"{document.id}-{n}"
            renamed = (
                replace(p, id=name + p.id.removeprefix(document.id), document_id=name)
                for p in provisions
            )
            other = replace(document, id=name, law=name, title=f"{n} {document.title}")
            yield ParsedLaw(other, tuple(renamed))


def seconds_a_question(url, hosts, questions):
    for _ in range(2):  # the first round warms the JVM
        start = node_seconds(hosts)
        with Library(url) as library:
            list(library.ask_many(questions))
    return (node_seconds(hosts) - start) / len(questions)


def main(data, hosts):
    questions = [e.question for e in load_dataset(data / "koblex/dev.jsonl").examples[:QUESTIONS]]
    print_header("Provisions in force", "The nodes' processor time for `ask`")
    with scratch_library(hosts) as url, closing(locate(url).open(create=True)) as store:
        with Library(url) as library:
            library.add(data / "koblex/statutes.jsonl.gz")
        for more in ((), copies_of(store)):
            store.put_documents(more)
            seconds = seconds_a_question(url, hosts, questions)
            print_row(f"{store.count('provisions'):,}", duration(seconds))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
