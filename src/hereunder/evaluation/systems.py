"""The things that are compared: a method with its options, run through the public Library."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import product, repeat
from typing import Literal, cast, get_args

import orjson

from hereunder.errors import InputError
from hereunder.evaluation.outputs import Output, output_of
from hereunder.library import Library
from hereunder.settings import CHANNELS, PAPER_WEIGHTS, AskOptions, CaseContext, Method
from hereunder.types.answers import Question, Usage
from hereunder.types.serialise import to_json

Ranking = Literal["words", "auto", "cbr"]

METHODS = ("bm25", "search", *get_args(Method))
GRID_WEIGHTS = {
    "question": (1.0, 0.0, 0.0),
    "support": (0.0, 1.0, 0.0),
    "entities": (0.0, 0.0, 1.0),
    "hybrid": PAPER_WEIGHTS,
}
_RANKINGS: dict[str, Ranking] = {"bm25": "words", "search": "auto", "auto": "auto"}


@dataclass(frozen=True, slots=True)
class System:
    name: str
    options: AskOptions
    ranking: Ranking | None = None
    asks: bool = True
    encoder: str | None = None  # where it is not the run's


def method_system(name: str, options: AskOptions, *, cases: bool, model: bool) -> System:
    """`cases` says that the gold is cases. Without a model, their ranking is all there is."""
    if name not in METHODS:
        raise InputError(f"Unknown method {name!r}. Choose from {', '.join(METHODS)}.")
    ranking = "cbr" if cases and name == "cbr" else _RANKINGS.get(name)
    if name in ("bm25", "search") or (cases and ranking and not model):
        return System(name, options, ranking, asks=False)
    return System(name, replace(options, method=cast(Method, name)), ranking)


def dar_ablations(options: AskOptions, per_issue: Sequence[int]) -> list[System]:
    full = replace(options, method="dar")
    variants = {
        "dar": full,
        "no decomposition": replace(full, decompose=False),
        "no refinement": replace(full, refine=False),
        **{
            f"no {left_out} query": replace(
                full, channels=tuple(c for c in CHANNELS if c != left_out)
            )
            for left_out in CHANNELS
        },
        **{f"{n} an issue": replace(full, per_issue=n) for n in per_issue},
    }
    return [System(name, variant) for name, variant in variants.items()]


def cbr_grid(
    options: AskOptions, encoders: Sequence[str], ks: Sequence[int], *, model: bool
) -> list[System]:
    """k and the context change only the answer, so without a model those axes fall away."""
    systems = [System("bm25", options, "words", asks=False)]
    if model:
        systems.append(System("no-retrieval", replace(options, method="no-retrieval")))
    for encoder, (label, weights) in product(encoders, GRID_WEIGHTS.items()):
        cbr = replace(options, method="cbr", weights=weights)
        systems.append(System(grid_name(encoder, label), cbr, "cbr", False, encoder))
        for k, context in product(ks, get_args(CaseContext) if model else ()):
            name = grid_name(encoder, label, k, context)
            systems.append(System(name, replace(cbr, k=k, context=context), encoder=encoder))
    return systems


def grid_name(encoder: str, weights: str, k: int | None = None, context: str = "") -> str:
    return f"{encoder} {weights}" if k is None else f"{encoder} {weights} k={k} {context}"


def run_system(
    system: System, library: Library, questions: Sequence[Question], depth: int, *, cases: bool
) -> Iterator[Output]:
    """One output for each question. Its time is that of asking, or else of searching."""
    if system.ranking:
        _search(system, library, questions[0], depth, cases)  # so that loading is not timed
    answers = library.ask_many(questions, **asdict(system.options)) if system.asks else repeat(None)
    for question, answer in zip(questions, answers, strict=False):
        output = _search(system, library, question, depth, cases) if system.ranking else Output()
        if answer:
            answered = _output(answer)
            warnings = tuple(dict.fromkeys(output.warnings + answered.warnings))
            output = replace(answered, ranked=output.ranked, warnings=warnings)
        elif system.ranking == "words" and not cases:
            # Plain BM25 selects its top hit, or that of each query of a question's own plan.
            queries = [q for issue in question.issues for q in issue.queries or [issue.question]]
            tops = [_search(system, library, Question(q), 1, cases) for q in queries] or [output]
            selected = tuple(top.ranked[0] for top in tops if top.ranked)
            output = replace(output, selected=selected, declined=not selected)
        yield output


def _search(
    system: System, library: Library, question: Question, depth: int, cases: bool
) -> Output:
    options, started = system.options, time.perf_counter()
    result: object
    if cases:
        method = system.ranking or "auto"
        result = library.cases.search(question, k=depth, method=method, weights=options.weights)
    else:
        result = library.search(
            question,
            k=depth,
            as_of=options.as_of,
            within=options.within,
            mode="words" if system.ranking == "words" else "auto",
        )
    usage = Usage(seconds=time.perf_counter() - started)
    return replace(_output(result), usage=usage)


def _output(result: object) -> Output:
    """By way of its JSON, so that a run and its saved output cannot score differently."""
    return output_of(orjson.loads(to_json(result)))
