"""Chat through an OpenAI-compatible server, learning what this one will and will not take."""

import re
from dataclasses import dataclass
from typing import Any

from hereunder.errors import ModelReplyError
from hereunder.models.backend import TEMPLATE_TOKENS, Completion, messages, unfinished
from hereunder.models.estimates import likely_tokens
from hereunder.models.schemas import strict
from hereunder.models.server import RejectedError, Server, TooLongError
from hereunder.models.window import Window
from hereunder.protocols import Prompt

_REASONING_TOKENS = 8192  # a model's reasoning counts against the output limit
_SCHEMA_WORDS = re.compile("response_format|schema|grammar", re.IGNORECASE)
# What to do without, in this order, when a server's 400 names it.
_OBJECTIONS = {
    "temperature": re.compile("temperature", re.IGNORECASE),
    "max_tokens": re.compile("max_tokens"),
    "schema limits": _SCHEMA_WORDS,
    "schema": _SCHEMA_WORDS,
}


@dataclass(frozen=True, slots=True)
class _Turn:
    completion: Completion
    finish: object
    reasoned: bool


class ServedChat:
    def __init__(self, server: Server, context_tokens: int | None) -> None:
        self.identity = f"{server.spec} {server.spec.address}"
        self._server = server
        self._window = Window(server, context_tokens)
        self._without: set[str] = set()  # only grows, which bounds the loop in `generate`

    def fits(self, prompt: Prompt) -> bool:
        length = likely_tokens(prompt.system + prompt.user) + TEMPLATE_TOKENS
        return self._window.holds(length + prompt.max_tokens)

    def generate(self, prompt: Prompt) -> Completion:
        name = self._server.spec
        while True:
            without = frozenset(self._without)
            limit = prompt.max_tokens + _REASONING_TOKENS * ("tight limit" in without)
            try:
                turn = self._exchange(prompt, limit, without)
            except RejectedError as error:
                named = (key for key, words in _OBJECTIONS.items() if words.search(error.reason))
                if not (objection := next((key for key in named if key not in without), None)):
                    raise
                self._without.add(objection)
                continue
            if turn.finish == "length":
                if not turn.reasoned or "tight limit" in without:
                    raise unfinished(name, limit)
                self._without.add("tight limit")
            elif turn.finish == "content_filter":
                raise ModelReplyError(f"The content filter of {name} stopped its reply.")
            elif turn.reasoned and not turn.completion.text.strip() and "schema" not in without:
                self._without.add("schema")  # LM Studio spends the schema on the reasoning
            else:
                return turn.completion

    def _exchange(self, prompt: Prompt, limit: int, without: frozenset[str]) -> _Turn:
        try:
            reply = self._server.post("/chat/completions", _request(prompt, limit, without))
            turn = _read(reply)
        except TooLongError as error:
            raise TooLongError(f"{error} {self._window.advice()}") from None
        except (AttributeError, LookupError, TypeError, ValueError):
            raise self._server.malformed() from None
        read, written = turn.completion.prompt_tokens, turn.completion.output_tokens
        sent = f"{prompt.system} {prompt.user}"
        if self._window.was_cut(sent, read, written, reply.get("system_fingerprint")):
            raise TooLongError(
                f"{self._server.spec} could not keep the whole prompt in its context window, "
                f"so its reply was discarded. {self._window.advice()}"
            )
        return turn


def _request(prompt: Prompt, limit: int, without: frozenset[str]) -> dict[str, Any]:
    body: dict[str, Any] = {"messages": messages(prompt)}
    body["max_completion_tokens" if "max_tokens" in without else "max_tokens"] = limit
    if "temperature" not in without:
        body["temperature"] = 0
    if "schema" not in without:
        schema = strict(prompt.schema, limits="schema limits" not in without)
        body["response_format"] = {
            "type": "json_schema",
            "json_schema": {"name": "reply", "strict": True, "schema": schema},
        }
    return body


def _read(reply: dict[str, Any]) -> _Turn:
    choice, usage = reply["choices"][0], reply.get("usage") or {}
    message = choice["message"]
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    # Some chat templates open the tag themselves, so only its end may be seen.
    text = content.rpartition("</think>")[2].partition("<think>")[0]
    reasoned = (
        text != content
        or message.get("reasoning")
        or message.get("reasoning_content")
        or (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
    )
    read, written = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
    return _Turn(Completion(text, read, written), choice.get("finish_reason"), bool(reasoned))
