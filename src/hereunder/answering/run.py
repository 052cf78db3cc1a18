"""One question being answered: what a method may use, and the record of what it did."""

import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from time import perf_counter
from typing import Any, TypeVar

from hereunder.cases.finder import CaseFinder
from hereunder.catalog import Catalog
from hereunder.errors import ModelReplyError, ModelUnavailableError
from hereunder.protocols import LanguageModel, Prompt, Reranker, Store
from hereunder.search.finder import Finder
from hereunder.settings import AskOptions
from hereunder.text.language import language_of
from hereunder.types.answers import Issue, Question, Step, Usage
from hereunder.types.cases import CaseHit
from hereunder.types.law import DocumentKind, Hit, Provision

In = TypeVar("In")
Out = TypeVar("Out")

MAX_CALLS_AT_ONCE = 8


@dataclass
class Run:
    question: Question
    options: AskOptions
    store: Store
    catalog: Catalog
    finder: Finder
    cases: CaseFinder
    model: LanguageModel | None
    reranker: Callable[[], Reranker | None]
    on_issue: Callable[[Issue], None]
    warnings: list[str] = field(default_factory=list)
    trace: list[Step] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def language(self) -> str:
        return language_of(self.question.question)

    @cached_property
    def _highest_kinds(self) -> set[DocumentKind]:
        highest = self.finder.authorities.for_question(self.question.whole)[0].documents
        return {self.catalog.documents[name].kind for name in highest or self.catalog.documents}

    def kind_of(self, provision: Provision) -> DocumentKind:
        return self.catalog.documents[provision.document_id].kind

    def is_lower_authority(self, provision: Provision) -> bool:
        """Whether it governs only where nothing of the question's highest rank does."""
        return provision.part == "recital" or self.kind_of(provision) not in self._highest_kinds

    def require_model(self) -> LanguageModel:
        if self.model is None:
            raise ModelUnavailableError(
                f"The {self.options.method} method needs a language model. Name one with "
                "--model ollama:NAME, --model openai:NAME or --model hf:REPO, "
                "or use --method auto, which needs none."
            )
        return self.model

    def first_fitting(self, prompts: Iterable[Prompt]) -> Prompt:
        if prompt := next(filter(self.require_model().fits, prompts), None):
            return prompt
        raise ModelReplyError(
            "The prompt does not fit the model's context window. Give the model a larger window, "
            "and state it with --context-tokens."
        )

    def call(self, prompt: Prompt) -> dict[str, Any]:
        reply = self.require_model().complete(prompt)
        with self._lock:
            self.usage = replace(
                self.usage,
                calls=self.usage.calls + 1,
                cached_calls=self.usage.cached_calls + reply.cached,
                prompt_tokens=self.usage.prompt_tokens + reply.prompt_tokens,
                output_tokens=self.usage.output_tokens + reply.output_tokens,
            )
        return reply.value

    @contextmanager
    def step(self, name: str, **detail: Any) -> Iterator[dict[str, Any]]:
        """Times a step for the trace, and gives a place for what it found."""
        start = perf_counter()
        try:
            yield detail
        finally:
            self.trace.append(Step(name, perf_counter() - start, detail))


def together(work: Callable[[In], Out], items: Iterable[In]) -> list[Out]:
    """Runs independent model calls at once."""
    return list(in_order(work, items))


def in_order(work: Callable[[In], Out], items: Iterable[In]) -> Iterator[Out]:
    """Works a few items ahead, and starts no more once one fails or the caller stops."""
    pool = ThreadPoolExecutor(MAX_CALLS_AT_ONCE)
    try:
        pending: deque[Future[Out]] = deque()
        for item in items:
            if len(pending) == MAX_CALLS_AT_ONCE:
                yield pending.popleft().result()
            pending.append(pool.submit(work, item))
        while pending:
            yield pending.popleft().result()
    finally:
        # After Ctrl-C, a call under way could take minutes.
        interrupted = isinstance(sys.exception(), KeyboardInterrupt)
        pool.shutdown(wait=not interrupted, cancel_futures=True)


def traced_cases(hits: Iterable[CaseHit]) -> list[dict[str, Any]]:
    return [{"case": hit.case.id, "score": hit.score, **hit.fields} for hit in hits]


def traced(hits: Iterable[Hit]) -> list[dict[str, Any]]:
    return [{"citation": hit.provision.citation, "score": round(hit.score, 4)} for hit in hits]
