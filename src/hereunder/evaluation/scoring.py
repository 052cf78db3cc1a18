"""From a run's outputs to scores for each question."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from hereunder.errors import ModelUnavailableError
from hereunder.evaluation import metrics
from hereunder.evaluation.examples import Dataset, Example
from hereunder.evaluation.gold import names_of
from hereunder.evaluation.judge import judge_prompt, replies_to
from hereunder.evaluation.outputs import Output, SystemRun
from hereunder.protocols import Embedder, LanguageModel, Progress
from hereunder.text.language import language_of

_WARNINGS_SHOWN = 5


@dataclass(slots=True)
class ScoredRun:
    name: str
    outputs: dict[str, Output]
    scores: dict[str, dict[str, float]]  # by question id, then by metric
    notes: list[str]
    reasons: dict[str, str] = field(default_factory=dict)  # the judge's, by question id

    def values(self, metric: str) -> dict[str, float]:
        return {key: scores[metric] for key, scores in self.scores.items() if metric in scores}


def score_run(run: SystemRun, dataset: Dataset, cutoffs: Sequence[int]) -> ScoredRun:
    scores = {e.id: _scores(run.outputs[e.id], e, dataset, cutoffs) for e in dataset.questions}
    warnings = Counter(w for output in run.outputs.values() for w in output.warnings)
    notes = [
        *run.notes,
        *(
            f"{w} ({n} of {len(scores)} questions)"
            for w, n in warnings.most_common(_WARNINGS_SHOWN)
        ),
    ]
    if len(warnings) > _WARNINGS_SHOWN:
        notes.append(f"{len(warnings) - _WARNINGS_SHOWN} other warnings are in questions.jsonl.")
    scored = ScoredRun(run.name, run.outputs, scores, notes)
    if scored.values("token_f1") and any(output.quoted for output in run.outputs.values()):
        notes.append("Some answers are quotations, which token F1 and answer cosine do not judge.")
    if any(output.usage and output.usage.cached_calls for output in run.outputs.values()):
        notes.append("Some replies came from the cache. For true times, run with --no-cache.")
    return scored


def _scores(
    output: Output, example: Example, dataset: Dataset, cutoffs: Sequence[int]
) -> dict[str, float]:
    scores: dict[str, float] = {}
    selected = None if dataset.kind == "two-parent" else output.selected
    if selected is not None:
        if example.gold:
            scores |= metrics.set_scores(names_of(selected, example), example.gold)._asdict()
        if dataset.unanswerable:
            scores["wrongly_declined" if example.gold else "rightly_declined"] = (
                output.declined * 1.0
            )
    if output.ranked is not None and example.gold:
        ranked = names_of(output.ranked, example)
        scores |= {f"recall@{k}": metrics.recall_at(ranked, example.gold, k) for k in cutoffs}
        scores |= {f"ndcg@{k}": metrics.ndcg_at(ranked, example.gold, k) for k in cutoffs}
        scores |= {f"f1@{k}": metrics.f1_at(ranked, example.gold, k) for k in cutoffs}
    if output.text is not None and example.answer:
        token_f1 = metrics.koblex_token_f1 if dataset.kind == "koblex" else metrics.token_f1
        scores["token_f1"] = token_f1(output.text, example.answer)
        # Where a method gives no separate conclusion, its whole text is that.
        scores["short_token_f1"] = token_f1(output.short_answer or output.text, example.answer)
    if usage := output.usage:
        scores |= {
            "calls": usage.calls,
            "prompt_tokens": usage.prompt_tokens,
            "output_tokens": usage.output_tokens,
            "tokens": usage.prompt_tokens + usage.output_tokens,
            "seconds": usage.seconds,
            "failed": float(output.failed),
        }
    return scores


def add_cosines(run: ScoredRun, dataset: Dataset, encoder: Embedder) -> None:
    """One encoder scores every system, whichever encoders they search with."""
    answers = _answers(run, dataset)
    own = encoder.for_language(language_of(" ".join(e.answer for e, _ in answers))) or encoder
    readable = [(e, text) for e, text in answers if own.for_language(language_of(e.answer)) is own]
    if len(readable) < len(answers):
        run.notes.append(
            f"No answer cosine for {len(answers) - len(readable)} answers: "
            "the encoder does not read their language. Name another with --encoder."
        )
    written = [(example, text) for example, text in readable if text.strip()]
    cosines = {}
    if written:
        try:
            references = own.embed([example.answer for example, _ in written], "plain")
            given = own.embed([text for _, text in written], "plain")
        except ModelUnavailableError as error:
            run.notes.append(f"No answer cosine: {error}")
            return
        cosines = dict(zip((e.id for e, _ in written), (references * given).sum(1), strict=True))
    for example, _ in readable:
        run.scores[example.id]["answer_cosine"] = float(cosines.get(example.id, 0.0))


def add_verdicts(
    run: ScoredRun, dataset: Dataset, judge: LanguageModel, progress: Progress
) -> None:
    answers = _answers(run, dataset)
    prompts = [judge_prompt(example, text) for example, text in answers]
    verdicts = zip(answers, replies_to(judge, prompts), strict=True)
    for done, ((example, _), verdict) in enumerate(verdicts, 1):
        progress(f"Judging {run.name}", done, len(answers))
        if verdict:
            run.scores[example.id]["judge"] = verdict["score"]
            run.reasons[example.id] = verdict["reason"]
    if not answers:
        run.notes.append("Nothing to judge: that takes an answer and a reference answer.")
    elif unjudged := len(answers) - len(run.reasons):
        run.notes.append(
            f"The judge's mean leaves out {unjudged} of {len(answers)} answers: "
            "the prompt did not fit its window, or it gave no usable score."
        )


def _answers(run: ScoredRun, dataset: Dataset) -> list[tuple[Example, str]]:
    texts = ((example, run.outputs[example.id].text) for example in dataset.questions)
    return [(example, text) for example, text in texts if example.answer and text is not None]
