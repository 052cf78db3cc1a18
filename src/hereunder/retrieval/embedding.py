"""Keeping the stored vectors complete. Text that was embedded once is never embedded again."""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import Literal

import numpy as np

from hereunder.protocols import Embedder, Progress, Shelf, Store, Vectors
from hereunder.types.law import Document, Provision

_BATCH = 512  # each is stored when done, so that work which is stopped can resume


def provision_space(encoder: Embedder) -> str:
    return f"{encoder.name}|provision"


def passage_of(provision: Provision) -> str:
    """A provision as an encoder or a reranker reads it."""
    return "\n".join(filter(None, (provision.heading, provision.lead_in, provision.text)))


def vectors_in_use(
    store: Store, encoder: Embedder, provisions: Iterable[Provision]
) -> dict[bytes, Vectors]:
    """Those of their texts that are stored already, to carry over when a document is replaced."""
    digests = [_digest(passage_of(provision)) for provision in provisions]
    return store.vectors_by_digest(provision_space(encoder), digests)


def embed_provisions(
    store: Store,
    encoder: Embedder,
    documents: Iterable[Document],
    progress: Progress,
    carried: Mapping[bytes, Vectors] | None = None,
) -> bool:
    """Embeds what lacks a vector. Says whether the encoder reads any of these documents."""
    readable = [document.id for document in documents if encoder.supports(document.language)]
    space = provision_space(encoder)
    missing = store.provisions(store.lacking_vectors("provisions", space, readable))
    texts = {key: passage_of(provision) for key, provision in missing.items()}
    store_vectors(store, encoder, "provisions", space, texts, "passage", progress, carried)
    return bool(readable)


def store_vectors(
    store: Store,
    encoder: Embedder,
    shelf: Shelf,
    space: str,
    texts: Mapping[int, str],
    role: Literal["plain", "passage"],
    progress: Progress,
    carried: Mapping[bytes, Vectors] | None = None,
) -> None:
    keys = list(texts)
    for start in range(0, len(keys), _BATCH):
        progress(f"Embedding {shelf}", start, len(keys))
        batch = keys[start : start + _BATCH]
        digests = [_digest(texts[key]) for key in batch]
        known = {**(carried or {}), **store.vectors_by_digest(space, digests)}
        new = {d: texts[key] for d, key in zip(digests, batch, strict=True) if d not in known}
        if new:
            known.update(zip(new, encoder.embed(list(new.values()), role), strict=True))
        store.put_vectors(shelf, space, batch, digests, np.stack([known[d] for d in digests]))
    if keys:
        progress(f"Embedding {shelf}", len(keys), len(keys))


def _digest(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=16).digest()
