"""Answers legal questions from the law that you give it."""

from importlib import import_module
from typing import TYPE_CHECKING

from hereunder.errors import HereunderError

if TYPE_CHECKING:
    from hereunder.library import Library
    from hereunder.types.answers import Answer, PlannedIssue, Question

__all__ = ["Answer", "HereunderError", "Library", "PlannedIssue", "Question"]


def __getattr__(name: str) -> object:
    """Imports on first use, so that `hereunder --help` loads no index and no model."""
    if name not in __all__:
        raise AttributeError(f"module 'hereunder' has no attribute {name!r}")
    module = "library" if name == "Library" else "types.answers"
    return getattr(import_module(f"hereunder.{module}"), name)
