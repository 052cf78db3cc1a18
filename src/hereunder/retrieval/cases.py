"""Finding similar cases: by CBR-RAG's similarity, by words, or by both, issue by issue."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal

import numpy as np

from hereunder.protocols import Embedder, Progress, Scored, Store, Vectors
from hereunder.retrieval.embedding import store_vectors
from hereunder.text.language import language_of
from hereunder.text.tokens import terms
from hereunder.types.cases import Case, CaseHit

# CBR-RAG's fields. The question is compared like with like (f); the others across kinds (g).
FIELDS: dict[str, tuple[Literal["plain", "passage"], Callable[[Case], str]]] = {
    "question": ("plain", lambda case: case.question),
    "support": ("passage", lambda case: case.support),
    "entities": ("passage", lambda case: ", ".join(case.entities)),
}


class CaseFinder:
    """Serves one revision of the casebase."""

    def __init__(self, store: Store, encoder: Embedder | None, progress: Progress) -> None:
        self._store = store
        self._encoder = encoder
        self._progress = progress

    @cached_property
    def _cases(self) -> dict[int, Case]:
        return {case.key: case for case in self._store.cases()}

    def embeds(self, text: str) -> bool:
        return self._encoder is not None and self._encoder.supports(language_of(text))

    def embed_cases(self) -> None:
        if (encoder := self._encoder) is None:
            return
        for field, (role, text_of) in FIELDS.items():
            space = self._space(field)
            done = self._store.vector_keys("cases", space)
            texts = {
                key: text
                for key, case in self._cases.items()
                if key not in done and (text := text_of(case)) and self.embeds(case.question)
            }
            store_vectors(self._store, encoder, "cases", space, texts, role, self._progress)

    def by_words(self, query: str, k: int) -> list[CaseHit]:
        (scored,) = self._store.search_words("cases", [Counter(terms(query))], k)
        return [CaseHit(self._cases[key], s, {"words": s}) for key, s in self._known(scored)]

    def by_embeddings(self, query: str, weights: Sequence[float], k: int) -> list[CaseHit]:
        """The paper's hybrid similarity: the weighted sum of three raw cosines."""
        cosines = self._cosines([query])[:, 0]
        scores = np.asarray(weights) @ cosines
        cases = list(self._cases.values())
        return [
            CaseHit(
                cases[i], float(scores[i]), dict(zip(FIELDS, cosines[:, i].tolist(), strict=True))
            )
            for i in np.argsort(-scores, kind="stable")[:k]
        ]

    def by_paper(self, query, weights, k):
        from hereunder.types.cases import CaseSearchResult

        return CaseSearchResult(tuple(self.by_embeddings(query, weights, k)))

    def covers(self, query, hits):
        return True

    def search(self, question, k):
        return self.similar(question, [], k)[0]

    def similar(self, question, issues, k):
        from hereunder.types.cases import CaseSearchResult

        return CaseSearchResult(tuple(self.by_words(question.question, k))), [
            tuple(self.by_words(issue, k)) for issue in issues
        ]

    def _cosines(self, queries: Sequence[str]) -> Vectors:
        """By field, query and case."""
        assert self._encoder is not None
        embedded = {
            "plain": self._encoder.embed(queries, "plain"),
            "passage": self._encoder.embed(queries, "query"),
        }
        cosines = np.zeros((len(FIELDS), len(queries), len(self._cases)), dtype=np.float32)
        for row, (role, _), matrix in zip(cosines, FIELDS.values(), self._matrices, strict=True):
            if matrix is not None:
                row[:] = embedded[role] @ matrix.T
        return cosines

    @cached_property
    def _matrices(self) -> list[Vectors | None]:
        self.embed_cases()
        return [self._store.vectors("cases", self._space(f), list(self._cases)) for f in FIELDS]

    def _space(self, field: str) -> str:
        assert self._encoder is not None
        return f"{self._encoder.name}|case {field}"

    def _known(self, scored: Scored) -> Scored:
        return [(key, score) for key, score in scored if key in self._cases]
