import json
import os
import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def python(*arguments):
    subprocess.run([sys.executable, *map(str, arguments)], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    python("-m", "build", "--no-isolation", "--outdir", folder, ROOT)  # by way of the sdist
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_module_prompt_and_data_file(wheel):
    source = ROOT / "src"
    files = (p for p in source.rglob("*") if p.is_file() and "__pycache__" not in p.parts)
    wanted = {path.relative_to(source).as_posix() for path in files}
    assert any("/prompts/" in name for name in wanted)
    assert wanted <= set(zipfile.ZipFile(wheel).namelist())


def test_the_installed_wheel_answers_outside_the_checkout(wheel, examples, tmp_path):
    site = tmp_path / "site"
    python("-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--target", site, wheel)
    environment = os.environ | {"PYTHONPATH": str(site)}
    where = [sys.executable, "-c", "import hereunder; print(hereunder.__file__)"]
    assert subprocess.check_output(where, env=environment, text=True).startswith(str(site))
    question = "How much notice must a landlord give before a rent increase?"
    ask = [site / "bin" / "hereunder", "ask", question, "--from", examples / "laws", "--json"]
    [issue] = json.loads(subprocess.check_output(ask, env=environment))["issues"]
    assert "60 days" in issue["quotation"]


def test_the_weights_fit_their_limits():
    sizes = [file.stat().st_size for file in (ROOT / "src/hereunder/models/weights").iterdir()]
    assert max(sizes) < 50e6 and sum(sizes) < 90e6


def test_every_file_has_a_name_that_windows_and_macos_can_check_out():
    names = [p.relative_to(ROOT).as_posix() for p in ROOT.glob("[!.]*/**/*") if p.is_file()]
    assert len({name.casefold() for name in names}) == len(names) > 100
    assert not [name for name in names if re.search(r'[<>:"|?*\\]|[. ](/|$)', name)]


def test_every_direct_dependency_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    names = {re.match(r"[\w.-]+", entry)[0] for group in groups for entry in group}
    pinned = re.findall(r"^([\w.-]+)==", (ROOT / "constraints.txt").read_text(), re.MULTILINE)
    assert names - {"hereunder"} == set(pinned)
