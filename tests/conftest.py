from pathlib import Path

import pytest
from hypothesis import settings
from needs import skip_unless

from hereunder import Library

pytest_plugins = [
    "model_fixtures",
    "search_fixtures",
    "server_fixtures",
    "page_fixtures",
    "publisher_fixtures",
]

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of public data, which is read in place."""
    folder = ROOT.parent / "shared" / "data"
    skip_unless(folder.is_dir(), "the public data in ../shared")
    return folder


@pytest.fixture(scope="session")
def averland(tmp_path_factory, builtin):
    """The folder of a library of the example acts and cases. Tests must not change it."""
    with Library(tmp_path_factory.mktemp("averland")) as library:
        library.add(ROOT / "examples" / "laws")
        library.cases.add(ROOT / "examples" / "cases.jsonl")
    return library.path
