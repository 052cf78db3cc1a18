"""The language model that the methods see: every reply is whole, valid and cached."""

from dataclasses import replace
from pathlib import Path

from hereunder.errors import ModelReplyError
from hereunder.models.backend import Backend
from hereunder.models.cache import ReplyCache
from hereunder.models.local_chat import LocalChat
from hereunder.models.schemas import as_json, outline, read_value
from hereunder.models.served_chat import ServedChat
from hereunder.models.server import Server
from hereunder.models.specs import parse_spec
from hereunder.protocols import LanguageModel, Prompt, Reply
from hereunder.settings import ModelSettings

_ATTEMPTS = 2


def load_model(settings: ModelSettings, cache_file: Path | None) -> LanguageModel | None:
    if not settings.model:
        return None
    spec = parse_spec(settings.model, settings.base_url, "model")
    backend: Backend = (
        LocalChat(spec, settings.context_tokens)
        if spec.provider == "hf"
        else ServedChat(Server(spec, settings.timeout), settings.context_tokens)
    )
    cache = ReplyCache(cache_file, backend.identity) if cache_file and settings.cache else None
    return _Chat(str(spec), backend, cache)


class _Chat:
    def __init__(self, name: str, backend: Backend, cache: ReplyCache | None) -> None:
        self.name = name
        self._backend = backend
        self._cache = cache

    def fits(self, prompt: Prompt) -> bool:
        return self._backend.fits(_as_sent(prompt))

    def complete(self, prompt: Prompt) -> Reply:
        prompt = _as_sent(prompt)
        if self._cache and (reply := self._cache.get(prompt)):
            return reply
        reply = self._valid_reply(prompt)
        if self._cache:
            self._cache.put(prompt, reply)
        return reply

    def _valid_reply(self, prompt: Prompt) -> Reply:
        attempt, read, written = prompt, 0, 0
        for _ in range(_ATTEMPTS):
            completion = self._backend.generate(attempt)
            read, written = read + completion.prompt_tokens, written + completion.output_tokens
            try:
                return Reply(read_value(completion.text, prompt.schema), read, written)
            except ValueError as error:
                fault = str(error)
            correction = (
                f"Your last reply was unusable: {fault}. "
                f"Reply with one JSON object that is valid under this schema: "
            )
            attempt = replace(prompt, user=f"{prompt.user}\n\n{correction}{as_json(prompt.schema)}")
        raise ModelReplyError(f"{self.name} gave no usable reply in {_ATTEMPTS} tries: {fault}.")


def _as_sent(prompt: Prompt) -> Prompt:
    """The shape is described too, since some servers ignore a schema and none shows it."""
    return replace(
        prompt,
        system=f"{prompt.system}\nReply in JSON: {outline(prompt.schema)}",
        # A document that spells out a marker such as <|im_end|> must not end the user's turn.
        user=prompt.user.encode(errors="replace").decode().replace("<|", "< |"),
    )
