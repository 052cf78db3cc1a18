"""The `eval` commands."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import App, Group, Parameter

from hereunder.errors import InputError, ModelReplyError
from hereunder.interfaces.cli.batch import counted
from hereunder.interfaces.cli.options import COMMON, MODELS, AsOf, Common, Models, day
from hereunder.interfaces.cli.output import FAILED, print_json, progress, tell, warn
from hereunder.settings import AskOptions, ModelSettings

if TYPE_CHECKING:
    from hereunder.evaluation.experiment import Experiment
    from hereunder.evaluation.results import Results

app = App(name="eval", help="Measure methods on questions whose answers are known.")

Listed = Annotated[tuple[str, ...], Parameter(metavar="LIST", show_default=False)]
Numbers = Annotated[str, Parameter(metavar="LIST")]
Number = Annotated[int, Parameter(metavar="N")]


@Parameter(name="*", group=Group("Measuring", sort_key=0))
@dataclass(frozen=True, kw_only=True)
class Measuring:
    """What every experiment takes.

    Args:
        split: BEIR splits, with commas. All are pooled by default.
        gold: The file that holds the gold for the same question ids.
        limit: Use a random sample of this many questions.
        seed: Chooses the sample.
        baseline: The system that the others are tested against. The first, by default.
        judge: A model that scores each answer from 1 to 10.
        judge_url: The judge's server, if it is not that of --base-url.
        raw: Score the model's answer as written, unchecked, as the papers do.
        out: The run's folder. Run again with the same one to resume.
    """

    split: Annotated[str | None, Parameter(metavar="LIST")] = None
    gold: Annotated[Path | None, Parameter(metavar="FILE")] = None
    limit: Number | None = None
    seed: Number = 0
    baseline: Annotated[str | None, Parameter(metavar="NAME")] = None
    judge: Annotated[str | None, Parameter(metavar="SPEC")] = None
    judge_url: Annotated[str | None, Parameter(metavar="URL")] = None
    raw: Annotated[bool, Parameter(show_default=False)] = False
    out: Annotated[Path | None, Parameter(metavar="DIR")] = None

    def experiment(
        self, data: Path, options: AskOptions, common: Common, models: Models
    ) -> "Experiment":
        if not all(map(find_spec, ("matplotlib", "scipy"))):
            raise InputError("`eval` needs its extra. In the checkout: pip install '.[eval]'")
        from hereunder.evaluation.datasets import load_dataset
        from hereunder.evaluation.experiment import Experiment
        from hereunder.evaluation.runs import Bench, file_name

        dataset = load_dataset(data, self.split, gold=self.gold)
        law = dataset.corpus or dataset.casebase
        folder = self.out or Path(
            "hereunder-eval", file_name(law.resolve().parent.name if law else data.stem)
        )
        settings = ModelSettings(**asdict(models))
        judge_url = self.judge_url or models.base_url
        judge = replace(settings, model=self.judge, base_url=judge_url, context_tokens=None)
        return Experiment(
            dataset,
            Bench(folder, settings, progress, common.library or None),
            replace(options, check=not self.raw),
            limit=self.limit,
            seed=self.seed,
            baseline=self.baseline,
            judge=judge if self.judge else None,
        )


MEASURING = Measuring()


@app.default
def compare(
    data: Path,
    /,
    *,
    method: Listed = (),
    outputs: Annotated[
        tuple[Path, ...], Parameter(metavar="FILE", consume_multiple=True, show_default=False)
    ] = (),
    cutoffs: Numbers = "1,3,10",
    as_of: AsOf = None,
    measuring: Measuring = MEASURING,
    common: Common = COMMON,
    models: Models = MODELS,
) -> int:
    """Run methods on a data set, or score saved outputs.

    Args:
        data: KoBLEX, a BEIR folder, two-parent questions, or your own with expected citations.
        method: With commas, from bm25, search, auto, dar, cbr, parser, one-shot and no-retrieval.
            The default is bm25,auto, or none with --outputs.
        outputs: Files of saved outputs to score.
        cutoffs: The k of recall@k, nDCG@k and F1@k.
    """
    experiment = measuring.experiment(data, AskOptions(as_of=day(as_of)), common, models)
    from hereunder.evaluation.systems import method_system

    cases = experiment.dataset.kind == "two-parent"
    systems = [
        method_system(name, experiment.options, cases=cases, model=bool(models.model))
        for name in _names(method) or (() if outputs else ("bm25", "auto"))
    ]
    experiment = replace(experiment, cutoffs=_numbers("--cutoffs", cutoffs))
    return _show(experiment.run(systems, outputs), experiment, common)


@app.command
def ablations(
    data: Path,
    /,
    *,
    per_issue: Numbers = "3,5",
    as_of: AsOf = None,
    measuring: Measuring = MEASURING,
    common: Common = COMMON,
    models: Models = MODELS,
) -> int:
    """Run Decompose-and-Refine whole, and with each part left out.

    Args:
        data: A data set whose gold is provisions.
        per_issue: Numbers of provisions an issue to try, besides one.
    """
    experiment = measuring.experiment(data, AskOptions(as_of=day(as_of)), common, models)
    from hereunder.evaluation.systems import dar_ablations

    systems = dar_ablations(experiment.options, _numbers("--per-issue", per_issue))
    return _show(experiment.run(systems), experiment, common)


@app.command
def grid(
    data: Path,
    /,
    *,
    encoders: Listed = (),
    k: Annotated[Numbers, Parameter(name=("-k", "--k"))] = "1,3",
    measuring: Measuring = MEASURING,
    common: Common = COMMON,
    models: Models = MODELS,
) -> int:
    """Run CBR-RAG's grid: encoder, weights, k and context. Answers need --model.

    Args:
        data: Two-parent questions.
        encoders: The encoders to compare, with commas. --encoder alone scores the answers.
        k: Numbers of cases to retrieve.
    """
    experiment = measuring.experiment(data, AskOptions(), common, models)
    results = experiment.run_grid(_names(encoders) or [models.encoder], _numbers("-k", k))
    return _show(results, experiment, common)


@app.command
def draft(
    file: Path,
    /,
    *,
    count: Number = 30,
    seed: Number = 0,
    common: Common = COMMON,
    models: Models = MODELS,
) -> None:
    """Have a model draft test questions that each need two of your cases.

    Args:
        file: The new JSON Lines file. Its rows are marked model-labelled.
        count: How many pairs of cases to draw.
        seed: Chooses the pairs.
    """
    from hereunder.evaluation.drafting import draft_questions
    from hereunder.types.serialise import to_json

    if file.exists() or not file.parent.is_dir() or file.suffix != ".jsonl":
        raise InputError(f"Name a new .jsonl file in a folder that exists, not {file}.")
    with common.open(models) as library:
        drafts = list(counted("Drafting", draft_questions(library, count, seed), count))
    rows = [row for row in drafts if row]
    if not rows:
        raise ModelReplyError("The model drafted no usable question.")
    file.write_text("".join(f"{to_json(row)}\n" for row in rows), encoding="utf-8")
    if len(drafts) < count:
        warn([f"The casebase gave only {len(drafts)} pairs of related cases."])
    if len(rows) < len(drafts):
        warn([f"The model gave no usable question for {len(drafts) - len(rows)} pairs."])
    if common.json:
        print_json({"file": str(file), "questions": len(rows)})
    tell(f"Wrote {len(rows)} model-labelled questions to {file}. Review them before you use them.")


def _names(values: Iterable[str]) -> list[str]:
    names = (name.strip() for value in values for name in value.split(","))
    return list(dict.fromkeys(filter(None, names)))


def _numbers(option: str, text: str) -> tuple[int, ...]:
    try:
        return tuple(sorted({int(part) for part in text.split(",")}))
    except ValueError:
        raise InputError(f"Write {option} as whole numbers with commas, not {text!r}.") from None


def _show(results: "Results", experiment: "Experiment", common: Common) -> int:
    from hereunder.evaluation import tables
    from hereunder.interfaces.cli.views.page import Screen

    if common.json:
        print_json(results)
    else:
        page = Screen()
        page.line((f"{results.dataset}: ", "bold"), tables.scope(results))
        for number, family in enumerate(tables.families(results)):
            more = tables.breakdowns(family, family.lead) if number == 0 else ()
            for table in (tables.summary(family), *more):
                page.heading(table.title)
                page.table(table.columns, table.rows)
        if legend := tables.legend(results):
            page.heading((legend, "dim"))
    warn([*results.notes, *tables.system_notes(results)])
    tell(f"Wrote {experiment.bench.folder / 'report.html'}")
    failures = (system.metrics.get("failed") for system in results.systems)
    return FAILED if any(figure and figure.mean for figure in failures) else 0
