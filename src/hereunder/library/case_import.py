"""Importing a file of cases: plan, extract entities, link, store and embed."""

from collections.abc import Sequence
from dataclasses import replace

from hereunder.answering.cbr import with_entities
from hereunder.answering.run import in_order
from hereunder.cases.importing import CaseImportPlan, origin_of
from hereunder.cases.links import CaseLinks
from hereunder.cases.reading import CaseFile
from hereunder.cases.relinking import relink_cases
from hereunder.embedding import importing
from hereunder.library.importing import embedded
from hereunder.library.resources import Resources
from hereunder.models.cache import clear_replies
from hereunder.types.cases import Case, CaseImportReport

_PREVIEW = 5


def import_cases(
    resources: Resources, file: CaseFile, is_path: bool, dry_run: bool, overwrite: bool
) -> CaseImportReport:
    origin = origin_of(file.source, is_path)
    plan = CaseImportPlan(
        resources.store() if resources.exists() else None, file, origin, overwrite
    )
    if dry_run:
        linked = _linked(resources, plan.changed) if resources.exists() else []
        preview = [case for _, case in file.cases[:_PREVIEW]]
        return replace(plan.report(linked), preview=tuple(preview), dry_run=True)

    warnings, entities = list[str](), {}
    each = map if resources.model is None else in_order
    for case in each(lambda case: with_entities(case, resources.model, warnings), plan.changed):
        entities[case.id] = case.entities
        resources.progress("Finding entities", len(entities), len(plan.changed))
    store = resources.store(create=True)
    with importing(store, "cases"):
        with store.write_lock():
            if store.revision() != plan.revision:
                plan = CaseImportPlan(store, file, origin, overwrite)
            complete = [replace(c, entities=entities.get(c.id, c.entities)) for c in plan.changed]
            if complete:
                relink_cases(store, resources.progress)
            if linked := _linked(resources, complete):
                store.put_cases(linked)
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
