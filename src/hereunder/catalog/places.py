"""Finding the words that an address names in one version of a law."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from hereunder.catalog.holdings import Holdings
from hereunder.text.citation_styles import cite
from hereunder.text.editorial import says_only_repealed
from hereunder.text.numbering import number_key
from hereunder.text.points import Point, points_in, unnumbered_paragraphs
from hereunder.text.references import Address
from hereunder.types.law import Document, Provision

Admits = Callable[[Provision], bool]


class Place(NamedTuple):
    citation: str
    provisions: tuple[Provision, ...]
    text: str
    address: Address
    excerpt: str = ""  # where it is less than a provision, just that slice of the provision

    @property
    def whole_section(self) -> bool:
        return not (self.address.paragraph or self.address.points)


class Finder(NamedTuple):
    holdings: Holdings
    document: Document
    admits: Admits

    def find(self, start: Address, end: Address | None, plural: bool = False) -> Place | None:
        if end is not None:
            return self._range(start, end)
        halves = _halves(start)
        place = None if plural and halves else self._one(start)
        if place or not halves:
            return place
        # Where sections are numbered like 43-2, a missing one is not a range.
        if plural or not any("-" in p.section for p in self._all()):
            place = self._range(*halves)
        return place or self._one(start)

    def _all(self) -> list[Provision]:
        return self.holdings.provisions(self.document.id)

    def _section(self, address: Address) -> list[Provision]:
        number = address.section
        if address.part not in ("body", "recital"):
            named = [p for p in self._all() if p.part == address.part and self.admits(p)]
            exact = [p for p in named if _same(p.section, number)]
            return exact or [p for p in named if _is_same_part(p.section, number)]
        for spelling in dict.fromkeys((number, number.upper(), number.lower())):
            held = self.holdings.section(self.document.id, spelling)
            if found := [p for p in held if p.part == address.part and self.admits(p)]:
                return found
        return []

    def _one(self, address: Address) -> Place | None:
        section = self._section(address)
        if not section:
            return self._by_other_number(address)
        address = address._replace(section=section[0].section)
        if not (address.paragraph or address.points):
            return self._place(section, address)
        if address.paragraph:
            return self._paragraph(section, address)
        return self._point(section, address)

    def _by_other_number(self, address: Address) -> Place | None:
        """Rule 4 is rules 4.1 to 4.9, and clause 4.2 may be held as a paragraph of clause 4."""
        number = address.section
        if address.part != "body" or self.document.language in _STRICT:
            return None
        if self.holdings.section(self.document.id, number):
            return None
        held = [p for p in self._all() if p.part == address.part and self.admits(p)]
        under = [p for p in held if p.section.startswith(f"{number}.")]
        joint = [p for p in held if number in _joint_numbers(p.section)]
        if (joint or under) and not (address.paragraph or address.points):
            return self._place(joint or under, address)
        section, dot, rest = number.rpartition(".")
        if not dot:
            return None
        below = tuple(filter(None, (address.paragraph, *address.points)))
        place = self._one(Address(section, number, below, address.part))
        # In Canada section 32.2 is an inserted section, and never subsection 32(2).
        if place is None and self.document.style in _DOT_IS_PARAGRAPH:
            return self._one(Address(section, rest, below, address.part))
        return place

    def _paragraph(self, section: list[Provision], address: Address) -> Place | None:
        found = [p for p in section if _same(p.paragraph, address.paragraph)]
        if found:
            address = address._replace(paragraph=found[0].paragraph)
            return self._point(found, address) if address.points else self._place(found, address)
        if any(p.paragraph for p in section) or self.document.language == "ko":
            return None
        if self.document.language == "zh":
            return self._unnumbered(section[0], address)
        points = (address.paragraph, *address.points)
        return self._point(section, address._replace(paragraph="", points=points))

    def _unnumbered(self, provision: Provision, address: Address) -> Place | None:
        paragraphs = unnumbered_paragraphs(provision.text)
        if not address.paragraph.isdigit() or not 0 < int(address.paragraph) <= len(paragraphs):
            return None
        text = excerpt = paragraphs[int(address.paragraph) - 1]
        if address.points:
            if not (point := _point_in(text, "", address.points)):
                return None
            text, excerpt = point.words(text), text[point.start : point.end].strip()
        return Place(self._cite(address), (provision,), text, address, excerpt)

    def _point(self, provisions: list[Provision], address: Address) -> Place | None:
        places = []
        for provision in provisions:
            labels = address.points
            if provision.point and not _same(provision.point, labels[0]):
                continue
            if provision.point or _same(provision.paragraph, labels[0]) > bool(address.paragraph):
                labels = labels[1:]
            here = address._replace(paragraph=address.paragraph or provision.paragraph)
            if not labels:
                places.append(self._place([provision], here))
            elif point := _point_in(provision.text, own_label(provision), labels):
                text = "\n".join(filter(None, (provision.lead_in, point.words(provision.text))))
                excerpt = provision.text[point.start : point.end].strip()
                places.append(Place(self._cite(here), (provision,), text, here, excerpt))
        # People leave out the paragraph. That will do only where just one paragraph has the point.
        is_unique = len({place.address for place in places}) == 1
        return places[0] if is_unique else None

    def _range(self, start: Address, end: Address) -> Place | None:
        first, last = self._one(start), self._one(end)
        if not first or not last or first.provisions[0].key > last.provisions[-1].key:
            return None
        is_inside = start.section == end.section
        held = self._section(first.address) if is_inside else filter(self.admits, self._all())
        low, high = first.provisions[0].key, last.provisions[-1].key
        provisions = [p for p in held if low <= p.key <= high and p.part == start.part]
        citation = f"{first.citation} – {last.citation}"
        return self._place(provisions, first.address)._replace(citation=citation)

    def _place(self, provisions: list[Provision], address: Address) -> Place:
        first = provisions[0]
        lines = [p.text for p in provisions]
        if first.lead_in and first.lead_in not in first.text:
            lines.insert(0, first.lead_in)
        is_own = all(p.citation == first.citation for p in provisions) and (
            bool(address.paragraph or address.points) or not (first.paragraph or first.point)
        )
        citation = first.citation if is_own else self._cite(address)
        return Place(citation, tuple(provisions), "\n".join(filter(None, lines)), address)

    def _cite(self, address: Address) -> str:
        return cite(self.document, address.section, address.paragraph, address.points, address.part)


_PART_NUMBER = re.compile(r"\d+(?:의\d+|[A-Z]{1,2}\b)?|(?<= )(?:[IVXL]+|[A-Z]\d*)\b")
_STRICT = ("ko", "zh")
_DOT_IS_PARAGRAPH = ("eu", "article", "clause")


def is_repealed_point(place: Place) -> bool:
    return bool(place.excerpt) and says_only_repealed(place.excerpt)


def own_label(provision: Provision) -> str:
    is_first = provision.section == "1" and provision.part == "body"
    return provision.point or provision.paragraph or ("" if is_first else provision.section)


def _joint_numbers(section: str) -> list[str]:
    """Repealed sections may share a label: "55 and 56", "3 bis 5"."""
    if run := re.fullmatch(r"(\d{1,4}) (?:to|bis) (\d{1,4})", section):
        return [str(number) for number in range(int(run[1]), int(run[2]) + 1)]
    return re.split(r",? [au]nd |, ", section)


def _is_same_part(name: str, written: str) -> bool:
    """Annex III is Annex 3, and 부칙 is any addendum unless its act's number is given."""
    numbers = [[number_key(n) for n in _PART_NUMBER.findall(text)[:1]] for text in (name, written)]
    return numbers[0] == numbers[1] or not numbers[1]


def _same(label: str, other: str) -> bool:
    return label.lower() == other.lower()


_points = lru_cache(1024)(points_in)


def _point_in(text: str, own: str, labels: tuple[str, ...]) -> Point | None:
    points = _points(text, own)
    exact = (p for p in points if p.labels == labels)
    alike = (p for p in points if _same("/".join(p.labels), "/".join(labels)))
    return next(exact, None) or next(alike, None)


def _halves(address: Address) -> tuple[Address, Address] | None:
    """The two ends of "ss 3-5" or "paras 2-4"."""
    if address.points:
        return None
    first, dash, last = (address.paragraph or address.section).partition("-")
    if not dash or "-" in last:
        return None
    if address.paragraph:
        return address._replace(paragraph=first), address._replace(paragraph=last)
    return address._replace(section=first), address._replace(section=last)
