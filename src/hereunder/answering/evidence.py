"""The sources that an answer may rest on, and how each is shown to the model and the reader."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from hereunder.answering.examples import case_text, distinct
from hereunder.cases.staleness import stale_notice
from hereunder.citations.numbering import strip_label
from hereunder.languages import DEFAULT
from hereunder.search.quotation import operative_words
from hereunder.settings import AskOptions
from hereunder.text.cues import states
from hereunder.text.phrases import in_quotes, labelled, phrase, under_label
from hereunder.text.tokens import terms
from hereunder.types.answers import Citation, CitationStatus, Issue, RelatedKind
from hereunder.types.cases import Case
from hereunder.types.law import DocumentKind, Provision

Role = Literal["governing", RelatedKind, "second search"]
_MOST_NEEDED_FIRST: tuple[Role, ...] = get_args(Role)
NOT_STATUTE = ("recital", "judgment", "guidance", "opinion", "contract")
_LABELLED = ("exception", "penalty", *NOT_STATUTE)
_AROUND_A_DEFINITION = 600  # characters
_FINAL_STOP = re.compile(r"[.。]?\Z")


@dataclass(frozen=True, slots=True)
class Evidence:
    role: Role
    item: Provision | Case
    words: str  # exactly as stored
    key: str = ""
    context: str = ""  # what the model is shown of a case, where that is more than its words
    kind: DocumentKind = "legislation"  # of a governing provision's document

    @classmethod
    def of(cls, role: Role, provision: Provision, question: str, key: str = "") -> Self:
        return cls(role, provision, operative_words(provision, question), key)

    @property
    def is_quoted(self) -> bool:
        """Whether an answer by quotation includes it."""
        return self.role in ("governing", "exception", "penalty")

    @property
    def citation(self) -> str:
        return self.item.citation

    @property
    def label(self) -> str:
        return self.role if self.kind == "legislation" else self.kind

    def listed(self) -> str:
        if isinstance(self.item, Case):
            return f"[{self.key}] Earlier case: {self.context}"
        # On one line, so that no text can pose as another source.
        return " ".join(f"[{self.key}] {self._kind()}: {self.shown()}".split())

    def shown(self) -> str:
        """A definition's own words may be a fragment, so they come with the rest of their lines."""
        if isinstance(self.item, Provision) and self.role == "definition":
            before, found, after = self.item.text.partition(self.words)
            opening, close = before.rpartition("\n")[2], after.partition("\n")[0]
            if found and len(opening) + len(close) <= _AROUND_A_DEFINITION:
                return f"{opening}{found}{close}"
        return f"{self._lead_in()} {self.words}"

    def quoted(self, language: str) -> str:
        label = under_label(language, self.label) if self.label in _LABELLED else ""
        parts = (*filter(None, [self._lead_in()]), self.words)
        words = " ".join(in_quotes(language, part) for part in parts)
        return label + labelled(language, self.citation, words)

    def share_of(self, sentence: str) -> float:
        """How many of a sentence's terms are its own."""
        said = set(terms(sentence))
        return len(said.intersection(terms(self.listed()))) / max(1, len(said))

    def without_labels(self, sentence: str) -> str:
        """Small models copy the heading and number that a source is listed under."""
        return strip_label(sentence.strip().removeprefix(f"{self._kind()}:").strip())

    def supporting(self, sentence: str) -> str:
        return _FINAL_STOP.sub(lambda stop: f" ({self.citation}){stop[0]}", sentence, count=1)

    def cited(self, claim: str, status: CitationStatus = "verified") -> Citation:
        if isinstance(self.item, Provision):
            return Citation(self.citation, status, provision_id=self.item.id, claim=claim)
        stale = stale_notice(self.item)
        status = "not_in_force" if stale else status
        return Citation(self.citation, status, case_id=self.item.id, claim=claim, detail=stale)

    def overruled(self, language: str) -> list[str]:
        """Of a stale case, the notice and the law as it now reads."""
        if isinstance(self.item, Provision) or not self.item.stale:
            return []
        lines = [(self.citation, stale_notice(self.item, language))]
        lines += [
            (c.citation, in_quotes(language, c.new_text)) for c in self.item.stale if c.new_text
        ]
        return ["\n".join(labelled(language, *line) for line in lines)]

    def _kind(self) -> str:
        if isinstance(self.item, Provision) and self.label == "governing":
            return self.item.heading
        is_statute = self.label not in NOT_STATUTE
        return self.role.capitalize() if is_statute else phrase(DEFAULT.code, self.label)

    def _lead_in(self) -> str:
        lead_in = self.item.lead_in if isinstance(self.item, Provision) else ""
        is_definition = states("definition", self.words[:100])
        return (
            "" if lead_in in self.words or is_definition or self.role == "definition" else lead_in
        )


def evidence_for(issues: Sequence[Issue], options: AskOptions) -> list[Evidence]:
    """What an answer may rest on, the most needed first."""
    found = [source for issue in issues for source in _sources(issue, options)]
    unique: dict[str, Evidence] = {}
    for source in sorted(found, key=lambda source: _MOST_NEEDED_FIRST.index(source.role)):
        unique.setdefault(source.citation, source)
    return [replace(source, key=f"S{n}") for n, source in enumerate(unique.values(), 1)]


def _sources(issue: Issue, options: AskOptions) -> Iterator[Evidence]:
    # A paper's raw run, which is unchecked, sees what the paper shows it: no more and no less.
    if issue.status not in ("answered", "possible"):
        return
    if issue.provision is None:
        cases, support_only = [hit.case for hit in issue.cases], options.context == "support"
        for case in distinct(cases) if options.check else cases:
            words = case.support if support_only and case.support else case.answer
            yield Evidence("governing", case, words, context=case_text(case, support_only))
        return
    yield Evidence("governing", issue.provision, issue.quotation, kind=issue.kind)
    kinds = {candidate.provision: candidate.kind for candidate in issue.candidates}
    for provision in issue.further:
        source = Evidence.of("governing", provision, issue.question)
        yield replace(source, kind=kinds.get(provision, issue.kind))
    if options.check:
        yield from (Evidence(r.kind, r.provision, r.quotation) for r in issue.related)
