"""Documents, provisions and cases as SQLite rows, and back."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import Any

import orjson

from hereunder.types.cases import Case
from hereunder.types.law import Document, Provision

# A provision's key is its document's key followed by its position, so a document is a key range.
POSITION_BITS = 24


def key_range(document_key: int) -> tuple[int, int]:
    return document_key << POSITION_BITS, ((document_key + 1) << POSITION_BITS) - 1


def provision_rows(first_key: int, provisions: Sequence[Provision]) -> Iterator[tuple[Any, ...]]:
    key = first_key
    for _, group in groupby(provisions, lambda p: (p.part, p.section, p.heading)):
        section = list(group)
        first, last = key, key + len(section) - 1
        for p in section:
            yield (
                *(key, first, last, p.id.removeprefix(p.document_id), p.citation, p.text),
                *(p.section, p.paragraph, p.point, p.heading, p.part, "\x1f".join(p.parents)),
                *(p.lead_in, p.location, p.repealed),
                p.in_force_from and p.in_force_from.isoformat(),
                p.in_force_until and p.in_force_until.isoformat(),
                p.source_id,
            )
            key += 1


def provision_from(row: tuple[Any, ...], document_id: str) -> Provision:
    key, _, _, path, citation, text, section, paragraph, point, heading, part = row[:11]
    parents, lead_in, location, repealed, start, end, source_id = row[11:]
    return Provision(
        *(document_id + path, document_id, citation, text, section, paragraph, point, heading),
        part,
        tuple(parents.split("\x1f")) if parents else (),
        *(lead_in, location),
        bool(repealed),
        start and date.fromisoformat(start),
        end and date.fromisoformat(end),
        source_id,
        key,
    )


def document_from(body: bytes) -> Document:
    values = _values(body)
    for name in ("in_force_from", "repealed"):
        if values[name] not in (None, "undated"):
            values[name] = date.fromisoformat(values[name])
    return Document(**values)


def case_from(key: int, body: bytes) -> Case:
    return Case(**_values(body), key=key)


def _values(body: bytes) -> dict[str, Any]:
    return {k: tuple(v) if isinstance(v, list) else v for k, v in orjson.loads(body).items()}
