"""The command that adds optional packages to the environment that Hereunder runs in."""

import os
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path


def install_command(*packages: str) -> str:
    """It names the packages, never an extra: Hereunder is not on PyPI, so pip cannot find one."""
    environment = Path(sys.prefix)
    if (environment / "pipx_metadata.json").is_file():
        command = ["pipx", "inject", environment.name]
    elif find_spec("pip"):
        command = [sys.executable, "-m", "pip", "install"]
    else:  # uv puts no pip in its environments
        command = ["uv", "pip", "install", "--python", sys.executable]
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([*command, *packages])
