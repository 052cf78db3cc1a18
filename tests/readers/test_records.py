"""Rows: corpora, tables of provisions and cases."""

import csv
import gzip
import io
import json

import pytest

from hereunder.cases.reading import read_cases
from hereunder.errors import InputError
from hereunder.readers import read_laws


def lines(*rows):
    return "\n".join(json.dumps(row, ensure_ascii=False) for row in rows)


def table(rows, separator=","):
    csv.writer(saved := io.StringIO(), delimiter=separator).writerows(rows)
    return saved.getvalue()


def test_koblex_rows(read):
    rows = [
        ("연법 1조", "", "제1장 총칙 <개정 2030.1.1>"),
        ("연법 1조  정의(定義)", "", "제1조(정의(定義)) 뜻은 다음과 같다."),
        ("연법 1조  정의(定義)", " 1호", "1. 연"),
        ("연법 1조  정의(定義)", " 2호", "1의2. 줄"),
        ("연법 1조 2 높이", " ", "제1조의2(높이)"),
        ("연법 1조 2 높이", " 1항", "① 낮게 날린다."),
        ("연법 1조 2 높이", " 2항", "① 삭제 <2030.1.1>"),
    ]
    text = lines(
        *(
            {"id": n, "index": i, "hierarchy": i + h, "content": c}
            for n, (i, h, c) in enumerate(rows)
        )
    )
    found = read("statutes.jsonl.gz", gzip.compress(text.encode())).provisions
    assert [(p.source_id, p.citation, p.text, p.lead_in, p.repealed) for p in found] == [
        ("1", "연법 제1조", "뜻은 다음과 같다.", "", False),
        ("2", "연법 제1조 제1호", "1. 연", "뜻은 다음과 같다.", False),
        ("3", "연법 제1조 제1호의2", "1의2. 줄", "뜻은 다음과 같다.", False),
        ("5", "연법 제1조의2 제1항", "① 낮게 날린다.", "", False),
        ("6", "연법 제1조의2 제1항", "① 삭제 <2030.1.1>", "", True),
    ]
    assert len({p.id for p in found}) == 5
    assert found[-1].parents == ("제1장 총칙",)


@pytest.mark.parametrize(
    ("title", "citation", "heading"),
    [
        ("Kite Act, Article 7: Height", "Kite Act, Article 7", "Height"),
        ("Kite Act 2031 s 7A Height", "Kite Act 2031, s 7A", "Height"),
        ("风筝法第一百零七条之一", "《风筝法》第一百零七条之一", ""),
        ("KITE_V2 2.3.1.(4)", "KITE_V2 2.3.1(4)", ""),
        ("Flying at night", "Corpus, “Flying at night”", "Flying at night"),
        ("", "Corpus, “d1”", ""),
    ],
)
def test_beir_titles(read, title, citation, heading):
    (found,) = read(
        "corpus.jsonl", lines({"_id": "d1", "title": title, "text": "Fly low."})
    ).provisions
    assert (found.citation, found.heading, found.source_id) == (citation, heading, "d1")


def test_rows_are_ordered_and_split_and_empty_ones_reported(read):
    texts = {10: "(1). Fly low:\n(a) by day.\n(2). Land.", 2: "Register.", 3: ""}
    rows = [
        {"_id": f"a{n}", "title": f"Kite Act, Article {n}", "text": t} for n, t in texts.items()
    ]
    law = read("corpus.jsonl", lines(*rows))
    assert [(p.source_id, p.paragraph) for p in law.provisions] == [
        ("a2", ""),
        ("a10", "1"),
        ("a10", "2"),
    ]
    assert law.dropped == ("rows with no text: “line 3”",)


PROVISIONS = [
    ["Act", "Section", "Heading", "Text"],
    [
        "Café Act",
        "1",
        "Hours",
        "(1) A café opens at 8; it shuts at 6, or later.\n(2) Not on Sundays.",
    ],
    ["Café Act", "2", "Prices", "Prices are shown “clearly”."],
]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("above", [[], [["Export of 3 May, 2031"], []]])
def test_tables_however_they_are_saved(read, separator, above):
    law = read("table.csv", table(above + PROVISIONS, separator).encode("utf-16"))
    assert [p.citation for p in law.provisions] == [
        "Café Act, s 1(1)",
        "Café Act, s 1(2)",
        "Café Act, s 2",
    ]
    assert law.provisions[0].text == "(1) A café opens at 8; it shuts at 6, or later."


def test_a_workbook(read, archive):
    def cell(value):
        return (
            f"<c><v>{value}</v></c>"
            if value.isdigit()
            else f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        )

    rows = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in PROVISIONS)
    workbook = {
        "_rels/.rels": '<Relationships><Relationship Id="w" Target="xl/workbook.xml" Type="http://schemas.'
        'openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
        "xl/workbook.xml": '<workbook xmlns:r="r"><sheets>'
        '<sheet name="A" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="a" '
        'Target="worksheets/a.xml" Type="http://'
        'schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>',
        "xl/worksheets/a.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    from_csv = read("table.csv", table(PROVISIONS)).provisions
    from_excel = read("table.xlsx", archive(workbook)).provisions
    assert [(p.citation, p.text) for p in from_excel] == [(p.citation, p.text) for p in from_csv]


def test_several_acts_cannot_share_a_title(tmp_path):
    path = tmp_path / "acts.jsonl"
    path.write_text(lines(*({"act": act, "section": 1, "text": "Fly low."} for act in "AB")))
    assert [law.document.title for law in read_laws(path)] == ["A", "B"]
    with pytest.raises(InputError, match="several acts"):
        list(read_laws(path, title="C"))


def test_cases_of_each_layout(tmp_path):
    path = tmp_path / "cases.jsonl"
    source = {"text": "The hedge was cut.", "citation": "Ash v Birch", "url": "https://example.org"}
    path.write_text(
        lines(
            {"id": 7, "question": "Why?", "answer": "So.", "source": source},
            {"Question": "When?", "Answer": "Now.", "provisions": ["a1", "a2"]},
        )
    )
    first, second = read_cases(path)
    assert (first.id, first.source_id, first.source) == ("7", "7", "Ash v Birch")
    assert first.support == "The hedge was cut."
    assert (second.source_id, second.rests_on, len(second.id)) == (None, ("a1", "a2"), 12)


def test_a_case_with_no_answer_is_named_by_its_line(tmp_path):
    path = tmp_path / "cases.csv"
    path.write_text(
        table([["question", "answer"], ["Why?", "One.\nTwo."], ["When?", ""]]), newline=""
    )
    with pytest.raises(InputError, match=r"cases\.csv, line 4: the case has no answer"):
        read_cases(path)


def test_merged_cells_decimal_numbers_and_a_row_with_no_number(read):
    rows = [
        ["Act", "Section", "Subsection", "Heading", "Text"],
        ["Café\xa0Act", "1.0", "1", "Hours", "Open at 8."],
        ["", "", "2", "", "Shut at 6."],
        ["", "", "", "Preamble", "Cafés matter."],
    ]
    citations = [p.citation for p in read("table.csv", table(rows)).provisions]
    assert citations == ["Café Act, s 1(1)", "Café Act, s 1(2)", "Café Act, Preamble"]


def test_tab_separated_text_keeps_unescaped_quotation_marks(read):
    law = read("table.tsv", 'section\ttext\n1\t"Kite" includes a box kite.\n')
    assert law.provisions[0].text == '"Kite" includes a box kite.'
