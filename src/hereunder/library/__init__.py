"""The public Library: the one place where the parts are wired together."""

from hereunder.library.library import Library

__all__ = ["Library"]
