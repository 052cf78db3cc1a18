"""Small operations on score arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def relative(scores: Array) -> Array:
    """Each row as a share of its best, so that it means the same in any library and language."""
    shares: Array = scores / np.maximum(scores.max(axis=-1, keepdims=True), 1e-9)
    return shares


def softmax(scores: Array) -> Array:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Array = raised / raised.sum(axis=-1, keepdims=True)
    return shares
