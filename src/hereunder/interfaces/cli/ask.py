"""The `ask` command."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from hereunder.errors import InputError
from hereunder.interfaces.cli.batch import counted, questions_from
from hereunder.interfaces.cli.laws import expanded
from hereunder.interfaces.cli.options import ASKING, COMMON, MODELS, Asking, Batch, Common, Models
from hereunder.interfaces.cli.output import FAILED, print_json, progress, tell, warn

if TYPE_CHECKING:
    from hereunder.library import Library

File = Annotated[Path | None, Parameter(metavar="FILE")]
Text = Annotated[str, Parameter(metavar="TEXT", show_default=False)]


def ask(
    question: str | None = None,
    /,
    *,
    facts: Text = "",
    sources: Annotated[
        tuple[str, ...], Parameter(name="--from", metavar="PATH", show_default=False)
    ] = (),
    cases: File = None,
    batch: Batch = None,
    output: File = None,
    file_note: File = None,
    to: Text = "",
    author: Text = "",
    matter: Text = "",
    asking: Asking = ASKING,
    common: Common = COMMON,
    models: Models = MODELS,
) -> int:
    """Answer a question, issue by issue, with citations.

    Args:
        question: One or several issues, in your own words.
        facts: What happened.
        sources: Answer from this file or folder of laws, not from the library. May be repeated.
        cases: Answer from this file of cases, not from the library. Goes with --from.
        output: Also write a memo: .docx, .md or .html.
        file_note: Also write an internal note, with the candidates, cases, warnings and trace.
        to: Whom the memo is for.
        author: Whom it is from.
        matter: The matter that it belongs to.
    """
    questions, options = questions_from(question, batch, facts), asking.keywords()
    written = [path for path in (output, file_note) if path]
    _require_writable(written, batch)
    options["explain"] = asking.explain or bool(file_note)
    sources = tuple(expanded(sources))
    status = 0
    warned: set[str] = set()
    with _temporary(models) if sources or cases else common.open(models) as library:
        for path in written:
            from hereunder.library.outputs import require_not_input

            require_not_input(path, [*sources, cases], library)
        import_warnings = _load(library, sources, cases)
        for answer in counted("Answering", library.ask_many(questions, **options), len(questions)):
            answer = replace(answer, warnings=(*import_warnings, *answer.warnings))
            if sources:  # the user named each of them
                answer = replace(answer, unnamed_contracts=())
            shown = answer if asking.explain else replace(answer, trace=())
            if common.json:
                print_json(shown)
            else:
                from hereunder.interfaces.cli.views.answers import show_answer

                show_answer(shown)
            warn(warning for warning in answer.warnings if warning not in warned)
            warned.update(answer.warnings)
            if any(issue.status == "failed" for issue in answer.issues):
                status = FAILED
            if written:
                from hereunder.interfaces import memo

                for path in written:
                    write = memo.write_memo if path == output else memo.write_file_note
                    write(answer, path, memo.Heading(to, author, matter))
                    tell(f"Wrote {path}")
    return status


def _require_writable(paths: list[Path], batch: Path | None) -> None:
    if paths and batch:
        raise InputError("A memo or file note is of one question, so it cannot go with --batch.")
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError("--output and --file-note must be different files.")
    for path in paths:
        from hereunder.interfaces.memo import memo_format

        memo_format(path.suffix or path.name)
        if not path.parent.is_dir():
            raise InputError(f"The memo cannot be written: {path.parent} is not a folder.")


def _temporary(models: Models) -> "Library":
    from hereunder.library import Library

    return Library.temporary(progress=progress, **asdict(models))


def _load(library: "Library", sources: tuple[str, ...], cases: Path | None) -> list[str]:
    """Import the files. What went wrong on the way belongs in every answer made from them."""
    warnings: list[str] = []
    if sources:
        from hereunder.readers.files import is_url

        # As a path, a name is never looked up at a publisher.
        report = library.add(*(source if is_url(source) else Path(source) for source in sources))
        warnings += [*(f"Not imported: {failure}" for failure in report.failed), *report.warnings]
    if cases:
        added = library.cases.add(cases)
        warnings += [*(f"Not imported: {row}" for row in added.rejected), *added.warnings]
    return warnings
