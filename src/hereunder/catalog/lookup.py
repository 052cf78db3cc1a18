"""Whether an address names text that is in force, and if not, why not."""

from dataclasses import dataclass, field, replace
from typing import Literal

from hereunder.catalog.locate import Place, PlaceFinder
from hereunder.catalog.versions import Versions
from hereunder.citations.references import Address, Reference
from hereunder.citations.repeal import is_repealed, noted_as_no_law
from hereunder.citations.styles import cite
from hereunder.patterns import lazy_pattern
from hereunder.types.law import NOT_YET, Document, Provision

Status = Literal["found", "no_such_provision", "not_in_force", "unknown_act", "ambiguous"]
_SENTENCE_BREAK = lazy_pattern(r"[.。]\s+\S")


@dataclass(frozen=True, slots=True)
class Resolution:
    """One citation. The members of a list, such as "Articles 13 and 14", share their offsets."""

    start: int
    end: int
    written: str
    status: Status
    citation: str  # as the library writes it; as written where the act is not known
    provisions: tuple[Provision, ...] = ()  # also where they are not in force
    text: str = ""  # of the unit named: a point comes with the words that introduce it
    note: str = ""  # why it is not found
    whole_section: bool = False
    excerpt: str = field(default="", repr=False)  # a point alone, as a slice of its provision


def look_up(
    versions: Versions,
    version: Document,
    reference: Reference,
    address: Address,
    end: Address | None,
    unresolved: Resolution,
) -> Resolution:
    day = versions.as_of

    def stands(provision: Provision) -> bool:
        """A note that a paragraph has gone is part of its section's text."""
        return provision.in_force_on(day) or (provision.repealed and is_repealed(provision.text))

    def find(document: Document, only_standing: bool) -> Place | None:
        finder = PlaceFinder(versions, document, stands if only_standing else lambda _: True)
        place = finder.find(address, end, reference.plural)
        if place and reference.sentence > 1 + len(_SENTENCE_BREAK.findall(place.text)):
            return None
        return place

    def result(place: Place, why_not: str) -> Resolution:
        return Resolution(
            *(unresolved.start, unresolved.end, unresolved.written),
            status="not_in_force" if why_not else "found",
            citation=place.citation,
            provisions=tuple(p for p in place.provisions if why_not or p.in_force_on(day)),
            text=place.text,
            note=f"{place.citation} {why_not}." if why_not else "",
            whole_section=not (place.address.paragraph or place.address.points),
            excerpt=place.excerpt,
        )

    if place := find(version, True) or find(version, False):
        if address.part == "addendum" and len({p.section for p in place.provisions}) > 1:
            example = place.provisions[0].citation
            return replace(unresolved, note=f"Say which addendum is meant, as in {example}.")
        return result(place, versions.why_not_in_force(version) or _why_not(place, versions))
    texts = versions.by_law[version.law]
    at = texts.index(version)
    for other in [*texts[at + 1 :], *reversed(texts[:at])]:
        if place := find(other, False):
            state = "not yet" if texts.index(other) > at else "no longer"
            began = other.in_force_from
            which = f"the version of {began}" if began else "an undated version"
            return result(place, f"is {state} in force on {day}: it is only in {which}")
    if address.part != "body" and all(
        p.part != address.part for p in versions.provisions(version.id)
    ):
        note = f"The library's text of {version.title} has no {address.part} at all."
        return replace(unresolved, status="unknown_act", note=note)
    citation = unresolved.written if end else cite(version, *address)
    note = f"{citation} is not in the library's text of that law."
    return replace(unresolved, status="no_such_provision", citation=citation, note=note)


def _why_not(place: Place, versions: Versions) -> str:
    if any(p.in_force_on(versions.as_of) for p in place.provisions):
        return "has been repealed" if place.excerpt and is_repealed(place.excerpt) else ""
    first = place.provisions[0]
    if first.in_force_from == NOT_YET:
        return "is not yet in force, and no day has been set"
    if first.in_force_from and first.in_force_from > versions.as_of:
        return f"is not yet in force on {versions.as_of}: it begins on {first.in_force_from}"
    if first.in_force_until and not first.repealed:
        return f"ceased to be in force on {first.in_force_until}"
    notes = (p.text for p in versions.provisions(first.document_id) if p.part == "note")
    for note in (line for text in notes for line in text.split("\n")):
        if noted_as_no_law(note).keys() & {(first.section, first.paragraph), (first.section, "")}:
            return f"is not in force. A footnote in the text says: “{note[:300].rstrip('.')}”"
    return "has been repealed"
