"""Bringing laws in: read them, store them, and embed them."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from hereunder.cases.relinking import cases_kept_linked
from hereunder.embedding import embed_provisions, importing
from hereunder.errors import InputError, ModelUnavailableError, StoreError
from hereunder.library.resources import Resources
from hereunder.models.cache import clear_replies
from hereunder.types.law import ImportReport, Upload

if TYPE_CHECKING:  # the readers are slow to import, and only `add` needs them
    from hereunder.library.import_plan import ReadLaw

Given = str | Path | Upload

_READ_AHEAD = 20_000  # provisions


def add_laws(
    resources: Resources,
    sources: Sequence[Given],
    title: str | None,
    day: date | None,
    dry_run: bool,
) -> ImportReport:
    """All the laws are stored in one write, so a bad file leaves the library as it was."""
    from hereunder.library.import_plan import Plan

    failed: list[str] = []
    laws = _read_ahead(_read(resources, _files(resources, sources, title), title, day, failed))
    if dry_run:
        plan = Plan(resources.store() if resources.exists() else None, day)
        deque(plan.changes(laws), maxlen=0)
        return ImportReport(tuple(plan.imported), tuple(failed), tuple(plan.warnings), dry_run)
    store, encoder = resources.store(create=True), resources.encoder
    with importing(store, "provisions"):
        with store.write_lock(), cases_kept_linked(store, resources.progress):
            plan = Plan(store, day)
            store.put_documents(plan.changes(_counted(resources, laws)))
        if any(law.outcome == "replaced" for law in plan.imported):
            clear_replies(resources.replies)
        warnings, added = plan.warnings, [law.document for law in plan.imported]
        if encoder:
            warnings += embedded(
                lambda: embed_provisions(store, encoder, added, resources.progress)
            )
    return ImportReport(tuple(plan.imported), tuple(failed), tuple(warnings))


def embedded(embed: Callable[[], list[str] | None]) -> list[str]:
    """Text that is stored stays stored if its vectors cannot be made or kept."""
    try:
        return embed() or []
    except (ModelUnavailableError, StoreError) as error:
        return [f"Stored, but searchable only by words until it has been embedded. {error}"]


def _files(
    resources: Resources, sources: Sequence[Given], title: str | None
) -> list[tuple[Given, bool]]:
    """Each file, and whether the others go on if it is bad: in a folder, or among uploads."""
    from hereunder.readers import files_in

    if not sources:
        raise InputError("Name a file, a folder or a URL to add.")
    files: list[tuple[Given, bool]] = []
    for source in sources:
        if isinstance(source, Upload) or not os.path.isdir(source):
            files.append((source, isinstance(source, Upload) and len(sources) > 1))
            continue
        own = resources.location.folder
        found = [f for f in files_in(Path(source)) if not (own and f.resolve().is_relative_to(own))]
        if not found:
            raise InputError(f"{source} holds no file that can be read as law.")
        files += [(file, True) for file in found]
    if title and len(files) > 1:
        raise InputError("A title names one law, so give it with one file.")
    return files


def _read(
    resources: Resources,
    files: Sequence[tuple[Given, bool]],
    title: str | None,
    day: date | None,
    failed: list[str],
) -> Iterator["ReadLaw"]:
    from hereunder.library.import_plan import ReadLaw
    from hereunder.readers import read_laws
    from hereunder.readers.files import storable

    for done, (file, may_fail) in enumerate(files):
        resources.progress("Reading", done, len(files))
        laws = read_laws(file, title=title, in_force_from=day)
        try:
            first = list(islice(laws, 2))
        except InputError as error:
            if not may_fail:
                raise
            failed.append(storable(str(error)))
            continue
        yield from (ReadLaw(law, file, len(first) == 1) for law in chain(first, laws))
    resources.progress("Reading", len(files), len(files))
    if len(failed) == len(files):
        raise InputError("\n".join(failed))


def _read_ahead(laws: Iterator["ReadLaw"]) -> Iterator["ReadLaw"]:
    """An import of ordinary size is read whole before it makes a library or holds up a writer."""
    ahead, size = [], 0
    while size < _READ_AHEAD and (read := next(laws, None)):
        ahead.append(read)
        size += len(read.law.provisions)
    if not ahead:
        raise InputError("No law was found.")
    return chain(iter(ahead), laws)


def _counted(resources: Resources, laws: Iterator["ReadLaw"]) -> Iterator["ReadLaw"]:
    done = 0
    for done, law in enumerate(laws, 1):
        resources.progress("Indexing", done - 1, None)
        yield law
    resources.progress("Indexing", done, done)
