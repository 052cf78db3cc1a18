"""What ties a case to the law: its links, each pinned to a wording, and what has changed since.

The library pins links as cases and laws come in, and records in one setting the documents that
this was done for. Links to any other document are worked out here when they are asked for.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import date
from functools import cache, cached_property, lru_cache, partial

from hereunder.cases.citations import Citations
from hereunder.cases.wording import change_in, distance, pinned, same, wording_in
from hereunder.catalog.catalog import Catalog
from hereunder.citations.numbering import INSERTED
from hereunder.protocols import CaseOutline
from hereunder.stores.outlines import citing_text, ties_from, waiting
from hereunder.types.cases import Case, Link
from hereunder.types.law import Document, Provision

LINKED = "documents linked to cases"


def fingerprints(documents: Iterable[Document]) -> str:
    """The value of the setting once cases are linked to these documents."""
    return "\n".join(sorted(map(_fingerprint, documents)))


def _fingerprint(document: Document) -> str:
    return f"{document.digest} {document.id}"


class CaseLinks:
    """Good for as long as its catalog is. Safe to use from several threads."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._versions = versions = catalog.versions
        self.citations = Citations(versions)
        self._change = cache(partial(change_in, versions))
        self._pinned = lru_cache(4096)(partial(pinned, versions))
        self._current_provisions = cache(self._provisions_at)
        self._current = lru_cache(4096)(self._updated)

    def provisions(self, case: Case) -> tuple[Provision, ...]:
        """Those in force and in scope: what it rests on or, failing that, what its text cites."""
        links = self._links(case)
        return self._at(
            link for link in links if not case.rests_on or link.written in case.rests_on
        )

    def named_by(self, entry: str) -> tuple[Provision, ...]:
        """Those in force that a citation, a record id or a provision id names."""
        return self._at(self.citations.of_entry(entry)[0])

    def marked(self, case: Case) -> Case:
        """With `stale` filled."""
        case = self._current(case) if self._unlinked_laws else case
        changes = {c.citation: c for link in case.links if (c := self._change(link))}
        return replace(case, stale=tuple(changes.values())) if changes or case.stale else case

    def linked(self, case: Case, seen_on: date | None = None) -> Case:
        """A new or edited case with all its links. Those that it had keep their wording.

        `seen_on` is the day whose law a person has before them, to which new links are pinned.
        """
        laws = self._versions.by_law.keys()
        return self._linked(self._with_moved_laws(case), case.rests_on, laws, laws, seen_on)

    def affected(self, outlines: Collection[CaseOutline]) -> set[str]:
        """The ids of all the cases that `outdated` could give, and of few others."""
        laws, citations = self._unlinked_laws, self.citations
        settled = self._versions.by_law.keys() - laws.keys()
        ties = {packed: ties_from(packed) for packed in {packed for _, packed, _ in outlines}}
        entries = {entry for own in ties.values() for entry in own.waiting}
        citations.read_records(entries)
        named = {entry for entry in entries if citations.may_name(entry, laws)}
        tied = {
            packed
            for packed, own in ties.items()
            if not (own.is_read and settled.issuperset(own.laws) and named.isdisjoint(own.waiting))
        }
        # A bare "s 10" goes with the act of an entry before it, which is then linked or waiting.
        ids = {case_id for case_id, packed, _ in outlines if packed in tied}
        return ids | citations.that_may_cite(outlines, laws)

    def outdated(self, cases: Collection[Case]) -> Iterator[Case]:
        """Those whose stored links are older than the laws, each as it should be."""
        self.citations.read_records(e for case in cases if waiting(case) for e in case.rests_on)
        return (new for case in cases if (new := self._updated(case)) is not case)

    def confirmed(self, case: Case) -> Case:
        """With every link pinned to the wording of the catalog's day."""
        links = []
        for link in self._links(case):
            if change := self._change(link):
                held = link.law in self._versions.by_law
                version = self._versions.nearest_version(link.law).in_force_from if held else None
                link = replace(link, text=change.new_text, version=version, digest="")
            links.append(replace(link, seen=True))
        return replace(case, links=tuple(links), stale=(), confirmed=self._catalog.as_of)

    def _at(self, links: Iterable[Link]) -> tuple[Provision, ...]:
        return tuple({p.key: p for link in links for p in self._current_provisions(link)}.values())

    def _links(self, case: Case) -> tuple[Link, ...]:
        return (self._current(case) if self._unlinked_laws else case).links

    @cached_property
    def _unlinked_laws(self) -> dict[str, bool]:
        """The laws with a document that cases are not linked to, and whether the law is new."""
        done = set((self._versions.store.setting(LINKED) or "").split("\n"))
        known = {line.partition(" ")[2] for line in done}
        return {
            law: known.isdisjoint(version.id for version in texts)
            for law, texts in self._versions.by_law.items()
            if not done.issuperset(map(_fingerprint, texts))
        }

    @cached_property
    def _new_laws(self) -> set[str]:
        return {law for law, is_new in self._unlinked_laws.items() if is_new}

    def _updated(self, case: Case) -> Case:
        """With its links to the laws that came after it. Most cases need no reading for that."""
        case = self._with_moved_laws(case)
        unsettled = waiting(case)
        may_name = unsettled and any(
            self.citations.may_name(e, self._unlinked_laws) for e in case.rests_on
        )
        entries = unsettled if may_name else []
        has_missing = any(entry not in case.rests_on for entry in case.unlinked)
        read = self._unlinked_laws.keys() if has_missing else self._new_laws
        is_touched = entries or any(link.law in self._unlinked_laws for link in case.links)
        is_touched = is_touched or not set(unsettled).issubset(case.unlinked)
        if not (is_touched or self.citations.may_cite(citing_text(case), read)):
            return case
        return self._linked(case, entries, read, self._unlinked_laws, None)

    def _with_moved_laws(self, case: Case) -> Case:
        """A law that has left the library may be there under another title."""
        gone = [link for link in case.links if link.law not in self._versions.by_law]
        moved = {link: new for link in gone if (new := self._successor(link))}
        if not moved:
            return case
        # The wording first relied on goes before any that was pinned to the other copy since.
        by_place = {link.place: link for link in (*case.links, *moved.values())}
        links = (by_place[moved.get(link, link).place] for link in case.links)
        return replace(case, links=tuple(dict.fromkeys(links)))

    def _successor(self, link: Link) -> Link | None:
        """In the law that its citation names now. Any file may have its record id."""
        if link.record:
            found = self.citations.of_entry(link.record)[0]
            today = self._catalog.as_of
            alike = (new for new in found if same(link.text, self._pinned(new, today).text))
            return next((replace(new, text=link.text, written=link.written) for new in alike), None)
        undivided = link.citation.replace(f"({link.paragraph})", "", 1)
        found = self.citations.of_entry(link.citation)[0] or self.citations.of_entry(undivided)[0]
        return replace(link, law=found[0].law, digest="") if found else None

    def _linked(
        self,
        case: Case,
        entries: Collection[str],
        read: Collection[str],
        changed: Collection[str],
        seen_on: date | None,
    ) -> Case:
        """Reads these entries, and the text for the laws `read`. `changed` has new versions."""
        text = citing_text(case)
        named = {entry: self.citations.of_listed(entry, case.rests_on) for entry in entries}
        cited, missing = self.citations.in_text(text, read)
        held = {link.place: link for link in case.links}
        day = case.confirmed or case.date
        links = {
            place: self._for_day(link, day) if link.law in changed else link
            for place, link in held.items()
            if link.written in case.rests_on or _is_in(link.written, text)
        }
        for link in [*(link for found, _ in named.values() for link in found), *cited]:
            if (old := links.get(link.place) or held.get(link.place)) is None:
                new = self._pinned(link, seen_on or day or date.today())
                links[link.place] = replace(new, seen=True) if seen_on else new
            elif link.place not in links or old.written not in case.rests_on:
                links[link.place] = replace(old, written=link.written)

        resolved = {link.written for link in links.values()}
        unread = (entry for entry in case.rests_on if entry not in named)
        unlinked = [entry for entry in unread if entry in case.unlinked or not case.links]
        # An entry may have a title that was corrected since. Its links have followed the law.
        followed = {link.written for link in links.values() if link.law in self._versions.by_law}
        unlinked += [e for e, (own, fault) in named.items() if fault and (own or e not in followed)]
        unlinked += [u for u in case.unlinked if u not in resolved and _is_in(u, text)]
        unlinked += [resolution.written for resolution in missing]
        found = _distinct(links.values(), case.rests_on), tuple(dict.fromkeys(unlinked))
        if found == (case.links, case.unlinked):
            return case
        return replace(case, links=found[0], unlinked=found[1])

    def _for_day(self, link: Link, day: date | None) -> Link:
        """Pinned afresh, if the library has gained a version nearer to the date of the case."""
        if day is None or link.seen:
            return link
        nearest = min(distance(v.in_force_from, day) for v in self._versions.by_law[link.law])
        return self._pinned(link, day) if nearest < distance(link.version, day) else link

    def _provisions_at(self, link: Link) -> list[Provision]:
        if link.law not in self._versions.by_law:
            return []
        version = self._versions.nearest_version(link.law)
        wording = wording_in(self._versions, version, link, self._catalog.as_of)
        standing = wording.provisions if wording and not wording.repealed else ()
        return list(filter(self._catalog.in_force, standing))


def _is_in(written: str, text: str) -> bool:
    """As a whole: Article 6 is not in "Article 60" or in "Article 6(1)"."""
    at = text.find(written)
    while at >= 0 and re.match(rf"\d|\(\w{{1,4}}\)|{INSERTED}\d", text[at + len(written) :][:6]):
        at = text.find(written, at + 1)
    return at >= 0


def _distinct(links: Collection[Link], rests_on: tuple[str, ...]) -> tuple[Link, ...]:
    """The text may say "section 5" of a case that rests on its second paragraph."""
    own = [link for link in links if link.written in rests_on]
    above = {(*x.place[:3], "", ()) for x in own if x.paragraph or x.points}
    above |= {(*x.place[:4], x.points[:n]) for x in own for n in range(len(x.points))}
    above |= {x.place[:5] for x in own if x.record}
    return *own, *(x for x in links if x.written not in rests_on and x.place[:5] not in above)
