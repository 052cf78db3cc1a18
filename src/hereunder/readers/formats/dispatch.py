"""Which reader a file needs, going by its content first and its name second."""

import re

from hereunder.readers.blocks import Source
from hereunder.readers.files import File
from hereunder.readers.formats.rows import WORKBOOKS

_TABLES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", *WORKBOOKS)
_PROMISED = {".pdf": "a PDF", ".docx": "a Word document", ".xml": "XML", ".hwp": "HWPML"}
_OLE = b"\xd0\xcf\x11\xe0"
_HWP = "this is a binary HWP file. In Hangul, save it as HWPML (.hml), DOCX or PDF."
_UNREADABLE = {
    b"HWP Document": _HWP,
    b"{\\rtf": "RTF is not read. Save it as DOCX.",
    **dict.fromkeys(
        (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\x00", b"MM\x00*"),
        "this is a picture. Run it through OCR first.",
    ),
}


def read_document(file: File, note_marks: bool = False) -> Source | None:
    """None for a table of records. Parsers load only when a file needs them.

    With `note_marks`, a footnote is marked "[^1]" in the text and opens with "[^1]:".
    """
    data = file.data
    for signature, advice in _UNREADABLE.items():
        if data.startswith(signature):
            raise file.error(advice)
    if re.match(rb"[^<{]{0,200}%PDF-\d", data):
        from hereunder.readers.formats.pdf import read_pdf

        return read_pdf(file, note_marks)
    if data.startswith((b"PK\x03\x04", _OLE)):
        return _office(file, note_marks)
    head = data[:3000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    markdown = file.suffix in (".md", ".markdown")
    page = re.match(
        rb"(?is)(?:<[?!][^>]*>\s*)*?<(?:!doctype html|html|head|body|div|h1|p)[\s>]", head
    )
    if file.suffix in (".html", ".htm", ".xhtml") or (page and not markdown):
        if file.suffix in _PROMISED:
            raise file.error(
                f"this is a web page, not {_PROMISED[file.suffix]}. The download may have "
                "failed; if the page is the law, rename it to .html."
            )
        from hereunder.readers.formats.html import read_html

        return read_html(file)
    if head.startswith(b"<?xml") or (
        head.startswith(b"<") and file.suffix in (".xml", ".hml", ".akn", ".hwp")
    ):
        from hereunder.readers.formats.xml import read_xml

        return read_xml(file)
    if file.suffix in _PROMISED:
        raise file.error(f"this is not {_PROMISED[file.suffix]}, whatever its name says.")
    if head.startswith(b"{"):
        from hereunder.readers.formats import law_go_kr

        if law_go_kr.is_json(head):
            return law_go_kr.read_json(file)
    if file.suffix in _TABLES or re.match(rb'\[?\s*\{\s*"', head):
        return None
    from hereunder.readers.formats.plain import read_markdown, read_plain

    return read_markdown(file) if markdown else read_plain(file)


def _office(file: File, note_marks: bool) -> Source | None:
    if file.data.startswith(_OLE):
        if "EncryptedPackage".encode("utf-16-le") in file.data:
            raise file.error("the file is encrypted. Save a copy with no password.")
        if file.suffix == ".hwp" or b"HWP Document File" in file.data:
            raise file.error(_HWP)
        if file.suffix not in WORKBOOKS:
            raise file.error("this is an old Word or Office file. Save it as DOCX.")
        return None
    names = file.archive().namelist()
    if "word/document.xml" in names:
        from hereunder.readers.formats.docx import read_docx

        return read_docx(file, note_marks)
    if "xl/workbook.xml" in names or file.suffix in WORKBOOKS:
        return None
    raise file.error("this is not a DOCX or XLSX file. Unpack it, or save it as DOCX or PDF.")
