"""Commands that keep and find earlier answered questions."""

import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from cyclopts import App, Parameter

from hereunder.errors import InputError
from hereunder.interfaces.cli.batch import print_searches, questions_from
from hereunder.interfaces.cli.case_options import (
    ALL,
    UNCHANGED,
    BasedOn,
    CaseId,
    CaseVersion,
    Fields,
    Filters,
    Flag,
    Sort,
    Swaps,
    answer_in,
    pairs,
)
from hereunder.interfaces.cli.options import (
    COMMON,
    DEFAULT_WEIGHTS,
    ENCODER,
    MODELS,
    AsOf,
    Batch,
    Common,
    Count,
    Encoder,
    Models,
    Weights,
    day,
    parse_weights,
)
from hereunder.interfaces.cli.output import BAD_INPUT, FAILED, inert, print_json, tell, warn

if TYPE_CHECKING:
    from hereunder.types.cases import Case

app = App(name="cases", help="Keep and search earlier answered questions.", sort_key=8)


@app.command
def add(
    file: Path,
    /,
    *,
    column: Annotated[tuple[str, ...], Parameter(metavar="FIELD=HEADER", show_default=False)] = (),
    date_order: Annotated[Literal["dmy", "mdy", "ymd"] | None, Parameter(metavar="ORDER")] = None,
    sheet: Annotated[str | None, Parameter(metavar="NAME")] = None,
    header_row: Annotated[int | None, Parameter(metavar="LINE")] = None,
    dry_run: Flag = False,
    based_on: BasedOn = None,
    overwrite: Flag = False,
    common: Common = COMMON,
    models: Models = MODELS,
) -> int:
    """Import cases. With --model, the model extracts their entities.

    Args:
        file: CSV, Excel, JSON or JSON Lines, with a question and an answer in each row.
        column: The column that fills a field, such as answer="Our view". May be repeated.
        date_order: How to read 01/02/2024, where the other dates do not show it.
        sheet: Read only this sheet.
        header_row: The line that names the columns, where another is taken for it.
        based_on: The version that a dry run printed. Refuses an import that would now differ.
        dry_run: Show the columns and what would be imported, and store nothing.
        overwrite: Take the file's rows over what was edited or deleted in the library.
    """
    from hereunder.interfaces.cli.views.cases import show_case_import

    columns = pairs("--column", "FIELD=HEADER", column)
    with common.open(models) as library:
        report = library.cases.add(
            file,
            columns=columns,
            date_order=date_order,
            sheet=sheet,
            header_row=header_row,
            dry_run=dry_run,
            overwrite=overwrite,
            based_on=based_on,
        )
    (print_json if common.json else show_case_import)(report)
    warn(report.warnings)
    for row in report.rejected:
        tell(f"Not imported: {file}, {row}")
    return BAD_INPUT if report.rejected else 0


@app.command
def search(
    query: str | None = None,
    /,
    *,
    k: Count = 3,
    batch: Batch = None,
    method: Annotated[Literal["auto", "cbr", "words"], Parameter(metavar="NAME")] = "auto",
    weights: Weights = DEFAULT_WEIGHTS,
    which: Filters = ALL,
    common: Common = COMMON,
    encoder: Encoder = ENCODER,
) -> None:
    """Rank cases against a question.

    Args:
        query: A question.
        method: cbr is CBR-RAG's hybrid similarity, words is BM25, and auto joins them.
    """
    questions, parsed = questions_from(query, batch), parse_weights(weights)
    with common.open(encoder) as library:
        print_searches(
            questions,
            lambda asked: library.cases.search(
                asked, k=k, method=method, weights=parsed, **asdict(which)
            ),
            common.json,
        )


@app.command(name="list")
def list_cases(*, which: Filters = ALL, sort: Sort = None, common: Common = COMMON) -> None:
    """List the cases in the library."""
    from hereunder.interfaces.cli.views.cases import show_cases

    with common.open() as library:
        cases = library.cases.list(sort=sort, **asdict(which))
    if common.json:
        print_json(cases)
    else:
        show_cases(cases, which != ALL)


@app.command
def show(case_id: CaseId, /, *, as_of: AsOf = None, common: Common = COMMON) -> None:
    """Print a case in full.

    Args:
        case_id: An id from `cases list`.
    """
    with common.open() as library:
        _print(library.cases.get(case_id, as_of=day(as_of)), common)


@app.command
def edit(
    case_id: CaseId,
    /,
    *,
    swap: Swaps = (),
    based_on: CaseVersion = None,
    fields: Fields = UNCHANGED,
    common: Common = COMMON,
) -> None:
    """Correct a case.

    Args:
        case_id: An id from `cases list`.
        swap: Rest it on the provision NEW in place of OLD.
    """
    if not swap and fields == UNCHANGED:
        raise InputError("Say what to change, such as --answer TEXT. See `cases edit --help`.")
    swaps = pairs("--swap", "OLD=NEW", swap)
    with common.open() as library:
        _print(library.cases.edit(case_id, swap=swaps, based_on=based_on, **fields.given()), common)


@app.command
def approve(
    what: Annotated[str, Parameter(name="FILE_OR_ID")],
    /,
    *,
    swap: Swaps = (),
    based_on: CaseVersion = None,
    fields: Fields = UNCHANGED,
    common: Common = COMMON,
) -> None:
    """Keep an answer as a case, or approve a draft, with your corrections.

    Args:
        what: A file that `ask --json` wrote, - for standard input, or the id of a draft.
        swap: Let the provision NEW govern. OLD is an issue's number or its provision.
    """
    swaps = pairs("--swap", "OLD=NEW", swap)
    is_file = what == "-" or what.lower().endswith(".json") or os.path.isfile(what)
    approved = answer_in(what) if is_file else what
    with common.open() as library:
        _print(
            library.cases.approve(approved, swap=swaps, based_on=based_on, **fields.given()), common
        )


@app.command
def stale(*, as_of: AsOf = None, common: Common = COMMON) -> None:
    """List the cases whose law has been amended, repealed or removed, with the change."""
    from hereunder.interfaces.cli.views.cases import show_stale

    with common.open() as library:
        cases = library.cases.stale(day(as_of))
    (print_json if common.json else show_stale)(cases)


@app.command
def confirm(case_id: CaseId, /, *, based_on: CaseVersion = None, common: Common = COMMON) -> None:
    """Record that a case holds under the present wording, which clears its stale flag.

    Args:
        case_id: An id from `cases stale`.
    """
    with common.open() as library:
        before = library.cases.get(case_id)
        confirmed = library.cases.confirm(case_id, based_on=based_on or before.version)
    if not common.json:
        from hereunder.interfaces.cli.views.cases import show_confirmed

        show_confirmed(before)
    _print(confirmed, common)


@app.command
def draft(
    document: Annotated[str, Parameter(name="FILE_OR_LAW")],
    /,
    *,
    k: Annotated[Count, Parameter(help="How many passages to draft from.")] = 5,
    common: Common = COMMON,
    models: Models = MODELS,
) -> int:
    """Have a model propose cases from a judgment or an act. None is used until you approve it.

    Args:
        document: A file, or the name of a law in the library.
    """
    from hereunder.interfaces.cli.views.cases import show_cases

    source = Path(document) if os.path.isfile(document) else document
    with common.open(models) as library:
        found = library.cases.draft(source, count=k)
    if common.json:
        print_json(found)
    elif found.cases:
        show_cases(found.cases)
        print("Read each with `cases show ID`, and keep it with `cases approve ID`.")
    warn(found.warnings)
    return 0 if found.cases else FAILED


@app.command
def export(
    file: Path, /, *, which: Filters = ALL, sort: Sort = None, common: Common = COMMON
) -> None:
    """Write cases to a file that `cases add` reads back.

    Args:
        file: Ends in .csv, .xlsx, .json or .jsonl.
    """
    with common.open() as library:
        count = library.cases.export(file, sort=sort, **asdict(which))
    if common.json:
        print_json({"exported": count, "file": str(file)})
    else:
        print(inert(f"Cases: {count:,} written to {file}."))


@app.command
def remove(case_id: CaseId, /, *, based_on: CaseVersion = None, common: Common = COMMON) -> None:
    """Delete a case, and erase its text from the library's files.

    Args:
        case_id: An id from `cases list`.
    """
    with common.open() as library:
        library.cases.remove(case_id, based_on=based_on)
    if common.json:
        print_json({"removed": case_id})
    else:
        print(inert(f"Removed case {case_id}."))


def _print(case: "Case", common: Common) -> None:
    from hereunder.interfaces.cli.views.cases import show_case

    (print_json if common.json else show_case)(case)
