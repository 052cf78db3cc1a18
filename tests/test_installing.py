import shlex
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from hereunder import installing


@pytest.mark.parametrize(
    ("marker", "start"),
    [
        ("pip.py", ["PYTHON", "-m", "pip", "install"]),
        ("pipx_metadata.json", ["pipx", "inject", "my tools"]),
        ("uv-receipt.toml", ["uv", "pip", "install", "--python", "PYTHON"]),
    ],
)
@pytest.mark.skipif(sys.platform == "win32", reason="reads the command as a POSIX shell does")
def test_the_command_suits_the_environments_installer(tmp_path, marker, start):
    folder = tmp_path / "my tools"
    venv.create(folder, symlinks=True)
    (folder / marker).touch()
    python = str(folder / "bin" / "python")
    script = Path(installing.__file__).read_text() + "print(install_command('scipy', 'torch'))"
    shown = subprocess.check_output([python, "-E", "-c", script], cwd=folder, text=True)
    assert shlex.split(shown) == [w.replace("PYTHON", python) for w in [*start, "scipy", "torch"]]
