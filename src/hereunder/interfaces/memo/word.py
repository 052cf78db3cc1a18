"""A memo as a Word document, set with named styles so that it can be restyled."""

from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor

from hereunder import languages
from hereunder.interfaces.memo.content import MemoBlock

_INK, _BLUE, _GREY = "1C1C1C", "1F3552", "565D68"
# The style of each kind of block: name, size, colour, and points of space before and after.
_STYLES = {
    "text": ("Normal", 11, _INK, 0, 8),
    "title": ("Title", 24, _BLUE, 0, 6),
    "heading": ("Heading 1", 14, _BLUE, 18, 6),
    "subheading": ("Heading 2", 11.5, _BLUE, 12, 4),
    "caption": ("Source", 11, _INK, 8, 3),
    "quote": ("Quote", 10.5, _INK, 0, 4),
    "item": ("List Bullet", 11, _INK, 0, 6),
    "note": ("Note", 9.5, _GREY, 0, 6),
}
# For East Asian text that a memo in another language quotes.
_FALLBACK_FONT = next(each.east_asian_font for each in languages.LANGUAGES if each.east_asian_font)


def to_docx(blocks: Sequence[MemoBlock], language: str) -> bytes:
    document = docx.Document()
    _set_page(document)
    _set_styles(document, language)
    for block in blocks:
        paragraph = document.add_paragraph(style=_STYLES[block.kind][0])
        if block.label:
            paragraph.add_run(f"{block.label} ").bold = True
        paragraph.add_run("\n".join(block.lines))
    about = document.core_properties
    about.title, about.author, about.comments = blocks[0].lines[0], "Hereunder", ""
    about.created = about.modified = datetime.now(UTC)
    document.save(saved := BytesIO())
    return saved.getvalue()


def _set_page(document: Document) -> None:
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = Cm(2.5)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))


def _set_styles(document: Document, language: str) -> None:
    styles = document.styles
    own_font = languages.language(language).east_asian_font
    east_asian, font = own_font or _FALLBACK_FONT
    for name, size, colour, before, after in _STYLES.values():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        style = styles[name]
        style.element.get_or_add_rPr().get_or_add_rFonts().attrib.clear()  # the theme's would win
        style.font.name, style.font.size, style.font.italic = "Cambria", Pt(size), False
        style.element.rPr.rFonts.set(qn("w:eastAsia"), font)
        style.font.color.rgb = RGBColor.from_string(colour)
        style.paragraph_format.space_before = Pt(before)
        style.paragraph_format.space_after = Pt(after)
    latin = languages.DEFAULT.code if own_font else language
    spelling = OxmlElement("w:lang", {qn("w:val"): latin, qn("w:eastAsia"): east_asian})
    styles["Normal"].element.rPr.append(spelling)
    styles["Quote"].paragraph_format.left_indent = Cm(1)
    styles["Source"].paragraph_format.keep_with_next = True
