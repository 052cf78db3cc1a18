"""Importing, reading, comparing and removing laws."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, UploadFile
from pydantic import TypeAdapter, ValidationError

from hereunder.errors import InputError
from hereunder.interfaces.http.bodies import (
    AsOf,
    BasedOn,
    Choice,
    Day,
    DocumentEdit,
    Running,
    Served,
)
from hereunder.interfaces.http.files import received
from hereunder.interfaces.http.reading import DocumentPage, document_with_id, page_of
from hereunder.interfaces.http.routes import STREAMED
from hereunder.interfaces.http.work import Work
from hereunder.types.changes import Diff
from hereunder.types.imports import FileChoice, OnConflict
from hereunder.types.law import Document, ImportReport

router = APIRouter(tags=["Laws"])

_ON_CONFLICT = "What to do if the library has another text of the same act and date."
_CHOICES = f"JSON: an object for each file, with any of {', '.join(Choice.model_fields)}."
_choices = TypeAdapter(list[Choice])


@router.get("/documents", response_model=list[Document])
async def list_documents(library: Served) -> Work:
    """Every version of every law. The versions of one law share `law`."""
    return Work(library.list)


@router.post("/documents", response_model=ImportReport, responses=STREAMED)
async def add_documents(
    files: list[UploadFile],
    library: Served,
    jobs: Running,
    title: Annotated[str, Form(max_length=500, description="Where the file gives none.")] = "",
    in_force_from: Annotated[Day, Form(description="Where the file gives no date.")] = None,
    on_conflict: Annotated[OnConflict | None, Form(description=_ON_CONFLICT)] = None,
    choices: Annotated[str, Form(description=_CHOICES)] = "[]",
    based_on: Annotated[str | None, Form(description="The `version` of the preview.")] = None,
    dry_run: Annotated[bool, Form(description="Report, and store nothing.")] = False,
) -> Work:
    """Import laws. A file's name never replaces a law."""
    try:
        each = [FileChoice(**choice.model_dump()) for choice in _choices.validate_json(choices)]
    except ValidationError as error:
        place, cause = ".".join(map(str, error.errors()[0]["loc"])), error.errors()[0]["msg"]
        raise InputError(f"`choices` cannot be used: {place} {cause}.") from None
    uploads = await received(*files)
    return Work(
        lambda: library.add(
            *uploads,
            title=title.strip() or None,
            in_force_from=in_force_from,
            on_conflict=on_conflict,
            choices=each,
            dry_run=dry_run,
            based_on=based_on,
        ),
        streams=True,
        dry_run=dry_run,
        job=None if dry_run else jobs.start("laws", [upload.name for upload in uploads]),
    )


@router.get("/document", response_model=DocumentPage)
async def read_document(
    id: str,
    library: Served,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 200,
    around: Annotated[str, Query(description="A provision's id, to centre the page on.")] = "",
    as_of: AsOf = None,
) -> Work:
    """A version's provisions in reading order. Offsets in their text count code points."""
    return Work(lambda: page_of(library, id, offset, limit, around, as_of))


@router.patch("/document", response_model=Document)
async def edit_document(
    id: str, body: DocumentEdit, library: Served, based_on: BasedOn = None
) -> Work:
    """Correct a title, date, short names or kind. A document's version is its `digest`."""
    labels = body.model_dump(exclude_unset=True)
    return Work(lambda: library.edit(document_with_id(library, id), based_on=based_on, **labels))


@router.delete("/document", response_model=list[Document])
async def remove_document(
    library: Served,
    id: Annotated[str, Query(description="One version.")] = "",
    law: Annotated[str, Query(description="Every version.")] = "",
    based_on: BasedOn = None,
) -> Work:
    """Remove one version, or a whole law."""
    if bool(id) == bool(law):
        raise InputError("Give either `id`, for one version, or `law`, for all of them.")
    return Work(lambda: library.remove(law or document_with_id(library, id), based_on=based_on))


@router.get("/diff", response_model=Diff)
async def diff(law: str, library: Served, old: Day = None, new: Day = None) -> Work:
    """What changed between the versions in force on two days; by default, the last two."""
    return Work(lambda: library.diff(law, old=old, new=new))
