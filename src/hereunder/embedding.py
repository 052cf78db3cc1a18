"""Keeping the stored vectors complete, and searching them. No text is embedded twice."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from hereunder.errors import ClusterError, ModelUnavailableError, StoreError
from hereunder.models.builtin import BuiltinEncoder
from hereunder.protocols import CollectionName, Embedder, Progress, Store, Vectors
from hereunder.stores.entries import encoder_of, passage_of, text_digest
from hereunder.types.law import Document

Role = Literal["plain", "passage"]

# More provisions than this take the built-in encoders over ten minutes. They are left until the
# user asks, since a question's shortlist is read by meaning anyway.
MOST_UNASKED = 30_000
_BATCH = 512  # each is stored when done, so that work which is stopped can resume
_SMALL_REMAINDER = 256  # a question waits for no more texts from an encoder that the user named
_FEW_ACTS = 1500  # from the built-in ones it makes all of this many, as after an upgrade
_CATCH_UP = 128  # and of more, this many: about three seconds' work
_WITHOUT_VECTORS = "found through the word index, which is less exact"

_locks: WeakKeyDictionary[Store, threading.Lock] = WeakKeyDictionary()
_imports: list[tuple[Store, CollectionName]] = []  # those that this process is running


def provision_space(encoder: Embedder) -> str:
    return f"{encoder.name}|provision"


def by_encoder(encoder: Embedder, documents: Iterable[Document]) -> dict[Embedder, list[str]]:
    """The ids of the documents that the encoder, or a sibling of it, reads."""
    found: dict[Embedder, list[str]] = {}
    for document in documents:
        if own := encoder.for_language(document.language):
            found.setdefault(own, []).append(document.id)
    return found


@contextmanager
def importing(store: Store, collection: CollectionName) -> Iterator[None]:
    """Meanwhile a question leaves the embedding to the import, and does not wait for it."""
    _imports.append((store, collection))
    try:
        yield
    finally:
        _imports.remove((store, collection))


def embed_provisions(
    store: Store,
    encoder: Embedder,
    documents: Iterable[Document],
    progress: Progress,
    however_many: bool = False,
) -> list[str]:
    """Embeds what lacks a vector, and gives a warning for what is too large."""
    warnings = []
    for own, ids in by_encoder(encoder, documents).items():
        lacking = store.lacking_vectors("provisions", provision_space(own), ids)
        if _is_too_large(own, len(lacking)) and not however_many:
            warnings.append(_too_large(len(lacking)))
        else:
            _embed_provisions(store, own, lacking, progress)
    return warnings


def catch_up(
    store: Store, encoder: Embedder, lacking: int, collection: CollectionName
) -> tuple[int, str | None]:
    """How many of the missing vectors a question should make, and a warning if any remain."""
    state = f"{lacking:,} {collection} have no vector from {encoder.name}"
    effect = "so they were found by words alone"
    if collection == "provisions" and isinstance(encoder, BuiltinEncoder):
        effect = f"so they were {_WITHOUT_VECTORS}"
    if lacking and (store, collection) in _imports:
        return 0, f"An import is still embedding: {state} yet, {effect}."
    if collection == "provisions" and _is_too_large(encoder, lacking):
        return 0, _too_large(lacking)
    if lacking <= (_FEW_ACTS if isinstance(encoder, BuiltinEncoder) else _SMALL_REMAINDER):
        return lacking, None
    if isinstance(encoder, BuiltinEncoder):
        return _CATCH_UP, (
            f"{lacking - _CATCH_UP:,} {collection} have no vector yet, {effect}. Each question "
            "makes more, and `hereunder check` makes them all."
        )
    encoders = {encoder_of(space) for space in store.vector_counts()}
    if encoders and encoder.name not in encoders:
        return 0, (
            f"{state}, {effect}. The library's vectors are from {', '.join(sorted(encoders))}. "
            "Use that encoder, or run `hereunder check` with this one to make its own."
        )
    return 0, f"{state} yet, {effect}. Unless an import is making them, run `hereunder check`."


class Nearest(NamedTuple):
    keys: list[list[int]]  # by query, the nearest first
    cosines: Callable[[list[int]], Vectors]  # by query and key; NaN where a key has no vector
    warnings: list[str]
    is_complete: bool  # whether every provision in scope has a vector


class ProvisionVectors:
    """The stored vectors of some documents, in one revision of the store."""

    def __init__(
        self,
        store: Store,
        encoder: Embedder | None,
        documents: Sequence[Document],
        progress: Progress,
    ) -> None:
        self._store, self._encoder = store, encoder
        self._documents, self._progress = documents, progress
        self._complete: set[Embedder] = set()
        # By space and number of vectors: until that number changes, a retry would end alike.
        self._stalled: dict[tuple[str, int], str] = {}

    def nearest(
        self, queries: Sequence[str], language: str, depth: int, scope: frozenset[str] | None
    ) -> Nearest:
        def unknown(keys: list[int]) -> Vectors:
            return np.full((len(queries), len(keys)), np.nan, np.float32)

        def cosines(keys: list[int]) -> Vectors:
            if (rows := self._store.vectors("provisions", space, keys)) is None:
                return unknown(keys)
            return np.where(rows.any(axis=1), vectors @ rows.T, np.float32("nan"))

        if not (encoder := self._encoder and self._encoder.for_language(language)):
            return Nearest([], unknown, [], False)
        space = provision_space(encoder)
        try:
            warnings = self._caught_up(encoder)
            if warnings and not isinstance(encoder, BuiltinEncoder):
                return Nearest([], unknown, warnings, False)
            vectors = encoder.embed(queries, "query")
            found = self._store.search_vectors("provisions", space, vectors, depth or 1, scope)
        except ClusterError:
            raise
        except (ModelUnavailableError, StoreError) as error:
            warning = f"Searched by words alone, without embeddings. {error}"
            return Nearest([], unknown, [warning], False)
        keys = [[key for key, _ in scored] for scored in found]
        return Nearest(keys, cosines, warnings, not warnings)

    def _caught_up(self, encoder: Embedder) -> list[str]:
        """Makes the missing vectors that a question can wait for, and warns of the rest."""
        store, space = self._store, provision_space(encoder)
        if encoder in self._complete:
            return []
        held = store.vector_counts().get(space, 0)
        if warning := self._stalled.get((space, held)):
            return [warning]
        ids = by_encoder(encoder, self._documents).get(encoder, [])
        lacking = store.lacking_vectors("provisions", space, ids)
        count, warning = catch_up(store, encoder, len(lacking), "provisions")
        try:
            _embed_provisions(store, encoder, lacking[:count], self._progress)
        except ClusterError:
            raise
        except StoreError as error:  # as in a read-only library
            warning = f"Some provisions have no vector, so the search was less exact. {error}"
        if warning is None:
            self._complete.add(encoder)
            return []
        if (store, "provisions") not in _imports:
            self._stalled[space, held] = warning
        return [warning]


def store_vectors(
    store: Store,
    encoder: Embedder,
    collection: CollectionName,
    space: str,
    texts: Mapping[int, str],
    role: Role,
    progress: Progress,
) -> None:
    def read(batch: Sequence[int]) -> dict[int, str]:
        return {key: texts[key] for key in batch}

    _store_batches(store, encoder, collection, space, list(texts), read, role, progress)


def _is_too_large(encoder: Embedder, lacking: int) -> bool:
    return isinstance(encoder, BuiltinEncoder) and lacking > MOST_UNASKED


def _too_large(lacking: int) -> str:
    return (
        f"{lacking:,} provisions have no vector, so they are {_WITHOUT_VECTORS}. "
        "`hereunder check` makes the vectors."
    )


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
    collection: CollectionName,
    space: str,
    keys: Sequence[int],
    read: Callable[[Sequence[int]], dict[int, str]],
    role: Role,
    progress: Progress,
) -> None:
    for start in range(0, len(keys), _BATCH):
        progress(f"Embedding {collection}", start, len(keys))
        if not (texts := read(keys[start : start + _BATCH])):  # removed meanwhile
            continue
        digests = list(map(text_digest, texts.values()))
        # A thread that wants the same texts waits here, and then finds them stored.
        with _locks.setdefault(store, threading.Lock()):
            known = store.vectors_by_digest(space, digests)
            new = {d: t for d, t in zip(digests, texts.values(), strict=True) if d not in known}
            if new:
                known.update(zip(new, encoder.embed(list(new.values()), role), strict=True))
            rows = np.stack([known[digest] for digest in digests])
            store.put_vectors(collection, space, list(texts), digests, rows)
    if keys:
        progress(f"Embedding {collection}", len(keys), len(keys))
