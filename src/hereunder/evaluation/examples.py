"""Test questions with the sources that they should be answered from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from hereunder.types.answers import Question

Kind = Literal["koblex", "beir", "two-parent", "citations"]


@dataclass(frozen=True, slots=True)
class Example:
    question: Question
    # Record ids (a provision's or case's source_id) or citations, each with its relevance grade.
    # Empty where the library should not cover the question.
    gold: Mapping[str, int]
    hops: int
    answer: str = ""  # the reference answer
    splits: tuple[str, ...] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)  # other names of the gold
    gold_texts: Mapping[str, str] = field(default_factory=dict)  # where the questions carry them
    where: str = ""  # file and line, for messages

    @property
    def id(self) -> str:
        return str(self.question.id)


@dataclass(frozen=True, slots=True)
class Dataset:
    name: str
    kind: Kind
    examples: tuple[Example, ...]
    unanswerable: tuple[Example, ...] = ()
    corpus: Path | None = None
    casebase: Path | None = None

    @property
    def questions(self) -> tuple[Example, ...]:
        return self.examples + self.unanswerable
