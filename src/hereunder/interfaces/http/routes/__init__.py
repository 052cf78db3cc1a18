"""The routes under /api. Each hands one call on `Library` to `Work`."""

from dataclasses import dataclass
from typing import Any

from hereunder.interfaces.http.work import JSON_LINES

STREAMED: dict[int | str, dict[str, Any]] = {200: {"content": {JSON_LINES: {}}}}


@dataclass(frozen=True, slots=True)
class Removed:
    removed: str
