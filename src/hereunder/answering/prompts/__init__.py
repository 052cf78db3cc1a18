"""The prompts, one text file a step: instructions, a line of dashes, then the input."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from hereunder.protocols import Prompt

Schema = dict[str, Any]


def prompt(step: str, schema: Schema, max_tokens: int, facts: str = "", **values: object) -> Prompt:
    system, user = _template(step)
    values["facts"] = f"Facts: {facts}\n" if facts else ""
    return Prompt(system.format(**values), user.format(**values), schema, max_tokens)


def record(**properties: Schema) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def text(most: int) -> Schema:
    return {"type": "string", "maxLength": most}


def several(item: Schema, most: int, least: int = 1) -> Schema:
    return {"type": "array", "items": item, "minItems": least, "maxItems": most}


def listed(entries: Sequence[str]) -> str:
    return "\n".join(f"[{n}] {entry}" for n, entry in enumerate(entries, 1))


def numbered(issues: Sequence[str]) -> str:
    return "\n".join(f"Issue {n}: {' '.join(issue.split())}" for n, issue in enumerate(issues, 1))


@cache
def _template(step: str) -> tuple[str, str]:
    system, user = files(__name__).joinpath(f"{step}.txt").read_text("utf-8").split("\n-----\n")
    return system.strip(), user.strip()
