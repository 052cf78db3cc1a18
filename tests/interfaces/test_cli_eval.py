import json
from pathlib import Path

import pytest
from lxml import html
from model_fixtures import refused

from hereunder import Library

FEE = "s 5(1) Small Claims Act 2020"
APPEAL = "s 6 Small Claims Act 2020"
QUESTIONS = [
    {"id": 1, "question": "What is the fee for filing a small claim?", "expected": [FEE]},
    {"id": 2, "question": "When may a party appeal to the District Court?", "expected": [APPEAL]},
]
ANSWERED = [row | {"answer": "It is 40 crowns."} for row in QUESTIONS]


def write(name, rows):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return name


def lines(name):
    return [json.loads(line) for line in Path(name).read_text(encoding="utf-8").splitlines()]


def means(run, metric):
    systems = run.json["systems"]
    return {s["name"]: s["metrics"][metric]["mean"] for s in systems if metric in s["metrics"]}


def fitting(schema):
    """The plainest value that a schema allows."""
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: fitting(part) for name, part in schema["properties"].items()}
    if schema["type"] == "array":
        return [fitting(schema["items"])] * max(1, schema.get("minItems", 1))
    return {"string": "It is 40 crowns.", "boolean": True, "integer": 1}[schema["type"]]


@pytest.fixture
def measure(cli):
    def run(*arguments):
        return cli("eval", *arguments, "--encoder", "none", "--out", "run", "--json")

    return run


@pytest.fixture
def model(model_server):
    model_server.script(lambda request: fitting(request.schema))
    return (
        f"--model openai:scripted --reranker none --no-cache --base-url {model_server.url}".split()
    )


@pytest.fixture
def beir():
    fees = "1. The fee is 40 crowns.\n2. The fee is waived for a claimant on income support."
    write(
        "set/corpus.jsonl",
        [
            {"_id": "fees", "title": "Claims Act, Article 1: Fees", "text": fees},
            {"_id": "appeals", "title": "Claims Act, Article 2: Appeals", "text": "Appeal in May."},
        ],
    )
    queries = [{"_id": "a", "text": "Is the fee waived?"}, {"_id": "b", "text": "Can I appeal?"}]
    write("set/queries.jsonl", queries)
    Path("set/qrels").mkdir()
    Path("set/qrels/easy.tsv").write_text("query-id\tcorpus-id\tscore\na\tfees\t1\n")
    Path("set/qrels/hard.tsv").write_text("query-id\tcorpus-id\tscore\nb\tappeals\t1\nb\tx\t1\n")
    return "set"


@pytest.fixture
def pairs(examples):
    write("pairs/cases.jsonl", lines(examples / "cases.jsonl"))
    asked = {
        "Who pays for a worn carpet, and for a parcel that a courier lost?": (1, 18),
        "Can a till shortage come out of pay, and is unused holiday paid?": (9, 11),
    }
    rows = [
        {"question": text, "answer": "The trader pays.", "parents": [f"case-{n:02}" for n in pair]}
        for text, pair in asked.items()
    ]
    return write("pairs/questions.jsonl", rows)


def test_own_questions_print_tables_and_write_files(cli, averland, examples):
    run = cli("eval", examples / "questions.jsonl")
    assert run.status == 0
    for shown in ("11 questions, and 1 that should be declined", "nDCG@10", "F1 by hops", "bm25"):
        assert shown in run.out
    rows = lines("hereunder-eval/questions/questions.jsonl")
    scores = {(row["id"], row["system"]): row["scores"] for row in rows}
    assert scores["q2", "auto"]["f1"] == 1
    assert (
        scores["q2", "auto"]["wrongly_declined"] == scores["q12", "bm25"]["rightly_declined"] == 0
    )
    assert "f1" not in scores["q12", "auto"]


def test_beir_is_imported_once_and_paragraphs_roll_up(measure, beir, monkeypatch):
    run = measure(beir, "--method", "bm25")
    (system,) = run.json["systems"]
    assert system["metrics"]["recall@10"]["mean"] == 0.75
    assert system["by_split"]["easy"]["ndcg@10"]["mean"] == 1
    assert system["by_hops"]["2"]["f1"]["mean"] == pytest.approx(2 / 3)
    monkeypatch.delattr(Library, "add")
    assert means(measure(beir, "--split", "easy", "--method", "search"), "ndcg@10") == {"search": 1}


def test_the_wrong_library_is_pointed_out(measure, beir, averland):
    assert "Is this the data set's library?" in measure(beir, "--library", averland).err


def test_a_whole_section_is_found_by_any_paragraph(measure, averland):
    rows = [QUESTIONS[0] | {"expected": "section 5 of the Small Claims Act"}]
    run = measure(write("q.jsonl", rows), "--method", "bm25")
    assert means(run, "f1") == means(run, "ndcg@10") == {"bm25": 1}


@pytest.mark.parametrize(
    ("expected", "message"),
    [("s 99 Small Claims Act 2020", "s 99"), (f"{FEE}, {APPEAL}", "Put a semicolon")],
)
def test_an_unusable_expected_citation_stops_the_run(measure, averland, expected, message):
    run = measure(write("q.jsonl", [QUESTIONS[0], QUESTIONS[1] | {"expected": expected}]))
    assert (run.status, run.out) == (2, "")
    assert "q.jsonl, line 2" in run.err
    assert message in run.err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--method", "best"], "Unknown method 'best'"),
        (["--method", "auto,dar"], "dar needs a language model"),
        (["--baseline", "dar"], "not one of bm25, auto"),
        (["--cutoffs", "ten"], "whole numbers"),
        (["--cutoffs", "0"], "k must be from 1"),
        (["--limit", "0"], "at least 1"),
        (["--split", "dev"], "no splits"),
    ],
)
def test_bad_options_are_refused_before_any_work(measure, averland, options, message):
    run = measure(write("q.jsonl", QUESTIONS), *options)
    assert run.status == 2
    assert message in run.err
    assert not Path("run/outputs").exists()


def test_saved_answers_score_as_the_live_method(cli, measure, averland, examples):
    questions = examples / "questions.jsonl"
    saved = cli("ask", "--batch", questions, "--json", "--encoder", "none").lines
    run = measure(questions, "--method", "auto", "--outputs", write("saved.jsonl", saved))
    scores = means(run, "f1")
    assert scores["saved"] == scores["auto"] > 0
    assert run.json["systems"][1]["metrics"]["f1"]["p"] == 1


def test_another_tools_citations_are_resolved_and_gaps_score_nothing(measure, averland):
    theirs = [{"id": "1", "provisions": ["Small Claims Act, section 5(1)", "s 1 Invented Act"]}]
    run = measure(write("q.jsonl", QUESTIONS), "--outputs", write("theirs.jsonl", theirs))
    assert means(run, "recall") == {"theirs": 0.5}
    assert means(run, "precision") == {"theirs": 0.25}
    assert "No output for 1 of 2 questions" in run.err


def test_declining_is_scored_apart_from_selecting(measure, averland):
    rows = [*QUESTIONS, {"id": 3, "question": "What is the rate of tax?", "expected": "none"}]
    saved = [{"id": n, "provisions": [FEE] if n == 1 else []} for n in (1, 2, 3)]
    run = measure(write("q.jsonl", rows), "--outputs", write("a.jsonl", saved))
    scores = [means(run, name)["a"] for name in ("f1", "wrongly_declined", "rightly_declined")]
    assert scores == [0.5, 0.5, 1]


def test_published_koblex_outputs_give_the_published_figures(measure, shared):
    files = sorted((shared / "koblex/published").glob("*.jsonl"))
    run = measure(shared / "koblex", "--outputs", *files)
    columns = [means(run, metric) for metric in ("f1", "exact_match", "token_f1")]
    assert {name: [round(100 * c[name], 2) for c in columns] for name in columns[0]} == {
        "sp_or_gpt4o": [18.64, 5.31, 27.56],
        "parser_qwen_8b": [33.18, 10.62, 34.50],
        "parser_qwen32b": [45.36, 16.81, 41.44],
        "parser_gpt4o": [58.03, 26.55, 46.05],
    }
    assert not list(Path("run").glob("library*"))


def test_a_stopped_run_resumes_and_stale_outputs_are_not_reused(
    cli, measure, averland, model, model_server
):
    def calls(rows, *options):
        model_server.requests.clear()
        run = measure(write("q.jsonl", rows), "--method", "no-retrieval", *model, *options)
        assert means(run, "calls") == {"no-retrieval": 1}
        return len(model_server.requests)

    assert calls(QUESTIONS) == 2
    assert calls(QUESTIONS) == 0
    (journal,) = Path("run/outputs").iterdir()
    journal.write_bytes(journal.read_bytes()[:-20])
    assert calls(QUESTIONS) == 1
    assert calls(QUESTIONS) == 0
    assert calls([QUESTIONS[0], QUESTIONS[1] | {"facts": "I lost."}]) == 1
    assert calls(QUESTIONS, "--raw") == 2
    assert cli("remove", "Consumer Sales Act 2018").status == 0
    assert calls(QUESTIONS) == 2


def test_a_failed_question_is_counted_and_asked_again(measure, averland, model, model_server):
    arguments = (write("q.jsonl", ANSWERED), "--method", "no-retrieval", "--raw", *model)
    model_server.script(lambda r: "nonsense" if "District" in r.prompt else fitting(r.schema))
    run = measure(*arguments)
    assert (run.status, means(run, "failed")) == (1, {"no-retrieval": 0.5})
    model_server.script(lambda request: fitting(request.schema))
    run = measure(*arguments)
    assert (run.status, means(run, "token_f1")) == (0, {"no-retrieval": 1})


def test_the_judge_sees_the_gold_and_gaps_are_reported(measure, averland, model_server):
    model_server.script(
        lambda request: {"reason": "Agrees.", "score": 11 if "District" in request.prompt else 8}
    )
    saved = [{"id": n, "answer": f"Answer {n}.", "provisions": []} for n in (1, 2)]
    judge = ("--judge", "openai:judge", "--base-url", model_server.url)
    run = measure(write("q.jsonl", ANSWERED), "--outputs", write("a.jsonl", saved), *judge)
    assert means(run, "judge") == {"a": 8}
    assert "leaves out 1 of 2" in run.err
    prompt = next(r.prompt for r in model_server.requests if "Answer 1." in r.prompt)
    assert "The fee for filing a small claim is 40 crowns." in prompt
    assert "It is 40 crowns." in prompt


def test_answer_cosine_follows_meaning(cli, averland):
    texts = {"near": "The fee is forty crowns.", "far": "Tenants may keep a cat.", "empty": ""}
    files = [
        write(f"{name}.jsonl", [{"id": 1, "answer": text, "provisions": []}])
        for name, text in texts.items()
    ]
    run = cli("eval", write("q.jsonl", ANSWERED[:1]), "--json", "--outputs", *files)
    cosines = means(run, "answer_cosine")
    assert cosines["near"] > 0.5 > cosines["far"]
    assert cosines["empty"] == 0


def test_ablations_leave_out_what_they_say(measure, averland, model):
    run = measure("ablations", write("q.jsonl", QUESTIONS[:1]), "--per-issue", "3", "--raw", *model)
    calls = means(run, "calls")
    assert list(calls) == [
        "dar",
        "no decomposition",
        "no refinement",
        "no provision query",
        "no keywords query",
        "no statute query",
        "3 an issue",
    ]
    assert calls["no decomposition"] == calls["no refinement"] == calls["dar"] - 1


def test_the_grid_needs_no_language_model(cli, pairs):
    run = cli("eval", "grid", pairs, "--out", "run", "--json")
    scores = means(run, "f1@3")
    assert list(scores)[1:] == [f"builtin {w}" for w in "question support entities hybrid".split()]
    assert scores["bm25"] == pytest.approx(0.8)
    assert scores["builtin hybrid"] > scores["builtin entities"]
    captions = " ".join(html.parse("run/report.html").xpath("//figcaption/text()"))
    for plot in ("F1@3 by encoder and weights", "The acts named most, of 4", "Similarities by"):
        assert plot in captions


def test_with_a_model_the_grid_answers_in_each_context(cli, pairs, model):
    run = cli("eval", "grid", pairs, "-k", "1", "--raw", "--out", "run", "--json", *model)
    systems = {system["name"]: system["metrics"] for system in run.json["systems"]}
    assert len(means(run, "answer_cosine")) == 1 + 4 * 2
    full, support = systems["builtin hybrid k=1 full"], systems["builtin hybrid k=1 support"]
    assert full["prompt_tokens"]["mean"] > support["prompt_tokens"]["mean"]
    assert full["answer_cosine"]["baseline"] == "no-retrieval"


def test_drafted_questions_are_marked_and_can_be_measured(
    cli, measure, averland, model, model_server
):
    assert cli("eval", "draft", "new.jsonl", "--count", "3", *model).status == 0
    rows = lines("new.jsonl")
    assert [row["labels"] for row in rows] == ["model-labelled"] * 3
    assert len({parent for row in rows for parent in row["parents"]}) == 6
    assert measure("new.jsonl").json["kind"] == "two-parent"
    assert cli("eval", "draft", "new.jsonl", *model).status == 2
    assert lines("new.jsonl") == rows
    model_server.script(refused(401, "no key"))
    assert cli("eval", "draft", "other.jsonl", *model).status == 2
    assert not Path("other.jsonl").exists()


def test_users_text_stays_text_in_the_report(measure, averland):
    markup = "<script>alert(1)</script><img src=x> $\\bad{$ 임금"
    questions = write("q.jsonl", [ANSWERED[0] | {"id": markup, "question": f"Fee? {markup}"}])
    saved = [{"id": markup, "answer": markup, "provisions": [markup]}]
    assert measure(questions, "--outputs", write("$_{$ & 임금.jsonl", saved)).status == 0
    page = html.fromstring(Path("run/report.html").read_text(encoding="utf-8"))
    assert f"Fee? {markup}" in page.text_content()
    assert not page.xpath("//script")
    assert all(source.startswith("data:image/svg") for source in page.xpath("//@src"))
