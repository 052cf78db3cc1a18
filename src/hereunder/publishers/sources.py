"""From what `add` is given to laws: ids and URLs are fetched, and archives are unpacked."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from hereunder.download import Download, DownloadError, download
from hereunder.errors import InputError
from hereunder.publishers.fetching import OfficialText, fetch
from hereunder.publishers.ids import official_id
from hereunder.publishers.versioning import with_recitals
from hereunder.publishers.well_known import WELL_KNOWN
from hereunder.readers import read_laws
from hereunder.readers.files import is_url, unpacked
from hereunder.types.law import Document, ParsedLaw, Upload

Given = str | Path | Upload


def obtained(
    sources: Iterable[tuple[Given, bool]], title: str | None = None
) -> Iterator[tuple[Given, bool]]:
    """Each file, and whether the others go on if it is bad, as in an archive of several."""
    for source, may_fail in sources:
        if isinstance(source, str) and (id := official_id(source)):
            yield fetch(id), False
            continue
        file = download(str(source)) if isinstance(source, str) and is_url(source) else source
        try:
            files: list[Given] = [*unpacked(file)] or [file]
        except InputError:
            if not may_fail:
                raise
            files = [file]  # its reader reports it
        if title and len(files) > 1:
            raise InputError("A title names one law, and this archive holds several files.")
        yield from ((each, may_fail or len(files) > 1) for each in files)


def laws_of(file: Given, held: Collection[Document], **options: Any) -> Iterator[ParsedLaw]:
    """As `read_laws`. What was fetched gets its origin, and the title that it is held under."""
    if not isinstance(file, Download):
        yield from read_laws(file, **options)
        return
    if isinstance(file, OfficialText):
        origin, earlier = file.id.origin, [d for d in held if d.origin == file.id.origin]
    else:
        origin, earlier = file.url, [d for d in held if d.origin and d.source == file.name]
    if len({document.title for document in earlier}) == 1:
        options["title"] = options.get("title") or earlier[0].title
        options["kind"] = options.get("kind") or earlier[0].kind
    for law in (
        [_official(file, held, options)]
        if isinstance(file, OfficialText)
        else read_laws(file, **options)
    ):
        yield replace(law, document=replace(law.document, origin=origin))


def _official(text: OfficialText, held: Collection[Document], given: dict[str, Any]) -> ParsedLaw:
    options = {
        **given,
        "title": given.get("title") or text.title,
        "in_force_from": given.get("in_force_from") or text.in_force_from,
    }
    law = next(read_laws(text, **options))
    if not (document := law.document).sections:
        raise DownloadError(
            f"{text.id}: the publisher's text has no sections. It may be only a scan."
        )
    if not given.get("title") and any(_only_shares_title(d, document, text) for d in held):
        return _official(text, held, {**given, "title": f"{document.title} ({text.id.origin})"})
    if text.adopted:
        adopted = next(read_laws(text.adopted, **{**options, "title": document.title}))
        law = with_recitals(law, adopted.provisions)
        # An act is often first consolidated, with its corrigenda, before it applies.
        began = adopted.document.in_force_from
        if began and (document.in_force_from or date.min) < began:
            return _official(text, held, {**given, "in_force_from": began})
    names = [
        n for a in WELL_KNOWN if a.id == text.id.origin for n in (a.name, a.title, *a.other_names)
    ]
    document = replace(
        document,
        short_names=tuple(
            n for n in dict.fromkeys((*document.short_names, *names)) if n != document.title
        ),
        current_to=text.current_to or document.current_to,
        fetched=None if text.id.version or text.shortfall else date.today(),
    )
    gaps = (text.shortfall, *law.gaps) if text.shortfall else law.gaps
    return replace(law, document=document, gaps=gaps)


def _only_shares_title(held: Document, new: Document, text: OfficialText) -> bool:
    if held.law != new.law or held.origin == text.id.origin:
        return False
    is_elsewhere = held.jurisdiction not in ("", new.jurisdiction) or held.language != new.language
    return is_elsewhere or held.kind != new.kind or bool(held.origin and not is_url(held.origin))
