"""Keeping the stored vectors complete. Text that was embedded once is never embedded again."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np

from hereunder.protocols import CollectionName, Embedder, Progress, Store
from hereunder.stores.entries import encoder_of, passage_of, text_digest
from hereunder.types.law import Document

Role = Literal["plain", "passage"]

_BATCH = 512  # each is stored when done, so that work which is stopped can resume
_SMALL_REMAINDER = 256  # a question waits for no more texts than this

_turns: WeakKeyDictionary[Store, threading.Lock] = WeakKeyDictionary()
_imports: list[tuple[Store, CollectionName]] = []  # those that this process is running


def provision_space(encoder: Embedder) -> str:
    return f"{encoder.name}|provision"


def readable(encoder: Embedder, documents: Iterable[Document]) -> list[str]:
    """The ids of those in a language that the encoder reads."""
    return [document.id for document in documents if encoder.supports(document.language)]


@contextmanager
def importing(store: Store, shelf: CollectionName) -> Iterator[None]:
    """Meanwhile a question leaves the embedding to the import, and does not wait for it."""
    _imports.append((store, shelf))
    try:
        yield
    finally:
        _imports.remove((store, shelf))


def embed_provisions(
    store: Store, encoder: Embedder, documents: Iterable[Document], progress: Progress
) -> None:
    """Embeds what lacks a vector."""
    ids = readable(encoder, documents)
    lacking = store.lacking_vectors("provisions", provision_space(encoder), ids)
    _embed_provisions(store, encoder, lacking, progress)


def provisions_not_ready(
    store: Store, encoder: Embedder, ids: Sequence[str], progress: Progress
) -> str | None:
    """For a question: embeds a small remainder at once, and of a large one gives a warning."""
    lacking = store.lacking_vectors("provisions", provision_space(encoder), ids)
    if warning := too_many_lacking(store, encoder, len(lacking), "provisions"):
        return warning
    _embed_provisions(store, encoder, lacking, progress)
    return None


def too_many_lacking(
    store: Store, encoder: Embedder, lacking: int, shelf: CollectionName
) -> str | None:
    """A warning, if that is more than a question should wait for."""
    is_importing = (store, shelf) in _imports
    if lacking <= (0 if is_importing else _SMALL_REMAINDER):
        return None
    state = f"Searched the {shelf} by words alone: {lacking:,} have no vector from {encoder.name}"
    if is_importing:
        return f"{state} yet, because an import is still embedding them."
    encoders = {encoder_of(space) for space in store.vector_counts()}
    if encoders and encoder.name not in encoders:
        return (
            f"{state}. The library's vectors are from {', '.join(sorted(encoders))}. Use that "
            "encoder, or run `hereunder check` with this one to make its own."
        )
    return f"{state} yet. Unless an import is still making them, run `hereunder check` to do so."


def store_vectors(
    store: Store,
    encoder: Embedder,
    shelf: CollectionName,
    space: str,
    texts: Mapping[int, str],
    role: Role,
    progress: Progress,
) -> None:
    def read(batch: Sequence[int]) -> dict[int, str]:
        return {key: texts[key] for key in batch}

    _store_batches(store, encoder, shelf, space, list(texts), read, role, progress)


def _embed_provisions(
    store: Store, encoder: Embedder, keys: Sequence[int], progress: Progress
) -> None:
    def read(batch: Sequence[int]) -> dict[int, str]:
        return {key: passage_of(provision) for key, provision in store.provisions(batch).items()}

    space = provision_space(encoder)
    _store_batches(store, encoder, "provisions", space, keys, read, "passage", progress)


def _store_batches(
    store: Store,
    encoder: Embedder,
    shelf: CollectionName,
    space: str,
    keys: Sequence[int],
    read: Callable[[Sequence[int]], dict[int, str]],
    role: Role,
    progress: Progress,
) -> None:
    for start in range(0, len(keys), _BATCH):
        progress(f"Embedding {shelf}", start, len(keys))
        if not (texts := read(keys[start : start + _BATCH])):  # removed meanwhile
            continue
        digests = list(map(text_digest, texts.values()))
        # A thread that wants the same texts waits here, and then finds them stored.
        with _turns.setdefault(store, threading.Lock()):
            known = store.vectors_by_digest(space, digests)
            new = {d: t for d, t in zip(digests, texts.values(), strict=True) if d not in known}
            if new:
                known.update(zip(new, encoder.embed(list(new.values()), role), strict=True))
            rows = np.stack([known[digest] for digest in digests])
            store.put_vectors(shelf, space, list(texts), digests, rows)
    if keys:
        progress(f"Embedding {shelf}", len(keys), len(keys))
