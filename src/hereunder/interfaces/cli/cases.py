"""Commands that keep and find earlier answered questions."""

from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter

from hereunder.interfaces.cli.batch import print_searches, questions_from
from hereunder.interfaces.cli.options import (
    COMMON,
    DEFAULT_WEIGHTS,
    ENCODER,
    MODELS,
    Batch,
    Common,
    Count,
    Encoder,
    Models,
    Weights,
    parse_weights,
)
from hereunder.interfaces.cli.output import inert, print_json, warn

app = App(name="cases", help="Keep and search earlier answered questions.", sort_key=8)


@app.command
def add(file: Path, /, *, common: Common = COMMON, models: Models = MODELS) -> None:
    """Import cases. With --model, the model extracts their entities.

    Args:
        file: JSON Lines, CSV or Excel, with a question and an answer in each row.
    """
    with common.open(models) as library:
        report = library.cases.add(file)
    if common.json:
        print_json(report)
    else:
        print(
            f"Cases: {report.added:,} added, {report.replaced:,} replaced, "
            f"{report.unchanged:,} unchanged."
        )
    warn(report.warnings)


@app.command
def search(
    query: str | None = None,
    /,
    *,
    k: Count = 3,
    batch: Batch = None,
    method: Annotated[Literal["auto", "cbr", "words"], Parameter(metavar="NAME")] = "auto",
    weights: Weights = DEFAULT_WEIGHTS,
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
            lambda asked: library.cases.search(asked, k=k, method=method, weights=parsed),
            common.json,
        )


@app.command(name="list")
def list_cases(*, common: Common = COMMON) -> None:
    """List the cases in the library."""
    with common.open() as library:
        cases = library.cases.list()
    if common.json:
        print_json(cases)
    else:
        from hereunder.interfaces.cli.views.hits import show_cases

        show_cases(cases)


@app.command
def remove(case_id: Annotated[str, Parameter(name="ID")], /, *, common: Common = COMMON) -> None:
    """Remove a case from the library.

    Args:
        case_id: An id from `cases list`.
    """
    with common.open() as library:
        library.cases.remove(case_id)
    if common.json:
        print_json({"removed": case_id})
    else:
        print(inert(f"Removed case {case_id}."))
