"""The approved cases of a library, and how each compares with a text."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import islice

import numpy as np

from hereunder.arrays import relative
from hereunder.cases.similarity import CaseSimilarity
from hereunder.embedding import Role, catch_up, store_vectors
from hereunder.errors import ClusterError, ModelUnavailableError, StoreError
from hereunder.languages import LANGUAGES
from hereunder.protocols import Embedder, Progress, Store, Vectors
from hereunder.stores.entries import (
    case_language,
    case_passages,
    case_space,
    require_width,
    text_digest,
)
from hereunder.text.clauses import parts_of
from hereunder.text.cues import subject_terms
from hereunder.text.language import likeliest_language, possible_languages
from hereunder.types.answers import Question
from hereunder.types.cases import Case

# CBR-RAG's fields. The question is compared like with like (f); the others across kinds (g).
FIELDS: dict[str, Role] = {"question": "plain", "support": "passage", "entities": "passage"}
_MOST_KEPT = 8
_WORD_DEPTH = 200
_QUESTION_DEPTH = 30  # of those, how many have their questions compared word by word


class CaseIndex:
    """Serves one revision of the store. A case is known by its place in `cases`."""

    def __init__(
        self,
        store: Store,
        encoder: Embedder | None,
        progress: Progress,
        only: Collection[str] | None = None,
    ) -> None:
        """With `only`, it holds just the cases that have those ids."""
        self._store, self._only = store, only
        self._encoder = encoder
        self._progress = progress
        self._matrices: dict[Embedder, list[Vectors | None]] = {}  # by field
        self._complete: set[Embedder] = set()  # those with no case left to embed
        # A question's similarity serves twice: to guide the search for law, and to show cases.
        # It is kept by digest and without its texts, which are a client's.
        self._similarities: dict[bytes, CaseSimilarity] = {}
        self._question_terms = lru_cache(maxsize=4096)(self._read_question)

    @cached_property
    def cases(self) -> list[Case]:
        return [case for case in self._store.cases(self._only) if case.status == "approved"]

    @cached_property
    def _places(self) -> dict[int, int]:
        return {case.key: place for place, case in enumerate(self.cases)}

    def language_for(self, text: str) -> str:
        frequencies = partial(self._store.frequencies, "cases")
        return likeliest_language(text, possible_languages(text), frequencies)

    def encoder_for(self, text: str) -> Embedder | None:
        return self._encoder and self._encoder.for_language(self.language_for(text))

    def embed_cases(self) -> None:
        for encoder in dict.fromkeys(filter(None, self.encoders)):
            self._embed(encoder, len(self.cases))

    @cached_property
    def encoders(self) -> list[Embedder | None]:
        """By case."""
        return list(map(self._encoder_of, self.cases))

    def _encoder_of(self, case: Case) -> Embedder | None:
        return self._encoder and self._encoder.for_language(case_language(case))

    def _embed(self, encoder: Embedder, most: int) -> None:
        for field, role in FIELDS.items():
            space, lacking = case_space(encoder.name, field), self._lacking([encoder], field)
            texts = dict(islice(lacking.items(), most))
            store_vectors(self._store, encoder, "cases", space, texts, role, self._progress)

    def _lacking(self, encoders: Sequence[Embedder], field: str) -> dict[int, str]:
        """The texts that the first encoder reads, and that have a vector from none of them."""
        keys = set(self._places).intersection(
            *(self._store.lacking_vectors("cases", case_space(e.name, field)) for e in encoders)
        )
        cases = (self.cases[self._places[key]] for key in sorted(keys))
        return {
            case.key: text
            for case in cases
            if (text := case_passages(case)[field]) and self._encoder_of(case) is encoders[0]
        }

    def similarity(self, question: Question, issues: Sequence[str]) -> CaseSimilarity:
        # Facts often set out one matter after another, so each part of them searches as well.
        texts = dict.fromkeys([question.whole, *issues, *parts_of(question.whole)])
        not_ready, known = self._not_ready(question.whole), self._similarities
        if (found := known.get(digest := text_digest(repr((texts, not_ready))))) is None:
            found = replace(self._compare(tuple(texts), not_ready), texts=())
            self._similarities = dict([*known.items()][-_MOST_KEPT:]) | {digest: found}
        return replace(found, texts=tuple(texts))

    def _not_ready(self, text: str) -> str | None:
        """A warning, while more cases lack vectors than a question should wait for."""
        encoder = self.encoder_for(text)
        if encoder is None or encoder in self._matrices or encoder in self._complete:
            return None
        # A vector from a sibling shows a case's language far sooner than its words do.
        siblings = filter(None, (encoder.for_language(each.code) for each in LANGUAGES))
        encoders = list(dict.fromkeys([encoder, *siblings]))
        if not (lacking := max(len(self._lacking(encoders, field)) for field in FIELDS)):
            self._complete.add(encoder)
            return None
        count, warning = catch_up(self._store, encoder, lacking, "cases")
        if warning and count:
            with suppress(ModelUnavailableError, StoreError):  # the warning stands either way
                self._embed(encoder, count)
        return warning

    def _compare(self, texts: Sequence[str], not_ready: str | None) -> CaseSimilarity:
        words, echoes = np.zeros((2, len(texts), len(self.cases)), dtype=np.float32)
        bags = [subject_terms(text, self.language_for(text)) for text in texts]
        for row, (bag, found) in enumerate(zip(bags, self.search(bags, _WORD_DEPTH), strict=True)):
            words[row] = found[-1][1] / 2 if len(found) == _WORD_DEPTH else 0
            words[row, [place for place, _ in found]] = [score for _, score in found]
            for place, _ in found[:_QUESTION_DEPTH]:
                own = self._question_terms(place)
                echoes[row, place] = 2 * len(own.intersection(bag)) / (len(own) + len(bag))
        fields = {"words": relative(words), "question words": echoes}
        if not_ready:
            return CaseSimilarity(texts, fields, (not_ready,))
        try:
            if encoder := self.encoder_for(texts[0]):
                fields |= zip(FIELDS, self.cosines(encoder, texts), strict=True)
        except ClusterError:
            raise
        except (ModelUnavailableError, StoreError) as error:
            warning = f"Cases were matched by words alone, without embeddings. {error}"
            return CaseSimilarity(texts, fields, (warning,))
        return CaseSimilarity(texts, fields)

    def _read_question(self, place: int) -> frozenset[str]:
        case = self.cases[place]
        return frozenset(subject_terms(case.asked, case_language(case)))

    def search(
        self, bags: Sequence[Mapping[str, float]], limit: int
    ) -> list[list[tuple[int, float]]]:
        """The places and scores of the best by BM25."""
        drafts = max(0, self._store.count("cases") - len(self.cases))
        return [
            [(self._places[key], score) for key, score in scored if key in self._places][:limit]
            for scored in self._store.search_words("cases", bags, limit + drafts)
        ]

    def cosines(self, encoder: Embedder, queries: Sequence[str]) -> Vectors:
        """By field, query and case."""
        spaces = [case_space(encoder.name, field) for field in FIELDS]
        if encoder not in self._matrices:
            if encoder not in self._complete:
                self._embed(encoder, len(self.cases))
            keys = list(self._places)
            self._matrices[encoder] = [self._store.vectors("cases", s, keys) for s in spaces]
        embedded = {
            "plain": encoder.embed(queries, "plain"),
            "passage": encoder.embed(queries, "query"),
        }
        cosines = np.zeros((len(FIELDS), len(queries), len(self.cases)), dtype=np.float32)
        fields = zip(cosines, FIELDS.values(), spaces, self._matrices[encoder], strict=True)
        for row, role, space, matrix in fields:
            if matrix is not None:
                require_width(space, matrix.shape[1], embedded[role].shape[1])
                # Not BLAS, whose idle threads would spin and slow the encoder.
                row[:] = np.vecdot(matrix[:, None], embedded[role]).T
        return cosines
