"""Bringing laws in: read them, store them, and embed them."""

import os
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from pathlib import Path

from hereunder.errors import InputError, ModelUnavailableError
from hereunder.library.import_plan import Plan
from hereunder.library.parts import Parts
from hereunder.models.cache import clear_replies
from hereunder.readers import files_in, read_laws
from hereunder.retrieval.embedding import embed_provisions, vectors_in_use
from hereunder.types.law import ImportReport, ParsedLaw, Upload


def add_laws(
    parts: Parts,
    sources: Sequence[str | Path | Upload],
    title: str | None,
    day: date | None,
    dry_run: bool,
) -> ImportReport:
    # Everything is read before anything is written, so a bad file leaves the library as it was.
    laws, failed = _read(parts, sources, title, day)
    uploads = {s.name: s for s in sources if isinstance(s, Upload)}
    if dry_run:
        plan = Plan(parts.store() if parts.exists() else None, laws, day, uploads)
        return ImportReport(tuple(plan.imported), tuple(failed), tuple(plan.warnings), dry_run)
    store, encoder = parts.store(create=True), parts.encoder
    with store.turn():
        plan = Plan(store, laws, day, uploads)
        texts = (provision for law in plan.replacing for provision in law.provisions)
        carried = vectors_in_use(store, encoder, texts) if encoder and plan.replacing else {}
        if plan.changed:
            store.put_documents(_counted(parts, list(plan.changed.values())))
        if plan.superseded:
            store.remove_documents(plan.superseded)
    if plan.replacing:
        clear_replies(parts.replies)
    warnings, documents = plan.warnings, [law.document for law in plan.imported]
    if encoder:
        warnings += embedded(
            lambda: embed_provisions(store, encoder, documents, parts.progress, carried)
        )
    return ImportReport(tuple(plan.imported), tuple(failed), tuple(warnings))


def embedded(embed: Callable[[], object]) -> list[str]:
    """Text that is stored stays stored if the encoder cannot be had."""
    try:
        embed()
    except ModelUnavailableError as error:
        return [f"Stored, but searchable only by words until the encoder can be loaded. {error}"]
    return []


def _read(
    parts: Parts, sources: Sequence[str | Path | Upload], title: str | None, day: date | None
) -> tuple[list[ParsedLaw], list[str]]:
    if not sources:
        raise InputError("Name a file, a folder or a URL to add.")
    laws, failed = list[ParsedLaw](), []
    for source in sources:
        is_folder = not isinstance(source, Upload) and os.path.isdir(source)
        files: Sequence[str | Path | Upload] = files_in(Path(source)) if is_folder else [source]
        if is_folder and (own := parts.location.folder):
            files = [f for f in files if not Path(f).resolve().is_relative_to(own)]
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


def _counted(parts: Parts, laws: Sequence[ParsedLaw]) -> Iterator[ParsedLaw]:
    for done, law in enumerate(laws):
        parts.progress("Indexing", done, len(laws))
        yield law
    parts.progress("Indexing", len(laws), len(laws))
