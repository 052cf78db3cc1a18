"""The rank of authority: which documents govern a question, and which only stand beside them."""

from typing import NamedTuple

from hereunder.catalog import Catalog
from hereunder.text.cues import asks_for_document
from hereunder.types.law import DocumentKind

# A contract binds as legislation does. An advocate general's opinion binds nobody.
_RANKS: tuple[tuple[DocumentKind, ...], ...] = (
    ("legislation", "contract"),
    ("judgment",),
    ("guidance",),
    ("opinion",),
)


class Rank(NamedTuple):
    documents: frozenset[str] | None  # None where the library has only one rank
    may_govern: bool  # unless the question names other law


class Authorities:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        held = [catalog.documents[name] for name in catalog.versions.scope]
        ranks = {kinds: frozenset(d.id for d in held if d.kind in kinds) for kinds in _RANKS}
        self._ranks = {kinds: documents for kinds, documents in ranks.items() if documents}

    def for_question(self, text: str) -> list[Rank]:
        """The highest first, unless the question asks for another or cites only another."""
        if len(self._ranks) < 2:
            return [Rank(None, True)]
        named = self._catalog.scope_named(text).documents or frozenset()
        cited = {p.document_id for r in self._catalog.cited_in(text) for p in r.provisions}
        ordered = []
        for kinds, documents in self._ranks.items():
            is_asked, is_cited = asks_for_document(kinds[0], text), bool(cited & documents)
            may_govern = is_asked or is_cited or not named or bool(named & documents)
            rank = Rank(named & documents or documents, may_govern)
            ordered.append(((not is_asked, not is_cited, not may_govern), rank))
        return [rank for _, rank in sorted(ordered, key=lambda pair: pair[0])]
