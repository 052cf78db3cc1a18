"""What a user can choose: the models behind a library, and the options of one question."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, get_args

from hereunder.errors import InputError

Method = Literal["auto", "dar", "cbr", "parser", "one-shot", "no-retrieval"]
Channel = Literal["provision", "keywords", "statute"]
CaseContext = Literal["full", "support"]

CHANNELS: tuple[Channel, ...] = get_args(Channel)
PAPER_WEIGHTS = (0.25, 0.40, 0.35)  # CBR-RAG's best: question, support, entities
MAX_RESULTS = 1000


@dataclass(frozen=True, slots=True)
class ModelSettings:
    model: str | None = None  # ollama:NAME, openai:NAME or hf:REPO_OR_FOLDER
    base_url: str | None = None
    context_tokens: int | None = None  # the model's window, where the server does not tell
    encoder: str = "builtin"  # a preset, hf:REPO_OR_FOLDER, ollama:NAME, openai:NAME, or "none"
    reranker: str = "auto"  # for dar and parser: hf:REPO_OR_FOLDER, openai:NAME, or "none"
    ranker: str | None = None  # a file of fitted weights, in place of the shipped ones
    cache: bool = True
    timeout: float = 600.0  # seconds to wait for one reply from a server

    def __post_init__(self) -> None:
        if self.context_tokens is not None and self.context_tokens < 1:
            raise InputError(f"Context tokens must be 1 or more, not {self.context_tokens}.")
        if not 0 < self.timeout <= 86_400:
            raise InputError(f"The timeout must be above 0 and at most a day, not {self.timeout}.")


@dataclass(frozen=True, slots=True)
class AskOptions:
    method: Method = "auto"
    as_of: date | None = None  # today
    within: tuple[str, ...] = ()  # acts or jurisdictions
    explain: bool = False
    check: bool = True  # off only to score a paper's raw output
    shortlists: bool = False  # auto calls no model, and gives the caller all that one would read
    # DaR's ablations
    decompose: bool = True
    refine: bool = True
    channels: tuple[Channel, ...] = CHANNELS
    per_issue: int = 1
    # CBR-RAG's grid
    weights: tuple[float, float, float] = PAPER_WEIGHTS
    k: int = 3
    context: CaseContext = "full"

    def __post_init__(self) -> None:
        _require_one_of("method", self.method, get_args(Method))
        _require_one_of("context", self.context, get_args(CaseContext))
        if not self.channels:
            raise InputError(f"Name at least one channel: {', '.join(CHANNELS)}.")
        for channel in self.channels:
            _require_one_of("channel", channel, CHANNELS)
        if not 1 <= self.per_issue <= 10:
            raise InputError(f"Provisions per issue must be from 1 to 10, not {self.per_issue}.")
        require_count(self.k)
        require_weights(self.weights)


def require_count(k: int) -> None:
    if not 1 <= k <= MAX_RESULTS:
        raise InputError(f"k must be from 1 to {MAX_RESULTS}, not {k}.")


def require_weights(weights: tuple[float, ...]) -> None:
    if len(weights) != 3 or not all(0 <= w < float("inf") for w in weights) or not any(weights):
        raise InputError(
            "Weights are three numbers (question, support, entities), none negative and not all 0."
        )


def _require_one_of(name: str, value: str, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise InputError(f"Unknown {name} {value!r}. Choose from {', '.join(allowed)}.")
