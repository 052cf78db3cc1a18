"""A run's folder: the library that is measured, and outputs that survive an interruption."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path

import orjson
from filelock import FileLock, Timeout

from hereunder.errors import InputError
from hereunder.evaluation.examples import Dataset
from hereunder.evaluation.outputs import Output, SystemRun, restored
from hereunder.evaluation.systems import System, run_system
from hereunder.library import Library
from hereunder.protocols import Progress
from hereunder.settings import ModelSettings
from hereunder.stores.locations import locate
from hereunder.types.serialise import to_json


@dataclass(frozen=True, slots=True)
class Bench:
    """Where and with what a data set is measured."""

    folder: Path
    settings: ModelSettings
    progress: Progress
    library: str | None = None  # None: the data set's own corpus, or else the default library

    def __post_init__(self) -> None:
        if self.library:
            locate(self.library)  # refuses a URL with credentials, which the results would repeat

    @contextmanager
    def reserved(self) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            held = FileLock(self.folder / ".lock").acquire(timeout=0)
        except Timeout:
            raise InputError(f"Another run is using {self.folder}. Name a new --out.") from None
        with held:
            yield

    def open(self, encoder: str | None = None) -> Library:
        settings = replace(self.settings, encoder=encoder or self.settings.encoder)
        return Library(self.library, progress=self.progress, **asdict(settings))

    def with_corpus_of(self, dataset: Dataset) -> "Bench":
        """Import the data set's corpus and casebase into the folder, unless that is done."""
        files = [file for file in (dataset.corpus, dataset.casebase) if file]
        if self.library or not files:
            return self
        place = self.folder / f"library-{_digest([_file_digest(file) for file in files])}"
        bench, finished = replace(self, library=str(place)), place / "imported"
        if not finished.exists():
            # With no language model, the import is the same whichever model is measured.
            with replace(bench, settings=replace(self.settings, model=None)).open() as library:
                if dataset.corpus:
                    library.add(dataset.corpus)
                if dataset.casebase:
                    library.cases.add(dataset.casebase)
            finished.touch()
        return bench


def run_systems(
    bench: Bench, dataset: Dataset, systems: Sequence[System], depth: int
) -> Iterator[SystemRun]:
    for encoder in dict.fromkeys(system.encoder for system in systems):
        with bench.open(encoder) as library:
            state = _state_of(library)
            for system in systems:
                if system.encoder == encoder:
                    yield _resumed(bench, library, state, dataset, system, depth)


def _resumed(
    bench: Bench, library: Library, state: str, dataset: Dataset, system: System, depth: int
) -> SystemRun:
    """Outputs are kept under a digest of all that shaped them, so stale ones are never found."""
    dated = replace(system.options, as_of=system.options.as_of or date.today())
    system, cases = replace(system, options=dated), dataset.kind == "two-parent"
    shape = _digest([system, library.settings, state, depth, cases, _code_digest()])
    journal = bench.folder / "outputs" / f"{file_name(system.name)}-{shape}.jsonl"
    journal.parent.mkdir(exist_ok=True)
    keys = {example.id: _digest(example.question) for example in dataset.questions}
    kept = _kept_outputs(journal)
    waiting = [e.question for e in dataset.questions if keys[e.id] not in kept]
    if waiting:
        with journal.open("a", encoding="utf-8") as file:
            outputs = run_system(system, library, waiting, depth, cases=cases)
            for done, (question, output) in enumerate(zip(waiting, outputs, strict=True), 1):
                key = keys[str(question.id)]
                kept[key] = output
                # The break goes first, which closes a line that an interruption cut short.
                file.write("\n" + to_json({"id": question.id, "key": key, "output": output}))
                file.flush()
                bench.progress(f"Running {system.name}", len(keys) - len(waiting) + done, len(keys))
    return SystemRun(system.name, {name: kept[key] for name, key in keys.items()})


def _kept_outputs(journal: Path) -> dict[str, Output]:
    """A question that failed is asked again."""
    kept = {}
    for line in journal.read_bytes().splitlines() if journal.exists() else ():
        try:
            row = orjson.loads(line)
        except orjson.JSONDecodeError:
            continue
        if not row["output"]["failed"]:
            kept[row["key"]] = restored(row["output"])
    return kept


def _state_of(library: Library) -> str:
    documents = sorted(library.list(), key=lambda document: document.id)
    cases = library.cases.list()
    if not documents and not cases:
        raise InputError("The library is empty. Add laws or cases, or name one with --library.")
    return _digest([documents, cases])


@cache
def _code_digest() -> str:
    """Prompts and ranker weights change between releases too, for those who work on them."""
    package = Path(__file__).parent.parent
    files = (file for file in sorted(package.rglob("*.*")) if file.is_file())
    ignored = {"__pycache__", "interfaces"}
    return _digest(
        [_file_digest(f) for f in files if ignored.isdisjoint(f.relative_to(package).parts)]
    )


def _file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest(value: object) -> str:
    return hashlib.sha256(to_json(value).encode()).hexdigest()[:16]


def file_name(name: str) -> str:
    return re.sub(r"\W+", "-", name).strip("-")[:60] or "run"
