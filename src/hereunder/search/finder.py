"""Finding the law for a question: rank its candidates, and say how sure the first of each is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from hereunder.catalog import Catalog
from hereunder.errors import InputError
from hereunder.models.builtin import BuiltinEncoder
from hereunder.search.authority import Authorities, Rank
from hereunder.search.candidates import CandidateSet, Retriever
from hereunder.search.confidence import probability, signals
from hereunder.search.exact_words import exactness
from hereunder.search.mentions import Mentions
from hereunder.search.ranker import Weights
from hereunder.search.ranking import Ranked, rank
from hereunder.search.recitals import recital_for
from hereunder.search.selection import Finding, best_first, by_record, shared_out, with_raised
from hereunder.search.tuning import Tuning
from hereunder.text.language import language_of
from hereunder.text.phrases import phrase
from hereunder.types.answers import PlannedIssue, Question
from hereunder.types.law import Hit, Provision, SearchResult

_SURE_FROM = 0.8  # the least confidence of an issue that is called answered
_BESIDE_WITHIN = 0.04  # of the governing provision's match
_NEAR_THE_TOP = 5  # hits


class Finder:
    def __init__(
        self,
        retriever: Retriever,
        catalog: Catalog,
        encoder: BuiltinEncoder | None,
        weights: Weights,
        tuning: Tuning,
        by_id: Callable[[str], Provision | None],
    ) -> None:
        self.retriever, self._catalog, self._by_id = retriever, catalog, by_id
        self._encoder, self._weights, self._tuning = encoder, weights, tuning
        self.authorities = Authorities(catalog)

    def rank(self, candidates: CandidateSet) -> Ranked:
        return rank(candidates, self._catalog, self._encoder, self._weights, self._tuning.ranker)

    def search(self, question: Question, k: int) -> SearchResult:
        """By relevance. The highest rank of authority leads if it is near the top, unless the
        question is in a passage's own words."""
        ranks = [rank.documents or () for rank in self.authorities.for_question(question.whole)]
        candidates = self.retriever.candidates(
            question, least=2 * k, binding_only=False, documents=frozenset(chain(*ranks))
        )
        if not candidates.pool.provisions:
            return SearchResult((), (*candidates.warnings, *self._catalog.out_of_force_warnings()))
        ranked = self.rank(candidates)
        overall = ranked.overall[: candidates.queries.asked].mean(axis=0)
        hits = by_record(candidates.pool.provisions, overall, max(k, _NEAR_THE_TOP))
        highest = (hit for hit in hits[:_NEAR_THE_TOP] if hit.provision.document_id in ranks[0])
        is_exact = exactness(candidates.features, candidates.queries).any()
        if not is_exact and (lead := next(highest, None)):
            hits = [Hit(lead.provision, hits[0].score), *(h for h in hits if h is not lead)]
        return SearchResult(tuple(hits[:k]), tuple(dict.fromkeys(self._warnings(ranked))))

    def rerank(self, question: Question, provisions: Sequence[Provision]) -> list[Hit]:
        if not provisions:
            return []
        candidates = self.retriever.candidates(question, among=provisions)
        (overall,) = self.rank(candidates).overall
        return best_first(candidates.pool.provisions, overall, len(provisions))

    def find(self, question: Question) -> tuple[list[Finding], list[str]]:
        """A finding for each issue asked and each that the facts raise, and warnings."""
        first, *lower = self.authorities.for_question(question.whole)
        findings, warnings = self._found_in(question, first)
        planned = {issue.question: issue for issue in question.issues}
        issues = tuple(planned.get(f.question, PlannedIssue(f.question)) for f in findings)
        for rank_below in lower:
            others, _ = self._found_in(replace(question, issues=issues), rank_below)
            findings = [_joined(*pair, rank_below) for pair in zip(findings, others, strict=True)]
        if all(finding.covered for finding in findings):
            return findings, warnings
        return findings, warnings + self._catalog.out_of_force_warnings()

    def named(self, name: str) -> list[Provision]:
        """What the user means by an id or a citation. It must be law that the question may use."""
        provision = self._by_id(name)
        provisions = [provision] if provision else self._catalog.show(name).provisions
        if standing := list(filter(self._catalog.in_force, provisions)):
            return standing
        raise InputError(
            f"{provisions[0].citation} cannot govern an issue: on {self._catalog.as_of} it is not "
            "in force, or not among the acts searched."
        )

    def _found_in(self, question: Question, among: Rank) -> tuple[list[Finding], list[str]]:
        candidates = self.retriever.candidates(question, documents=among.documents)
        issues, warnings = candidates.queries.question.issues, candidates.warnings
        findings = [Finding(issue.question, (), covered=False) for issue in issues]
        if candidates.pool.provisions:
            ranked = self.rank(candidates)
            findings, warnings = self._judged(ranked, issues), self._warnings(ranked)
        findings = [_as_named(f, candidates.mentions, n) for n, f in enumerate(findings)]
        return with_raised(findings, candidates.queries.asked), warnings

    def _judged(self, ranked: Ranked, issues: Sequence[PlannedIssue]) -> list[Finding]:
        shortlist, queries = ranked.shortlist, ranked.candidates.queries
        models = self._weights.by_meaning if shortlist.is_read else self._weights.by_words
        shared = shared_out(ranked.probabilities, queries.asked)
        seen, best = signals(ranked, shared), (np.arange(len(issues)), shared.argmax(axis=1))
        settled, vouched = (
            shortlist.features[name][best] > 0 if name in shortlist.features else False
            for name in ("settled", "vouched")
        )
        measure = "match" if shortlist.is_read else "covered"
        matches = seen[f"context: {measure}, first"]
        matched = (matches > 0) | (seen[f"generated_query: {measure}, first"] > 0)
        # Where the ranker wavers between sections, the classifier alone is too sure.
        right = np.minimum(probability(models.right, seen), seen["section's probability"])
        right = np.where(settled, 1, right)
        # Cases can show that there is law on an issue, never that there is none.
        least = models.covered_from[int(seen["multilingual"][0])]
        covered = (probability(models.covered, seen) >= least) & matched | settled | vouched
        covered &= [bool(queries.bags[text]) for text in queries.by_role["generated_query"]]
        return [
            Finding(
                issue.question,
                tuple(best_first(shortlist.pool.provisions, shared[n])),
                covered=bool(covered[n]),
                sure=bool(right[n] >= _SURE_FROM),
                confidence=float(right[n]),
                match=float(matches[n]),
                recital=recital_for(ranked, n, best[1][n], self._encoder),
            )
            for n, issue in enumerate(issues)
        ]

    def _warnings(self, ranked: Ranked) -> list[str]:
        return [*ranked.candidates.warnings, *ranked.shortlist.warnings, *self._tuning.warnings]


def _joined(finding: Finding, lower: Finding, among: Rank) -> Finding:
    """A lower authority governs only where no higher one covers the issue."""
    if not lower.covered or (best := lower.candidates[0].provision).document_id not in (
        among.documents or ()
    ):
        return finding
    if not finding.covered:
        return replace(lower, sure=False) if among.may_govern else finding
    if lower.match > finding.match - _BESIDE_WITHIN:
        return replace(finding, beside=(*finding.beside, best))
    return finding


def _as_named(finding: Finding, mentions: Mentions, issue: int) -> Finding:
    """What the question cites or names overrides the ranker's view of whether it is covered."""
    cited = mentions.asked_about[issue]
    if found := [p for r in cited if r.status == "found" for p in r.provisions if not p.repealed]:
        if not mentions.looks_up[issue]:
            return replace(finding, covered=bool(finding.candidates))
        first, *rest = dict.fromkeys(found)
        hits = (Hit(first, 1.0),)
        return Finding(finding.question, hits, covered=True, further=tuple(rest), confidence=1.0)
    if missing := [r.note for r in cited if r.status in ("no_such_provision", "not_in_force")]:
        return replace(finding, covered=False, note=" ".join(dict.fromkeys(missing)))
    if mentions.absent_laws and not mentions.keys:
        names = "; ".join(mentions.absent_laws)
        note = phrase(language_of(finding.question), "absent_law", names=names)
        # Federal law may still bear on a question about a state whose own law is lacking.
        covered = finding.covered and bool(mentions.scope)
        return replace(finding, covered=covered, sure=False, note=note)
    return replace(finding, covered=finding.covered and not mentions.looks_up[issue])
