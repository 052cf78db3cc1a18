"""The few provisions that a reader of one rule must also see."""

from collections.abc import Iterator, Set
from itertools import chain

from hereunder.catalog.holdings import Holdings
from hereunder.catalog.links import Links
from hereunder.catalog.resolver import Resolution
from hereunder.text.limit_words import limit_words
from hereunder.text.statements import statement_at
from hereunder.text.tokens import terms
from hereunder.types.answers import Related
from hereunder.types.law import Provision

_MOST = {"exception": 3, "definition": 2, "reference": 2}
_MOST_IN_ALL = 5
_LONGEST_LIST = 4  # a provision that cites more, as penalties do, does not depend on any one

Scored = Iterator[tuple[float, Related]]


def related_to(
    holdings: Holdings, links: Links, provision: Provision, question: str
) -> tuple[Related, ...]:
    search = _Search(holdings, links, provision, question)
    found = sorted(
        chain(search.exceptions(), search.definitions(), search.references()),
        key=lambda scored: -scored[0],
    )
    chosen: list[Related] = []
    for kind, most in _MOST.items():
        for _, item in found:
            is_new = all(
                other.provision.key != item.provision.key
                or (kind == "definition" and item.quotation not in other.quotation)
                for other in chosen
            )
            if item.kind == kind and is_new and sum(c.kind == kind for c in chosen) < most:
                chosen.append(item)
    return tuple(chosen[:_MOST_IN_ALL])


class _Search:
    def __init__(self, holdings: Holdings, links: Links, rule: Provision, question: str) -> None:
        self._holdings, self._links, self._rule, self._question = holdings, links, rule, question
        self._language = holdings.documents[rule.document_id].language
        self._asked = frozenset(terms(question))

    def exceptions(self) -> Scored:
        rule = self._rule
        for source, link in self._links.incoming([rule], self._links.limiting(rule.document_id)):
            if link.force == "overrides":
                words = statement_at(source.text, link.target.start, self._language)
                score = (source.section == rule.section) + 1 / len(link.target.provisions)
                reason = self._reason("overrides")
                yield score + self._bearing(words), Related("exception", source, reason, words)

    def definitions(self) -> Scored:
        rule = self._rule
        asked = {d.term for _, d in self._links.definitions_used(rule, self._question)}
        for source, found in self._links.definitions_used(rule, f"{rule.lead_in} {rule.text}"):
            if source.key == rule.key:
                continue
            words = source.text[found.start : found.end]
            score = len(terms(found.term)) + 2 * (found.term in asked) + self._bearing(words)
            reason = self._reason("definition", found.term)
            yield score, Related("definition", source, reason, words)

    def references(self) -> Scored:
        outgoing = [
            link
            for link in self._links.outgoing(self._rule)
            if self._rule.key not in {p.key for p in link.target.provisions}
        ]
        for order, (target, force) in enumerate(outgoing):
            source, words = self._best_of(target)
            bearing = self._bearing(words)
            score = bearing + 1 / len(target.provisions) - order / 100
            if force == "yields":
                yield 1 + score, Related("exception", source, self._reason("yields"), words)
            elif force == "overrides":
                yield 1 + score, Related("reference", source, self._reason("rule"), words)
            elif len(outgoing) <= _LONGEST_LIST or bearing > 0.5:
                yield score, Related("reference", source, self._reason("reference"), words)

    def _best_of(self, target: Resolution) -> tuple[Provision, str]:
        if target.excerpt:
            return target.provisions[0], target.excerpt
        wanted = self._asked | set(terms(self._rule.text))
        best = max(target.provisions[:20], key=lambda p: _overlap(wanted, p.text))
        return best, best.text

    def _bearing(self, words: str) -> float:
        """The share of the question's terms that these words hold."""
        return len(self._asked.intersection(terms(words))) / max(1, len(self._asked))

    def _reason(self, key: str, term: str = "") -> str:
        wording = limit_words(self._language).reasons[key]
        return wording.format(citation=self._rule.citation, term=term)


def _overlap(wanted: Set[str], text: str) -> float:
    held = set(terms(text))
    return len(held & wanted) / (len(held) + 10)
