import os

import pytest


def skip_unless(available, what):
    """Skip on a machine that lacks something, but fail in CI, which must run everything."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
