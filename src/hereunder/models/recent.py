"""The vectors of the question at hand, which the searches for law and for cases both need."""

import threading
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Forgets within seconds, as a question is confidential and a server runs for months."""

    def __init__(self, seconds: float = 10) -> None:
        self._seconds = seconds
        self._lock = threading.Lock()
        self._vectors: dict[str, T] = {}
        self._timer: threading.Timer | None = None

    def among(self, texts: Sequence[str]) -> dict[str, T]:
        with self._lock:
            return {text: self._vectors[text] for text in texts if text in self._vectors}

    def keep(self, vectors: Mapping[str, T]) -> None:
        with self._lock:
            self._vectors.update(vectors)
            if not (self._timer and self._timer.is_alive()):
                self._timer = threading.Timer(self._seconds, self._forget)
                self._timer.daemon = True
                self._timer.start()

    def _forget(self) -> None:
        with self._lock:
            self._vectors, self._timer = {}, None
