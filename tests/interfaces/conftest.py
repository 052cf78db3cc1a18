import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from hereunder import Library
from hereunder.interfaces.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def examples():
    return EXAMPLES


@pytest.fixture(autouse=True)
def _clean_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("LIBRARY", "MODEL", "ENCODER"):
        monkeypatch.delenv(f"HEREUNDER_{name}", raising=False)
    for name in ("COLUMNS", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Run(stopped.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def _averland(tmp_path_factory):
    folder = tmp_path_factory.mktemp("averland") / "library"
    with Library(folder) as library:
        library.add(EXAMPLES / "laws")
        library.cases.add(EXAMPLES / "cases.jsonl")
    return folder


@pytest.fixture
def averland(_averland, tmp_path):
    """The examples, in the default library of the working directory."""
    return shutil.copytree(_averland, tmp_path / ".hereunder")
