"""Which law is in force, what a citation names, and how provisions bear on one another."""

from hereunder.catalog.catalog import Catalog
from hereunder.catalog.lookup import Resolution

__all__ = ["Catalog", "Resolution"]
