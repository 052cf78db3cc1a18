"""A small real model, in this process and through Ollama."""

import json
import threading
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from hereunder.errors import ModelReplyError, ModelUnavailableError
from hereunder.models.batching import Batcher
from hereunder.models.chat import load_model
from hereunder.protocols import Prompt
from hereunder.settings import ModelSettings

FIELDS = {
    "city": {"type": "string", "maxLength": 12},
    "kind": {"type": "string", "enum": ["capital", "수도"]},
    "rank": {"type": "integer", "enum": [3, 40]},
    "flags": {"type": "array", "items": {"type": "boolean"}, "minItems": 2, "maxItems": 2},
}
SCHEMA = {"type": "object", "properties": FIELDS, "required": list(FIELDS)}
PROMPT = Prompt("Answer.", "Which city is the capital of Spain?", SCHEMA, 80)
# Ollama takes a model with such a template for a thinking one, and has it think by default.
THINKING_TEMPLATE = """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
{{ if or $.Think (not $.IsThinkSet) }}<think>{{ end }}"""


@pytest.fixture(scope="module")
def local(local_model):
    return load_model(ModelSettings(**local_model, context_tokens=400), None)


@pytest.fixture(scope="module")
def ollama(ollama_model):
    return load_model(ModelSettings(**ollama_model), None)


@pytest.fixture(params=["local", "ollama"])
def model(request):
    return request.getfixturevalue(request.param)


def test_a_reply_follows_the_schema_and_is_counted(model):
    reply = model.complete(PROMPT)
    assert reply.value["city"] == "Madrid"
    assert 40 < reply.prompt_tokens < 120
    assert 10 < reply.output_tokens < 80


def test_a_reply_that_runs_out_of_tokens_fails(model):
    with pytest.raises(ModelReplyError, match=r"within (5|10) tokens"):
        model.complete(replace(PROMPT, max_tokens=5))


def test_a_long_string_limit_does_not_crash_the_server(ollama):
    fields = FIELDS | {"city": {"type": "string", "maxLength": 5000}}
    assert ollama.complete(replace(PROMPT, schema=SCHEMA | {"properties": fields})).value["city"]


def derived(ollama_model, name, **changes):
    """The same weights under other settings."""
    request = {"model": name, "from": "smol", "stream": False, **changes}
    address = f"{ollama_model['base_url']}/api/create"
    urllib.request.urlopen(address, json.dumps(request).encode()).close()


@pytest.mark.parametrize("named", ["ollama", "openai"])
def test_a_model_that_ollama_makes_think_answers_within_its_limit(ollama_model, named):
    derived(ollama_model, "thinker", template=THINKING_TEMPLATE)
    model = load_model(ModelSettings(f"{named}:thinker", ollama_model["base_url"]), None)
    reply = model.complete(PROMPT)
    assert reply.value["city"] == "Madrid"
    assert reply.output_tokens < 80


def test_ollama_cutting_a_prompt_is_caught(ollama_model):
    derived(ollama_model, "narrow", parameters={"num_ctx": 256})
    model = load_model(ModelSettings("ollama:narrow", ollama_model["base_url"]), None)
    long = replace(PROMPT, user="Rent is due. " * 60 + PROMPT.user)
    with pytest.raises(ModelReplyError, match="window is 256 tokens"):
        model.complete(long)
    assert not model.fits(long)


def test_a_prompt_past_the_window_is_refused_whole(local):
    long = replace(PROMPT, user="Rent is due. " * 80)
    assert local.fits(PROMPT)
    assert not local.fits(long)
    with pytest.raises(ModelReplyError, match="400 tokens"):
        local.complete(long)


def test_a_batch_gives_each_caller_its_own_reply(local):
    choice = {"type": "object", "properties": {"yes": {"type": "boolean"}}, "required": ["yes"]}
    prompts = [PROMPT, Prompt("Answer.", "Is it so?", choice, 80), replace(PROMPT, max_tokens=5)]
    with ThreadPoolExecutor(3) as pool:
        city, boolean, unfinished = (pool.submit(local.complete, prompt) for prompt in prompts)
    assert city.result().value["city"] == "Madrid"
    assert set(boolean.result().value) == {"yes"}
    assert isinstance(unfinished.exception(), ModelReplyError)


def test_a_folder_that_holds_no_model_says_so(with_torch, tmp_path):
    model = load_model(ModelSettings(f"hf:{tmp_path}"), None)
    with pytest.raises(ModelUnavailableError, match=r"has no config\.json"):
        model.complete(PROMPT)
    for name in ("config.json", "tokenizer.json"):
        (tmp_path / name).write_text("{}")
    with pytest.raises(ModelUnavailableError, match="Cannot load"):
        model.complete(PROMPT)


def test_waiting_calls_are_batched_and_a_failure_stays_in_its_batch():
    batches, arrived = [], threading.Barrier(7)

    def halve(jobs):
        batches.append(list(jobs))
        if jobs[0] % 2:
            raise ValueError("odd")
        return [job // 2 for job in jobs]

    def call(job):
        arrived.wait(30)
        return batcher.submit(job)

    batcher = Batcher(halve, suits=lambda batch, job: batch[0] % 2 == job % 2)
    with ThreadPoolExecutor(7) as pool:
        futures = [pool.submit(call, job) for job in range(7)]
    assert [future.result() for future in futures[::2]] == [0, 1, 2, 3]
    assert all(isinstance(future.exception(), ValueError) for future in futures[1::2])
    assert sorted(job for batch in batches for job in batch) == list(range(7))
    assert len(batches) < 7
