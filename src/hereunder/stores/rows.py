"""Documents and provisions as every store keeps them, and back."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import Any

import orjson

from hereunder.types.law import Document, Provision, Unapplied, new_provision

# A provision's key is its document's key followed by its position, so a document is a key range.
POSITION_BITS = 24
SECTION_REACH = 30  # paragraphs each way; only a list of definitions is longer


def key_range(document_key: int) -> tuple[int, int]:
    return document_key << POSITION_BITS, ((document_key + 1) << POSITION_BITS) - 1


def provision_rows(first_key: int, provisions: Sequence[Provision]) -> Iterator[tuple[Any, ...]]:
    key = first_key
    for (part, number, heading), group in groupby(
        provisions, attrgetter("part", "section", "heading")
    ):
        section = list(group)
        first, last = key, key + len(section) - 1
        for p in section:
            yield (
                key,
                first,
                last,
                p.id.removeprefix(p.document_id),
                p.citation,
                p.text,
                number,
                p.paragraph,
                p.point,
                heading,
                part,
                "\x1f".join(p.parents),
                p.lead_in,
                p.location,
                1 if p.repealed else 0,
                p.in_force_from.isoformat() if p.in_force_from else "",
                p.in_force_until.isoformat() if p.in_force_until else "",
                p.source_id,
            )
            key += 1


def provision_from(row: Sequence[Any], document_id: str) -> Provision:
    key, _, _, path, citation, text, section, paragraph, point, heading, part = row[:11]
    parents, lead_in, location, repealed, start, end, source_id = row[11:]
    return new_provision(
        document_id + path,
        document_id,
        citation,
        text,
        section,
        paragraph,
        point,
        heading,
        part,
        tuple(parents.split("\x1f")) if parents else (),
        lead_in,
        location,
        bool(repealed),
        date.fromisoformat(start) if start else None,
        date.fromisoformat(end) if end else None,
        source_id,
        key,
    )


def document_from(body: str | bytes) -> Document:
    values = orjson.loads(body)
    values = {name: tuple(v) if isinstance(v, list) else v for name, v in values.items()}
    for name in ("in_force_from", "repealed", "current_to", "fetched"):
        if values.get(name) not in (None, "undated"):
            values[name] = date.fromisoformat(values[name])
    values["unapplied"] = tuple(
        Unapplied(u["section"], u["by"], (day := u["in_force_from"]) and date.fromisoformat(day))
        for u in values.get("unapplied", ())
    )
    return Document(**values)
