"""Keeping, finding and reviewing cases."""

from dataclasses import dataclass
from typing import Annotated, get_args

from fastapi import APIRouter, Form, Query, UploadFile
from pydantic import TypeAdapter, ValidationError

from hereunder.errors import InputError
from hereunder.interfaces.http import bodies
from hereunder.interfaces.http.bodies import Served
from hereunder.interfaces.http.files import documented_download, download, received
from hereunder.interfaces.http.routes import STREAMED, Removed
from hereunder.interfaces.http.work import Work
from hereunder.types.cases import (
    Case,
    CaseDrafts,
    CaseFormat,
    CaseImportReport,
    CaseSearchResult,
    CaseStatus,
    DateOrder,
)

router = APIRouter(tags=["Cases"])

_COLUMNS = TypeAdapter(dict[str, str])


@dataclass(frozen=True, slots=True)
class CasePage:
    """`tags`, `matters`, `drafts` and `stale` are of the whole casebase, whatever the filters."""

    total: int
    offset: int
    cases: list[Case]
    tags: list[str]
    matters: list[str]
    drafts: int
    stale: int


@router.get("/cases", response_model=CasePage)
async def list_cases(
    library: Served,
    status: CaseStatus | None = None,
    tag: str | None = None,
    matter: str | None = None,
    stale: Annotated[bool, Query(description="Only those whose law has changed.")] = False,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
) -> Work:
    """A page of cases."""

    def job() -> CasePage:
        every = found = library.cases.list(status=None)
        if status or tag or matter:
            found = library.cases.list(status=status, tag=tag or None, matter=matter or None)
        found = [case for case in found if case.stale] if stale else found
        return CasePage(
            total=len(found),
            offset=offset,
            cases=found[offset : offset + limit],
            tags=sorted({tag for case in every for tag in case.tags}),
            matters=sorted({case.matter for case in every} - {""}),
            drafts=sum(case.status == "draft" for case in every),
            stale=sum(bool(case.stale) for case in every),
        )

    return Work(job)


@router.post("/cases", response_model=Case, status_code=201)
async def retain_case(body: bodies.NewCase, library: Served) -> Work:
    """Keep an approved answer as a case."""
    return Work(lambda: library.cases.retain(**body.model_dump()), status=201)


@router.post("/cases/import", response_model=CaseImportReport, responses=STREAMED)
async def import_cases(
    file: UploadFile,
    library: Served,
    columns: Annotated[str, Form(description='JSON, such as {"question": "Query"}.')] = "{}",
    date_order: Annotated[DateOrder | None, Form(description="How to read 03/04/2024.")] = None,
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
            upload, columns=mapping, date_order=date_order, dry_run=dry_run, overwrite=overwrite
        ),
        streams=True,
    )


@router.post("/cases/search", response_model=CaseSearchResult)
async def search_cases(body: bodies.CaseSearchRequest, library: Served) -> Work:
    """Rank approved cases against a question."""
    return Work(lambda: library.cases.search(body.query, k=body.k))


@router.post("/cases/draft", response_model=CaseDrafts, responses=STREAMED)
async def draft_cases(body: bodies.DraftRequest, library: Served) -> Work:
    """Have the server's model propose cases from a judgment or an act, as drafts."""
    bodies.require_model(library, "Drafting cases")
    return Work(lambda: library.cases.draft(body.document, count=body.count), streams=True)


@router.get("/cases/export", **documented_download(get_args(CaseFormat)))
async def export_cases(library: Served, format: CaseFormat = "csv") -> Work:
    """Every case, as a file that can be imported again."""
    return Work(lambda: download(library.cases.export_bytes(format), "cases", format))


@router.get("/case", response_model=Case)
async def get_case(id: str, library: Served) -> Work:
    """One case."""
    return Work(lambda: library.cases.get(id))


@router.patch("/case", response_model=Case)
async def edit_case(id: str, body: bodies.CaseEdit, library: Served) -> Work:
    """Change the fields that are sent."""
    return Work(lambda: library.cases.edit(id, **body.model_dump(exclude_unset=True)))


@router.post("/case/approve", response_model=Case)
async def approve_case(id: str, library: Served) -> Work:
    """Approve a draft."""
    return Work(lambda: library.cases.approve(id))


@router.post("/case/confirm", response_model=Case)
async def confirm_case(id: str, library: Served) -> Work:
    """Record that a stale case still holds under today's wording."""
    return Work(lambda: library.cases.confirm(id))


@router.delete("/case", response_model=Removed)
async def remove_case(id: str, library: Served) -> Work:
    """Delete a case from the record, the indexes and the caches."""

    def job() -> Removed:
        library.cases.remove(id)
        return Removed(id)

    return Work(job)
