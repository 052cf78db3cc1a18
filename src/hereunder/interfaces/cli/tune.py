"""The command that fits the search to a library's own cases."""

from typing import Annotated

from cyclopts import Parameter

from hereunder.errors import InputError
from hereunder.interfaces.cli.options import COMMON, ENCODER, Common, Encoder
from hereunder.interfaces.cli.output import print_json, tell
from hereunder.types.tuning import Trial


def tune(
    *,
    dry_run: Annotated[bool, Parameter(show_default=False)] = False,
    reset: Annotated[bool, Parameter(show_default=False)] = False,
    common: Common = COMMON,
    encoder: Encoder = ENCODER,
) -> None:
    """Fit the search to the library's own cases, if that makes it better.

    Args:
        dry_run: Report before and after, and keep nothing.
        reset: Go back to the weights that Hereunder comes with.
    """
    with common.open(encoder) as library:
        if reset and dry_run:
            raise InputError("Give --reset or --dry-run, not both.")
        if reset:
            library.reset_tuning()
            tell("The library now uses the weights that Hereunder comes with.")
            return print_json({"reset": True}) if common.json else None
        report = library.tune(dry_run=dry_run)
    if common.json:
        return print_json(report)
    print(f"Fitted on {report.fitted_on} cases, and judged on {report.held_out} others.")
    print(f"Finding the law, nDCG@10: {_told(report.law, dry_run)}")
    print(f"Finding similar cases, nDCG@3: {_told(report.similar_cases, dry_run)}")


def _told(trial: Trial | None, dry_run: bool) -> str:
    if trial is None:
        return "not tried, since too few cases rest on the same section."
    kept = "Would be kept" if dry_run else "Kept"
    outcome = kept if trial.kept else "Not clearly better, so not kept"
    return f"{trial.before:.3f} before, {trial.after:.3f} after. {outcome}."
