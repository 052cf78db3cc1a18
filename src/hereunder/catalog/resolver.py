"""From the citations in a text to the provisions that they name, or the reason why not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from hereunder.catalog.attribution import Act, Reading, mentions_beside, shared_in_lists
from hereunder.catalog.holdings import Holdings
from hereunder.catalog.labels import all_references
from hereunder.catalog.places import Finder, Place, is_repealed_point
from hereunder.text.citation_styles import cite
from hereunder.text.points import unnumbered_paragraphs
from hereunder.text.reference_words import PREVIOUS, SAME, THIS
from hereunder.text.references import Address, Reference, references_in
from hereunder.types.law import Document, Provision

Status = Literal["found", "no_such_provision", "not_in_force", "unknown_act", "ambiguous"]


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


def resolve(
    holdings: Holdings, text: str, context: Provision | None = None, typed: bool = False
) -> Iterator[Resolution]:
    """`typed` says that the text was given as a citation, so no word of it is accidental."""
    if not (references := all_references(holdings, text)):
        return
    own = holdings.documents.get(context.document_id) if context else None
    reading = Reading(text, holdings, own)
    beside = mentions_beside(text, references, holdings)
    last: tuple[Act, Address] | None = None
    reached = 0
    for reference, near, mention in zip(
        references, beside, shared_in_lists(references, beside), strict=True
    ):
        if reference.start < reached or not (mention or typed or _stands_alone(reference, context)):
            continue
        start = min(reference.start, near.start) if near else reference.start
        reached = max(reference.end, near.end) if near else reference.end
        written = text[start:reached]
        blank = Resolution(start, reached, written, "ambiguous", written)
        first = reference.targets[0][0]
        leans_back = SAME in (first.section, first.paragraph) or not (
            context or first.section or mention or first.part != "body"
        )
        leans_back = leans_back and not (reference.may_be_section and _is_judgment(holdings, last))
        act = last[0] if last and leans_back else reading.act_of(reference, mention)
        if not act.law:
            status: Status = "unknown_act" if act.failure == "unknown_act" else "ambiguous"
            last = (act, first)
            yield replace(blank, status=status, note=act.note)
            continue
        is_own = own is not None and own.law == act.law
        version = own if own and is_own else holdings.nearest_version(act.law)
        here = _address_of(context, reference.start) if context and is_own else None
        for target, through in reference.targets:
            around = last[1] if last and leans_back else here
            address = _placed(holdings, version, reference, target, around)
            end = through and _placed(holdings, version, reference, through, around)
            if doubt := _doubt(version, reference, address, act.named or typed):
                yield replace(blank, note=doubt)
            elif address:
                last = (act, address)
                yield _look_up(holdings, version, reference, address, end, blank)


def _stands_alone(reference: Reference, context: Provision | None) -> bool:
    """With no act beside it, "3조" may be a sum of money and "point 2" a turn of phrase."""
    target = reference.targets[0][0]
    if reference.word == "count":
        return bool(target.section and (target.paragraph or target.points))
    if not target.section and not target.paragraph:
        is_numbered_thing = reference.word == "number" and context is None
        return not is_numbered_thing and (context is not None or target.points[0].isalpha())
    is_pointer = target.section.startswith("<") or target.paragraph.startswith("<")
    return context is not None or not is_pointer or bool(target.section and target.paragraph)


@lru_cache(4096)
def unit_of(document: Document) -> str:
    """What the law calls its sections: "article", "section", "paragraph" or the like."""
    references = references_in(cite(replace(document, title="", short_names=()), "1"))
    return references[0].word if references else ""


def _is_judgment(holdings: Holdings, last: tuple[Act, Address] | None) -> bool:
    return (
        bool(last and last[0].law)
        and last is not None
        and (unit_of(holdings.versions[last[0].law][-1]) == "paragraph")
    )


def _address_of(provision: Provision, offset: int) -> Address:
    paragraph = provision.paragraph
    if not paragraph and "款" in provision.text:
        paragraph = str(len(unnumbered_paragraphs(provision.text[: offset + 1])))
    return Address(provision.section, paragraph, (provision.point,), provision.part)


def _placed(
    holdings: Holdings,
    version: Document,
    reference: Reference,
    target: Address,
    around: Address | None,
) -> Address | None:
    """Fill in what a citation leaves to its surroundings."""
    section, paragraph, points, part = target
    if section and not section.startswith("<"):
        return target
    unit = unit_of(version)
    in_schedule = around is not None and around.part == "schedule"
    names_section = unit not in ("article", "") and (unit == "paragraph" or bool(points))
    if reference.may_be_section and not section and names_section and not in_schedule:
        is_numbered = bool(points) and points[0][0].isdigit()
        return Address(paragraph, points[0] if is_numbered else "", points[is_numbered:])
    if reference.may_be_section and not section and (around is None or "." in paragraph):
        return Address(paragraph, "", points) if unit not in ("article", "section") else None
    if around is None:
        return None
    if around.part == "addendum":  # its articles are held whole, as its paragraphs
        return None
    if section.startswith(PREVIOUS):
        body = [p.section for p in holdings.provisions(version.id) if p.part == around.part]
        order = list(dict.fromkeys(body))
        index = order.index(around.section) - section.count(PREVIOUS)
        return Address(order[index], paragraph, points, around.part) if index >= 0 else None
    if paragraph.startswith(PREVIOUS):
        if not around.paragraph.isdigit():
            return None
        paragraph = str(int(around.paragraph) - paragraph.count(PREVIOUS))
    elif paragraph in (THIS, SAME) or not (section or paragraph):
        paragraph = around.paragraph
    if any(point.startswith("<") for point in points):
        return None
    return Address(around.section, paragraph, points, around.part)


def _doubt(version: Document, reference: Reference, address: Address | None, sure: bool) -> str:
    if not reference.complete:
        return "Its number could not be read in full."
    if address is None:
        return "It does not say which section it is in."
    unit = unit_of(version)
    is_other_unit = reference.word in _UNITS and unit in ("article", "section") != reference.word
    if is_other_unit and unit != reference.word and not sure:
        return f"It names no act, and {version.title} is not divided into {reference.word}s."
    return ""


_UNITS = ("article", "section", "rule", "regulation", "clause")


def _look_up(
    holdings: Holdings,
    version: Document,
    reference: Reference,
    address: Address,
    end: Address | None,
    blank: Resolution,
) -> Resolution:
    day = holdings.as_of

    def find(document: Document, only_in_force: bool) -> Place | None:
        finder = Finder(holdings, document, lambda p: not only_in_force or p.in_force_on(day))
        place = finder.find(address, end, reference.plural)
        return place if place and _has_sentence(place.text, reference.sentence) else None

    def result(status: Status, place: Place, why: str = "") -> Resolution:
        return Resolution(
            blank.start,
            blank.end,
            blank.written,
            status,
            place.citation,
            place.provisions,
            place.text,
            f"{place.citation} {why}." if why else "",
            place.whole_section,
            place.excerpt,
        )

    why = holdings.why_not_in_force(version)
    if (place := find(version, True)) and is_repealed_point(place):
        why = "has been repealed"
    if place and len({p.section for p in place.provisions}) > 1 and address.part == "addendum":
        return replace(blank, note=f"Say which addendum is meant, as in {place.citation}.")
    if place:
        return result("not_in_force", place, why) if why else result("found", place)
    if place := find(version, False):
        return result("not_in_force", place, why or _why_not(place.provisions[0], holdings))
    versions = holdings.versions[version.law]
    at = versions.index(version)
    for other in [*versions[at + 1 :], *reversed(versions[:at])]:
        if place := find(other, False):
            dated = (
                f"the version of {other.in_force_from}"
                if other.in_force_from
                else "an undated version"
            )
            state = "is not yet in force" if versions.index(other) > at else "is no longer in force"
            return result("not_in_force", place, f"{state} on {day}: it is only in {dated}")
    citation = blank.written if end else cite(version, *address)
    note = f"There is no {citation} in the library's text of {version.title}."
    return replace(blank, status="no_such_provision", citation=citation, note=note)


def _why_not(provision: Provision, holdings: Holdings) -> str:
    if provision.in_force_from and provision.in_force_from > holdings.as_of:
        return f"is not yet in force on {holdings.as_of}: it begins on {provision.in_force_from}"
    if provision.in_force_until and not provision.repealed:
        return f"ceased to be in force on {provision.in_force_until}"
    return "has been repealed"


def _has_sentence(text: str, number: int) -> bool:
    return number <= 1 + len(re.findall(r"[.。]\s+\S", text))
