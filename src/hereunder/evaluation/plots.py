"""The report's plots, as SVG whose text is left for the browser to set in its own fonts."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product
from typing import NamedTuple, get_args

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hereunder.evaluation.casebase import SAMPLE, CasebaseProfile
from hereunder.evaluation.results import Results
from hereunder.evaluation.systems import GRID_WEIGHTS, grid_name
from hereunder.evaluation.tables import Family, form, label, written
from hereunder.settings import CaseContext

_INK = "#2b5d8a"
_ACTS_SHOWN = 15


class Plot(NamedTuple):
    caption: str
    svg: bytes


@contextmanager
def _axes(height: float, svg: io.BytesIO) -> Iterator[Axes]:
    with rc_context({"svg.fonttype": "none", "text.parse_math": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure((8, height), layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        yield axes
        figure.savefig(svg, format="svg", metadata={"Date": None})


def bars(family: Family) -> Plot:
    name, scale, _ = form(family.lead)
    figures = [system.metrics[family.lead] for system in family.systems]
    svg = io.BytesIO()
    with _axes(0.8 + 0.32 * len(figures), svg) as axes:
        _horizontal_bars(axes, [s.name for s in family.systems], [f.mean * scale for f in figures])
        for row, figure in enumerate(figures):
            if figure.low is not None and figure.high is not None:
                axes.plot([figure.low * scale, figure.high * scale], [row, row], "k|-", lw=1.2)
        axes.set_xlabel(name)
    return Plot(f"{name}, with 95% intervals.", svg.getvalue())


def grid_plots(results: Results, encoders: Sequence[str], ks: Sequence[int]) -> list[Plot]:
    figures = {system.name: system.metrics for system in results.systems}

    def heat_map(metric: str, k: int | None = None, context: str = "") -> Plot:
        names = [[grid_name(e, weights, k, context) for weights in GRID_WEIGHTS] for e in encoders]
        cells = [[getattr(figures[n].get(metric), "mean", np.nan) for n in row] for row in names]
        given = f", answering from {k} {context} case{'s' * (k > 1)}" if k else ""
        caption = f"{label(metric)} by encoder and weights{given}."
        return Plot(caption, _heat_map(metric, encoders, cells))

    plots = [heat_map(f"f1@{k}") for k in ks]
    if any("answer_cosine" in metrics for metrics in figures.values()):
        plots += [heat_map("answer_cosine", *cell) for cell in product(ks, get_args(CaseContext))]
    return plots


def _heat_map(metric: str, encoders: Sequence[str], cells: list[list[float]]) -> bytes:
    svg = io.BytesIO()
    with _axes(0.7 + 0.6 * len(encoders), svg) as axes:
        low, high = axes.imshow(cells, cmap="Blues", aspect="auto").get_clim()
        middle = low + 0.6 * (high - low)
        axes.set_xticks(range(len(GRID_WEIGHTS)), list(GRID_WEIGHTS))
        axes.set_yticks(range(len(encoders)), list(map(_short, encoders)))
        for (row, column), value in np.ndenumerate(np.array(cells)):
            colour = "white" if value > middle else "black"
            axes.text(column, row, written(metric, value), ha="center", va="center", color=colour)
    return svg.getvalue()


def casebase_plots(casebase: CasebaseProfile) -> list[Plot]:
    acts = dict(list(casebase.acts.items())[:_ACTS_SHOWN])
    svg = io.BytesIO()
    with _axes(1 + 0.28 * len(acts), svg) as axes:
        _horizontal_bars(axes, list(acts), list(acts.values()))
        axes.set_xlabel("Cases that name the act")
        axes.locator_params(axis="x", integer=True)
    caption = (
        f"The acts named most, of {len(casebase.acts):,}. "
        f"{casebase.citing_no_act / casebase.cases:.0%} of the {casebase.cases:,} cases name none."
    )
    sampled = min(SAMPLE, casebase.cases)
    return [
        Plot(caption, svg.getvalue()),
        *(
            Plot(f"Similarities by {encoder}, among {sampled} cases.", _distributions(cosines))
            for encoder, cosines in casebase.similarities.items()
            if cosines
        ),
    ]


def _distributions(cosines: Mapping[str, np.ndarray]) -> bytes:
    svg = io.BytesIO()
    with _axes(3.4, svg) as axes:
        for name, values in cosines.items():
            axes.hist(values, "rice", density=True, histtype="step", lw=1.5, label=name)
        axes.set(xlabel="Cosine", ylabel="Density")
        axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1), fontsize=9)
    return svg.getvalue()


def _horizontal_bars(axes: Axes, names: Sequence[str], values: Sequence[float]) -> None:
    axes.barh(range(len(names)), values, color=_INK, alpha=0.6)
    axes.set_yticks(range(len(names)), list(map(_short, names)))
    axes.invert_yaxis()


def _short(name: str) -> str:
    printable = "".join(c if c.isprintable() else " " for c in name)
    return printable if len(printable) <= 48 else f"{printable[:22]}…{printable[-25:]}"
