"""The labelled questions, each with the provisions of its act."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import orjson

from hereunder import PlannedIssue, Question
from hereunder.readers import read_laws
from hereunder.types.law import ParsedLaw, Provision

HERE = Path(__file__).parent
DATA = Path(os.environ.get("HEREUNDER_DATA", HERE.parent.parent / "shared/data"))
LANGUAGES = ("en", "ko", "zh", "de", "fr")


@dataclass(frozen=True)
class Labelled:
    question: Question
    kind: str
    expected: list[list[str]]  # for each provision needed, the citations that would each do
    key_phrase: str = ""
    plan: tuple[PlannedIssue, ...] = ()  # with queries by a model that had not seen the act

    @property
    def is_formal(self) -> bool:
        return self.kind == "lawyer"


@dataclass(frozen=True)
class Act:
    name: str
    language: str
    file: Path | None  # an invented act has none
    provisions: list[Provision]
    questions: list[Labelled]
    law: ParsedLaw | None = None


def acts(use: str, languages: tuple[str, ...] = LANGUAGES) -> Iterator[Act]:
    """`use` is a folder of questions/. No act is in two of them."""
    for language in languages:
        for path in sorted((HERE / "questions" / use / language).glob("*.jsonl")):
            source, *rows = map(orjson.loads, path.read_bytes().splitlines())
            laws = _laws_in(source["file"])
            law = next(x for x in laws if source.get("title") in (None, x.document.title))
            standing = [p for p in law.provisions if not p.repealed and p.part != "note"]
            questions = list(map(_labelled, rows))
            cited = {c for x in questions for needed in x.expected for c in needed}
            if unknown := cited - {p.citation for p in standing}:
                raise ValueError(f"{path} cites what its act lacks: {min(unknown)}")
            yield Act(path.stem, language, DATA / source["file"], standing, questions, law)


def invented_acts(languages: tuple[str, ...] = LANGUAGES) -> Iterator[Act]:
    """A row of rules/ is a heading, an invented provision, and questions that it answers."""
    for language in languages:
        for path in sorted((HERE / "rules" / language).glob("*.tsv")):
            provisions, questions = [], []
            for n, line in enumerate(path.read_text("utf-8").splitlines()):
                heading, text, *asked = line.split("\t")
                name = str(n)
                provisions.append(Provision(name, path.stem, name, text, name, heading=heading))
                questions += [Labelled(Question(x), "lay", [[name]]) for x in asked]
            yield Act(path.stem, language, None, provisions, questions)


@cache
def _laws_in(file: str) -> list[ParsedLaw]:
    return list(read_laws(DATA / file))


def _labelled(row: dict) -> Labelled:
    question = Question(row["question"], row.get("facts", ""))
    plan = tuple(PlannedIssue(x["question"], tuple(x["queries"])) for x in row.get("issues", ()))
    return Labelled(question, row["kind"], row["expected"], row.get("key_phrase", ""), plan)
