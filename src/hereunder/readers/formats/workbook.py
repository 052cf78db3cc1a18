"""What an Excel workbook shows beyond the values of its cells: leading zeros, and links."""

import posixpath
import re
from collections.abc import Iterator
from zipfile import BadZipFile
from zlib import error as ZlibError

from lxml.etree import _Element

from hereunder.readers.files import File
from hereunder.readers.formats.markup import parse_xml

Place = tuple[int, int]  # row and column, from 0

_LITERAL = r'"[^"]*"|\\.|[-/ ]'
# Those that make a number a label, as 00000, "M-"000 and 0.00 do. Amounts are left as values.
_LABEL_FORMAT = re.compile(rf"(?:{_LITERAL}|0)*0(?:\.0+)?")
_TWO_DECIMALS = {"2": "0.00"}  # the only one among Excel's own formats


class Workbook:
    def __init__(self, file: File) -> None:
        self._file, self._archive = file, file.archive()
        parts = self._targets("xl/workbook.xml")
        self._sheets = {
            sheet.get("name"): posixpath.join("/xl", parts.get(_relation(sheet), "")).lstrip("/")
            for sheet in self._elements("xl/workbook.xml", "sheet")
        }
        codes = _TWO_DECIMALS | {
            code.get("numFmtId", ""): code.get("formatCode", "")
            for code in self._elements("xl/styles.xml", "numFmts/numFmt")
        }
        styles = enumerate(self._elements("xl/styles.xml", "cellXfs/xf"))
        used = ((str(n), codes.get(style.get("numFmtId", ""), "")) for n, style in styles)
        self._formats = {n: code for n, code in used if _LABEL_FORMAT.fullmatch(code[:256])}

    def details(self, name: str) -> tuple[dict[Place, str], dict[Place, str]]:
        """Of a sheet, the number formats that make labels, and the addresses of links."""
        part = self._sheets.get(name, "")
        data, formats, links = self._read(part), {}, {}
        if not (data and (self._formats or b"hyperlink " in data or b"HYPERLINK(" in data)):
            return {}, {}
        sheet, targets = parse_xml(self._file, data), self._targets(part)
        for cell in sheet.iterfind("sheetData/row/c[@r]"):
            if code := self._formats.get(cell.get("s", "0")):
                formats[_place(cell.get("r", ""))] = code
            if found := re.match(r'HYPERLINK\("([^"]+)" ?[,)]', cell.findtext("f") or ""):
                links[_place(cell.get("r", ""))] = found[1]
        for link in sheet.iterfind("hyperlinks/hyperlink"):
            if address := targets.get(_relation(link)):
                within = link.get("location")
                links[_place(link.get("ref", ""))] = f"{address}#{within}" if within else address
        return formats, links

    def _targets(self, part: str) -> dict[str, str]:
        folder, name = posixpath.split(part)
        relations = self._elements(f"{folder}/_rels/{name}.rels", "Relationship")
        return {relation.get("Id", ""): relation.get("Target", "") for relation in relations}

    def _elements(self, part: str, path: str) -> Iterator[_Element]:
        if data := self._read(part):
            yield from parse_xml(self._file, data).iterfind(f".//{path}")

    def _read(self, part: str) -> bytes:
        try:
            return self._archive.read(part)
        except KeyError:
            return b""
        except (BadZipFile, ZlibError, EOFError, NotImplementedError, RuntimeError):
            raise self._file.error("the workbook is damaged. Save it again as XLSX.") from None


def shown(number: float, code: str) -> str | float:
    """As the format shows it, unless that would round it."""
    whole = re.sub(r"(?<=0)\.0+\Z", "", code)
    decimals = code[len(whole) + 1 :]
    written = f"{number:.{len(decimals)}f}"
    if number < 0 or float(written) != number:
        return number
    digits, point, fraction = written.partition(".")
    pieces = re.findall(f"{_LITERAL}|0", whole)
    digits = digits.zfill(places := pieces.count("0"))
    spare = len(digits) - places
    each = iter([digits[: spare + 1], *digits[spare + 1 :]])
    text = "".join(next(each) if p == "0" else p.strip('"').removeprefix("\\") for p in pieces)
    return text + point + fraction


def _relation(element: _Element) -> str:
    return next((str(v) for name, v in element.items() if str(name).endswith("}id")), "")


def _place(reference: str) -> Place:
    found = re.match(r"\$?([A-Z]{1,3})\$?(\d{1,7})", reference)
    if not found:
        return -1, -1
    column = sum((ord(c) - 64) * 26**power for power, c in enumerate(reversed(found[1])))
    return int(found[2]) - 1, column - 1
