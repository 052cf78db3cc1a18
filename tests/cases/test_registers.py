"""Registers as firms keep them: their statuses, layouts and cells, and importing them again."""

from datetime import date

import pytest
import xlsxwriter

from hereunder.errors import ConflictError, InputError
from hereunder.types.law import Upload

QA = ("Question", "Answer")
APPROVED = [
    "Approved",
    "Final",
    "Closed - draft lease sent",
    "Approved by JB",
    "승인",
    "已批准",
    "ja",
]
DRAFTS = [
    *("Overruled", "Withdrawn", "Out of date", "Needs review", "폐기", "已废止", "Zorgvuldig", ""),
    *("Closed - overruled", "Final (do not use)", "Approved, subject to review", "Final draft"),
    *("Closed - draft", "Not approved", "미승인", "Approved?", "nicht freigegeben"),
    *("Approved - rescinded", "Closed (cancelled)", "Final: don't use", "Approved, now stale"),
]


def csv(name, *lines):
    return Upload(name, "\n".join(lines).encode())


@pytest.mark.parametrize("header", ["Status", "Approved", "상태"])
def test_only_what_is_plainly_approved_is_approved(library, table, header):
    file = table((*QA, header), *((f"Why {s}?", f"={s}", s) for s in APPROVED + DRAFTS))
    (warning,) = library.cases.add(file).warnings
    assert [case.answer[1:] for case in library.cases.list()] == APPROVED
    assert f"marks {len(DRAFTS)} of its cases" in warning and "Overruled (1)" in warning


@pytest.mark.parametrize("header", ["Status (2024)", "Status of the advice", "State", "처리상태"])
def test_a_column_that_may_be_a_status_withholds_and_no_more(library, table, header):
    rows = ("Why?", "So.", "Overruled"), ("How?", "Thus.", "Married")
    assert "Overruled (1)" in library.cases.add(table((*QA, header), *rows)).warnings[0]
    assert [case.answer for case in library.cases.list()] == ["Thus."]


def test_advice_overruled_in_its_register_is_withheld_though_it_was_edited_here(library, table):
    library.cases.add(table(("id", *QA, "Status"), (1, "Why?", "So.", "Approved")))
    library.cases.edit("1", answer="Because.")
    report = library.cases.add(table(("id", *QA, "Status"), (1, "Why?", "So.", "Overruled")))
    case = library.cases.get("1")
    assert (case.status, case.answer, len(report.rejected)) == ("draft", "Because.", 1)


def test_a_status_takes_back_an_approval_unless_the_user_sets_it_aside(library, table):
    library.cases.add(table((*QA, "Approved", "Status"), ("Why?", "So.", "Yes", "Overruled")))
    assert library.cases.list() == []
    file = table((*QA, "Status"), ("How?", "Thus.", "In court"), name="disputes.csv")
    library.cases.add(file, columns={"status": ""})
    assert len(library.cases.list()) == 1


@pytest.mark.parametrize("as_path", [False, True])
@pytest.mark.parametrize("answer", ["Yes.", "No."])
def test_a_second_file_of_the_same_name_replaces_no_case(library, table, as_path, answer):
    def add(*row, **options):
        file = table(("No", *QA, "Matter"), row)
        return library.cases.add(
            file if as_path else Upload(file.name, file.read_bytes()), **options
        )

    add(1, "May I park?", "Yes.", "A")
    with pytest.raises(ConflictError):
        add(1, "May I park?", answer, "B")
    assert add(1, "May I park?", answer, "B", columns={"id": ""}).added == 1
    assert add(1, "May I park?", answer, "C").added == 1
    assert [case.matter for case in library.cases.list()] == ["A", "B", "C"]


def test_an_upload_is_known_again_by_its_rows_and_not_by_its_name(library):
    library.cases.add(csv("a.csv", "question,answer", "Why?,So.", "How?,Thus."))
    assert library.cases.add(csv("a.csv", "question,answer", "Why?,Since.", "How?,Thus.")).replaced
    assert library.cases.add(csv("a.csv", "question,answer", "Why?,Not so.", "Who?,Me.")).added == 2
    assert len(library.cases.list()) == 4


@pytest.mark.parametrize("name", ["register.csv", "register (1).csv"])
def test_a_mapping_is_remembered(library, name):
    lines = ["id,question,answer,Client ref,When,Law used", "1,Why?,So.,M-1,2021-03-04,s 1 A Act"]
    columns = {"matter": "Client ref", "date": "When", "rests_on": "Law used"}
    assert not library.cases.add(csv("register.csv", *lines), columns=columns).remembered
    report = library.cases.add(csv(name, *lines, "2,How?,Thus.,M-2,2022-03-04,s 2 A Act"))
    assert (report.remembered, report.unchanged, report.added) == (True, 1, 1)
    assert [(c.matter, c.date.year, c.rests_on) for c in library.cases.list()] == [
        ("M-1", 2021, ("s 1 A Act",)),
        ("M-2", 2022, ("s 2 A Act",)),
    ]


def test_a_file_without_a_column_empties_no_field(library, table):
    library.cases.add(
        table(("id", *QA, "Matter", "Date", "Fee"), (1, "Why?", "So.", "M", "4 May 21", 9))
    )
    assert library.cases.add(table(("id", *QA), (1, "Why?", "Because."))).replaced == 1
    (case,) = library.cases.list()
    assert (case.answer, case.matter, case.date) == ("Because.", "M", date(2021, 5, 4))
    assert case.extra == {"Fee": "9"}


def test_the_sheet_and_the_header_row_are_chosen_and_remembered(library, tmp_path):
    with xlsxwriter.Workbook(file := tmp_path / "a.xlsx") as book:
        for name in ("Old", "Advice"):
            sheet = book.add_worksheet(name)
            rows = [("Question", "Answer"), (), ("Asked", "", "Who"), (f"{name}?", "So.", "Ash")]
            for n, row in enumerate(rows):
                sheet.write_row(n, 0, row)
    with pytest.raises(InputError, match=r"no sheet 'New'. It has: Old, Advice"):
        library.cases.add(file, sheet="New")
    with pytest.raises(InputError, match="It has: Asked, column 2, Who") as refused:
        library.cases.add(file, sheet="Advice", header_row=3)
    assert [line for line, _ in refused.value.sheets[1].rows] == [1, 3, 4]

    columns = {"question": "Asked", "answer": "column 2"}
    library.cases.add(file, sheet="Advice", header_row=3, columns=columns)
    again = library.cases.add(file, dry_run=True)
    assert [(sheet.name, sheet.header_row) for sheet in again.sheets] == [
        ("Old", None),
        ("Advice", 3),
    ]
    assert (again.rows, again.unchanged) == (1, 1)
    assert [(case.question, case.answer) for case in library.cases.list()] == [("Advice?", "So.")]


def test_a_year_of_two_digits_is_never_stored_as_such(library):
    with pytest.raises(InputError, match="year"):
        library.cases.retain("Why?", "So.", date="0024-03-01")
    library.cases.add(
        csv("a.csv", "question,answer,date", "Why?,So.,25/03/24", "How?,So.,0024-03-01")
    )
    assert [case.date for case in library.cases.list()] == [date(2024, 3, 25), None]


def test_a_workbook_keeps_its_zeros_and_its_links(library, tmp_path):
    with xlsxwriter.Workbook(file := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ("No", *QA, "Matter", "Link", "Source", "Fee"))
        shown = [("00000", 123), ('"M-"00\\-000', 24007), ("@", "00125"), ("0", 1.5)]
        for line, (number, (code, matter)) in enumerate(
            zip((5.9, 5.1, 5.11, 6), shown, strict=True), 1
        ):
            sheet.write_row(line, 0, (number, f"Why {line}?", "So."))
            sheet.write(line, 3, matter, book.add_format({"num_format": code}))
        sheet.write_url(1, 4, "https://example.org/a?b=1#c", string="The advice")
        sheet.write_formula(1, 5, '=HYPERLINK("https://example.org/j","J")', value="Judgment")
        sheet.write_number(1, 6, 12.5, book.add_format({"num_format": "0.00"}))
    library.cases.add(file)
    first, *_ = cases = library.cases.list()
    assert [case.id for case in cases] == ["5.9", "5.10", "5.11", "6"]
    assert [case.matter for case in cases] == ["00123", "M-24-007", "00125", "1.5"]
    assert (first.url, first.source) == ("https://example.org/a?b=1#c", "Judgment")
    assert first.extra == {
        "Fee": "12.50",
        "Link text": "The advice",
        "Source link": "https://example.org/j",
    }
