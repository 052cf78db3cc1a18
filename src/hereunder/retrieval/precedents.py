"""The earlier cases most like a question, and the law that they point to."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from hereunder.protocols import Store
from hereunder.retrieval.case_index import CaseIndex
from hereunder.retrieval.likeness import best_places
from hereunder.retrieval.matching import Array, Vocabulary, relative
from hereunder.text.cues import subject_terms
from hereunder.text.tokens import terms as terms_of
from hereunder.types.answers import Question
from hereunder.types.cases import Case
from hereunder.types.law import Provision

_CASES = 30  # for each issue
_NOMINATING = 8  # of those, how many put their provisions among the candidates
_ACTS = 12
_BORROWED_TERMS = 40
_DEPTH, _NOMINATED = 300, 30  # of each search, how many hits are scored, and how many proposed


@dataclass(frozen=True, slots=True)
class Precedents:
    """Arrays are by issue and case."""

    grounds: Sequence[Sequence[Provision]]  # by case
    closeness: Array  # the closest case has 1
    covered: Array  # the share of the issue's words that the case has, by rarity
    echo: Array  # how nearly the case asked the same thing in the same words
    cosine: Array  # of the two questions; zero where they are not embedded
    same: Array  # whether the case asked this very thing, on the same facts
    by_own_words: list[dict[int, float]]  # by issue: BM25 within the acts that the cases rest on
    by_their_words: list[dict[int, float]]  # the same, for the words that the cases share
    nominated: set[int]


class Guide:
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
        self._terms = lru_cache(maxsize=2048)(lambda place: subject_terms(index.cases[place].whole))

    def precedents(
        self,
        question: Question,
        bags: Sequence[Mapping[str, float]],
        vocabulary: Vocabulary,
        without: Collection[int] = (),
    ) -> Precedents | None:
        """`bags` holds each issue's terms. `without` names cases, by place, to leave out."""
        if not self.index.cases:
            return None
        issues = [issue.question for issue in question.issues]
        likeness = self.index.likeness(question, issues)
        rows = [likeness.texts.index(issue) for issue in issues]
        allowed, scores = likeness.alike()[rows], likeness.scores(self._weights)
        allowed[:, list(without)] = False
        scores = np.array([likeness.blended(scores, issue) for issue in issues])
        best = [
            [place for place in best_places(*pair, _CASES).tolist() if self.grounds(place)]
            for pair in zip(scores, allowed, strict=True)
        ]
        if not (places := sorted(set().union(*best))):
            return None

        def of_issue_or_whole(field: str) -> Array:
            found = likeness.fields.get(field, np.zeros_like(likeness.fields["words"]))[:, places]
            return np.maximum(found[rows], found[0]) * among

        among = np.array([np.isin(places, own) for own in best])
        closeness = relative(scores[:, places].clip(0.01) * among)
        grounds, terms = list(map(self.grounds, places)), list(map(self._terms, places))
        weights = vocabulary.weights(bags)
        held = np.array([[term in own for own in terms] for term in vocabulary.ids], np.float32)
        covered = weights @ held.reshape(-1, len(places)) / (weights.sum(axis=1)[:, None] + 1e-9)
        searches = [*bags, *(_shared_terms(terms, row**4) for row in closeness)]
        acts = _likely_acts(grounds, (closeness**2).sum(axis=0))
        found = list(map(dict, self._store.search_words("provisions", searches, _DEPTH, acts)))
        nominated = {p.key for own in best for n in own[:_NOMINATING] for p in self.grounds(n)}
        echo, same = of_issue_or_whole("question words"), np.zeros_like(among)
        for row, n in zip(*np.nonzero(echo > 0.99), strict=True):
            case = self.index.cases[places[n]]
            asked = terms_of(f"{case.facts} {case.question}")
            same[row, n] = asked in map(
                terms_of, (question.whole, f"{question.facts} {issues[row]}")
            )
        return Precedents(
            grounds,
            closeness,
            covered * among,
            echo,
            of_issue_or_whole("question"),
            same,
            found[: len(bags)],
            found[len(bags) :],
            nominated.union(*(islice(hits, _NOMINATED) for hits in found)),
        )


def _likely_acts(grounds: Sequence[Sequence[Provision]], weights: Array) -> frozenset[str]:
    votes: Counter[str] = Counter()
    for provisions, weight in zip(grounds, weights.tolist(), strict=True):
        votes.update(dict.fromkeys((p.document_id for p in provisions), weight))
    return frozenset(act for act, _ in votes.most_common(_ACTS))


def _shared_terms(terms: Sequence[Mapping[str, int]], weights: Array) -> dict[str, float]:
    """Advice restates the law, so its words lead from a lay question to the statute's own."""
    votes: Counter[str] = Counter()
    for n in np.argsort(-weights)[:_NOMINATING]:
        if weight := float(weights[n]):
            votes.update({term: weight * count**0.5 for term, count in terms[n].items()})
    return dict(votes.most_common(_BORROWED_TERMS))
