import shutil
from pathlib import Path

import pytest

DEPOSIT = "A landlord must return the deposit to the tenant within 14 days after the tenancy ends."
DOGS = """Dogs Act 2020

1. Licence
(1) A keeper of a dog must hold a licence.
(2) The fee for a licence is {fee} crowns.

2. Leads
A dog must be kept on a lead in a public park.
"""


def write_dogs(name="dogs.txt", fee=20, extra=""):
    Path(name).write_text(DOGS.format(fee=fee) + extra, encoding="utf-8")
    return name


def test_add_then_list(cli, examples):
    added = cli("add", examples / "laws")
    assert added.status == 0
    assert "Added Residential Tenancies Act 2019" in added.out
    assert {d["title"]: d["sections"] for d in cli("list", "--json").json} == {
        "Consumer Sales Act 2018": 8,
        "Employment Standards Act 2021": 11,
        "Residential Tenancies Act 2019": 13,
        "Small Claims Act 2020": 6,
    }
    assert "2021-07-01" in cli("list").out


def test_adding_again_says_that_nothing_changed(cli, averland, examples):
    assert cli("add", examples / "laws").out.count("Unchanged") == 4


def test_a_dry_run_stores_nothing(cli, averland):
    assert "Would be added Dogs Act 2020" in cli("add", write_dogs(), "--dry-run").out
    assert len(cli("list", "--json").json) == 4


def test_title_and_date_can_be_given(cli):
    cli("add", write_dogs(), "--title", "Hounds Act", "--date", "1 March 2021")
    [document] = cli("list", "--json").json
    assert (document["title"], document["in_force_from"]) == ("Hounds Act", "2021-03-01")


def test_one_bad_file_in_a_folder_is_reported_and_the_rest_come_in(cli, examples):
    shutil.copytree(examples / "laws", "laws")
    Path("laws/broken.pdf").write_bytes(b"%PDF-1.7 cut short")
    added = cli("add", "laws")
    assert added.status == 2
    assert "broken.pdf" in added.err
    assert len(cli("list", "--json").json) == 4


def test_the_library_option_outranks_the_environment(cli, monkeypatch):
    monkeypatch.setenv("HEREUNDER_LIBRARY", "first")
    cli("add", write_dogs())
    cli("add", "dogs.txt", "--library", "second", "--title", "Other Act")
    assert [d["title"] for d in cli("list", "--json").json] == ["Dogs Act 2020"]
    assert Path("first").is_dir() and Path("second").is_dir()
    assert not Path(".hereunder").exists()


def test_show(cli, averland):
    citation = "s 5(1) Residential Tenancies Act 2019"
    assert cli("show", citation, "--json").json["text"] == f"(1) {DEPOSIT}"
    shown = cli("show", citation).out
    assert "Return of deposit" in shown and DEPOSIT in shown
    assert cli("show", citation, "--as-of", "2019-12-31").status == 2


def test_search_ranks_and_can_be_limited(cli, averland):
    hits = cli("search", "return of the deposit", "-k", 2, "--json").json["hits"]
    assert len(hits) == 2 and hits[0]["score"] >= hits[1]["score"]
    assert {"id", "citation", "text", "source_id"} <= hits[0]["provision"].keys()
    assert DEPOSIT in cli("search", "return of the deposit").out
    limited = cli("search", "notice", "--in", "Employment Standards Act", "--words", "--json")
    acts = {hit["provision"]["document_id"] for hit in limited.json["hits"]}
    assert len(acts) == 1 and "employment" in acts.pop()


def test_a_removed_law_is_no_longer_found(cli, averland):
    assert "Removed Residential" in cli("remove", "Residential Tenancies Act 2019").out
    assert len(cli("list", "--json").json) == 3
    assert "deposit" not in cli("search", "deposit").out


def test_verify_exits_1_and_shows_the_real_words_beside_a_mismatch(cli, averland):
    memo = Path("memo.txt")
    claim = 'Section 5(1) of the Residential Tenancies Act 2019 says "{}"'
    memo.write_text(claim.format(DEPOSIT))
    assert cli("verify", memo).status == 0
    memo.write_text(claim.format(DEPOSIT.replace("must", "may")))
    checked = cli("verify", memo)
    assert checked.status == 1
    assert "quote mismatch" in checked.out and "must return the deposit" in checked.out
    assert cli("verify", memo, "--json").json["citations"][0]["status"] == "quote_mismatch"


def test_diff_shows_what_changed(cli):
    cli("add", write_dogs(), "--date", "2020-01-01")
    later = write_dogs("later.txt", 35, "\n3. Fouling\nA keeper must clean up after a dog.\n")
    cli("add", later, "--date", "2024-01-01")
    shown = cli("diff", "Dogs Act").out
    assert "[-20-]" in shown and "{+35+}" in shown and "clean up" in shown
    assert "public park" not in shown
    assert "clean up" in cli("diff", "Dogs Act", "--json").out


def test_cases_are_added_searched_listed_and_removed(cli, examples):
    assert "20 added" in cli("cases", "add", examples / "cases.jsonl").out
    question = "The courier lost my parcel. Who pays?"
    hits = cli("cases", "search", question, "-k", 2, "--json").json["hits"]
    assert len(hits) == 2 and hits[0]["case"]["id"] == "case-18"
    assert {"id", "question", "answer", "source_id"} <= hits[0]["case"].keys()
    by_parts = cli("cases", "search", question, "--method", "cbr").out
    assert "question 0." in by_parts and "support 0." in by_parts
    assert cli("cases", "remove", "case-18").status == 0
    assert len(cli("cases", "list", "--json").json) == 19
    assert "case-18" not in cli("cases", "list").out


def test_a_law_cannot_steer_the_terminal(cli):
    cli("add", write_dogs(extra="\n3. Signs\nWrite [bold]no[/red] :dog: \x1b[2J\x9b31m here.\n"))
    for command in (("show", "s 3"), ("search", "signs"), ("ask", "What must I write on signs?")):
        shown = cli(*command).out
        assert "[bold]no[/red] :dog:" in shown
        assert "\x1b" not in shown and "\x9b" not in shown


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("add", "missing.pdf"), "missing.pdf"),
        (("verify", "missing.txt"), "missing.txt"),
        (("cases", "add", "missing.jsonl"), "missing.jsonl"),
        (("cases", "remove", "case-99"), "case-99"),
        (("remove", "Mining Act"), "Mining Act"),
        (("show", "s 99 Small Claims Act 2020"), "99"),
        (("show", "s", "5"), "quotes"),
        (("search", "rent", "-k", "0"), "from 1"),
        (("search", "rent", "-k", "many"), "many"),
        (("search", "rent", "--as-of", "01/02/2024"), "01/02/2024"),
        (("search", "rent", "--in", "Mining Act"), "Mining Act"),
        (("search", "rent\udcff"), "not valid"),
        (("search",), "--batch"),
        (("ask", " "), "question"),
        (("ask", "Rent?", "--method", "guess"), "no-retrieval"),
        (("ask", "Rent?", "--method", "dar"), "--model"),
        (("ask", "Rent?", "--weights", "a,b"), "--weights"),
        (("ask", "Rent?", "--channels", "vibes"), "keywords"),
        (("ask", "Rent?", "--output", "memo.exe"), ".docx"),
        (("ask", "Rent?", "--output", "nowhere/memo.md"), "nowhere"),
        (("list", "--colour"), "hereunder list --help"),
        (("serch", "rent"), "search"),
    ],
)
def test_bad_input_exits_2_with_a_message_that_names_it(cli, averland, arguments, named):
    run = cli(*arguments)
    assert (run.status, run.out) == (2, "")
    assert named in run.err.partition("Error: ")[2]
