"""The languages of the laws in scope, and in which of them to read a question."""

from functools import cached_property

from hereunder.catalog.versions import Versions
from hereunder.languages import DETECTED, LANGUAGES, language
from hereunder.text.language import likeliest_language, possible_languages
from hereunder.text.tokens import analysed_as


class HeldLanguages:
    def __init__(self, versions: Versions) -> None:
        self._versions = versions

    def language_for(self, text: str) -> str:
        """Where a few words could be in several that are held, the word index decides."""
        possible = possible_languages(text)
        held = [code for code in possible if code in self._documents]
        if not held and (len(possible) > 1 or language(possible[0]) not in LANGUAGES):
            # A file may declare a language that detection can only mistake for another.
            held = sorted(self._documents.keys() - {"und", *(each.code for each in DETECTED)})
        store = self._versions.store
        return likeliest_language(
            text, held or possible[:1], lambda terms: store.frequencies("provisions", terms)
        )

    def readings(self, text: str) -> dict[str, frozenset[str]]:
        """Languages in which to search for a text, each with the documents to search in it."""
        code, *others = possible_languages(text)
        if not others and code in self._documents:
            return {analysed_as(code): self._versions.scope}
        return self.by_analysis

    @cached_property
    def by_analysis(self) -> dict[str, frozenset[str]]:
        """The documents in scope, by the language whose terms they are indexed with."""
        found: dict[str, frozenset[str]] = {}
        for code, documents in self._documents.items():
            found[analysed_as(code)] = found.get(analysed_as(code), frozenset()).union(documents)
        return found

    @cached_property
    def _documents(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in sorted(self._versions.scope):
            found.setdefault(self._versions.documents[name].language, []).append(name)
        return found
