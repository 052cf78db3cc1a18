"""Questions, and the answers to them."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from hereunder.types.cases import CaseHit
from hereunder.types.law import Document, DocumentKind, Hit, Provision
from hereunder.types.verification import Item

IssueStatus = Literal["answered", "possible", "not_covered", "failed"]
RelatedKind = Literal[
    "exception", "penalty", "definition", "reference", "recital", "judgment", "guidance", "opinion"
]
CitationStatus = Literal[
    "verified",
    "exists",
    "doubtful",
    "quote_mismatch",
    "figure_mismatch",
    "no_such_provision",
    "not_in_force",
    "unchecked",
]


@dataclass(frozen=True, slots=True)
class PlannedIssue:
    question: str
    queries: tuple[str, ...] = ()  # search input only, never authority
    provision: str = ""  # the id or citation of the one that the user says governs
    further: tuple[str, ...] = ()  # others that the user says govern with it
    not_covered: bool = False  # the user says that none governs

    @property
    def is_decided(self) -> bool:
        return bool(self.provision) or self.not_covered


@dataclass(frozen=True, slots=True)
class Question:
    question: str
    facts: str = ""
    issues: tuple[PlannedIssue, ...] = ()  # the caller's own plan, used in place of decomposition
    id: str | int | None = None
    as_of: date | None = None  # the day of the law for this question, whatever the options say

    @property
    def whole(self) -> str:
        return f"{self.facts} {self.question}".strip()


@dataclass(frozen=True, slots=True)
class Related:
    """A provision that limits or explains the governing one. A recital does not bind."""

    kind: RelatedKind
    provision: Provision
    reason: str
    quotation: str  # the exact words of it that matter


@dataclass(frozen=True, slots=True)
class Candidate:
    """A provision that may govern an issue."""

    provision: Provision
    quotation: str  # its operative words
    kind: DocumentKind = "legislation"


@dataclass(frozen=True, slots=True)
class Issue:
    question: str
    status: IssueStatus
    provision: Provision | None = None  # of a possible issue, only the likeliest
    quotation: str = ""  # the operative words, exactly as they stand in the provision
    confidence: float | None = None  # the ranker's estimate that this provision governs
    further: tuple[Provision, ...] = ()  # where a method selects several for one issue
    related: tuple[Related, ...] = ()
    near_misses: tuple[Hit, ...] = ()  # other candidates; never authority
    cases: tuple[CaseHit, ...] = ()
    note: str = ""  # why it is not covered or failed, or what else the reader must be told
    chosen_by_user: bool = False
    candidates: tuple[Candidate, ...] = ()  # best first, beginning with `provision`
    key_phrase: str | None = None  # the provision's exact words for the period or amount asked for
    # What a model drafted on it. Each sentence of the rule was checked, and carries its citation.
    rule: tuple[str, ...] = ()
    application: tuple[str, ...] = ()  # the model's reasoning from the rule to the facts
    gaps: tuple[str, ...] = ()  # the facts or law that the model found missing
    kind: DocumentKind = "legislation"  # of the document that `provision` is from


@dataclass(frozen=True, slots=True)
class Citation:
    """A citation in an answer or in a checked text, and whether it holds."""

    citation: str
    status: CitationStatus
    provision_id: str | None = None
    case_id: str | None = None
    claim: str = ""  # the sentence that it supports
    detail: str = ""  # why it is not verified
    actual_text: str = ""  # the real words, beside a mismatch
    start: int | None = None  # where it stands in a checked text
    end: int | None = None
    suggestion: str | None = None  # of a doubtful one, a provision that seems to say this


@dataclass(frozen=True, slots=True)
class CrossReference:
    """A citation in the text of a provision. The members of a list share their offsets."""

    start: int
    end: int
    citation: str
    document_id: str
    provision_ids: tuple[str, ...]
    in_force: bool


@dataclass(frozen=True, slots=True)
class Verification:
    citations: tuple[Citation, ...]
    warnings: tuple[str, ...] = ()
    items: tuple[Item, ...] = ()  # every figure and quotation


@dataclass(frozen=True, slots=True)
class Usage:
    """Calls to the language model. Tokens include those of replies that came from the cache."""

    calls: int = 0
    cached_calls: int = 0
    prompt_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0.0  # the whole question, searching included


@dataclass(frozen=True, slots=True)
class Step:
    """One entry of the trace."""

    name: str
    seconds: float
    detail: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Answer:
    question: str
    text: str
    kind: Literal["quotation", "draft"]
    method: str
    as_of: date
    facts: str = ""
    language: str = "en"
    model: str | None = None
    issues: tuple[Issue, ...] = ()
    cases: tuple[CaseHit, ...] = ()
    citations: tuple[Citation, ...] = ()
    documents: tuple[Document, ...] = ()  # the versions used
    warnings: tuple[str, ...] = ()
    usage: Usage = field(default_factory=Usage)
    trace: tuple[Step, ...] = ()  # filled when asked to explain
    id: str | int | None = None
    short_answer: str = ""  # the model's conclusion, with which `text` opens
    edited: bool = False  # `text` is the user's own
    searched: tuple[str, ...] = ()  # the titles of the first acts in scope that are plainly public
    searched_count: int = 0  # of all the legislation in scope
    # What is not for a client's eyes, since it may come from other matters.
    from_cases: bool = False  # `text`, `short_answer` and `citations` rest on earlier cases
    unnamed_contracts: tuple[str, ...] = ()  # titles: it rests on them, and the user did not say to
