"""What a question itself says about where to look: the provisions and laws that it names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from hereunder.catalog import Catalog, Resolution
from hereunder.text.clauses import asked_in
from hereunder.text.cues import asks_for, asks_only_for_text, is_cited_in_passing
from hereunder.types.answers import Question

_BRACKETS = re.compile(r"\[(?=\D)|(?<=\D)\]")  # as in "Article 5 of [the GDPR]"


@dataclass(frozen=True)
class Mentions:
    every: list[Resolution]  # in the question and the facts
    asked_about: list[list[Resolution]]  # by issue
    looks_up: list[bool]  # by issue: it asks only what its citations say
    # By issue: the keys that its citations leave open to it. Empty where it cites nothing.
    confined_to: list[set[int]]
    scope: frozenset[str] | None  # the documents of the acts or the country that it names
    absent_laws: tuple[str, ...]

    @classmethod
    def of(cls, question: Question, catalog: Catalog) -> Self:
        whole = _plain(question.whole)
        every = catalog.cited_in(whole)
        # "The fine for breaching Article 33" is not in Article 33.
        in_passing = [r for r in every if is_cited_in_passing(whole[: r.start], whole[r.end :])]
        asked_about, looks_up = [], []
        for issue in question.issues:
            words = _plain(" ".join(asked_in(issue.question)))
            # The whole question knows best which act a citation belongs to.
            own = [r for r in every if _written(r).search(words)]
            if not own and issue.question not in question.whole:
                own = catalog.cited_in(words)
            for resolution in own:
                words = _written(resolution).sub(" ", words)
            asked_about.append([r for r in own if r not in in_passing])
            looks_up.append(bool(own) and asks_only_for_text(words))
        breached = (p for r in in_passing if r.status == "found" for p in r.provisions)
        penalties = {penalty.key for p in breached for penalty in catalog.penalties_for(p)}
        confined_to = [
            keys_of(cited) or (penalties if asks_for("penalty", issue.question) else set())
            for issue, cited in zip(question.issues, asked_about, strict=True)
        ]
        named = catalog.scope_named(whole)
        return cls(every, asked_about, looks_up, confined_to, named.documents, named.absent)

    @cached_property
    def keys(self) -> set[int]:
        return keys_of(self.every).union(*self.confined_to)

    @property
    def warnings(self) -> list[str]:
        return [f"{r.written}: {r.note}" for r in self.every if r.status != "found" and r.note]


def keys_of(resolutions: Iterable[Resolution]) -> set[int]:
    return {p.key for r in resolutions if r.status == "found" for p in r.provisions}


def _written(resolution: Resolution) -> re.Pattern[str]:
    words = r"\s+".join(map(re.escape, resolution.written.split()))
    return re.compile(rf"{words}(?![\d(])", re.IGNORECASE)


def _plain(text: str) -> str:
    return _BRACKETS.sub("", text)
