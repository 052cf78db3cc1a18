"""A law as the reading pane shows it: a page of provisions, with labels, links and contents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from hereunder.citations.styles import section_label
from hereunder.errors import NotFoundError
from hereunder.library import Library
from hereunder.types.answers import CrossReference
from hereunder.types.law import Document, Provision
from hereunder.types.serialise import public_fields


@dataclass(frozen=True, slots=True, kw_only=True)
class LinkedProvision(Provision):
    unit: str  # its section without the act, such as "Article 33"
    references: tuple[CrossReference, ...]


@dataclass(frozen=True, slots=True)
class Division:
    title: str
    provision_id: str  # the first in it


@dataclass(frozen=True, slots=True)
class DocumentPage:
    document: Document
    total: int
    offset: int
    provisions: tuple[LinkedProvision, ...]
    contents: tuple[Division, ...]  # of the whole document


def document_with_id(library: Library, document_id: str) -> Document:
    for document in library.list():
        if document.id == document_id:
            return document
    raise NotFoundError(f"The library has no document with the id {document_id!r}.")


def page_of(
    library: Library, document_id: str, offset: int, limit: int, around: str, as_of: date | None
) -> DocumentPage:
    document = document_with_id(library, document_id)
    provisions = library.provisions(document)
    if around:
        ids = [provision.id for provision in provisions]
        if around not in ids:
            raise NotFoundError(f"{document.title} has no provision with the id {around!r}.")
        offset = max(0, min(ids.index(around) - limit // 2, len(ids) - limit))
    shown = provisions[offset : offset + limit]
    linked = tuple(
        LinkedProvision(**public_fields(p), unit=_label(document, p), references=references)
        for p, references in zip(shown, library.references(shown, as_of=as_of), strict=True)
    )
    contents = tuple(_contents(document, provisions))
    return DocumentPage(document, len(provisions), offset, linked, contents)


def _label(document: Document, provision: Provision) -> str:
    return section_label(document, provision.section, provision.part)


def _contents(document: Document, provisions: Sequence[Provision]) -> Iterator[Division]:
    def title(provision: Provision) -> str:
        if provision.part in ("schedule", "addendum"):
            return _label(document, provision)
        if provision.part == "recital":
            return "Recitals"
        return provision.parents[0] if provision.parents else ""

    return (Division(name, next(run).id) for name, run in groupby(provisions, title) if name)
