"""Embeddings from a server's /v1/embeddings."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Self

import numpy as np

from hereunder.errors import ModelReplyError, ModelUnavailableError
from hereunder.languages import DEFAULT
from hereunder.models.conventions import Prefixes, documented_prefixes, english_by_name
from hereunder.models.estimates import clipped, likely_tokens
from hereunder.models.server import Server, TooLongError
from hereunder.models.vectors import Role, unit
from hereunder.protocols import Vectors

_BATCH_TEXTS = 100  # the most that Gemini takes
_BATCH_TOKENS = 16_000
_TEXT_TOKENS = 6000  # by estimate, so well under OpenAI's 8,192
_SHORTEST_CUT = 200  # characters
_CONCURRENT_BATCHES = 4
_BLANK = "."  # servers refuse an empty string


class ServedEncoder:
    def __init__(self, server: Server) -> None:
        spec = server.spec
        # An Ollama name means one model everywhere; other servers answer to any name.
        self.name = str(spec) if spec.provider == "ollama" else f"{spec} {spec.address}"
        self._server = server
        self._prefixes = documented_prefixes(spec.name) or Prefixes()

    def for_language(self, language: str) -> Self | None:
        is_read = language == DEFAULT.code or not english_by_name(self._server.spec.name)
        return self if is_read else None

    def embed(self, texts: Sequence[str], role: Role) -> Vectors:
        if not texts:
            return np.empty((0, 0), dtype=np.float32)
        prefix = getattr(self._prefixes, role)
        inputs = [prefix + clipped(text.strip() or _BLANK, _TEXT_TOKENS) for text in texts]
        try:
            with ThreadPoolExecutor(_CONCURRENT_BATCHES) as pool:
                return unit(np.vstack(list(pool.map(self._rows, _batches(inputs)))))
        except ModelReplyError as error:
            raise ModelUnavailableError(str(error)) from None

    def _rows(self, batch: list[str]) -> Vectors:
        try:
            reply = self._server.post("/embeddings", {"input": batch})
        except TooLongError:
            if len(batch) > 1:
                half = len(batch) // 2
                return np.vstack([self._rows(batch[:half]), self._rows(batch[half:])])
            if len(batch[0]) <= _SHORTEST_CUT:
                raise
            return self._rows([batch[0][: len(batch[0]) // 2]])
        try:
            # Gemini leaves out an index of 0.
            by_index = {row.get("index") or 0: row["embedding"] for row in reply["data"]}
            rows = np.array([by_index[index] for index in range(len(batch))], dtype=np.float32)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise self._server.malformed() from None
        if rows.ndim != 2 or not rows.size or not np.isfinite(rows).all():
            raise self._server.malformed()
        return rows


def _batches(texts: Sequence[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    tokens = 0
    for text in texts:
        size = likely_tokens(text)
        if batch and (len(batch) == _BATCH_TEXTS or tokens + size > _BATCH_TOKENS):
            yield batch
            batch, tokens = [], 0
        batch.append(text)
        tokens += size
    yield batch
