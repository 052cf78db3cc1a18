"""Placing a fetched text among its law's versions, under the labels that the user corrected."""

from collections.abc import Collection
from dataclasses import replace

from hereunder.catalog.versions import oldest_first
from hereunder.library.relabelling import relabelled
from hereunder.protocols import Store
from hereunder.publishers.versioning import Placement, placed
from hereunder.types.law import Document, ParsedLaw


def placed_as_corrected(
    law: ParsedLaw, file: object, held: Collection[Document], store: Store | None
) -> Placement | None:
    """None unless it is from a publisher, or from a URL that the law came from before."""
    new = replace(law.document, read_as=law.document.read_as or law.document.id)
    if not new.origin:
        return None
    law, given = relabelled(replace(law, document=new), {}), new.corrected
    for same in (d for d in held if (d.origin, d.title) == (new.origin, new.title)):
        is_redated = "in_force_from" in same.corrected and "in_force_from" not in given
        if is_redated and new.in_force_from and same.read_as.endswith(f"@{new.in_force_from}"):
            law = relabelled(law, {"in_force_from": same.in_force_from}, ["in_force_from"])
    if not (place := placed(law, file, held, store)) or not place.must_store:
        return place
    versions = oldest_first(d for d in held if d.law == place.law.document.law)
    names = {"title", "short_names", "kind"}
    labels = {n: getattr(d, n) for d in versions for n in names.intersection(d.corrected)}
    labels |= {name: getattr(new, name) for name in names.intersection(given)}
    return replace(place, law=relabelled(place.law, labels, list(labels)))
