"""The printed lines of a PDF, each with its place and type."""

import ctypes
import re
import threading
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hereunder.languages.scripts import HAN, HANGUL
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Source, clean
from hereunder.readers.files import File
from hereunder.readers.formats.layout import read_pages
from hereunder.readers.formats.pages import RAISED, Line, Page

MAX_PAGES = 10_000
_LINE = lazy_pattern(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
_MAYBE_RAISED = lazy_pattern(r"(?<![\d(/])\d{1,3}(?![\d)/])")
_SPACE = lazy_pattern(r"(?<=\S) +(?=\S)")
_EAST_ASIAN = lazy_pattern(f"[{HAN}{HANGUL}]")
_STRAY_MARK = lazy_pattern(r"\S *[“”‘’…]")
_ACCENTED_CAPITAL = lazy_pattern(r"[À-Þ] ?(?=\w)")
_BOLD = re.compile(rb"(?i)bold|black|demi|-bd")
_NARROWEST_GAP = 7  # points
_LEAST_TEXT = 20  # characters a page, below which the pages are pictures

_lock = threading.Lock()  # PDFium is not thread-safe


def read_pdf(file: File, note_marks: bool) -> Source:
    if b"%%EOF" not in file.data[-4096:]:
        raise file.error("the PDF is cut short. Fetch or save it again.")
    with _lock:
        try:
            with pdfium.PdfDocument(file.data) as document:
                if len(document) > MAX_PAGES:
                    raise file.error(f"more than {MAX_PAGES:,} pages. Split it into parts.")
                pages = [_page(document, index) for index in range(len(document))]
                named = clean(document.get_metadata_value("Title"))
        except pdfium.PdfiumError as error:
            locked = "password" in str(error).lower() or "security" in str(error).lower()
            cause = "is encrypted. Save a copy with no password" if locked else "is damaged"
            raise file.error(f"the PDF {cause}.") from None
    blank = [p for p in pages if sum(len(line.text) for line in p.lines) < _LEAST_TEXT]
    if len(blank) * 10 >= len(pages) * 9:
        raise file.error(
            "the PDF has no text, so it is probably a scan. Run it through OCR first "
            "(for instance `ocrmypdf in.pdf out.pdf`), or use the publisher's HTML or XML."
        )
    source = read_pages(pages, note_marks)
    source.named = named
    if blank:
        numbers = ", ".join(str(page.number) for page in blank[:20])
        source.dropped.append(f"pages with no text, which may be scans: {numbers}")
    return source


def _page(document: Any, index: int) -> Page:
    page = document[index]
    textpage = page.get_textpage()
    try:
        width, height = page.get_size()
        return Page(index + 1, width, height, _Characters(textpage.raw).lines())
    finally:
        textpage.close()
        page.close()


class _Characters:
    """Asks mostly about the ends of each line, as a call for every character would be too slow."""

    def __init__(self, handle: Any) -> None:
        self.handle = handle
        count = max(raw.FPDFText_CountChars(handle), 0)
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        size = max(raw.FPDFText_GetText(handle, 0, count, buffer) - 1, 0)
        self.text = bytes(buffer)[: 2 * size].decode("utf-16-le", "replace")
        if len(self.text) != count:  # offsets must be those of the characters
            codes = (raw.FPDFText_GetUnicode(handle, i) for i in range(count))
            self.text = "".join(
                chr(c) if c < 0xD800 or 0xDFFF < c < 0x110000 else " " for c in codes
            )
        self.text = self.text.replace("\x02", "\ufffe")
        self.moved: dict[int, int] = {}  # PDFium's own index, where that differs
        self.rect = raw.FS_RECTF()
        self.sides = [ctypes.c_double() for _ in range(4)]
        self.font = ctypes.create_string_buffer(128)

    def lines(self) -> list[Line]:
        """A line with a wide gap in it, as before a side note, comes in pieces."""
        lines = []
        self._place_marks()
        for found in _LINE.finditer(self.text):
            edges = [found.start(), *self._gaps(*found.span()), found.end()]
            lines += [self._line(*span) for span in zip(edges[::2], edges[1::2], strict=True)]
        return [line for line in lines if line.text]

    def _place_marks(self) -> None:
        """Amid East Asian text, quotation marks are in another font, and may be drawn last."""
        letters = list(self.text)
        for line in _LINE.finditer(self.text) if _EAST_ASIAN.search(self.text) else ():
            marks = _STRAY_MARK.finditer(self.text, *line.span())
            if any(self._steps_back(mark.start(), mark.end() - 1) for mark in marks):
                order = sorted(range(*line.span()), key=lambda index: self._box(index)[:2])
                letters[slice(*line.span())] = [self.text[index] for index in order]
                self.moved.update(enumerate(order, line.start()))
        self.text = "".join(letters)

    def _steps_back(self, before: int, index: int) -> bool:
        (left, _, bottom, size), mark = self._box(before), self._box(index)
        return mark[0] < left and abs(mark[2] - bottom) < size / 2

    def _box(self, index: int) -> tuple[float, float, float, float]:
        rect = self.rect
        raw.FPDFText_GetLooseCharBox(self.handle, self.moved.get(index, index), rect)
        return rect.left, rect.right, rect.bottom, rect.top - rect.bottom

    def _baseline(self, index: int) -> float:
        x, y = self.sides[:2]
        raw.FPDFText_GetCharOrigin(self.handle, self.moved.get(index, index), x, y)
        return y.value

    def _bold(self, index: int) -> bool:
        index = self.moved.get(index, index)
        raw.FPDFText_GetFontInfo(self.handle, index, self.font, len(self.font), None)
        return _BOLD.search(self.font.value) is not None

    def _line(self, start: int, end: int) -> Line:
        text = self.text[start:end]
        left, _, bottom, size = self._box(start)
        if accented := _ACCENTED_CAPITAL.match(text):  # its box is taller than its type
            size = self._box(start + accented.end())[3]
        _, right, last_bottom, last_size = self._box(end - 1)
        if last_size > size * 1.15 and text[-1] == "." and len(text) > 1:  # a stop in other type
            _, _, last_bottom, last_size = self._box(end - 2)
        bold, ends_bold = self._bold(start), self._bold(end - 1)
        if last_size > size * 1.15:
            bottom = last_bottom
        size = max(size, last_size)

        def marked(digits: re.Match[str]) -> str:
            at = start + digits.start()
            raised = self._box(at)[3] < size * 0.8
            if raised:  # beside a taller script, plain digits are small too
                lowest = min(self._baseline(start), self._baseline(end - 1))
                raised = len(digits[0]) == len(text) or self._baseline(at) > lowest + size * 0.1
            return f"{RAISED}{digits[0]}{RAISED}" if raised else digits[0]

        text = clean(_MAYBE_RAISED.sub(marked, text))
        return Line(text, left, right, bottom, size, bold and ends_bold)

    def _gaps(self, start: int, end: int) -> list[int]:
        edges: list[int] = []
        if not self._has_gap(start, end):
            return edges
        for space in _SPACE.finditer(self.text, start, end):
            before, after = self._box(space.start() - 1), self._box(space.end())
            if abs(after[0] - before[1]) > min(before[3], after[3]) * 0.7:
                edges += space.span()
        return edges

    def _has_gap(self, start: int, end: int) -> bool:
        """Goes by the boxes of the line's runs of text, which are far fewer than its words."""
        left, _, right, _ = sides = self.sides
        reached = None
        for run in range(raw.FPDFText_CountRects(self.handle, start, end - start)):
            raw.FPDFText_GetRect(self.handle, run, *sides)
            if reached is not None and abs(left.value - reached) > _NARROWEST_GAP:
                return True
            reached = right.value
        return False
