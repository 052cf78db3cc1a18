"""The terms that an act defines, and which definition holds where."""

import re
from collections.abc import Iterator
from functools import lru_cache

from hereunder.catalog.versions import Versions
from hereunder.text.definitions import Definition, definitions_in, terms_defined, terms_used
from hereunder.text.exception_cues import exception_cues
from hereunder.types.law import Provision

Defined = tuple[Provision, Definition]


class Glossary:
    def __init__(self, versions: Versions) -> None:
        self._versions = versions
        self._terms = lru_cache(256)(self._terms_of)
        self._defined = lru_cache(4096)(self._definitions_of)

    def used_in(self, provision: Provision, text: str) -> Iterator[Defined]:
        """The definitions, as they hold for this provision, of the terms that the text uses."""
        document = self._versions.documents[provision.document_id]
        for term in terms_used(text, self._terms(document.id)):
            if defined := _nearest(provision, self._defined(document.id, term)):
                yield defined

    def defined_in(self, provision: Provision) -> list[Definition]:
        language = self._versions.documents[provision.document_id].language
        return definitions_in(provision.text, language, provision.lead_in)

    def _terms_of(self, document_id: str) -> dict[str, list[int]]:
        """Lower-case terms, longest first, with the keys of the provisions that define them."""
        document = self._versions.documents[document_id]
        act = self._versions.act_text(document_id)
        terms: dict[str, list[int]] = {}
        for key in sorted(act.containing(exception_cues(document.language).defining_hints)):
            for term in terms_defined(act.texts[key], document.language):
                terms.setdefault(term.lower(), []).append(key)
        if parent := self._versions.parent_of(document):
            terms = self._terms(parent.id) | terms
        return {term: terms[term] for term in sorted(terms, key=len, reverse=True)}

    def _definitions_of(self, document_id: str, term: str) -> list[Defined]:
        return [
            (source, found)
            for source in self._versions.in_force(self._terms(document_id)[term])
            for found in self.defined_in(source)
            if found.term.lower() == term
            and (source.document_id == document_id or not found.nickname)
        ]


def _nearest(user: Provision, candidates: list[Defined]) -> Defined | None:
    def is_beside(source: Provision) -> bool:
        place = (source.document_id, source.part, source.section)
        return place == (user.document_id, user.part, user.section)

    def holds(source: Provision, found: Definition) -> bool:
        if found.nickname and source.key > user.key:
            return False
        is_glossary = re.search(
            "(?i)defin|interpret|glossar", " ".join(source.parents) + source.heading
        )
        if source.part == "schedule" and not is_glossary:
            return is_beside(source)
        if found.scope in ("", "section"):
            return not found.scope or is_beside(source)
        return shares_division(source, user, found.scope)

    usable = [defined for defined in candidates if holds(*defined)]
    return max(usable, key=lambda d: (is_beside(d[0]), d[0].parents == user.parents), default=None)


def shares_division(source: Provision, other: Provision, word: str) -> bool:
    """Whether the other stands in what the source calls "this Part" or the like."""
    alone = re.compile(f"(?<![a-z]){re.escape(word)}")  # a subchapter is not a chapter
    named = [depth for depth, name in enumerate(source.parents) if alone.search(name[:24].lower())]
    depth = named[-1] + 1 if named else len(source.parents)
    is_same_act = source.document_id == other.document_id
    return is_same_act and source.parents[:depth] == other.parents[:depth]
