"""Conflicts, choices and jobs, over HTTP and from the command line."""

import json
import threading
import time

import pytest
from dog_act import DOG_ACT, STREAM, add_dog_act, events

FEE = "What fee must a person who keeps a dog pay?"
REGISTER = "id,question,answer,matter\n1,Is a dog fee due?,Alpha.,A\n2,Is a dog fee due?,Beta.,B\n"


@pytest.fixture
def api(serve):
    return serve(encoder="none").client


def until(api, wanted):
    for _ in range(3000):
        if (jobs := api.get("/jobs").json()) and wanted(jobs[-1]):
            return jobs[-1]
        time.sleep(0.02)
    raise AssertionError(jobs)


def test_the_later_of_two_tabs_gets_the_newer_case(api):
    case = api.post("/cases", json={"question": FEE, "answer": "30."}).json()
    seen = {"id": case["id"], "based_on": case["version"]}
    saved = api.patch("/case", params=seen, json={"answer": "31.", "status": "draft"}).json()
    for refused in (
        api.patch("/case", params=seen, json={"answer": "32."}),
        api.post("/case/approve", params=seen),
        api.post("/case/confirm", params=seen),
        api.delete("/case", params=seen),
    ):
        assert (refused.status_code, refused.json()["current"]) == (409, saved)


def test_an_export_and_a_search_hold_only_the_matter_chosen(api):
    api.post("/cases/import", files={"file": ("a.csv", REGISTER)})
    for response in (
        api.get("/cases/export", params={"matter": "A"}),
        api.post("/cases/search", json={"query": FEE, "matter": "A"}),
    ):
        assert "Alpha" in response.text and "Beta" not in response.text


def test_an_answer_is_approved_once_and_only_under_the_law_that_it_quotes(api):
    add_dog_act(api)
    plan = [{"question": FEE, "provision": "s 1(1) Dog Act 2020"}]
    asked = api.post("/ask", json={"question": FEE, "issues": plan})
    body = {"answer": asked.json(), "seal": asked.headers["hereunder-seal"], "matter": "Rex"}
    first, second = (api.post("/cases/approve", json=body).json() for _ in range(2))
    assert first == second and (first["matter"], len(first["rests_on"])) == ("Rex", 1)
    assert api.post("/cases/approve", json=body | {"seal": "0"}).status_code == 409
    add_dog_act(api, 45, on_conflict="replace")
    assert api.post("/cases/approve", json=body | {"matter": "Fido"}).status_code == 409
    assert api.get("/cases").json()["total"] == 1


def test_a_law_is_previewed_chosen_and_corrected(api):
    preview = add_dog_act(api, dry_run=True).json()
    add_dog_act(api, 45)
    refused = add_dog_act(api, based_on=preview["version"])
    (law,) = refused.json()["current"]["documents"]
    assert (refused.status_code, law["outcome"]) == (409, "undecided") and "--" not in refused.text
    assert add_dog_act(api, choices='[{"colour": 1}]').status_code == 400
    assert add_dog_act(api, choices=json.dumps([{"title": "Hound Act"}])).is_success

    seen = {"id": law["rival"]["id"], "based_on": law["rival"]["digest"]}
    assert api.patch("/document", params=seen, json={"in_force_from": "0024-01-01"}).is_client_error
    saved = api.patch("/document", params=seen, json={"kind": "guidance"}).json()
    assert api.patch("/document", params=seen, json={"title": "X"}).json()["current"] == saved


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_drafting_run_shows_after_a_reload_and_can_be_cancelled(
    serve, model_server, is_cancelled
):
    go_on = threading.Event()
    answer = "A person who keeps a dog must pay a fee of 30 crowns each year."
    model_server.script(lambda _: go_on.wait(60) and {"question": FEE, "answer": answer})
    api = serve(encoder="none", **model_server.settings).client
    add_dog_act(api)
    with api.stream(
        "POST", "/cases/draft", json={"document": "dog-act-2020"}, headers=STREAM
    ) as run:
        started = json.loads(next(run.iter_lines()))
    job = api.get("/jobs").json()[-1]
    assert (job["id"], job["kind"], job["state"]) == (started["id"], "drafts", "running")
    if is_cancelled:
        api.delete("/job", params={"id": job["id"]})
    go_on.set()
    job = until(api, lambda job: job["state"] != "running")
    drafts = api.get("/cases").json()["cases"]
    assert job["state"] == ("cancelled" if is_cancelled else "done")
    assert drafts == [] if is_cancelled else job["result"]["cases"] == drafts != []


@pytest.mark.parametrize(
    ("route", "files"),
    [
        ("/documents", {"files": ("a.txt", DOG_ACT)}),
        ("/cases/import", {"file": ("a.csv", REGISTER)}),
    ],
)
def test_a_cancelled_import_stores_nothing(serve, route, files):
    running, replies = serve(encoder="none"), []
    api = running.client
    sending = threading.Thread(
        target=lambda: replies.append(api.post(route, files=files, headers=STREAM))
    )
    with running.library._resources.store().write_lock():
        sending.start()
        job = until(api, lambda job: job["task"])
        api.delete("/job", params={"id": job["id"]})
    sending.join()
    assert events(replies[0])[-1]["cancelled"]
    info = api.get("/info").json()
    assert (info["documents"], info["cases"]) == (0, 0)
    api.delete("/job", params={"id": job["id"]})
    assert api.get("/jobs").json() == []


def test_the_command_line_asks_corrects_and_filters(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("HEREUNDER_ENCODER", "none")
    for name, fee in ("a.txt", 30), ("b.txt", 45):
        (tmp_path / name).write_text(DOG_ACT.format(fee=fee))
    both = cli("add", "*.txt", "--date", "2020-01-01")
    assert both.status == 2 and "b.txt is another text of Dog Act 2020" in both.err
    assert cli("add", "b.txt", "--date", "2020-01-01", "--replace").status == 0
    assert cli("edit", "Dog Act", "--kind", "guidance", "--short-name", "DoA").status == 0
    assert "guidance" in cli("list").out and "45" in cli("show", "s 1(1) DoA").out

    (tmp_path / "a.csv").write_text(REGISTER)
    cli("cases", "add", "a.csv")
    assert [case["id"] for case in cli("cases", "list", "--sort=-matter", "--json").json] == [
        "2",
        "1",
    ]
    assert "Alpha" not in cli("cases", "search", FEE, "--matter", "B", "--json").out
    seen = cli("cases", "show", "1", "--json").json["version"]
    edits = [cli("cases", "edit", "1", "--answer", text, "--based-on", seen) for text in "XY"]
    assert [run.status for run in edits] == [0, 2]


@pytest.mark.parametrize("source", [["--from", "laws/act.md"], ["--from", "laws"], []])
def test_a_memo_is_never_written_over_an_input(cli, tmp_path, monkeypatch, source):
    monkeypatch.setenv("HEREUNDER_ENCODER", "none")
    (tmp_path / "laws").mkdir()
    (act := tmp_path / "laws" / "act.md").write_text(DOG_ACT)
    cli("add", act)
    assert cli("ask", FEE, *source, "--output", act).status == 2
    assert act.read_text() == DOG_ACT
