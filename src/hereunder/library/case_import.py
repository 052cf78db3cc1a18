"""Importing a file of cases: plan, extract entities, link, store and embed."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hereunder.answering.cbr import with_entities
from hereunder.answering.run import in_order
from hereunder.cases.importing import CaseImportPlan, origin_of
from hereunder.cases.layout import Layout, remember, remembered
from hereunder.cases.links import CaseLinks
from hereunder.cases.reading import read_case_file
from hereunder.cases.relinking import relink_cases
from hereunder.embedding import importing
from hereunder.errors import ConflictError
from hereunder.library.importing import CHANGED_SINCE_PREVIEW, embedded
from hereunder.library.resources import Resources
from hereunder.models.cache import clear_replies
from hereunder.protocols import Store
from hereunder.readers.files import storable
from hereunder.types.cases import Case, CaseImportReport
from hereunder.types.law import Upload

_PREVIEW = 5


def import_cases(
    resources: Resources,
    source: Path | Upload,
    layout: Layout,
    dry_run: bool,
    overwrite: bool,
    based_on: str | None,
) -> CaseImportReport:
    held, is_path = resources.store() if resources.exists() else None, isinstance(source, Path)
    origin = origin_of(
        storable(source.name if isinstance(source, Upload) else str(source)), is_path
    )
    file = read_case_file(source, layout, remembered(held, origin))

    def preview(plan: CaseImportPlan) -> CaseImportReport:
        report = plan.report(_linked(resources, plan.changed) if resources.exists() else [])
        first = tuple(replace(case, version="") for _, case in file.cases[:_PREVIEW])
        return replace(report, preview=first, sheets=tuple(file.sheets), dry_run=True)

    def planned(store: Store | None) -> CaseImportPlan:
        plan = CaseImportPlan(store, file, origin, is_path, overwrite)
        if based_on not in (None, plan.version) and not dry_run:
            raise ConflictError(CHANGED_SINCE_PREVIEW, preview(plan))
        return plan

    plan = planned(held)
    if dry_run:
        return preview(plan)

    warnings, entities = list[str](), {}
    each = map if resources.model is None else in_order
    for case in each(lambda case: with_entities(case, resources.model, warnings), plan.changed):
        entities[case.id] = case.entities
        resources.progress("Finding entities", len(entities), len(plan.changed))
    store = resources.store(create=True)
    with importing(store, "cases"):
        with store.write_lock():
            if store.revision() != plan.revision:
                plan = planned(store)
            complete = [replace(c, entities=entities.get(c.id, c.entities)) for c in plan.changed]
            if complete:
                relink_cases(store, resources.progress)
            if linked := _linked(resources, complete):
                store.put_cases(linked)
            remember(store, origin, file.layout, file.headers)
        if plan.counts["replaced"]:
            clear_replies(resources.replies)
        warnings += embedded(resources.snapshot().case_index().embed_cases)
    return plan.report(linked, warnings)


def _linked(resources: Resources, cases: Sequence[Case]) -> list[Case]:
    links = CaseLinks(resources.snapshot().catalog())
    links.citations.read_records(entry for case in cases for entry in case.rests_on)
    linked = []
    for case in cases:
        linked.append(links.linked(case))
        resources.progress("Linking cases", len(linked), len(cases))
    return linked
