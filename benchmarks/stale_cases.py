"""Stale flags against real amendments, and what a casebase of 20,000 cases costs.

python benchmarks/stale_cases.py [DATA]
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

from hereunder import Library
from hereunder.types.law import Upload

CASES = 20_000
KOREAN = "kr_labor_standards_act_"
PAIRS = [
    (f"{KOREAN}2021-05-18.md", f"{KOREAN}2024-10-22.md"),
    (f"{KOREAN}2021-05-18.md", f"{KOREAN}2024-10-22.json"),
    (f"{KOREAN}2021-05-18.md", f"{KOREAN}2024-10-22.pdf"),
    (f"{KOREAN}2024-10-22.md", f"{KOREAN}2024-10-22.pdf"),
    ("canada_human-rights-act_2019-07-12.xml", "canada_human-rights-act_2024-08-19.xml"),
    ("txt_eu_gdpr.txt", "eurlex_gdpr.html"),
]


def upload(rows: list[dict]) -> Upload:
    return Upload("cases.jsonl", "\n".join(map(json.dumps, rows)).encode())


def citations(library: Library) -> list[str]:
    provisions = library.provisions(library.list()[0])
    return list({p.citation: 0 for p in provisions if p.part == "body" and not p.repealed})


def flags(files: Path) -> None:
    """One case rests on each provision of the first text, and then the second is added."""
    print("| First text | Second text | Cases | Linked | Flagged |\n|---|---|---|---|---|")
    for old, new in PAIRS:
        with Library.temporary(encoder="none") as library:
            library.add(files / old)
            rows = [
                {"question": "?", "answer": "!", "id": c, "rests_on": [c]}
                for c in citations(library)
            ]
            library.cases.add(upload(rows))
            linked = sum(bool(case.links) for case in library.cases.list())
            first = library.list()[0]
            library.add(files / new)
            if len({law.law for law in library.list()}) > 1:  # it has another title
                library.remove(first.id)
            print(f"| {old} | {new} | {len(rows)} | {linked} | {len(library.cases.stale())} |")


def costs(files: Path) -> None:
    with Library.temporary(encoder="none") as library:
        library.add(files / PAIRS[0][0])
        provisions = [p for p in library.provisions(library.list()[0]) if p.part == "body"]
        rows = []
        for n in range(CASES):
            main, cited = provisions[n % len(provisions)], provisions[7 * n % len(provisions)]
            answer = f"{cited.citation}에 따릅니다. {main.text}"
            rows.append({"id": n, "question": f"{main.heading} {n}?", "answer": answer})
            rows[-1] |= {"rests_on": [main.citation], "date": f"2022-{n % 12 + 1}-{n % 28 + 1}"}
        cases = library.cases
        steps: dict[str, Callable[[], object]] = {
            f"Import {CASES:,} cases, each citing two provisions": lambda: cases.add(upload(rows)),
            "Import them again": lambda: cases.add(upload(rows)),
            "Add an act that they do not cite": lambda: library.add(files / "gii_kschg.xml"),
            "Add a new version of the act that all cite": lambda: library.add(files / PAIRS[0][1]),
            "List the stale ones": cases.stale,
            "Approve one": lambda: cases.retain("해고?", "30일.", rests_on=["근로기준법 제26조"]),
            "Confirm one": lambda: cases.confirm("1"),
            "Edit one's answer": lambda: cases.edit("2", answer="아닙니다."),
            "Delete one": lambda: cases.remove("3"),
            "Export as XLSX": lambda: cases.export_bytes("xlsx"),
        }
        print("\n| Step | Seconds | Processor seconds |\n|---|---|---|")
        for name, step in steps.items():
            wall, processor = time.perf_counter(), time.process_time()
            step()
            wall, processor = time.perf_counter() - wall, time.process_time() - processor
            print(f"| {name} | {wall:.2f} | {processor:.2f} |")


if __name__ == "__main__":
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/data") / "files"
    flags(folder)
    costs(folder)
