"""How an answer was reached."""

from collections.abc import Sequence

from hereunder.interfaces.cli.views.page import Screen, excerpt
from hereunder.types.answers import Step


def write_trace(page: Screen, steps: Sequence[Step]) -> None:
    page.heading("How it was reached", ("  (queries are search input, not law)", "dim"))
    for step in steps:
        page.heading(step.name, (f"  {step.seconds * 1000:,.0f} ms", "dim"), indent=2)
        for name, value in step.detail.items():
            label = (f"{name.replace('_', ' ')}: ", "dim")
            if not isinstance(value, list | tuple) or not value:
                page.line(label, _plain(value), indent=4)
                continue
            page.line(label, indent=4)
            if isinstance(value[0], dict):
                columns = list(dict.fromkeys(key for row in value for key in row))
                rows = ([excerpt(_plain(row.get(key, ""))) for key in columns] for row in value)
                page.table(columns, rows, indent=6)
            else:
                page.line("\n".join(f"- {_plain(entry)}" for entry in value), indent=6)


def _plain(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_plain, value)) or "none"
    if isinstance(value, float):
        return f"{value:.3f}"
    return "none" if value is None else str(value)
