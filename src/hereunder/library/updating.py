"""Bringing the newer texts of the laws that came by official id or URL."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from itertools import chain
from typing import NamedTuple

from hereunder.cases.relinking import relink_cases
from hereunder.catalog.diff import diff
from hereunder.download import Download, DownloadError
from hereunder.embedding import embed_provisions, importing
from hereunder.errors import CancelledError, InputError, NotFoundError
from hereunder.library.casebase import Casebase
from hereunder.library.fetched import placed_as_corrected
from hereunder.library.importing import embedded
from hereunder.library.resources import Resources
from hereunder.protocols import Store
from hereunder.publishers.fetching import fetch
from hereunder.publishers.ids import is_id, parse_id
from hereunder.publishers.sources import Given, laws_of, obtained
from hereunder.publishers.versioning import Placement
from hereunder.types.law import Document, ParsedLaw
from hereunder.types.updates import UpdatedLaw, UpdateReport


class _Text(NamedTuple):
    law: ParsedLaw
    file: Given
    of: str  # the key of the law that is held


def update_laws(resources: Resources, names: Sequence[str]) -> UpdateReport:
    """Everything is fetched and read before the one write, so a failure changes nothing."""
    store, cases, warnings = resources.store(), Casebase(resources), list[str]()
    followed = _followed(resources, names, warnings)
    with importing(store, "provisions"):
        with _as_one():
            texts = list(_latest_texts(resources, followed))
        with store.write_lock():
            relink_cases(store, resources.progress)
            known, held = {case.id: case.stale for case in cases.stale()}, store.documents()
            laws = {document.law for document in held}  # one may have been removed meanwhile
            with _as_one():
                found = (
                    placed_as_corrected(t.law, t.file, held, store) for t in texts if t.of in laws
                )
                places = list(filter(None, found))
            if new := [place.law for place in places if place.must_store]:
                store.put_documents(new)
            with suppress(CancelledError):  # too late, and links are also made when they are needed
                relink_cases(store, resources.progress)
            by_law = resources.snapshot().catalog().versions.by_law
            updated = [_reported(store, p, by_law[p.law.document.law], warnings) for p in places]
            stale = tuple(case for case in cases.stale() if case.stale != known.get(case.id))
        if encoder := resources.encoder:
            stored = [law.document for law in new]
            warnings += embedded(
                lambda: embed_provisions(store, encoder, stored, resources.progress)
            )
    return UpdateReport(tuple(updated), stale, tuple(warnings))


@contextmanager
def _as_one() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.args = (f"{error} Nothing was updated.",)
        raise


def _reported(
    store: Store, place: Placement, versions: Sequence[Document], warnings: list[str]
) -> UpdatedLaw:
    document = place.law.document
    at = [version.id for version in versions].index(document.id)
    if at < len(versions) - 1:
        warnings.append(f"{document.title}: the library holds a later text than its source gives.")
    if place.outcome == "unchanged":
        return UpdatedLaw(document, "unchanged")
    warnings += [f"{document.title}: {doubt}" for doubt in place.law.gaps]
    if (document.in_force_from or date.min) > date.today():
        warnings.append(
            f"{document.title}: the new text applies from {document.in_force_from}, and cases "
            "that rely on what it changes become stale on that day."
        )
    return UpdatedLaw(document, "updated", diff(store, versions[at - 1], document) if at else None)


def _followed(resources: Resources, names: Sequence[str], warnings: list[str]) -> list[Document]:
    """Of each law to update, the last version that has an origin."""
    versions = resources.snapshot().catalog().versions
    latest = {law: d for law, each in versions.by_law.items() for d in each if d.origin}
    if not names:
        if others := len(versions.by_law) - len(latest):
            warnings.append(
                f"Not checked: {others:,} of {len(versions.by_law):,} laws came from files, not "
                "by official id or URL."
            )
        return sorted(latest.values(), key=lambda document: document.title)
    chosen: dict[str, Document] = {}
    for name in names:
        found = versions.find_documents(parse_id(name).origin if is_id(name) else name)
        if not found:
            raise NotFoundError(f"The library has no law called {name!r}. See `hereunder list`.")
        for document in found:
            if document.law not in latest:
                raise InputError(
                    f"{document.title} came from a file, so there is nowhere to fetch it from. "
                    "Add it by its official id or URL."
                )
            chosen[document.law] = latest[document.law]
    return list(chosen.values())


def _latest_texts(resources: Resources, followed: Sequence[Document]) -> Iterator[_Text]:
    held, origins = resources.store().documents(), dict.fromkeys(d.origin for d in followed)
    for done, origin in enumerate(origins):
        resources.progress("Fetching", done, len(origins))
        wanted = {d.title: d for d in followed if d.origin == origin}
        for file in _files_at(origin, {d.source for d in wanted.values()}):
            # The user may hold one official text under several titles.
            titles: list[str | None] = [*wanted] if is_id(origin) else [None]
            for law in chain.from_iterable(laws_of(file, held, title=title) for title in titles):
                if last := wanted.pop(law.document.title, None):
                    yield _Text(law, file, last.law)
        if wanted:
            raise DownloadError(f"{origin} no longer gives {min(wanted)}.")
    resources.progress("Fetching", len(origins), len(origins))


def _files_at(origin: str, sources: set[str]) -> list[Given]:
    if not is_id(origin):
        files = [file for file, _ in obtained([(origin, False)])]
        return [
            f for f in files if len(files) == 1 or (isinstance(f, Download) and f.name in sources)
        ]
    text = fetch(parse_id(origin))
    if text.shortfall:
        raise DownloadError(f"{origin}: {text.shortfall}")
    return [text]
