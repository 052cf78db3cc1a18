"""A library in one folder: SQLite is the record, and the word index is derived from it."""

from hereunder.stores.embedded.store import EmbeddedStore

__all__ = ["EmbeddedStore"]
