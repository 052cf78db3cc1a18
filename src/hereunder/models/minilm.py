"""The preset `minilm`: all-MiniLM-L6-v2 with 8-bit weights on ONNX Runtime."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np

from hereunder.errors import ModelUnavailableError
from hereunder.languages import DEFAULT
from hereunder.models.hub import first_line, model_file
from hereunder.models.lazy import Lazy
from hereunder.models.onnx import on_every_core, session
from hereunder.models.vectors import Role, unit
from hereunder.protocols import Vectors

_REPO = "Xenova/all-MiniLM-L6-v2"
_WEIGHTS = "onnx/model_quantized.onnx"  # in 7-bit range, so sums do not saturate on older CPUs
_DIMENSIONS = 384
_MAX_TOKENS = 256
_MAX_CHARACTERS = 32 * _MAX_TOKENS  # spares tokenising what will be cut


class MiniLM:
    name = f"minilm-int8-mean-{_MAX_TOKENS}"

    def for_language(self, language: str) -> Self | None:
        return self if language == DEFAULT.code else None

    def embed(self, texts: Sequence[str], role: Role) -> Vectors:
        vectors = on_every_core(_vector, texts)  # the model takes no prefix, so roles are alike
        return unit(np.reshape([vectors[text] for text in texts], (len(texts), _DIMENSIONS)))


def _vector(text: str) -> Vectors:
    ids = np.array([_tokenizer().encode(text[:_MAX_CHARACTERS]).ids], dtype=np.int64)
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    vector: Vectors = _session().run(None, inputs)[0][0].mean(axis=0)
    return vector


@Lazy
def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    tokenizer = _loaded("tokenizer.json", lambda path: Tokenizer.from_file(str(path)))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    return tokenizer


@Lazy
def _session() -> Any:
    return _loaded(_WEIGHTS, session)


def _loaded(filename: str, load: Callable[[Path], Any]) -> Any:
    path = model_file(_REPO, filename)
    try:
        return load(path)
    except ModelUnavailableError:
        raise
    except Exception as error:  # neither library has an error class of its own
        raise ModelUnavailableError(
            f"Cannot load {_REPO}: {first_line(error)}. "
            f"Delete {path.parents[2 + filename.count('/')]} to download it again."
        ) from error
