from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from hereunder.protocols import Vectors

Role = Literal["plain", "query", "passage"]


def unit(rows: ArrayLike) -> Vectors:
    """Each row scaled to length one. A row of zeros stays as it is."""
    matrix = np.asarray(rows, dtype=np.float32)
    lengths = np.linalg.norm(matrix, axis=1, keepdims=True)
    return np.asarray(matrix / np.maximum(lengths, 1e-12), dtype=np.float32)
