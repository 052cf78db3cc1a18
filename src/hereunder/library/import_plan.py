"""Which laws of an import are new, which replace an earlier text, and which change nothing."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain, count
from pathlib import Path

from hereunder.cases.digests import digest
from hereunder.library.fetched import placed_as_corrected
from hereunder.library.likeness import AMENDED, EDITED, share_kept, wording
from hereunder.library.relabelling import LABELS, relabelled
from hereunder.protocols import Store
from hereunder.readers.files import storable
from hereunder.types.imports import FileChoice
from hereunder.types.law import Document, ImportedLaw, Outcome, ParsedLaw, Provision, Upload


@dataclass(frozen=True)
class ReadLaw:
    law: ParsedLaw
    file: str | Path | Upload
    number: int  # of the source that it came from
    alone: bool  # the only law in that file
    choice: FileChoice

    @cached_property
    def wording(self) -> str:
        return wording(self.law.provisions)


class Plan:
    """Decides law by law, and keeps only the report, so that an import of any size can stream.

    A held text goes only for the same words, for an edit of the file at its own path, or when the
    user says so. Two texts of one act and date are both kept, or else the user is asked.
    """

    def __init__(self, store: Store | None) -> None:
        self._store = store
        self._held = {document.id: document for document in store.documents()} if store else {}
        self._by_source = defaultdict[str, list[Document]](list)
        for document in self._held.values():
            self._by_source[document.source].append(document)
        self._corrected = [document for document in self._held.values() if document.corrected]
        self._brought: dict[str, frozenset[str]] = {}  # by this import, each with its sections
        self._wording = lru_cache(4)(lambda document: wording(self._provisions(document)))
        self.imported: list[ImportedLaw] = []
        self.moves: list[tuple[Document, Document]] = []
        self.undecided: list[str] = []
        self.warnings: list[str] = []

    def changes(self, laws: Iterable[ReadLaw]) -> Iterator[ParsedLaw]:
        """Those that have to be stored."""
        return filter(None, map(self._place, laws))

    @property
    def version(self) -> str:
        effects = [
            (x.outcome, x.document.digest, x.rival and x.rival.digest) for x in self.imported
        ]
        return digest(effects)

    def _place(self, read: ReadLaw) -> ParsedLaw | None:
        law, choice = _identified(read), read.choice.on_conflict
        if place := placed_as_corrected(law, read.file, self._held.values(), self._store):
            self._held[place.law.document.id] = place.law.document
            self._brought[place.law.document.id] = _sections(place.law.provisions)
            self.imported.append(_reported(place.law, read, place.outcome, None))
            return place.law if place.must_store else None
        if (same := self._held.get(law.document.id)) and same.digest == law.document.digest:
            return self._store_as(law, read, same)
        earlier = self._from_same_file(law.document, read)
        law = self._with_corrections(law, read, earlier)
        rival = self._held.get(law.document.id)
        if rival is None and not earlier and (old := self._perhaps_misread(law.document, read)):
            return self._after_earlier_release(law, read, old)
        if rival is None:
            is_copy = earlier and choice != "keep_both" and self._is_copy(earlier, read)
            return self._store_as(law, read, earlier if is_copy else None)
        if rival.digest == law.document.digest:
            return self._store_as(law, read, rival)
        may_go = rival.id not in self._brought and choice != "keep_both"
        if may_go and (choice == "replace" or self._is_successor(law.document, read, rival)):
            return self._store_as(law, read, rival)
        if choice == "keep_both" or not self._is_same_act(law, read, rival):
            return self._beside(law, read, rival)
        fix = "Leave one out" if rival.id in self._brought else "Replace that (--replace)"
        self._ask(
            *(law, read, rival),
            f"{law.document.source} is another text of {rival.title}, of the same date as the one "
            f"from {rival.source}. {fix}, keep both (--keep-both), or give it its own --date.",
        )
        return None

    def _ask(self, law: ParsedLaw, read: ReadLaw, rival: Document, question: str) -> None:
        self.imported.append(_reported(law, read, "undecided", rival))
        self.undecided.append(question)

    def _perhaps_misread(self, new: Document, read: ReadLaw) -> Document | None:
        """What an earlier release made of this file, unless the file has changed since."""
        held = (d for d in self._by_source[new.source] if not d.read_as and self._is_untouched(d))
        is_open = read.alone and not new.corrected and read.choice.on_conflict != "keep_both"
        return next((d for d in held if self._kept(d, read) >= EDITED), None) if is_open else None

    def _after_earlier_release(
        self, law: ParsedLaw, read: ReadLaw, old: Document
    ) -> ParsedLaw | None:
        new = law.document
        if read.choice.on_conflict == "replace":
            return self._store_as(law, read, old)
        said = f"{new.source} was read as {old.id} before, and now reads as {new.id}."
        if old.law == new.law:
            self.warnings.append(f"{said} If it is no other version, remove {old.id}.")
            return self._store_as(law, read, None, old)
        self._ask(law, read, old, f"{said} Replace that (--replace), or keep both (--keep-both).")
        return None

    def _from_same_file(self, new: Document, read: ReadLaw) -> Document | None:
        """What this file or a copy of it gave before, whatever its title and date are now."""
        held = [d for d in self._by_source[new.source] if self._is_untouched(d)]
        held = held if read.alone else [d for d in held if _read_as(d) == new.read_as]
        held.sort(key=lambda document: _read_as(document) != new.read_as)
        copies = [d for d in self._corrected if d.read_as == new.read_as and self._is_untouched(d)]
        if same := next((d for d in held + copies if self._wording(d) == read.wording), None):
            return same
        alike = (d for d in held if _read_as(d) == new.read_as or _was_set_apart(d, new))
        return next((d for d in alike if self._kept(d, read) >= EDITED), None)

    def _with_corrections(
        self, law: ParsedLaw, read: ReadLaw, earlier: Document | None
    ) -> ParsedLaw:
        """What the user set before holds, unless they now say otherwise."""
        new = law.document
        if kin := earlier:
            names = set(kin.corrected)
            # An earlier release kept no record of whether the user gave the date.
            if not kin.read_as and kin.in_force_from not in (None, new.in_force_from):
                names.add("in_force_from")
            # Nor of the title, which may also have been set apart from another text's.
            own_title = {"title": kin.title} if kin.law != _law_of(kin.read_as) else {}
        elif kin := next((d for d in self._corrected if self._is_kin(d, new, read)), None):
            names, own_title = set(kin.corrected) - {"in_force_from"}, {}
        else:
            return law
        if _is_contract(kin, new) and not self._may_be_same_contract(kin, read, earlier):
            names, own_title = names & {"kind"}, {}
        labels = own_title | {name: getattr(kin, name) for name in names}
        labels = {name: value for name, value in labels.items() if name not in new.corrected}
        return relabelled(law, labels, list(names))

    def _may_be_same_contract(self, kin: Document, read: ReadLaw, earlier: Document | None) -> bool:
        """Two clients' contracts may share a form, and one must not get the other's name."""
        choice = read.choice
        is_set_apart = choice.on_conflict == "keep_both" or choice.title or choice.in_force_from
        return self._wording(kin) == read.wording or bool(earlier and not is_set_apart)

    def _is_kin(self, held: Document, new: Document, read: ReadLaw) -> bool:
        """Whether they are versions of one law. A misread title may be shared by chance."""
        is_named = new.law in (held.law, _law_of(held.read_as)) or new.title in held.short_names
        return is_named and self._is_untouched(held) and self._kept(held, read) >= AMENDED

    def _is_copy(self, earlier: Document, read: ReadLaw) -> bool:
        """Whether the same file only has another title or date now, and is no new version."""
        is_redated = read.choice.in_force_from or not earlier.in_force_from
        is_same_day = earlier.in_force_from == read.law.document.in_force_from
        return bool(is_redated or is_same_day) and self._wording(earlier) == read.wording

    def _is_successor(self, new: Document, read: ReadLaw, held: Document) -> bool:
        if new.source != held.source:
            return False
        if self._wording(held) == read.wording:
            return True
        # An upload has only a name. And a date that the user gave to one text may not fit another.
        is_dated_before = "in_force_from" in held.corrected and not read.choice.in_force_from
        if isinstance(read.file, Upload) or is_dated_before:
            return False
        # Most of the wording also stays in an amended act, and in another contract on one form.
        is_amended = (held.current_to, held.as_enacted) != (new.current_to, new.as_enacted)
        if _is_contract(held, new) or (is_amended and held.read_as):
            return False
        return self._kept(held, read) >= EDITED

    def _is_same_act(self, law: ParsedLaw, read: ReadLaw, rival: Document) -> bool:
        """Not so the parts of an act, nor undated texts such as two leases with one title."""
        new = law.document
        if new.jurisdiction and rival.jurisdiction and new.jurisdiction != rival.jurisdiction:
            return False
        is_identified = new.in_force_from or any(p.source_id for p in law.provisions)
        if not (is_identified or new.source == rival.source):
            return False
        ours = _sections(law.provisions)
        theirs = self._brought.get(rival.id) or _sections(self._provisions(rival))
        return 2 * len(ours & theirs) >= min(len(ours), len(theirs))

    def _beside(self, law: ParsedLaw, read: ReadLaw, rival: Document) -> ParsedLaw | None:
        """It takes its file's name into its title."""
        document, file = law.document, Path(law.document.source)
        names = chain([file.stem, f"{file.parent.name} {file.stem}".strip()], map(str, count(2)))
        # The title is cut, or the name would not show in the id.
        renamed = (relabelled(law, {"title": f"{document.title[:70]} ({n[-40:]})"}) for n in names)
        while taken := self._held.get((law := next(renamed)).document.id):
            if taken.digest == law.document.digest:
                return self._store_as(law, read, taken)
        self.warnings.append(
            f"{document.source} has the same title as {rival.source}, and other text. Both are "
            f"kept, this one as “{law.document.title}”. If it is a later version, give it that "
            "title and its own date with `hereunder edit`."
        )
        return self._store_as(law, read, None, rival)

    def _store_as(
        self, law: ParsedLaw, read: ReadLaw, old: Document | None, beside: Document | None = None
    ) -> ParsedLaw | None:
        """In place of `old`."""
        new = law.document
        is_seen = new.id in self._brought
        self._brought[new.id] = _sections(law.provisions)
        if old and old.digest == new.digest:
            kept = old if is_seen else _refreshed(old, new)
            self._held[old.id], law = kept, replace(law, document=kept)
            self.imported.append(_reported(law, read, "unchanged", None))
            return None if kept == old else law
        if old and old.id != new.id:
            law = replace(law, supersedes=self._held.pop(old.id).id)
            self.moves.append((old, new))
            self.warnings.append(f"{new.source} was held as {old.id}, and is now {new.id}.")
        elif old and old.source != new.source:
            self.warnings.append(f"{new.source} replaces the text of {old.id} from {old.source}.")
        self._held[new.id] = new
        self.imported.append(_reported(law, read, "replaced" if old else "added", old or beside))
        return law

    def _is_untouched(self, document: Document) -> bool:
        return document.id in self._held and document.id not in self._brought

    def _kept(self, held: Document, read: ReadLaw) -> float:
        return share_kept(self._wording(held), read.wording)

    def _provisions(self, document: Document) -> list[Provision]:
        return self._store.provisions_of(document.id) if self._store else []


def _identified(read: ReadLaw) -> ParsedLaw:
    """With its digest, and with a source that names one file from any working folder."""
    document, source = read.law.document, read.law.document.source
    if not isinstance(read.file, Upload):
        source = storable(os.path.realpath(read.file))
    law = replace(read.law, document=replace(document, source=source, read_as=document.id))
    return relabelled(law, {}, [name for name in LABELS if getattr(read.choice, name, None)])


def _refreshed(old: Document, new: Document) -> Document:
    """The same text may come with more known about it, as from a newer reader or a publisher."""
    corrected = tuple(name for name in LABELS if name in (*old.corrected, *new.corrected))
    if new.source != old.source and not new.origin:
        return replace(old, corrected=corrected)
    return replace(new, corrected=corrected, read_as=old.read_as, origin=new.origin or old.origin)


def _is_contract(held: Document, new: Document) -> bool:
    return "contract" in (held.kind, new.kind)


def _was_set_apart(held: Document, new: Document) -> bool:
    """By an earlier release, which put a file's name into the title and kept no record of it."""
    is_named_so = held.title.startswith(f"{new.title} (")
    return is_named_so and not held.read_as and held.in_force_from == new.in_force_from


def _read_as(document: Document) -> str:
    return document.read_as or document.id


def _law_of(document_id: str) -> str:
    return document_id.partition("@")[0]


def _sections(provisions: Iterable[Provision]) -> frozenset[str]:
    return frozenset(p.section for p in provisions if p.cited_part == "body")


def _reported(
    law: ParsedLaw, read: ReadLaw, outcome: Outcome, rival: Document | None
) -> ImportedLaw:
    units = Counter(part for part, _ in {(p.cited_part, p.section) for p in law.provisions})
    parts = {str(part): number for part, number in sorted(units.items())}
    return ImportedLaw(
        *(law.document, outcome, len(law.provisions), parts, law.gaps, law.dropped),
        notices=law.notices,
        file=read.number,
        rival=rival,
    )
