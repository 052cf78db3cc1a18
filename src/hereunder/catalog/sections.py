"""Which of a few provisions a citation can name, as far as that is plain without the store."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from hereunder.citations.references import Address, Reference
from hereunder.languages import language
from hereunder.types.law import Document, Provision


class Sections:
    def __init__(self, provisions: Iterable[Provision]) -> None:
        self._held: dict[tuple[str, str], dict[str, list[Provision]]] = {}
        places = groupby(provisions, attrgetter("document_id", "cited_part", "section"))
        for (document_id, part, section), run in places:
            sections = self._held.setdefault((document_id, part), {})
            sections.setdefault(section.lower(), []).extend(run)

    def named(
        self, document: Document, reference: Reference, start: Address, end: Address | None
    ) -> list[Provision] | None:
        """Those that the address names if they are in force. None if only a look-up can tell."""
        if not (sections := self._held.get((document.id, start.part))):
            return []
        exact_levels = language(document.language).conventions.exact_levels
        if start.part != "body" or not exact_levels or end or reference.plural:
            return None
        if not (held := sections.get(start.section.lower())):
            return []
        if reference.sentence or len(start.points) > 1 or (start.points and not start.paragraph):
            return None
        if start.paragraph:
            held = [p for p in held if p.paragraph == start.paragraph]
        return [p for p in held if not start.points or p.point == start.points[0]] or None
