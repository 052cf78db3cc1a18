"""How metrics are grouped and written, alike in the terminal and in the report."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hereunder.evaluation.results import Results, SystemResult
from hereunder.evaluation.statistics import Estimate

_SIGNIFICANT = 0.05
# Label, scale and decimals. KoBLEX publishes per cent; ranking metrics are usually fractions.
_FORMS = {
    "precision": ("Precision", 100, 2),
    "recall": ("Recall", 100, 2),
    "f1": ("F1", 100, 2),
    "exact_match": ("Exact match", 100, 2),
    "rightly_declined": ("Rightly declined", 100, 1),
    "wrongly_declined": ("Wrongly declined", 100, 1),
    "token_f1": ("Token F1", 100, 2),
    "short_token_f1": ("Token F1, short answer", 100, 2),
    "answer_cosine": ("Answer cosine", 1, 4),
    "judge": ("Judge, 1 to 10", 1, 2),
    "calls": ("Calls", 1, 1),
    "prompt_tokens": ("Prompt tokens", 1, 0),
    "output_tokens": ("Output tokens", 1, 0),
    "tokens": ("Tokens", 1, 0),
    "seconds": ("Seconds", 1, 3),
    "failed": ("Failed, %", 100, 1),
}
_AT_K = {"recall": "Recall", "ndcg": "nDCG", "f1": "F1"}
_SELECTION = "precision recall f1 exact_match rightly_declined wrongly_declined".split()
_ANSWERS = ["token_f1", "short_token_f1", "answer_cosine", "judge"]
_COST = "calls prompt_tokens output_tokens tokens seconds failed".split()


class Family(NamedTuple):
    """Metrics that share a table. The lead is the one that is plotted and broken down."""

    title: str
    metrics: list[str]
    lead: str
    systems: list[SystemResult]


class Table(NamedTuple):
    title: str
    columns: list[str]
    rows: list[list[str]]


def families(results: Results) -> Iterator[Family]:
    present = list(dict.fromkeys(name for system in results.systems for name in system.metrics))
    ranking = [name for name in present if "@" in name and name != "ndcg@1"]
    ranking_lead = "f1@3" if results.kind == "two-parent" else "ndcg@10"
    used_model = any(s.metrics["calls"].mean for s in results.systems if "calls" in s.metrics)
    for title, names, leads in (
        ("Selected provisions, %", _SELECTION, ["f1"]),
        ("Ranking", ranking, [ranking_lead]),
        ("Answers", _ANSWERS, ["judge", "token_f1" if results.kind == "koblex" else ""]),
        (
            "Cost of a question",
            _COST if used_model else ["seconds", "failed"],
            ["tokens", "seconds"],
        ),
    ):
        if names := [name for name in names if name in present]:
            lead = next((name for name in leads if name in names), names[-1])
            yield Family(title, names, lead, [s for s in results.systems if lead in s.metrics])


def summary(family: Family) -> Table:
    """Means, then the lead's interval and test."""
    lead = label(family.lead)
    rows = [
        [
            system.name,
            *(marked(name, system.metrics.get(name)) for name in family.metrics),
            interval(family.lead, system.metrics[family.lead]),
            p_value(system.metrics[family.lead]),
        ]
        for system in family.systems
    ]
    return Table(family.title, ["", *map(label, family.metrics), f"{lead}, 95%", "p"], rows)


def breakdowns(family: Family, metric: str) -> Iterator[Table]:
    by_hops, by_split = ([getattr(s, by) for s in family.systems] for by in ("by_hops", "by_split"))
    for title, parts in (("hops", by_hops), ("split", by_split)):
        sizes = {name: f[metric].questions for p in parts for name, f in p.items() if metric in f}
        rows = [
            [system.name, *(marked(metric, part.get(name, {}).get(metric)) for name in sizes)]
            for system, part in zip(family.systems, parts, strict=True)
        ]
        if sizes:
            columns = ["", *(f"{name} (n={size})" for name, size in sizes.items())]
            yield Table(f"{label(metric)} by {title}", columns, rows)


def comparisons(family: Family) -> Table:
    rows = [
        [
            system.name,
            label(name),
            written(name, figure.mean),
            interval(name, figure),
            figure.baseline or "",
            "" if figure.difference is None else written(name, figure.difference, "+"),
            p_value(figure),
            str(figure.questions),
        ]
        for system in family.systems
        for name in family.metrics
        if (figure := system.metrics.get(name))
    ]
    columns = ["", "Metric", "Mean", "95% interval", "Baseline", "Difference", "p", "Questions"]
    return Table("Every interval and test", columns, rows)


def scope(results: Results) -> str:
    scored = f"{results.questions:,} question{'s' * (results.questions != 1)}"
    more = f", and {results.unanswerable:,} that should be declined" if results.unanswerable else ""
    return f"{scored}{more}."


def system_notes(results: Results) -> list[str]:
    """Each note once, after the systems that it is about."""
    about = defaultdict(list)
    for system in results.systems:
        for note in system.notes:
            about[note].append(system.name)
    return [f"{', '.join(names)}: {note}" for note, names in about.items()]


def legend(results: Results) -> str:
    tested = (figure.baseline for s in results.systems for figure in s.metrics.values())
    baselines = " or else ".join(name for name in dict.fromkeys(tested) if name)
    return f"* p < {_SIGNIFICANT} in a paired t-test against {baselines}." if baselines else ""


def form(metric: str) -> tuple[str, int, int]:
    name, _, k = metric.partition("@")
    return (f"{_AT_K[name]}@{k}", 1, 3) if k else _FORMS[metric]


def label(metric: str) -> str:
    return form(metric)[0]


def written(metric: str, value: float, sign: str = "") -> str:
    _, scale, decimals = form(metric)
    return f"{value * scale:{sign},.{decimals}f}"


def marked(metric: str, figure: Estimate | None) -> str:
    if figure is None:
        return ""
    return written(metric, figure.mean) + "*" * (figure.p is not None and figure.p < _SIGNIFICANT)


def interval(metric: str, figure: Estimate) -> str:
    if figure.low is None or figure.high is None:
        return ""
    return f"{written(metric, figure.low)} to {written(metric, figure.high)}"


def p_value(figure: Estimate) -> str:
    return "" if figure.p is None else "<0.001" if figure.p < 0.001 else f"{figure.p:.3f}"
