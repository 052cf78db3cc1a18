"""A law under another title, date, short names or kind, with its ids and citations to match."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from hashlib import blake2b
from typing import Any, get_args

import orjson

from hereunder.citations.styles import cite
from hereunder.errors import InputError
from hereunder.protocols import Store
from hereunder.readers.files import storable
from hereunder.readers.structure.naming import law_key
from hereunder.text.dates import parse_date
from hereunder.types.cases import Link
from hereunder.types.law import Document, DocumentKind, ParsedLaw, Provision

LABELS = ("title", "in_force_from", "short_names", "kind")
_LONGEST_NAME = 500


def checked_labels(given: Mapping[str, Any]) -> dict[str, Any]:
    """As a user gave them, tidied."""
    labels = dict(given)
    if unknown := [name for name in labels if name not in LABELS]:
        raise InputError(f"{unknown[0]!r} cannot be edited. Choose from {', '.join(LABELS)}.")
    if "title" in labels:
        labels["title"] = _name(labels["title"])
        if not any(map(str.isalnum, labels["title"])):
            raise InputError("A law needs a title.")
    if "in_force_from" in labels:
        day = labels["in_force_from"]
        written = day.isoformat()[:10] if isinstance(day, date) else day
        labels["in_force_from"] = parse_date(written) if written else None
    if "short_names" in labels:
        names = [one] if isinstance(one := labels["short_names"], str) else one or ()
        labels["short_names"] = tuple(dict.fromkeys(filter(None, map(_name, names))))
    if labels.get("kind", "legislation") not in (kinds := get_args(DocumentKind)):
        raise InputError(f"{labels['kind']!r} is no kind. Choose from {', '.join(kinds)}.")
    return labels


def _name(written: object) -> str:
    if not isinstance(written, str) or len(written) > _LONGEST_NAME:
        raise InputError(f"A law's name is text of at most {_LONGEST_NAME} characters.")
    return " ".join(storable(written).split())


def relabelled(law: ParsedLaw, labels: Mapping[str, Any], by_user: Sequence[str] = ()) -> ParsedLaw:
    """With a new digest. `by_user` are the labels that a later import is to leave alone."""
    old = law.document
    corrected = tuple(name for name in LABELS if name in (*old.corrected, *by_user))
    new = replace(old, **labels, corrected=corrected)
    if (new.title, new.in_force_from) != (old.title, old.in_force_from):
        key = old.law if new.title == old.title else law_key(new.title)
        version = f"@{new.in_force_from}" if new.in_force_from else ""
        if new.in_force_from == old.in_force_from:  # it may have a number among those of its day
            version = old.id.removeprefix(old.law)
        new = replace(new, law=key, id=key + version)
    if any(getattr(new, name) != getattr(old, name) for name in LABELS):
        law = replace(law, provisions=tuple(_moved(p, old, new) for p in law.provisions))
    law = replace(law, document=new)
    return replace(law, document=replace(new, digest=digest_of(law)))


def _moved(provision: Provision, old: Document, new: Document) -> Provision:
    return replace(
        provision,
        id=new.id + provision.id.removeprefix(old.id),
        document_id=new.id,
        citation=_cited(provision, (provision.point,) if provision.point else (), old, new),
    )


def _cited(unit: Provision | Link, points: Sequence[str], old: Document, new: Document) -> str:
    place = unit.section, unit.paragraph, points, unit.part
    if unit.citation == cite(old, *place):
        return cite(new, *place)
    return unit.citation.replace(cite(old, ""), cite(new, ""), 1)  # a record's own citation


def move_links(store: Store, moves: Sequence[tuple[Document, Document]]) -> None:
    """Cases follow each document to its new name, and keep the wording that they relied on."""
    if not moves:
        return
    held = {document.law for document in store.documents()}
    by_version = {(old.law, old.in_force_from): (old, new) for old, new in moves}
    by_law = {old.law: (old, new) for old, new in moves if old.law not in held}

    def moved(link: Link) -> Link:
        own = by_version.get((link.law, link.version))
        if not (move := own or by_law.get(link.law)):
            return link
        version = move[1].in_force_from if own else link.version
        citation = _cited(link, link.points, *move)
        return replace(link, law=move[1].law, version=version, citation=citation, digest="")

    cases = ((case, tuple(map(moved, case.links))) for case in store.cases())
    if changed := [replace(case, links=links) for case, links in cases if links != case.links]:
        store.put_cases(changed)


def digest_of(law: ParsedLaw) -> str:
    """Stored libraries are checked against it, so for a law as read it must never change."""
    document = law.document
    content = [
        (p.citation, p.heading, p.text, p.repealed, p.in_force_from, p.in_force_until, p.source_id)
        for p in law.provisions
    ]
    own = [getattr(document, name) for name in LABELS[2:] if name in document.corrected]
    described = document.title, document.in_force_from, document.repealed, content, *own
    return blake2b(orjson.dumps(described), digest_size=16).hexdigest()
