"""Earlier answered questions."""

from dataclasses import dataclass, field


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
    key: int = field(default=-1, compare=False, metadata={"private": True})

    @property
    def whole(self) -> str:
        return f"{self.question} {self.answer} {self.support}"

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
class CaseImportReport:
    added: int
    replaced: int
    unchanged: int
    warnings: tuple[str, ...] = ()
