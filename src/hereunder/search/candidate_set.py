"""A question's candidates, and all that is known about each before the ranker sees it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from hereunder.arrays import Array
from hereunder.catalog import Catalog
from hereunder.embedding import provision_space, provisions_not_ready, readable
from hereunder.errors import ClusterError, ModelUnavailableError, StoreError
from hereunder.protocols import Embedder, Progress, Scored, Store, Vectors
from hereunder.search.candidates import Queries, gather
from hereunder.search.case_signals import Guide
from hereunder.search.features.cases import precedent_features
from hereunder.search.features.meaning import meaning_features
from hereunder.search.features.pool import Features, Pool, stacked
from hereunder.search.features.structure import first_guess, kind_features, structure_features
from hereunder.search.features.trust import trust_features
from hereunder.search.features.words import word_features
from hereunder.search.matching import Vocabulary
from hereunder.search.mentions import Mentions, keys_of
from hereunder.search.ranker import Ranker
from hereunder.search.selection import can_govern
from hereunder.text.acronyms import acronyms_in, spelled_out
from hereunder.text.asked_terms import asks_for_meaning, term_asked
from hereunder.text.clauses import with_issues
from hereunder.text.cues import states
from hereunder.text.definitions import definitions_in
from hereunder.text.language import language_of
from hereunder.text.tokens import spaced_terms, terms
from hereunder.types.answers import Question
from hereunder.types.law import Provision

# What is known without fitting, in log odds.
_ASKED_ABOUT, _MENTIONED, _PENALISES_MENTIONED = 7, 2, 4
_PART = {"schedule": -1, "addendum": -2, "recital": -3, "front": -3, "note": -3}
_ONLY_INTRODUCES, _DEFINES_ASKED = -2, 5

_MOST_HEADINGS = 200_000  # more take long to read, and some would spell any acronym


@dataclass(frozen=True, slots=True)
class Description:
    question: Question  # with its issues
    queries: Queries
    vocabulary: Vocabulary
    mentions: Mentions
    pool: Pool
    features: Features
    guidance: Features  # what similar cases say; empty if none of them rests on law in force
    priors: Array  # by issue and candidate
    encoder: str  # the name of the one behind the cosines, if any
    warnings: list[str]

    @property
    def provisions(self) -> Sequence[Provision]:
        return self.pool.provisions

    def scores(self, ranker: Ranker) -> Array:
        """Log odds by issue and candidate, from the law alone."""
        matrix = stacked(self.features, ranker.features, *self.priors.shape)
        scores: Array = ranker.scores(matrix) + self.priors
        return scores


class Describer:
    """Serves one catalog, and so one revision of the store."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        encoder: Embedder | None,
        progress: Progress,
        guide: Guide | None = None,
    ) -> None:
        self._store, self._catalog, self._encoder = store, catalog, encoder
        self._progress, self._guide = progress, guide
        self._is_embedded = False

    def describe(
        self,
        question: Question,
        among: Sequence[Provision] | None = None,
        least: int = 0,
        binding_only: bool = True,
        without: Collection[int] = (),
    ) -> Description:
        """Of the provisions given, or else of those that a search for `least` or more finds.

        `without` names cases, by place, that may not guide the search.
        """
        store, question = self._store, with_issues(question)
        queries = Queries.of(question, self._expanded)
        vocabulary = Vocabulary(store, "provisions", list(queries.bags.values()))
        mentions = Mentions.of(question, self._catalog)
        warnings, cited = mentions.warnings, mentions.keys
        depth = queries.depth(least, channels=2) if among is None else 0
        asked, nearest = self._embedded(queries, depth, warnings)
        encoder = self._encoder if asked else None
        precedents = None
        if among is None:
            if self._guide:
                bags = [queries.bags[issue] for issue in queries.issues]
                precedents = self._guide.precedents(question, bags, vocabulary, without)
            warnings += precedents.warnings if precedents else ()
            named = cited | precedents.nominated if precedents else cited
            among = gather(store, self._catalog, queries, named, nearest, least)
            among = [p for p in among if not binding_only or can_govern(p) or p.key in cited]
        provisions = sorted(among, key=lambda provision: provision.key)
        pool = Pool.of(provisions)
        return Description(
            *(question, queries, vocabulary, mentions, pool),
            self._features(pool, queries, vocabulary, asked) if provisions else {},
            precedent_features(pool, precedents) if provisions and precedents else {},
            self._priors(provisions, mentions) + self._definitions(provisions, question, mentions),
            encoder.name if encoder else "",
            warnings,
        )

    def _features(
        self, pool: Pool, queries: Queries, vocabulary: Vocabulary, asked: dict[str, Vectors]
    ) -> Features:
        provisions, vectors = pool.provisions, None
        documents = [self._catalog.documents[p.document_id] for p in provisions]
        if self._encoder and asked:
            keys = [provision.key for provision in provisions]
            vectors = self._store.vectors("provisions", provision_space(self._encoder), keys)
        found = word_features(pool, [d.title for d in documents], queries, vocabulary)
        found |= meaning_features(pool, queries, asked, vectors)
        found |= structure_features(
            pool, documents, first_guess(found), self._catalog.keys_cited_by
        )
        found |= kind_features(pool, queries.issues, found)
        return found | trust_features(found)

    def _priors(self, provisions: Sequence[Provision], mentions: Mentions) -> Array:
        passing = keys_of(mentions.in_passing)
        mentioned = mentions.keys - passing
        shared = [
            _PART.get(p.part, 0)
            + _ONLY_INTRODUCES * p.text.endswith((":", "：", "—"))
            + _MENTIONED * (p.key in mentioned)
            + _PENALISES_MENTIONED * (bool(passing) and self._penalises(p, passing))
            for p in provisions
        ]
        asked = [[p.key in keys for p in provisions] for keys in map(keys_of, mentions.asked_about)]
        priors: Array = _ASKED_ABOUT * np.array(asked, float) + shared
        return priors

    def _definitions(
        self, provisions: Sequence[Provision], question: Question, mentions: Mentions
    ) -> Array:
        """Definitions use one another's terms, so words alone often find a neighbour."""
        priors = np.zeros((len(question.issues), len(provisions)))
        for row, issue, cited in zip(priors, question.issues, mentions.asked_about, strict=True):
            if (asked := terms(term_asked(issue.question))) and not cited:
                # A bare "What is X?" may as well want a section that is all about X.
                headings = () if asks_for_meaning(issue.question) else provisions
                if asked not in map(terms, {provision.heading for provision in headings}):
                    row[:] = [_DEFINES_ASKED * (asked in self._defined_by(p)) for p in provisions]
        return priors

    def _defined_by(self, provision: Provision) -> list[list[str]]:
        language = self._catalog.documents[provision.document_id].language
        defined = definitions_in(provision.text, language, provision.lead_in)
        return [terms(found.term) for found in defined if not found.nickname]

    def _penalises(self, provision: Provision, keys: set[int]) -> bool:
        if not states("penalty", f"{provision.heading} {provision.lead_in} {provision.text[:300]}"):
            return False
        return not keys.isdisjoint(keys_of(self._catalog.cited_in(provision.text, provision)))

    def _expanded(self, text: str) -> str:
        """The text, with any acronym that the library only spells out."""
        acronyms = acronyms_in(text)
        counts = self._store.frequencies("provisions", list(map(spaced_terms, acronyms)))
        unknown = [acronym for acronym, count in zip(acronyms, counts, strict=True) if not count]
        return " ".join([text, *filter(None, (self._spelled_out.get(a) for a in unknown))])

    @cached_property
    def _spelled_out(self) -> dict[str, str]:
        documents, scope = self._catalog.documents, self._catalog.scope
        english = [d for d in scope or documents if documents[d].language == "en"]
        is_small = sum(documents[d].sections for d in english) <= _MOST_HEADINGS
        return spelled_out(self._store.headings(english)) if is_small else {}

    def _embedded(
        self, queries: Queries, depth: int, warnings: list[str]
    ) -> tuple[dict[str, Vectors], list[Scored]]:
        """The vector of each query, and the provisions nearest to it."""
        encoder = self._encoder
        if encoder is None or not encoder.supports(language_of(queries.whole)):
            return {}, []
        try:
            if not self._has_vectors(encoder, warnings):
                return {}, []
            vectors = encoder.embed(list(queries.bags), "query")
            space, scope = provision_space(encoder), self._catalog.scope
            near = (
                self._store.search_vectors("provisions", space, vectors, depth, scope)
                if depth
                else []
            )
        except ClusterError:
            raise
        except (ModelUnavailableError, StoreError) as error:
            warnings.append(f"Searched by words alone, without embeddings. {error}")
            return {}, []
        return dict(zip(queries.bags, vectors, strict=True)), near

    def _has_vectors(self, encoder: Embedder, warnings: list[str]) -> bool:
        """Asks until they are complete, since an import may still be making them."""
        if self._is_embedded:
            return True
        if not (ids := readable(encoder, self._catalog.documents.values())):
            return False
        warning = provisions_not_ready(self._store, encoder, ids, self._progress)
        warnings += filter(None, [warning])
        self._is_embedded = warning is None
        return self._is_embedded
