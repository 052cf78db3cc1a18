"""Keeping, finding and reviewing cases."""

from functools import cache
from typing import Annotated, get_args

from fastapi import APIRouter, Form, Query, UploadFile
from pydantic import TypeAdapter, ValidationError

from hereunder.cases.filters import SORTS, CaseFilter
from hereunder.errors import ConflictError, InputError
from hereunder.interfaces.http import bodies
from hereunder.interfaces.http.bodies import BasedOn, Running, Served, Signing
from hereunder.interfaces.http.files import documented_download, download, received
from hereunder.interfaces.http.routes import STREAMED, Removed
from hereunder.interfaces.http.work import Work
from hereunder.types.answers import Answer
from hereunder.types.cases import (
    Case,
    CaseDrafts,
    CaseFormat,
    CaseImportReport,
    CasePage,
    CaseSearchResult,
    CaseStatus,
    DateOrder,
)

router = APIRouter(tags=["Cases"])

_COLUMNS = TypeAdapter(dict[str, str])
_answers = cache(lambda: TypeAdapter(Answer))

Stale = Annotated[bool, Query(description="Only those whose law has changed.")]
Words = Annotated[str | None, Query(description="Only those that have all these words.")]
Sort = Annotated[str | None, Query(description=f"{', '.join(SORTS)}; -date is the latest first.")]


@router.get("/cases", response_model=CasePage)
async def list_cases(
    library: Served,
    status: CaseStatus | None = None,
    tag: str | None = None,
    matter: str | None = None,
    author: str | None = None,
    text: Words = None,
    stale: Stale = False,
    sort: Sort = None,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
) -> Work:
    """A page of cases."""
    filters = vars(CaseFilter(status, tag, matter, author, text, stale))
    return Work(lambda: library.cases.page(offset, limit, sort=sort, **filters))


@router.post("/cases/approve", response_model=Case, status_code=201)
async def approve_answer(body: bodies.Approval, library: Served, signer: Signing) -> Work:
    """Keep an answer from `/api/ask` as a case. If it or its law has changed, 409 refuses it."""

    def job() -> Case:
        if not signer.verify(body.answer, body.seal):
            raise ConflictError(
                "This answer was changed, or is from another library or release. Ask again."
            )
        answer = _answers().validate_python(body.answer)
        fields = body.model_dump(exclude={"answer", "seal", "text"}, exclude_unset=True)
        return library.cases.approve(answer, answer=body.text, **fields)

    return Work(job, status=201)


@router.post("/cases", response_model=Case, status_code=201)
async def retain_case(body: bodies.NewCase, library: Served) -> Work:
    """Keep advice of your own as a case."""
    return Work(lambda: library.cases.retain(**body.model_dump()), status=201)


@router.post("/cases/import", response_model=CaseImportReport, responses=STREAMED)
async def import_cases(
    file: UploadFile,
    library: Served,
    jobs: Running,
    columns: Annotated[str, Form(description='JSON, such as {"question": "Query"}.')] = "{}",
    date_order: Annotated[DateOrder | None, Form(description="How to read 03/04/2024.")] = None,
    sheet: Annotated[str | None, Form(description="The only one to read.")] = None,
    header_row: Annotated[int | None, Form(ge=1, description="Its line.")] = None,
    based_on: Annotated[str | None, Form(description="The `version` of the preview.")] = None,
    dry_run: Annotated[bool, Form(description="Report, and store nothing.")] = False,
    overwrite: Annotated[bool, Form(description="Undo edits and deletions made since.")] = False,
) -> Work:
    """Import cases from CSV, Excel, JSON or JSON Lines."""
    try:
        mapping = _COLUMNS.validate_json(columns)
    except ValidationError:
        raise InputError('Write `columns` as JSON, such as {"question": "Query"}.') from None
    [upload] = await received(file)
    return Work(
        lambda: library.cases.add(
            upload,
            columns=mapping,
            date_order=date_order,
            sheet=sheet,
            header_row=header_row,
            dry_run=dry_run,
            overwrite=overwrite,
            based_on=based_on,
        ),
        streams=True,
        dry_run=dry_run,
        job=None if dry_run else jobs.start("cases", [upload.name]),
    )


@router.post("/cases/search", response_model=CaseSearchResult)
async def search_cases(body: bodies.CaseSearchRequest, library: Served) -> Work:
    """Rank approved cases against a question."""
    return Work(lambda: library.cases.search(**body.model_dump()))


@router.post("/cases/draft", response_model=CaseDrafts, responses=STREAMED)
async def draft_cases(body: bodies.DraftRequest, library: Served, jobs: Running) -> Work:
    """Have the server's model propose cases from a judgment or an act, as drafts."""
    bodies.require_model(library, "Drafting cases")
    return Work(
        lambda: library.cases.draft(body.document, count=body.count),
        streams=True,
        job=jobs.start("drafts", [body.document]),
    )


@router.get("/cases/export", **documented_download(get_args(CaseFormat)))
async def export_cases(
    library: Served,
    format: CaseFormat = "csv",
    status: CaseStatus | None = None,
    tag: str | None = None,
    matter: str | None = None,
    author: str | None = None,
    text: Words = None,
    stale: Stale = False,
    sort: Sort = None,
) -> Work:
    """The cases that `/api/cases` lists, as a file that can be imported again."""
    filters = vars(CaseFilter(status, tag, matter, author, text, stale))
    return Work(
        lambda: download(library.cases.export_bytes(format, sort=sort, **filters), "cases", format)
    )


@router.get("/case", response_model=Case)
async def get_case(id: str, library: Served) -> Work:
    """One case."""
    return Work(lambda: library.cases.get(id))


@router.patch("/case", response_model=Case)
async def edit_case(
    id: str, body: bodies.CaseEdit, library: Served, based_on: BasedOn = None
) -> Work:
    """Change the fields that are sent."""
    return Work(
        lambda: library.cases.edit(id, based_on=based_on, **body.model_dump(exclude_unset=True))
    )


@router.post("/case/approve", response_model=Case)
async def approve_case(id: str, library: Served, based_on: BasedOn = None) -> Work:
    """Approve a draft."""
    return Work(lambda: library.cases.approve(id, based_on=based_on))


@router.post("/case/confirm", response_model=Case)
async def confirm_case(id: str, library: Served, based_on: BasedOn = None) -> Work:
    """Record that a stale case still holds under today's wording."""
    return Work(lambda: library.cases.confirm(id, based_on=based_on))


@router.delete("/case", response_model=Removed)
async def remove_case(id: str, library: Served, based_on: BasedOn = None) -> Work:
    """Delete a case from the record, the indexes and the caches."""

    def job() -> Removed:
        library.cases.remove(id, based_on=based_on)
        return Removed(id)

    return Work(job)
