import csv
import io
import json
import zipfile
from datetime import date, timedelta

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from hereunder import Library
from hereunder.types.law import Upload

FORMATS = ("csv", "xlsx", "json", "jsonl")
AWKWARD = [
    *("=1+1", "+49 30", "-5", "@SUM(A1)", "'=quoted", "007", "1e5", "3/4", "1.50", "TRUE"),
    *("5%", "1,000"),
    *("a\r\nb\rc", "nul\0bell\a\x1b", "_x000D_ _x005F_ _x0041_", '"', "<r>x</r>", "a,b;c\td"),
    *("long words  \n" * 6000 + "end", "😀" * 20_000),
]


def reimported(library, format):
    with Library.temporary(encoder="none") as other:
        report = other.cases.add(Upload(f"a.{format}", library.cases.export_bytes(format)))
        assert not report.rejected
        return other.cases.list(status=None)


@pytest.mark.parametrize("format", FORMATS)
def test_awkward_cells_survive_a_round_trip(library, jsonl, format):
    rows = [
        {"id": f"0{n}", "answer": text, "tags": [text[:30], "b"], "fee": text, "extra.id": "own"}
        for n, text in enumerate(AWKWARD)
    ]
    library.cases.add(jsonl(*rows, {"approval": "draft", "=cmd": "1", "date": "2020-01-02"}))
    cases = library.cases.list(status=None)
    assert [case.answer for case in cases[:-1]] == AWKWARD
    assert reimported(library, format) == cases
    again = library.cases.add(Upload(f"a.{format}", library.cases.export_bytes(format)))
    assert again.unchanged == len(cases)


texts = st.text(st.sampled_from("ab '\"=-,;|[]\n\r\t\0_x0D\x0b\x85\ufffe가"), max_size=8)


@settings(max_examples=4)
@given(st.lists(texts.filter(str.strip), min_size=40, max_size=40))
def test_any_text_survives_a_round_trip(cells):
    rows = [
        {"id": n, "question": t, "answer": t, "rests_on": [t, "x"]} for n, t in enumerate(cells)
    ]
    with Library.temporary(encoder="none") as library:
        library.cases.add(Upload("a.json", json.dumps(rows).encode()))
        assert reimported(library, "csv") == reimported(library, "xlsx") == library.cases.list()


def test_cells_stay_text_in_a_spreadsheet(library, jsonl):
    library.cases.add(jsonl(*({"answer": text} for text in AWKWARD[:12])))
    rows = csv.DictReader(io.StringIO(library.cases.export_bytes("csv").decode("utf-8-sig")))
    assert [row["answer"] for row in rows] == [f"'{text}" for text in AWKWARD[:12]]
    book = zipfile.ZipFile(io.BytesIO(library.cases.export_bytes("xlsx")))
    sheet = book.read("xl/worksheets/sheet1.xml").decode()
    assert "<f>" not in sheet and sheet.count("<c ") == sheet.count('t="s"')


def test_a_13000_row_spreadsheet_imports_whole_and_survives_a_round_trip(library, tmp_path):
    days = [date(2005, 1, 1) + timedelta(n % 6000) for n in range(13_000)]
    spellings = ("%Y-%m-%d", "%d/%m/%Y", "%d %B %Y", "%b %d, %Y", "%d.%m.%Y", "%Y년 %m월 %d일")
    with xlsxwriter.Workbook(tmp_path / "advice.xlsx") as book:
        sheet, as_date = book.add_worksheet(), book.add_format({"num_format": "d mmm yy"})
        sheet.write(0, 0, "Register of advice")
        sheet.write_row(2, 0, ["Question", "Advice", "Client", "Date"])
        for n, day in enumerate(days):
            row = 3 + n + n // 100  # an empty row after each hundred
            sheet.write_row(row, 0, [f"Is {n} due?", f'Yes, "{n}".\n\nSecond line.', f"{n:06}"])
            if n % 8 < 6:
                sheet.write(row, 3, day.strftime(spellings[n % 8]))
            else:
                sheet.write_datetime(row, 3, day, as_date if n % 2 else book.formats[0])
    report = library.cases.add(tmp_path / "advice.xlsx")
    assert (report.rows, report.added, report.warnings) == (13_000, 13_000, ())
    cases = library.cases.list()
    assert [(c.question, c.answer, c.extra["Client"], c.date) for c in cases] == [
        (f"Is {n} due?", f'Yes, "{n}".\n\nSecond line.', f"{n:06}", day)
        for n, day in enumerate(days)
    ]
    assert library.cases.add(tmp_path / "advice.xlsx").unchanged == 13_000
    assert reimported(library, "xlsx") == cases
