"""Running a small encoder on ONNX Runtime, without PyTorch."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from hereunder.errors import ModelUnavailableError
from hereunder.installing import install_command
from hereunder.models.hub import first_line, keep_private

T = TypeVar("T")


def session(file: Path) -> Any:
    """It uses one core. Texts run side by side instead, which is faster than sharing each."""
    keep_private()
    try:
        import onnxruntime
    except (ImportError, OSError) as error:
        raise ModelUnavailableError(
            f"Cannot load ONNX Runtime ({first_line(error)}). On Windows it needs the Microsoft "
            "Visual C++ Redistributable. If the package itself is missing, run: "
            f"{install_command('onnxruntime')}"
        ) from error

    onnxruntime.disable_telemetry_events()  # for a program that imported it before we did
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every length of text
    options.log_severity_level = 3
    slower = ["SkipLayerNormFusion"]  # than the two operations that it replaces
    return onnxruntime.InferenceSession(
        file, options, ["CPUExecutionProvider"], disabled_optimizers=slower
    )


def on_every_core(encode: Callable[[str], T], texts: Sequence[str]) -> dict[str, T]:
    """Each text runs alone. An 8-bit model scales its activations by the range of its whole
    input, so in a batch a text's vector would depend on its neighbours."""
    longest_first = sorted(dict.fromkeys(texts), key=len, reverse=True)
    if len(longest_first) < 2:
        return {text: encode(text) for text in longest_first}
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ThreadPoolExecutor(cores) as pool:
        return dict(zip(longest_first, pool.map(encode, longest_first), strict=True))
