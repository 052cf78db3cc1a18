"""The sources that an answer may rest on, and how each is shown to the model and the reader."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from hereunder.retrieval.quotation import operative_words
from hereunder.settings import AskOptions
from hereunder.text.cues import states
from hereunder.text.numbering import strip_label
from hereunder.text.phrases import phrase
from hereunder.text.tokens import terms
from hereunder.types.answers import Citation, Issue
from hereunder.types.cases import Case
from hereunder.types.law import Provision

Role = Literal["governing", "exception", "definition", "reference", "case"]
_MOST_NEEDED_FIRST: tuple[Role, ...] = ("governing", "exception", "definition", "reference", "case")
_FINAL_STOP = re.compile(r"[.。]?\Z")


@dataclass(frozen=True, slots=True)
class Source:
    role: Role
    item: Provision | Case
    words: str  # exactly as stored
    key: str = ""
    context: str = ""  # what the model is shown of a case, where that is more than its words

    @property
    def is_quoted(self) -> bool:
        """Whether an answer by quotation includes it."""
        return self.role in ("governing", "exception")

    @property
    def citation(self) -> str:
        return self.item.citation

    def listed(self) -> str:
        if isinstance(self.item, Case):
            return f"[{self.key}] Earlier case: {self.context}"
        # On one line, so that no text can pose as another source.
        return " ".join(f"[{self.key}] {self._kind()}: {self._lead_in()} {self.words}".split())

    def quoted(self, language: str) -> str:
        label = f"{phrase(language, 'exception')}: " if self.role == "exception" else ""
        lead_in = self._lead_in()
        return f"{label}{self.citation}: {f'“{lead_in}” ' if lead_in else ''}“{self.words}”"

    def share_of(self, sentence: str) -> float:
        """How many of a sentence's terms are its own."""
        said = set(terms(sentence))
        return len(said.intersection(terms(self.listed()))) / max(1, len(said))

    def without_labels(self, sentence: str) -> str:
        """Small models copy the heading and number that a source is listed under."""
        return strip_label(sentence.strip().removeprefix(f"{self._kind()}:").strip())

    def supporting(self, sentence: str) -> str:
        return _FINAL_STOP.sub(lambda stop: f" ({self.citation}){stop[0]}", sentence, count=1)

    def cited(self, claim: str) -> Citation:
        if isinstance(self.item, Provision):
            return Citation(self.citation, "verified", provision_id=self.item.id, claim=claim)
        return Citation(self.citation, "verified", case_id=self.item.id, claim=claim)

    def _kind(self) -> str:
        if isinstance(self.item, Provision) and self.role == "governing":
            return self.item.heading
        return self.role.capitalize()

    def _lead_in(self) -> str:
        lead_in = self.item.lead_in if isinstance(self.item, Provision) else ""
        is_definition = states("definition", self.words[:100])
        return (
            "" if lead_in in self.words or is_definition or self.role == "definition" else lead_in
        )


def evidence_for(issues: Sequence[Issue], options: AskOptions) -> list[Source]:
    found = [source for issue in issues for source in _sources(issue, options)]
    distinct: dict[str, Source] = {}
    for source in sorted(found, key=lambda source: _MOST_NEEDED_FIRST.index(source.role)):
        distinct.setdefault(source.citation, source)
    return [replace(source, key=f"S{n}") for n, source in enumerate(distinct.values(), 1)]


def _sources(issue: Issue, options: AskOptions) -> Iterator[Source]:
    if issue.status != "answered":
        return
    if issue.provision is None:
        yield from (_case("governing", hit.case, options) for hit in issue.cases)
        return
    yield Source("governing", issue.provision, issue.quotation)
    yield from (Source("governing", p, operative_words(p, issue.question)) for p in issue.further)
    if options.check:  # a paper's raw run sees what the paper shows it, and no more
        yield from (Source(r.kind, r.provision, r.quotation) for r in issue.related)
    yield from (_case("case", hit.case, options) for hit in issue.cases[:1])


def _case(role: Role, case: Case, options: AskOptions) -> Source:
    full = f"Question: {case.question} Support: {case.support} Answer: {case.answer}"
    if options.context == "support" and case.support:
        return Source(role, case, case.support, context=" ".join(case.support.split()))
    return Source(role, case, case.answer, context=" ".join(full.split()))
