"""Commands that keep and find laws. Views are imported late, so JSON never loads rich."""

import glob
import os
from collections.abc import Iterable
from typing import Annotated, Any

from cyclopts import Parameter

from hereunder.errors import InputError
from hereunder.interfaces.cli.batch import print_searches, questions_from
from hereunder.interfaces.cli.case_options import BasedOn, Flag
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
from hereunder.interfaces.cli.output import BAD_INPUT, print_json, tell, warn
from hereunder.types.law import DocumentKind

Day = Annotated[str | None, Parameter(metavar="DATE")]
Kind = Annotated[DocumentKind | None, Parameter(metavar="KIND")]


def expanded(sources: Iterable[str]) -> list[str]:
    """With the files that each pattern such as *.pdf names, since not every shell does that."""
    return [
        name
        for source in sources
        for name in ([] if os.path.exists(source) else sorted(glob.glob(source))) or [source]
    ]


def add(
    sources: Annotated[list[str], Parameter(name="PATH_URL_OR_ID")],
    /,
    *,
    title: str | None = None,
    date: Day = None,
    kind: Kind = None,
    skip: Annotated[tuple[str, ...], Parameter(metavar="NAME", show_default=False)] = (),
    replace: Flag = False,
    keep_both: Flag = False,
    force: Flag = False,
    dry_run: Flag = False,
    based_on: BasedOn = None,
    common: Common = COMMON,
    encoder: Encoder = ENCODER,
) -> int:
    """Import laws from files, folders, URLs or official publishers.

    Args:
        sources: Files, folders or URLs; official ids such as uk:ukpga/2018/12, eu:2016/679,
            de:burlg, ca:L-2 or us:cfr/45/164; or a well-known name such as GDPR.
        title: The law's title, where the file does not give it.
        date: The day from which this text is in force, where the file does not give it.
        kind: What the document is, where that is misjudged.
        skip: Leave out the files of this name, such as "draft*". May be repeated.
        replace: Replace another text of the same act and date.
        keep_both: Keep it beside such a text, with its file's name in its title.
        force: Import a file although it does not look like a legal text.
        dry_run: Report what would be imported, and store nothing.
        based_on: The version that a dry run printed. Refuses an import that would now differ.
    """
    if replace and keep_both:
        raise InputError("Give either --replace or --keep-both.")
    with common.open(encoder) as library:
        report = library.add(
            *expanded(sources),
            title=title,
            in_force_from=day(date),
            kind=kind,
            on_conflict="replace" if replace else "keep_both" if keep_both else None,
            force=force,
            skip=skip,
            dry_run=dry_run,
            based_on=based_on,
        )
    if common.json:
        print_json(report)
    else:
        from hereunder.interfaces.cli.views.laws import show_import

        show_import(report)
    warn(report.warnings)
    for failure in report.failed:
        tell(f"Not imported: {failure}")
    return BAD_INPUT if report.failed else 0


def edit(
    document: str,
    /,
    *,
    title: str | None = None,
    date: Day = None,
    short_name: Annotated[tuple[str, ...] | None, Parameter(metavar="NAME")] = None,
    kind: Kind = None,
    common: Common = COMMON,
) -> None:
    """Correct a law's title, date, short names or kind. A later import keeps the correction.

    Args:
        document: A title or short name, or an id from `list`.
        title: Its title, which heads every citation.
        date: The day from which this version is in force, or "" if that is unknown.
        short_name: Another name that it is cited by. Repeat it to give the whole list.
        kind: What the document is.
    """
    given = {"title": title, "in_force_from": date, "short_names": short_name, "kind": kind}
    labels: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if not labels:
        raise InputError("Say what to change, such as --title TEXT. See `hereunder edit --help`.")
    with common.open() as library:
        edited = library.edit(document, **labels)
    if common.json:
        print_json(edited)
    else:
        from hereunder.interfaces.cli.views.laws import show_documents

        show_documents([edited])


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
