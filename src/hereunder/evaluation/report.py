"""One HTML file with no script and nothing to fetch. All that comes from users is escaped."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape

from hereunder.evaluation import tables
from hereunder.evaluation.examples import Dataset, Example
from hereunder.evaluation.gold import names_of
from hereunder.evaluation.plots import Plot, bars
from hereunder.evaluation.results import Results
from hereunder.evaluation.scoring import ScoredRun

_QUESTIONS_SHOWN = 50
_RANKS_SHOWN = 3
_HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1d2430; max-width: 68rem; margin: 2rem auto;
  padding: 0 1rem; overflow-wrap: break-word }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #c9d1db }
.wide { overflow-x: auto; margin: .8rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .6rem; border-bottom: 1px solid #e3e8ee; text-align: right;
  white-space: nowrap }
th:first-child, td:first-child { text-align: left }
caption { text-align: left; font-weight: 600; white-space: nowrap }
figure { margin: 1rem 0 } img { max-width: 100% }
figcaption { color: #566172 }
summary { cursor: pointer; margin: .3rem 0 }
dl { display: grid; grid-template-columns: fit-content(14rem) minmax(0, 1fr); gap: .2rem 1rem }
dt { color: #566172 } dd { margin: 0; white-space: pre-line }
</style>"""


def render_report(
    results: Results, dataset: Dataset, runs: Sequence[ScoredRun], plots: Sequence[Plot] = ()
) -> str:
    title = f"Hereunder on {results.dataset}"
    parts = [_HEAD, _tag("title", title), _tag("h1", title), _tag("p", tables.scope(results))]
    parts += (_tag("p", note) for note in results.notes)
    if plots:
        parts += [_tag("h2", "Grid and casebase"), *map(_figure, plots)]
    families = list(tables.families(results))
    for family in families:
        parts += [_tag("h2", family.title), _table(tables.summary(family)._replace(title=""))]
        parts.append(_figure(bars(family)))
        for metric in ("f1", "exact_match") if family.lead == "f1" else (family.lead,):
            parts += map(_table, tables.breakdowns(family, metric))
        every = tables.comparisons(family)
        parts.append(_folded(every.title, _table(every._replace(title=""))))
    parts += [_tag("h2", "Notes"), _tag("p", tables.legend(results))]
    parts += (_tag("p", note) for note in tables.system_notes(results))
    settings = [(name, str(value)) for name, value in results.settings.items() if value]
    parts += [_tag("h2", "Settings"), _pairs(settings)]
    if families:
        parts += _hardest(dataset, runs, families[0].lead)
    return "\n".join([*parts, "</html>\n"])


def _hardest(dataset: Dataset, runs: Sequence[ScoredRun], metric: str) -> Iterator[str]:
    def mean(example: Example) -> float:
        scores = [s[metric] for run in runs if metric in (s := run.scores[example.id])]
        return sum(scores) / len(scores) if scores else 0.0

    yield _tag("h2", f"Questions with the lowest {tables.label(metric)}")
    yield _tag("p", "questions.jsonl, beside this report, has every question in full.")
    for example in sorted(dataset.examples, key=mean)[:_QUESTIONS_SHOWN]:
        question = example.question
        rows = [
            ("Facts", question.facts),
            ("Gold", "\n".join(_cut(_gold_name(name, example)) for name in example.gold)),
            ("Reference", _cut(example.answer, 600)),
            *((run.name, _returned(run, example)) for run in runs),
        ]
        heading = f"{tables.written(metric, mean(example))} · {example.id} · {question.question}"
        yield _folded(_cut(heading, 400), _pairs([row for row in rows if row[1]]))


def _gold_name(name: str, example: Example) -> str:
    text = example.gold_texts.get(name, name)
    return name if text == name else f"{name}: {text}"


def _returned(run: ScoredRun, example: Example) -> str:
    output = run.outputs[example.id]
    found = output.selected or (output.ranked or ())[:_RANKS_SHOWN]
    lines = [
        f"{'✓' if name in example.gold else '✗'} {_cut(item.citation or item.id)}"
        for item, name in zip(found, names_of(found, example), strict=True)
    ]
    if output.selected == () and lines:
        lines.insert(0, "Selected nothing. Ranked first:")
    if output.text and not output.quoted:
        lines.append(_cut(output.text, 600))
    if reason := run.reasons.get(example.id):
        lines.append(f"Judge, {run.scores[example.id]['judge']}: {reason}")
    return "\n".join(lines)


def _cut(text: str, length: int = 160) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>" if text or name in ("td", "th") else ""


def _folded(heading: str, html: str) -> str:
    return f"<details>{_tag('summary', heading)}{html}</details>"


def _pairs(rows: Sequence[tuple[str, str]]) -> str:
    return f"<dl>{''.join(_tag('dt', name) + _tag('dd', text) for name, text in rows)}</dl>"


def _table(table: tables.Table) -> str:
    rows = [("th", table.columns), *(("td", row) for row in table.rows)]
    body = "".join(f"<tr>{''.join(_tag(tag, cell) for cell in row)}</tr>" for tag, row in rows)
    return f'<div class="wide"><table>{_tag("caption", table.title)}{body}</table></div>'


def _figure(plot: Plot) -> str:
    source = f"data:image/svg+xml;base64,{b64encode(plot.svg).decode()}"
    image = f'<img alt="{escape(plot.caption)}" src="{source}">'
    return f"<figure>{image}{_tag('figcaption', plot.caption)}</figure>"
