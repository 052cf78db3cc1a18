"""A reply's JSON Schema: as a server takes it, as a prompt describes it, and as a check."""

from functools import cache
from typing import Any

import orjson

Schema = dict[str, Any]

_LIMITS = ("minLength", "maxLength", "minItems", "maxItems")
_LONGEST_ENFORCED = 1000  # Ollama's grammar unrolls a limit, and its runner dies at 2,000


def strict(schema: Schema, *, limits: bool = True) -> Schema:
    """Every object closed, every property required and every enum typed, as OpenAI demands."""
    result = {
        key: value
        for key, value in schema.items()
        if key not in _LIMITS or (limits and value <= _LONGEST_ENFORCED)
    }
    if "enum" in schema:
        result.setdefault("type", "string" if isinstance(schema["enum"][0], str) else "integer")
    if "items" in schema:
        result["items"] = strict(schema["items"], limits=limits)
    if "properties" in schema:
        fields = {name: strict(part, limits=limits) for name, part in schema["properties"].items()}
        result |= {"properties": fields, "required": list(fields), "additionalProperties": False}
    return result


def outline(schema: Schema) -> str:
    """The shape in few tokens, such as {"issues": [string], "best": 0|1|2}."""
    if "enum" in schema:
        return "|".join(as_json(value) for value in schema["enum"])
    if "properties" in schema:
        fields = (f'"{name}": {outline(part)}' for name, part in schema["properties"].items())
        return "{" + ", ".join(fields) + "}"
    return f"[{outline(schema['items'])}]" if "items" in schema else str(schema["type"])


def as_json(value: object) -> str:
    return orjson.dumps(value).decode()


def read_value(text: str, schema: Schema) -> dict[str, Any]:
    """The JSON object in a reply, less any fence or greeting. ValueError says what is wrong."""
    try:
        value: dict[str, Any] = orjson.loads(text[text.index("{") : text.rindex("}") + 1])
    except ValueError:
        raise ValueError("it was not a JSON object" if text.strip() else "it was empty") from None
    for fault in _validator()(schema).iter_errors(value):
        raise ValueError(f"{fault.json_path} broke the rule {fault.validator!r}")
    return value


@cache
def _validator() -> Any:
    from jsonschema import Draft202012Validator as Base
    from jsonschema.validators import extend

    # JSON Schema counts 1.0 as an integer, but it cannot index a list.
    whole = Base.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
    return extend(Base, type_checker=whole)
