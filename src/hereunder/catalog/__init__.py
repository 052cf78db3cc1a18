"""Which law is in force, what a citation names, and how provisions bear on one another."""

from hereunder.catalog.catalog import Catalog
from hereunder.catalog.lookup import Resolution
from hereunder.catalog.named_scope import NamedScope

__all__ = ["Catalog", "NamedScope", "Resolution"]
