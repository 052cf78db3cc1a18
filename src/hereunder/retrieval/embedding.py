"""Keeping the stored vectors complete. Text that was embedded once is never embedded again."""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import Literal

import numpy as np

from hereunder.protocols import Embedder, Progress, Shelf, Store
from hereunder.types.law import Document, Provision

_BATCH = 512  # each is stored when done, so that work which is stopped can resume


def provision_space(encoder: Embedder) -> str:
    return f"{encoder.name}|provision"


def passage_of(provision: Provision) -> str:
    """A provision as an encoder or a reranker reads it."""
    return "\n".join(filter(None, (provision.heading, provision.lead_in, provision.text)))


def embed_provisions(
    store: Store, encoder: Embedder, documents: Iterable[Document], progress: Progress
) -> None:
    readable = [document for document in documents if encoder.supports(document.language)]
    if not readable:
        return
    space = provision_space(encoder)
    done = store.vector_keys("provisions", space)
    texts = {
        provision.key: passage_of(provision)
        for document in readable
        for provision in store.provisions_of(document.id)
        if provision.key not in done and not provision.repealed
    }
    store_vectors(store, encoder, "provisions", space, texts, "passage", progress)


def store_vectors(
    store: Store,
    encoder: Embedder,
    shelf: Shelf,
    space: str,
    texts: Mapping[int, str],
    role: Literal["plain", "passage"],
    progress: Progress,
) -> None:
    keys = list(texts)
    for start in range(0, len(keys), _BATCH):
        progress(f"Embedding {shelf}", start, len(keys))
        batch = keys[start : start + _BATCH]
        digests = [blake2b(texts[key].encode(), digest_size=16).digest() for key in batch]
        known = store.vectors_by_digest(space, digests)
        new = {d: texts[key] for d, key in zip(digests, batch, strict=True) if d not in known}
        if new:
            known.update(zip(new, encoder.embed(list(new.values()), role), strict=True))
        store.put_vectors(shelf, space, batch, digests, np.stack([known[d] for d in digests]))
    if keys:
        progress(f"Embedding {shelf}", len(keys), len(keys))
