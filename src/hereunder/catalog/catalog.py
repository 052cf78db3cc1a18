"""A library's laws as they stand on one day."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from hereunder.catalog.glossary import Glossary
from hereunder.catalog.links import Links
from hereunder.catalog.lookup import Resolution
from hereunder.catalog.passages import passage_for
from hereunder.catalog.related import Relations
from hereunder.catalog.resolver import resolve
from hereunder.catalog.versions import Versions
from hereunder.citations.act_mentions import acts_named
from hereunder.citations.judgments import neutral_citations_in
from hereunder.protocols import Store
from hereunder.types.answers import Related
from hereunder.types.law import Document, Passage, Provision


class Catalog:
    """Good for one revision of the store. Safe to read from several threads."""

    def __init__(self, store: Store, as_of: date, within: Sequence[str] = ()) -> None:
        self.versions = versions = Versions(store, as_of, within)
        self._relations = Relations(versions, Links(versions), Glossary(versions))
        self.as_of = as_of
        self.documents = versions.documents
        # None means that a search needs no filter.
        self.scope = None if len(versions.scope) == len(self.documents) else versions.scope

    def in_force(self, provision: Provision) -> bool:
        """Whether it is authority here: in the version in force, in scope, and not repealed."""
        return provision.document_id in self.versions.scope and provision.in_force_on(self.as_of)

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

    def absent_laws(self, text: str) -> list[str]:
        """The laws and judgments that a text names, if none of them is in the library."""
        named = list(acts_named(text, 0, len(text), self.versions.known))
        judgments = neutral_citations_in(text)
        names = (n for d in self.documents.values() for n in (d.title, *d.short_names))
        if any(mention.kind == "known" for mention in named) or (
            judgments and any(judgment in name for name in names for judgment in judgments)
        ):
            return []
        return list(dict.fromkeys([*(text[m.start : m.end] for m in named), *judgments]))

    def show(self, citation: str) -> Passage:
        passage = passage_for(self._relations, citation)
        return replace(
            passage, warnings=(*passage.warnings, *self.date_warnings([passage.document]))
        )

    def related(self, provision: Provision, question: str) -> tuple[Related, ...]:
        return self._relations.of(provision, question)

    def out_of_force_warnings(self) -> list[str]:
        """Names the first few laws that were not searched because of the date."""
        texts = map(self.versions.nearest_version, self.versions.by_law)
        reasons = ((v.title, self.versions.why_not_in_force(v)) for v in texts)
        return [f"Not searched: {title} {why}." for title, why in reasons if why][:3]

    def date_warnings(self, documents: Iterable[Document]) -> list[str]:
        undated = list(dict.fromkeys(d.title for d in documents if d.in_force_from is None))
        return [
            f"The date of the library's text of {title} is unknown, so it may not be the text in "
            f"force on {self.as_of}."
            for title in undated
        ]
