from contextlib import ExitStack, closing

import pytest
from cluster_fixtures import Node, Proxy

from hereunder.stores.locations import locate
from hereunder.stores.opensearch import views


@pytest.fixture(autouse=True)
def short_trust(monkeypatch):
    """Every write waits this long, and these tests make hundreds."""
    monkeypatch.setattr(views, "TRUST_SECONDS", 0.02)


@pytest.fixture
def node():
    with closing(Node()) as node:
        yield node


@pytest.fixture
def url(node):
    return node.new_url()


@pytest.fixture
def proxy(node):
    with closing(Proxy(node)) as proxy:
        yield proxy


@pytest.fixture(params=["embedded", "cluster"])
def place(request, tmp_path):
    """Where there is no library yet, in each kind of store."""
    return request.getfixturevalue("url") if request.param == "cluster" else str(tmp_path / "lib")


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield lambda place: stack.enter_context(closing(locate(place).open(create=True)))


@pytest.fixture
def store(place, opened):
    return opened(place)
