"""Files to provisions: a format reader yields blocks, and one builder makes the structure."""

from collections.abc import Iterator
from datetime import date
from itertools import chain
from pathlib import Path

from hereunder.readers import naming
from hereunder.readers.blocks import Source
from hereunder.readers.files import load
from hereunder.readers.koblex import is_koblex, read_koblex
from hereunder.readers.outline import outline
from hereunder.readers.plain import read_markdown, read_plain
from hereunder.readers.records import read_records
from hereunder.readers.rows import WORKBOOKS, rows_of
from hereunder.readers.structure import build
from hereunder.types.law import Document, ParsedLaw

__all__ = ["files_in", "read_laws", "read_text"]


def read_laws(
    source: str | Path, *, title: str | None = None, in_force_from: date | None = None
) -> Iterator[ParsedLaw]:
    """The laws in one file or at one URL. `title` and `in_force_from` override the file's own."""
    file = load(source)

    def describe(law: Source, language: str = "") -> Document:
        return naming.describe(law, file.name, file.source, title, in_force_from, language)

    if file.suffix in (".jsonl", ".ndjson", ".json", ".csv", ".tsv", *WORKBOOKS):
        rows = rows_of(file)
        first = next(rows, None)
        rows = chain([first] if first else [], rows)
        if first and is_koblex(first[1]):
            yield from read_koblex(file, rows, describe)
            return
        laws = read_records(file, rows)
    else:
        laws = iter([(read_markdown if file.suffix == ".md" else read_plain)(file)])
    for law in laws:
        if not law.blocks:
            raise file.error("no text found.")
        if not law.style:
            outline(law)
        yield build(describe(law), law.blocks, law.dropped)


def read_text(source: str | Path) -> str:
    """The running text of a document, a paragraph a line."""
    return load(source).text()


def files_in(folder: Path) -> list[Path]:
    """The files of a folder and those under it, without hidden ones and office lock files."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(name.startswith((".", "~$")) for name in path.relative_to(folder).parts)
    )
