import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from model_fixtures import said

from hereunder.errors import ModelReplyError
from hereunder.models.cache import clear_replies
from hereunder.models.chat import load_model
from hereunder.protocols import Prompt
from hereunder.settings import ModelSettings

SCHEMA = {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}
PROMPT = Prompt("Answer.", "Who owns the zebra?", SCHEMA, 40)
REPLY = {"text": "The giraffe keeper."}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "replies.sqlite"


@pytest.fixture
def connect(model_server, file):
    model_server.script(REPLY)
    return lambda **changes: load_model(ModelSettings(**model_server.settings | changes), file)


def test_a_repeated_prompt_needs_no_server(connect, model_server):
    first = connect().complete(PROMPT)
    model_server.close()
    assert not first.cached
    assert connect().complete(PROMPT) == replace(first, cached=True)


def test_another_model_server_or_prompt_is_asked_afresh(connect, model_server):
    connect().complete(PROMPT)
    assert not connect(model="openai:other").complete(PROMPT).cached
    assert not connect(base_url=f"{model_server.url}/other").complete(PROMPT).cached
    assert not connect(cache=False).complete(PROMPT).cached
    for change in ({"system": "Reply."}, {"user": "Who?"}, {"schema": SCHEMA | {"title": "t"}}):
        assert not connect().complete(replace(PROMPT, **change)).cached


def test_a_failure_is_not_kept(connect, model_server):
    model_server.script(*[said(REPLY, finish="length")] * 2, REPLY)  # one is asked for again
    with pytest.raises(ModelReplyError):
        connect().complete(PROMPT)
    assert not connect().complete(PROMPT).cached


def test_clearing_erases_the_text_and_reaches_a_model_in_use(connect, file):
    clear_replies(file)
    model = connect()
    model.complete(PROMPT)
    with closing(sqlite3.connect(file)) as cache:
        ((_, sealed),) = cache.execute("SELECT * FROM sealed")
    assert b"giraffe" not in file.read_bytes() and b"zebra" not in file.read_bytes()
    clear_replies(file)
    assert sealed not in file.read_bytes()
    assert not model.complete(PROMPT).cached


def test_a_cache_that_cannot_be_written_loses_no_answer(connect, file, caplog):
    file.mkdir()
    model = connect()
    assert [model.complete(PROMPT).value for _ in range(2)] == [REPLY, REPLY]
    assert caplog.text.count("Cannot cache") == 1


def test_a_damaged_cache_starts_again(connect, file):
    file.write_bytes(b"not a database" * 100)
    assert [connect().complete(PROMPT).cached for _ in range(2)] == [False, True]


def test_threads_and_processes_share_it(connect, model_server, file):
    script = f"""
from pathlib import Path
from hereunder.models.chat import load_model, ModelSettings, Prompt
model = load_model(ModelSettings(**{model_server.settings!r}), Path({str(file)!r}))
for n in range(20, 40):
    model.complete(Prompt("Answer.", str(n), {SCHEMA!r}, 40))
"""
    prompts, model = [replace(PROMPT, user=str(n)) for n in range(40)], connect()
    with subprocess.Popen([sys.executable, "-c", script]) as other, ThreadPoolExecutor(4) as pool:
        list(pool.map(model.complete, prompts[:20]))
    assert other.returncode == 0
    assert all(model.complete(prompt).cached for prompt in prompts)
