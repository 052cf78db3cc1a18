"""How a case's values are written in the cells of a table, and read back as they were."""

import re
from collections.abc import Sequence
from datetime import datetime, time

import orjson

from hereunder.errors import InputError
from hereunder.readers.formats.tables import cell_text

CONTINUED = re.compile(r"(.+) \(continued \d+\)", re.S)
_EXCEL_CELL = 32_767  # UTF-16 units
# What a spreadsheet would run as a formula, or would show otherwise as a number or a date.
_UNHARMED = r"(?:0|[1-9]\d{0,10}|\d{4}-\d\d-\d\d)\Z"
_NUMERIC = r"(?:(?=\W*+\d)[\W\d]++|[\d.]++[eE][-+]?\d+|(?i:true|false))\Z"
_NOT_LEFT_AS_TEXT = rf"'*+(?:[=+\-@＝＋－＠]|(?!{_UNHARMED}){_NUMERIC})"
_NEEDS_GUARD, _GUARDED = re.compile(_NOT_LEFT_AS_TEXT), re.compile(f"'{_NOT_LEFT_AS_TEXT}")
# Reading a text file would change these two, so they are spelled as Excel spells them.
_TO_ESCAPE = re.compile(r"[\r\0]|_(?=x(?:000D|0000|005F)[_\r\0])")
_ESCAPED = re.compile(r"_x(000D|0000|005F)_")
_SEPARATORS = {"tags": "[\n;|,；，、]", "rests_on": "[\n;|；]", "entities": "[\n;|；]"}


def to_csv_cell(text: str) -> str:
    text = _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def from_csv_cell(cell: str) -> str:
    cell = cell[1:] if _GUARDED.match(cell) else cell
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), cell)


def excel_pieces(text: str) -> list[str]:
    """A text too long for one cell goes on in further columns."""
    if len(text) <= _EXCEL_CELL // 2 or len(text.encode("utf-16-le")) <= 2 * _EXCEL_CELL:
        return [text]
    return [text[at : at + _EXCEL_CELL // 2] for at in range(0, len(text), _EXCEL_CELL // 2)]


def text_in(value: object) -> str:
    """Any value of a cell or of a JSON field as text, with nothing lost."""
    if value is None:
        return ""
    if isinstance(value, datetime) and value.time() != time():
        return value.isoformat(" ")
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return cell_text(value).strip()
    if not isinstance(value, dict | list | bool):
        return cell_text(value)
    try:
        return orjson.dumps(value).decode()
    except orjson.JSONEncodeError:
        raise InputError("A value in the file is nested more than 250 levels deep.") from None


def items_in(field: str, value: object) -> tuple[str, ...]:
    """The members of a list, which a cell may give with separators or as JSON or Python does."""
    if isinstance(value, str) and value.lstrip().startswith("["):
        value = _list_in(value) or value
    if value == "[]":
        return ()
    items = (
        value if isinstance(value, list | tuple) else re.split(_SEPARATORS[field], text_in(value))
    )
    return tuple(dict.fromkeys(filter(None, map(text_in, items))))


def items_cell(field: str, items: Sequence[str]) -> str:
    joined = "; ".join(items)
    return joined if items_in(field, joined) == tuple(items) else orjson.dumps(items).decode()


def _list_in(cell: str) -> list[object] | None:
    try:
        value = orjson.loads(cell)
    except orjson.JSONDecodeError:
        is_python = re.fullmatch(r"\s*\[(?:'[^']*'(?:, )?)+\]\s*", cell)
        return re.findall("'([^']*)'", cell) if is_python else None
    return value if isinstance(value, list) else None
