"""What a request may say. Nothing here can name a path, an address or a model."""

import datetime
from typing import Annotated, Literal

from fastapi import Depends, HTTPException, Request
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, SkipValidation

from hereunder.errors import InputError
from hereunder.interfaces.http.jobs import Jobs
from hereunder.interfaces.http.settings import ServerSettings
from hereunder.interfaces.http.signatures import Signer
from hereunder.library import Library
from hereunder.settings import MAX_RESULTS, Method
from hereunder.text.dates import parse_date
from hereunder.types.answers import Answer
from hereunder.types.cases import CaseStatus
from hereunder.types.imports import OnConflict
from hereunder.types.law import DocumentKind
from hereunder.types.questions import MAX_ISSUES, MAX_QUERIES


async def _library(request: Request) -> Library:
    library: Library = request.app.state.library
    return library


async def _settings(request: Request) -> ServerSettings:
    settings: ServerSettings = request.app.state.settings
    return settings


async def _signer(request: Request) -> Signer:
    signer: Signer = request.app.state.signer
    return signer


async def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.jobs
    return jobs


async def refuse_strays(request: Request) -> None:
    """A misspelt `as_of` would give today's law, and a misspelt `dry_run` would store."""
    taken = request.scope["route"].dependant
    for place, sent, fields in (
        ("query", request.query_params, taken.query_params),
        ("form", await request.form(), taken.body_params),
    ):
        for name in sent.keys() - {field.alias for field in fields}:
            raise HTTPException(422, f"This route takes no `{name}` in its {place}.")


def require_model(library: Library, purpose: str) -> None:
    """To ask for what the server lacks is the client's mistake, unlike a model that is down."""
    if library.model is None:
        raise InputError(f"{purpose} needs a language model. Start the server with --model.")


def _day(written: object) -> datetime.date | None:
    return None if written in (None, "") else parse_date(str(written)[:100])


Served = Annotated[Library, Depends(_library)]
Settings = Annotated[ServerSettings, Depends(_settings)]
Running = Annotated[Jobs, Depends(_jobs)]
Signing = Annotated[Signer, Depends(_signer)]

Day = Annotated[datetime.date | None, BeforeValidator(_day)]
AsOf = Annotated[Day, Field(description="Use the law in force on this day, not today's.")]
Count = Annotated[int, Field(ge=1, le=MAX_RESULTS, description="How many to return.")]
Names = Annotated[list[str], Field(max_length=200)]
Within = Annotated[Names, Field(description="Only these acts or jurisdictions.")]
RestsOn = Annotated[Names, Field(description="Provisions, as ids or citations.")]
BasedOn = Annotated[
    str | None,
    Field(description="The version that you read. If it is outdated, 409 gives the `current` one."),
]
MemoFormat = Literal["docx", "md", "html"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class IssuePlan(BaseModel):
    model_config = ConfigDict(extra="allow")

    question: str
    queries: list[str] | None = Field(
        None, max_length=MAX_QUERIES, description="The rule sought, as a statute would word it."
    )
    provision: str | None = Field(None, description="The id or citation of the one to use.")
    further: Names = Field([], description="Others that govern together with it.")
    not_covered: bool = Field(False, description="No provision governs it.")


class AskRequest(BaseModel):
    """A batch row may have other keys. They are ignored, with a warning in the answer."""

    model_config = ConfigDict(extra="allow")

    question: str = Field(examples=["How soon must my landlord return my deposit?"])
    facts: str | None = None
    issues: list[IssuePlan] | None = Field(
        None, max_length=MAX_ISSUES, description="Your own plan, used in place of decomposition."
    )
    id: str | Annotated[int, Field(gt=-(2**53), lt=2**53)] | None = Field(
        None, description="Comes back in the answer."
    )
    as_of: AsOf = None
    within: Within = []
    method: Method = "auto"
    k: Count = Field(3, description="How many similar cases.")
    explain: bool = Field(False, description="Fill `trace` with queries, candidates and timings.")

    def ignored(self) -> list[str]:
        within = (f"issues.{key}" for issue in self.issues or () for key in issue.model_extra or ())
        return list(dict.fromkeys((*(self.model_extra or ()), *within)))


class SearchRequest(Body):
    query: str = Field(examples=["notice before a rent increase"])
    k: Count = 10
    as_of: AsOf = None
    within: Within = []


class VerifyRequest(Body):
    text: str
    facts: str = Field("", description="May supply figures that are not the law's.")
    as_of: AsOf = None


class CaseSearchRequest(Body):
    query: str
    k: Count = 3
    status: CaseStatus | None = None
    tag: str | None = None
    matter: str | None = None
    author: str | None = None
    text: str | None = None
    stale: bool = False


class Approval(Body):
    answer: SkipValidation[Answer] = Field(description="Exactly as `/api/ask` gave it.")
    seal: str = Field(description="The `Hereunder-Seal` that came with it.")
    text: str | None = Field(None, description="Your own wording.")
    question: str = Field("", description="In place of the answer's, as are the next two.")
    facts: str = ""
    rests_on: RestsOn = []
    tags: Names = []
    matter: str = ""
    author: str = ""


class NewCase(Body):
    question: str
    answer: str
    facts: str = ""
    rests_on: RestsOn = []
    tags: Names = []
    matter: str = ""
    author: str = ""
    as_of: Day = Field(None, description="The answer's own, so that its wording is the one kept.")


class CaseEdit(Body):
    """Only the fields that are sent change."""

    question: str = ""
    answer: str = ""
    facts: str = ""
    support: str = ""
    source: str = ""
    rests_on: RestsOn = []
    tags: Names = []
    matter: str = ""
    author: str = ""
    date: Day = None
    status: CaseStatus = "approved"


class DocumentEdit(Body):
    """Only the fields that are sent change."""

    title: str = ""
    in_force_from: Day = None
    short_names: Names = []
    kind: DocumentKind = "legislation"


class Choice(Body):
    """About one file of an import."""

    skip: bool = False
    title: str | None = None
    in_force_from: Day = None
    kind: DocumentKind | None = None
    on_conflict: OnConflict | None = None
    force: bool = False


class DraftRequest(Body):
    document: str = Field(description="The id of a document in the library.")
    count: int = Field(5, ge=1, le=50)
