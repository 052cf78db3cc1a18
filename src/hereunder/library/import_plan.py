"""Which laws of an import are new, which replace an earlier text, and which change nothing."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from hashlib import blake2b
from pathlib import Path

import orjson

from hereunder.errors import InputError
from hereunder.protocols import Store
from hereunder.readers import read_laws
from hereunder.readers.files import is_url, storable
from hereunder.types.law import Document, ImportedLaw, Outcome, ParsedLaw, Upload


@dataclass(frozen=True, slots=True)
class ReadLaw:
    law: ParsedLaw
    file: str | Path | Upload
    alone: bool  # the only law in that file


class Plan:
    """Decides law by law, and keeps only the report, so that an import of any size can stream."""

    def __init__(self, store: Store | None, day: date | None) -> None:
        """`day` is the date that the user gave, if any."""
        self._store, self._day = store, day
        self._held = {document.id: document for document in store.documents()} if store else {}
        self.imported: list[ImportedLaw] = []
        self.warnings: list[str] = []

    def changes(self, laws: Iterable[ReadLaw]) -> Iterator[ParsedLaw]:
        """Those that have to be stored."""
        for read in laws:
            if law := self._place(self._own_name(_identified(read.law, read.file), read)):
                yield law

    def _place(self, law: ParsedLaw) -> ParsedLaw | None:
        document = law.document
        earlier, undated = self._held.get(document.id), self._held.get(document.law)
        if earlier and earlier.digest == document.digest:
            self.imported.append(_reported(law, "unchanged"))
            return None
        if earlier and earlier.source != document.source:
            self.warnings.append(
                f"{document.source} replaces the text of {document.id} from {earlier.source}."
            )
        if undated and undated is not earlier and undated.source == document.source:
            law, earlier = replace(law, supersedes=undated.id), self._held.pop(undated.id)
        self._held[document.id] = document
        self.imported.append(_reported(law, "replaced" if earlier else "added"))
        return law

    def _own_name(self, law: ParsedLaw, read: ReadLaw) -> ParsedLaw:
        """A law that only shares a title with another takes its file's name into the title."""
        document = law.document
        other = self._held.get(document.id)
        if other is None or self._is_same_law(law, other):
            return law
        file = Path(document.source)
        for name in (file.stem, f"{file.parent.name} {file.stem}") if read.alone else ():
            title = f"{document.title} ({name})"
            (again,) = read_laws(read.file, title=title, in_force_from=self._day)
            renamed = _identified(again, read.file)
            taken = self._held.get(renamed.document.id)
            if taken is None:
                self.warnings.append(
                    f"{document.source} has the same title as {other.source}, and other text. "
                    f"Both are kept, this one as “{title}”. If it is a later version, remove it "
                    "and add it with --date."
                )
            if taken is None or self._is_same_law(renamed, taken):
                return renamed
        raise InputError(
            f"{document.source} has other text for {document.title} than {other.source}. Remove "
            "that law first, or add this as a version with --date, or under its own --title."
        )

    def _is_same_law(self, law: ParsedLaw, other: Document) -> bool:
        document = law.document
        if other.digest == document.digest or other.source == document.source:
            return True
        if document.in_force_from and not self._day:  # a publisher's title and date name one text
            return other.jurisdiction == document.jurisdiction
        records = {provision.source_id for provision in law.provisions if provision.source_id}
        held = self._store.provisions_from_records(records) if self._store and records else []
        shared = {provision.source_id for provision in held if provision.document_id == other.id}
        return 2 * len(shared) > len(records)


def _identified(law: ParsedLaw, file: str | Path | Upload) -> ParsedLaw:
    """With its digest, and with a source that names one file from any working folder."""
    source = law.document.source
    if not isinstance(file, Upload) and not is_url(file):
        source = storable(os.path.realpath(file))
    return replace(law, document=replace(law.document, source=source, digest=digest_of(law)))


def digest_of(law: ParsedLaw) -> str:
    document = law.document
    content = [
        (p.citation, p.heading, p.text, p.repealed, p.in_force_from, p.in_force_until, p.source_id)
        for p in law.provisions
    ]
    described = document.title, document.in_force_from, document.repealed, content
    return blake2b(orjson.dumps(described), digest_size=16).hexdigest()


def _reported(law: ParsedLaw, outcome: Outcome) -> ImportedLaw:
    units = Counter(part for part, _ in {(p.part, p.section) for p in law.provisions})
    parts = {str(part): number for part, number in sorted(units.items())}
    return ImportedLaw(law.document, outcome, len(law.provisions), parts, law.gaps, law.dropped)
