"""Greedy decoding that can only spell JSON of a given schema. Importing this imports PyTorch."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import llguidance
import llguidance.hf
import torch
import transformers
from jinja2 import TemplateError

from hereunder.errors import ModelReplyError, ModelUnavailableError
from hereunder.models.backend import Completion, messages, unfinished
from hereunder.models.batching import Batcher
from hereunder.models.hub import first_line
from hereunder.models.schemas import strict
from hereunder.protocols import Prompt

_MAX_BATCH = 8
_MAX_BATCH_TOKENS = 16_384  # bounds the attention cache
_PADDING_PER_OUTPUT_TOKEN = 2  # of the limit, which a reply seldom comes near
# Fixed separators, so that a model cannot spend its output on white space.
_LAYOUT: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


@dataclass(slots=True)
class _Job:
    prompt: list[int]
    limit: int
    grammar: llguidance.LLMatcher
    output: list[int]

    @property
    def ended(self) -> bool:
        return self.grammar.is_stopped() or len(self.output) >= self.limit


class Decoder:
    def __init__(self, repo: str, window: int, *, offline: bool) -> None:
        device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        model: Any = transformers.AutoModelForCausalLM.from_pretrained(
            repo, dtype=_fast_dtype(device), local_files_only=offline, trust_remote_code=False
        )
        tokenizer: Any = transformers.AutoTokenizer.from_pretrained(
            repo, local_files_only=offline, trust_remote_code=False
        )
        if not tokenizer.chat_template:
            raise ModelUnavailableError(f"{repo} has no chat template. Name an instruct model.")
        # The model's own sampling settings and penalties would undo greedy decoding.
        model.generation_config = type(model.generation_config)()
        self._model = model.to(device)
        self._name = f"hf:{repo}"
        self._window = window
        self._tokenizer = tokenizer
        self._vocabulary = llguidance.hf.from_tokenizer(tokenizer)
        self._tokenising = threading.Lock()
        self._batcher = Batcher(self._run, _suits)

    def generate(self, prompt: Prompt) -> Completion:
        tokens = self._tokenise(prompt)
        if len(tokens) + prompt.max_tokens > self._window:
            raise ModelReplyError(
                f"A prompt of {len(tokens)} tokens and its reply do not fit the context window of "
                f"{self._name}, which is {self._window} tokens."
            )
        schema = strict(prompt.schema)
        source = llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=_LAYOUT)
        grammar = llguidance.LLMatcher(self._vocabulary, source, log_level=0)
        output = self._batcher.submit(_Job(tokens, prompt.max_tokens, grammar, []))
        if grammar.is_error():
            raise ModelReplyError(f"{self._name} broke its schema: {grammar.get_error()[:200]}")
        if not grammar.is_accepting():
            raise unfinished(self._name, prompt.max_tokens)
        return Completion(self._vocabulary.decode_str(output), len(tokens), len(output))

    def _tokenise(self, prompt: Prompt) -> list[int]:
        options = {"add_generation_prompt": True, "enable_thinking": False, "return_dict": False}
        with self._tokenising:
            try:
                return list(self._tokenizer.apply_chat_template(messages(prompt), **options))
            except TemplateError:  # some templates have no system role
                joined = [{"role": "user", "content": f"{prompt.system}\n\n{prompt.user}"}]
                return list(self._tokenizer.apply_chat_template(joined, **options))

    def _run(self, jobs: Sequence[_Job]) -> list[list[int]]:
        width, pad = max(len(job.prompt) for job in jobs), self._vocabulary.eos_token
        rows = [[pad] * (width - len(job.prompt)) + job.prompt for job in jobs]
        masks = [[0] * (width - len(job.prompt)) + [1] * len(job.prompt) for job in jobs]
        device = self._model.device

        def constrain(_: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            allowed = torch.zeros(scores.shape, dtype=torch.bool)
            for row, job in zip(allowed, jobs, strict=True):
                if not job.ended:
                    bias = bytearray(job.grammar.compute_logit_bias()[: len(row)])
                    row[: len(bias)] = torch.frombuffer(bias, dtype=torch.uint8) > 0
            return scores.masked_fill(~allowed.to(device), -torch.inf)

        def advance(tokens: torch.Tensor, *_: object, **__: object) -> torch.Tensor:
            for token, job in zip(tokens[:, -1].tolist(), jobs, strict=True):
                if not job.ended:
                    job.grammar.consume_token(token)
                    job.output.append(token)
            return torch.tensor([job.ended for job in jobs], device=device)

        try:
            self._model.generate(
                torch.tensor(rows, device=device),
                attention_mask=torch.tensor(masks, device=device),
                do_sample=False,
                max_new_tokens=max(job.limit for job in jobs),
                pad_token_id=pad,
                logits_processor=[constrain],
                stopping_criteria=[advance],
            )
        except RuntimeError as error:  # out of memory, above all
            raise ModelReplyError(f"{self._name} failed: {first_line(error)}.") from error
        return [job.output for job in jobs]


def _suits(batch: Sequence[_Job], job: _Job) -> bool:
    """Padding costs as much to read as text, so it must be repaid by the steps that are shared."""
    lengths = [len(member.prompt) for member in (*batch, job)]
    padding = max(lengths) * len(lengths) - sum(lengths)
    shared = min(job.limit, batch[0].limit) * len(batch)
    return (
        len(lengths) <= _MAX_BATCH
        and max(lengths) * len(lengths) <= _MAX_BATCH_TOKENS
        and padding <= _PADDING_PER_OUTPUT_TOKEN * shared
    )


def _fast_dtype(device: torch.device) -> torch.dtype | str:
    """A CPU with no bfloat16 instructions reads a prompt several times faster in float32."""
    if device.type != "cpu":
        return "auto"
    features = torch.cpu.get_capabilities()
    native = any(features.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return torch.bfloat16 if native else torch.float32
