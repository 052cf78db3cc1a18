"""Chat with a Hugging Face model in this process."""

from typing import TYPE_CHECKING, Any

import orjson

from hereunder.errors import ModelUnavailableError
from hereunder.models import torch_extra
from hereunder.models.backend import TEMPLATE_TOKENS, Completion
from hereunder.models.hub import first_line, identity, model_file
from hereunder.models.lazy import Lazy
from hereunder.models.specs import Spec
from hereunder.protocols import Prompt

if TYPE_CHECKING:
    from hereunder.models.decoding import Decoder

_DEFAULT_WINDOW = 4096


class LocalChat:
    def __init__(self, spec: Spec, context_tokens: int | None) -> None:
        self.identity = identity(spec.name)
        self._repo = spec.name
        self._context_tokens = context_tokens
        self._measures = Lazy(self._load_measures)
        self._decoder = Lazy(lambda: torch_extra.load(self._repo, self._load_decoder))

    def fits(self, prompt: Prompt) -> bool:
        tokenizer, window = self._measures()
        length = len(tokenizer.encode(f"{prompt.system}\n{prompt.user}")) + TEMPLATE_TOKENS
        return length + prompt.max_tokens <= window

    def generate(self, prompt: Prompt) -> Completion:
        return self._decoder().generate(prompt)

    def _load_measures(self) -> tuple[Any, int]:
        """The tokeniser and the window alone, so that a cached answer never loads PyTorch."""
        torch_extra.require(self._repo)
        from tokenizers import Tokenizer

        files = [model_file(self._repo, name) for name in ("config.json", "tokenizer.json")]
        try:
            config = orjson.loads(files[0].read_bytes())
            tokenizer = Tokenizer.from_file(str(files[1]))
        except Exception as error:  # tokenizers has no error class of its own
            raise ModelUnavailableError(f"Cannot load {self._repo}: {first_line(error)}.") from None
        tokenizer.no_truncation()
        tokenizer.no_padding()
        trained = config.get("text_config", config).get("max_position_embeddings")
        sizes = filter(None, (self._context_tokens, trained))
        return tokenizer, min(sizes, default=_DEFAULT_WINDOW)

    def _load_decoder(self, offline: bool) -> "Decoder":
        from hereunder.models.decoding import Decoder

        return Decoder(self._repo, self._measures()[1], offline=offline)
