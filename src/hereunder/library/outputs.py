"""A file that is written never takes the place of one that was read."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from hereunder.cases.importing import came_from
from hereunder.errors import InputError
from hereunder.types.cases import Case
from hereunder.types.law import Document

if TYPE_CHECKING:
    from hereunder.library.library import Library


def require_not_input(
    output: Path, inputs: Iterable[str | Path | None], library: "Library | None" = None
) -> None:
    """`inputs` are files and folders. Those that the library was filled from count as well."""
    if not os.path.isfile(output):
        return
    folders = Path(os.path.realpath(output)).parents
    if any(_is_same(given, place) for given in inputs if given for place in (output, *folders)):
        raise InputError(f"{output} is one of the files being read. Write to another file.")
    if library and library.exists():
        require_not_source(output, library.list, lambda: library.cases.list(status=None))


def require_not_source(
    output: Path, documents: Callable[[], list[Document]], cases: Callable[[], list[Case]]
) -> None:
    if not os.path.isfile(output):
        return
    # The source of an upload is only a label.
    paths = {document.source for document in documents() if os.path.isabs(document.source)}
    if any(_is_same(path, output) for path in paths):
        raise InputError(f"{output}: a law was imported from it. Write to another file.")
    if came_from(cases(), output):
        raise InputError(f"{output}: cases were imported from it. Write to another file.")


def _is_same(one: str | Path, other: Path) -> bool:
    """Also by a link, or in another letter case where the disk ignores that."""
    with suppress(OSError, ValueError):
        return os.path.samefile(one, other)
    return False
