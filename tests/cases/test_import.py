import json
from datetime import date

import pytest
import xlsxwriter

from hereunder.errors import InputError
from hereunder.types.law import Upload

QA = ("Question", "Answer")


def counts(report):
    kinds = (report.added, report.replaced, report.unchanged, report.duplicates, report.deleted)
    assert sum(kinds) + len(report.rejected) == report.rows
    return (*kinds, len(report.rejected))


def answers(library):
    return sorted(case.answer for case in library.cases.list())


@pytest.mark.parametrize(
    "header",
    [
        "No.,Client question,Our advice,Date of advice,Fee earner,Matter no,Keywords,Legal basis",
        "연번,질의 내용,회신 내용,회신일자,담당자,사건번호,분류,관련 법령",
        "序号,咨询问题,答复,日期,律师,案号,标签,法律依据",
        "Nr.,Frage:,Antwort (kurz),Datum,Bearbeiter,Az.,Schlagwörter,Rechtsgrundlage",
    ],
)
def test_usual_column_names(library, table, header):
    row = ["7", "Why?", "So.", "2021-03-04", "Ash", "M-1", "pay, leave", "s 1 A Act;\ns 2 B Act"]
    library.cases.add(table(["Advice, 2021"], [], header.split(","), row, separator=";"))
    (case,) = library.cases.list()
    assert (case.id, case.question, case.answer) == ("7", "Why?", "So.")
    assert (case.date, case.author, case.matter) == (date(2021, 3, 4), "Ash", "M-1")
    assert (case.tags, case.rests_on) == (("pay", "leave"), ("s 1 A Act", "s 2 B Act"))
    assert not case.extra


def test_other_columns_are_mapped_or_kept(library, table):
    file = table(["Asked", "Said", "Fee", "", "Fee", "Date"], ["Why?", "So.", "9", "x", "8", "May"])
    with pytest.raises(InputError, match=r"no column for the question.*Asked, Said") as refused:
        library.cases.add(file)
    assert "Said" in refused.value.columns
    columns = {"question": "asked", "answer": "Said", "date": ""}
    with pytest.raises(InputError, match="no column named 'Who'"):
        library.cases.add(file, columns=columns | {"author": "Who"})

    preview = library.cases.add(file, columns=columns, dry_run=True)
    assert preview.columns == {"Asked": "question", "Said": "answer"}
    assert (preview.added, preview.preview[0].answer, library.exists()) == (1, "So.", False)
    library.cases.add(file, columns=columns)
    assert library.cases.list()[0].extra == {
        "Fee": "9",
        "column 4": "x",
        "Fee 2": "8",
        "Date": "May",
    }


def test_a_bad_row_is_listed_and_loses_no_other(library):
    lines = ["id,question,answer", '1,Why?,"One.\nTwo."', "2,When?,", "3,Who?,Me, too"]
    lines += ['4,How?,"He said "no" then\nleft."', "1,Else?,Other.", "5,Where?,Here."]
    lines += ["5,Where?,Here.", "id,question,answer"]
    report = library.cases.add(Upload("a.csv", "\n".join(lines).encode()))
    assert counts(report) == (2, 0, 0, 1, 0, 5)
    causes = {row.line: row.cause for row in report.rejected}
    assert "no answer" in causes[4] and "4 cells" in causes[5] and "quoted" in causes[6]
    assert "already used on line 2" in causes[8]
    assert answers(library) == ["Here.", "One.\nTwo."]


def test_json_in_its_usual_shapes(library):
    rows = [{"query": "Why?", "response": "So."}, {"Q": "How?", "A": "Thus.", "fee": [1, 2]}]
    wrapped = json.dumps({"version": 1, "cases": rows}, indent=1)
    assert library.cases.add(Upload("a.json", wrapped.encode())).added == 2
    lines = "\n".join([*map(json.dumps, rows), "{broken", "", "3"])
    report = library.cases.add(Upload("a.jsonl", lines.encode()))
    assert (report.unchanged, [row.line for row in report.rejected]) == (2, [3, 5])
    assert library.cases.list()[1].extra == {"fee": "[1,2]"}


def test_sheets_merged_cells_and_excel_dates(library, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet("Read me").write_row(0, 0, ["Keep", "this safe"])
        first, second = book.add_worksheet("2020"), book.add_worksheet("2021")
        for n, row in enumerate([(*QA, "Date", "Matter"), ("A?", 14), ("B?", "b", 44000)]):
            first.write_row(n, 0, row)
        first.write_datetime(1, 2, date(2020, 1, 2), book.add_format({"num_format": "d/m/yy"}))
        first.merge_range(1, 3, 2, 3, "M-1")
        for n, row in enumerate([QA[::-1], ("c", "C?"), ("d",)], 2):
            second.write_row(n, 1, row)
    report = library.cases.add(tmp_path / "a.xlsx")
    assert [(c.answer, c.date, c.matter) for c in library.cases.list()] == [
        ("14", date(2020, 1, 2), "M-1"),
        ("b", date(2020, 6, 18), "M-1"),
        ("c", None, ""),
    ]
    assert str(report.rejected[0]).startswith("sheet 2021, line 5: the case has no question")
    assert "Read me" in report.warnings[0]


@pytest.mark.parametrize(
    ("header", "cells", "order", "first"),
    [
        ("Date", ["03/04/2021", "25/04/2021"], None, "2021-04-03"),
        ("Date", ["03/04/2021", "4/25/21"], None, "2021-03-04"),
        ("Date", ["03/04/2021", "25.04.2021"], None, None),
        ("Date", ["03/04/2021", "25/04/2021", "04/25/2021"], None, None),
        ("Date", ["03/04/2021"], "mdy", "2021-03-04"),
        ("Date", ["3.4.21"], None, "2021-04-03"),
        ("일자", ["21.03.04"], None, None),
        ("일자", ["21.03.04"], "ymd", "2021-03-04"),
        ("일자", ["2021. 3. 4.(목)"], None, "2021-03-04"),
        ("Date", ["Thursday, 4 March 2021"], None, "2021-03-04"),
        ("Date", ["4-Mar-21"], None, "2021-03-04"),
        ("Date", ["31/02/2021"], None, None),
    ],
)
def test_a_column_settles_its_dates_or_says_why_not(library, table, header, cells, order, first):
    rows = [(f"Why {n}?", "So.", cell) for n, cell in enumerate(cells)]
    report = library.cases.add(table((*QA, header), *rows), date_order=order)
    case = library.cases.list()[0]
    assert case.date == (first and date.fromisoformat(first))
    if not first:
        assert f"line 2: '{cells[0]}'" in report.warnings[0]
        assert case.extra == {"date as written": cells[0]}


def test_a_rerun_without_ids_changes_nothing_in_any_order(library, table):
    rows = [("Why?", "So.", "M-1"), ("Why?", "So.", "M-2"), ("How?", "Thus.", "")]
    assert library.cases.add(table((*QA, "Matter"), *rows)).added == 3
    before = library.cases.list()
    for name in ("cases.csv", "copy.csv"):
        file = table((*QA, "Matter"), *rows[::-1], name=name)
        assert counts(library.cases.add(file)) == (0, 0, 3, 0, 0, 0)
    assert library.cases.list() == before


def test_an_answer_edited_in_a_file_without_ids_replaces_its_case(library, table):
    library.cases.add(table(QA, ("Why?", "So."), ("How?", "Thus.")))
    report = library.cases.add(table(QA, ("Why?", "Because.")))
    assert counts(report) == (0, 1, 0, 0, 0, 0) and "no longer in the file" in report.warnings[0]
    library.cases.add(table(QA, ("Why?", "Another view."), name="other.csv"))
    assert answers(library) == ["Another view.", "Because.", "Thus."]


@pytest.mark.parametrize("ids", ["id", "shelf"])
def test_a_rerun_undoes_no_edit_and_no_deletion(library, table, ids):
    file = table((ids, *QA), (1, "Why?", "So."), (2, "How?", "Thus."))
    library.cases.add(file)
    first, second = library.cases.list()
    library.cases.edit(first.id, question="Why not?", answer="Corrected.")
    library.cases.remove(second.id)
    assert counts(library.cases.add(file)) == (0, 0, 1, 0, 1, 0)

    table((ids, *QA), (1, "Why?", "Changed in the file."), (2, "How?", "Thus."))
    assert "edited in the library" in library.cases.add(file).rejected[0].cause
    assert answers(library) == ["Corrected."]
    library.cases.add(file, overwrite=True)
    assert answers(library) == ["Changed in the file.", "Thus."]


def test_two_files_that_both_number_from_one(library, table):
    library.cases.add(table(("No", *QA), (1, "Why?", "So.")))
    other = table(("No", *QA), (1, "How?", "Thus."), (2, "Who?", "Me."), name="b.csv")
    with pytest.raises(InputError, match="other cases with the ids 1"):
        library.cases.add(other)
    assert library.cases.add(other, columns={"id": ""}).added == 2
    assert answers(library) == ["Me.", "So.", "Thus."]


def test_rows_that_a_table_calls_drafts_are_drafts(library, table):
    library.cases.add(table((*QA, "Status"), ("Why?", "So.", "Closed"), ("How?", "Thus.", "Draft")))
    assert answers(library) == ["So."]
    assert [case.answer for case in library.cases.list(status="draft")] == ["Thus."]


def test_a_file_that_gains_ids_doubles_no_case(library, table):
    library.cases.add(table(QA, ("Why?", "So.")))
    file = table(("No", *QA), (1, "Why?", "So."))
    assert [counts(library.cases.add(file))[:3] for _ in range(2)] == [(0, 1, 0), (0, 0, 1)]


@pytest.mark.parametrize("row", [(1, "May I smoke?", "Yes", "A"), (1, "May I park?", "No", "B")])
def test_another_file_that_shares_an_id_and_a_cell_replaces_nothing(library, table, row):
    header = ("No", "Question", "Answer", "Matter")
    library.cases.add(table(header, (1, "May I park?", "Yes", "A")))
    with pytest.raises(InputError, match="other cases with the ids 1"):
        library.cases.add(table(header, row, name="other.csv"))
    assert library.cases.add(table(header, row), overwrite=True).replaced == 1


def test_importing_again_without_ids_doubles_no_case(library, table):
    file = table(("No", "Question", "Answer"), (1, "a?", "a"), (2, "b?", "b"), (1, "c?", "c"))
    assert "--column id=" in library.cases.add(file).rejected[0].cause
    library.cases.add(file, columns={"id": ""})
    assert library.cases.add(file, columns={"id": ""}).unchanged == 3
    assert sorted(case.answer for case in library.cases.list()) == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("header", "withheld", "used"),
    [
        ("Status", ["Draft - do not use", "Superseded", "In review", "Pending", ""], ["Final"]),
        ("Approved?", ["No", "N", "Rejected", "not approved", "NB 2021", ""], ["Yes"]),
    ],
)
def test_advice_that_a_table_withholds_is_not_reused(library, table, header, withheld, used):
    rows = [(f"Is it {word}?", f"{word}.", word) for word in (*withheld, *used)]
    report = library.cases.add(table(("Question", "Answer", header), *rows))
    assert f"marks {len(withheld)} of its cases as not approved" in report.warnings[0]
    assert [[*case.extra.values(), ""][0] for case in library.cases.list()] == used
    exported = Upload("all.csv", library.cases.export_bytes("csv"))
    assert library.cases.add(exported).unchanged == len(rows)


def test_a_korean_date_with_one_digit_for_its_day(library, table):
    library.cases.add(table(("질의", "회신", "회신일자"), ("가?", "네", "21.3.5")))
    assert library.cases.list()[0].date == date(2021, 3, 5)


def test_an_export_does_not_overwrite_the_file_that_cases_came_from(library, table):
    file = table(("Question", "Answer"), ("a?", "a"), ("Not answered yet?", ""))
    library.cases.add(file)
    with pytest.raises(InputError, match="imported from it"):
        library.cases.export(file)
    assert "Not answered yet?" in file.read_text()
