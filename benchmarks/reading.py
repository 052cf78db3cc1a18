"""How well and how fast published files are read: python benchmarks/reading.py ../shared/data"""

import argparse
import csv
import re
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import pypdfium2 as pdfium

from hereunder.readers import read_laws

# law.go.kr prints amendment history in each format differently.
KOREAN_HISTORY = re.compile(r"<[^<>]*\d{4}[^<>]*>|\[[^\[\]]*\d{4}[^\[\]]*\].*", re.DOTALL)


def sections(path):
    """The text of each section of the body, in its latest wording."""
    (law,) = read_laws(path)
    texts = defaultdict(list)
    for provision in law.provisions:
        if provision.part == "body" and provision.in_force_until is None:
            korean = law.document.language == "ko"
            texts[provision.section].append(
                KOREAN_HISTORY.sub("", provision.text) if korean else provision.text
            )
    return {number: "\n".join(lines) for number, lines in texts.items()}


def words(text):
    return re.findall(r"\w+", text.replace("ㆍ", " "))


def letters(text):
    return "".join(words(text))


def agreement(first, second, form=words):
    one, other = sections(first), sections(second)
    differ = [n for n in one | other if form(one.get(n, "")) != form(other.get(n, ""))]
    same = f"{len(one | other) - len(differ)} of {len(one | other)}"
    print(f"{first.name} / {second.name}: same {form.__name__} in {same}; differ: {differ[:12]}")


def seconds(work, runs):
    """The least processor time of several runs."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def extract(path):
    with pdfium.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range() for page in document]


def pdf_speed(path):
    plain = seconds(lambda: extract(path), 7)
    ours = seconds(lambda: list(read_laws(path)), 7)
    print(f"{path.name}: {ours:.2f} s, {ours / plain:.1f} times pypdfium2's {plain:.2f} s")
    with tempfile.TemporaryDirectory() as folder, pdfium.PdfDocument.new() as longer:
        for _ in range(10):
            longer.import_pages(pdfium.PdfDocument(path))
        longer.save(copy := Path(folder) / "longer.pdf")
        tenfold = seconds(lambda: list(read_laws(copy)), 2)
    print(f"ten times the pages: {tenfold:.2f} s, {tenfold / ours:.1f} times as long")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    files = data / "files"
    with (files / "EXPECTED.tsv").open(encoding="utf-8") as table:
        expected = {
            row["file"]: int(row["sections"]) for row in csv.DictReader(table, delimiter="\t")
        }
    wrong = [name for name, count in expected.items() if len(sections(files / name)) != count]
    print(
        f"section counts right in {len(expected) - len(wrong)} of {len(expected)}; wrong: {wrong}"
    )
    agreement(files / "eurlex_gdpr.html", files / "pdf_eu_gdpr.pdf")
    korean = files / "kr_labor_standards_act_2024-10-22.json"
    agreement(korean, korean.with_suffix(".md"))
    agreement(korean, korean.with_suffix(".pdf"), letters)
    agreement(korean, korean.with_suffix(".pdf"))
    pdf_speed(files / "pdf_eu_gdpr.pdf")
    for corpus in ("koblex/statutes.jsonl.gz", "lecoqa/corpus.jsonl.gz"):
        took = seconds(lambda path=data / corpus: sum(1 for _ in read_laws(path)), 2)
        print(f"{corpus}: {took:.1f} s")


if __name__ == "__main__":
    main()
