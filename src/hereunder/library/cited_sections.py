"""A search for a bare citation, such as "Article 83", which several acts may have."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, tee

from hereunder.catalog import Catalog
from hereunder.citations.references import references_in
from hereunder.citations.styles import section_label
from hereunder.types.law import Hit, Provision, SearchResult


def with_cited_first(found: SearchResult, query: str, catalog: Catalog, k: int) -> SearchResult:
    """That unit of each act that has it: first where each begins, then the rest of them."""
    every, again = tee(_units(query := query.strip(" .?"), found, catalog))
    # Article 83 is a section 83 only where no act has such an article.
    alike = (unit for unit in every if query[:1].casefold() == _label(unit[0], catalog)[:1])
    if not (units := list(islice(alike, k)) or list(islice(again, k))):
        return found
    cited = [unit[0] for unit in units] + [p for unit in units for p in unit[1:]]
    best = found.hits[0].score if found.hits else 1.0
    hits = [Hit(provision, best) for provision in cited]
    hits += [hit for hit in found.hits if hit.provision not in cited]
    return replace(found, hits=tuple(hits[:k]))


def _label(provision: Provision, catalog: Catalog) -> str:
    document = catalog.documents[provision.document_id]
    return section_label(document, provision.section, provision.part).casefold()


def _units(query: str, found: SearchResult, catalog: Catalog) -> Iterator[tuple[Provision, ...]]:
    references, versions = references_in(query), catalog.versions
    if len(references) != 1 or (references[0].start, references[0].end) != (0, len(query)):
        return
    section = references[0].targets[0][0].section
    ranked = [hit.provision.document_id for hit in found.hits]
    for name in dict.fromkeys([*ranked, *sorted(versions.scope)]):
        if section and versions.section(name, section):
            for cited in catalog.cited_in(f"{query} {catalog.documents[name].title}")[:1]:
                own = (p for p in cited.provisions if p.document_id == name and catalog.in_force(p))
                if unit := tuple(own):
                    yield unit
