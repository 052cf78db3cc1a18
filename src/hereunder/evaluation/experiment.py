"""One experiment from start to finish: run, score, compare, and write the files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from hereunder.errors import InputError, ModelUnavailableError
from hereunder.evaluation import gold
from hereunder.evaluation.casebase import CasebaseProfile, acts_in, similarities_in
from hereunder.evaluation.datasets import sample
from hereunder.evaluation.examples import Dataset
from hereunder.evaluation.outputs import Output, SystemRun, read_outputs
from hereunder.evaluation.plots import Plot, casebase_plots, grid_plots
from hereunder.evaluation.report import render_report
from hereunder.evaluation.results import Results, summarise
from hereunder.evaluation.runs import Bench, run_systems
from hereunder.evaluation.scoring import ScoredRun, add_cosines, add_verdicts, score_run
from hereunder.evaluation.systems import System, cbr_grid
from hereunder.models.chat import load_model
from hereunder.models.encoders import load_encoder
from hereunder.settings import MAX_RESULTS, AskOptions, ModelSettings, require_count
from hereunder.types.serialise import to_json

# Paragraphs of one expected section count once, so more hits are needed to fill k ranks.
_HITS_A_RANK = 5


@dataclass(frozen=True, slots=True)
class Experiment:
    dataset: Dataset
    bench: Bench
    options: AskOptions = field(default_factory=AskOptions)
    cutoffs: tuple[int, ...] = (1, 3, 10)
    limit: int | None = None
    seed: int = 0
    baseline: str | None = None  # the first system, if None
    judge: ModelSettings | None = None

    def run(self, systems: Sequence[System], saved: Sequence[Path] = ()) -> Results:
        """Writes results.json, questions.jsonl and report.html into the bench's folder."""
        with self.bench.reserved():
            dataset, runs = self._measure(systems, saved)
            return self._write(dataset, runs, self._results(dataset, runs))

    def run_grid(self, encoders: Sequence[str], ks: Sequence[int]) -> Results:
        if self.dataset.kind != "two-parent":
            raise InputError("The grid needs two-parent questions. `eval draft` can write some.")
        if "none" in encoders:
            raise InputError("The grid compares encoders, so 'none' cannot be one of them.")
        systems = cbr_grid(self.options, encoders, ks, model=bool(self.bench.settings.model))
        with self.bench.reserved():
            dataset, runs = replace(self, cutoffs=tuple(ks))._measure(systems, ())
            results = self._results(dataset, runs, one_tailed=True)
            plots = grid_plots(results, encoders, ks) + casebase_plots(self._casebase(encoders))
            return self._write(dataset, runs, results, plots)

    def _measure(
        self, systems: Sequence[System], saved: Sequence[Path]
    ) -> tuple[Dataset, list[ScoredRun]]:
        dataset = sample(self.dataset, self.limit, self.seed)
        runs = list(_saved_runs(saved, self.dataset, dataset))
        order = self._order([system.name for system in systems] + [run.name for run in runs])
        self._require_usable(systems)
        judge = self.judge and load_model(self.judge, self.bench.folder / "judge.sqlite")
        bench = self.bench.with_corpus_of(dataset) if systems else self.bench
        depth = max(self.cutoffs)
        if dataset.kind == "citations":
            depth = min(depth * _HITS_A_RANK, MAX_RESULTS)
            with bench.open() as library:
                dataset = gold.resolve_citations(dataset, library, self.options)
                runs = [gold.resolve_selections(run, library, self.options) for run in runs]
        runs += run_systems(bench, dataset, systems, depth)
        runs.sort(key=lambda run: order.index(run.name))
        scored = [score_run(run, dataset, self.cutoffs) for run in runs]
        if encoder := load_encoder(bench.settings):
            for run in scored:
                add_cosines(run, dataset, encoder)
        if judge:
            dataset = gold.with_gold_texts(dataset, bench)
            for run in scored:
                add_verdicts(run, dataset, judge, bench.progress)
        return dataset, scored

    def _order(self, names: list[str]) -> list[str]:
        if repeated := next((name for name in names if names.count(name) > 1), None):
            raise InputError(f"{repeated!r} is named twice.")
        if self.baseline and self.baseline not in names:
            raise InputError(f"The baseline {self.baseline!r} is not one of {', '.join(names)}.")
        return sorted(names, key=lambda name: name != self.baseline)

    def _require_usable(self, systems: Sequence[System]) -> None:
        """Before hours go into the systems that come first."""
        for k in self.cutoffs or (0,):
            require_count(k)
        for system in systems:
            needs_model = system.asks and system.options.method != "auto"
            if needs_model and not self.bench.settings.model:
                raise ModelUnavailableError(f"{system.name} needs a language model: give --model.")

    def _casebase(self, encoders: Sequence[str]) -> CasebaseProfile:
        bench, similarities = self.bench.with_corpus_of(self.dataset), {}
        for name in encoders:
            bench.progress(f"Describing the casebase with {name}", 0, None)
            with bench.open(name) as library:
                cases = library.cases.list()
                if library.encoder:
                    similarities[name] = similarities_in(cases, library.encoder)
        acts, silent = acts_in(cases)
        return CasebaseProfile(len(cases), silent, acts, similarities)

    def _results(
        self, dataset: Dataset, runs: list[ScoredRun], *, one_tailed: bool = False
    ) -> Results:
        settings = {
            "library": self.bench.library,
            "model": self.bench.settings.model,
            "encoder": self.bench.settings.encoder,
            "reranker": self.bench.settings.reranker,
            "judge": self.judge and self.judge.model,
            "as_of": self.options.as_of,
            "raw": not self.options.check,
            "sample": self.limit and {"limit": self.limit, "seed": self.seed},
        }
        return summarise(dataset, runs, settings, one_tailed=one_tailed)

    def _write(
        self, dataset: Dataset, runs: list[ScoredRun], results: Results, plots: Sequence[Plot] = ()
    ) -> Results:
        files = {
            "results.json": to_json(results) + "\n",
            "questions.jsonl": "".join(f"{to_json(row)}\n" for row in _rows(dataset, runs)),
            "report.html": render_report(results, dataset, runs, plots),
        }
        for name, text in files.items():
            (self.bench.folder / name).write_text(text, encoding="utf-8")
        return results


def _saved_runs(files: Sequence[Path], whole: Dataset, chosen: Dataset) -> Iterator[SystemRun]:
    known = {example.id for example in whole.questions}
    names = [file.name.partition(".json")[0] for file in files]
    for file, name in zip(files, names, strict=True):
        outputs = read_outputs(file, cases=whole.kind == "two-parent")
        if known.isdisjoint(outputs):
            raise InputError(f"No output in {file} has the id of a question in {whole.name}.")
        like = next(iter(outputs.values()))
        nothing = Output(like.selected and (), like.ranked and (), like.text and "", failed=True)
        notes = []
        if missing := [example for example in chosen.questions if example.id not in outputs]:
            notes.append(
                f"No output for {len(missing)} of {len(chosen.questions)} questions: they score 0."
            )
        if others := outputs.keys() - known:
            notes.append(f"{len(others)} outputs are for other questions, and are left out.")
        found = {example.id: outputs.get(example.id, nothing) for example in chosen.questions}
        yield SystemRun(name if names.count(name) == 1 else str(file), found, tuple(notes))


def _rows(dataset: Dataset, runs: list[ScoredRun]) -> Iterator[dict[str, Any]]:
    for example in dataset.questions:
        for run in runs:
            yield {
                "id": example.id,
                "system": run.name,
                "question": example.question.question,
                "hops": example.hops,
                "gold": list(example.gold),
                "scores": run.scores[example.id],
                "judge_reason": run.reasons.get(example.id),
                "output": run.outputs[example.id],
            }
