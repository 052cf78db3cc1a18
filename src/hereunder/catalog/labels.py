"""Citations of texts whose units have no word such as "section": a heading, a page or a bare label.

Nothing marks these out in running text but the name before them, so they are read against the
labels that the text really has.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from hereunder.catalog.versions import Versions
from hereunder.citations.references import Address, Reference, references_in
from hereunder.citations.styles import cite
from hereunder.patterns import lazy_pattern
from hereunder.types.law import Document

_GAP = lazy_pattern(r",?\s")
_BELOW = lazy_pattern(r"(?:, para (?P<paragraph>\w{1,5}))?(?P<brackets>(?:\.?\(\w{1,5}\)){0,6})")
_GOES_ON = lazy_pattern(r"[A-Za-z\d]|[.-]\w")
_ANY_LABEL = lazy_pattern(r"\d{1,3}(?:\.\d{1,3}[A-Z]?){1,6}|page \d{1,5}")


def all_references(versions: Versions, text: str) -> list[Reference]:
    worded = references_in(_without_titles(text, versions.titles_that_cite))
    if not (labelled := list(_labelled(versions, text))):
        return worded
    taken = {at for start, reference in labelled for at in range(start, reference.end)}
    kept = [r for r in worded if r.start not in taken]
    return sorted([*kept, *(reference for _, reference in labelled)])


def _without_titles(text: str, titles: list[str]) -> str:
    for title in titles:
        text = text.replace(title, "_" * len(title))
    return text


def _labelled(versions: Versions, text: str) -> Iterator[tuple[int, Reference]]:
    if versions.labelled_names is None:
        return
    position = 0
    while name := versions.labelled_names.search(text, position):
        position = name.end()
        if not (gap := _GAP.match(text, position)):
            continue
        at = gap.end()
        texts = [v for law in versions.laws_named(name[0]) for v in versions.by_law[law]]
        labels = [label for version in texts for label in _labels(versions, version, text, at)]
        if other := _ANY_LABEL.match(text, at):
            labels.append((other.end(), False, Address(other[0].removeprefix("page "))))
        if not labels:
            continue
        end, _, address = max(labels)
        below = _BELOW.match(text, end)
        assert below is not None
        inner = [*filter(None, [below["paragraph"]]), *re.findall(r"\w+", below["brackets"])]
        address = address._replace(paragraph="".join(inner[:1]), points=tuple(inner[1:]))
        position, is_whole = below.end(), not _GOES_ON.match(text, below.end())
        yield name.start(), Reference(at, position, "label", ((address, None),), complete=is_whole)


def _labels(
    versions: Versions, document: Document, text: str, at: int
) -> Iterator[tuple[int, bool, Address]]:
    ahead = text[at : at + 400].replace('"', "“", 1).replace('"', "”", 1).lower()
    nameless = replace(document, title="", short_names=())
    sections = {(p.section, p.part) for p in versions.provisions(document.id) if p.section}
    for section, part in sections:
        if section.lower() in ahead:
            label = cite(nameless, section, part=part).lstrip(", ").lower()
            if ahead.startswith(label):
                yield at + len(label), True, Address(section, part=part)
