"""A Markdown passage as a lawyer would have it in Word: styles, tables and real footnotes."""

import re
from xml.sax.saxutils import escape

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

MARK = r"\[\^\w+\]|\[\d{1,3}\]|[⁰¹²³⁴-⁹]+"
STYLES = {r"#+ ": "Heading 2", r"> ?": "Quote", r"[-*•] ": "List Bullet"}
RAISED = '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>'


def write_docx(text, path):
    document, table = docx.Document(), None
    notes = dict(re.findall(rf"^({MARK}):? (.*)", text, re.M))
    notes = {mark: words for mark, words in notes.items() if text.count(mark) > 1}
    for line in text.splitlines():
        if not line.strip() or line.startswith(tuple(notes)) or re.fullmatch(r"[|:\- ]+", line):
            continue
        if line.startswith("|"):
            cells = line.strip("| ").split("|")
            table = table or document.add_table(0, len(cells), "Table Grid")
            for cell, words in zip(table.add_row().cells, cells, strict=False):
                add_runs(cell.paragraphs[0], words.strip(), notes)
            continue
        table, style = None, None
        for opening, name in STYLES.items():
            if found := re.match(opening, line):
                line, style = line[found.end() :], name
        add_runs(document.add_paragraph(style=style), line, notes)
    if notes:
        add_notes(document, notes)
    document.save(path)


def add_runs(paragraph, line, notes):
    for piece in re.split(rf"(\*\*[^*]+\*\*|\*[^*]+\*|{MARK})", line):
        if piece in notes:
            mark = f'<w:footnoteReference w:id="{list(notes).index(piece) + 2}"/>'
            paragraph._p.append(parse_xml(f"<w:r {nsdecls('w')}>{RAISED}{mark}</w:r>"))
        elif piece:
            run = paragraph.add_run(piece.strip("*"))
            run.bold = piece.startswith("**") or None
            run.italic = (piece.startswith("*") and not run.bold) or None


def add_notes(document, notes):
    body = "".join(
        f'<w:footnote w:id="{number}"><w:p><w:r>{RAISED}<w:footnoteRef/></w:r><w:r>'
        f'<w:t xml:space="preserve"> {escape(words)}</w:t></w:r></w:p></w:footnote>'
        for number, words in enumerate(notes.values(), 2)
    )
    xml = f"<w:footnotes {nsdecls('w')}>{body}</w:footnotes>".encode()
    part = Part(
        PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml, document.part.package
    )
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
