"""A scripted OpenAI-compatible server on loopback, and the real models that tests run."""

import json
import os
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files

import pytest
from needs import skip_unless

from hereunder.answering import prompts
from hereunder.errors import ModelUnavailableError
from hereunder.models import torch_extra
from hereunder.models.encoders import load_encoder
from hereunder.settings import ModelSettings

SMALL_CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@dataclass
class Request:
    path: str
    headers: dict
    body: dict | None

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["schema"]


@dataclass
class Response:
    body: object  # sent as JSON, or as it is if bytes
    status: int = 200
    headers: dict = field(default_factory=dict)


def said(content, *, finish="stop", read=0, written=0, fingerprint=None, **message):
    """A chat completion. A dict is sent as JSON text."""
    text = json.dumps(content) if isinstance(content, dict) else content
    choice = {"message": {"role": "assistant", "content": text, **message}, "finish_reason": finish}
    usage = {"prompt_tokens": read, "completion_tokens": written}
    return Response({"choices": [choice], "usage": usage, "system_fingerprint": fingerprint})


def refused(status, message, **error):
    return Response({"error": {"message": message, **error}}, status, {"Retry-After-Ms": "1"})


def verdict(*chosen, sure=True, reason="", search=()):
    """A trusted model's choice on one issue."""
    return {"reason": reason, "chosen": chosen, "sure": sure, "search": search}


def _probe(request):
    probes = json.loads(files(prompts).joinpath("probes.json").read_bytes())["probes"]
    return next((probe for probe in probes if probe["question"] in request.prompt), None)


class ScriptedServer:
    """Answers each POST to /v1 with the next of its replies, and repeats the last.

    A reply is a Response, a dict or text for the model to say, or a function from the Request to
    one of those. Any other request is answered from `pages`.

    The probes of trust are kept apart, in `probes`. They are failed unless `trusted` is set, or
    left to the script if it is None.
    """

    def __init__(self):
        self.requests = []
        self.probes = []
        self.trusted = False
        self.pages = {}
        self._replies = [refused(400, "no reply was scripted")]
        self._lock = threading.Lock()
        self._http = _Http(("127.0.0.1", 0), _Handler)
        self._http.answer = self._answer
        self.host = f"127.0.0.1:{self._http.server_port}"
        self.url = f"http://{self.host}/v1"
        self.settings = {"model": "openai:scripted", "base_url": self.url}
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def script(self, *replies):
        self._replies = list(replies)

    def close(self):
        self._http.shutdown()
        self._http.server_close()

    def _answer(self, request):
        if request.body is None or not request.path.startswith("/v1/"):
            page = self.pages.get(request.path)
            return Response(page) if page else Response(b"404 page not found", 404)
        if self.trusted is not None and "messages" in request.body and (probe := _probe(request)):
            self.probes.append(request)
            chosen = (issue["right"][0] if self.trusted else [1] for issue in probe["issues"])
            return said({"issues": [verdict(*numbers) for numbers in chosen]})
        with self._lock:
            self.requests.append(request)
            reply = self._replies.pop(0) if len(self._replies) > 1 else self._replies[0]
        reply = reply(request) if callable(reply) else reply
        if isinstance(reply, Response):
            return reply
        return said(reply, read=len(request.prompt) // 3 + 1, written=len(str(reply)) // 3 + 1)


class _Http(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.answer(Request(self.path, headers, json.loads(sent) if sent else None))
        raw = isinstance(reply.body, bytes)
        body = reply.body if raw else json.dumps(reply.body).encode()
        kind = {"Content-Type": "text/plain" if raw else "application/json"}
        try:
            self.send_response(reply.status)
            for name, value in {**kind, "Content-Length": len(body), **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)
        except ConnectionError:  # the client gave up waiting
            pass

    do_GET = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture
def model_server(monkeypatch):
    """Use as `Library(path, **model_server.settings)` after `model_server.script(...)`."""
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "OLLAMA_HOST"):
        monkeypatch.delenv(name, raising=False)
    server = ScriptedServer()
    yield server
    server.close()


@pytest.fixture(scope="session")
def builtin():
    """The default encoder."""
    return load_encoder(ModelSettings())


@pytest.fixture(scope="session")
def minilm():
    """The preset, which is downloaded once."""
    encoder = load_encoder(ModelSettings(encoder="minilm"))
    try:
        encoder.embed(["ready"], "plain")
    except ModelUnavailableError as error:
        skip_unless(False, f"the minilm encoder. {error}")
    return encoder


@pytest.fixture(scope="session")
def with_torch():
    skip_unless(torch_extra.installed(), "the torch extra: make test EXTRAS=torch")


@pytest.fixture(scope="session")
def local_model(with_torch):
    """The settings of a small real chat model in this process."""
    return {"model": f"hf:{SMALL_CHAT_MODEL}"}


@pytest.fixture(scope="session")
def ollama_model():
    """The settings of a small real chat model on an Ollama server, which .ci/run starts."""
    host = os.environ.get("HEREUNDER_TEST_OLLAMA")
    skip_unless(host, "HEREUNDER_TEST_OLLAMA, the HOST:PORT of an Ollama with the model `smol`")
    return {"model": "ollama:smol", "base_url": f"http://{host}"}
