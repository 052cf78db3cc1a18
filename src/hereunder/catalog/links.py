"""Cross-references between provisions, derived from their text when first asked for."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from hereunder.catalog.held_languages import HeldLanguages
from hereunder.catalog.lookup import Resolution
from hereunder.catalog.resolver import Citing, read_citations
from hereunder.catalog.sections import Sections
from hereunder.catalog.versions import Versions
from hereunder.citations.styles import cite
from hereunder.languages import language
from hereunder.languages.combined import CITATIONS
from hereunder.patterns import lazy_pattern
from hereunder.text.exception_cues import exception_cues
from hereunder.text.tokens import terms
from hereunder.types.law import Document, Provision

# What the citing provision does to the cited one: makes an exception to it, gives way to it, or
# only mentions it.
Force = Literal["overrides", "yields", "refers"]

_OTHER_ACT_CANDIDATES = 300
_CUE_REACH = 140
# A section may be cited without its number: inside a range, or as "the preceding section".
_RANGE = lazy_pattern(
    rf"(\d{{1,4}})(?:{CITATIONS.range_link}|[A-Za-z]{{0,2}}(?:\s(?:{CITATIONS.through})\s|[-–]))"
    r"(\d{1,4})"
)
_NEXT_FEW = 20
_RANGE_WORDS = (*CITATIONS.range_hints, *CITATIONS.numeral_range_hints)
_IN_SAME_LIST = lazy_pattern(rf"(?:[\s,]|{CITATIONS.series}){{0,6}}")


class ProvisionLink(NamedTuple):
    target: Resolution
    force: Force


class Links:
    def __init__(self, versions: Versions) -> None:
        self._versions = versions
        self._languages = HeldLanguages(versions)
        self._read: Callable[[Provision], list[Citing]] = lru_cache(8192)(
            lambda provision: list(read_citations(versions, provision.text, provision))
        )

    def outgoing(self, provision: Provision, among: Sections | None = None) -> list[ProvisionLink]:
        """`among` avoids looking up the citations that cannot be of these sections."""
        links = []
        for series in _series(provision.text, self._read(provision)):
            if found := self._found(series, among):
                force = self._force(provision, series[0].span[0], series[-1].span[1])
                links += [ProvisionLink(cited, force) for cited in found]
        return links

    def keys_cited(
        self, sources: Iterable[Provision], among: Sequence[Provision]
    ) -> list[set[int]]:
        sections, keys = Sections(among), {p.key for p in among}

        def named(citing: Citing) -> Sequence[Provision]:
            if (plain := citing.named_among(sections)) is not None:
                return plain
            cited = citing.resolved(self._versions)
            return cited.provisions if cited.status == "found" else ()

        return [{p.key for c in self._read(source) for p in named(c)} & keys for source in sources]

    def incoming(
        self, targets: Sequence[Provision], among: Collection[int]
    ) -> Iterator[tuple[Provision, ProvisionLink]]:
        sections, keys = Sections(targets), {p.key for p in targets}
        for source in self._versions.in_force(set(among) - keys):
            for link in self.outgoing(source, sections):
                if any(p.key in keys for p in link.target.provisions):
                    yield source, link

    def _found(self, citations: list[Citing], among: Sections | None) -> list[Resolution]:
        wanted = (c for c in citations if not among or c.named_among(among) != [])
        resolved = (citing.resolved(self._versions) for citing in wanted)
        return [cited for cited in resolved if cited.status == "found"]

    def _force(self, provision: Provision, start: int, end: int) -> Force:
        text, near = provision.text, max(0, start - _CUE_REACH)
        code = self._versions.documents[provision.document_id].language
        overrides, disapplies, yields_before, yields_after = _cues(code)
        if overrides.search(text, near, start) or disapplies.match(text, end):
            return "overrides"
        if yields_before.search(text, near, start) or yields_after.match(text, end):
            return "yields"
        return "refers"

    def may_cite(self, target: Provision, document_id: str, near: Sequence[str] = ()) -> set[int]:
        """The keys of the provisions that could be citing the target, near any of these words."""
        act = self._versions.act_text(document_id)
        code = self._versions.documents[target.document_id].language
        as_cited = language(code).conventions.cited_number
        number = re.split("[-(]", target.section)[0]
        written = (as_cited and as_cited(target.section, target.part)) or number.lower()
        if near:
            texts = act.around(tuple(near))
        else:
            texts = {key: act.texts[key] for key in act.containing([written, *_RANGE_WORDS])}
        found = {
            key for key, text in texts.items() if _names(text, written) or _spans(text, number)
        }
        if target.document_id == document_id:
            beside = {p.key for p in self._versions.section(document_id, target.section)}
            preceding = act.containing(CITATIONS.preceding_hints)
            beside.update(k for k in preceding if 0 < k - target.key < _NEXT_FEW)
            found |= beside & texts.keys() if near else beside
        return found

    def may_cite_from_elsewhere(self, document: Document, section: str) -> set[int]:
        """The provisions of other acts that best match this act's name and the section's number."""
        others = self._versions.scope - {d.id for d in self._versions.by_law[document.law]}
        names = " ".join((*document.short_names, cite(document, section)))
        search, keys = self._versions.store.search_words, set[int]()
        for code, documents in self._languages.by_analysis.items():
            if among := documents & others:
                query = dict.fromkeys(terms(names, code), 1.0)
                (hits,) = search("provisions", [query], _OTHER_ACT_CANDIDATES, among)
                keys.update(key for key, _ in hits)
        return keys


def _names(text: str, written: str) -> bool:
    if not written.isascii():
        return written in text.lower() or any(
            hint in text for hint in CITATIONS.numeral_range_hints
        )
    alone = rf"(?<![\d./])(?<!\w\(){re.escape(written)}(?![\d/])"
    return written in text.lower() and re.search(alone, text, re.I) is not None


def _spans(text: str, number: str) -> bool:
    return number.isdecimal() and any(low <= int(number) <= high for low, high in _ranges(text))


@lru_cache(4096)
def _ranges(text: str) -> list[tuple[int, int]]:
    has_range = any(word in text for word in (*_RANGE_WORDS, "-"))
    return [(int(low), int(high)) for low, high in _RANGE.findall(text)] if has_range else []


@cache
def _cues(code: str) -> tuple[re.Pattern[str], ...]:
    words = exception_cues(code)
    before = [f"(?:{words.overrides})$", f"(?:{words.yields_before})$"]
    patterns = (before[0], words.disapplies, before[1], words.yields_after)
    return tuple(re.compile(pattern, re.I) for pattern in patterns)


def _series(text: str, citations: list[Citing]) -> Iterator[list[Citing]]:
    """Citations that are listed together share the words before and after them."""
    series: list[Citing] = []
    reached = 0
    for citing in citations:
        start, end = citing.span
        if series and start >= reached and not _IN_SAME_LIST.fullmatch(text, reached, start):
            yield series
            series = []
        series.append(citing)
        reached = end
    if series:
        yield series
