"""Finding similar cases: by CBR-RAG's similarity, by words, or by both, issue by issue."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from hereunder.arrays import Array, softmax
from hereunder.cases.index import FIELDS, CaseIndex
from hereunder.cases.similarity import best_places
from hereunder.text.clauses import parts_of
from hereunder.text.cues import subject_terms
from hereunder.text.tokens import terms
from hereunder.types.answers import Question
from hereunder.types.cases import Case, CaseHit, CaseSearchResult

_PART_SHARE = 0.5  # of a score; the rest is the whole question's
_LEAST_SHARED = 0.34


class CaseFinder:
    def __init__(
        self, index: CaseIndex, weights: Mapping[str, float], marked: Callable[[Case], Case]
    ) -> None:
        """`marked` gives a case with what has changed in the law that it rests on."""
        self._index, self._weights, self._marked = index, weights, marked

    def by_words(self, query: str, k: int) -> list[CaseHit]:
        (found,) = self._index.search([Counter(terms(query, self._index.language_for(query)))], k)
        return [CaseHit(self._case(place), score, {"words": score}) for place, score in found]

    def by_paper(self, query: str, weights: Sequence[float], k: int) -> CaseSearchResult:
        """CBR-RAG's hybrid similarity: the weighted sum of three raw cosines."""
        if not (encoder := self._index.encoder_for(query)):
            warning = (
                "Cases were matched by words, because no encoder in use reads this language. "
                "Name one that does with --encoder."
            )
            return CaseSearchResult(tuple(self.by_words(query, k)), (warning,))
        cosines = self._index.cosines(encoder, [query])[:, 0]
        scores = np.asarray(weights) @ cosines
        fields = dict(zip(FIELDS, cosines, strict=True))
        return CaseSearchResult(self._best(scores, fields, k, np.ones(len(scores), bool)))

    def similar(
        self, question: Question, issues: Sequence[str], k: int
    ) -> tuple[CaseSearchResult, list[tuple[CaseHit, ...]]]:
        """The cases for the whole question and for each issue, by words and embeddings together."""
        if not self._index.cases:
            return CaseSearchResult(()), [() for _ in issues]
        similarity = self._index.similarity(question, issues)
        fields, scores, alike = (
            similarity.fields,
            similarity.scores(self._weights),
            similarity.alike(),
        )

        def best(score: Array, row: int, allowed: Array) -> tuple[CaseHit, ...]:
            return self._best(score, {name: f[row] for name, f in fields.items()}, k, allowed)

        parts = [similarity.blended(scores, part, _PART_SHARE) for part in parts_of(question.whole)]
        by_issue = [
            best(softmax(similarity.blended(scores, issue)), row, alike[row])
            for issue, row in zip(issues, map(similarity.texts.index, issues), strict=True)
        ]
        allowed = np.max(alike if issues else alike | (fields["words"] > 0), axis=0)
        overall = best(softmax(np.array(parts)).mean(axis=0), 0, allowed)
        return CaseSearchResult(overall, similarity.warnings), by_issue

    def covers(self, query: str, hits: Sequence[CaseHit]) -> bool:
        """Whether any of these cases is about the query, and not merely the least unlike it."""
        language = self._index.language_for(query)
        asked = subject_terms(query, language).keys()
        shared = (asked & set(terms(hit.case.whole, language)) for hit in hits)
        return max(map(len, shared), default=0) >= max(1, _LEAST_SHARED * len(asked))

    def _best(
        self, scores: Array, fields: dict[str, Array], k: int, allowed: Array
    ) -> tuple[CaseHit, ...]:
        return tuple(
            CaseHit(self._case(n), float(scores[n]), {f: float(v[n]) for f, v in fields.items()})
            for n in best_places(scores, allowed, k)
        )

    def _case(self, place: int) -> Case:
        return self._marked(self._index.cases[place])
