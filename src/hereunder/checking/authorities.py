"""Everything in a text that is offered as authority, whether or not the library can check it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from hereunder.cases.staleness import stale_notice
from hereunder.catalog import Catalog, Resolution
from hereunder.citations.judgments import JUDGMENT
from hereunder.citations.unit_words import LOOKS_CITED
from hereunder.languages.combined import CITATIONS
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
    status: CitationStatus  # "verified" says only that it exists and is in force
    note: str = ""
    text: str = ""
    heading: str = ""
    provision: Provision | None = None
    case: Case | None = None

    @property
    def wording(self) -> str:
        return f"{self.heading}.\n{self.text}" if self.heading else self.text


_STATUSES: dict[str, CitationStatus] = {
    "found": "verified",
    "no_such_provision": "no_such_provision",
    "not_in_force": "not_in_force",
}
_IN_ANY_NAME = frozenset("ltd limited plc pty inc co the of and for others another".split())
_LOOKS_CITED = lazy_pattern(LOOKS_CITED)
_IBID = lazy_pattern(rf"\b(?:{CITATIONS.ibid})(?!,? (?:at|para|art|s)\b)")
_STORED_CASE = lazy_pattern(r"\bcase ([^\s,()]{1,120}?)(?=[,)]|:\s|\.?$)", re.M)


def authorities_in(text: str, catalog: Catalog, cases: Cases) -> list[Authority]:
    found = list(_stored_cases(text, cases))

    def rest() -> str:
        return blanked(text, [(a.start, a.end) for a in found])

    found += map(from_resolution, catalog.cited_in(rest()))
    at = {authority.start: authority for authority in found}
    for match in JUDGMENT.finditer(rest()):
        following = at.get(match.end() + 1) or at.get(match.end() + 2)
        if following and following.provision and _names_parties(match[0], following.citation):
            continue
        note = "It is a court decision, and no paragraph of it in the library is cited."
        found.append(Authority(*match.span(), match[0].rstrip("."), "unchecked", note))
    for match in _LOOKS_CITED.finditer(rest()):
        note = "It could not be read as a citation of one provision."
        found.append(Authority(*match.span(), match[0], "unchecked", note))
    repeats = [Authority(*m.span(), "", "unchecked") for m in _IBID.finditer(rest())]
    ordered: list[Authority] = []
    for authority in sorted(found + repeats, key=lambda a: a.start):
        if authority.citation:
            ordered.append(authority)
        elif ordered:
            ordered.append(replace(ordered[-1], start=authority.start, end=authority.end))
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


def from_resolution(resolution: Resolution) -> Authority:
    first = resolution.provisions[0] if resolution.provisions else None
    return Authority(
        resolution.start,
        resolution.end,
        resolution.citation,
        _STATUSES.get(resolution.status, "unchecked"),
        resolution.note,
        resolution.text,
        first.heading if first else "",
        first,
    )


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
            status: CitationStatus = "not_in_force" if case.stale else "verified"
            note = stale_notice(case)
            yield Authority(mention.start(), end, written, status, note, text_of(case), case=case)
