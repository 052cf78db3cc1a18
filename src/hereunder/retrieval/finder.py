"""Finding the law for a question: gather candidates, describe them, rank them, and choose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from hereunder.catalog import Catalog, Resolution
from hereunder.errors import ModelUnavailableError, StoreError
from hereunder.protocols import Embedder, Progress, Store, Vectors
from hereunder.retrieval import coverage
from hereunder.retrieval.candidates import Queries, gather
from hereunder.retrieval.embedding import embed_provisions, provision_space
from hereunder.retrieval.features.meaning import meaning_features, trust_features
from hereunder.retrieval.features.pool import Features, Pool, stacked
from hereunder.retrieval.features.structure import first_guess, kind_features, structure_features
from hereunder.retrieval.features.words import word_features
from hereunder.retrieval.matching import Array, Vocabulary, softmax
from hereunder.retrieval.ranker import Fitted, Ranker
from hereunder.retrieval.selection import Finding, best_first, by_record, can_govern, shared_out
from hereunder.text.acronyms import acronyms_in, spelled_out
from hereunder.text.clauses import issues_in
from hereunder.text.language import language_of
from hereunder.text.tokens import terms
from hereunder.types.answers import PlannedIssue, Question
from hereunder.types.law import Hit, Provision, SearchResult

# What is known without fitting, in log odds.
_CITED_BY_ISSUE, _CITED_IN_QUESTION = 6, 3
_PART = {"schedule": -1, "addendum": -2, "recital": -3, "front": -3, "note": -3}
_ONLY_INTRODUCES = -2
_NAMES_ABSENT_LAW = -2.5
# Lay questions that the law does answer often score a little under even odds. Between the two,
# an issue is answered and marked as a weak match.
_COVERED_FROM, _SURE_FROM = -1.5, -0.25
_BRACKETS = re.compile(r"\[(?=\D)|(?<=\D)\]")  # as in "Article 5 of [the GDPR]"


@dataclass(frozen=True, slots=True)
class Description:
    """A question's candidates, and all that is known about them."""

    provisions: Sequence[Provision]
    features: Features
    priors: Array  # by issue and candidate
    queries: Queries
    vocabulary: Vocabulary
    cited: list[list[Resolution]]  # by issue
    warnings: list[str]

    def chances(self, ranker: Ranker) -> Array:
        """By issue and candidate."""
        if not self.provisions:
            return self.priors
        matrix = stacked(self.features, ranker.features, *self.priors.shape)
        return softmax(ranker.scores(matrix) + self.priors)


class Finder:
    """Serves one catalog, and so one revision of the store."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        encoder: Embedder | None,
        progress: Progress,
        fitted: Fitted,
    ) -> None:
        self._store, self._catalog, self._encoder = store, catalog, encoder
        self._progress = progress
        self._fitted = fitted
        self._referred_to = lru_cache(maxsize=4096)(self._read_references)

    def search(self, question: Question, k: int) -> SearchResult:
        described = self.describe(question, least=2 * k, binding_only=False)
        chances = described.chances(self._fitted.ranker).mean(axis=0)
        hits = by_record(described.provisions, chances, k)
        return SearchResult(tuple(hits), tuple(described.warnings))

    def rerank(self, question: Question, provisions: Sequence[Provision]) -> list[Hit]:
        described = self.describe(question, among=provisions)
        return best_first(
            described.provisions, described.chances(self._fitted.ranker)[0], len(provisions)
        )

    def find(self, question: Question) -> tuple[list[Finding], list[str]]:
        """A finding for each issue, and warnings."""
        question = with_issues(question)
        described = self.describe(question)
        chances, odds = (
            described.chances(self._fitted.ranker),
            np.full(len(question.issues), -np.inf),
        )
        if described.provisions:
            model, signals = self._fitted.coverage, self.signals(described, chances)
            scores = model.scores(coverage.against_none(signals, model.features))
            odds, chances = scores[:, 0] - scores[:, 1], shared_out(chances)
        absent = self._catalog.absent_laws(_plain(question.whole))
        if absent and not any(r.status == "found" for cited in described.cited for r in cited):
            odds += _NAMES_ABSENT_LAW
        findings = [
            _finding(issue.question, best_first(described.provisions, row), cited, chance)
            for issue, row, cited, chance in zip(
                question.issues, chances, described.cited, odds, strict=True
            )
        ]
        named = [
            f"The question names “{name}”, and nothing searched has that name." for name in absent
        ]
        return findings, described.warnings + named

    def describe(
        self,
        question: Question,
        among: Sequence[Provision] | None = None,
        least: int = 0,
        binding_only: bool = True,
    ) -> Description:
        store, catalog, question = self._store, self._catalog, with_issues(question)
        queries = Queries.of(question, self._expanded)
        vocabulary = Vocabulary(store, "provisions", list(queries.bags.values()))
        mentioned = catalog.cited_in(_plain(question.whole))
        cited = [self._cited_by(issue, question, mentioned) for issue in question.issues]
        warnings = [f"{r.written}: {r.note}" for r in mentioned if r.status != "found" and r.note]
        anywhere = _keys([*mentioned, *(r for each in cited for r in each)])

        asked = self._embedded(queries, warnings)
        space = provision_space(self._encoder) if self._encoder and asked else ""
        if among is None:
            meanings = (space, np.array(list(asked.values()))) if space else None
            among = gather(store, catalog, queries, anywhere, meanings, least)
            among = [p for p in among if not binding_only or can_govern(p) or p.key in anywhere]
        provisions = sorted(among, key=lambda provision: provision.key)
        keys = [provision.key for provision in provisions]
        priors = np.array([_CITED_BY_ISSUE * np.isin(keys, list(_keys(each))) for each in cited])
        priors += _CITED_IN_QUESTION * np.isin(keys, list(anywhere))
        priors += np.array([_prior(provision) for provision in provisions], int)
        features: Features = {}
        if provisions:
            pool, documents = (
                Pool.of(provisions),
                [catalog.documents[p.document_id] for p in provisions],
            )
            vectors = store.vectors("provisions", space, keys) if space else None
            features = word_features(pool, [d.title for d in documents], queries, vocabulary)
            features |= meaning_features(pool, queries, asked, vectors)
            features |= structure_features(
                pool, documents, first_guess(features), self._referred_to
            )
            features |= kind_features(pool, queries.issues) | trust_features(features)
        return Description(provisions, features, priors, queries, vocabulary, cited, warnings)

    def signals(self, described: Description, chances: Array) -> Features:
        fitted_for = self._encoder is not None and self._encoder.name.startswith(
            coverage.FITTED_ENCODER
        )
        return coverage.signals(
            described.features,
            chances,
            described.queries,
            described.vocabulary,
            self._store.count("provisions"),
            fitted_for,
        )

    def _cited_by(
        self, issue: PlannedIssue, question: Question, mentioned: Sequence[Resolution]
    ) -> list[Resolution]:
        """An issue's citations. The whole question knows best which act each belongs to."""
        words = _plain(issue.question).lower()
        own = [
            r for r in mentioned if re.search(rf"{re.escape(r.written.lower())}(?![\d(])", words)
        ]
        return own or (
            [] if issue.question in question.whole else self._catalog.cited_in(issue.question)
        )

    def _read_references(self, provision: Provision) -> list[int]:
        return list(_keys(self._catalog.cited_in(provision.text, provision)))

    def _expanded(self, text: str) -> str:
        """The text, with any acronym that the library only spells out."""
        acronyms = acronyms_in(text)
        counts = self._store.frequencies("provisions", ["".join(terms(a)) for a in acronyms])
        unknown = [acronym for acronym, count in zip(acronyms, counts, strict=True) if not count]
        return " ".join([text, *filter(None, (self._spelled_out.get(a) for a in unknown))])

    @cached_property
    def _spelled_out(self) -> dict[str, str]:
        english = [d.id for d in self._catalog.documents.values() if d.language == "en"]
        return spelled_out(self._store.headings(english))

    def _embedded(self, queries: Queries, warnings: list[str]) -> dict[str, Vectors]:
        encoder = self._encoder
        if encoder is None or not encoder.supports(language_of(queries.whole)):
            return {}
        try:
            if not self._has_vectors:
                return {}
            return dict(zip(queries.bags, encoder.embed(list(queries.bags), "query"), strict=True))
        except (ModelUnavailableError, StoreError) as error:
            warnings.append(f"Searched by words alone, without embeddings. {error}")
            return {}

    @cached_property
    def _has_vectors(self) -> bool:
        """Makes any that are missing, as after a change of encoder or an import that was stopped."""
        assert self._encoder is not None
        documents = self._catalog.documents.values()
        return embed_provisions(self._store, self._encoder, documents, self._progress)


def with_issues(question: Question) -> Question:
    """The caller's own plan, or else the clauses of the question."""
    return replace(
        question, issues=question.issues or tuple(map(PlannedIssue, issues_in(question.question)))
    )


def _finding(question: str, hits: list[Hit], cited: Sequence[Resolution], odds: float) -> Finding:
    if any(resolution.status == "found" for resolution in cited):
        return Finding(question, tuple(hits), bool(hits))
    if missing := [r for r in cited if r.status in ("no_such_provision", "not_in_force")]:
        return Finding(
            question, tuple(hits), False, " ".join(dict.fromkeys(r.note for r in missing))
        )
    return Finding(
        question, tuple(hits), bool(odds >= _COVERED_FROM), sure=bool(odds >= _SURE_FROM)
    )


def _prior(provision: Provision) -> int:
    only_introduces = provision.text.endswith((":", "：", "—"))
    return _PART.get(provision.part, 0) + _ONLY_INTRODUCES * only_introduces


def _keys(resolutions: Sequence[Resolution]) -> set[int]:
    return {p.key for r in resolutions if r.status == "found" for p in r.provisions}


def _plain(text: str) -> str:
    return _BRACKETS.sub("", text)
