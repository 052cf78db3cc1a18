"""Cross-encoders, in this process or behind /v1/rerank. Scores compare only within one call."""

import math
import threading
from collections.abc import Sequence
from typing import Any

from hereunder.errors import ModelReplyError, ModelUnavailableError
from hereunder.languages import DEFAULT
from hereunder.models import torch_extra
from hereunder.models.conventions import english_by_name, english_only
from hereunder.models.estimates import clipped, likely_tokens
from hereunder.models.lazy import Lazy
from hereunder.models.server import Server, TooLongError
from hereunder.models.specs import parse_spec
from hereunder.protocols import Reranker
from hereunder.settings import ModelSettings

_DEFAULT = "cross-encoder/ms-marco-MiniLM-L6-v2"
_BATCH = 8  # small, since each batch is padded to its longest passage
_LONGEST_PAIR = 8192  # tokens of a query and one passage
_SHORTEST_PAIR = 128  # a server that refuses this has some other fault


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
        self._pair_tokens = _LONGEST_PAIR  # lowered to what the server takes

    def supports(self, language: str) -> bool:
        return language == DEFAULT.code or not english_by_name(self._server.spec.name)

    def score(self, query: str, passages: Sequence[str]) -> list[float]:
        try:
            return self._clipped_scores(query, passages) if passages else []
        except ModelReplyError as error:
            raise ModelUnavailableError(str(error)) from None

    def _clipped_scores(self, query: str, passages: Sequence[str]) -> list[float]:
        """llama.cpp refuses a pair over its batch size, where a local reranker would cut it."""
        longest = max(map(likely_tokens, passages))
        while True:
            room = self._pair_tokens
            asked = clipped(query, max(room // 2, room - longest))
            left = max(room - likely_tokens(asked), room // 2)
            try:
                return self._scores(asked, [clipped(passage, left) for passage in passages])
            except TooLongError:
                refused = min(room, likely_tokens(query) + longest)
                if refused <= _SHORTEST_PAIR:
                    raise
                self._pair_tokens = max(refused * 2 // 3, _SHORTEST_PAIR)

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
