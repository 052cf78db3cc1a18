"""Keeping the links of stored cases in step with the laws."""

from collections.abc import Iterator
from contextlib import contextmanager

from hereunder.catalog.case_links import LINKED, CaseLinks, fingerprints
from hereunder.library.parts import Parts
from hereunder.types.cases import Case


@contextmanager
def cases_kept_linked(parts: Parts) -> Iterator[None]:
    """Goes round a write of laws, inside its turn, so that no wording goes before it is pinned."""
    has_cases = parts.store().count("cases")
    if has_cases:
        caught_up(parts)
    yield
    if has_cases:
        caught_up(parts)


def caught_up(parts: Parts) -> CaseLinks:
    """Links the cases to any law that came after them. Call it inside a turn."""
    store = parts.store()
    if (store.setting(LINKED) or "") != (held := fingerprints(store.documents())):
        changed: list[Case] = []
        for case in CaseLinks(parts.catalog()).outdated(store.cases()):
            parts.progress("Linking cases", len(changed), None)
            changed.append(case)
        if changed:
            parts.progress("Linking cases", len(changed), len(changed))
            store.put_cases(changed)
        store.put_setting(LINKED, held)
    return CaseLinks(parts.catalog())
