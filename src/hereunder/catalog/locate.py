"""Finding the words that an address names in one version of a law."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hereunder.catalog.versions import Versions
from hereunder.citations.numbering import INSERTED, number_key
from hereunder.citations.points import Point, points_in
from hereunder.citations.references import Address
from hereunder.citations.styles import STYLES, cite
from hereunder.languages import language
from hereunder.languages.citations import Conventions
from hereunder.languages.combined import CITATIONS
from hereunder.patterns import lazy_pattern
from hereunder.types.law import REPORTED, Document, Provision

_PART_NUMBER = lazy_pattern(rf"\d+(?:{INSERTED}\d+|[A-Z]{{1,2}}\b)?|(?<= )(?:[IVXL]+|[A-Z]\d*)\b")
_RUN = lazy_pattern(rf"(\d{{1,4}}) (?:{CITATIONS.through}) (\d{{1,4}})")
_LINE = lazy_pattern(r"(?m)^[^\s–—•-]")
_LISTED = lazy_pattern(rf",? (?:{CITATIONS.and_words}) |, ")


class Place(NamedTuple):
    citation: str
    provisions: tuple[Provision, ...]
    text: str
    address: Address
    excerpt: str = ""  # where it is less than a provision, just that slice of the provision


class PlaceFinder(NamedTuple):
    versions: Versions
    document: Document
    admits: Callable[[Provision], bool]

    def find(
        self, start: Address, end: Address | None = None, plural: bool = False
    ) -> Place | None:
        if start.part in REPORTED:
            start = start._replace(part="body")
        if end is not None:
            return self._range(start, end)
        if not (halves := _halves(start)):
            return self._one(start)
        if plural:
            return self._range(*halves) or self._one(start)
        if (place := self._one(start)) or self._conventions.exact_levels:
            return place
        # Where sections are numbered like 2-207, a missing one is not a range.
        return None if any("-" in p.section for p in self._all()) else self._range(*halves)

    @property
    def _conventions(self) -> Conventions:
        return language(self.document.language).conventions

    def _all(self) -> list[Provision]:
        return list(filter(self.admits, self.versions.provisions(self.document.id)))

    def _section(self, address: Address) -> list[Provision]:
        number = address.section
        if address.part not in ("body", "recital"):
            named = [p for p in self._all() if p.part == address.part]
            exact = [p for p in named if _same(p.section, number)]
            return exact or [p for p in named if _is_same_part(p.section, number)]
        for spelling in dict.fromkeys((number, number.upper(), number.lower())):
            held = self.versions.section(self.document.id, spelling)
            if found := [p for p in held if p.cited_part == address.part and self.admits(p)]:
                return found
        return []

    def _one(self, address: Address) -> Place | None:
        if not (section := self._section(address)):
            is_loose = address.part == "body" and not self._conventions.exact_levels
            return self._by_other_number(address) if is_loose else None
        address = address._replace(section=section[0].section)
        if address.paragraph:
            return self._paragraph(section, address)
        if not address.points:
            return self._place(section, address)
        # The (a) of § 2(a) and the (12) of "Article 4, point (12)" may be held as paragraphs.
        promoted = address._replace(paragraph=address.points[0], points=address.points[1:])
        is_held = any(_same(p.paragraph, promoted.paragraph) for p in section)
        if is_held and promoted.paragraph.isalpha():
            return self._paragraph(section, promoted)
        place = self._point(section, address)
        if place is None and is_held and not self._conventions.exact_levels:
            return self._paragraph(section, promoted)
        return place

    def _by_other_number(self, address: Address) -> Place | None:
        """Rule 4 is rules 4.1 to 4.9, and clause 4.2 is held as a paragraph of clause 4."""
        number = address.section
        if self.versions.section(self.document.id, number):
            return None
        below = tuple(filter(None, (address.paragraph, *address.points)))
        if not below:
            held = [p for p in self._all() if p.cited_part == "body"]
            if under := [p for p in held if _is_under(p, number)]:
                return self._place(under, address)
        top, dot, rest = number.partition(".")
        if not dot:
            return None
        if place := self._one(Address(top, number, below)):
            return place
        if place := self._one(Address(top, "", (number, *below))):
            return place._replace(citation=self._cite(address))
        if STYLES[self.document.style].dot_is_paragraph:
            paragraph, *points = rest.split(".")
            return self._one(Address(top, paragraph, (*points, *below)))
        return None

    def _paragraph(self, section: list[Provision], address: Address) -> Place | None:
        found = [p for p in section if _same(p.paragraph, address.paragraph)]
        if found:
            address = address._replace(paragraph=found[0].paragraph)
        elif any(p.paragraph for p in section):
            return None
        elif self._conventions.point_among_unnumbered:  # an article of one paragraph
            found = section if address.paragraph == "1" else []
            address = address._replace(paragraph="")
        elif self._conventions.exact_levels:
            return None
        elif STYLES[self.document.style].line_style:
            return self._line(section, address)
        else:
            points = (address.paragraph, *address.points)
            return self._point(section, address._replace(paragraph="", points=points))
        if address.points or not found:
            return self._point(found, address)
        return self._place(found, address)

    def _line(self, section: list[Provision], address: Address) -> Place | None:
        """A paragraph that has no number. A list belongs to the line that introduces it."""
        spans = []
        for provision in section:
            listed = {point.start for point in points_of(provision)}
            starts = [m.start() for m in _LINE.finditer(provision.text) if m.start() not in listed]
            spans += [(provision, *span) for span in pairwise([*starts, len(provision.text)])]
        if not (address.paragraph.isdecimal() and 0 < int(address.paragraph) <= len(spans)):
            return None
        provision, start, end = spans[int(address.paragraph) - 1]
        words = provision.text[start:end].strip()
        if not address.points:
            document = replace(self.document, style=STYLES[self.document.style].line_style)
            return Place(cite(document, *address), (provision,), words, address, words)
        point = self._point([provision], address._replace(paragraph=""))
        return point if point and point.excerpt in words else None

    def _point(self, provisions: list[Provision], address: Address) -> Place | None:
        places = []
        for provision in provisions:
            if provision.point and not _same(provision.point, address.points[0]):
                continue
            labels = address.points[bool(provision.point) :]
            here = address._replace(paragraph=provision.paragraph)
            if not labels:
                places.append(self._place([provision], here))
            elif point := _point_in(provision, labels):
                text = _joined([provision.lead_in, point.words(provision.text)])
                excerpt = provision.text[point.start : point.end].strip()
                places.append(Place(self._cite(here), (provision,), text, here, excerpt))
        if places and not places[0].address.paragraph:  # in the section's own opening words
            return places[0]
        # People leave out the paragraph. That will do only where just one paragraph has the point.
        return places[0] if len({place.address for place in places}) == 1 else None

    def _range(self, start: Address, end: Address) -> Place | None:
        first, last = self._one(start), self._one(end)
        if not first or not last or first.provisions[0].key > last.provisions[-1].key:
            return None
        low, high = first.provisions[0].key, last.provisions[-1].key
        held = self.versions.store.provisions(range(low, high + 1)).values()
        provisions = [p for p in held if p.cited_part == start.part and self.admits(p)]
        citation = f"{first.citation} – {last.citation}"
        place = self._place(provisions, first.address)._replace(citation=citation)
        if low == high and first.excerpt and last.excerpt:
            text = provisions[0].text
            stop = text.rfind(last.excerpt) + len(last.excerpt)
            if excerpt := text[text.find(first.excerpt) : stop]:
                text = first.text.replace(first.excerpt, excerpt)
                return place._replace(text=text, excerpt=excerpt)
        return place

    def _place(self, provisions: list[Provision], address: Address) -> Place:
        first = provisions[0]
        is_unit = bool(address.paragraph or address.points) or not (first.paragraph or first.point)
        is_own = is_unit and all(p.citation == first.citation for p in provisions)
        text = _joined([first.lead_in, *(p.text for p in provisions)])
        citation = first.citation if is_own else self._cite(address)
        return Place(citation, tuple(provisions), text, address)

    def _cite(self, address: Address) -> str:
        return cite(self.document, *address)


def _joined(texts: list[str]) -> str:
    return "\n".join(filter(None, texts))


def _same(label: str, other: str) -> bool:
    return label.lower() == other.lower()


def _is_under(provision: Provision, number: str) -> bool:
    """Repealed sections may also share one label: "55 and 56", "3 to 5"."""
    section = provision.section
    if " " not in section:
        is_subclause = "." in number and provision.paragraph.startswith(f"{number}.")
        is_subclause = is_subclause and number.startswith(f"{section}.")
        return is_subclause or section.startswith(f"{number}.")
    if run := _RUN.fullmatch(section):
        return number.isdecimal() and int(run[1]) <= int(number) <= int(run[2])
    return number in _LISTED.split(section)


def _is_same_part(name: str, written: str) -> bool:
    """Annex III is Annex 3, and an addendum cited without its act's number is any addendum."""
    ordinal = next((w for w in name.lower().split()[:2] if w in CITATIONS.ordinals), None)
    name = str(CITATIONS.ordinals.index(ordinal) + 1) if ordinal else name
    numbers = [[number_key(n) for n in _PART_NUMBER.findall(text)[:1]] for text in (name, written)]
    return numbers[0] == numbers[1] or not numbers[1]


@lru_cache(1024)
def points_of(provision: Provision) -> list[Point]:
    # A recital or a numbered paragraph of a judgment opens with the number of its section.
    opens_with_section = provision.section != "1" or provision.cited_part != "body"
    own_label = provision.point or provision.paragraph or provision.section * opens_with_section
    return points_in(provision.text, own_label)


def _point_in(provision: Provision, labels: tuple[str, ...]) -> Point | None:
    points = points_of(provision)
    exact = (p for p in points if p.labels == labels)
    alike = (p for p in points if _same("/".join(p.labels), "/".join(labels)))
    return next(exact, None) or next(alike, None)


def _halves(address: Address) -> tuple[Address, Address] | None:
    """The two ends of "ss 3-5" or "paras 2-4"."""
    first, dash, last = (address.paragraph or address.section).partition("-")
    if address.points or not dash or "-" in last:
        return None
    if address.paragraph:
        return address._replace(paragraph=first), address._replace(paragraph=last)
    return address._replace(section=first), address._replace(section=last)
