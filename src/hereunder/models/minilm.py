"""The default encoder: all-MiniLM-L6-v2 with 8-bit weights on ONNX Runtime, without PyTorch."""

import ctypes
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from hereunder.errors import ModelUnavailableError
from hereunder.models.hub import first_line, keep_private, model_file
from hereunder.models.lazy import Lazy
from hereunder.models.recent import RecentVectors
from hereunder.models.vectors import Role, unit
from hereunder.protocols import Vectors

_REPO = "Xenova/all-MiniLM-L6-v2"
_WEIGHTS = "onnx/model_quantized.onnx"  # in 7-bit range, so sums do not saturate on older CPUs
_DIMENSIONS = 384
_MAX_TOKENS = 256
_MAX_CHARACTERS = 32 * _MAX_TOKENS  # spares tokenising what will be cut
_MOST_QUERIES = 64  # more texts than this are an import, not a question
_MOST_CORES_FOR_ONE_TEXT = 4
_GAIN_FROM_SHARING = 1.5  # how much sooner two cores finish one text


class MiniLM:
    """Runs each text alone: many texts one to a core, and a lone text on several cores.

    The model scales its activations by the range of its whole input, so in a batch a text's
    vector would depend on its neighbours. Alone it is always the same, and needs no padding.
    """

    name = f"minilm-int8-mean-{_MAX_TOKENS}"

    def __init__(self) -> None:
        self._recent = RecentVectors()

    def supports(self, language: str) -> bool:
        return language == "en"

    def embed(self, texts: Sequence[str], role: Role) -> Vectors:
        vectors = self._recent.among(texts)  # the model takes no prefix, so roles are alike
        if new := [text for text in dict.fromkeys(texts) if text not in vectors]:
            vectors |= _embedded(sorted(new, key=len, reverse=True))
            if role != "passage" and len(texts) <= _MOST_QUERIES:
                self._recent.keep(vectors)
        return unit(np.reshape([vectors[text] for text in texts], (len(texts), _DIMENSIONS)))


_sharing = threading.Lock()  # where questions come at once, the cores are busy already


def _embedded(longest_first: list[str]) -> dict[str, Vectors]:
    cores = _cores()
    is_lone = sum(map(len, longest_first)) <= _GAIN_FROM_SHARING * len(longest_first[0])
    if is_lone and cores > 1 and _sharing.acquire(blocking=False):
        try:
            return {text: _vector(_on_several_cores(), text) for text in longest_first}
        finally:
            _sharing.release()
    session, waiting, vectors = _on_one_core(), iter(longest_first), {}

    def drain() -> None:
        for text in waiting:
            vectors[text] = _vector(session, text)

    with ThreadPoolExecutor(cores) as pool:
        helpers = [pool.submit(drain) for _ in range(min(cores, len(longest_first)) - 1)]
        try:
            drain()
        finally:
            for _ in waiting:  # after Ctrl-C, leave the other threads nothing to do
                pass
        for helper in helpers:
            helper.result()
    return vectors


def _vector(session: Any, text: str) -> Vectors:
    ids = np.array([_tokenizer().encode(text[:_MAX_CHARACTERS]).ids], dtype=np.int64)
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    vector: Vectors = session.run(None, inputs)[0][0].mean(axis=0)
    return vector


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@Lazy
def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    tokenizer = _loaded("tokenizer.json", Tokenizer.from_file)
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    return tokenizer


@Lazy
def _on_one_core() -> Any:
    return _session(1)


@Lazy
def _on_several_cores() -> Any:
    session = _session(min(_cores(), _MOST_CORES_FOR_ONE_TEXT))
    # Never freed: that waits for its threads, and so would hang a forked child, which has none.
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(session))
    return session


def _session(threads: int) -> Any:
    keep_private()
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # for a program that imported it before we did
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.force_spinning_stop", "1")  # idle between texts
    options.enable_mem_pattern = False  # it would keep a plan for every length of text
    options.log_severity_level = 3
    return _loaded(
        _WEIGHTS, lambda path: onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    )


def _loaded(filename: str, load: Callable[[str], Any]) -> Any:
    path = model_file(_REPO, filename)
    try:
        return load(str(path))
    except Exception as error:  # neither library has an error class of its own
        raise ModelUnavailableError(
            f"Cannot load {_REPO}: {first_line(error)}. "
            f"Delete {path.parents[2 + filename.count('/')]} to download it again."
        ) from error
