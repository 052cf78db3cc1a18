"""What a system gave for one question, and the reading of outputs that were saved elsewhere."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from hereunder.errors import InputError
from hereunder.readers.formats.rows import Row, first_of, read_rows
from hereunder.types.answers import Usage


@dataclass(frozen=True, slots=True)
class Found:
    """A provision or case that was returned."""

    id: str
    source_id: str | None = None
    citation: str = ""


@dataclass(frozen=True, slots=True)
class Output:
    """A part is None where the system does not make it."""

    selected: tuple[Found, ...] | None = None
    ranked: tuple[Found, ...] | None = None
    text: str | None = None
    quoted: bool = False
    declined: bool = False
    failed: bool = False
    usage: Usage | None = None
    warnings: tuple[str, ...] = ()
    short_answer: str | None = None


class SystemRun(NamedTuple):
    name: str
    outputs: dict[str, Output]  # by question id
    notes: tuple[str, ...] = ()


def restored(row: Row) -> Output:
    """The inverse of serialising an Output."""
    lists: Row = {
        part: tuple(Found(**found) for found in row[part])
        for part in ("selected", "ranked")
        if row[part] is not None
    }
    usage = row["usage"] and Usage(**row["usage"])
    return replace(Output(**row | lists), usage=usage, warnings=tuple(row["warnings"]))


def output_of(row: Row) -> Output:
    """From the JSON of `ask`, `search` or `cases search`, or from KoBLEX's published form."""
    warnings = tuple(row.get("warnings") or ())
    if "hits" in row:
        hits = (hit.get("provision") or hit["case"] for hit in row["hits"])
        return Output(ranked=_found(hits), warnings=warnings)
    if "issues" not in row:
        if not isinstance(row["provisions"], list):
            raise TypeError
        found = _found(row["provisions"])
        return Output(found, text=_text(row.get("answer")), declined=not found)
    issues = row["issues"]
    selected = (p for issue in issues for p in (issue["provision"], *issue.get("further", ())) if p)
    return Output(
        selected=None if row.get("method") == "no-retrieval" else _found(selected),
        text=_text(row["text"]),
        quoted=row.get("kind") == "quotation",
        declined=all(issue["status"] == "not_covered" for issue in issues),
        failed=any(issue["status"] == "failed" for issue in issues),
        usage=Usage(**row["usage"]) if "usage" in row else None,
        warnings=warnings,
        short_answer=_text(row.get("short_answer") or None),
    )


def read_outputs(path: Path, *, cases: bool) -> dict[str, Output]:
    """With `cases`, the similar cases of an answer are taken as its ranking."""
    outputs: dict[str, Output] = {}
    for line, row in read_rows(path):
        key = first_of(row, ["id"])
        if not key or key in outputs:
            raise InputError(f"{path}, line {line}: each output needs its question's id, once.")
        try:
            output = output_of(row)
            if cases and "cases" in row:
                output = replace(output, ranked=output_of({"hits": row["cases"]}).ranked)
        except (AttributeError, KeyError, TypeError, ValueError):
            raise InputError(
                f"{path}, line {line}: expected a line of `ask --batch --json` or "
                "`search --batch --json`, or an id, an answer and a list of provisions."
            ) from None
        outputs[key] = output
    return outputs


def _found(items: Iterable[Row | str]) -> tuple[Found, ...]:
    return tuple(
        Found(item)
        if isinstance(item, str)
        else Found(str(item["id"]), item.get("source_id"), item.get("citation", ""))
        for item in items
    )


def _text(value: object) -> str | None:
    return None if value is None else str(value)
