"""KoBLEX and a corpus ten times its size, with 20,000 cases. Needs about 4 GB of disk.

python benchmarks/scale.py [TIMES]

The large corpus is KoBLEX over again under other act names and ids. Each case is made from a
provision, and rests on it.
"""

import gzip
import json
import random
import sys
import tempfile
from pathlib import Path

from peers_work import STATUTES, each_once, queries, questions, rows
from timing import cost_of, duration, middle, print_header, print_row, run

from hereunder import Library
from hereunder.types.law import Upload

CASES_A_COPY = 2000
REPEATS = 5
HEREUNDER = sys.executable, "-m", "hereunder"


def write_corpus(file, times):
    with gzip.open(file, "wb", compresslevel=1) as out:
        for copy in range(times):
            mark = chr(ord("가") + 28 * copy) + "국 " if copy else ""
            with gzip.open(STATUTES, "rb") as source:
                while block := b"".join(source.readlines(1 << 20)):
                    for field in "id", "index", "hierarchy":
                        opening = f'"{field}": "'.encode()
                        block = block.replace(opening, opening + mark.encode())
                    out.write(block)


def write_cases(file, count):
    long_rows = [row for row in rows(STATUTES) if 150 < len(row["content"]) < 400]
    with file.open("w", encoding="utf-8") as out:
        for row in random.Random(0).sample(long_rows, count):
            question = f"{row['hierarchy']}: {row['content'][:80]}에 관하여 어떻게 정하고 있습니까?"
            case = {"id": row["id"], "question": question, "answer": row["content"]}
            print(json.dumps(case | {"rests_on": [row["id"]]}, ensure_ascii=False), file=out)


def one_act(number):
    articles = (
        f"제{n}조(정박) 선박은 {n}번 부두에 {number}일 동안 정박할 수 있다." for n in range(1, 201)
    )
    return Upload(f"{number}.txt", "\n".join([f"제{number}항만 정박법", *articles]).encode())


def process(*words):
    cost, _ = run(*HEREUNDER, *words, "--json")
    return f"{duration(cost.wall)} ({duration(cost.processor)} processor), {cost.memory >> 20} MB"


def usual(work, arguments):
    return duration(middle([cost_of(work, argument) for argument in arguments]).wall)


def measure(work, times):
    """By row of the table. With `times` 0, the library starts empty."""
    folder, found = work / f"library-{times}", {}
    acts = [one_act(number) for number in range(REPEATS)]
    if times:
        write_corpus(corpus := work / "corpus.jsonl.gz", times)
        found["Import, a whole process"] = process("add", corpus, "--library", folder)
        size = sum(file.stat().st_size for file in folder.rglob("*"))
        found["On disk"] = f"{size >> 20} MB"
        found["A new process answers a question"] = process(
            "ask", queries()[0], "--library", folder
        )
    with Library(folder) as library:
        if times:
            search = each_once(lambda query: library.search(query, mode="words").hits, queries())
            found["A word search, warm"] = duration(search.wall)
            found["A question, warm"] = asked(library)
        found["Add an act of 200 articles"] = usual(library.add, acts)
        if not times:
            return found
        laws = random.Random(0).sample(library.list(), REPEATS)
        found["Remove an act"] = usual(library.remove, [law.id for law in laws])
        write_cases(cases := work / "cases.jsonl", CASES_A_COPY * times)
        found["Import the cases"] = process("cases", "add", cases, "--library", folder)
        found["A question, warm, with the cases"] = asked(library)
        found["Add an act, with the cases"] = usual(
            library.add, map(one_act, range(9, 9 + REPEATS))
        )
        found["Keep a case"] = usual(lambda q: library.cases.retain(*q), questions()[:REPEATS])
        ids = [case["id"] for case, _ in zip(rows(cases), range(REPEATS), strict=False)]
        found["Delete a case"] = usual(library.cases.remove, ids)
    return found


def asked(library):
    return duration(each_once(lambda pair: library.ask(*pair).text, questions()[:50]).wall)


if __name__ == "__main__":
    sizes = sorted({0, 1, int(sys.argv[1]) if sys.argv[1:] else 10})
    with tempfile.TemporaryDirectory() as work:
        columns = [measure(Path(work), times) for times in sizes]
    names = [f"{205_802 * times:,} rows, {CASES_A_COPY * times:,} cases" for times in sizes[1:]]
    print_header("Work", "Empty", *names)
    for row in columns[-1]:
        print_row(row, *(column.get(row, "") for column in columns))
