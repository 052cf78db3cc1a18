"""The default encoders: two small models fine-tuned on clients' questions. See training/."""

import lzma
import threading
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hereunder.errors import ModelUnavailableError
from hereunder.languages import DEFAULT
from hereunder.models.hub import first_line
from hereunder.models.lazy import Lazy
from hereunder.models.onnx import on_every_core, session
from hereunder.models.recent import Recent
from hereunder.models.vectors import Role
from hereunder.protocols import Vectors

WEIGHTS = Path(__file__).with_name("weights")
_VERSION = 2  # raise it with new weights, so that stored vectors are made again
_DIMENSIONS = 384
_MAX_TOKENS = 256
_MAX_CHARACTERS = 32 * _MAX_TOKENS  # spares tokenising what will be cut
_MOST_QUERIES = 64  # more texts than this are an import, not a question
_CACHED_TOKENS = 150_000  # of provisions, at a byte for each dimension: 58 MB


class Encoded(NamedTuple):
    vector: Vectors  # of the whole text
    tokens: NDArray[np.int8]  # by token and dimension
    scales: Vectors  # by token
    importance: Vectors  # how much each token counts, where the text is a query

    def token_vectors(self) -> Vectors:
        return self.tokens * self.scales[:, None]


class BuiltinEncoder:
    """Gives a vector for a whole text, which is stored, and one for each token, which is not."""

    def __init__(self, model: str, second: "BuiltinEncoder | None" = None) -> None:
        self.second = second  # reads the best few again: two encoders make different mistakes
        self.name = f"builtin-{model}-{_VERSION}"
        self._model = model
        self._loaded = Lazy(self._load)
        self._queries = Recent[Encoded]()
        self._passages = OrderedDict[str, Encoded]()  # the least recently used first
        self._cached_tokens = 0
        self._lock = threading.Lock()

    def for_language(self, language: str) -> "BuiltinEncoder":
        return ENGLISH if language == DEFAULT.code else MULTILINGUAL

    def embed(self, texts: Sequence[str], role: Role) -> Vectors:
        if role != "passage" and len(texts) <= _MOST_QUERIES:
            rows = [found.vector for found in self.queries(texts)]
        else:
            vectors = on_every_core(lambda text: self._encode(text).vector, texts)
            rows = [vectors[text] for text in texts]
        return np.reshape(np.array(rows, np.float32), (len(texts), _DIMENSIONS))

    def queries(self, texts: Sequence[str]) -> list[Encoded]:
        found = self._queries.among(texts)
        new = on_every_core(self._encode_ending, [text for text in texts if text not in found])
        self._queries.keep(new)
        return [found.get(text) or new[text] for text in texts]

    def passages(self, texts: Sequence[str]) -> list[Encoded]:
        with self._lock:
            found = {text: self._passages[text] for text in texts if text in self._passages}
        found |= on_every_core(self._encode, [text for text in texts if text not in found])
        with self._lock:
            for text, encoded in found.items():
                self._cached_tokens += len(encoded.tokens) * (text not in self._passages)
                self._passages[text] = encoded
                self._passages.move_to_end(text)
            while self._cached_tokens > _CACHED_TOKENS:
                self._cached_tokens -= len(self._passages.popitem(last=False)[1].tokens)
        return [found[text] for text in texts]

    def _encode(self, text: str) -> Encoded:
        ids = self._loaded()[0].encode(text[:_MAX_CHARACTERS]).ids
        return self._run([*ids[:-1][: _MAX_TOKENS - 1], ids[-1]])

    def _encode_ending(self, text: str) -> Encoded:
        """A long account is cut at its start, since what is asked usually comes last."""
        ids = self._loaded()[0].encode(text[-_MAX_CHARACTERS:]).ids
        return self._run([ids[0], *ids[1:][1 - _MAX_TOKENS :]])

    def _run(self, ids: list[int]) -> Encoded:
        vector, tokens, importance = self._loaded()[1].run(None, {"ids": np.array(ids, np.int64)})
        scales = np.abs(tokens).max(axis=1) / 127
        codes = np.rint(tokens / scales[:, None]).astype(np.int8)
        return Encoded(vector, codes, scales, importance)

    def _load(self) -> tuple[Any, Any]:
        try:
            from tokenizers import Tokenizer

            packed = (WEIGHTS / f"{self._model}.json.xz").read_bytes()
            tokenizer = Tokenizer.from_buffer(lzma.decompress(packed))
            return tokenizer, session(WEIGHTS / f"{self._model}.onnx")
        except ModelUnavailableError:
            raise
        except Exception as error:  # neither library has an error class of its own
            raise ModelUnavailableError(
                f"Cannot load the built-in encoder: {first_line(error)}. Install Hereunder again."
            ) from error


# Shared by every library in the process.
MULTILINGUAL = BuiltinEncoder("multilingual")
ENGLISH = BuiltinEncoder("english", MULTILINGUAL)
