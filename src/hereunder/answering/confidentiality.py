"""Which of a library's texts may be shown to a client. Some may belong to other clients."""

from collections.abc import Iterable

from hereunder.answering.run import Run
from hereunder.citations.act_names import name_key
from hereunder.languages.combined import ACTS
from hereunder.patterns import lazy_pattern
from hereunder.types.answers import Issue
from hereunder.types.law import Document

_STATUTE_TITLE = lazy_pattern(ACTS.statute_titles)


def is_plainly_public(act: Document) -> bool:
    """Any text of no other kind is read as legislation, a client's own papers included."""
    return bool(act.fetched or "kind" in act.corrected or _STATUTE_TITLE.search(act.title))


def unnamed_contracts(run: Run, issues: Iterable[Issue]) -> tuple[str, ...]:
    """The titles of those that the issues rest on only because the search found them."""
    catalog, used, chosen = run.catalog, list[str](), set[str]()
    for issue in issues:
        if issue.provision:
            governing = [provision.document_id for provision in (issue.provision, *issue.further)]
            used += [*governing, *(related.provision.document_id for related in issue.related)]
            chosen.update(governing if issue.chosen_by_user else ())
    documents = (catalog.documents[name] for name in dict.fromkeys(used) if name not in chosen)
    contracts = [document for document in documents if document.kind == "contract"]
    if not contracts or len(catalog.versions.by_law) == 1:
        return ()
    within = {found.law for name in run.options.within for found in catalog.find_documents(name)}
    asked = name_key(run.question.whole)
    return tuple(
        contract.title
        for contract in contracts
        if contract.law not in within
        and not any(name_key(name) in asked for name in (contract.title, *contract.short_names))
    )
