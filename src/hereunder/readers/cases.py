"""Earlier answered questions, one a row."""

import hashlib
import re
from pathlib import Path

from hereunder.readers.files import load
from hereunder.readers.rows import Row, column_name, first_of, rows_of
from hereunder.types.cases import Case

_COLUMNS = {
    "id": ("id", "_id", "case_id"),
    "question": ("question", "query", "issue", "q", "질문", "问题", "frage"),
    "answer": ("answer", "response", "advice", "a", "답변", "回答", "答案", "antwort"),
    "support": ("support", "source.text", "context", "snippet", "passage"),
    "entities": ("entities",),
    "source": ("source.citation", "source.title", "citation", "source"),
    "url": ("url", "source.url", "link"),
    "rests_on": ("rests_on", "provisions"),
}


def read_cases(path: str | Path) -> list[Case]:
    file = load(path)
    cases: dict[str, Case] = {}
    for line, row in rows_of(file):
        flat = _flattened(row)
        value = {field: first_of(flat, names) for field, names in _COLUMNS.items()}
        for needed in ("question", "answer"):
            if not value[needed]:
                found = ", ".join(name for name in row if row[name])[:200]
                raise file.error(f"the case has no {needed} (it has: {found}).", line)
        content = "\0".join((value["question"], value["answer"], value["support"]))
        case = Case(
            id=value["id"] or hashlib.sha256(content.encode()).hexdigest()[:12],
            question=value["question"],
            answer=value["answer"],
            support=value["support"],
            entities=_items(value["entities"]),
            source=value["source"],
            url=value["url"],
            rests_on=_items(value["rests_on"]),
            source_id=value["id"] or None,
        )
        if cases.setdefault(case.id, case) != case and case.source_id:
            raise file.error(f"the id {case.id!r} is already used by another case.", line)
    if not cases:
        raise file.error("no cases found. Each row needs a question and an answer.")
    return list(cases.values())


def _flattened(row: Row) -> Row:
    flat: Row = {}
    for name, value in row.items():
        if isinstance(value, dict):
            flat |= {column_name(f"{name}.{inner}"): item for inner, item in value.items()}
        else:
            flat[column_name(name)] = value
    return flat


def _items(cell: str) -> tuple[str, ...]:
    return tuple(item for piece in re.split("[\n;|]", cell) if (item := piece.strip()))
