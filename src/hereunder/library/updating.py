"""Bringing the newer texts of the laws that came by official id or URL."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from hereunder.cases.relinking import cases_kept_linked
from hereunder.catalog.diff import diff
from hereunder.download import Download, DownloadError
from hereunder.embedding import embed_provisions, importing
from hereunder.errors import InputError, NotFoundError
from hereunder.library.casebase import Casebase
from hereunder.library.import_plan import digest_of
from hereunder.library.importing import embedded
from hereunder.library.resources import Resources
from hereunder.publishers.fetching import OfficialText, fetch
from hereunder.publishers.ids import is_id, parse_id
from hereunder.publishers.sources import Given, laws_of, obtained
from hereunder.publishers.versioning import placed
from hereunder.types.law import Document, ParsedLaw
from hereunder.types.updates import UpdatedLaw, UpdateReport


def update_laws(resources: Resources, names: Sequence[str]) -> UpdateReport:
    """Everything is fetched and read before the one write, so a failure changes nothing."""
    store, cases, warnings = resources.store(), Casebase(resources), list[str]()
    followed = _followed(resources, names, warnings)
    try:
        texts = list(_latest_texts(resources, followed))
        with importing(store, "provisions"):
            with store.write_lock(), cases_kept_linked(store, resources.progress):
                known = {case.id: case.stale for case in cases.stale()}
                held = store.documents()
                laws = {document.law for document in held}  # one may have been removed meanwhile
                places = [
                    place
                    for law, file, key in texts
                    if key in laws and (place := placed(law, file, held, store))
                ]
                if new := [place.law for place in places if place.must_store]:
                    store.put_documents(new)
            if new and (encoder := resources.encoder):
                stored = [law.document for law in new]
                warnings += embedded(
                    lambda: embed_provisions(store, encoder, stored, resources.progress)
                )
    except InputError as error:
        raise type(error)(f"{error} Nothing was updated.") from None

    by_law, updated = resources.snapshot().catalog().versions.by_law, []
    for place in places:
        document = place.law.document
        if place.outcome == "unchanged":
            updated.append(UpdatedLaw(document, "unchanged"))
            continue
        ids = [version.id for version in by_law[document.law]]
        earlier = by_law[document.law][: ids.index(document.id)]
        changes = diff(store, earlier[-1], document) if earlier else None
        updated.append(UpdatedLaw(document, "updated", changes))
        warnings += [f"{document.title}: {doubt}" for doubt in place.law.gaps]
        if document.id != ids[-1]:
            warnings.append(f"{document.title}: the library holds a later text than its source.")
        elif (document.in_force_from or date.min) > date.today():
            warnings.append(
                f"{document.title}: the new text applies from {document.in_force_from}, and cases "
                "that rely on what it changes become stale on that day."
            )
    stale = tuple(case for case in cases.stale() if case.stale != known.get(case.id))
    return UpdateReport(tuple(updated), stale, tuple(warnings))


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


def _latest_texts(
    resources: Resources, followed: Sequence[Document]
) -> Iterator[tuple[ParsedLaw, Download, str]]:
    """Each with its file, and the key of the law that it is a text of."""
    held, origins = resources.store().documents(), dict.fromkeys(d.origin for d in followed)
    for done, origin in enumerate(origins):
        resources.progress("Fetching", done, len(origins))
        wanted = {d.title: d for d in followed if d.origin == origin}
        for file in _files_at(origin, {d.source for d in wanted.values()}):
            assert isinstance(file, Download)
            for law in laws_of(file, held):
                if last := wanted.pop(law.document.title, None):
                    document = replace(law.document, digest=digest_of(law))
                    yield replace(law, document=document), file, last.law
        if wanted:
            raise DownloadError(f"{origin} no longer gives {min(wanted)}.")
    resources.progress("Fetching", len(origins), len(origins))


def _files_at(origin: str, sources: set[str]) -> list[Given]:
    if not is_id(origin):
        files = [file for file, _ in obtained([(origin, False)])]
        return [
            f for f in files if len(files) == 1 or (isinstance(f, Download) and f.name in sources)
        ]
    text: OfficialText = fetch(parse_id(origin))
    if text.shortfall:
        raise DownloadError(f"{origin}: {text.shortfall}")
    return [text]
