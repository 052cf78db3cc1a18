import json
from pathlib import Path

import pytest

TWO_ISSUES = (
    "How soon must my landlord return my deposit, and can the landlord enter the flat "
    "without notice?"
)


def write_rows(*rows):
    Path("rows.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return "rows.jsonl"


def test_json_has_the_published_keys(cli, averland, always_sure):
    run = cli("ask", TWO_ISSUES, "--json")
    assert run.status == 0
    assert {"text", "issues", "cases", "citations", "warnings", "usage"} <= run.json.keys()
    issues = run.json["issues"]
    assert [issue["status"] for issue in issues] == ["answered", "answered"]
    assert [issue["provision"]["section"] for issue in issues] == ["5", "9"]
    assert {citation["status"] for citation in run.json["citations"]} == {"verified"}


def test_from_answers_with_no_library(cli, examples):
    files = ("--from", examples / "laws", "--cases", examples / "cases.jsonl")
    shown = cli("ask", TWO_ISSUES, *files, "--as-of", "2024-05-01").out
    for expected in (
        "Issue 2",
        "within 14 days after the tenancy ends",
        "Exception",
        "Similar cases",
        "Law as of 2024-05-01",
        "quotes the law's own words",
    ):
        assert expected in shown
    assert not list(Path().iterdir())


def test_a_file_that_could_not_be_read_is_named_in_the_answer(cli, examples):
    Path("more").mkdir()
    Path("more/broken.pdf").write_bytes(b"%PDF-1.7 cut short")
    run = cli("ask", TWO_ISSUES, "--from", examples / "laws", "--from", "more", "--json")
    assert any("broken.pdf" in warning for warning in run.json["warnings"])
    assert "broken.pdf" in run.err


def test_not_covered_is_not_an_error(cli, averland):
    run = cli("ask", "How do I register a trade mark for a brand of coffee?")
    assert run.status == 0
    assert "[not covered]" in run.out and "[answered]" not in run.out


def test_explain_shows_every_step(cli, averland):
    steps = cli("ask", TWO_ISSUES, "--explain", "--json").json["trace"]
    _, trace = cli("ask", TWO_ISSUES, "--explain").out.split("How it was reached")
    assert steps and all(step["name"] in trace for step in steps)
    assert "How it was reached" not in cli("ask", TWO_ISSUES).out


def test_output_writes_a_memo(cli, averland):
    assert cli("ask", TWO_ISSUES, "--output", "memo.md", "--json").json["issues"]
    assert "within 14 days" in Path("memo.md").read_text(encoding="utf-8")


def test_the_environment_names_the_model(cli, averland, monkeypatch):
    monkeypatch.setenv("HEREUNDER_MODEL", "pigeon:post")
    run = cli("ask", TWO_ISSUES)
    assert run.status == 2 and "pigeon" in run.err
    monkeypatch.setenv("HEREUNDER_MODEL", "")
    assert cli("ask", TWO_ISSUES).status == 0


@pytest.mark.parametrize("command", [("ask",), ("search",), ("cases", "search")])
def test_a_batch_gives_one_line_a_row_with_its_id(cli, averland, examples, command):
    run = cli(*command, "--batch", examples / "questions.jsonl", "--json")
    assert [line["id"] for line in run.lines] == [f"q{n}" for n in range(1, 13)]
    assert "[q12] How do I" in cli(*command, "--batch", examples / "questions.jsonl").out


def test_a_batch_row_may_carry_its_own_plan(cli, averland):
    plan = [{"question": "Rest breaks?", "queries": ["entitled to a rest break"]}]
    rows = write_rows({"id": 7, "question": "What are my rights at work?", "issues": plan})
    [answer] = cli("ask", "--batch", rows, "--json").lines
    assert answer["id"] == 7
    assert [issue["provision"]["heading"] for issue in answer["issues"]] == ["Rest breaks"]


def test_search_reads_the_usual_spellings_of_a_row(cli, averland):
    rows = write_rows(
        {"id": "a", "question": "overtime"},
        {"id": "b", "query": "overtime"},
        {"_id": "c", "text": "overtime"},
    )
    lines = cli("search", "--batch", rows, "--json").lines
    assert [line["id"] for line in lines] == ["a", "b", "c"]
    assert lines[0]["hits"] == lines[1]["hits"] == lines[2]["hits"] != []


@pytest.mark.parametrize("bad", ['{"id": "x"}', '{"question": ""}', '{"question": ', "[1]"])
def test_a_bad_row_stops_the_batch_before_it_starts(cli, averland, bad):
    Path("rows.jsonl").write_text(f'{{"question": "Rent?"}}\n\n{bad}\n')
    run = cli("ask", "--batch", "rows.jsonl", "--json")
    assert (run.status, run.out) == (2, "")
    assert "rows.jsonl" in run.err and "line 3" in run.err


def using(model_server):
    return "--model", model_server.settings["model"], "--base-url", model_server.url


def test_a_draft_is_labelled_checked_and_cached(cli, averland, model_server):
    sentence = "The landlord has 14 days after the tenancy ends."

    def drafted(request):
        keys = request.schema["properties"]["sentences"]["items"]["properties"]["source"]["enum"]
        return {"sentences": [{"source": keys[0], "text": sentence}]}

    model_server.script(drafted)
    ask = ("ask", "When must a landlord return the deposit?", "--method", "one-shot")
    _, draft = cli(*ask, *using(model_server)).out.split("Answer, drafted by")
    assert sentence[:-1] in draft and "verified" in draft and "(0 cached)" in draft
    assert "(1 cached)" in cli(*ask, *using(model_server)).out
    assert "(0 cached)" in cli(*ask, *using(model_server), "--no-cache").out


def test_a_failed_question_exits_1_and_the_batch_goes_on(cli, averland, model_server):
    model_server.script("not the JSON that was asked for")
    rows = write_rows({"id": 1, "question": "Rent?"}, {"id": 2, "question": "Wages?"})
    run = cli("ask", "--batch", rows, "--method", "no-retrieval", "--json", *using(model_server))
    assert run.status == 1
    assert [line["issues"][0]["status"] for line in run.lines] == ["failed", "failed"]


def test_a_memo_has_its_heading_and_the_file_note_has_the_trace(cli, averland):
    ask = ("ask", "When must a landlord return the deposit?", "--library", averland, "--json")
    run = cli(*ask, "--output", "memo.md", "--file-note", "note.md", "--to", "Ms Park")
    assert run.json["trace"] == []
    assert "Ms Park" in Path("memo.md").read_text() and "rank" in Path("note.md").read_text()
    assert cli(*ask, "--output", "memo.md", "--file-note", "memo.md").status == 2
