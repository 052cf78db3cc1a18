"""Libraries on the OpenSearch node that HEREUNDER_TEST_OPENSEARCH names, and a proxy before it."""

import http.client
import json
import os
import ssl
import threading
from contextlib import closing
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

from needs import skip_unless

from hereunder.types.law import Document, ParsedLaw, Provision


def law(name, *texts, language="en", **fields):
    """A law with a section for each text, or for each list of paragraphs."""
    title = f"{name.title()} Act"
    provisions = [
        Provision(
            *(f"{name}/{section}-{n}", name, f"{title} s {section}({n})", text),
            *(str(section), str(n)),
            heading=f"Heading{section}",
            repealed=text.startswith("Repealed"),
            source_id=f"{name}-record-{section}",
        )
        for section, paragraphs in enumerate(texts, 1)
        for n, text in enumerate([paragraphs] if isinstance(paragraphs, str) else paragraphs, 1)
    ]
    document = Document(name, name, title, language, "section")
    return ParsedLaw(document, tuple(provisions), **fields)


class Node:
    def __init__(self):
        self.address = os.environ.get("HEREUNDER_TEST_OPENSEARCH", "").split(",")[0]
        skip_unless(self.address, "an OpenSearch node in HEREUNDER_TEST_OPENSEARCH")
        self._prefix = f"test-{uuid4().hex[:8]}"

    def new_url(self):
        return f"opensearch+http://{self.address}/{self._prefix}-{uuid4().hex[:6]}"

    def exchange(self, method, path, body=None):
        with closing(http.client.HTTPConnection(self.address, timeout=60)) as connection:
            connection.request(method, path, body, {"content-type": "application/json"})
            response = connection.getresponse()
            return response.status, json.loads(response.read())

    def call(self, method, url, rest, body=None):
        """A request on the indexes of the library at `url`, behind Hereunder's back."""
        path = f"/{url.rpartition('/')[2]}.{rest}"
        status, reply = self.exchange(method, path, body and json.dumps(body))
        assert status < 300, reply
        return reply

    def entries(self, url, index):
        self.call("POST", url, f"{index}/_refresh")
        return self.call("GET", url, f"{index}/_count")["count"]

    def close(self):
        self.exchange("DELETE", f"/{self._prefix}-*")


@dataclass
class Request:
    method: str
    path: str
    body: bytes
    authorization: str | None


class Proxy:
    """Stands before the node on loopback. `meddle(request)` may answer in the node's place.

    It returns a status and a body, or None to pass the request on, or a status of 0 to hang up.
    """

    def __init__(self, node, certificate=None):
        self.node, self.requests, self.meddle = node, [], lambda _: None
        proxy = self

        class Handler(BaseHTTPRequestHandler):
            def handle_request(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                request = Request(self.command, self.path, body, self.headers["authorization"])
                proxy.requests.append(request)
                status, reply = proxy.meddle(request) or proxy.forward(request)
                if status:
                    is_page = isinstance(reply, str)
                    self.send_response(status)
                    self.send_header("content-type", "text/html" if is_page else "application/json")
                    self.end_headers()
                    self.wfile.write((reply if is_page else json.dumps(reply)).encode())

            do_GET = do_PUT = do_POST = handle_request

            def log_message(self, *_):
                pass

        self._server = server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"127.0.0.1:{server.server_port}"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

    def forward(self, request, body=None):
        return self.node.exchange(request.method, request.path, body or request.body or None)

    def before(self, url):
        return url.replace(self.node.address, self.address)

    def close(self):
        self._server.shutdown()
        self._server.server_close()
