"""Finding the law for a question: rank its candidates, and choose one for each issue or none."""

from collections.abc import Callable, Sequence

import numpy as np

from hereunder.arrays import Array, softmax
from hereunder.catalog import Catalog
from hereunder.errors import InputError
from hereunder.search.candidate_set import Describer, Description
from hereunder.search.coverage import odds_of_coverage
from hereunder.search.mentions import Mentions
from hereunder.search.ranker import Ranker
from hereunder.search.scoring import LawScores, Scorer
from hereunder.search.selection import Finding, best_first, by_record, kept_apart, shared_out
from hereunder.text.language import language_of
from hereunder.text.phrases import phrase
from hereunder.types.answers import Question
from hereunder.types.law import Hit, Provision, SearchResult

# Log odds. Lay questions that the law does answer often score a little under even, so between
# the two an issue is only possible.
_COVERED_FROM, _SURE_FROM = -1.5, -0.25
_NAMES_ABSENT_LAW, _SETTLED = -2.5, 3.0


class Finder:
    def __init__(
        self,
        describer: Describer,
        catalog: Catalog,
        scorer: Scorer,
        coverage: Ranker,
        by_id: Callable[[str], Provision | None],
    ) -> None:
        self._describer, self._catalog, self._by_id = describer, catalog, by_id
        self._scorer, self._coverage = scorer, coverage

    def search(self, question: Question, k: int) -> SearchResult:
        described = self._describer.describe(question, least=2 * k, binding_only=False)
        chances = self._scorer.chances(described).mean(axis=0)
        hits = by_record(described.provisions, chances, k)
        warnings = described.warnings + ([] if hits else self._catalog.out_of_force_warnings())
        return SearchResult(tuple(hits), tuple(warnings))

    def rerank(self, question: Question, provisions: Sequence[Provision]) -> list[Hit]:
        described = self._describer.describe(question, among=provisions)
        (chances,) = self._scorer.chances(described)
        return best_first(described.provisions, chances, len(provisions))

    def find(self, question: Question) -> tuple[list[Finding], list[str]]:
        """A finding for each issue, and warnings."""
        described = self._describer.describe(question)
        seen = self._scorer.evidence(described)
        chances = self._scorer.chances(described, seen)
        shared = shared_out(chances)
        if described.guidance:
            odds = self._guided_odds(described, seen, shared.argmax(axis=1))
        else:
            odds = odds_of_coverage(described, chances, self._coverage)
        ranked = kept_apart([best_first(described.provisions, row) for row in shared])
        findings = [
            _finding(issue.question, tuple(ranked[n]), odds[n], described.mentions, n)
            for n, issue in enumerate(described.question.issues)
        ]
        if all(finding.covered for finding in findings):
            return findings, described.warnings
        return findings, described.warnings + self._catalog.out_of_force_warnings()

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

    def _guided_odds(self, described: Description, seen: LawScores, chosen: Array) -> list[float]:
        """Of coverage. Cases can show that there is law on an issue, never that there is none."""
        best = np.arange(len(chosen)), chosen
        backed = [seen.features["settled"][best], seen.features["vouched"][best]]
        unguided = odds_of_coverage(described, softmax(seen.scores), self._coverage)
        return list(np.maximum(np.select(backed, [_SETTLED, _COVERED_FROM], -np.inf), unguided))


def _finding(
    issue: str, hits: tuple[Hit, ...], odds: float, mentions: Mentions, number: int
) -> Finding:
    cited, chance = mentions.asked_about[number], hits[0].score if hits else 0.0
    if found := [p for r in cited if r.status == "found" for p in r.provisions if not p.repealed]:
        if mentions.looks_up[number]:
            first, *rest = dict.fromkeys(found)
            return Finding(
                issue, (Hit(first, 1.0),), covered=True, further=tuple(rest), confidence=1.0
            )
        return Finding(issue, hits, bool(hits), sure=odds >= _COVERED_FROM, confidence=chance)
    if missing := [r.note for r in cited if r.status in ("no_such_provision", "not_in_force")]:
        return Finding(issue, hits, covered=False, note=" ".join(dict.fromkeys(missing)))
    note = ""
    if mentions.absent_laws and not mentions.keys:
        odds += _NAMES_ABSENT_LAW
        note = phrase(language_of(issue), "absent_law", names="; ".join(mentions.absent_laws))
    covered = odds >= _COVERED_FROM and not mentions.looks_up[number]
    return Finding(issue, hits, covered, note, sure=odds >= _SURE_FROM, confidence=chance)
