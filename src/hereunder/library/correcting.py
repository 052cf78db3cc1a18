"""Correcting a law's title, date, short names or kind in place."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hereunder.cases.relinking import cases_kept_linked
from hereunder.errors import ConflictError, InputError, NotFoundError
from hereunder.library.likeness import AMENDED, share_kept, wording
from hereunder.library.relabelling import checked_labels, move_links, relabelled
from hereunder.library.resources import Resources
from hereunder.protocols import Store
from hereunder.types.law import Document, ParsedLaw


def correct(
    resources: Resources, document_id: str, given: Mapping[str, Any], based_on: str | None
) -> Document:
    """The date is of one version. The rest is of the law, so its other versions get it too."""
    labels, store = checked_labels(given), resources.store()
    with store.write_lock():
        held = {document.id: document for document in store.documents()}
        if (chosen := held.get(document_id)) is None:
            raise NotFoundError(f"The library no longer has {document_id!r}. See `hereunder list`.")
        if based_on not in (None, chosen.digest):
            raise ConflictError(
                f"{chosen.title} has changed since you read it. Nothing was saved.", chosen
            )
        labels = {name: value for name, value in labels.items() if value != getattr(chosen, name)}
        if not labels:
            return chosen
        laws = _corrected(store, chosen, [d for d in held.values() if d.law == chosen.law], labels)
        for law in laws:
            if (new := law.document).id in held and law.supersedes:
                raise InputError(
                    f"The library has another text of {new.title} "
                    f"{f'from {new.in_force_from}' if new.in_force_from else 'with no date'}. "
                    "Give this one another title or date, or remove that one first."
                )
        with cases_kept_linked(store, resources.progress):
            store.put_documents(laws)
            move_links(store, [(held[x.supersedes or x.document.id], x.document) for x in laws])
    return laws[0].document


def _corrected(
    store: Store, chosen: Document, versions: list[Document], labels: Mapping[str, Any]
) -> list[ParsedLaw]:
    def stored(document: Document) -> ParsedLaw:
        provisions = tuple(store.provisions_of(document.id))
        return ParsedLaw(replace(document, read_as=document.read_as or document.id), provisions)

    def changed(law: ParsedLaw, labels: Mapping[str, Any]) -> ParsedLaw:
        new = relabelled(law, labels, list(labels))
        return (
            new if new.document.id == law.document.id else replace(new, supersedes=law.document.id)
        )

    laws = [changed(own := stored(chosen), labels)]
    if shared := {name: value for name, value in labels.items() if name != "in_force_from"}:
        words = wording(own.provisions)
        for other in (stored(version) for version in versions if version != chosen):
            # Unrelated texts that were misread under one title are no versions of each other.
            theirs = wording(other.provisions)
            if max(share_kept(theirs, words), share_kept(words, theirs)) >= AMENDED:
                laws.append(changed(other, shared))
    return laws
