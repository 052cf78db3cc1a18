import zipfile
from pathlib import Path

import pytest

from hereunder import Library


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path / "library", encoder="none") as library:
        yield library


@pytest.fixture
def stored():
    """Unpacks the small library that was written when a format was current."""

    def unpack(number, folder):
        with zipfile.ZipFile(Path(__file__).parent / "formats" / f"{number}.zip") as archive:
            archive.extractall(folder)
        return folder

    return unpack
