"""A cache for what may be a client's words, which a server must not keep for months."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

SECONDS = 60.0
_MOST_WORDS = 1 << 16


def brief_cache(function: Callable[[str], T]) -> Callable[[str], T]:
    """It is emptied within a minute of gaining an entry. A hit runs no Python code."""
    is_timed = threading.Lock()

    def forget() -> None:
        is_timed.release()
        cached.cache_clear()

    @lru_cache(_MOST_WORDS)
    def cached(word: str) -> T:
        result = function(word)
        if is_timed.acquire(blocking=False):
            timer = threading.Timer(SECONDS, forget)
            timer.daemon = True
            timer.start()
        return result

    return cached
