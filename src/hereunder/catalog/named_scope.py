"""The laws that a question confines itself to, and those that it asks for in vain."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from hereunder.catalog.jurisdictions import Jurisdictions
from hereunder.catalog.versions import Versions
from hereunder.citations.act_mentions import Mention, acts_named
from hereunder.citations.act_names import name_key
from hereunder.citations.judgments import neutral_citations_in
from hereunder.citations.places import acts_asked, places_asked
from hereunder.languages.combined import ACTS
from hereunder.patterns import lazy_pattern
from hereunder.text.tokens import terms

_LIKELIEST = 20  # how many provisions are read to see whether any speaks of an act
_CONTRACTED = range(3, 7)  # characters
_DOUBTFUL_NAME = lazy_pattern(ACTS.places.doubtful_names)
_COMPOUND = lazy_pattern(r"[A-Z]{2}[/-][A-Za-z]|[A-Z]/[A-Z]")  # "AML/CFT" is not an act
_BEFORE_NAME = lazy_pattern(ACTS.places.before_name)


@dataclass(frozen=True, slots=True)
class NamedScope:
    """A state may be absent while `documents` still has the federal law that applies in it."""

    documents: frozenset[str] | None = None  # ids in force and in scope; None if it names no law
    absent: tuple[str, ...] = ()  # as written; empty if anything that it names is held


class _Named(NamedTuple):
    written: str
    is_held: bool
    documents: frozenset[str] = frozenset()


class Scopes:
    def __init__(self, versions: Versions) -> None:
        self._versions = versions
        self._jurisdictions = Jurisdictions(versions)
        self._is_spoken_of = lru_cache(1024)(self._spoken_of)

    def named_in(self, text: str) -> NamedScope:
        mentions = [_trimmed(text, m) for m in acts_named(text, 0, len(text), self._versions.known)]
        mentions = [mention for mention in mentions if self._is_a_name(text, mention)]
        acts = [*self._acts(text, mentions), *self._judgments(text)]
        places = list(self._places(text, mentions))
        if any(act.is_held for act in acts):
            # An act is more exact than a place, which may only say where the act is to apply.
            return NamedScope(frozenset().union(*(act.documents for act in acts)))
        if not acts and not places:
            return NamedScope()
        documents = frozenset().union(*(place.documents for place in places))
        if any(place.is_held for place in places):
            places = []
        return NamedScope(documents, tuple(dict.fromkeys(n.written for n in (*places, *acts))))

    def _acts(self, text: str, mentions: list[Mention]) -> Iterator[_Named]:
        asked = acts_asked(text, [mention[:2] for mention in mentions])
        for mention in mentions:
            written = text[mention.start : mention.end].strip()
            if mention.kind == "known":
                laws = self._versions.laws_mentioned(mention)
            else:
                laws = self._versions.laws_known_by_initials(written)
            documents = self._with_decrees(laws)
            names = (written, *(self._versions.nearest_version(law).title for law in laws))
            is_doubtful = not laws and _DOUBTFUL_NAME.search(written)
            if mention[:2] in asked or not (
                is_doubtful or any(self._is_spoken_of(name, documents) for name in names)
            ):
                yield _Named(written, bool(laws), documents)

    def _is_a_name(self, text: str, mention: Mention) -> bool:
        written = text[mention.start : mention.end]
        if mention.kind != "known":
            is_compound = _COMPOUND.search(text, max(0, mention.start - 2), mention.end + 2)
            is_field = written in ACTS.places.fields_of_law
            return not (is_compound or is_field or self._may_shorten_a_title(written))
        # A file may be called "corpus" or "pensions".
        is_word = written.isalpha() and not (written.isupper() or written in ACTS.well_known)
        return not (is_word and self._versions.is_only_a_file_name(mention.name))

    def _may_shorten_a_title(self, name: str) -> bool:
        """Where characters are syllables, people call an act by a few from its title."""
        if name.isascii() or not name.isalpha() or len(name) not in _CONTRACTED:
            return False
        titles = (iter(d.title) for d in self._versions.documents.values() if name[0] in d.title)
        return any(all(character in title for character in name) for title in titles)

    def _judgments(self, text: str) -> Iterator[_Named]:
        for citation in neutral_citations_in(text):
            laws = [
                document.law
                for document in self._versions.documents.values()
                if any(citation in name for name in (document.title, *document.short_names))
            ]
            yield _Named(citation, bool(laws), self._with_decrees(laws))

    def _places(self, text: str, mentions: list[Mention]) -> Iterator[_Named]:
        for start, end, code in places_asked(text):
            if not any(m.kind == "known" and m.start <= start < m.end for m in mentions):
                documents = frozenset(self._jurisdictions.applying_in(code))
                yield _Named(text[start:end], self._jurisdictions.is_held(code), documents)

    def _with_decrees(self, laws: list[str]) -> frozenset[str]:
        acts = list(map(self._versions.nearest_version, laws))
        decrees = [decree for act in acts for decree in self._versions.decrees_of(act)]
        return self._versions.scope & {document.id for document in (*acts, *decrees)}

    def _spoken_of(self, name: str, own: frozenset[str]) -> bool:
        """Whether another law speaks of the act, and so may be the one that holds the answer."""
        if not (others := self._versions.scope - own):
            return False
        languages = {self._versions.documents[other].language for other in others}
        query = {term: 1.0 for code in languages for term in terms(name, code)}
        hits = self._versions.store.search_words("provisions", [query], _LIKELIEST, others)[0]
        likeliest = self._versions.in_force([key for key, _ in hits])
        return any(name_key(name) in name_key(provision.text) for provision in likeliest)


def _trimmed(text: str, mention: Mention) -> Mention:
    """With no spaces to go by, an unknown name takes in the words that lead up to it."""
    lead = mention.kind != "known" and _BEFORE_NAME.match(text, mention.start, mention.end)
    return mention._replace(start=lead.end()) if lead else mention
