"""What a chat model needs from whatever runs it: a server, or PyTorch in this process."""

from dataclasses import dataclass
from typing import Protocol

from hereunder.errors import ModelReplyError
from hereunder.protocols import Prompt

TEMPLATE_TOKENS = 32  # what a chat template adds around two messages


@dataclass(frozen=True, slots=True)
class Completion:
    text: str  # without any reasoning
    prompt_tokens: int
    output_tokens: int


class Backend(Protocol):
    identity: str  # tells this model's replies from any other's

    def fits(self, prompt: Prompt) -> bool: ...

    def generate(self, prompt: Prompt) -> Completion:
        """A whole reply to the whole prompt, or an error."""


def messages(prompt: Prompt) -> list[dict[str, str]]:
    return [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}]


def unfinished(name: object, limit: int) -> ModelReplyError:
    return ModelReplyError(f"{name} did not finish its reply within {limit} tokens.")
