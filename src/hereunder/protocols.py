"""The interfaces: what the methods need from a model or a store, whichever one it is."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from hereunder.types.cases import Case
from hereunder.types.law import Document, ParsedLaw, Provision

Vectors = NDArray[np.float32]
Scored = list[tuple[int, float]]  # (key, score), best first
StoredVector = tuple[str, int, bytes, Vectors]  # space, key, digest of the text, vector
CaseOutline = tuple[str, bytes, bytes]  # id, ties and letters: see stores/outlines.py
CollectionName = Literal["provisions", "cases"]
Progress = Callable[[str, int, int | None], None]  # what is being done, how many, of how many


@dataclass(frozen=True, slots=True)
class Prompt:
    system: str
    user: str
    schema: dict[str, Any]  # JSON Schema of the reply: an object, every property required
    max_tokens: int


@dataclass(frozen=True, slots=True)
class Reply:
    value: dict[str, Any]  # valid under the prompt's schema
    prompt_tokens: int
    output_tokens: int
    cached: bool = False


class LanguageModel(Protocol):
    name: str

    def fits(self, prompt: Prompt) -> bool:
        """Whether the prompt and its longest reply fit the model's window."""

    def complete(self, prompt: Prompt) -> Reply:
        """Raises ModelReplyError or ModelUnavailableError. Calls from threads run together."""


class Embedder(Protocol):
    name: str  # identifies the vectors: model, pooling and prefixes

    def for_language(self, language: str) -> "Embedder | None":
        """Itself, a sibling with vectors of its own, or None if it cannot read the language."""

    def embed(self, texts: Sequence[str], role: Literal["plain", "query", "passage"]) -> Vectors:
        """Unit vectors. CBR-RAG's f is "plain"; its g is "query" and "passage"."""


class Reranker(Protocol):
    name: str

    def supports(self, language: str) -> bool: ...

    def score(self, query: str, passages: Sequence[str]) -> list[float]: ...


class Store(Protocol):
    """A library's record and indexes. Safe to call from several threads."""

    def revision(self) -> int:
        """Changes with every write, by any process, except one that only stores vectors."""

    def write_lock(self) -> AbstractContextManager[None]:
        """Keeps other writers out, so that what was read inside it still holds at the write."""

    def documents(self) -> list[Document]: ...

    def put_documents(self, laws: Iterable[ParsedLaw]) -> None:
        """Store all or none, reading `laws` once: it may be huge, and may raise.

        Each replaces the document that has its id, and the one that it `supersedes`. Text that
        is unchanged keeps its vectors.
        """

    def remove_documents(self, ids: Collection[str]) -> None: ...

    def provisions(self, keys: Collection[int]) -> dict[int, Provision]:
        """Those that exist."""

    def provisions_of(self, document_id: str, section: str | None = None) -> list[Provision]:
        """A document's provisions, or those of every part with that section number, in order."""

    def texts_of(self, document_id: str) -> list[tuple[int, str]]:
        """The key and text of each provision of the body and schedules: a quick way to scan."""

    def sections_around(self, keys: Collection[int]) -> list[Provision]:
        """These provisions with the rest of their sections, in order of key."""

    def headings(self, documents: Collection[str]) -> list[str]:
        """The heading of each section of these documents."""

    def provisions_from_records(self, source_ids: Collection[str]) -> list[Provision]: ...

    def cases(self, ids: Collection[str] | None = None) -> list[Case]:
        """All, or those with these ids, in the order in which their text was stored."""

    def case_outlines(self) -> list[CaseOutline]:
        """One for each case, in any order."""

    def put_cases(self, cases: Iterable[Case]) -> None:
        """Store all or none. Each replaces the case that has its id, keeping unchanged vectors."""

    def remove_cases(self, ids: Collection[str]) -> None: ...

    def setting(self, name: str) -> str | None:
        """What the library keeps about itself, such as its tuned weights."""

    def put_setting(self, name: str, value: str | None) -> None:
        """None deletes it."""

    def setting_names(self) -> list[str]: ...

    def count(self, collection: CollectionName) -> int:
        """How many entries the word index holds."""

    def frequencies(self, collection: CollectionName, terms: Sequence[str]) -> list[int]:
        """How many entries hold each term."""

    def search_words(
        self,
        collection: CollectionName,
        queries: Sequence[Mapping[str, float]],
        limit: int,
        documents: frozenset[str] | None = None,
    ) -> list[Scored]:
        """BM25 for each query of weighted terms. `documents` limits provisions to those ids."""

    def put_vectors(
        self,
        collection: CollectionName,
        space: str,
        keys: Sequence[int],
        digests: Sequence[bytes],
        rows: Vectors,
    ) -> None:
        """A space holds the vectors of one field by one encoder; a digest is of the text."""

    def lacking_vectors(
        self, collection: CollectionName, space: str, documents: Collection[str] = ()
    ) -> list[int]:
        """The keys of the cases, or of these documents' standing provisions, that have none."""

    def vector_counts(self) -> dict[str, int]:
        """How many vectors each space holds."""

    def remove_vectors(self, spaces: Collection[str]) -> None:
        """This changes the revision."""

    def vectors_by_digest(self, space: str, digests: Collection[bytes]) -> dict[bytes, Vectors]: ...

    def stored_vectors(self, collection: CollectionName, keys: Sequence[int]) -> list[StoredVector]:
        """Those of these keys, in every space."""

    def vectors(
        self, collection: CollectionName, space: str, keys: Sequence[int]
    ) -> Vectors | None:
        """A row for each key, zero where it has no vector. None if the space is empty."""

    def search_vectors(
        self,
        collection: CollectionName,
        space: str,
        queries: Vectors,
        limit: int,
        documents: frozenset[str] | None = None,
    ) -> list[Scored]: ...

    def inspect(self, repair: bool) -> list[str]:
        """Its own faults, a sentence each. With `repair`, it then fixes those that it can."""

    def close(self) -> None: ...
