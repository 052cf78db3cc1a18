"""The one JSON form of every public type."""

from dataclasses import fields
from typing import Any

import orjson


def to_json(value: object) -> str:
    options = orjson.OPT_PASSTHROUGH_DATACLASS | orjson.OPT_SERIALIZE_NUMPY
    return orjson.dumps(value, default=public_fields, option=options).decode()


def public_fields(value: Any) -> dict[str, Any]:
    return {f.name: getattr(value, f.name) for f in fields(value) if "private" not in f.metadata}
