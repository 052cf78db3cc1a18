"""Lines and tables in which every string is plain text, never markup."""

import os
import sys
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from hereunder.interfaces.cli.output import inert, progress

Part = str | tuple[str, str]  # text, or text and its style

CITATION = "bold cyan"
GOOD, DOUBT, BAD = "green", "yellow", "bold red"
_READABLE_WIDTH = 100
_GUTTER = "   "
_UNWRAPPED = 1_000_000


class Screen:
    """Wraps to the terminal. In a pipe a paragraph stays on one line, so grep can match it."""

    def __init__(self) -> None:
        progress.clear()
        self._wraps = sys.stdout.isatty() or "COLUMNS" in os.environ
        self._console = Console(markup=False, emoji=False, highlight=False)
        if not self._wraps:
            self._console.width = _UNWRAPPED
        self._bar = "| " if self._console.options.ascii_only else "│ "
        self._rule = "-" if self._console.options.ascii_only else "─"

    def line(self, *parts: Part, indent: int = 0) -> None:
        self._write(_text(parts), Text(" " * indent))

    def heading(self, *parts: Part, indent: int = 0) -> None:
        self.line()
        self.line(*((p, "bold") if isinstance(p, str) else p for p in parts), indent=indent)

    def quotation(self, *parts: Part, indent: int = 0) -> None:
        """The bar in the margin marks a source's own words, and nothing else."""
        self._write(_text(parts), Text.assemble(" " * indent, (self._bar, "dim")))

    def table(
        self, columns: Sequence[str], rows: Iterable[Sequence[Part]], indent: int = 0
    ) -> None:
        cells = [[_text([cell]) for cell in row] for row in (columns, *rows)]
        widths = [max(cell.cell_len for cell in column) for column in zip(*cells, strict=True)]
        width = sum(widths) + len(_GUTTER) * (len(widths) - 1)
        if indent + width <= self._console.width and not any("\n" in c for r in cells for c in r):
            self._aligned(cells, widths, Text(self._rule * width), indent)
            return
        heads = (Column(name, overflow="fold") for name in cells[0])
        table = Table(*heads, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for row in cells[1:]:
            table.add_row(*row)
        self._print(Padding.indent(table, indent))

    def _aligned(self, cells: list[list[Text]], widths: list[int], rule: Text, indent: int) -> None:
        """A table with nothing to fold, set several times faster than rich would set it."""
        for row in cells:
            for cell, width in zip(row[:-1], widths, strict=False):
                cell.pad_right(width - cell.cell_len)
        head, *body = (Text(_GUTTER).join(row) for row in cells)
        head.stylize("bold")
        margin = Text(" " * indent)
        self._print(Text("\n").join(margin + line for line in (head, rule, *body)), soft_wrap=True)

    def _write(self, text: Text, margin: Text) -> None:
        width = max(min(self._console.width, _READABLE_WIDTH) - margin.cell_len, 10)
        lines = text.wrap(self._console, width) if self._wraps else text.split(allow_blank=True)
        for line in lines:
            line.rstrip()
        self._print(Text("\n").join(margin + line for line in lines), soft_wrap=True)

    def _print(self, content: Text | Padding, soft_wrap: bool = False) -> None:
        # Written here, since rich would exit with a status of its own on a closed pipe.
        with self._console.capture() as captured:
            self._console.print(content, soft_wrap=soft_wrap)
        sys.stdout.write(captured.get())
        sys.stdout.flush()


def _text(parts: Iterable[Part]) -> Text:
    return Text.assemble(*(inert(p) if isinstance(p, str) else (inert(p[0]), p[1]) for p in parts))


def cited(citation: str, heading: str) -> list[Part]:
    return [(citation, CITATION), f"  {heading}" if heading else ""]


def excerpt(text: str, length: int = 300) -> str:
    flat = " ".join(text.split())
    return flat if len(flat) <= length else f"{flat[:length].rstrip()} [...]"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
