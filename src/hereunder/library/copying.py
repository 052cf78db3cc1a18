"""Copying a library to another place, in either kind of store, without embedding anything."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Self, TypeVar

import numpy as np

from hereunder.cases.links import LINKED
from hereunder.errors import InputError, StoreError
from hereunder.library.resources import SECRET, Resources
from hereunder.models.cache import clear_replies
from hereunder.protocols import CollectionName, Progress, Store, Vectors
from hereunder.settings import ModelSettings
from hereunder.stores.batches import batches
from hereunder.stores.entries import SAME_MODEL
from hereunder.stores.locations import locate
from hereunder.types.cases import Case, case_to_json
from hereunder.types.law import Document, ParsedLaw

T = TypeVar("T")

_VECTORS_A_BATCH = 4000
_PASSES = 3


@dataclass(frozen=True, slots=True)
class CopyReport:
    """What the copy now holds, and whether it held all of it before."""

    to: str
    documents: int
    cases: int
    vectors: int
    settings: int
    unchanged: bool


@dataclass(frozen=True, slots=True)
class _Contents:
    documents: dict[str, Document]  # each with the digest of its provisions
    cases: dict[str, str]
    settings: dict[str, str | None]

    @classmethod
    def of(cls, store: Store) -> Self:
        return cls(
            {document.id: document for document in store.documents()},
            {case.id: case_to_json(case) for case in store.cases()},
            {name: store.setting(name) for name in store.setting_names() if name != SECRET},
        )

    def absent_from(self, other: Self) -> list[str]:
        """What a user would lose, so not the record of which laws the cases are linked to."""
        settings = [name for name in _differing(self.settings, other.settings) if name != LINKED]
        return [
            *_differing(self.documents, other.documents),
            *(f"case {name}" for name in _differing(self.cases, other.cases)),
            *(f"the setting {name}" for name in settings),
        ]


def copy(resources: Resources, to: str | Path, replace: bool = False) -> CopyReport:
    """Copies only what is lacking, so a copy that was stopped can be run again."""
    source, place = resources.store(), locate(to)
    if str(place) == str(resources.location):
        raise InputError(f"{place} is the library itself. Name another place for the copy.")
    theirs = Resources(place, ModelSettings(), resources.progress)
    with closing(theirs), (target := theirs.store(create=True)).write_lock():
        wanted = _Contents.of(source)
        if (lost := _Contents.of(target).absent_from(wanted)) and not replace:
            raise InputError(
                f"The library at {place} has what this one lacks, or has in another form: "
                f"{', '.join(lost[:3])}{f' and {len(lost) - 3} more' * (len(lost) > 3)}. Name a "
                "new place, or overwrite it with `hereunder copy --replace`. Nothing was copied."
            )
        if lost:
            clear_replies(theirs.replies)
        # The target keeps a secret of its own, which its servers are using.
        if (secret := source.setting(SECRET)) and not target.setting(SECRET):
            target.put_setting(SECRET, secret)
        state = target.revision(), target.vector_counts()
        # The source stays open to its writers, so what they change meanwhile is copied after.
        for _ in range(_PASSES):
            _mirror(source, target, wanted, resources.progress)
            if wanted == (wanted := _Contents.of(source)):
                break
        else:
            raise StoreError("The library kept changing while it was copied. Run the copy again.")
        vectors = target.vector_counts()
        unchanged = state == (target.revision(), vectors)
    counts = len(wanted.documents), len(wanted.cases), sum(vectors.values()), len(wanted.settings)
    return CopyReport(str(place), *counts, unchanged)


def _mirror(source: Store, target: Store, wanted: _Contents, progress: Progress) -> None:
    held = _Contents.of(target)
    if new := [wanted.documents[name] for name in _differing(wanted.documents, held.documents)]:
        target.put_documents(_laws(source, new, progress))
    if gone := held.documents.keys() - wanted.documents.keys():
        target.remove_documents(gone)
    cases = source.cases()
    if changed := set(_differing(wanted.cases, held.cases)):
        target.put_cases(case for case in cases if case.id in changed)
    if gone := held.cases.keys() - wanted.cases.keys():
        target.remove_cases(gone)
    for name in wanted.settings | held.settings:
        if wanted.settings.get(name) != held.settings.get(name):
            target.put_setting(name, wanted.settings.get(name))
    while source.vector_counts():
        pairs = _provision_keys(source, target, list(wanted.documents), progress)
        outdated = _copy_vectors(source, target, "provisions", pairs)
        outdated = outdated or _copy_vectors(source, target, "cases", _case_keys(cases, target))
        if not outdated:
            return
        target.remove_vectors(outdated)


def _laws(source: Store, documents: Sequence[Document], progress: Progress) -> Iterator[ParsedLaw]:
    for done, document in enumerate(documents, 1):
        yield ParsedLaw(document, tuple(source.provisions_of(document.id)))
        progress("Copying laws", done, len(documents))


def _provision_keys(
    source: Store, target: Store, ids: Sequence[str], progress: Progress
) -> Iterator[tuple[int, int]]:
    """Each provision's key in the source and in the target."""
    for done, name in enumerate(ids, 1):
        pairs = zip(source.provisions_of(name), target.provisions_of(name), strict=False)
        yield from ((ours.key, theirs.key) for ours, theirs in pairs if ours == theirs)
        progress("Copying vectors", done, len(ids))


def _case_keys(cases: Sequence[Case], target: Store) -> Iterator[tuple[int, int]]:
    copies = {case.id: case for case in target.cases()}
    return ((case.key, copies[case.id].key) for case in cases if copies.get(case.id) == case)


def _copy_vectors(
    source: Store, target: Store, collection: CollectionName, pairs: Iterator[tuple[int, int]]
) -> set[str]:
    """Stops at spaces that the target filled from another model of that name, and returns them."""
    for batch in batches(pairs, _VECTORS_A_BATCH):
        keys = dict(batch)
        held = {v[:2]: v[3] for v in target.stored_vectors(collection, list(keys.values()))}
        new, outdated = [], set()
        for space, key, digest, row in source.stored_vectors(collection, list(keys)):
            if (theirs := held.get((space, keys[key]))) is None:
                new.append((space, keys[key], digest, row))
            elif not _alike(row, theirs):
                outdated.add(space)
        if outdated:
            return outdated
        for space, group in groupby(sorted(new, key=lambda v: v[:2]), lambda v: v[0]):
            _, their_keys, digests, rows = zip(*group, strict=True)
            target.put_vectors(collection, space, their_keys, digests, np.stack(rows))
    return set()


def _alike(one: Vectors, other: Vectors) -> bool:
    is_same = np.array_equal(one, other, equal_nan=True)
    return is_same or (one.shape == other.shape and bool(one @ other >= SAME_MODEL))


def _differing(ours: Mapping[str, T], theirs: Mapping[str, T]) -> list[str]:
    return [name for name, value in ours.items() if theirs.get(name) != value]
