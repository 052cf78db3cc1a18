"""A model's score of legal fidelity from 1 to 10, after KoBLEX's LF-Eval."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from typing import Any

from hereunder.errors import ModelReplyError
from hereunder.evaluation.examples import Example
from hereunder.protocols import LanguageModel, Prompt

_CALLS_AT_ONCE = 4
_VERDICT = {
    "reason": {"type": "string"},
    "score": {"type": "integer", "enum": list(range(1, 11))},
}


def judge_prompt(example: Example, response: str) -> Prompt:
    question = example.question
    parts = {
        "question": f"{question.facts}\n{question.question}".strip(),
        "provisions": "\n\n".join(example.gold_texts.values()),
        "reference": example.answer,
        "response": response,
    }
    return prompt_for("judge", parts, _VERDICT)


def prompt_for(step: str, parts: Mapping[str, str], properties: dict[str, Any]) -> Prompt:
    system = (files("hereunder.evaluation") / "prompts" / f"{step}.txt").read_text("utf-8")
    user = "\n\n".join(f"<{name}>\n{text}\n</{name}>" for name, text in parts.items())
    schema = {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
    return Prompt(system, user, schema, max_tokens=400)


def replies_to(model: LanguageModel, prompts: Sequence[Prompt]) -> Iterator[dict[str, Any] | None]:
    """In order. None where the prompt does not fit the window or the reply is unusable."""

    def reply_to(prompt: Prompt) -> dict[str, Any] | None:
        try:
            return model.complete(prompt).value if model.fits(prompt) else None
        except ModelReplyError:
            return None

    pool = ThreadPoolExecutor(_CALLS_AT_ONCE)
    try:
        yield from pool.map(reply_to, prompts)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
