"""The default encoder: all-MiniLM-L6-v2 with 8-bit weights on ONNX Runtime, without PyTorch."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from hereunder.errors import ModelUnavailableError
from hereunder.models.hub import first_line, keep_private, model_file
from hereunder.models.lazy import Lazy
from hereunder.models.vectors import Role, unit
from hereunder.protocols import Vectors

_REPO = "Xenova/all-MiniLM-L6-v2"
_WEIGHTS = "onnx/model_quantized.onnx"  # in 7-bit range, so sums do not saturate on older CPUs
_DIMENSIONS = 384
_MAX_TOKENS = 256
_MAX_CHARACTERS = 32 * _MAX_TOKENS  # spares tokenising what will be cut


class MiniLM:
    """Runs each text alone, one a core.

    The model scales its activations by the range of its whole input, so in a batch a text's
    vector would depend on its neighbours. Alone it is always the same, and needs no padding.
    """

    name = f"minilm-int8-mean-{_MAX_TOKENS}"

    def supports(self, language: str) -> bool:
        return language == "en"

    def embed(self, texts: Sequence[str], role: Role) -> Vectors:
        rows = np.empty((len(texts), _DIMENSIONS), dtype=np.float32)
        if not texts:
            return rows
        tokenizer, session = _loaded()
        waiting = iter(enumerate(list(texts)))

        def drain() -> None:
            for row, text in waiting:
                ids = np.array([tokenizer.encode(text[:_MAX_CHARACTERS]).ids], dtype=np.int64)
                inputs = {
                    "input_ids": ids,
                    "attention_mask": np.ones_like(ids),
                    "token_type_ids": np.zeros_like(ids),
                }
                rows[row] = session.run(None, inputs)[0][0].mean(axis=0)

        with ThreadPoolExecutor(_cores()) as pool:
            helpers = [pool.submit(drain) for _ in range(min(_cores(), len(texts)) - 1)]
            try:
                drain()
            finally:
                for _ in waiting:  # after Ctrl-C, leave the other threads nothing to do
                    pass
            for helper in helpers:
                helper.result()
        return unit(rows)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@Lazy
def _loaded() -> tuple[Any, Any]:
    vocabulary, weights = model_file(_REPO, "tokenizer.json"), model_file(_REPO, _WEIGHTS)
    keep_private()
    import onnxruntime
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()  # for a program that imported it before we did
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every length of text
    options.log_severity_level = 3
    try:
        tokenizer = Tokenizer.from_file(str(vocabulary))
        session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
    except Exception as error:  # neither library has an error class of its own
        raise ModelUnavailableError(
            f"Cannot load {_REPO}: {first_line(error)}. "
            f"Delete {vocabulary.parents[2]} to download it again."
        ) from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    return tokenizer, session
