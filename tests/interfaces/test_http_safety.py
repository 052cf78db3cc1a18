"""Access, limits and privacy. Every request goes to a server or mock that the test starts."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest
from model_fixtures import refused
from server_fixtures import serving

from hereunder.errors import InputError
from hereunder.interfaces.http.app import create_app
from hereunder.interfaces.http.redaction import redacted
from hereunder.interfaces.http.settings import ServerSettings

ACT = "Dog Act 2020\n\n1. Fee\nA keeper of a dog must pay 30 crowns.\n\n2. Leads\nUse a lead.\n"
QUESTION = {"question": "What must the keeper of a dog pay?"}
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private folder")
    (folder / "dogs.txt").write_text(ACT)
    with serving(folder / "library", {"max_upload_mb": 1}, encoder="none") as running:
        running.library.add(folder / "dogs.txt")
        yield running


@contextmanager
def begun(url, route, length, body=b"", kind="application/json"):
    """A connection on which a request has been sent, perhaps only in part."""
    address = httpx.URL(url)
    with socket.create_connection((address.host, address.port), timeout=20) as connection:
        head = f"POST /api{route} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {kind}\r\n"
        connection.sendall(f"{head}Content-Length: {length}\r\n\r\n".encode() + body)
        yield connection


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9"}, 200),
        ({"Host": "[::1]:9", "Origin": "http://[::1]:9"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Host": "other.example@localhost"}, 403),
        ({"Host": "192.0.2.1"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:9"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(served, headers, status):
    for url in ("/documents", f"{served.url}/"):
        response = served.client.get(url, headers=headers)
        assert response.status_code == status
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy


def test_a_token_guards_all_but_the_page_the_reference_and_health(serve):
    running = serve(settings={"token": "right", "allowed_hosts": ("law.example",)})
    api = running.client
    named = {"Host": "law.example", "Origin": "https://law.example"}
    for headers in (named, {"Origin": "https://law.example:8443"}):
        assert api.get("/documents", headers=headers).status_code == 200
    assert api.get("/documents", headers={"Host": "other.example"}).status_code == 403
    for wrong in ("Bearer wrong", "Bearer", "Basic right", "Bearer righté".encode()):
        assert api.get("/documents", headers={"Authorization": wrong}).status_code == 401
    del api.headers["Authorization"]
    for path, methods in api.get("/openapi.json").json()["paths"].items():
        statuses = {api.request(method, running.url + path).status_code for method in methods}
        assert statuses == {200 if path == "/api/health" else 401}
    assert api.get(f"{running.url}/").status_code == api.get("/docs").status_code == 200


def test_no_address_but_loopback_is_served_without_a_token(served):
    with pytest.raises(InputError, match="needs a token"):
        create_app(served.library, ServerSettings(host="0.0.0.0"))


def test_a_request_cannot_name_a_path_a_url_or_a_model(serve, model_server, tmp_path):
    api = serve(encoder="none").client
    (tmp_path / "secret.txt").write_text(ACT.replace("Dog", "Secret"))
    model_server.pages["/secret.txt"] = ACT.replace("Dog", "Secret").encode()
    for name in (str(tmp_path / "secret.txt"), f"http://{model_server.host}/secret.txt"):
        assert api.post("/documents", files={"files": (None, name)}).status_code == 422
        assert api.post("/verify/file", files={"file": (name, "Mine.")}).json()["text"] == "Mine."
        api.post("/documents", files={"files": (name, ACT)})
    [document] = api.get("/documents").json()
    assert (document["title"], document["source"]) == ("Dog Act 2020", "secret.txt")
    answer = api.post("/ask", json=QUESTION | model_server.settings).json()
    assert model_server.requests == [] and answer["model"] is None
    assert "Ignored in the request: model, base_url." in answer["warnings"]


def test_responses_hold_no_server_path(served):
    api, other = served.client, {"files": ("mine.txt", ACT.replace("30", "45"))}
    for response in (
        api.get("/documents"),
        api.post("/ask", json=QUESTION),
        api.get("/show", params={"citation": "s 1 Dog Act"}),
        api.post("/documents", files=other, data={"dry_run": True}),
    ):
        assert "dogs.txt" in response.text and "private folder" not in response.text
    assert api.get(f"{served.url}/%2e%2e/app.py").status_code == 404


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        (
            "/a/My Laws/x.txt has the title of /b/y.txt, and/or",
            "x.txt has the title of y.txt, and/or",
        ),
        (r"Cannot use C:\Users\A B\lib: full.", "Cannot use lib: full."),
        ("hf:/models/small", "hf:small"),
        ("No reply from http://u:p@model.example:1/v1.", "No reply from [address]."),
        ("Regulation (EU) 2016/679, 1/2/2020 and dog-act/s1/2", None),
    ],
)
def test_messages_lose_folders_and_addresses(message, shown):
    assert redacted(message) == (shown or message)


def test_a_large_body_is_refused_before_it_is_sent(served):
    for route, kind, size in (
        ("/ask", "application/json", 5 << 20),
        ("/documents", "multipart/form-data; boundary=x", 2 << 20),
    ):
        with begun(served.url, route, size, kind=kind) as connection:
            assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_large_chunked_body_is_refused(served):
    head = b'--x\r\nContent-Disposition: form-data; name="files"; filename="a.txt"\r\n\r\n'
    form = {"Content-Type": "multipart/form-data; boundary=x"}
    for route, headers in (("/ask", JSON), ("/documents", form)):
        chunks = iter([head, *[b" " * (1 << 20)] * 5])
        response = served.client.post(route, content=chunks, headers=headers)
        assert response.status_code == 413 and "MB" in response.json()["error"]


@pytest.mark.parametrize(
    "value", ["[" * 300 + "]" * 300, "[" * 100_000, '"\\ud800"', "NaN"], ids=len
)
def test_json_that_is_too_deep_or_malformed_is_refused(served, value):
    response = served.client.post("/ask", content=f'{{"question":"a","x":{value}}}', headers=JSON)
    assert response.status_code == 400 and "JSON" in response.json()["error"]


def test_a_body_of_another_type_is_told_what_to_send(served):
    assert served.client.post("/ask", data=QUESTION).status_code == 415


def test_a_full_server_says_429_and_a_client_that_leaves_frees_its_place(
    served, serve, model_server
):
    release = threading.Event()
    model_server.script(lambda _: release.wait(30) and refused(400, "no"))
    models = {"encoder": "none", "cache": False, **model_server.settings}
    running = serve(served.library.path, {"max_questions": 1}, **models)
    api, body = running.client, json.dumps(QUESTION).encode()
    try:
        with begun(running.url, "/ask", len(body), body):
            eventually(lambda: model_server.requests)
            busy = api.post("/ask", json=QUESTION)
            assert (busy.status_code, busy.headers["retry-after"]) == (429, "1")
            assert api.get("/health").is_success
            assert api.post("/search", json={"query": "dog"}).is_success
        eventually(lambda: api.post("/ask", json={}).status_code == 422)
    finally:
        release.set()


def test_questions_are_answered_while_an_import_is_embedding(serve, builtin, monkeypatch):
    running = serve()
    api, encoder = running.client, running.library.encoder
    api.post("/documents", files={"files": ("dogs.txt", ACT)}).raise_for_status()
    embedding, release, embed = threading.Event(), threading.Event(), encoder.embed

    def held_up(texts, role):
        if any("cat" in text for text in texts):
            embedding.set()
            release.wait(30)
        return embed(texts, role)

    monkeypatch.setattr(encoder, "embed", held_up)
    cats = {"files": ("cats.txt", ACT.replace("Dog", "Cat").replace("dog", "cat"))}
    with ThreadPoolExecutor() as pool:
        importing = pool.submit(api.post, "/documents", files=cats)
        try:
            assert embedding.wait(20)
            assert "30 crowns" in api.post("/ask", json=QUESTION, timeout=20).json()["text"]
        finally:
            release.set()
    assert importing.result().is_success


def test_a_fault_is_a_500_whose_log_lacks_the_question(served, monkeypatch, caplog):
    monkeypatch.setattr(served.library, "ask", lambda asked, **_: {}[asked.question])
    response = served.client.post("/ask", json=QUESTION)
    assert response.status_code == 500 and "KeyError" in caplog.text
    assert "keeper" not in caplog.text + response.text


def test_a_port_in_use_is_a_clear_error(served, cli, tmp_path):
    port = httpx.URL(served.url).port
    run = cli("serve", "--port", port)
    assert run.status == 2 and f"Port {port} is in use" in run.err
    assert not (tmp_path / ".hereunder").exists()


@pytest.mark.parametrize("token", ["", "from-the-environment"])
def test_the_command_shows_only_a_token_that_it_made_and_stops_on_ctrl_c(token):
    command = ["-m", "hereunder", "serve", "--port", "0", "--allow-host", "law.example"]
    with subprocess.Popen(
        [sys.executable, *command],
        env=os.environ | {"HEREUNDER_TOKEN": token},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert "a new, empty library" in process.stdout.readline()
            url, _, shown = process.stdout.readline().split()[-1].partition("#token=")
            assert bool(shown) != bool(token)
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                assert client.post("api/ask", json=QUESTION).status_code == 401
                client.headers["Authorization"] = f"Bearer {token or shown}"
                assert client.post("api/ask", json=QUESTION).status_code == 200
                assert client.get("api/show?citation=private").status_code == 404
                form = {"Content-Type": "multipart/form-data; boundary=x"}
                assert client.post("api/documents", content="xx", headers=form).status_code == 400
                with begun(url, "/ask", 100):
                    process.send_signal(signal.SIGINT)
                    assert process.wait(20) == 130
            assert process.stdout.read() == "Interrupted.\n"
        finally:
            process.kill()
