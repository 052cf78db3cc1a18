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

_THINKING_TOKENS = 8192  # a model's thinking counts against the output limit
_LEAST_EXTRA_TOKENS = 256  # less than this is not worth another request
_SAMPLING_TEMPERATURE = 0.6  # what Qwen3's and DeepSeek-R1's cards advise, as greedy thinking loops
_LIMIT_REACHED = re.compile("output limit was reached", re.IGNORECASE)  # OpenAI's is a 400
_LIMIT_WORDS = re.compile("max_(completion_|output_|new_)?tokens")
_SCHEMA_WORDS = re.compile("response_format|schema|grammar", re.IGNORECASE)
# What to do without, in this order, when a server's 400 names it.
_OBJECTIONS = {
    "reasoning_effort": re.compile(
        r"reasoning[ _](effort|value)|think|template_kwargs", re.IGNORECASE
    ),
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
        self._without: set[str] = set()  # only grows, so `_negotiate` ends
        self._thinks = False  # whether thinking that we cannot turn off has used up a limit

    def fits(self, prompt: Prompt) -> bool:
        thinking = min(_THINKING_TOKENS, self._window.size // 4) if self._thinks else 0
        return self._window.holds(_likely_length(prompt) + prompt.max_tokens + thinking)

    def generate(self, prompt: Prompt) -> Completion:
        """A reply that is cut short is asked for once more, with more room."""
        thinks = self._thinks
        extra = self._extra(prompt, _THINKING_TOKENS) if thinks else 0
        first, limit = self._negotiate(prompt, extra, sample=thinks)
        if first.finish != "length":
            return first.completion
        if thinks:
            raise self._unfinished(prompt, first, limit)
        if _went_on_thinking(first, limit):
            self._thinks = thinks = True
        spent = first.completion
        extra = self._extra(prompt, _THINKING_TOKENS if thinks else limit, spent.prompt_tokens)
        if not extra:
            raise self._unfinished(prompt, first, limit)
        second, limit = self._negotiate(prompt, extra, sample=True)
        if second.finish == "length":
            raise self._unfinished(prompt, second, limit)
        return Completion(
            second.completion.text,
            spent.prompt_tokens + second.completion.prompt_tokens,
            spent.output_tokens + second.completion.output_tokens,
        )

    def _extra(self, prompt: Prompt, wanted: int, read: int = 0) -> int:
        """As many of the `wanted` tokens, beyond the prompt's own limit, as the window holds."""
        used = (read or _likely_length(prompt)) + prompt.max_tokens
        return max(0, min(wanted, self._window.room_after(used)))

    def _unfinished(self, prompt: Prompt, turn: _Turn, limit: int) -> ModelReplyError:
        error = unfinished(self._server.spec, limit)
        read = turn.completion.prompt_tokens or _likely_length(prompt)
        if self._window.room_after(read + limit) < _LEAST_EXTRA_TOKENS:
            return ModelReplyError(f"{error} {self._window.advice()}")
        return error

    def _negotiate(self, prompt: Prompt, extra: int, *, sample: bool) -> tuple[_Turn, int]:
        """A reply and its limit, after giving way on whatever the server objects to."""
        while True:
            without, limit = self._left_out(), prompt.max_tokens + extra
            try:
                turn = self._exchange(_request(prompt, limit, without, sample=sample))
            except (RejectedError, TooLongError) as error:
                # vLLM refuses a limit that overruns its window, and others cap their output.
                if extra and (isinstance(error, TooLongError) or _LIMIT_WORDS.search(error.reason)):
                    extra = extra // 2 if extra > _LEAST_EXTRA_TOKENS else 0
                elif isinstance(error, RejectedError) and (key := _objection(error, without)):
                    self._without.add(key)
                else:
                    raise
                continue
            self._refuse_if_cut(prompt, turn.completion)
            if turn.finish == "content_filter":
                raise ModelReplyError(
                    f"The content filter of {self._server.spec} stopped its reply."
                )
            unanswered = turn.finish == "length" or not turn.completion.text.strip()
            if not (turn.reasoned and unanswered):
                return turn, limit
            if without - self._left_out():
                continue  # the reply has shown a server whose thinking we can turn off
            if turn.finish == "length" or "schema" in without:
                return turn, limit
            self._without.add("schema")  # LM Studio spends the schema on the reasoning

    def _left_out(self) -> frozenset[str]:
        """Thinking is turned off only on Ollama and llama.cpp, which start it unasked, in a small
        window. A hosted model keeps its provider's default."""
        unsent = () if self._window.is_ollama_or_llama_cpp else ("reasoning_effort",)
        return frozenset(self._without.union(unsent))

    def _exchange(self, request: dict[str, Any]) -> _Turn:
        try:
            reply = self._server.post("/chat/completions", request)
            self._window.learn_from(reply)
            return _read(reply)
        except TooLongError as error:
            raise TooLongError(f"{error} {self._window.advice()}") from None
        except RejectedError as error:
            if _LIMIT_REACHED.search(error.reason):
                return _Turn(Completion("", 0, 0), "length", reasoned=True)
            raise
        except (AttributeError, LookupError, TypeError, ValueError):
            raise self._server.malformed() from None

    def _refuse_if_cut(self, prompt: Prompt, completion: Completion) -> None:
        sent = f"{prompt.system} {prompt.user}"
        if self._window.was_cut(sent, completion.prompt_tokens, completion.output_tokens):
            raise TooLongError(
                f"{self._server.spec} could not keep the whole prompt in its context window, "
                f"so its reply was discarded. {self._window.advice()}"
            )


def _likely_length(prompt: Prompt) -> int:
    return likely_tokens(prompt.system + prompt.user) + TEMPLATE_TOKENS


def _went_on_thinking(turn: _Turn, limit: int) -> bool:
    """Gemini reports none of its thinking, but what it wrote then falls well short of the limit."""
    text = turn.completion.text
    written = turn.completion.output_tokens or likely_tokens(text)
    return turn.reasoned or not text or written < limit // 2


def _objection(error: RejectedError, without: frozenset[str]) -> str | None:
    named = (key for key, words in _OBJECTIONS.items() if words.search(error.reason))
    return next((key for key in named if key not in without), None)


def _request(
    prompt: Prompt, limit: int, without: frozenset[str], *, sample: bool
) -> dict[str, Any]:
    body: dict[str, Any] = {"messages": messages(prompt)}
    body["max_completion_tokens" if "max_tokens" in without else "max_tokens"] = limit
    if "temperature" not in without:
        body["temperature"] = _SAMPLING_TEMPERATURE if sample else 0
    if "reasoning_effort" not in without:
        body["reasoning_effort"] = "none"
        body["chat_template_kwargs"] = {"enable_thinking": False}  # some llama.cpp builds need it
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
