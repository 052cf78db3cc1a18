"""Files to provisions: a format reader yields blocks, and one builder makes the structure."""

from collections.abc import Iterator
from datetime import date
from itertools import chain, pairwise
from pathlib import Path

from hereunder.readers.blocks import Block, Source
from hereunder.readers.files import load, storable
from hereunder.readers.formats.dispatch import read_document
from hereunder.readers.formats.koblex import is_koblex, read_koblex
from hereunder.readers.formats.records import read_records
from hereunder.readers.formats.rows import rows_of
from hereunder.readers.refusal import NotLawError, refuse_unless_law
from hereunder.readers.structure import naming
from hereunder.readers.structure.builder import build
from hereunder.readers.structure.naming import law_key
from hereunder.readers.structure.outline import outline
from hereunder.types.law import Document, DocumentKind, ParsedLaw, Upload

__all__ = ["NotLawError", "files_in", "law_key", "read_laws", "read_text"]

_PACKED = (b"%PDF", b"PK\x03\x04")


def read_laws(
    source: str | Path | Upload,
    *,
    title: str | None = None,
    in_force_from: date | None = None,
    kind: DocumentKind | None = None,
    insist: bool = False,
) -> Iterator[ParsedLaw]:
    """The laws in one file or at one URL. `title`, `in_force_from` and `kind` override its own.

    What is plainly no legal text raises `NotLawError`, unless the caller insists.
    A fault in the file is raised before the second law is given.
    """
    file, title = load(source, streamed=True), title and storable(title)

    def describe(law: Source, language: str = "") -> Document:
        return naming.describe(law, file.name, file.source, title, in_force_from, kind, language)

    if not file.lines and (law := read_document(file)) is not None:
        if not any(block.text for block in law.blocks):
            raise file.error("no text found.")
        if not law.style:
            outline(law)
        if law.notes:
            law.blocks += [Block("", "part", number="footnotes", part="note"), *law.notes]
        document = describe(law)
        if not insist:
            refuse_unless_law(file, law, document)
        yield build(document, law)
        return
    rows = rows_of(file)
    first = next(rows, None)
    rows = chain([first] if first else [], rows)
    if first and is_koblex(first[1]):
        laws = read_koblex(file, rows, describe)
    else:
        laws = (build(describe(act), act) for act in read_records(file, rows))
    for count, parsed in enumerate(laws):
        if count and title:
            raise file.error("it holds several acts, so they cannot share one title.")
        yield parsed


def read_text(source: str | Path | Upload) -> str:
    """The running text of a document, with footnotes and block quotes as Markdown has them."""
    file = load(source)
    is_text = file.suffix in (".txt", ".md", ".markdown") and not file.data.startswith(_PACKED)
    if is_text or (document := read_document(file, note_marks=True)) is None:
        return file.text()
    blocks = [block for block in document.blocks + document.notes if block.text]
    breaks = ["", *(_break_between(*pair) for pair in pairwise(blocks))]
    return "".join(gap + "> " * b.quoted + b.text for gap, b in zip(breaks, blocks, strict=False))


def _break_between(first: Block, second: Block) -> str:
    """The lines of one quoted paragraph stay together, or each would be read as a quotation."""
    is_same_paragraph = second.location in ("", first.location)
    return "\n" if first.quoted and second.quoted and is_same_paragraph else "\n\n"


def files_in(folder: Path) -> list[Path]:
    """The files of a folder and those under it, without hidden ones and office lock files."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(name.startswith((".", "~$")) for name in path.relative_to(folder).parts)
    )
