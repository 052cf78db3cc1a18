"""A loopback mirror of the publishers. Every test has it set, so none can reach a real one."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pytest


class Mirror(ThreadingHTTPServer):
    """`pages` maps "HOST/PATH" to a body, to (status, headers, body), or to a function."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pages, self.requests = {}, []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(self.path[1:])
        self.server.requests.append((path, dict(self.headers)))
        page = self.server.pages.get(path.partition("?")[0], (404, {}, b""))
        with suppress(ConnectionError):
            if callable(page):
                return page(self)
            status, headers, body = page if isinstance(page, tuple) else (200, {}, page)
            body = body.encode() if isinstance(body, str) else body
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session", autouse=True)
def _mirror():
    with Mirror() as server, pytest.MonkeyPatch.context() as patch:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        patch.setenv("HEREUNDER_MIRROR", server.url)
        yield server
        server.shutdown()


@pytest.fixture
def mirror(_mirror):
    _mirror.requests.clear()
    yield _mirror
    _mirror.pages.clear()
