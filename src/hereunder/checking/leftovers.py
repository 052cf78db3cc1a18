"""What stands around a citation and shows that it was not read whole, or is of something else."""

import re

from hereunder.catalog import Catalog, Resolution
from hereunder.catalog.jurisdictions import Jurisdictions
from hereunder.citations.places import places_in
from hereunder.citations.references import references_in
from hereunder.languages import any_of, language
from hereunder.patterns import lazy_pattern
from hereunder.text.language import language_of
from hereunder.text.tokens import terms
from hereunder.types.law import Document

_UNREAD = lazy_pattern(any_of(lambda each: each.claims.unread))
_HEADING = lazy_pattern(any_of(lambda each: each.claims.cited_heading))
_OWN_DOCUMENT = lazy_pattern(any_of(lambda each: each.claims.own_document), re.I)
_PLACE_OF_LAW = lazy_pattern(any_of(lambda each: each.claims.place_of_law), re.I)
_NAME_FOLLOWS = lazy_pattern(r" (?:[A-Z][a-z]+ [A-Z]\w+|[a-z]?[A-Z]\w*[A-Z\d]\b)")
_ACRONYM_FOLLOWS = lazy_pattern(r" [a-z]?[A-Z]\w*[A-Z\d]\b")
_ASIDE = lazy_pattern(r",? ?[(（]([^()（）\n]{2,30})[)）]")
_SENTENCE_START = lazy_pattern(r"(?s).*(?:[a-z]{3}[.?!] |[。\n])(?:[\d.]+ )?")
_PARAGRAPH_START = lazy_pattern(r"(?s).*\n(?:[\d.]+ )?")
_REACH = 240


def is_of_own_document(text: str, start: int, end: int) -> bool:
    """As "section 14 of this memo" and "clause 4 of the lease" are: they cite no law."""
    references = references_in(text[start:end])
    first, last = (references[0].start, references[-1].end) if references else (0, end - start)
    marked = f"{text[max(0, start - 20) : start + first]}@{text[start + last : end + 60]}"
    return _OWN_DOCUMENT.search(marked) is not None


class Leftovers:
    def __init__(self, text: str, catalog: Catalog) -> None:
        self._text, self._catalog = text, catalog
        self._jurisdictions = Jurisdictions(catalog.versions)

    def doubt(self, cited: Resolution) -> str:
        """Why it may not name the provision that it was resolved to, or nothing."""
        text, references = self._text, references_in(cited.written)
        if rest := _UNREAD.match(text, cited.end):
            return f'The "{rest[0].strip()}" after it could not be read.'
        is_unnamed = references and references[-1].end - references[0].start == len(cited.written)
        if is_unnamed and is_of_own_document(text, cited.start, cited.end):
            return "It is a part of a document that is not law."
        if is_unnamed and (name := self._name_after(cited)):
            return f'It may be of "{name}", which is not in the library.'
        document = cited.provisions and self._catalog.documents[cited.provisions[0].document_id]
        if document and (place := self._other_place(cited, document, bool(is_unnamed))):
            return f'"{place}" points to other law than {document.title}.'
        return ""

    def wrong_heading(self, cited: Resolution) -> str:
        found = _HEADING.match(self._text, cited.end)
        if not (found and cited.provisions and cited.whole_section):
            return ""
        heading = cited.provisions[0].heading
        if not heading or set(terms(found[1])).intersection(terms(f"{heading} {cited.text}")):
            return ""
        return f'It is headed "{heading}", not "{found[1]}".'

    def _name_after(self, cited: Resolution) -> str:
        around = self._text[max(0, cited.start - _REACH) : cited.end + _REACH]
        capitalises = language(language_of(around)).claims.capitalises_nouns
        found = (_ACRONYM_FOLLOWS if capitalises else _NAME_FOLLOWS).match(self._text, cited.end)
        if not found or (cited.provisions and found[0].strip() in cited.provisions[0].heading):
            return ""
        return found[0].strip()

    def _other_place(self, cited: Resolution, document: Document, is_unnamed: bool) -> str:
        aside = _ASIDE.match(self._text, cited.end)
        for place in places_in(aside[1]) if aside else ():
            is_only_place = aside is not None and place.end - place.start == len(aside[1])
            if aside and is_only_place and not self._is_from(document, place.code):
                return aside[1]
        before = self._text[max(0, cited.start - _REACH) : cited.start]
        # With no name of its own, it follows whatever its paragraph last spoke of.
        found = (_PARAGRAPH_START if is_unnamed else _SENTENCE_START).match(before)
        before = before[found.end() :] if found else before
        if is_unnamed:
            before += self._text[cited.start : cited.end + 40].partition(". ")[0]
        for start, end, code in places_in(before):
            is_asked = _PLACE_OF_LAW.search(f"{before[:start]}@{before[end:]}")
            if is_asked and not self._applies_in(document, code):
                return before[start:end]
        return ""

    def _is_from(self, document: Document, code: str) -> bool:
        named = [place.code for place in places_in(document.title)]
        return code in (document.jurisdiction, *named)

    def _applies_in(self, document: Document, code: str) -> bool:
        """A law of unknown origin may not."""
        if self._is_from(document, code):
            return True
        return bool(document.jurisdiction) and document.id in self._jurisdictions.applying_in(code)
