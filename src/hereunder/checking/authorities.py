"""Everything in a text that is offered as authority, whether or not the library can check it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from hereunder.cases.staleness import stale_notice
from hereunder.catalog import Catalog, Resolution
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
_PARTY = r"[A-Z][\w'’&.-]{0,30}(?: (?:of|and|for|the|&|[A-Z(][\w'’&.)-]{0,30})){0,6}"
_REPORT = (
    r"[\[(](?:1[6-9]|20)\d\d[\])] (?:\d{1,4} )?[A-Z][A-Za-z.]{1,11}"
    r"(?: [A-Z][A-Za-z.]{1,5})? \d{1,5}"
    r"|\b\d{1,4} (?:U\. ?S\.|S\. ?Ct\.|F\. ?(?:Supp\. ?)?(?:\d(?:d|th))?"
    r"|[NS]\.[EW]\. ?\dd|[AP]\.\dd) \d{1,5}"
    r"|\b(?:19|20)\d\d (?:SCC|FCA?|CHRT|[A-Z]{2}(?:CA|SC|QB|KB)|WL) \d{1,8}"
    r"|\b(?:Case )?[CT][-‑]\d{1,4}/\d\d\b|\bECLI:[\w:.]{8,40}\w"
    r"|\b\d{1,2} (?:AZR|BvR|BvL|StR) \d{1,4}/\d\d\b|\b[IVX]{1,4} ZR \d{1,4}/\d\d\b"
    r"|\b(?:BVerfGE|BGHZ|BAGE) \d{1,3}, \d{1,4}"
    r"|(?<!\d)\d{2,4}(?:[다도두누나노]|가[합단소]|구합|헌[가-마바])\d{1,6}(?!\d)"
    r"|[(（]\d{4}[)）][\u3400-\u9fff\d]{2,16}号"
)
_JUDGMENT = lazy_pattern(rf"(?<![\w.]){_PARTY} vs?\.? {_PARTY}(?:,? (?:{_REPORT}))?|{_REPORT}")
_IN_ANY_NAME = frozenset("ltd limited plc pty inc co the of and for others another".split())
_LOOKS_CITED = lazy_pattern(
    r"(?:\b(?:[Aa]rticles?|[Ss]ections?|Art\.|Artikel|Recital|Chapter|Annex|Schedule)\s|§§?\s?)"
    r"(?:\d\w{0,8}|[IVXL]{1,7}\b|(?i:(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|een)(?:-\w+)?"
    r"|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)"
    r"|제\s?[\d일이삼사오육칠팔구십백]{1,6}\s?조|第[\d零一二三四五六七八九十百千]{1,8}[条條]"
)
_IBID = lazy_pattern(r"\b(?:[Ii]bid\b\.?|Id\.|[Ee]bd\.)(?!,? (?:at|para|art|s)\b)")
_STORED_CASE = lazy_pattern(r"\bcase ([^\s,()]{1,120}?)(?=[,)]|:\s|\.?$)", re.M)


def authorities_in(text: str, catalog: Catalog, cases: Cases) -> list[Authority]:
    found = list(_stored_cases(text, cases))

    def rest() -> str:
        return blanked(text, [(a.start, a.end) for a in found])

    found += map(from_resolution, catalog.cited_in(rest()))
    at = {authority.start: authority for authority in found}
    for match in _JUDGMENT.finditer(rest()):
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
