"""Keeping the links of stored cases in step with the laws."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from hereunder.cases.links import LINKED, CaseLinks, fingerprints
from hereunder.catalog import Catalog
from hereunder.protocols import Progress, Store
from hereunder.types.cases import Case


@contextmanager
def cases_kept_linked(store: Store, progress: Progress) -> Iterator[None]:
    """Wraps a write of laws, inside its lock, so that no wording is removed before it is pinned."""
    has_cases = store.count("cases")
    if has_cases:
        relink_cases(store, progress)
    yield
    if has_cases:
        relink_cases(store, progress)


def relink_cases(store: Store, progress: Progress) -> None:
    """Links the cases to any law that came after them. Call it under the write lock."""
    if (store.setting(LINKED) or "") == (held := fingerprints(store.documents())):
        return
    changed: list[Case] = []
    links = CaseLinks(Catalog(store, date.today()))
    for case in links.outdated(store.cases(links.affected(store.case_outlines()))):
        progress("Linking cases", len(changed), None)
        changed.append(case)
    if changed:
        progress("Linking cases", len(changed), len(changed))
        store.put_cases(changed)
    store.put_setting(LINKED, held)
