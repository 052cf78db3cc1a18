"""Nothing is replaced unless the user meant it."""

from dataclasses import replace
from datetime import date

import pytest
from harbour_act import DAY, OTHER, days, outcomes, saved, text, upload
from laws import found

from hereunder import Library
from hereunder.errors import CancelledError, ConflictError, InputError
from hereunder.library.relabelling import relabelled
from hereunder.readers import read_laws
from hereunder.types.imports import FileChoice
from hereunder.types.law import Upload


@pytest.mark.parametrize("dated", [True, False])
def test_an_upload_of_the_same_name_asks_first(library, dated):
    library.add(upload(dated=dated))
    second = upload(n=5, dated=dated)
    with pytest.raises(ConflictError, match="--replace") as asked:
        library.add(second)
    (law,) = asked.value.current.documents
    assert (law.outcome, law.rival, days(library)) == ("undecided", library.list()[0], ["3"])

    assert outcomes(library.add(second, on_conflict="keep_both")) == ["added"]
    assert (
        outcomes(library.add(second)) == outcomes(library.add(upload(dated=dated))) == ["unchanged"]
    )
    assert days(library) == ["3", "5"]
    assert outcomes(library.add(upload(n=7, dated=dated), on_conflict="replace")) == ["replaced"]
    assert days(library) == ["5", "7"]


def test_a_second_text_with_a_date_of_its_own_is_a_second_version(library):
    library.add(upload(dated=False))
    library.add(upload(n=5, dated=False), in_force_from=DAY)
    assert [document.in_force_from for document in library.list()] == [None, DAY]


def test_another_text_saved_over_a_file_is_no_edit_of_it(library, tmp_path):
    library.add(saved(file := tmp_path / "download.md"))
    assert outcomes(library.add(saved(file, n=5))) == ["replaced"]
    with pytest.raises(ConflictError):
        library.add(saved(file, rules=OTHER))
    assert days(library) == ["5"]


def test_an_amended_text_saved_over_a_file_asks_first(library, tmp_path):
    def published(n, day):
        file.write_text(text(n).replace("---\n", f"---\ncurrent_to: {day}\n", 1))
        return file

    file = tmp_path / "download.md"
    library.add(published(3, "2021-01-01"))
    with pytest.raises(ConflictError, match="its own --date"):
        library.add(published(5, "2024-01-01"))
    assert days(library) == ["3"]


def test_another_contract_on_the_same_form_saved_over_a_file_asks_first(library, tmp_path):
    library.add(saved(file := tmp_path / "lease.md", title="Mooring Agreement"))
    with pytest.raises(ConflictError, match="--keep-both"):
        library.add(saved(file, n=5, title="Mooring Agreement"))
    assert days(library) == ["3"]


@pytest.mark.parametrize(
    ("name", "choice"),
    [
        ("other.md", {}),
        ("act.md", {"on_conflict": "keep_both"}),
        ("act.md", {"in_force_from": DAY}),
    ],
)
def test_a_contract_never_takes_the_name_given_to_another_on_its_form(library, name, choice):
    form = {"title": "Mooring Agreement", "dated": False}
    library.add(upload(**form), title="Zebedee Agreement")
    library.add(upload(name, n=5, **form), **choice)
    assert [law.title for law in library.list()] == ["Mooring Agreement", "Zebedee Agreement"]
    assert days(library) == ["3", "5"]


@pytest.mark.parametrize("on_conflict", [None, "replace"])
def test_two_texts_of_an_act_in_one_folder(library, tmp_path, on_conflict):
    saved(tmp_path / "laws" / "a.md"), saved(tmp_path / "laws" / "b.md", n=5)
    for first in ("added", "unchanged"):
        report = library.add(tmp_path / "laws", on_conflict=on_conflict)
        assert outcomes(report) == [first, "undecided"] and "b.md" in report.failed[0]
    assert days(library) == ["3"]
    assert not library.add(tmp_path / "laws", skip=["b.*"]).failed
    with pytest.raises(InputError, match="No file is named"):
        library.add(tmp_path / "laws", skip=["c.md"])


@pytest.mark.parametrize("name", ["act.md", "part2.md"])
def test_part_two_of_an_act_is_kept_with_part_one(library, name):
    library.add(upload())
    second = upload(name, rules=OTHER, first=4)
    assert outcomes(library.add(second)) == ["added"]
    assert outcomes(library.add(second, upload())) == ["unchanged", "unchanged"]
    assert found(library, "barge") and found(library, "tugs")


def test_an_import_does_only_what_its_preview_showed(library):
    preview = library.add(upload(), dry_run=True, on_conflict="replace")
    library.add(upload("theirs.md", n=5))
    with pytest.raises(ConflictError, match="preview") as refused:
        library.add(upload(), on_conflict="replace", based_on=preview.version)
    now = refused.value.current
    assert (outcomes(preview), outcomes(now), days(library)) == (["added"], ["replaced"], ["5"])
    library.add(upload("tram.md", title="Tram Act 2021", rules=OTHER))  # no concern of it
    library.add(upload(), on_conflict="replace", based_on=now.version)
    assert days(library) == ["3"]


def test_each_file_of_a_batch_has_its_own_choices(library):
    files = upload("a.md"), upload("b.md", n=5), upload("c.md", n=7)
    choices = FileChoice(skip=True), FileChoice(title="Quay Rules", kind="guidance"), FileChoice()
    report = library.add(*files, choices=choices)
    assert [(law.file, law.document.title, law.document.kind) for law in report.documents] == [
        (1, "Quay Rules", "guidance"),
        (2, "Harbour Act 2020", "legislation"),
    ]


def test_a_cancelled_import_stores_nothing_at_whatever_step(library):
    library.add(upload())
    for last in range(100):
        steps = iter(range(last))

        def progress(*_, steps=steps):
            if next(steps, None) is None:
                raise CancelledError

        with Library(library.path, encoder="none", progress=progress) as cancelling:
            try:
                cancelling.add(upload(n=5), on_conflict="replace")
                break
            except CancelledError:
                assert days(library) == ["3"]
    assert last > 2 and days(library) == ["5"]


@pytest.mark.parametrize(
    ("misread", "is_cut_otherwise"),
    [
        ({}, False),
        ({}, True),
        ({"title": "Site Feedback"}, False),
        ({"title": "Harbour Act 2020 (act)"}, True),
        ({"in_force_from": date(2019, 5, 1)}, False),
        ({"in_force_from": None}, False),
    ],
)
def test_a_file_that_an_earlier_release_read_is_not_doubled(
    library, tmp_path, misread, is_cut_otherwise
):
    (law,) = read_laws(file := saved(tmp_path / "act.md"))
    if is_cut_otherwise:
        law = replace(
            law, provisions=(replace(law.provisions[0], text="Home"), *law.provisions[1:])
        )
    library.create()
    library._resources.store().put_documents([relabelled(law, misread)])
    library.add(file)
    assert len(library.list()) == 1 and days(library) == ["3"]
    assert outcomes(library.add(file)) == ["unchanged"]
    assert not library.check().faults


def test_a_file_that_now_reads_as_another_law_asks_first(library, tmp_path):
    (law,) = read_laws(saved(file := tmp_path / "act.md", title="Dock Act 2020"))
    library.create()
    library._resources.store().put_documents([relabelled(law, {})])
    with pytest.raises(ConflictError, match="was read as dock-act-2020"):
        library.add(saved(file, n=5))
    library.add(file, on_conflict="replace")
    assert [document.title for document in library.list()] == ["Harbour Act 2020"]


def test_what_is_no_legal_text_is_added_only_by_force(library):
    file = Upload("list.txt", b"Shopping list\n\nmilk\neggs\nbread\n")
    with pytest.raises(InputError, match="--force"):
        library.add(file)
    assert outcomes(library.add(file, force=True)) == ["added"]
