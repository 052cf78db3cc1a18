"""Relative citations, which their context completes: "paragraph 1", "that Article"."""

from dataclasses import replace
from functools import lru_cache

from hereunder.catalog.locate import PlaceFinder
from hereunder.catalog.versions import Versions
from hereunder.citations.references import Address, Reference, references_in
from hereunder.citations.styles import STYLES, cite
from hereunder.languages.citations import PREVIOUS, SAME, THIS
from hereunder.types.law import Document


@lru_cache(4096)
def unit_of(document: Document) -> str:
    """What the law calls its sections: "article", "section", "paragraph" or the like."""
    references = references_in(cite(replace(document, title="", short_names=()), "1"))
    return references[0].word if references else ""


def completed(
    versions: Versions,
    version: Document,
    reference: Reference,
    target: Address,
    around: Address | None,
) -> Address | None:
    """None where the surroundings do not supply what is missing."""
    section, paragraph, points, _ = target
    is_unanchored = paragraph.startswith("<") and section not in ("", THIS, SAME)
    if is_unanchored or any(point.startswith("<") for point in points):
        return None
    if section and not section.startswith("<"):
        return target
    if not section and reference.may_be_section and _is_section(version, target, around):
        is_numbered = bool(points) and points[0][0].isdigit()
        return Address(paragraph, points[0] if is_numbered else "", points[is_numbered:])
    # An addendum's articles are held whole, so their paragraphs have no address.
    if around is None or around.part == "addendum":
        return None
    if around.part == "schedule" and around.paragraph and reference.word != "paragraph":
        points = tuple(filter(None, (paragraph, *points)))
        return None if section or paragraph.startswith("<") else around._replace(points=points)
    if section.startswith(PREVIOUS):
        section = _section_before(versions, version, around, section.count(PREVIOUS))
        return Address(section, paragraph, points, around.part) if section else None
    if paragraph.startswith(PREVIOUS):
        number = int(around.paragraph) if around.paragraph.isdecimal() else 0
        if (number := number - paragraph.count(PREVIOUS)) < 1:
            return None
        paragraph = str(number)
    elif paragraph in (THIS, SAME):
        paragraph = around.paragraph
    elif not (section or paragraph):
        # A point is of this paragraph if it can be, and else of any paragraph of the section.
        inside = around._replace(points=points)
        if reference.word != "subsection" and PlaceFinder(versions, version, bool).find(inside):
            return inside
    return Address(around.section, paragraph, points, around.part)


def _section_before(versions: Versions, version: Document, around: Address, steps: int) -> str:
    section = around.section
    for _ in range(steps):
        keys = [p.key for p in versions.section(version.id, section) if p.part == around.part]
        before = versions.store.provisions([keys[0] - 1]).values() if keys else ()
        section = next((p.section for p in before if p.part == around.part), "")
    return section


def _is_section(version: Document, target: Address, around: Address | None) -> bool:
    """Whether the 7 of "paragraph 7" or "subsection 7(2)" is the number of a section."""
    unit = "section" if STYLES[version.style].common_law else unit_of(version)
    if unit == "article" or (around is not None and around.part == "schedule"):
        return False
    if unit == "section":
        return bool(target.points)
    return unit in ("paragraph", "") or around is None or "." in target.paragraph
