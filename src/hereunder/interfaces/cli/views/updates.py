"""What an update brought."""

from hereunder.interfaces.cli.views.cases import show_stale
from hereunder.interfaces.cli.views.changes import named
from hereunder.interfaces.cli.views.laws import version_of
from hereunder.interfaces.cli.views.page import GOOD, Screen, plural
from hereunder.types.changes import Diff
from hereunder.types.updates import UpdateReport

_MOST_CHANGES = 20


def show_update(report: UpdateReport) -> None:
    page = Screen()
    if not report.laws:
        page.line("Nothing to update: no law came by official id or URL.")
    for law in report.laws:
        outcome = law.outcome.capitalize(), GOOD if law.outcome == "updated" else "dim"
        page.line(outcome, " ", (law.document.title, "bold"), f", {version_of(law.document)}")
        if law.diff:
            _changes(page, law.diff)
    if report.stale:
        page.line()
        show_stale(report.stale)
    elif any(law.outcome == "updated" for law in report.laws):
        page.heading("This makes no case stale.")


def _changes(page: Screen, diff: Diff) -> None:
    page.line(f"Kept: the earlier text, {version_of(diff.old)}", indent=2)
    for change in diff.changes[:_MOST_CHANGES]:
        page.line(*named(change), indent=2)
    changes, unchanged = plural(len(diff.changes), "change"), plural(diff.unchanged, "section")
    more = f" `hereunder diff {diff.new.law}` shows every word." * bool(diff.changes)
    page.line(f"{changes}; {unchanged} unchanged.{more}", indent=2)
