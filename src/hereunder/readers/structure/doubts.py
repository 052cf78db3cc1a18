"""Checks what was read against the source's own evidence. Each doubt is a plain clause."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import median

from hereunder.citations.numbering import number_key
from hereunder.languages.combined import CITATIONS, STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block, Source
from hereunder.readers.structure.forms import (
    BARE,
    ends_sentence,
    is_finished,
    is_heading,
    section_number,
)
from hereunder.readers.structure.sequence import Numbering
from hereunder.types.law import Document, Provision

_ODD_SIZE = 20_000  # characters in one provision of the body
_UNNUMBERED = ("heading", "page")
_OWN_REFERENCES = [lazy_pattern(form) for form in STRUCTURE.own_references]
_AMENDING = lazy_pattern(CITATIONS.amending)


def stray_openings(numbering: Numbering, blocks: list[Block]) -> Iterator[str]:
    """Lines that look just like the first of a section, but were read as text."""
    strays = [o for o in numbering.strays if o.index < len(blocks)]
    # A bare number is too often something else.
    sure = [o.number for o in strays if not o.rest or o.rest[0].isupper()]
    if sure and numbering.scheme is not BARE and numbering.scheme.style != "judgment":
        yield (
            f"sections that are printed twice or out of order ({_some(sure)}) were read as part of "
            "the section before them, and may be wording that is no longer in force"
        )


def check_contents(source: Source, numbering: Numbering) -> None:
    """A table of contents shows sections that were missed, or that the gaps are the law's own."""
    entries = [section_number(m) for m in map(numbering.scheme.form.match, source.listed) if m]
    read = {opening.number for opening in numbering.openings}
    # Where few entries are sections, the table lists headings that have numbers of their own.
    if len(read.intersection(entries)) < max(2, len(read) * 0.7):
        return
    if missing := _some(number for number in entries if number not in read):
        source.doubts.append(
            f"its table of contents lists sections that were not found ({missing})"
        )
    source.is_confirmed = not missing


def doubts_about(document: Document, provisions: list[Provision], source: Source) -> Iterator[str]:
    body = [p for p in provisions if p.cited_part == "body"]
    sections = list(dict.fromkeys(p.section for p in body))
    size = sum(len(p.text) for p in body)
    if source.is_marked_up:
        return
    if document.style in _UNNUMBERED:
        if document.kind == "legislation" and size > _ODD_SIZE and not body[0].source_id:
            yield f"no numbered sections were found, so it is cited by {document.style}"
    elif document.style != "number" and not source.is_confirmed:
        jumps = list(_jumps(sections))
        yield from jumps if len(jumps) > source.deletions else ()
    yield from source.doubts
    for p in body:
        if len(p.text) > _ODD_SIZE:
            yield f"{p.citation} is unusually long ({len(p.text):,} characters)"
    front = sum(len(p.text) for p in provisions if p.part == "front")
    if front > max(_ODD_SIZE / 2, size / 2):
        yield f"{front:,} characters stand before the first section"
    if document.kind in ("legislation", "contract") and len(sections) > 4 and not body[0].source_id:
        yield from _about_the_end(provisions, body, sections)


def _about_the_end(
    provisions: list[Provision], body: list[Provision], sections: list[str]
) -> Iterator[str]:
    last = body[-1]
    above, _, ending = last.text.rpartition("\n")
    is_whole = ends_sentence(ending) or is_finished(ending) or len(ending) < 60 or last.repealed
    breaks_off = ending.endswith((",", ";", ":", "—")) or not (
        is_whole or (above and is_heading(Block(ending)))
    )
    closed = sum(ends_sentence(p.text) for p in body)
    if last is provisions[-1] and breaks_off and closed > len(body) * 0.8:
        yield f"{last.citation} stops in mid-sentence, so the file may be cut short"
    lines = [line for p in body if p.section == last.section for line in p.text.split("\n")]
    usual = median(len(p.text) for p in body)
    if sum(map(len, lines)) > max(5000, 15 * usual) and sum(map(str.isupper, lines)) > 1:
        yield f"{last.citation} may hold closing provisions or annexes that are not part of it"
    if not all(section[0].isdecimal() for section in sections):
        return
    end = max(number_key(section)[0][0] for section in sections)
    beyond = {
        int(number)
        for p in body
        for form in _OWN_REFERENCES
        for number in form.findall(p.text)
        if end < int(number[:9]) < end * 10 and not _AMENDING.search(p.text)
    }
    if len(beyond) > 2:
        yield (
            f"it ends at {sections[-1]} but refers to later sections "
            f"({_some(map(str, sorted(beyond)))}), so it may be cut short or an excerpt"
        )


def _jumps(sections: list[str]) -> Iterator[str]:
    for before, after in pairwise(sections):
        numbers = [number for number, letters in number_key(before) if not letters]
        # A range such as "55 and 56" ends on its last number.
        last = numbers[-1 if " " in before else 0] if numbers else None
        following = number_key(after)[0][0] if number_key(after) else 0
        # Codes start each chapter on a new hundred.
        is_chapter = following > 100 and following % 100 < 2
        is_lettered = before.isalpha() or after.isalpha()
        if last is not None and following > last + 1 and not (is_chapter or is_lettered):
            yield f"the numbering jumps from {before} to {after}"


def _some(numbers: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(numbers))
    return ", ".join(distinct[:8]) + (f" and {len(distinct) - 8} more" if distinct[8:] else "")
