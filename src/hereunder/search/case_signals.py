"""The earlier cases most like a question, and the law that they point to."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from hereunder.arrays import Array, relative
from hereunder.cases.index import CaseIndex
from hereunder.cases.similarity import best_places
from hereunder.protocols import Store
from hereunder.search.matching import Vocabulary
from hereunder.search.queries import Queries
from hereunder.stores.entries import case_language
from hereunder.text.cues import subject_terms
from hereunder.text.tokens import terms
from hereunder.types.answers import Question
from hereunder.types.cases import Case
from hereunder.types.law import Provision

_CASES = 30  # for each issue
_NOMINATING = 8  # of those, how many put their provisions among the candidates
_MUCH_THE_SAME = {"question words": 0.6, "question": 0.8}
_ACTS = 12
_BORROWED_TERMS = 40
_DEPTH, _NOMINATED = 300, 30  # of each search, how many hits are scored, and how many proposed


@dataclass(frozen=True, slots=True)
class SimilarCases:
    """Arrays are by issue and case."""

    grounds: Sequence[Sequence[Provision]]  # by case
    closeness: Array  # the closest case has 1
    covered: Array  # the share of the issue's words that the case has, by idf
    echo: Array  # how nearly the case asked the same thing in the same words
    # Of cases that say what they rest on, since a text may cite a provision in passing:
    vouches: Array  # whether it asked much the same as the issue
    settles: Array  # whether it asked this very thing, on the same facts
    by_own_words: list[dict[int, float]]  # by issue: BM25 within the acts that the cases rest on
    by_their_words: list[dict[int, float]]  # the same, for the words that the cases share
    nominated: set[int]
    warnings: tuple[str, ...]


class CaseSignals:
    """Serves one catalog, and so one revision of the store."""

    def __init__(
        self,
        store: Store,
        index: CaseIndex,
        weights: Mapping[str, float],
        grounds: Callable[[Case], Sequence[Provision]],
    ) -> None:
        self._store, self.index, self._weights = store, index, weights
        self.grounds = lru_cache(maxsize=1 << 15)(lambda place: grounds(index.cases[place]))
        self._terms = lru_cache(maxsize=2048)(lambda place: _terms_of(index.cases[place]))

    def similar(
        self, queries: Queries, vocabulary: Vocabulary, without: Collection[int] = ()
    ) -> SimilarCases | None:
        """`without` names cases, by place, to leave out."""
        question, bags = queries.question, [queries.bags[x] for x in queries.by_role["issue"]]
        if not self.index.cases:
            return None
        issues = [issue.question for issue in question.issues]
        similarity = self.index.similarity(question, issues)
        rows = [similarity.texts.index(issue) for issue in issues]
        allowed, scores = similarity.alike()[rows], similarity.scores(self._weights)
        allowed[:, list(without)] = False
        scores = np.array([similarity.blended(scores, issue) for issue in issues])
        best = [
            [place for place in best_places(*pair, _CASES).tolist() if self.grounds(place)]
            for pair in zip(scores, allowed, strict=True)
        ]
        if not (places := sorted(set().union(*best))):
            return None

        among = np.array([np.isin(places, own) for own in best])
        closeness = relative(scores[:, places].clip(0.01) * among)
        grounds, held = list(map(self.grounds, places)), list(map(self._terms, places))
        searches: list[Mapping[str, float]] = [
            *bags,
            *(_shared_terms(held, row**4) for row in closeness),
        ]
        acts = _likely_acts(grounds, (closeness**2).sum(axis=0))
        found = list(map(dict, self._store.search_words("provisions", searches, _DEPTH, acts)))
        nominated = {p.key for own in best for n in own[:_NOMINATING] for p in self.grounds(n)}

        cases = [self.index.cases[place] for place in places]
        declared = among * np.array([bool(case.rests_on) for case in cases])
        none = np.zeros_like(similarity.fields["words"])
        alike = {name: similarity.fields.get(name, none)[:, places] for name in _MUCH_THE_SAME}
        vouches = np.any([alike[name][rows] >= x for name, x in _MUCH_THE_SAME.items()], axis=0)
        echo = np.maximum(alike["question words"][rows], alike["question words"][0]) * among
        settles = _asked_the_same(
            question, cases, declared * (echo > _MUCH_THE_SAME["question words"])
        )
        return SimilarCases(
            grounds,
            closeness,
            _covered(vocabulary, bags, held) * among,
            echo,
            vouches * declared * ~settles,
            settles,
            found[: len(bags)],
            found[len(bags) :],
            nominated.union(*(islice(hits, _NOMINATED) for hits in found)),
            similarity.warnings,
        )


def _terms_of(case: Case) -> Counter[str]:
    return subject_terms(case.whole, case_language(case))


def _covered(
    vocabulary: Vocabulary, bags: Sequence[Mapping[str, float]], held: Sequence[Collection[str]]
) -> Array:
    weights = vocabulary.weights(bags)
    holds = np.array([[term in own for own in held] for term in vocabulary.ids], np.float32)
    shares: Array = weights @ holds.reshape(-1, len(held)) / (weights.sum(axis=1)[:, None] + 1e-9)
    return shares


def _asked_the_same(question: Question, cases: Sequence[Case], possible: Array) -> Array:
    same = np.zeros_like(possible)
    for row, n in zip(*np.nonzero(possible), strict=True):
        asked = question.whole, f"{question.facts} {question.issues[row].question}"
        same[row, n] = terms(cases[n].asked) in map(terms, asked)
    return same


def _likely_acts(grounds: Sequence[Sequence[Provision]], weights: Array) -> frozenset[str]:
    votes: Counter[str] = Counter()
    for provisions, weight in zip(grounds, weights.tolist(), strict=True):
        votes.update(dict.fromkeys((p.document_id for p in provisions), weight))
    return frozenset(act for act, _ in votes.most_common(_ACTS))


def _shared_terms(held: Sequence[Mapping[str, int]], weights: Array) -> dict[str, float]:
    """Advice restates the law, so its words lead from a lay question to the statute's own."""
    votes: Counter[str] = Counter()
    for n in np.argsort(-weights)[:_NOMINATING]:
        if weight := float(weights[n]):
            votes.update({term: weight * count**0.5 for term, count in held[n].items()})
    return dict(votes.most_common(_BORROWED_TERMS))
