"""The forms that law.go.kr serves: its XML and JSON, which share one layout, and HWPML."""

import re
from collections.abc import Iterator
from typing import Any

import orjson

from hereunder.readers.blocks import Block, Source, clean
from hereunder.readers.files import File
from hereunder.readers.formats.markup import Element, Flattener, words_of
from hereunder.text.dates import leading_date

_WORDING = ("조문내용", "항내용", "항", "호내용", "호", "목내용", "목", "조문참고자료")


def is_json(head: bytes) -> bool:
    return re.match(r'(?i)\{\s*"(?:법령|\\ubc95\\ub839)"\s*:'.encode(), head) is not None


def is_xml(root: Element) -> bool:
    return root.find("기본정보") is not None


def read_json(file: File) -> Source:
    try:
        return _read(orjson.loads(file.text())["법령"])
    except orjson.JSONDecodeError as error:
        raise file.error(f"not valid JSON ({error.msg}).", error.lineno) from None
    except RecursionError:
        raise file.error("the JSON is nested too deeply.") from None


def read_xml(root: Element) -> Source:
    return _read(_as_json(root))


def _read(law: dict[str, Any]) -> Source:
    about = next(_items(law, "기본정보"), {})
    source = Source(
        title=_text(about, "법령명_한글"),
        short_names=[_text(about, "법령명약칭"), _text(about, "법령명_영어").title()],
        jurisdiction="kr",
        in_force_from=leading_date(_text(about, "시행일자")),
        repealed="undated" if _text(about, "제개정구분").endswith("폐지") else None,
    )
    for article in _items(law, "조문", "조문단위"):
        where = f"#{key}" if (key := _text(article, "조문키")) else ""
        day = leading_date(_text(article, "조문시행일자"))
        source.blocks += [Block(t, location=where, in_force_from=day) for t in _wording(article)]
    for addendum in _items(law, "부칙", "부칙단위"):
        source.blocks += [Block(t, location="#부칙") for t in _lines(addendum.get("부칙내용"))]
    for table in _items(law, "별표", "별표단위"):
        numbers = [
            n for key in ("별표번호", "별표가지번호") if (n := _text(table, key).lstrip("0"))
        ]
        kind = _text(table, "별표구분") or "별표"
        name = f"[{kind} {'의'.join(numbers)}] {_text(table, '별표제목')}"
        source.blocks.append(Block(name, location="#별표"))
        source.blocks += [Block(t, "line", "#별표") for t in _lines(table.get("별표내용"))]
    for key in ("개정문", "제개정이유"):
        notice = [line for item in _items(law, key) for line in _lines(item.get(f"{key}내용"))]
        source.drop(f"{key}, which is not part of the act", notice)
    return source


def read_hwpml(root: Element) -> Source:
    flattener = Flattener(lambda e: e.tag in ("P", "LINEBREAK"), ("HEADER", "FOOTER", "PICTURE"))
    source = Source(title=words_of(root.find("HEAD/DOCSUMMARY/TITLE")), jurisdiction="kr")
    for paragraph in root.iterfind("BODY/SECTION/P"):
        for block in flattener.lines(paragraph):
            block.location = f"line {paragraph.sourceline}"
            source.blocks.append(block)
    source.drop("page headers and footers", flattener.left_out)
    return source


def _as_json(element: Element) -> Any:
    if not len(element):
        return element.text or ""
    value: dict[str, Any] = {name: [text] for name, text in element.attrib.items()}
    for child in element:
        value.setdefault(child.tag, []).append(_as_json(child))
    return value


def _items(value: Any, *path: str) -> Iterator[dict[str, Any]]:
    """The objects at a path, where one may stand alone or in a list."""
    if isinstance(value, list):
        for item in value:
            yield from _items(item, *path)
    elif isinstance(value, dict):
        yield from _items(value.get(path[0]), *path[1:]) if path else [value]


def _lines(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _lines(item)
    elif isinstance(value, str):
        yield from filter(None, map(clean, value.split("\n")))


def _text(item: dict[str, Any], key: str) -> str:
    return " ".join(_lines(item.get(key)))


def _wording(unit: dict[str, Any]) -> Iterator[str]:
    for key in _WORDING:
        yield from _lines(unit.get(key))
        for inner in _items(unit, key):
            yield from _wording(inner)
