"""How many tokens a served model reads, and whether it cut a prompt without saying so."""

from typing import Any

from hereunder.models.estimates import fewest_tokens, likely_tokens
from hereunder.models.lazy import Lazy
from hereunder.models.server import Server
from hereunder.models.specs import OPENAI_URL

_OLLAMA_DEFAULT = 4096
_OPENAI_DEFAULT = 128_000
_OTHER_DEFAULT = 32_768
_SMALLEST_DEFAULT = 2048  # a prompt below this is not worth a question to the server
_SMALLEST_WINDOW = 128  # a count below this is a placeholder, not what was left after a cut


class Window:
    def __init__(self, server: Server, stated: int | None) -> None:
        self._server = server
        self._root = server.spec.url.removesuffix("/v1")
        self._stated = stated
        self._told: int | None = None
        self._ask_once = Lazy(self._ask)
        self._ollama = server.spec.provider == "ollama"
        self._llama_cpp = False

    @property
    def is_ollama_or_llama_cpp(self) -> bool:
        """So far as the server has shown. Either may be named as openai:NAME."""
        return self._ollama or self._llama_cpp

    @property
    def size(self) -> int:
        if known := self._known():
            return known
        if self._ollama:
            return _OLLAMA_DEFAULT
        return _OPENAI_DEFAULT if self._server.spec.url == OPENAI_URL else _OTHER_DEFAULT

    def holds(self, tokens: int) -> bool:
        if tokens > _SMALLEST_DEFAULT and not self._told:
            self._ask_once()
        return tokens <= self.size

    def room_after(self, tokens: int) -> int:
        if not self._told:
            self._ask_once()
        return self.size - tokens

    def learn_from(self, reply: dict[str, Any]) -> None:
        if reply.get("system_fingerprint") == "fp_ollama":
            self._ollama = True
            self._told = self._ollama_window() or self._told
        elif "timings" in reply:
            self._llama_cpp = True

    def was_cut(self, sent: str, read: int, written: int) -> bool:
        """Judged by the reply's own counts of the tokens read and written."""
        if read < _SMALLEST_WINDOW:
            return likely_tokens(sent) > self.size
        if read < fewest_tokens(sent):
            return True
        if self._ollama or self._known():
            # A reply that runs past the window pushes the start of the prompt out of it.
            return read >= self.size or read + written > self.size
        return read >= _SMALLEST_DEFAULT and read.bit_count() == 1  # exactly a usual window

    def advice(self) -> str:
        if self.size == self._stated != self._told:
            return f"Its window is stated as {self.size} tokens. Check --context-tokens."
        if self._ollama:
            return (
                f"Its window is {self.size} tokens. "
                "Start Ollama with a larger OLLAMA_CONTEXT_LENGTH, or shorten the question."
            )
        return "Give the server a larger window, or state its size with --context-tokens."

    def _known(self) -> int | None:
        return min(filter(None, (self._stated, self._told)), default=None)

    def _ask(self) -> None:
        if self._ollama:
            self._told = self._ollama_window(load=True)
        elif self._server.spec.url != OPENAI_URL:
            self._told = self._listed_window() or self._llama_cpp_window()

    def _ollama_window(self, *, load: bool = False) -> int | None:
        """Ollama tells the window only of a model that it has loaded."""
        if load:
            request = {"model": self._server.spec.name, "stream": False}
            self._server.enquire(f"{self._root}/api/generate", request)
        return self._window_in(self._server.enquire(f"{self._root}/api/ps").get("models"))

    def _llama_cpp_window(self) -> int | None:
        """That of one slot. Its list of models gives only what the model was trained for."""
        properties = self._server.enquire(f"{self._root}/props")
        try:
            size = int(properties["default_generation_settings"]["n_ctx"])
        except (KeyError, TypeError, ValueError):
            return None
        self._llama_cpp = True
        return size or None

    def _listed_window(self) -> int | None:
        return self._window_in(self._server.enquire("/models").get("data"))

    def _window_in(self, models: Any) -> int | None:
        name = self._server.spec.name.lower()
        try:
            for model in models:
                if str(model.get("id") or model["name"]).lower() in (name, f"{name}:latest"):
                    return int(model.get("max_model_len") or model["context_length"])
        except (AttributeError, KeyError, TypeError, ValueError):
            pass
        return None
