"""Checking a library, and backing it up."""

import shutil
import tempfile
from collections import Counter, defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from filelock import FileLock

from hereunder.embedding import by_encoder, embed_provisions, provision_space
from hereunder.errors import InputError, ModelUnavailableError, StoreError
from hereunder.library.relabelling import digest_of
from hereunder.library.resources import Resources
from hereunder.protocols import Embedder, Store, StoredVector, Vectors
from hereunder.stores.embedded.store import RECORD, EmbeddedStore
from hereunder.stores.entries import SAME_MODEL, case_space, encoder_of, passage_of, text_digest
from hereunder.stores.locations import locate
from hereunder.types.cases import Case
from hereunder.types.law import ParsedLaw

_SAMPLE = 8
_AT_WORK = "hereunder-backup.lock"


@dataclass(frozen=True, slots=True)
class CheckReport:
    documents: int = 0
    provisions: int = 0
    cases: int = 0
    vectors: dict[str, int] = field(default_factory=dict)  # how many are from each encoder
    faults: tuple[str, ...] = ()  # those that remain
    repaired: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class BackupReport:
    to: str
    documents: int
    cases: int


def check(resources: Resources, repair: bool = True) -> CheckReport:
    store, faults = resources.store(), list[str]()
    try:
        found = store.inspect(repair)
        faults = store.inspect(False) if found and repair else found
        provisions, altered = _read_every_law(resources)
        report = CheckReport(
            len(store.documents()),
            provisions,
            len(store.cases()),
            faults=(*faults, *altered),
            repaired=tuple(fault for fault in found if fault not in faults),
        )
    except StoreError as error:
        return CheckReport(faults=tuple(dict.fromkeys([*faults, str(error)])))
    if resources.encoder:
        try:
            report = _with_vectors_checked(report, resources, resources.encoder, repair)
        except (ModelUnavailableError, StoreError) as error:
            report = replace(report, warnings=(f"The vectors were not checked or made. {error}",))
    vectors = Counter[str]()
    for space, count in store.vector_counts().items():
        vectors[encoder_of(space)] += count
    return replace(report, vectors=dict(vectors))


def backup(resources: Resources, to: str | Path) -> BackupReport:
    """A backup is a library. It appears only when it is whole, and overwrites nothing."""
    from hereunder.library.copying import copy

    store, target = resources.store(), locate(to).folder
    if target is None:
        raise InputError("A backup is a folder. To fill a cluster, use `hereunder copy`.")
    if (own := resources.location.folder) and target.is_relative_to(own):
        raise InputError(f"{target} is in the library itself. Name a folder outside it.")
    try:
        # A folder that is there is kept: it may be private, or a disk of its own.
        place = target if target.is_dir() else target.parent
        for folder in {place, target.parent}:
            _remove_abandoned(folder)
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise InputError(f"{target} is already there. Name a new or an empty folder.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with (
            tempfile.TemporaryDirectory(".partial", f".{target.name}-", place) as work,
            FileLock(Path(work, _AT_WORK)),
        ):
            (partial := Path(work, "library")).mkdir(0o700)
            if isinstance(store, EmbeddedStore):
                store.back_up(partial)
            else:
                copy(resources, partial)
            with closing(EmbeddedStore(partial)) as made:
                if faults := made.inspect(repair=False):
                    raise StoreError(f"No backup was made. {faults[0]}")
                report = BackupReport(str(target), len(made.documents()), made.count("cases"))
            if place != target:
                partial.rename(target)
            else:  # it is no library until it has its record
                for part in sorted(partial.iterdir(), key=lambda part: part.name == RECORD):
                    part.rename(target / part.name)
    except OSError as error:
        raise StoreError(f"Cannot write a backup at {target}: {error.strerror}.") from error
    return report


def _remove_abandoned(folder: Path) -> None:
    """What killed backups left. One that is still at work holds its lock."""
    for lock in folder.glob(f".*.partial/{_AT_WORK}"):
        with suppress(OSError):  # as when it is locked, or another user's
            if (lock.parent / "library").exists():  # it is made under the lock
                with FileLock(lock, timeout=0):
                    shutil.rmtree(lock.parent / "library")
                shutil.rmtree(lock.parent)


def _read_every_law(resources: Resources) -> tuple[int, list[str]]:
    """How many provisions there are, and a fault for each law that is not as it was imported."""
    store, total, altered = resources.store(), 0, []
    for done, document in enumerate(documents := store.documents()):
        resources.progress("Checking", done, len(documents))
        provisions = tuple(store.provisions_of(document.id))
        total += len(provisions)
        if document.digest != digest_of(ParsedLaw(document, provisions)):
            altered.append(document)
    still_held = set(store.documents())  # a writer may have replaced or removed one meanwhile
    return total, [
        f"The text of {d.id} is not what was imported. Remove it, and add {d.source} again."
        for d in altered
        if d in still_held
    ]


def _with_vectors_checked(
    report: CheckReport, resources: Resources, chosen: Embedder, repair: bool
) -> CheckReport:
    """Vectors of another model are a fault. Those that are yet to be made are not."""
    store, index = resources.store(), resources.snapshot().case_index()
    documents, cases = by_encoder(chosen, store.documents()), defaultdict(list)
    for case, own in zip(index.cases, index.encoders, strict=True):
        cases[own].append(case)
    encoders = list(dict.fromkeys([*documents, *filter(None, cases)]))
    lacking = tuple(x for e in encoders for x in _lacking(store, e, documents.get(e, []), cases[e]))
    changed = [e.name for e in encoders if _has_changed(store, e, documents.get(e, []), cases[e])]
    wrong = [f"The stored vectors are not those that {name} gives now." for name in changed]
    if not repair or report.faults:
        return replace(report, faults=(*report.faults, *wrong), warnings=lacking)
    if wrong:
        store.remove_vectors([s for s in store.vector_counts() if encoder_of(s) in changed])
    embed_provisions(store, chosen, store.documents(), resources.progress, however_many=True)
    resources.snapshot().case_index().embed_cases()
    return replace(report, repaired=(*report.repaired, *wrong, *lacking))


def _lacking(store: Store, encoder: Embedder, ids: list[str], own: list[Case]) -> tuple[str, ...]:
    provisions = len(store.lacking_vectors("provisions", provision_space(encoder), ids))
    keys = set(store.lacking_vectors("cases", case_space(encoder.name, "question")))
    cases = sum(case.key in keys for case in own)
    message = f"{provisions:,} provisions and {cases:,} cases have no vector from {encoder.name}."
    return (message,) if provisions or cases else ()


def _has_changed(store: Store, encoder: Embedder, ids: list[str], cases: list[Case]) -> bool:
    """A server can put another model behind a name, which only embedding a text again shows."""
    space = provision_space(encoder)
    for name in ids[:_SAMPLE]:
        texts = {p.key: passage_of(p) for p in store.provisions_of(name)[:_SAMPLE]}
        stored = store.stored_vectors("provisions", list(texts))
        # A vector from an earlier release may be of a passage that was put together otherwise.
        if held := [v for v in stored if v[0] == space and v[2] == text_digest(texts[v[1]])]:
            return _differ(held, encoder.embed([texts[v[1]] for v in held], "passage"))
    space = case_space(encoder.name, "question")
    texts = {case.key: case.question for case in cases[:_SAMPLE]}
    held = [v for v in store.stored_vectors("cases", list(texts)) if v[0] == space]
    return bool(held) and _differ(held, encoder.embed([texts[v[1]] for v in held], "plain"))


def _differ(held: list[StoredVector], fresh: Vectors) -> bool:
    stored = np.stack([vector for *_, vector in held])
    return stored.shape != fresh.shape or bool(np.vecdot(stored, fresh).mean() < SAME_MODEL)
