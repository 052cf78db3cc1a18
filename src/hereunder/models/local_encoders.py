"""Hugging Face encoders in this process: CBR-RAG's three, and any other."""

import threading
from collections.abc import Sequence
from typing import Any, Literal, Self

import numpy as np

from hereunder.languages import DEFAULT
from hereunder.models import torch_extra
from hereunder.models.conventions import SEARCH_CUE, documented_prefixes, english_only
from hereunder.models.hub import identity
from hereunder.models.lazy import Lazy
from hereunder.models.vectors import Role, unit
from hereunder.protocols import Vectors

Pooling = Literal["mean", "cls+mean"]

PRESETS: dict[str, tuple[str, Pooling]] = {
    "bert": ("google-bert/bert-base-uncased", "mean"),
    "legalbert": ("nlpaueb/legal-bert-base-uncased", "mean"),
    "angle": ("SeanLee97/angle-bert-base-uncased-nli-en-v1", "cls+mean"),
}
_PAPER_TOKENS = 512
_BATCH = 16


class PaperEncoder:
    """As in CBR-RAG's notebooks: no cue on plain text, the cue on both sides of a search."""

    def __init__(self, repo: str, pooling: Pooling) -> None:
        self.name = f"{identity(repo)} {pooling} {_PAPER_TOKENS} cue"
        self._repo = repo
        self._pooling = pooling
        self._model = Lazy(lambda: torch_extra.load(repo, self._load))
        self._running = threading.Lock()

    def for_language(self, language: str) -> Self | None:
        return self if language == DEFAULT.code else None

    def embed(self, texts: Sequence[str], role: Role) -> Vectors:
        cue = "" if role == "plain" else SEARCH_CUE
        rows = _encode(self._model(), self._running, [cue + text for text in texts], prompt="")
        return unit(np.mean(np.hsplit(rows, 2), axis=0) if self._pooling == "cls+mean" else rows)

    def _load(self, offline: bool) -> Any:
        from sentence_transformers import SentenceTransformer
        from sentence_transformers.sentence_transformer import modules

        where = {"local_files_only": offline}
        tokens = modules.Transformer(
            self._repo,
            max_seq_length=_PAPER_TOKENS,
            model_kwargs={**where},
            processor_kwargs={**where},
            config_kwargs={**where},
        )
        modes: Any = tuple(self._pooling.split("+"))
        pooled = modules.Pooling(tokens.get_embedding_dimension(), modes)
        return SentenceTransformer(modules=[tokens, pooled])


class LocalEncoder:
    """With the pooling, length and prefixes that the model's own files or card give."""

    def __init__(self, repo: str) -> None:
        self.name = identity(repo)
        self._repo = repo
        self._english_only = Lazy(lambda: english_only(repo))
        self._model = Lazy(lambda: torch_extra.load(repo, self._load, "modules.json"))
        self._running = threading.Lock()

    def for_language(self, language: str) -> Self | None:
        return self if language == DEFAULT.code or not self._english_only() else None

    def embed(self, texts: Sequence[str], role: Role) -> Vectors:
        return unit(_encode(self._model(), self._running, texts, prompt=self._prefix(role)))

    def _prefix(self, role: Role) -> str | None:
        if prefixes := documented_prefixes(self._repo):
            return str(getattr(prefixes, role))
        own = self._model().prompts
        names = {"plain": (), "query": ("query",), "passage": ("document", "passage")}[role]
        return next((str(own[name]) for name in names if own.get(name)), None)

    def _load(self, offline: bool) -> Any:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(self._repo, local_files_only=offline)


def _encode(model: Any, lock: threading.Lock, texts: Sequence[str], prompt: str | None) -> Vectors:
    if not texts:
        return np.empty((0, model.get_embedding_dimension()), dtype=np.float32)
    with lock:  # a tokeniser cannot be shared
        rows = model.encode(list(texts), prompt=prompt, batch_size=_BATCH, show_progress_bar=False)
    return np.asarray(rows, dtype=np.float32)
