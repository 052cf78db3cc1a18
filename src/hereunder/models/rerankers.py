"""Cross-encoders, in this process or behind /v1/rerank. Scores compare only within one call."""

import math
import threading
from collections.abc import Sequence
from typing import Any

from hereunder.errors import ModelReplyError, ModelUnavailableError
from hereunder.languages import DEFAULT
from hereunder.models import torch_extra
from hereunder.models.conventions import english_by_name, english_only
from hereunder.models.lazy import Lazy
from hereunder.models.server import Server
from hereunder.models.specs import parse_spec
from hereunder.protocols import Reranker
from hereunder.settings import ModelSettings

_DEFAULT = "cross-encoder/ms-marco-MiniLM-L6-v2"
_BATCH = 8  # small, since each batch is padded to its longest passage


def load_reranker(settings: ModelSettings) -> Reranker | None:
    name = settings.reranker.strip().lower()
    if name == "none":
        return None
    if name == "auto":
        return _LocalReranker(_DEFAULT) if torch_extra.installed() else None
    spec = parse_spec(settings.reranker, settings.base_url, "reranker", "auto, none, ")
    if spec.provider == "ollama":
        raise ModelUnavailableError(
            "Ollama cannot rerank. Use hf:REPO_OR_FOLDER, or openai:NAME on vLLM or llama.cpp."
        )
    if spec.provider == "hf":
        return _LocalReranker(spec.name)
    return _ServedReranker(Server(spec, settings.timeout))


class _LocalReranker:
    def __init__(self, repo: str) -> None:
        self.name = f"hf:{repo}"
        self._repo = repo
        self._english_only = Lazy(lambda: english_only(repo))
        self._model = Lazy(lambda: torch_extra.load(repo, self._load))
        self._running = threading.Lock()

    def supports(self, language: str) -> bool:
        return language == DEFAULT.code or not self._english_only()

    def score(self, query: str, passages: Sequence[str]) -> list[float]:
        if not passages:
            return []
        model, pairs = self._model(), [(query, passage) for passage in passages]
        with self._running:
            scores = model.predict(pairs, batch_size=_BATCH, show_progress_bar=False)
        return [float(score) for score in scores]

    def _load(self, offline: bool) -> Any:
        from sentence_transformers import CrossEncoder

        model = CrossEncoder(self._repo, local_files_only=offline)
        if model.num_labels != 1:
            raise ModelUnavailableError(f"{self._repo} is not a reranker: it gives no one score.")
        return model


class _ServedReranker:
    def __init__(self, server: Server) -> None:
        self.name = str(server.spec)
        self._server = server

    def supports(self, language: str) -> bool:
        return language == DEFAULT.code or not english_by_name(self._server.spec.name)

    def score(self, query: str, passages: Sequence[str]) -> list[float]:
        try:
            return self._scores(query, list(passages)) if passages else []
        except ModelReplyError as error:
            raise ModelUnavailableError(str(error)) from None

    def _scores(self, query: str, documents: list[str]) -> list[float]:
        reply = self._server.post("/rerank", {"query": query, "documents": documents})
        try:
            by_index = {row["index"]: float(row["relevance_score"]) for row in reply["results"]}
            scores = [by_index[index] for index in range(len(documents))]
        except (LookupError, TypeError, ValueError):
            raise self._server.malformed() from None
        if not all(map(math.isfinite, scores)):
            raise self._server.malformed()
        return scores
