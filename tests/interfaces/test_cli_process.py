"""What only a real process shows: imports, pipes, signals and the console's encoding."""

import json
import os
import signal
import subprocess
import sys
import threading
from importlib.metadata import version
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "hereunder"]


@pytest.fixture(autouse=True)
def _children_hear_ctrl_c():
    """A shell's background job ignores SIGINT, and its children would inherit that."""
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, earlier)


def run(*arguments, **environment):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, env=os.environ | environment)


def imported(*arguments):
    log = run(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    return {line.split("|")[-1].strip().split(".")[0] for line in log.splitlines()}


def long_batch():
    Path("rows.jsonl").write_text('{"question": "notice to the landlord"}\n' * 5000)
    command = [*COMMAND, "search", "--words", "--batch", "rows.jsonl"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert process.stdout.read(100)
    return process


def test_version():
    assert run("--version").stdout.decode().strip() == version("hereunder")


def test_help_loads_no_model_index_or_parser():
    loaded = imported("--help")
    assert "cyclopts" in loaded
    assert not loaded & {"numpy", "fastapi", "lxml", "onnxruntime", "openai", "pypdfium2", "torch"}


def test_json_does_not_load_the_terminal_renderer(averland):
    assert "rich" in imported("list")
    assert "rich" not in imported("list", "--json")


def test_a_closed_pipe_ends_quietly(averland):
    with long_batch() as process:
        process.stdout.close()
        assert b"Error" not in process.stderr.read()
        assert process.wait() == 141


def test_ctrl_c_ends_quietly(averland):
    with long_batch() as process:
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1].splitlines()[-1] == b"Interrupted."
        assert process.returncode == 130


def test_korean_is_redirected_as_utf8_under_any_code_page(cli):
    words = "개를 기르는 사람은 등록하여야 한다."
    law = f"반려견법\n\n제1조(등록) {words}\n\n제2조(목줄) 공원에서는 목줄을 하여야 한다.\n"
    Path("law.txt").write_text(law, encoding="utf-8")
    cli("add", "law.txt")
    as_json = run("show", "제1조", "--json", PYTHONIOENCODING="cp1252")
    assert words in json.loads(as_json.stdout)["text"]
    for command in (("show", "제1조"), ("list",)):
        shown = run(*command, PYTHONIOENCODING="cp1252")
        assert shown.returncode == 0 and "반려견법" in shown.stdout.decode()
    assert "없는법" in run("remove", "없는법", PYTHONIOENCODING="cp1252").stderr.decode()


def test_ctrl_c_does_not_wait_for_the_model(examples, model_server, tmp_path):
    called, released = threading.Event(), threading.Event()

    def stall(_):
        called.set()
        released.wait()
        return "too late"

    model_server.script(stall)
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    files = ["--from", examples / "laws", "--batch", examples / "questions.jsonl"]
    model = ["--model", "openai:scripted", "--base-url", model_server.url, "--encoder", "none"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen([*COMMAND, "ask", *files, *model], env=environment) as process:
        try:
            assert called.wait(120)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
        finally:
            released.set()
    assert not list(scratch.glob("hereunder*"))
