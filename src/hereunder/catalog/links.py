"""Links between provisions, derived from their text when first asked for, and then kept."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from hereunder.catalog.attribution import act_title
from hereunder.catalog.holdings import Holdings
from hereunder.catalog.resolver import Resolution, resolve
from hereunder.text.act_names import given_names
from hereunder.text.act_words import DECREE_ENDINGS
from hereunder.text.citation_styles import cite
from hereunder.text.definitions import Definition, definitions_in, terms_used
from hereunder.text.limit_words import limit_words
from hereunder.text.tokens import terms
from hereunder.types.law import Document, Provision

Force = Literal["overrides", "yields", "refers"]
Defined = tuple[Provision, Definition]

_OTHER_ACT_CANDIDATES = 300
# A section may be cited without its number: inside a range, or as "the preceding section".
_UNNUMBERED = re.compile(
    r"조(?:의\d+)?\s?(?:부터|내지)|전\d?조|条[至到]|前两?条|(?:rticles|ections|§|ules|lauses)\s[^.;]{0,60}?"
    r"\d(?:\s(?:to|through|bis)\s|[-–])\d|preceding"
)
_IN_SAME_LIST = re.compile(r"(?:[\s,，、ㆍ]|and|or|und|oder|및|또는|[와과和及]|까지){0,6}")


class Link(NamedTuple):
    target: Resolution
    force: Force  # of the citing provision over the cited one


class Links:
    def __init__(self, holdings: Holdings) -> None:
        self._holdings = holdings
        self.outgoing: Callable[[Provision], list[Link]] = lru_cache(8192)(self._outgoing)
        self.glossary = lru_cache(256)(self._glossary)
        self.limiting = lru_cache(256)(self._limiting)

    def _outgoing(self, provision: Provision) -> list[Link]:
        text = provision.text
        overrides, disapplies, yields_before, yields_after = _cues(self._language(provision))
        links = []
        for series in _series(text, list(resolve(self._holdings, text, provision))):
            start, end = series[0].start, series[-1].end
            near = max(0, start - 140)
            force: Force = "refers"
            if overrides.search(text, near, start) or disapplies.match(text, end):
                force = "overrides"
            elif yields_before.search(text, near, start) or yields_after.match(text, end):
                force = "yields"
            links += [Link(cited, force) for cited in series if cited.status == "found"]
        return links

    def incoming(
        self, targets: Sequence[Provision], among: Sequence[Provision]
    ) -> Iterator[tuple[Provision, Link]]:
        keys = {p.key for p in targets}
        sections = {(p.document_id, p.section) for p in targets}
        numbers = {self._written_number(p) for p in targets}
        for source in among:
            may_cite = (source.document_id, source.section) in sections or (
                any(number in source.text for number in numbers) or _UNNUMBERED.search(source.text)
            )
            if may_cite and source.key not in keys:
                for link in self.outgoing(source):
                    if any(p.key in keys for p in link.target.provisions):
                        yield source, link

    def _written_number(self, provision: Provision) -> str:
        document = self._holdings.documents[provision.document_id]
        stem = re.split("[-(]", provision.section)[0]
        if document.language == "zh" and stem.isdigit():
            numbers = re.findall("第([^第]+?)条", cite(document, stem))
            return numbers[-1] if numbers else stem
        return f"제{stem}조" if document.language == "ko" and provision.part == "body" else stem

    def in_force(self, document_id: str) -> list[Provision]:
        day = self._holdings.as_of
        return [p for p in self._holdings.provisions(document_id) if p.in_force_on(day)]

    def _with_words(self, document_id: str, hints: Sequence[str]) -> list[Provision]:
        return [
            p
            for p in self.in_force(document_id)
            if p.part in ("body", "schedule") and any(map(p.text.lower().__contains__, hints))
        ]

    def _limiting(self, document_id: str) -> list[Provision]:
        """The provisions whose words suggest that they make an exception."""
        language = self._holdings.documents[document_id].language
        return self._with_words(document_id, limit_words(language).hints)

    def _glossary(self, document_id: str) -> dict[str, list[Defined]]:
        """By lower-case term, longest first. A decree also uses the terms of its act."""
        document = self._holdings.documents[document_id]
        entries: dict[str, list[Defined]] = {}
        for provision in self._with_words(
            document_id, limit_words(document.language).defining_hints
        ):
            for found in definitions_in(provision.text, document.language, provision.lead_in):
                entries.setdefault(found.term.lower(), []).append((provision, found))
        if (title := act_title(document.title)) != document.title:
            for parent in self._in_force_named(title):
                for term, defined in self.glossary(parent.id).items():
                    entries.setdefault(term, [d for d in defined if not d[1].nickname])
        return dict(sorted(entries.items(), key=lambda entry: -len(entry[0])))

    def definitions_used(self, provision: Provision, text: str) -> Iterator[Defined]:
        glossary = self.glossary(provision.document_id)
        for term in terms_used(text, glossary):
            if defined := _nearest(provision, glossary[term]):
                yield defined

    def decrees_of(self, document: Document) -> list[Document]:
        title = act_title(document.title)
        decrees = [d for ending in DECREE_ENDINGS for d in self._in_force_named(title + ending)]
        return [decree for decree in decrees if decree.law != document.law]

    def citing_elsewhere(self, document: Document, section: str) -> list[Provision]:
        """Provisions of other acts that may cite this section: they name the act and the number."""
        holdings = self._holdings
        found = [p for decree in self.decrees_of(document) for p in self.in_force(decree.id)]
        others = holdings.scope - {d.id for d in holdings.versions[document.law]}
        if not others:
            return found
        names = (*given_names(document)[:-1], cite(document, section))
        query = dict.fromkeys(terms(" ".join(names)), 1.0)
        [hits] = holdings.store.search_words("provisions", [query], _OTHER_ACT_CANDIDATES, others)
        keys = {key for key, _ in hits} - {p.key for p in found}
        held = holdings.store.provisions(keys)
        return found + [held[key] for key in sorted(held) if held[key].in_force_on(holdings.as_of)]

    def _in_force_named(self, title: str) -> list[Document]:
        versions = map(self._holdings.version_in_force, self._holdings.laws_named(title))
        return [version for version in versions if version and version.id in self._holdings.scope]

    def _language(self, provision: Provision) -> str:
        return self._holdings.documents[provision.document_id].language


def _nearest(user: Provision, candidates: list[Defined]) -> Defined | None:
    """A definition in the same section comes first, then one in the same part of the act."""
    place = (user.document_id, user.part, user.section)
    usable = [
        (((p.document_id, p.part, p.section) == place, p.parents == user.parents), (p, found))
        for p, found in candidates
        if not found.local or (p.document_id, p.part, p.section) == place
    ]
    return max(usable, key=lambda entry: entry[0])[1] if usable else None


@cache
def _cues(language: str) -> tuple[re.Pattern[str], ...]:
    words = limit_words(language)
    patterns = (f"(?:{words.overrides})$", words.disapplies)
    patterns += (f"(?:{words.yields_before})$", words.yields_after)
    return tuple(re.compile(pattern, re.I) for pattern in patterns)


def _series(text: str, cited: list[Resolution]) -> Iterator[list[Resolution]]:
    """Citations that are listed together share the words before and after them."""
    series: list[Resolution] = []
    for resolution in cited:
        is_apart = series and resolution.start >= series[-1].end
        if is_apart and not _IN_SAME_LIST.fullmatch(text, series[-1].end, resolution.start):
            yield series
            series = []
        series.append(resolution)
    if series:
        yield series
