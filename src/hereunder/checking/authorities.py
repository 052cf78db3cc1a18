"""Everything in a text that is offered as authority, whether or not the library can check it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import zip_longest

from hereunder.cases.staleness import stale_notice
from hereunder.catalog import Catalog, Resolution
from hereunder.checking.findings import Referred, Source
from hereunder.checking.leftovers import Leftovers, is_of_own_document
from hereunder.citations.judgments import JUDGMENT
from hereunder.citations.references import references_in
from hereunder.citations.unit_words import LOOKS_CITED
from hereunder.languages import any_of
from hereunder.languages.combined import ACTS, CITATIONS
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import blanked
from hereunder.types.answers import CitationStatus
from hereunder.types.cases import Case
from hereunder.types.law import Provision

Cases = Callable[[], Sequence[Case]]


@dataclass(frozen=True, slots=True, eq=False)
class Authority:
    start: int
    end: int
    citation: str
    status: CitationStatus  # before anything that is said of it is checked
    note: str = ""
    source: Source = field(default_factory=lambda: Source(""))
    provisions: tuple[Provision, ...] = ()
    case: Case | None = None

    @property
    def is_held(self) -> bool:
        return self.status == "exists"


_STATUSES: dict[str, CitationStatus] = {
    "found": "exists",
    "no_such_provision": "no_such_provision",
    "not_in_force": "not_in_force",
}
_MOST_REFERRED = 6
_PERIOD_BEFORE = lazy_pattern(rf"{any_of(lambda each: each.claims.roles.period_referred)}", re.I)
_IN_ANY_NAME = frozenset("ltd limited plc pty inc co the of and for others another".split())
_ACT_NOUN = lazy_pattern(rf"\b(?:{ACTS.nouns})\b|(?:{ACTS.endings})\b", re.I)
_LOOKS_CITED = lazy_pattern(LOOKS_CITED)
_IBID = lazy_pattern(rf"\b(?>{CITATIONS.ibid})(?!,? (?:(?:at|para|art|s)\b|§|\0))")
_STORED_CASE = lazy_pattern(r"\bcase ([^\s,()]{1,120}?)(?=[,)]|:\s|\.?$)", re.M)


def authorities_in(text: str, catalog: Catalog, cases: Cases) -> list[Authority]:
    found = list(_stored_cases(text, cases))

    def rest() -> str:
        return blanked(text, [(a.start, a.end) for a in found])

    leftovers = Leftovers(text, catalog)
    found += (_of_law(cited, catalog, leftovers) for cited in catalog.cited_in(rest()))
    at = {authority.start: authority for authority in found}
    for match in JUDGMENT.finditer(rest()):
        following = at.get(match.end() + 1) or at.get(match.end() + 2)
        if following and following.provisions and _names_parties(match[0], following.citation):
            continue
        note = "It is a court decision, and no paragraph of it in the library is cited."
        found.append(Authority(*match.span(), match[0].rstrip("."), "unchecked", note))
    for match in _LOOKS_CITED.finditer(rest()):
        note = "It could not be read as a citation of one provision."
        found.append(Authority(*match.span(), match[0], "unchecked", note))
    repeats = [Authority(*m.span(), "", "unchecked") for m in _IBID.finditer(rest())]
    ordered: list[Authority] = []
    for authority in sorted(found + repeats, key=lambda a: a.start):
        start, end = authority.start, authority.end
        if not authority.citation and ordered:
            last = ordered[-1]
            ordered.append(replace(last, start=start, end=end, source=replace(last.source)))
        elif authority.citation and not _cites_no_law(text, authority, catalog):
            ordered.append(authority)
    return ordered


def _names_parties(written: str, title: str) -> bool:
    """Whether each side is in the title, however shortened. A real number may get false names."""
    return all(
        set(re.findall(r"\w+", ours)) & set(re.findall(r"\w+", theirs)) - _IN_ANY_NAME
        for ours, theirs in zip_longest(
            *(re.split(r" vs?\.? ", name.lower(), maxsplit=1) for name in (written, title)),
            fillvalue="",
        )
    )


def _cites_no_law(text: str, authority: Authority, catalog: Catalog) -> bool:
    if authority.status != "unchecked":
        return False
    if is_of_own_document(text, authority.start, authority.end):
        return True
    # A clause is of a contract, unless it is said to be of a law or the library may hold it.
    words = [reference.word for reference in references_in(authority.citation)]
    return (
        words == ["clause"]
        and not _ACT_NOUN.search(authority.citation)
        and all(document.style != "clause" for document in catalog.documents.values())
    )


def _of_law(cited: Resolution, catalog: Catalog, leftovers: Leftovers) -> Authority:
    status, note = _STATUSES.get(cited.status, "unchecked"), cited.note
    if status != "unchecked" and (doubt := leftovers.doubt(cited)):
        return Authority(cited.start, cited.end, cited.written, "unchecked", doubt)
    if status == "exists" and (doubt := leftovers.wrong_heading(cited)):
        status, note = "doubtful", doubt
    heading = cited.provisions[0].heading if cited.provisions else ""
    source = Source(cited.text, heading, cache(lambda: _referred(cited, catalog)))
    return Authority(cited.start, cited.end, cited.citation, status, note, source, cited.provisions)


def _referred(cited: Resolution, catalog: Catalog) -> list[Referred]:
    referred = []
    for provision in cited.provisions[:_MOST_REFERRED]:
        text = provision.text
        for other in catalog.cited_in(text, provision)[:_MOST_REFERRED]:
            around = f"{text[max(0, other.start - 60) : other.start]}@{text[other.end :][:30]}"
            gives_period = _PERIOD_BEFORE.search(around) is not None
            referred += [Referred(other.citation, other.text, gives_period)] * bool(other.text)
        referred += [Referred(p.citation, p.text) for p in catalog.penalties_for(provision)[:2]]
    return referred


def text_of(case: Case) -> str:
    return "\n".join((case.question, case.answer, case.support, case.source))


def _stored_cases(text: str, cases: Cases) -> Iterator[Authority]:
    """The library's own cases, which answers cite as "case ID, source"."""
    mentions = list(_STORED_CASE.finditer(text))
    by_id = {case.id: case for case in cases()} if mentions else {}
    for mention in mentions:
        if case := by_id.get(mention[1]):
            is_full = text.startswith(case.citation, mention.start())
            end = mention.start() + len(case.citation) if is_full else mention.end()
            written = text[mention.start() : end]
            status: CitationStatus = "not_in_force" if case.stale else "exists"
            note, source = stale_notice(case), Source(text_of(case))
            yield Authority(mention.start(), end, written, status, note, source, case=case)
