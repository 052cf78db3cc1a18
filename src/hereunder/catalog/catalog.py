"""A library's laws as they stand on one day."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from hereunder.catalog.currency import currency_warnings
from hereunder.catalog.glossary import Glossary
from hereunder.catalog.held_languages import HeldLanguages
from hereunder.catalog.links import Links
from hereunder.catalog.lookup import Resolution
from hereunder.catalog.named_scope import NamedScope, Scopes
from hereunder.catalog.passages import passage_for
from hereunder.catalog.related import Relations
from hereunder.catalog.resolver import resolve
from hereunder.catalog.versions import Versions
from hereunder.protocols import Store
from hereunder.types.answers import Related
from hereunder.types.law import Document, Passage, Provision


class Catalog:
    """Good for one revision of the store. Safe to read from several threads."""

    def __init__(self, store: Store, as_of: date, within: Sequence[str] = ()) -> None:
        self.versions = versions = Versions(store, as_of, within)
        self._relations = Relations(versions, Links(versions), Glossary(versions))
        self.languages = HeldLanguages(versions)
        self._scopes = Scopes(versions)
        self.as_of = as_of
        self.documents = versions.documents
        # None means that a search needs no filter.
        self.scope = None if len(versions.scope) == len(self.documents) else versions.scope

    def in_force(self, provision: Provision) -> bool:
        """Whether it is authority here: in the version in force, in scope, and not repealed."""
        return provision.document_id in self.versions.scope and provision.in_force_on(self.as_of)

    def language_for(self, text: str) -> str:
        """The detected language, unless the text could as well be in one that is held."""
        return self.languages.language_for(text)

    def find_documents(self, name: str) -> list[Document]:
        """Every version, oldest first, of the laws that match the name best."""
        return self.versions.find_documents(name)

    def cited_in(self, text: str, context: Provision | None = None) -> list[Resolution]:
        """`context` is the provision that the text is from, which "paragraph 1" is relative to."""
        return list(resolve(self.versions, text, context))

    def keys_cited_by(
        self, sources: Iterable[Provision], among: Sequence[Provision]
    ) -> list[set[int]]:
        """For each source, the keys of those that it cites among these, which are in force."""
        return self._relations.links.keys_cited(sources, among)

    def scope_named(self, text: str) -> NamedScope:
        """The laws that a question confines itself to, by naming an act or a jurisdiction."""
        return self._scopes.named_in(text)

    def penalties_for(self, rule: Provision) -> list[Provision]:
        """What sets the penalty for breaching the rule, the most specific first."""
        return list(self._relations.penalties.of(rule))

    def show(self, citation: str) -> Passage:
        passage = passage_for(self._relations, citation)
        currency = currency_warnings([passage.document], passage.provisions, self.as_of)
        return replace(passage, warnings=(*passage.warnings, *currency))

    def related(self, provision: Provision, question: str) -> tuple[Related, ...]:
        return self._relations.of(provision, question)

    def out_of_force_warnings(self) -> list[str]:
        """Names the first few laws that were not searched because of the date."""
        texts = map(self.versions.nearest_version, self.versions.by_law)
        reasons = ((v.title, self.versions.why_not_in_force(v)) for v in texts)
        return [f"Not searched: {title} {why}." for title, why in reasons if why][:3]

    def currency_warnings(self, provisions: Iterable[Provision]) -> list[str]:
        """Where the text that they come from is old, unamended, undated or lacks amendments."""
        used = list(provisions)
        return currency_warnings((self.documents[p.document_id] for p in used), used, self.as_of)
