"""Earlier answered questions, and the law that they rest on."""

import datetime
from dataclasses import dataclass, field, fields
from typing import Any, Literal

import orjson

from hereunder.types.changes import Edit
from hereunder.types.law import Part

CaseStatus = Literal["approved", "draft"]
CaseFormat = Literal["csv", "xlsx", "json", "jsonl"]
DateOrder = Literal["dmy", "mdy", "ymd"]


@dataclass(frozen=True, slots=True)
class Link:
    """A place in a law that a case relies on, with the wording that it relied on."""

    citation: str
    text: str  # empty if the case was confirmed after the provision had gone
    law: str
    version: datetime.date | None  # when the version with that wording began
    section: str
    paragraph: str = ""
    points: tuple[str, ...] = ()
    part: Part = "body"
    record: str = ""  # the id of the imported record, where the case names one
    written: str = ""  # as the case has it, in `rests_on` or in its text
    seen: bool = False  # a person had this wording before them, whatever the date of the case
    digest: str = ""  # of a document that has this wording on every day, so it need not be read

    @property
    def place(self) -> tuple[object, ...]:
        return self.law, self.part, self.section, self.paragraph, self.points, self.record


@dataclass(frozen=True, slots=True)
class Staleness:
    """What has become of a provision since a case relied on it."""

    citation: str
    kind: Literal["amended", "repealed", "removed"]
    old_text: str
    new_text: str
    edits: tuple[Edit, ...] = ()  # word by word, where it is amended


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    question: str
    answer: str
    support: str = ""  # the passage that the answer rests on
    entities: tuple[str, ...] = ()  # acts, parties, courts and concepts in the support
    source: str = ""  # the title or citation of the document that the support comes from
    url: str = ""
    rests_on: tuple[str, ...] = ()  # provisions, as citations or record ids
    source_id: str | None = None
    facts: str = ""
    date: datetime.date | None = None  # when the advice was given
    author: str = ""
    matter: str = ""
    tags: tuple[str, ...] = ()
    status: CaseStatus = "approved"  # a draft is never searched or shown to a model
    confirmed: datetime.date | None = None  # when a person last held it against the law
    extra: dict[str, str] = field(default_factory=dict, hash=False)  # the file's other columns
    links: tuple[Link, ...] = ()  # what it rests on, then what its text cites
    unlinked: tuple[str, ...] = ()  # citations that name nothing in the library
    stale: tuple[Staleness, ...] = field(default=(), compare=False)  # derived, never stored
    # Derived from all the above. A write that is `based_on` an older one is refused.
    version: str = field(default="", compare=False)
    # Digests of its file, of what identifies its row and of what the row said, for a rerun.
    imported: tuple[str, ...] = field(default=(), compare=False, metadata={"private": True})
    # Its place in a list once it has been edited, which gives it a new key.
    position: int = field(default=0, compare=False, metadata={"private": True})
    key: int = field(default=-1, compare=False, metadata={"private": True})

    @property
    def place_in_list(self) -> int:
        return self.position or self.key + 1

    @property
    def asked(self) -> str:
        return f"{self.facts} {self.question}"

    @property
    def whole(self) -> str:
        return f"{self.asked} {self.answer} {self.support}".lstrip()

    @property
    def citation(self) -> str:
        return ", ".join(filter(None, (f"case {self.id}", self.source)))


@dataclass(frozen=True, slots=True)
class CaseHit:
    case: Case
    score: float
    fields: dict[str, float]  # the similarities that make up the score


@dataclass(frozen=True, slots=True)
class CaseSearchResult:
    hits: tuple[CaseHit, ...]
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CasePage:
    """All but `total`, `offset` and `cases` are of the whole casebase, whatever the filters."""

    total: int
    offset: int
    cases: list[Case]
    tags: list[str]
    matters: list[str]
    authors: list[str]
    drafts: int
    stale: int


@dataclass(frozen=True, slots=True)
class SheetTop:
    """The first filled rows of a sheet, each with its line, to choose a header from."""

    name: str
    header_row: int | None  # None if no cases were read from it
    rows: tuple[tuple[int, tuple[str, ...]], ...]


@dataclass(frozen=True, slots=True)
class RejectedRow:
    line: int
    cause: str
    sheet: str = ""

    def __str__(self) -> str:
        sheet = f"sheet {self.sheet}, " if self.sheet else ""
        return f"{sheet}line {self.line}: {self.cause}"


@dataclass(frozen=True, slots=True)
class CaseImportReport:
    """Each of the `rows` is added, replaced, unchanged, a duplicate, deleted or rejected."""

    added: int
    replaced: int
    unchanged: int
    warnings: tuple[str, ...] = ()
    rows: int = 0
    duplicates: int = 0  # the same as an earlier row of the file
    deleted: int = 0  # imported from this file before, then deleted, and so left out
    rejected: tuple[RejectedRow, ...] = ()
    columns: dict[str, str] = field(default_factory=dict)  # by header, the field that it fills
    other_columns: tuple[str, ...] = ()  # kept in `Case.extra`
    preview: tuple[Case, ...] = ()  # the first few, in a dry run
    dry_run: bool = False
    sheets: tuple[SheetTop, ...] = ()  # in a dry run
    remembered: bool = False  # its columns were chosen in an earlier import
    version: str = ""  # of what it does to the library, for an import that follows a preview


@dataclass(frozen=True, slots=True)
class CaseDrafts:
    cases: tuple[Case, ...]
    warnings: tuple[str, ...] = ()  # among them, each proposal that failed its check


_STORED = tuple(f.name for f in fields(Case) if f.name not in ("stale", "version", "key"))


def case_to_json(case: Case) -> str:
    """As a store keeps it. Unlike the public form, it has no `stale` and has `imported`."""
    values = {name: value for name in _STORED if (value := getattr(case, name))}
    return orjson.dumps(values).decode()


def case_from_json(body: str | bytes, key: int = -1) -> Case:
    values: dict[str, Any] = {
        k: tuple(v) if isinstance(v, list) else v for k, v in orjson.loads(body).items()
    }
    values.pop("stale", None)
    for name in ("date", "confirmed"):
        values[name] = _day(values.get(name))
    values["links"] = tuple(map(link_from, values.get("links", ())))
    return Case(**values, key=key)


def link_from(values: dict[str, Any]) -> Link:
    decoded: dict[str, Any] = {
        "version": _day(values["version"]),
        "points": tuple(values["points"]),
    }
    return Link(**values | decoded)


def _day(written: str | None) -> datetime.date | None:
    return datetime.date.fromisoformat(written) if written else None
