"""Laws, their dated versions, and the provisions in a version."""

from dataclasses import dataclass, field, fields, make_dataclass
from datetime import date
from typing import Any, Literal

# Only the body counts as sections. Front matter is what stands before it, such as a long title.
# The numbered paragraphs of a judgment or an opinion that are not its author's own view: what a
# party argued, the facts and the questions referred, legislation that is set out, and a dissent.
Reported = Literal["submission", "background", "quotation", "dissent"]
Part = Literal["body", "front", "recital", "schedule", "addendum", "note", Reported]
REPORTED: dict[str, str] = {
    "submission": "a party's argument",
    "background": "background to the case",
    "quotation": "quoted legislation",
    "dissent": "from a dissent or a separate opinion",
}
Repeal = date | Literal["undated"] | None
DocumentKind = Literal["legislation", "judgment", "opinion", "guidance", "contract"]
Outcome = Literal["added", "replaced", "unchanged", "undecided"]

NOT_YET = date.max  # the start of a provision that awaits a commencement order


@dataclass(frozen=True, slots=True)
class Unapplied:
    """An amendment that the publisher lists but has not yet worked into the wording."""

    section: str  # as Provision.section has it; empty if it is to a part or the whole act
    by: str  # the title of the amending law
    in_force_from: date | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """One version of a law. All versions of a law share `law`."""

    id: str
    law: str
    title: str
    language: str  # ISO 639-1
    style: str  # how its citations are written: a key of citations.styles.STYLES
    short_names: tuple[str, ...] = ()
    jurisdiction: str = ""  # lower-case ISO 3166 code or "eu"; empty where the source does not say
    in_force_from: date | None = None
    repealed: Repeal = None
    sections: int = 0
    source: str = ""  # the file or URL that it was read from
    digest: str = ""  # of its content; set by the library
    kind: DocumentKind = "legislation"
    current_to: date | None = None  # the day up to which the source has worked amendments in
    as_enacted: bool = False  # the source says that no amendment is worked in
    origin: str = ""  # the official id or URL that a newer text can be fetched from
    fetched: date | None = None  # when its official publisher last gave it as the latest text
    unapplied: tuple[Unapplied, ...] = ()
    read_as: str = ""  # the id that its file gave it, before any correction; set by the library
    corrected: tuple[str, ...] = ()  # the fields that the user set, which outlast a new import


@dataclass(frozen=True, slots=True)
class Provision:
    """The smallest unit that is stored and ranked: a paragraph, or a section that has none."""

    id: str  # the document's id, a slash, and a path that is unique in the document
    document_id: str
    citation: str
    text: str  # verbatim, with its own label such as "(1)", and its points; no heading
    section: str  # "33", "5A", "32.2"; "43-2" for one inserted after 43; CJK numerals as digits
    paragraph: str = ""
    point: str = ""  # only where the source stores a point as a record of its own
    heading: str = ""
    part: Part = "body"
    parents: tuple[str, ...] = ()  # headings above the section, outermost first
    lead_in: str = ""  # the words that introduce a point that is stored on its own
    location: str = ""  # "page 52", "line 389", "#art_33"
    repealed: bool = False
    in_force_from: date | None = None  # only where it differs from the document's
    in_force_until: date | None = None  # the first day on which this wording no longer applies
    source_id: str | None = None
    # Given by the store. Keys rise by one in reading order within a document, and are not reused.
    key: int = field(default=-1, compare=False, metadata={"private": True})

    @property
    def record(self) -> tuple[str, str]:
        """Shared by the paragraphs that one imported record was split into."""
        return self.document_id, self.source_id or self.id

    @property
    def cited_part(self) -> Part:
        """The part that a citation finds it in: a judgment's paragraphs are all one run."""
        return "body" if self.part in REPORTED else self.part

    def in_force_on(self, day: date) -> bool:
        """Whether its own dates allow it. Those of its document are the catalog's concern."""
        started = self.in_force_from is None or self.in_force_from <= day
        ended = self.in_force_until is not None and self.in_force_until <= day
        return started and not ended and not self.repealed


_Unfrozen: Any = make_dataclass("_Unfrozen", [f.name for f in fields(Provision)], slots=True)


def new_provision(*every_field: object) -> Provision:
    """For making thousands: a frozen class sets its fields five times more slowly."""
    provision: Provision = _Unfrozen(*every_field)
    provision.__class__ = Provision
    return provision


@dataclass(frozen=True, slots=True)
class Upload:
    """A file given by its content. Its name is only a label, and is never opened or fetched."""

    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class ParsedLaw:
    """What a reader makes of one law in a file."""

    document: Document
    provisions: tuple[Provision, ...]
    gaps: tuple[str, ...] = ()  # reasons to doubt that it was read rightly, in plain words
    dropped: tuple[str, ...] = ()  # text left out, each with the reason
    supersedes: str = ""  # the id of an undated copy that goes when this is stored
    notices: tuple[str, ...] = ()  # no doubt, but worth knowing: what its language lacks


@dataclass(frozen=True, slots=True)
class ImportedLaw:
    document: Document
    outcome: Outcome
    provisions: int
    parts: dict[str, int]  # how many sections, recitals, schedules... by part
    gaps: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    file: int = 0  # which of the files it came from, counted from 0
    rival: Document | None = None  # a text in the library that claims the same act and date


@dataclass(frozen=True, slots=True)
class ImportReport:
    documents: tuple[ImportedLaw, ...]
    failed: tuple[str, ...] = ()  # files of a folder that could not be read, each with the cause
    warnings: tuple[str, ...] = ()
    dry_run: bool = False
    version: str = ""  # of what it does to the library, for an import that follows a preview


@dataclass(frozen=True, slots=True)
class Passage:
    """The whole unit that a citation names."""

    citation: str
    text: str
    heading: str
    document: Document
    provisions: tuple[Provision, ...]
    refers_to: tuple[str, ...] = ()  # citations
    referred_to_by: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Hit:
    provision: Provision
    score: float


@dataclass(frozen=True, slots=True)
class SearchResult:
    hits: tuple[Hit, ...]
    warnings: tuple[str, ...] = ()
