"""Bringing laws in: read them, store them, and embed them."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, NamedTuple, get_args

from hereunder.cases.relinking import relink_cases
from hereunder.embedding import embed_provisions, importing
from hereunder.errors import (
    CancelledError,
    ConflictError,
    InputError,
    ModelUnavailableError,
    StoreError,
)
from hereunder.library.resources import Resources
from hereunder.models.cache import clear_replies
from hereunder.types.imports import FileChoice, OnConflict
from hereunder.types.law import ImportReport, ParsedLaw, Upload

if TYPE_CHECKING:  # the readers are slow to import, and only `add` needs them
    from hereunder.library.import_plan import ReadLaw

Given = str | Path | Upload

ONE_TITLE = "A title names one law, so give it with one file."
CHANGED_SINCE_PREVIEW = (
    "This import would no longer do what its preview showed. Nothing was stored. Read the new "
    "preview, and import again."
)
_READ_AHEAD = 20_000  # provisions


class _File(NamedTuple):
    given: Given
    number: int  # of its source, which may be a folder
    choice: FileChoice
    may_fail: bool  # the others go on if it is bad: in a folder, or among uploads


def add_laws(
    resources: Resources,
    sources: Sequence[tuple[Given, FileChoice]],
    skip: Sequence[str] = (),
    dry_run: bool = False,
    based_on: str | None = None,
) -> ImportReport:
    """All the laws are stored in one write, so a bad file leaves the library as it was."""
    from hereunder.library.import_plan import Plan
    from hereunder.library.relabelling import move_links

    failed: list[str] = []
    files = _files(resources, sources, skip)
    laws = _read_ahead(_read(resources, files, failed))

    def report(plan: Plan, is_preview: bool, *warnings: str) -> ImportReport:
        unread = (*failed, *(() if is_preview else plan.undecided))
        said = (*plan.warnings, *(plan.undecided if is_preview else ()), *warnings)
        return ImportReport(tuple(plan.imported), unread, said, is_preview, plan.version)

    def changes(plan: Plan) -> Iterator[ParsedLaw]:
        yield from plan.changes(_counted(resources, laws))
        if based_on not in (None, plan.version):
            raise ConflictError(CHANGED_SINCE_PREVIEW, report(plan, True))
        if len(plan.undecided) == len(plan.imported) == len(files) == 1:
            raise ConflictError(plan.undecided[0], report(plan, True))

    if dry_run:
        plan = Plan(resources.store() if resources.exists() else None)
        deque(plan.changes(laws), maxlen=0)
        return report(plan, True)
    store, encoder = resources.store(create=True), resources.encoder
    with importing(store, "provisions"):
        with store.write_lock():
            relink_cases(store, resources.progress)  # so that no wording goes before it is pinned
            store.put_documents(changes(plan := Plan(store)))
            move_links(store, plan.moves)
            with suppress(CancelledError):  # too late, and links are also made when they are needed
                relink_cases(store, resources.progress)
        if any(law.outcome == "replaced" for law in plan.imported):
            clear_replies(resources.replies)
        added = [law.document for law in plan.imported if law.outcome != "undecided"]
        warnings: list[str] = []
        if encoder:
            warnings = embedded(lambda: embed_provisions(store, encoder, added, resources.progress))
    return report(plan, False, *warnings)


def embedded(embed: Callable[[], list[str] | None]) -> list[str]:
    """Text that is stored stays stored if its vectors cannot be made or kept."""
    try:
        return embed() or []
    except (CancelledError, ModelUnavailableError, StoreError) as error:
        return [f"Stored, but searchable only by words until it has been embedded. {error}"]


def _files(
    resources: Resources, sources: Sequence[tuple[Given, FileChoice]], skip: Sequence[str]
) -> list[_File]:
    from hereunder.readers import files_in

    if not sources:
        raise InputError("Name a file, a folder or a URL to add.")
    files: list[_File] = []
    for number, (source, choice) in enumerate(sources):
        if isinstance(source, Upload) or not os.path.isdir(source):
            may_fail = isinstance(source, Upload) and len(sources) > 1
            files.append(_File(source, number, _checked(choice), may_fail))
            continue
        own = resources.location.folder
        found = [f for f in files_in(Path(source)) if not (own and f.resolve().is_relative_to(own))]
        if not found:
            raise InputError(f"{source} holds no file that can be read as law.")
        if choice.title and len(found) > 1:
            raise InputError(ONE_TITLE)
        files += [_File(file, number, _checked(choice), True) for file in found]
    names = [PurePath(f.given.name if isinstance(f.given, Upload) else f.given) for f in files]
    if idle := [form for form in skip if not (form and any(name.match(form) for name in names))]:
        raise InputError(f"No file is named {idle[0]!r}, so it cannot be skipped.")
    skipped = (
        f.choice.skip or any(map(name.match, skip)) for f, name in zip(files, names, strict=True)
    )
    if not (files := [file for file, is_out in zip(files, skipped, strict=True) if not is_out]):
        raise InputError("Every file was left out, so there is nothing to add.")
    return files


def _checked(choice: FileChoice) -> FileChoice:
    from hereunder.library.relabelling import LABELS, checked_labels

    if choice.on_conflict not in (None, *get_args(OnConflict)):
        raise InputError(f"`on_conflict` is replace or keep_both, not {choice.on_conflict!r}.")
    given = {name: value for name in LABELS if (value := getattr(choice, name, None))}
    return replace(choice, **checked_labels(given))


def _read(resources: Resources, files: Sequence[_File], failed: list[str]) -> Iterator["ReadLaw"]:
    from hereunder.library.import_plan import ReadLaw
    from hereunder.publishers.sources import laws_of, obtained
    from hereunder.readers import NotLawError
    from hereunder.readers.files import storable

    held, tried = resources.store().documents() if resources.exists() else [], 0
    each = (
        (file, may_fail, number, choice)
        for given, number, choice, is_one_of_many in files
        for file, may_fail in obtained([(given, is_one_of_many)], choice.title)
    )
    for tried, (file, may_fail, number, choice) in enumerate(each, 1):
        resources.progress("Reading", tried - 1, max(tried, len(files)))
        laws = laws_of(
            file,
            held,
            title=choice.title,
            in_force_from=choice.in_force_from,
            kind=choice.kind,
            insist=choice.force,
        )
        try:
            first = list(islice(laws, 2))
        except InputError as error:
            if isinstance(error, NotLawError):
                error.args = (f"{error} To add it anyway, use --force.",)
            if not may_fail:
                raise
            failed.append(storable(str(error)))
            continue
        for law in chain(first, laws):
            yield ReadLaw(law, file, number, len(first) == 1, choice)
    resources.progress("Reading", tried, tried)
    if len(failed) == tried:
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
