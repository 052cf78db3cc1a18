"""Gathering the provisions worth ranking: by citation, by words, by meaning and by structure."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import chain
from typing import Self

from hereunder.catalog import Catalog
from hereunder.protocols import Scored, Store
from hereunder.text.cues import subject_terms
from hereunder.types.answers import Question
from hereunder.types.law import Provision

_HITS = 150  # shared among a question's searches
_LEAST_DEPTH = 30
_CONTEXT_WEIGHT = 0.3


@dataclass(frozen=True, slots=True)
class Queries:
    """The texts that stand for a question, each with its terms."""

    issues: list[str]
    rules: list[str]  # an issue's parametric queries, or the issue again where it has none
    question: str
    whole: str  # with the facts
    bags: dict[str, Counter[str]]

    @classmethod
    def of(cls, question: Question, expanded: Callable[[str], str]) -> Self:
        issues = [expanded(issue.question) for issue in question.issues]
        rules = [expanded("\n".join(i.queries) or i.question) for i in question.issues]
        asked, whole = expanded(question.question), expanded(question.whole)
        bags = {text: subject_terms(text) for text in (*issues, *rules, asked, whole)}
        return cls(issues, rules, asked, whole, bags)

    @property
    def searched(self) -> list[str]:
        return list(dict.fromkeys([self.whole, *self.issues, *self.rules]))

    def depth(self, least: int, channels: int) -> int:
        return max(least, _LEAST_DEPTH, _HITS // (channels * len(self.searched)))

    def by_role(self) -> dict[str, list[str]]:
        roles = {"issue": self.issues, "rule": self.rules}
        return roles | {"question": [self.question], "whole": [self.whole]}


def gather(
    store: Store,
    catalog: Catalog,
    queries: Queries,
    cited: Collection[int],
    nearest: list[Scored],
    least: int,
) -> list[Provision]:
    """The hits of every channel with the rest of their sections, in order of key."""
    context = dict.fromkeys(queries.bags[queries.whole], _CONTEXT_WEIGHT)
    searches = [context | dict.fromkeys(queries.bags[text], 1.0) for text in queries.searched]
    depth = queries.depth(least, channels=1 + any(nearest))
    lists = nearest + store.search_words("provisions", searches, depth, catalog.scope)
    keys = {key for key, _ in chain(*lists)}.union(cited)
    return [provision for provision in store.sections_around(keys) if catalog.in_force(provision)]
