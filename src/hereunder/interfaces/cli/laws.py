"""Commands that keep, find and check laws. Views are imported late, so JSON never loads rich."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from hereunder.interfaces.cli.batch import print_searches, questions_from
from hereunder.interfaces.cli.options import (
    COMMON,
    ENCODER,
    AsOf,
    Batch,
    Common,
    Count,
    Encoder,
    Within,
    day,
)
from hereunder.interfaces.cli.output import BAD_INPUT, FAILED, print_json, tell, warn

Day = Annotated[str | None, Parameter(metavar="DATE")]


def add(
    sources: Annotated[list[str], Parameter(name="PATH_OR_URL")],
    /,
    *,
    title: str | None = None,
    date: Day = None,
    dry_run: Annotated[bool, Parameter(show_default=False)] = False,
    common: Common = COMMON,
    encoder: Encoder = ENCODER,
) -> int:
    """Import laws from files, folders or URLs.

    Args:
        sources: Statutes, regulations, judgments or contracts, as they were published.
        title: The law's title, where the file does not give it.
        date: The day from which this text is in force, where the file does not give it.
        dry_run: Report what would be imported, and store nothing.
    """
    with common.open(encoder) as library:
        report = library.add(*sources, title=title, in_force_from=day(date), dry_run=dry_run)
    if common.json:
        print_json(report)
    else:
        from hereunder.interfaces.cli.views.laws import show_import

        show_import(report)
    warn(report.warnings)
    for failure in report.failed:
        tell(f"Not imported: {failure}")
    return BAD_INPUT if report.failed else 0


def list_documents(*, common: Common = COMMON) -> None:
    """List the laws in the library."""
    with common.open() as library:
        documents = library.list()
    if common.json:
        print_json(documents)
    else:
        from hereunder.interfaces.cli.views.laws import show_documents

        show_documents(documents)


def show(citation: str, /, *, as_of: AsOf = None, common: Common = COMMON) -> None:
    """Print the provision that a citation names.

    Args:
        citation: Such as "Article 33(1) GDPR" or "s 7(b) Human Rights Act".
    """
    with common.open() as library:
        passage = library.show(citation, as_of=day(as_of))
    if common.json:
        print_json(passage)
    else:
        from hereunder.interfaces.cli.views.laws import show_passage

        show_passage(passage)
    warn(passage.warnings)


def remove(document: str, /, *, common: Common = COMMON) -> None:
    """Remove a law from the library.

    Args:
        document: A title or short name for all its versions, or an id from `list` for one.
    """
    with common.open() as library:
        removed = library.remove(document)
    if common.json:
        print_json(removed)
    else:
        from hereunder.interfaces.cli.views.laws import show_removed

        show_removed(removed)


def search(
    query: str | None = None,
    /,
    *,
    k: Count = 10,
    batch: Batch = None,
    as_of: AsOf = None,
    within: Within = (),
    words: Annotated[bool, Parameter(show_default=False)] = False,
    common: Common = COMMON,
    encoder: Encoder = ENCODER,
) -> None:
    """Rank provisions against a query.

    Args:
        query: Words, a question or a citation.
        words: Rank by BM25 alone.
    """
    questions, on = questions_from(query, batch), day(as_of)
    with common.open(encoder) as library:
        print_searches(
            questions,
            lambda question: library.search(
                question, k=k, as_of=on, within=within, mode="words" if words else "auto"
            ),
            common.json,
        )


def verify(file: Path, /, *, as_of: AsOf = None, common: Common = COMMON) -> int:
    """Check the citations, quotations and figures in any text.

    Args:
        file: Plain text, Markdown, HTML, DOCX or PDF.
    """
    with common.open() as library:
        verification = library.verify(file, as_of=day(as_of))
    if common.json:
        print_json(verification)
    else:
        from hereunder.interfaces.cli.views.citations import show_verification

        show_verification(verification)
    warn(verification.warnings)
    return 0 if all(cited.status == "verified" for cited in verification.citations) else FAILED


def diff(document: str, /, *, old: Day = None, new: Day = None, common: Common = COMMON) -> None:
    """Show what changed between two versions of a law.

    Args:
        document: The law's title or short name.
        old: A day on which the older version was in force.
        new: A day on which the newer version was in force.
    """
    with common.open() as library:
        changes = library.diff(document, old=day(old), new=day(new))
    if common.json:
        print_json(changes)
    else:
        from hereunder.interfaces.cli.views.changes import show_diff

        show_diff(changes)
