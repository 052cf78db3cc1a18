"""Gathering the provisions worth ranking: by citation, words, meaning and similar cases."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from hereunder.catalog import Catalog
from hereunder.embedding import ProvisionVectors
from hereunder.languages import language
from hereunder.models.builtin import BuiltinEncoder
from hereunder.protocols import Store
from hereunder.search.case_signals import CaseSignals, SimilarCases
from hereunder.search.expansion import Expansion
from hereunder.search.features.cases import case_features
from hereunder.search.features.meaning import cosine_features
from hereunder.search.features.pool import Features, Pool
from hereunder.search.features.structure import kind_features, place_features
from hereunder.search.features.words import word_features
from hereunder.search.matching import Vocabulary
from hereunder.search.mentions import Mentions
from hereunder.search.queries import Queries
from hereunder.search.selection import can_govern
from hereunder.text.acronyms import acronyms_in, glossed, spelled_out
from hereunder.text.cues import asks_for
from hereunder.text.tokens import spaced_terms
from hereunder.types.answers import Question
from hereunder.types.law import Provision

_HITS = 150  # shared among a question's searches
_LEAST_DEPTH = 30
_CONTEXT_WEIGHT = 0.3
_PENALISED = 5  # of each search's hits, how many have their penalties looked up
_RECITALS = 3
_MOST_HEADINGS = 200_000  # more take long to read, and some would spell any acronym


@dataclass(frozen=True, slots=True)
class CandidateSet:
    queries: Queries
    vocabulary: Vocabulary
    mentions: Mentions
    pool: Pool
    features: Features
    recitals: list[Provision]  # the best hits among those left out because they do not bind
    warnings: list[str]


class Retriever:
    """Serves one catalog, and so one revision of the store."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        vectors: ProvisionVectors,
        signals: CaseSignals,
        encoder: BuiltinEncoder | None,
    ) -> None:
        self._store, self._catalog = store, catalog
        self._vectors, self.signals, self._encoder = vectors, signals, encoder

    def candidates(
        self,
        question: Question,
        among: Sequence[Provision] | None = None,
        least: int = 0,
        binding_only: bool = True,
        without: Collection[int] = (),
        documents: frozenset[str] | None = None,
    ) -> CandidateSet:
        """The provisions given, or else those that a search for `least` or more finds.

        `without` names cases, by place, that may not guide the search. `documents` takes the
        place of those that the question names.
        """
        code = self._catalog.language_for(question.whole)
        queries = Queries.of(question, code, self._expanded)
        vocabulary = Vocabulary(self._store, "provisions", list(queries.bags.values()), code)
        mentions = Mentions.of(queries.question, self._catalog)
        scope = documents or mentions.scope or self._catalog.scope
        depth = max(least, _LEAST_DEPTH, _HITS // (2 * len(queries.bags))) if among is None else 0
        near = self._vectors.nearest(list(queries.bags), code, depth, scope)
        expansion = None
        if self._encoder and not near.is_complete:
            expansion = Expansion.of(queries, self._encoder, self._store)
        warnings, cases, recitals = [*mentions.warnings, *near.warnings], None, []
        if among is None:
            cases = self.signals.similar(queries, vocabulary, without)
            warnings += cases.warnings if cases else ()
            nearest = list(near.keys)
            if expansion:
                searches = expansion.searches(queries.rows("generated_query"))
                by_terms = self._store.search_words("provisions", searches, 2 * depth, scope)
                nearest += [[key for key, _ in scored] for scored in by_terms]
            depth *= 1 if near.is_complete else 2  # words must then do more of the work
            found, ranks = self._gather(queries, mentions, cases, nearest, depth, scope)
            found = [p for p in found if not documents or p.document_id in documents]
            among = [
                p for p in found if not binding_only or can_govern(p) or p.key in mentions.keys
            ]
            recitals = [p for p in found if p.part == "recital" and p.key in ranks]
            recitals = sorted(recitals, key=lambda p: ranks[p.key])[:_RECITALS]
        pool = Pool.of(sorted(among, key=lambda provision: provision.key))
        features: Features = {}
        if among:
            acts = [self._catalog.documents[p.document_id] for p in pool.provisions]
            features |= word_features(pool, [act.title for act in acts], queries, vocabulary)
            if expansion:
                features |= cosine_features(pool, queries, expansion.scores(pool.provisions))
                features |= {"embedded": np.zeros(1), "expanded": np.ones(1)}
            else:
                features |= cosine_features(pool, queries, near.cosines(pool.keys.tolist()))
            features |= place_features(pool, acts) | kind_features(pool, queries)
            features |= case_features(pool, cases) if cases else {}
        return CandidateSet(queries, vocabulary, mentions, pool, features, recitals, warnings)

    def _gather(
        self,
        queries: Queries,
        mentions: Mentions,
        cases: SimilarCases | None,
        nearest: list[list[int]],
        depth: int,
        scope: frozenset[str] | None,
    ) -> tuple[list[Provision], dict[int, int]]:
        """The hits of every channel with the rest of their sections, and each hit's best rank."""
        bags, store = queries.bags, self._store
        contexts: dict[str, str] = {}
        for texts in queries.by_role.values():
            contexts |= zip(texts, queries.by_role["context"], strict=True)
        searches = [
            dict.fromkeys(bags[context], _CONTEXT_WEIGHT) | dict.fromkeys(bags[text], 1.0)
            for text, context in contexts.items()
        ]
        by_words = store.search_words("provisions", searches, depth, scope)
        lists = nearest + [[key for key, _ in scored] for scored in by_words]
        keys = mentions.keys.union(*lists, cases.nominated if cases else ())
        if any(asks_for("penalty", issue) for issue in queries.by_role["issue"]):
            # A penalty often names the rule only by its number, and so shares no word with it.
            rules = store.provisions({key for own in lists for key in own[:_PENALISED]}).values()
            keys.update(p.key for p in chain(*map(self._catalog.penalties_for, rules)))
        found = [
            provision
            for provision in store.sections_around(keys)
            if self._catalog.in_force(provision)
            and (not scope or provision.document_id in scope or provision.key in mentions.keys)
        ]
        ranked = sorted((rank, key) for own in lists for rank, key in enumerate(own))
        return found, {key: rank for rank, key in reversed(ranked)}

    def _expanded(self, text: str) -> str:
        """The text, with any acronym that the library only spells out."""
        acronyms = acronyms_in(text)
        counts = self._store.frequencies("provisions", list(map(spaced_terms, acronyms)))
        unknown = [acronym for acronym, count in zip(acronyms, counts, strict=True) if not count]
        return glossed(text, {each: self._spelled_out.get(each, "") for each in unknown})

    @cached_property
    def _spelled_out(self) -> dict[str, str]:
        documents = [self._catalog.documents[d] for d in self._catalog.versions.scope]
        documents = [d for d in documents if language(d.language).questions.acronym]
        is_small = sum(document.sections for document in documents) <= _MOST_HEADINGS
        return spelled_out(self._store.headings([d.id for d in documents])) if is_small else {}
