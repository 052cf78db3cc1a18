import os
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def skip_unless(available, what):
    """Skip on a machine that lacks something, but fail in CI, which must run everything."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def shared():
    """The folder of public data, which is read in place."""
    folder = ROOT.parent / "shared" / "data"
    skip_unless(folder.is_dir(), "the public data in ../shared")
    return folder
