"""Drafts of cases from a law of the library or from a file."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from hereunder.answering.case_drafts import passages_for, propose
from hereunder.answering.run import in_order
from hereunder.cases.importing import with_origin
from hereunder.cases.reading import content_id
from hereunder.cases.relinking import relink_cases
from hereunder.errors import InputError, ModelUnavailableError, NotFoundError
from hereunder.library.case_revision import checked, revised
from hereunder.library.resources import Resources
from hereunder.readers import read_laws
from hereunder.types.cases import Case, CaseDrafts
from hereunder.types.law import Provision, Upload


def drafted(
    resources: Resources, document: str | Path | Upload, count: int, fields: Mapping[str, Any]
) -> CaseDrafts:
    if (model := resources.model) is None:
        raise ModelUnavailableError(
            "Drafting cases needs a language model. Name one with --model ollama:NAME, "
            "--model openai:NAME or --model hf:REPO."
        )
    revised(Case("", "?", "?"), fields)  # a bad field is refused before any call is paid for
    if isinstance(document, str):
        provisions = _held(resources, document)
    else:
        provisions = [provision for law in read_laws(document) for provision in law.provisions]
    store = resources.store(create=True)
    used = {case.source for case in store.cases()}
    if not (passages := passages_for([p for p in provisions if p.citation not in used], count)):
        raise InputError("The document has no passage left that a case could be drafted from.")

    catalog, is_held = resources.snapshot().catalog(), isinstance(document, str)
    proposals = []
    resources.progress("Drafting cases", 0, len(passages))
    for proposal in in_order(lambda p: propose(p, model, catalog, is_held), passages):
        proposals.append(proposal)
        resources.progress("Drafting cases", len(proposals), len(passages))
    cases, warnings = {}, []
    with store.write_lock():
        relink_cases(store, resources.progress)
        for passage, proposal in zip(passages, proposals, strict=True):
            try:
                if isinstance(proposal, str):
                    raise NotFoundError(f"{proposal}.")
                case = checked(revised(proposal, fields), None, resources.snapshot().catalog())
            except NotFoundError as error:
                warnings.append(f"No draft from {passage.citation}: {error}")
                continue
            if not store.cases([case_id := content_id(case)]):
                cases[case_id] = with_origin(replace(case, id=case_id))
        resources.progress("Drafting cases", len(passages), len(passages))  # the last to cancel at
        if cases:
            store.put_cases(cases.values())
    return CaseDrafts(tuple(cases.values()), tuple(warnings))


def _held(resources: Resources, name: str) -> list[Provision]:
    catalog = resources.snapshot().catalog()
    documents = catalog.find_documents(name)
    if not documents:
        raise NotFoundError(f"The library has no law called {name!r}. See `hereunder list`.")
    found = (p for document in documents for p in resources.store().provisions_of(document.id))
    if not (standing := list(filter(catalog.in_force, found))):
        raise InputError(f"Nothing of {name!r} is in force.")
    return standing
