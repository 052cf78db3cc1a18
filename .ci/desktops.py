"""Checks that Hereunder installs on each desktop with no compiler, by resolving for each.

Both ways are checked: with constraints.txt, and without, as `uv tool install` resolves it.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parents[1]
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
PYTHONS = "3.11", "3.12", "3.13"
PINNED = "--constraints", "constraints.txt"
WHEELS = "--only-binary", ":all:", "--constraints", "-", "--offline"


def resolve(*options, given=None):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"]
    command += ["--extra", "opensearch", "--no-header", "--no-annotate", *options]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"}
    done = subprocess.run(
        command, cwd=ROOT, env=environment, input=given, stdout=subprocess.PIPE, text=True
    )
    if done.returncode:
        sys.exit(f"It does not resolve with {' '.join(options)}.")
    return done.stdout


def check(case):
    """An installer takes a newer source release before an older wheel, so the very versions that
    it would choose must have wheels."""
    platform, python, pins = case
    target = "--python-platform", platform, "--python-version", python
    resolve(*target, *WHEELS, given=resolve(*target, *pins))
    return f"{platform}, Python {python}, {'pinned' if pins else 'latest'}: wheels only"


with ThreadPoolExecutor(10) as pool:  # most of the time is spent waiting for the index
    print(*pool.map(check, product(PLATFORMS, PYTHONS, (PINNED, ()))), sep="\n")
