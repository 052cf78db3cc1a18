"""A real server on loopback, on a thread of the test's own process."""

import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import httpx
import pytest

from hereunder import Library


@dataclass
class Running:
    url: str
    library: Library
    client: httpx.Client  # at /api, with the token if there is one


@contextmanager
def serving(folder, settings=None, **models):
    """`settings` are a dict of ServerSettings' fields, and `models` those of ModelSettings."""
    from hereunder.interfaces.http.server import address_of, listen, make_server
    from hereunder.interfaces.http.settings import ServerSettings
    from hereunder.interfaces.http.work import report_progress

    chosen = ServerSettings(port=0, **settings or {})
    with Library(folder, progress=report_progress, **models) as library, listen(chosen) as listener:
        library.create()
        server, url = make_server(library, chosen), address_of(listener)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        headers = {"Authorization": f"Bearer {chosen.token}"} if chosen.token else {}
        options = {"headers": headers, "timeout": 120, "trust_env": False, "verify": False}
        try:
            with httpx.Client(base_url=f"{url}/api", **options) as client:
                yield Running(url, library, client)
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def serve(tmp_path):
    """Starts a server: `serve()` on an empty library, or `serve(folder, {"token": "t"})`."""
    with ExitStack() as stack:

        def start(folder=tmp_path / "served", settings=None, **models):
            return stack.enter_context(serving(folder, settings, **models))

        yield start
