"""The routes, on a real server."""

import io
import json
import re
from contextlib import closing

import docx
import pytest
from cluster_fixtures import Node
from dog_act import DOG_ACT, STREAM, add_dog_act, events
from model_fixtures import refused
from server_fixtures import serving

DEPOSIT = "How soon must my landlord return my deposit, and can the landlord enter without notice?"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The examples. Tests must not change it."""
    with serving(tmp_path_factory.mktemp("served") / "library", encoder="none") as running:
        running.client.post("/examples").raise_for_status()
        yield running


@pytest.fixture
def api(served):
    return served.client


@pytest.fixture
def empty(serve):
    return serve(encoder="none").client


def test_an_answer_is_what_the_command_line_prints(served, cli):
    row = {"id": "q1", "question": DEPOSIT, "facts": "I moved out."}
    over_http = served.client.post("/ask", json=row).json()
    options = ("--library", served.library.path, "--encoder", "none", "--json")
    printed = cli("ask", DEPOSIT, "--facts", row["facts"], *options).json
    assert over_http["id"] == "q1" and list(over_http) == list(printed)
    assert len(over_http["issues"]) == 2
    for key in ("text", "issues", "cases", "citations", "warnings"):
        assert over_http[key] == printed[key]


def test_a_callers_plan_date_acts_and_choice_are_used(api):
    rent = {"question": "When can the rent go up?", "queries": ["notice of a rent increase"]}
    chosen = {"question": "And entry?", "provision": "s 9(1) Residential Tenancies Act 2019"}
    body = {"question": "Help?", "issues": [rent, chosen], "as_of": "1 March 2024"}
    answer = api.post("/ask", json=body).json()
    assert answer["as_of"] == "2024-03-01"
    assert [issue["provision"]["section"] for issue in answer["issues"]] == ["6", "9"]
    elsewhere = api.post("/ask", json={"question": DEPOSIT, "within": ["Small Claims Act"]}).json()
    assert not any("Tenancies" in citation["citation"] for citation in elsewhere["citations"])


def test_issues_are_streamed_before_the_answer(api):
    *issues, last = events(api.post("/ask", json={"question": DEPOSIT}, headers=STREAM))
    assert [event["issue"] for event in issues] == last["result"]["issues"] != []
    assert api.post("/memo", json={"answer": last["result"], "seal": last["seal"]}).is_success


def test_search_show_and_verify(api):
    [hit] = api.post("/search", json={"query": "written notice to increase rent", "k": 1}).json()[
        "hits"
    ]
    citation = hit["provision"]["citation"]
    assert "60 days" in api.get("/show", params={"citation": citation}).json()["text"]
    text = f"Notice of 60 days is needed ({citation}). See s 99 Small Claims Act 2020."
    pasted = api.post("/verify", json={"text": text}).json()
    assert [c["status"] for c in pasted["citations"]] == ["verified", "no_such_provision"]
    uploaded = api.post("/verify/file", files={"file": ("note.txt", text)}).json()
    assert (uploaded["citations"], uploaded["text"]) == (pasted["citations"], text)


@pytest.mark.parametrize(
    ("route", "body", "status", "words"),
    [
        ("/ask", {}, 422, "`question` is missing"),
        ("/ask", [], 422, "The body"),
        ("/ask", {"question": " "}, 400, "empty"),
        ("/ask", {"question": "Rent?", "as_of": "soon"}, 400, "soon"),
        ("/ask", {"question": "Rent?", "method": "dar"}, 400, "needs a language model"),
        ("/ask", {"question": "Rent?", "within": ["Moon Act"]}, 400, "Moon Act"),
        ("/search", {"query": "rent", "k": 0}, 422, "`k`"),
        ("/verify", {"text": "x", "path": "memo.txt"}, 422, "`path` is not something"),
        ("/cases/draft", {"document": "x"}, 400, "needs a language model"),
        ("/examples", None, 409, "empty library"),
        ("/show?citation=s+99+Small+Claims+Act", "GET", 404, "not in the library"),
        ("/document?id=nothing", "GET", 404, "nothing"),
        ("/show?citation=s+5+RTA&asof=2001-01-01", "GET", 422, "no `asof` in its query"),
        ("/search?as_of=2001-01-01", {"query": "rent"}, 422, "no `as_of` in its query"),
        ("/nowhere", "GET", 404, "Not Found"),
        ("/ask", "GET", 405, "Not Allowed"),
    ],
)
def test_a_bad_request_gets_its_cause(api, route, body, status, words):
    response = api.get(route) if body == "GET" else api.post(route, json=body, headers=STREAM)
    assert (response.status_code, words in response.json()["error"]) == (status, True)


@pytest.mark.parametrize("format", ["md", "html", "docx"])
def test_the_memo_is_of_the_answer_given(api, format):
    asked = api.post("/ask", json={"question": DEPOSIT, "explain": True, "id": 7})
    # As a browser would send it back: whole numbers without their point, and keys in any order.
    answer = json.loads(re.sub(r"(?<=\d)\.0(?=[,}\]])", "", asked.text))
    body = {"answer": dict(reversed(answer.items())), "seal": asked.headers["hereunder-seal"]}
    memo = api.post("/memo", json=body | {"format": format})
    assert memo.headers["content-disposition"].endswith(f'.{format}"')
    if format == "docx":
        text = " ".join(p.text for p in docx.Document(io.BytesIO(memo.content)).paragraphs)
    else:
        text = memo.text.replace("\\", "")
    assert answer["issues"][0]["provision"]["citation"] in text


def test_no_memo_calls_a_made_up_citation_verified(api):
    asked = api.post("/ask", json={"question": DEPOSIT})
    body = {"answer": asked.json(), "seal": asked.headers["hereunder-seal"], "format": "md"}
    made_up = "s 99 Residential Tenancies Act 2019"
    edited = api.post("/memo", json=body | {"text": f"Never ({made_up})."})
    assert re.search("did not pass: .*99", edited.text)
    body["answer"]["citations"][0]["citation"] = made_up
    assert api.post("/memo", json=body).status_code == 409
    assert api.post("/memo", json=body | {"answer": 1, "seal": "é"}).status_code == 409


def test_any_server_on_the_library_makes_the_memo_and_no_other(served, serve, empty):
    asked = served.client.post("/ask", json={"question": DEPOSIT})
    body = {"answer": asked.json(), "seal": asked.headers["hereunder-seal"]}
    later = serve(served.library.path, encoder="none").client
    assert later.post("/memo", json=body).status_code == 200
    assert empty.post("/memo", json=body).status_code == 409


def test_a_library_that_cannot_be_written_is_served(averland, serve, caplog):
    (averland / "write.lock").unlink(missing_ok=True)
    (averland / "write.lock").mkdir()  # unlike a mode, this stops root too
    api = serve(averland, encoder="none").client
    asked = api.post("/ask", json={"question": DEPOSIT})
    body = {"answer": asked.json(), "seal": asked.headers["hereunder-seal"]}
    assert api.post("/memo", json=body).is_success and "Only this server" in caplog.text


def test_a_misspelt_field_never_passes_unseen(empty):
    stored = add_dog_act(empty, dryrun=True)
    assert (stored.status_code, "`dryrun`" in stored.json()["error"]) == (422, True)
    assert empty.get("/documents").json() == []
    plan = {"question": "Fee?", "issues": [{"question": "Fee?", "provison": "s 1"}]}
    assert "issues.provison" in empty.post("/ask", json=plan).json()["warnings"][-1]


@pytest.mark.parametrize("names", [("a/dogs.txt", "b/dogs.txt"), ("dogs.txt", "dogs.txt")])
def test_two_files_of_one_name_are_both_kept(empty, names):
    files = [("files", (name, DOG_ACT.format(fee=fee))) for fee, name in enumerate(names, 30)]
    report = empty.post("/documents", files=files).json()
    assert [law["outcome"] for law in report["documents"]] == ["added", "added"]
    assert len(empty.get("/documents").json()) == 2


def test_advice_names_no_command_line(empty):
    def cases(rows):
        return empty.post("/cases/import", files={"file": ("advice.csv", rows)})

    add_dog_act(empty)
    for response, advice in (
        (add_dog_act(empty, 45, "other.txt"), "give it that title and its own date"),
        (cases("A,B\n1,2\n"), "Say which column"),
        (cases("question,answer,date\nWhy?,So.,03/04/2020\n"), "with the order of dates"),
        (cases("id,question,answer\n1,Who?,You.\n1,How?,Thus.\n"), "no column for the id"),
        (empty.get("/diff", params={"law": "Moon Act"}), "no law called"),
        (empty.post("/ask", json={"question": "Fee?", "within": ["Moon"]}), "no act"),
    ):
        assert advice in response.text and not re.search("--|`hereunder", response.text)


def test_an_empty_library_answers_and_takes_the_examples(empty):
    info = empty.get("/info").json()
    assert (info["documents"], info["cases"], info["methods"]) == (0, 0, ["auto"])
    [issue] = empty.post("/ask", json={"question": "Is rent due?"}).json()["issues"]
    assert issue["status"] == "not_covered"
    _, *progress, last = events(empty.post("/examples", headers=STREAM))
    assert "Reading" in {event["task"] for event in progress}
    assert len(last["result"]["laws"]["documents"]) == len(empty.get("/documents").json()) > 0
    assert last["result"]["cases"]["added"] == empty.get("/info").json()["cases"] > 0


def test_the_examples_are_removed_and_nothing_else(empty):
    empty.post("/examples").raise_for_status()
    add_dog_act(empty)
    mine = empty.patch("/case", params={"id": "case-01"}, json={"answer": "My own."}).json()
    assert empty.get("/info").json()["has_examples"]
    assert empty.delete("/examples").is_success
    assert [document["title"] for document in empty.get("/documents").json()] == ["Dog Act 2020"]
    assert [case["id"] for case in empty.get("/cases").json()["cases"]] == [mine["id"]]
    assert not empty.get("/info").json()["has_examples"]


def test_an_upload_is_reported_file_by_file(empty):
    assert add_dog_act(empty, dry_run=True).json()["dry_run"]
    assert empty.get("/documents").json() == []
    files = [("files", ("개 법.txt", DOG_ACT)), ("files", ("blank.txt", " "))]
    report = empty.post("/documents", files=files).json()
    assert report["documents"][0]["document"]["source"] == "개 법.txt"
    assert "blank.txt" in report["failed"][0]
    alone = empty.post("/documents", files=files[1:])
    assert (alone.status_code, "empty" in alone.json()["error"]) == (400, True)
    last = events(empty.post("/documents", files=files[1:], headers=STREAM))[-1]
    assert last == {"event": "error", "status": 400, **alone.json()}


def test_a_law_is_read_in_pages_with_its_cross_references(empty):
    add_dog_act(empty)
    whole = empty.get("/document", params={"id": "dog-act-2020"}).json()
    fee, _, lead, _ = (p for p in whole["provisions"] if p["part"] == "body")
    [link] = lead["references"]
    assert lead["text"][link["start"] : link["end"]] == "section 1(1)"
    assert (link["provision_ids"], link["in_force"]) == ([fee["id"]], True)
    around = {"id": "dog-act-2020", "around": lead["id"], "limit": 1}
    page = empty.get("/document", params=around).json()
    assert page["provisions"] == [lead] == [whole["provisions"][page["offset"]]]


def test_versions_are_compared_and_removed_one_at_a_time(empty):
    add_dog_act(empty)
    add_dog_act(empty, 45, "dogs-2024.txt", in_force_from="2024-01-01")
    add_dog_act(empty, 50, "dogs-2025.txt", in_force_from="2025-01-01")
    [change] = empty.get("/diff", params={"law": "dog-act-2020"}).json()["changes"]
    assert "45" in change["old_text"] and "50" in change["new_text"]
    assert len(empty.delete("/document", params={"id": "dog-act-2020"}).json()) == 1
    assert len(empty.delete("/document", params={"law": "dog-act-2020"}).json()) == 2


def test_a_case_is_kept_edited_flagged_confirmed_and_deleted(empty):
    add_dog_act(empty, in_force_from="2020-01-01")
    question = "What fee must a person who keeps a dog pay?"
    [issue] = empty.post("/ask", json={"question": question}).json()["issues"]
    body = {"question": question, "answer": "30 crowns.", "rests_on": [issue["provision"]["id"]]}
    kept = empty.post("/cases", json=body | {"tags": ["pets"]})
    assert kept.status_code == 201
    it = {"id": kept.json()["id"]}
    edited = empty.patch("/case", params=it, json={"matter": "Rex"}).json()
    assert (edited["matter"], edited["tags"]) == ("Rex", ["pets"])
    [hit] = empty.post("/cases/search", json={"query": question}).json()["hits"]
    assert hit["case"] == empty.get("/case", params=it).json()

    add_dog_act(empty, 45, in_force_from="2020-01-01", on_conflict="replace")
    [stale] = empty.get("/cases", params={"stale": True}).json()["cases"]
    assert "45" in stale["stale"][0]["new_text"]
    assert empty.post("/case/confirm", params=it).json()["stale"] == []
    assert empty.delete("/case", params=it).json() == {"removed": it["id"]}
    assert empty.get("/case", params=it).status_code == 404


def test_cases_are_imported_filtered_paged_and_exported(empty):
    rows = "".join(f"a/{n},Why {n}?,Because {n}.,{'odd' if n % 2 else 'even'}\n" for n in range(5))
    file = {"file": ("advice.csv", f"id,Puzzle,answer,tags\n{rows}")}
    columns = {"columns": json.dumps({"question": "Puzzle"})}
    assert empty.post("/cases/import", files=file, data={"columns": "["}).status_code == 400
    assert "Puzzle" in empty.post("/cases/import", files=file).json()["columns"]
    assert empty.post("/cases/import", files=file, data=columns).json()["added"] == 5
    page = empty.get("/cases", params={"tag": "even", "offset": 1, "limit": 1}).json()
    assert (page["total"], page["tags"]) == (3, ["even", "odd"])
    assert page["cases"] == [empty.get("/case", params={"id": "a/2"}).json()]
    for format in empty.get("/info").json()["export_formats"]:
        exported = empty.get("/cases/export", params={"format": format}).content
        again = empty.post("/cases/import", files={"file": (f"cases.{format}", exported)})
        assert again.json()["unchanged"] == 5


def test_a_models_drafts_wait_for_approval(serve, model_server):
    answer = "A person who keeps a dog must pay a fee of 30 crowns each year."
    model_server.script({"question": "What does a dog licence cost?", "answer": answer})
    api = serve(encoder="none", **model_server.settings).client
    add_dog_act(api)
    drafted = api.post("/cases/draft", json={"document": "dog-act-2020"}, headers=STREAM)
    *progress, last = events(drafted)
    assert progress[-1]["done"] == progress[-1]["total"]
    waiting = api.get("/cases", params={"status": "draft"}).json()
    assert waiting["cases"] == last["result"]["cases"] != []
    approved = api.post("/case/approve", params={"id": waiting["cases"][0]["id"]}).json()
    assert api.get("/cases", params={"status": "approved"}).json()["cases"] == [approved]


@pytest.mark.parametrize(("refusal", "status"), [(404, 503), (500, 200)])
def test_a_models_failure_shows_but_its_address_does_not(
    served, serve, model_server, refusal, status
):
    model_server.script(refused(refusal, "out of order"))
    api = serve(served.library.path, encoder="none", cache=False, **model_server.settings).client
    assert "dar" in api.get("/info").json()["methods"]
    response = api.post("/ask", json={"question": DEPOSIT, "method": "dar", "explain": True})
    assert response.status_code == status
    assert "out of order" in response.text and model_server.host not in response.text


def test_two_servers_share_a_cluster_library_and_keep_nothing(serve, tmp_path):
    with closing(Node()) as node:
        url = node.new_url()
        one, two = (serve(url, encoder="none").client for _ in range(2))
        assert two.get("/documents").json() == []
        add_dog_act(one).raise_for_status()
        kept = one.post("/cases", json={"question": "Is a dog fee due?", "answer": "Yes."}).json()
        asked = two.post("/ask", json={"question": "What fee must a dog's keeper pay?"})
        body = {"answer": asked.json(), "seal": asked.headers["hereunder-seal"], "format": "md"}
        assert "30 crowns" in one.post("/memo", json=body).text
        assert two.get("/cases").json()["cases"] == [kept]
    assert list(tmp_path.iterdir()) == []


def test_the_reference_shows_every_route_and_loads_nothing_from_elsewhere(api):
    described, page = api.get("/openapi.json").json(), api.get("/docs").text
    assert all(f" {path}</h3>" in page for path in described["paths"])
    assert "://" not in page and "<script" not in page
    assert set(re.findall(r'href="#(\w+)"', page)) <= set(re.findall(r'id="(\w+)"', page))
    answer = api.post("/ask", json={"question": DEPOSIT}).json()
    schemas = described["components"]["schemas"]
    assert list(schemas["Answer"]["properties"]) == list(answer)
    assert list(schemas["Provision"]["properties"]) == list(answer["issues"][0]["provision"])
    assert list(schemas["Case"]["properties"]) == list(answer["cases"][0]["case"])
