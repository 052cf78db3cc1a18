"""Laws from their official publishers. A request may name an id, never an address or a path."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from hereunder.interfaces.http.bodies import Body, Names, Running, Served
from hereunder.interfaces.http.routes import STREAMED
from hereunder.interfaces.http.work import Work, report_progress
from hereunder.publishers.ids import parse_id
from hereunder.publishers.well_known import WELL_KNOWN
from hereunder.types.law import ImportReport
from hereunder.types.updates import UpdateReport, WellKnownAct

router = APIRouter(tags=["Laws"])


class OfficialIds(Body):
    ids: Annotated[
        list[Annotated[str, Field(max_length=200)]],
        Field(min_length=1, max_length=50, description="Official ids or well-known names."),
    ]
    dry_run: Annotated[bool, Field(description="Report, and store nothing.")] = False


class LawsToUpdate(Body):
    laws: Annotated[Names, Field(description="With none, all that have an origin.")] = Field([])


@router.get("/official", response_model=list[WellKnownAct])
async def list_well_known() -> Work:
    """The acts that can be added by name."""
    return Work(lambda: WELL_KNOWN)


@router.post("/official", response_model=ImportReport, responses=STREAMED)
async def add_official(body: OfficialIds, library: Served, jobs: Running) -> Work:
    """Fetch laws from their publishers, who are sent nothing but the ids."""
    ids = [parse_id(id) for id in body.ids]

    def add() -> ImportReport:
        from hereunder.publishers.fetching import fetch

        texts = []  # fetched here, since `add` would prefer a file of the same name
        for done, id in enumerate(ids):
            report_progress("Fetching", done, len(ids))
            texts.append(fetch(id))
        return library.add(*texts, dry_run=body.dry_run)

    job = None if body.dry_run else jobs.start("laws", body.ids)
    return Work(add, streams=True, job=job, dry_run=body.dry_run)


@router.post("/update", response_model=UpdateReport, responses=STREAMED)
async def update_laws(library: Served, jobs: Running, body: LawsToUpdate | None = None) -> Work:
    """Bring each newer text as a new version. If any law fails, nothing changes."""
    laws = body.laws if body else []
    return Work(lambda: library.update(*laws), streams=True, job=jobs.start("laws", laws))
