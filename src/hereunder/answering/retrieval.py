"""The shortlist for a reader that can judge: a trusted model, or the assistant that calls us.

Recall matters more than order here, so it is a union of searches that fail in different ways.
"""

from collections.abc import Sequence
from itertools import chain

from hereunder.answering.run import Run
from hereunder.search.selection import Finding, can_govern
from hereunder.search.words import fuse, search_words
from hereunder.stores.entries import passage_of
from hereunder.text.tokens import terms
from hereunder.types.answers import PlannedIssue
from hereunder.types.law import Hit, Provision

LONGEST = 30
_FROM_RANKER, _FROM_A_QUERY, _FROM_A_SECTION = 5, 4, 8
_LARGE = 10_000  # provisions; among more, a query needs twice the depth
_SEARCH_DEPTH = 100  # guidance may outnumber the law that it explains
_FOLLOWED = 3  # how many of the best bring their siblings and what they point to
_SIBLINGS, _POINTERS = 4, 3
_LOWER_AUTHORITIES = 4
_CITATION_SHARE = 0.6  # of a query's characters, for it to be a citation and not a rule


def shortlist_for(run: Run, issue: PlannedIssue, finding: Finding) -> list[Hit]:
    """The likeliest first. `finding` is the ranker's."""
    ranked = [hit.provision for hit in finding.candidates[:_FROM_RANKER]]
    found = _fused([ranked, finding.further, *_searches(run, issue, issue.queries)])
    others = (*finding.beside, *filter(None, [finding.recital]))
    lower = [*others, *filter(run.is_lower_authority, found)]
    found = [p for p in found if not run.is_lower_authority(p)]
    near = [p for best in found[:_FOLLOWED] for p in _neighbours(run, issue, best)]
    # A fused list is weak at its tail, so the neighbours of the best go before that.
    middle = LONGEST * 2 // 3
    listed = list(dict.fromkeys(chain(found[:middle], near, found[middle:])))[:LONGEST]
    listed += [p for p in dict.fromkeys(lower) if p not in listed][:_LOWER_AUTHORITIES]
    return [Hit(provision, 1 / rank) for rank, provision in enumerate(listed, 1)]


def searched_again(run: Run, issue: PlannedIssue, queries: Sequence[str]) -> list[Provision]:
    return [p for p in _fused(_searches(run, issue, queries)) if not run.is_lower_authority(p)]


def sought_by(issue: PlannedIssue) -> str:
    return " ".join((issue.question, *issue.queries))


def _searches(run: Run, issue: PlannedIssue, queries: Sequence[str]) -> list[list[Provision]]:
    """What each citation names, and the best by BM25 for each rule."""
    lists, rules, sought = [], [], " ".join((sought_by(issue), *queries))
    for query in queries:
        cited = run.catalog.cited_in(query)
        named = [
            p for r in cited for p in r.provisions if run.catalog.in_force(p) and _is_citable(p)
        ]
        lists.append(_nearest(run, named, sought, _FROM_A_SECTION))
        written = sum(end - start for start, end in {(r.start, r.end) for r in cited})
        if written < _CITATION_SHARE * len(query):
            rules.append(query)
    depth = _FROM_A_QUERY * (1 + (run.store.count("provisions") > _LARGE))
    for hits in search_words(run.store, run.catalog, rules, _SEARCH_DEPTH):
        found = [hit.provision for hit in hits if _is_citable(hit.provision)]
        lists.append([p for p in found if not run.is_lower_authority(p)][:depth])
        lists.append([p for p in found[:depth] if run.is_lower_authority(p)])
    return lists


def _is_citable(provision: Provision) -> bool:
    return can_govern(provision) or provision.part == "recital"


def _fused(lists: Sequence[Sequence[Provision]]) -> list[Provision]:
    return [hit.provision for hit in fuse([Hit(p, 0) for p in own] for own in lists)]


def _neighbours(run: Run, issue: PlannedIssue, provision: Provision) -> list[Provision]:
    related = run.catalog.related(provision, f"{issue.question} {run.question.question}")
    pointed = [r.provision for r in related if r.kind != "definition"][:_POINTERS]
    section = run.store.sections_around([provision.key])
    siblings = [p for p in section if p != provision and run.catalog.in_force(p) and can_govern(p)]
    return [*pointed, *_nearest(run, siblings, sought_by(issue), _SIBLINGS)]


def _nearest(run: Run, provisions: Sequence[Provision], sought: str, most: int) -> list[Provision]:
    def nearness(provision: Provision) -> float:
        code = run.catalog.documents[provision.document_id].language
        own = set(terms(passage_of(provision), code))
        return float(len(own.intersection(terms(sought, code))) / (len(own) + 50) ** 0.25)

    return sorted(provisions, key=nearness, reverse=True)[:most]
