"""A memo as a Word document, set with named styles so that it can be restyled."""

from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_LEADER
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from hereunder import languages
from hereunder.interfaces.memo.blocks import Block

_INK, _BLUE, _GREY, _RED = "1C1C1C", "1F3552", "565D68", "A12A1E"
# The style of each kind of block: name, size, colour, and points of space before and after.
_STYLES = {
    "text": ("Normal", 10, _INK, 0, 4),
    "banner": ("Header", 10, _RED, 0, 6),
    "title": ("Title", 20, _BLUE, 0, 8),
    "field": ("Memo Field", 10, _INK, 0, 1),
    "heading": ("Heading 1", 12, _BLUE, 10, 3),
    "subheading": ("Heading 2", 10.5, _BLUE, 7, 3),
    "caption": ("Source", 10, _INK, 3, 1),
    "quote": ("Quote", 10, _INK, 0, 4),
    "item": ("List Bullet", 10, _INK, 0, 3),
    "note": ("Note", 9, _GREY, 0, 2),
    "blank": ("Blank Line", 10, _GREY, 6, 0),
}
_TEXT_WIDTH, _FIELD_INDENT = Cm(16.6), Cm(2)
# For East Asian text that a memo in another language quotes.
_FALLBACK_FONT = next(each.east_asian_font for each in languages.LANGUAGES if each.east_asian_font)


def to_docx(blocks: Sequence[Block], language: str) -> bytes:
    document = docx.Document()
    _set_page(document)
    _set_styles(document, language)
    for block in blocks:
        _write(block, document.add_paragraph(style=_STYLES[block.kind][0]))
        if block.kind == "banner":  # and on each later page, since pages get parted
            page = document.sections[0]
            page.different_first_page_header_footer = True
            _write(block, page.header.paragraphs[0])
    about = document.core_properties
    about.title = next(block.text for block in blocks if block.kind == "title")
    about.author, about.last_modified_by, about.comments = "Hereunder", "", ""
    about.created = about.modified = datetime.now(UTC)
    document.save(saved := BytesIO())
    return saved.getvalue()


def _write(block: Block, paragraph: Paragraph) -> None:
    if block.label:
        paragraph.add_run(block.label).bold = True
    if block.label or block.kind == "blank":
        paragraph.add_run("\t" if block.kind in ("field", "blank") else " ")
    for number, line in enumerate(block.lines):
        if number:
            paragraph.add_run("\n")
        for run in line:
            paragraph.add_run(run.text, style="Strong" if run.is_marked else None)


def _set_page(document: Document) -> None:
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = Cm(2.2)
    page.top_margin = page.bottom_margin = Cm(2)
    page.header_distance = page.footer_distance = Cm(1)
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
        style.paragraph_format.line_spacing = Pt(size * 1.35)  # East Asian fonts would take more
    latin = languages.DEFAULT.code if own_font else language
    spelling = OxmlElement("w:lang", {qn("w:val"): latin, qn("w:eastAsia"): east_asian})
    styles["Normal"].element.rPr.append(spelling)
    spacing = styles["Normal"].element.pPr.spacing
    for name in ("w:autoSpaceDE", "w:autoSpaceDN"):  # or Word parts a number from its counter
        spacing.addprevious(OxmlElement(name, {qn("w:val"): "0"}))
    styles["Quote"].paragraph_format.left_indent = Cm(0.7)
    styles["Source"].paragraph_format.keep_with_next = True
    styles["Strong"].font.underline = styles["Header"].font.bold = True
    fields = styles["Memo Field"].paragraph_format
    fields.left_indent, fields.first_line_indent = _FIELD_INDENT, -_FIELD_INDENT
    blank = styles["Blank Line"].paragraph_format
    blank.tab_stops.add_tab_stop(_TEXT_WIDTH, leader=WD_TAB_LEADER.DOTS)
