import io
import json
import zipfile

import pytest

from hereunder import Library
from hereunder.interfaces.cli import main


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Library(tmp_path / "library", encoder="none") as opened:
        yield opened


@pytest.fixture
def cli(library, capsys, monkeypatch):
    """Runs a command on `library`, and gives its status, output and errors."""
    monkeypatch.setenv("HEREUNDER_LIBRARY", str(library.path))
    monkeypatch.setenv("HEREUNDER_ENCODER", "none")

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(list(arguments))
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def zipped():
    def pack(files, method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
            for name, body in files.items():
                archive.writestr(name, body)
        return content.getvalue()

    return pack


@pytest.fixture
def consolidations(mirror):
    """Sets Cellar's list of consolidated texts."""

    def list_them(*numbers):
        rows = [{"celex": {"type": "literal", "value": number}} for number in numbers]
        reply = json.dumps({"results": {"bindings": rows}})
        mirror.pages["publications.europa.eu/webapi/rdf/sparql"] = reply

    return list_them
