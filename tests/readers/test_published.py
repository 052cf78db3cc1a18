"""Laws as their publishers gave them."""

import csv
import re
from collections import defaultdict
from datetime import date
from functools import cache

from hereunder.readers import read_laws


@cache
def law_in(path):
    (law,) = read_laws(path)
    return law


def words_by_section(path):
    words = defaultdict(list)
    for provision in law_in(path).provisions:
        if provision.part == "body":
            words[provision.section] += re.findall(r"\w+", provision.text)
    return words


def test_every_count(shared):
    with (shared / "files/EXPECTED.tsv").open(encoding="utf-8") as table:
        expected = {
            row["file"]: int(row["sections"]) for row in csv.DictReader(table, delimiter="\t")
        }
    assert {
        name: law_in(shared / "files" / name).document.sections for name in expected
    } == expected


def test_pdf_and_html_give_the_same_words(shared):
    html = words_by_section(shared / "files/eurlex_gdpr.html")
    assert words_by_section(shared / "files/pdf_eu_gdpr.pdf") == html


def test_three_formats_give_the_same_articles(shared):
    json, markdown, pdf = (
        list(words_by_section(shared / f"files/kr_labor_standards_act_2024-10-22.{suffix}"))
        for suffix in ("json", "md", "pdf")
    )
    assert json == markdown == pdf


def test_two_versions_of_one_act(shared):
    old, new = (law_in(path) for path in sorted(shared.glob("files/canada_human-rights-act_*")))
    assert old.document.law == new.document.law
    assert (old.document.in_force_from, new.document.in_force_from) == (
        date(2019, 7, 12),
        date(2024, 8, 19),
    )
    assert [any(p.section == "32.2" for p in law.provisions) for law in (old, new)] == [False, True]
    waiting = [p for p in old.provisions if p.section == "AMENDMENTS NOT IN FORCE"]
    assert waiting and not any(p.in_force_on(date(2025, 1, 1)) for p in waiting)


def test_more_publishers(shared):
    with (shared / "more-files/EXPECTED.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    laws = {row["file"]: law_in(shared / "more-files" / row["file"]) for row in rows}
    # That printout shows superseded wording struck through, which a PDF's text does not tell.
    assert [name for name, law in laws.items() if law.gaps] == ["br_lgpd.pdf"]
    for row in rows:
        law = laws[row["file"]]
        assert law.document.kind == row["kind"]
        assert law.gaps or row["sections"] in ("", str(law.document.sections))
        assert any(row["phrase"] in p.text for p in law.provisions if p.part == "body")
    (struck,) = [p for p in laws["in_it_act_2000.pdf"].provisions if p.section == "66A"]
    assert struck.repealed
