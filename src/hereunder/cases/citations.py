"""The places in the library's laws that a case names, in its `rests_on` or in its text."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from hereunder.catalog.locate import points_of
from hereunder.catalog.lookup import Resolution
from hereunder.catalog.passages import resolve_whole
from hereunder.catalog.resolver import resolve
from hereunder.catalog.versions import Versions
from hereunder.citations.act_names import act_title, name_key
from hereunder.citations.references import references_in
from hereunder.citations.styles import cite
from hereunder.errors import InputError
from hereunder.languages import LANGUAGES
from hereunder.patterns import lazy_pattern
from hereunder.protocols import CaseOutline
from hereunder.stores.outlines import name_letters, spellings
from hereunder.types.cases import Link
from hereunder.types.law import Provision

_QUOTATION_MARKS = sorted({(q[0], q[-1]) for q in (x.phrases["quotation"] for x in LANGUAGES)})
# The citations in a quotation are its author's. It may have quotation marks within it.
_QUOTED = lazy_pattern(
    "|".join(
        f"{a}(?:[^{a}{b}]|{a}[^{a}{b}]{{1,80}}{b}){{40,5000}}+{b}" for a, b in _QUOTATION_MARKS
    )
)
_MOST_LAWS_SCANNED = 30  # for more, reading the citations costs less than looking for the names
_MOST_SECTIONS = 30  # a longer range is a pointer to a Part, not reliance on each section


class Citations:
    def __init__(self, versions: Versions) -> None:
        self._versions = versions
        self._records: dict[str, list[Provision]] = {}
        self._entries: dict[str, tuple[list[Link], str]] = {}

    def read_records(self, entries: Iterable[str]) -> None:
        """Looks up many possible record ids at once."""
        pieces = {piece for entry in entries for piece in (entry, *_pieces(entry))}
        found: dict[str, list[Provision]] = {p: [] for p in pieces if p not in self._records}
        for provision in self._versions.store.provisions_from_records(found) if found else ():
            found[provision.source_id or ""].append(provision)
        self._records.update(found)

    def may_name(self, entry: str, laws: Collection[str]) -> bool:
        """A prefilter, so that most entries are not parsed."""
        self.read_records([entry])
        is_record = any(self._records[piece] for piece in (entry, *_pieces(entry)))
        is_plain = len(self._versions.by_law) == 1 or "/" in entry
        return is_record or is_plain or self.may_cite(entry, laws)

    def may_cite(self, text: str, laws: Collection[str]) -> bool:
        return len(laws) > _MOST_LAWS_SCANNED or (bool(laws) and self._names(text, laws))

    def that_may_cite(self, outlines: Collection[CaseOutline], laws: Collection[str]) -> set[str]:
        """As `may_cite`, for the ids of many cases."""
        if len(laws) > _MOST_LAWS_SCANNED:
            return {case_id for case_id, _, _ in outlines}
        names = {name for law in laws for name in self._names_by_law.get(law, ())}
        names -= {name for name in names for part in names if part != name and part in name}
        return {case_id for name in names for case_id, _, letters in outlines if name in letters}

    def of_entry(self, entry: str) -> tuple[list[Link], str]:
        """The places that a citation, a record id or a provision id names, and any fault in it."""
        if entry not in self._entries:
            self._entries[entry] = self._read_entry(entry)
        return self._entries[entry]

    def of_listed(self, entry: str, entries: Sequence[str]) -> tuple[list[Link], str]:
        """As `of_entry`, but a bare "s 10" goes with the act of the entry before it."""
        alone, before = self.of_entry(entry), entries[: entries.index(entry)]
        if not before or any(link.record for link in alone[0]) or not _is_bare(entry):
            return alone
        if not (act := next((e for e in reversed(before) if not _is_bare(e)), "")):
            return alone
        if named := self.of_entry(act)[0]:
            if alone[0] and alone[0][0].law == named[-1].law:
                return alone
            act = self._versions.nearest_version(named[-1].law).title
        links, fault = self.of_entry(f"{act} {entry}")
        return [replace(link, written=entry) for link in links], fault

    def in_text(self, text: str, laws: Collection[str]) -> tuple[list[Link], list[Resolution]]:
        """The places cited in these laws, and the citations of places that a law does not have.

        A bare "section 5" counts only in a text that names the act somewhere.
        """
        if not self.may_cite(text, laws):
            return [], []
        cited = list(resolve(self._versions, _QUOTED.sub("“”", text)))
        links = [link for c in cited for link in self._links(c, c.written) if link.law in laws]
        named = {law for law in {link.law for link in links} if self._names(text, [law])}
        missing = [c for c in cited if c.status == "no_such_provision"]
        return [link for link in links if link.law in named], missing

    def missing_in(self, text: str) -> list[Resolution]:
        return self.in_text(text, self._versions.by_law)[1]

    def by_id(self, entry: str) -> Provision | None:
        ends = (slash.start() for slash in re.finditer("/", entry))
        documents = (entry[:end] for end in ends if entry[:end] in self._versions.documents)
        return next(
            (p for d in documents for p in self._versions.provisions(d) if p.id == entry), None
        )

    def _read_entry(self, entry: str) -> tuple[list[Link], str]:
        self.read_records([entry])
        for names in ([entry], _pieces(entry)):
            records = [self._record(name, entry) for name in names]
            if links := [link for link in records if link]:
                return links, "" if all(records) else "Not every id in it is that of one record."
        if provision := self.by_id(entry):
            return [self._link(provision, entry)], ""
        with suppress(InputError):
            return [
                x for c in resolve_whole(self._versions, entry) for x in self._links(c, entry)
            ], ""
        # It may be out of force, or carry a remark: "s 5(2) Tenancies Act (deposits)".
        cited = list(resolve(self._versions, entry, typed=True))
        is_bare = all(len(c.written) >= len(entry.rstrip(". ")) for c in cited)
        links = [link for c in cited for link in self._links(c, entry)]
        links = [link for link in links if is_bare or self._names(entry, [link.law])]
        fault = next((c.note for c in cited if not c.provisions), "")
        return links, fault or ("" if links else "It is not a citation or the id of a record.")

    def _record(self, name: str, written: str) -> Link | None:
        held = self._records[name]
        if len({self._versions.documents[p.document_id].law for p in held}) != 1:
            return None
        own = [p for p in held if p.document_id == held[0].document_id]
        return self._link(own[0], written, whole=len(own) > 1, record=name)

    def _links(self, cited: Resolution, written: str) -> Iterator[Link]:
        sections = [list(s) for _, s in groupby(cited.provisions, lambda p: (p.part, p.section))]
        for section in sections if len(sections) <= _MOST_SECTIONS else ():
            first = section[0]
            if cited.whole_section:
                yield self._link(first, written, whole=True)
            elif cited.excerpt:
                spans = ((p, first.text[p.start : p.end].strip()) for p in points_of(first))
                within = [p.labels for p, words in spans if words and words in cited.excerpt]
                for labels in [x for x in within if x[:-1] not in within] or [()]:
                    yield self._link(first, written, labels)
            else:
                yield from (self._link(provision, written) for provision in section)

    def _link(
        self,
        first: Provision,
        written: str,
        points: tuple[str, ...] = (),
        whole: bool = False,
        record: str = "",
    ) -> Link:
        """Its wording is that of the one provision, until it is pinned."""
        document = self._versions.documents[first.document_id]
        paragraph = "" if whole else first.paragraph
        below = () if whole else (*filter(None, [first.point]), *points)
        is_own = not points and not (whole and (first.paragraph or first.point))
        citation = (
            first.citation
            if is_own
            else cite(document, first.section, paragraph, below, first.part)
        )
        return Link(
            *(citation, first.text, document.law, document.in_force_from, first.section),
            paragraph=paragraph,
            points=below,
            part=first.part,
            record=record,
            written=written,
        )

    def _names(self, text: str, laws: Collection[str]) -> bool:
        """Whether the text has a name of one of these laws."""
        letters = name_letters(text)
        return any(name in letters for law in laws for name in self._names_by_law.get(law, ()))

    @cached_property
    def _names_by_law(self) -> dict[str, set[bytes]]:
        """A decree is also reached through its act: "the Enforcement Decree of that Act"."""
        texts = self._versions.by_law
        names = {law: {name_key(act_title(held[-1].title))} - {""} for law, held in texts.items()}
        for name, (_, laws) in self._versions.names.items():
            for law in laws:
                names[law].add(name)
        return {law: set().union(*map(spellings, keys)) for law, keys in names.items()}


def _is_bare(entry: str) -> bool:
    return any(r.start == 0 and r.end >= len(entry.rstrip(". ")) for r in references_in(entry))


def _pieces(entry: str) -> list[str]:
    """Record ids may be listed with commas, which a citation has within it."""
    pieces = [piece.strip() for piece in re.split("[,，、]", entry)]
    is_list = len(pieces) > 1 and all(piece and " " not in piece for piece in pieces)
    return pieces if is_list else []
