"""Whole documents: their structure, the account of their figures, and the copy with comments."""

import runpy
from pathlib import Path

import docx
import pytest

from hereunder import Library
from hereunder.errors import InputError

write_docx = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "word_documents.py"))[
    "write_docx"
]

ADVICE = """# Advice on the spill at Pier 7

## 1. Facts

1.1 Acme Shipping Ltd (the "Company") has 310 employees and has held ISO 14001 since 2019.

1.2 The master learned of a spill of 45 litres on 3 March 2024 and reported it after 96 hours.

1.3 The agent wrote "we will deal with it next week". Turnover is EUR 2 million.

## 2. Analysis

2.1 The Harbour Safety Act 2020 (the "Act") applies. A spill is to be reported "without undue \
delay" and within 72 hours after learning of it.[^1] The report was due by 6 March 2024.

2.2 The master did not report the spill within 72 hours, contrary to s 2(1) of the Act. He \
reported after 96 hours.

2.3 The exception for a spill of less than 20 litres does not help.[^2] See section 1 of this \
advice, and clause 14.2 of the charter agreement.

2.4 Section 3(1) of the Act provides:

> A master shall not moor a vessel in the main channel.

**Fines (HSA s 4)**

- The fine is at most EUR 20,000 or 4% of annual turnover.
- A fine is payable within one month, and that may be extended by two months.
- We recommend setting the money aside within 10 days.

| Duty | Limit | Source |
|---|---|---|
| Report a spill | Within 72 hours | HSA s 2(1) |

[^1]: Harbour Safety Act 2020, s 2(1).
[^2]: Harbour Safety Act 2020, s 2(2).
"""


@pytest.mark.parametrize("suffix", ["md", "docx"])
def test_a_sound_advice_raises_no_flag(harbour, tmp_path, suffix):
    path = tmp_path / f"advice.{suffix}"
    write_docx(ADVICE, path) if suffix == "docx" else path.write_text(ADVICE, encoding="utf-8")
    result = harbour.verify(path)
    assert [(c.status, c.detail) for c in result.citations] == [("verified", "")] * 6
    outcomes = {item.written: item.outcome for item in result.items}
    assert {"contradicted", "unchecked"}.isdisjoint(outcomes.values())
    assert outcomes["96 hours"] == outcomes["10 days"] == "facts"
    assert outcomes["6 March 2024"] == "calculated"
    assert outcomes["14001"] == "not_law"


@pytest.mark.parametrize(
    "form",
    [
        "A late report falls under HSA s 2(1). The spill must be reported within {}.",
        "### Reports: HSA s 2(1)\n\n- Report the spill within {}.",
        "**Reports (HSA s 2(1))**\n\nReport the spill within {}.",
        "Reports (HSA s 2(1))\nThe master must report the spill within {}.",
        "Report the spill within {}.\n\n**Legal basis:** HSA s 2(1)",
        "- Report the spill within {}.\n- Keep a copy.\n\nSource: HSA s 2(1)",
        "Report the spill within {}.1 Keep a copy.\n\n1 Harbour Safety Act 2020, s 2(1).",
        "HSA s 2(1) is the rule on reports.\n\nThe master must report the spill within {}.",
        "| Duty | Time | Source |\n|---|---|---|\n| Report a spill | {} | HSA s 2(1) |",
        "Report the spill within {}.\n\nThat follows from HSA s 2(1).",
        "2.1 Under HSA s 2(1), the report is due within {}.",
    ],
)
def test_a_figure_is_tied_to_its_citation(harbour, form):
    (good,) = harbour.verify_text(form.format("72 hours")).citations
    (bad,) = harbour.verify_text(form.format("48 hours")).citations
    assert (good.status, bad.status) == ("verified", "figure_mismatch")
    assert "72 hours" in bad.actual_text


def test_a_figure_with_no_citation_is_reported(harbour):
    text = "HSA s 3(1) applies.\n\n# Other matters\n\nA licence must be renewed within 90 days."
    (item,) = harbour.verify_text(text).items
    assert (text[item.start : item.end], item.outcome) == ("90 days", "unchecked")


def test_the_copy_has_comments_and_is_otherwise_the_same(harbour, tmp_path):
    source, output = tmp_path / "advice.docx", tmp_path / "checked.docx"
    write_docx(ADVICE.replace("EUR 20,000", "EUR 30,000"), source)
    before = source.read_bytes()
    result = harbour.verify(source, output=output)
    original, copy = docx.Document(source), docx.Document(output)
    assert source.read_bytes() == before
    assert [(p.text, p.style.name) for p in copy.paragraphs] == [
        (p.text, p.style.name) for p in original.paragraphs
    ]
    marked = {}
    for start in copy.element.xpath("//w:commentRangeStart"):
        (id_,) = start.attrib.values()
        inside = f"following-sibling::w:r[following-sibling::w:commentRangeEnd[@w:id={id_}]]"
        runs = start.xpath(inside, namespaces=start.nsmap)
        marked[copy.comments.get(int(id_)).text] = "".join(run.text for run in runs)
    assert len(copy.comments) == len(result.citations) + 1
    (wrong,) = (text for text in marked if text.startswith("Figure differs"))
    assert "at most 20 000 EUR" in wrong and marked[wrong] == "HSA s 4"
    assert "EUR 30,000" in marked.values()
    assert len(copy.element.xpath("//w:commentRangeStart/following::*[1]/w:footnoteReference")) == 2


@pytest.mark.parametrize(
    ("source", "output", "message"),
    [
        ("a.docx", "a.docx", "being read"),
        ("a.docx", "a.pdf", "name it .docx"),
        ("a.docx", "no/b.docx", "cannot be written"),
        ("a.txt", "b.docx", "only to a Word document"),
    ],
)
def test_a_copy_that_cannot_be_made_is_explained(harbour, tmp_path, source, output, message):
    write_docx("HSA s 2(1) applies.", tmp_path / "a.docx")
    (tmp_path / "a.txt").write_text("HSA s 2(1) applies.")
    before = (tmp_path / source).read_bytes()
    with pytest.raises(InputError, match=message):
        harbour.verify(tmp_path / source, output=tmp_path / output)
    assert (tmp_path / source).read_bytes() == before


def test_a_claim_that_fits_another_provision_is_doubtful(harbour):
    with Library(harbour.path) as library:
        text = "Nobody may take a buoy out of the harbour (HSA s {})."
        (wrong,) = library.verify_text(text.format("4(2)")).citations
        (right,) = library.verify_text(text.format("3(2)")).citations
    assert (wrong.status, wrong.suggestion) == ("doubtful", "Harbour Safety Act 2020, s 3(2)")
    assert right.status == "exists"
