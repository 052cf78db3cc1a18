"""Finding similar cases: by CBR-RAG's similarity, by words, or by both, issue by issue."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal

import numpy as np

from hereunder.errors import ModelUnavailableError, StoreError
from hereunder.protocols import Embedder, Progress, Store, Vectors
from hereunder.retrieval.embedding import store_vectors
from hereunder.retrieval.matching import Array, relative, softmax
from hereunder.settings import PAPER_WEIGHTS
from hereunder.text.clauses import parts_of
from hereunder.text.cues import subject_terms
from hereunder.text.language import language_of
from hereunder.text.tokens import terms
from hereunder.types.answers import Question
from hereunder.types.cases import Case, CaseHit, CaseSearchResult

# CBR-RAG's fields. The question is compared like with like (f); the others across kinds (g).
FIELDS: dict[str, tuple[Literal["plain", "passage"], Callable[[Case], str]]] = {
    "question": ("plain", lambda case: case.question),
    "support": ("passage", lambda case: case.support),
    "entities": ("passage", lambda case: ", ".join(case.entities)),
}
_WORD_DEPTH = 200
_PART_SHARE, _ISSUE_SHARE = 0.5, 0.75  # of a score; the rest is the whole question's
_LEAST_COSINE = 0.4  # below this, a case is not shown as similar to an issue
_LEAST_SHARED = 0.34


class CaseFinder:
    """Serves one revision of the casebase."""

    def __init__(self, store: Store, encoder: Embedder | None, progress: Progress) -> None:
        self._store = store
        self._encoder = encoder
        self._progress = progress

    @cached_property
    def _cases(self) -> dict[int, Case]:
        return {case.key: case for case in self._store.cases()}

    @cached_property
    def _places(self) -> dict[int, int]:
        return {key: place for place, key in enumerate(self._cases)}

    def _embeds(self, text: str) -> bool:
        return self._encoder is not None and self._encoder.supports(language_of(text))

    def embed_cases(self) -> None:
        if (encoder := self._encoder) is None:
            return
        for field, (role, text_of) in FIELDS.items():
            space = self._space(field)
            lacking = set(self._store.lacking_vectors("cases", space))
            texts = {
                key: text
                for key, case in self._cases.items()
                if key in lacking and (text := text_of(case)) and self._embeds(case.question)
            }
            store_vectors(self._store, encoder, "cases", space, texts, role, self._progress)

    def by_words(self, query: str, k: int) -> list[CaseHit]:
        (scored,) = self._store.search_words("cases", [Counter(terms(query))], k)
        return [
            CaseHit(self._cases[key], s, {"words": s}) for key, s in scored if key in self._cases
        ]

    def by_paper(self, query: str, weights: Sequence[float], k: int) -> CaseSearchResult:
        """CBR-RAG's hybrid similarity: the weighted sum of three raw cosines."""
        if not self._embeds(query):
            warning = (
                "Cases were matched by words, because no encoder in use reads this language. "
                "Name one that does with --encoder."
            )
            return CaseSearchResult(tuple(self.by_words(query, k)), (warning,))
        cosines = self._cosines([query])[:, 0]
        scores = np.asarray(weights) @ cosines
        fields = dict(zip(FIELDS, cosines, strict=True))
        return CaseSearchResult(self._best(scores, fields, k, np.ones(len(scores), bool)))

    def similar(
        self, question: Question, issues: Sequence[str], k: int
    ) -> tuple[CaseSearchResult, list[tuple[CaseHit, ...]]]:
        """The cases for the whole question and for each issue, by words and embeddings together."""
        if not self._cases:
            return CaseSearchResult(()), [() for _ in issues]
        # Facts often set out one matter after another, so each part of them searches as well.
        parts = parts_of(question.whole)
        texts = list(dict.fromkeys([question.whole, *issues, *parts]))
        fields, warnings = self._fields(texts)
        scores, alike = _standardised(fields["words"]), fields["words"] > 0
        if "question" in fields:
            hybrid = np.tensordot(PAPER_WEIGHTS, [fields[name] for name in FIELDS], 1)
            scores = (scores + _standardised(hybrid)) / 2
            alike = np.max([fields[name] for name in FIELDS], axis=0) >= _LEAST_COSINE

        def best(score: Array, row: int, allowed: Array) -> tuple[CaseHit, ...]:
            return self._best(score, {name: f[row] for name, f in fields.items()}, k, allowed)

        def chances(text: str, own_share: float) -> Array:
            return softmax(own_share * scores[texts.index(text)] + (1 - own_share) * scores[0])

        overall = np.mean([chances(part, _PART_SHARE) for part in parts], axis=0)
        by_issue = [
            best(chances(issue, _ISSUE_SHARE), texts.index(issue), alike[texts.index(issue)])
            for issue in issues
        ]
        allowed = np.max(alike if issues else alike | (fields["words"] > 0), axis=0)
        return CaseSearchResult(best(overall, 0, allowed), warnings), by_issue

    def covers(self, query: str, hits: Sequence[CaseHit]) -> bool:
        """Whether any of these cases is about the query, and not merely the least unlike it."""
        asked = subject_terms(query).keys()
        shared = (asked & set(terms(hit.case.whole)) for hit in hits)
        return max(map(len, shared), default=0) >= max(1, _LEAST_SHARED * len(asked))

    def _fields(self, texts: Sequence[str]) -> tuple[dict[str, Array], tuple[str, ...]]:
        """Each similarity by text and case, and warnings."""
        words = np.zeros((len(texts), len(self._cases)))
        found = self._store.search_words("cases", [subject_terms(t) for t in texts], _WORD_DEPTH)
        for row, scored in zip(words, found, strict=True):
            known = [(self._places[key], score) for key, score in scored if key in self._places]
            row[:] = known[-1][1] / 2 if len(known) == _WORD_DEPTH else 0
            row[[place for place, _ in known]] = [score for _, score in known]
        fields = {"words": relative(words)}
        try:
            if self._embeds(texts[0]):
                fields |= zip(FIELDS, self._cosines(texts), strict=True)
        except (ModelUnavailableError, StoreError) as error:
            return fields, (f"Cases were matched by words alone, without embeddings. {error}",)
        return fields, ()

    def _best(
        self, scores: Array, fields: dict[str, Array], k: int, allowed: Array
    ) -> tuple[CaseHit, ...]:
        order, cases = np.argsort(-scores, kind="stable"), list(self._cases.values())
        return tuple(
            CaseHit(cases[n], float(scores[n]), {name: float(f[n]) for name, f in fields.items()})
            for n in order[allowed[order]][:k]
        )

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


def _standardised(scores: Array) -> Array:
    """In standard deviations, so that BM25 and cosines can be added."""
    centred: Array = scores - scores.mean(axis=1, keepdims=True)
    return centred / (scores.std(axis=1, keepdims=True) + 1e-9)  # type: ignore[no-any-return]
