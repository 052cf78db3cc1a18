"""Bringing laws in: what is new, what replaces an earlier text, and what changes nothing."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from hashlib import blake2b
from itertools import count
from pathlib import Path

import orjson

from hereunder.errors import InputError, ModelUnavailableError
from hereunder.library.parts import Parts
from hereunder.models.cache import clear_replies
from hereunder.readers import files_in, read_laws
from hereunder.retrieval.embedding import embed_provisions, vectors_in_use
from hereunder.types.law import Document, ImportedLaw, ImportReport, Outcome, ParsedLaw


def add_laws(
    parts: Parts, sources: Sequence[str | Path], title: str | None, day: date | None, dry_run: bool
) -> ImportReport:
    # Everything is read before anything is written, so a bad file leaves the library as it was.
    laws, failed = _read(parts, sources, title, day)
    held = {d.id: d for d in parts.store().documents()} if parts.exists() else {}
    changed: dict[str, ParsedLaw] = {}
    imported, warnings = [], list[str]()
    for law in laws:
        law = _placed(law, held, warnings)
        document = law.document
        earlier = held.get(document.id)
        if earlier and earlier.digest == document.digest:
            imported.append(_reported(law, "unchanged"))
        else:
            imported.append(_reported(law, "replaced" if earlier else "added"))
            held[document.id], changed[document.id] = document, law
    if not dry_run:
        warnings += _store(parts, changed, imported)
    return ImportReport(tuple(imported), tuple(failed), tuple(warnings), dry_run)


def _store(parts: Parts, changed: dict[str, ParsedLaw], imported: list[ImportedLaw]) -> list[str]:
    store, encoder = parts.store(create=True), parts.encoder
    replaced = [changed[law.document.id] for law in imported if law.outcome == "replaced"]
    texts = (provision for law in replaced for provision in law.provisions)
    carried = vectors_in_use(store, encoder, texts) if encoder and replaced else {}
    if changed:
        store.put_documents(_counted(parts, list(changed.values())))
    if replaced:
        clear_replies(parts.replies)
    if encoder is None:
        return []
    documents = [law.document for law in imported]
    return embedded(lambda: embed_provisions(store, encoder, documents, parts.progress, carried))


def embedded(embed: Callable[[], object]) -> list[str]:
    """Text that is stored stays stored if the encoder cannot be had."""
    try:
        embed()
    except ModelUnavailableError as error:
        return [f"Stored, but searchable only by words until the encoder can be loaded. {error}"]
    return []


def _read(
    parts: Parts, sources: Sequence[str | Path], title: str | None, day: date | None
) -> tuple[list[ParsedLaw], list[str]]:
    if not sources:
        raise InputError("Name a file, a folder or a URL to add.")
    laws, failed = list[ParsedLaw](), []
    for source in sources:
        is_folder = Path(source).is_dir()
        files: Sequence[str | Path] = files_in(Path(source)) if is_folder else [source]
        if is_folder:
            files = [f for f in files if not Path(f).resolve().is_relative_to(parts.folder)]
        if not files:
            raise InputError(f"{source} holds no file that can be read as law.")
        if title and len(files) * len(sources) > 1:
            raise InputError("A title names one law, so give it with one file.")
        for done, file in enumerate(files):
            parts.progress("Reading", done, len(files))
            try:
                laws += list(read_laws(file, title=title, in_force_from=day))
            except InputError as error:
                if not is_folder:
                    raise
                failed.append(str(error))
        parts.progress("Reading", len(files), len(files))
    if not laws:
        raise InputError("\n".join(failed) or "No law was found.")
    return laws, failed


def _placed(law: ParsedLaw, held: dict[str, Document], warnings: list[str]) -> ParsedLaw:
    """Gives a law its digest, and an id of its own if it only shares a title with another."""
    document = replace(law.document, digest=_digest(law))
    for number in count(1):
        name = document.id if number == 1 else f"{document.id}~{number}"
        other = held.get(name)
        if other is None or other.digest == document.digest or other.source == document.source:
            break
        if other.in_force_from and other.jurisdiction == document.jurisdiction:
            break  # one title and one date make one version, from whichever file
    if number == 1:
        return replace(law, document=document)
    if other is None:
        warnings.append(
            f"{document.source} has the same title as {held[document.id].source}, and other text. "
            f"Both are kept, this one as {name}. If they are versions of one law, add each with "
            "--date; if one is obsolete, remove it."
        )
    provisions = tuple(
        replace(p, id=name + p.id.removeprefix(document.id), document_id=name)
        for p in law.provisions
    )
    document = replace(document, id=name, law=f"{document.law}~{number}")
    return replace(law, document=document, provisions=provisions)


def _digest(law: ParsedLaw) -> str:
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


def _counted(parts: Parts, laws: Sequence[ParsedLaw]) -> Iterator[ParsedLaw]:
    for done, law in enumerate(laws):
        parts.progress("Indexing", done, len(laws))
        yield law
    parts.progress("Indexing", len(laws), len(laws))
