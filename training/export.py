"""Writes a fine-tuned encoder as 8-bit ONNX, with its tokeniser."""

import lzma
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

import orjson
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from torch import Tensor, nn
from torch.nn.functional import gelu, normalize, softplus

from training.encoder import Encoder

_MOST_TOKENS = 90_000  # of 250,000. Rarer words are then spelled in shorter pieces.
_SYLLABIC = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]")


class _Served(nn.Module):
    """One text at a time, so there is no padding and no attention mask."""

    def __init__(self, encoder: Encoder, kept: list[int]) -> None:
        super().__init__()
        self.encoder, embeddings = encoder, encoder.body.embeddings
        table = embeddings.word_embeddings.weight[kept]
        self.register_buffer("scales", table.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127)
        self.register_buffer("table", (table / self.scales).round().to(torch.int8))
        first = getattr(embeddings, "padding_idx", -1) + 1  # RoBERTa's positions start after it
        positions = embeddings.position_embeddings.weight[first:]
        self.register_buffer("positions", positions + embeddings.token_type_embeddings.weight[0])

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        encoder, heads = self.encoder, self.encoder.body.config.num_attention_heads
        states = self.table[ids].float() * self.scales[ids] + self.positions[: ids.shape[0]]
        states = encoder.body.embeddings.LayerNorm(states)[None]
        size = encoder.body.config.hidden_size // heads
        for layer in encoder.body.encoder.layer:
            own = layer.attention.self
            query, key, value = (
                part(states).reshape(-1, heads, size).transpose(0, 1)
                for part in (own.query, own.key, own.value)
            )
            mixed = (query * size**-0.5 @ key.transpose(1, 2)).softmax(-1) @ value
            mixed = mixed.transpose(0, 1).reshape(1, -1, heads * size)
            states = layer.attention.output(mixed, states)
            states = layer.output(gelu(layer.intermediate.dense(states)), states)
        tokens = states[0] - encoder.token_centre
        pooled = states[0, 0] if encoder.pooling == "cls" else states[0].mean(0)
        importance = (tokens * encoder.importance.weight).sum(-1) + encoder.importance.bias
        return (
            normalize(pooled - encoder.text_centre, dim=-1),
            normalize(tokens, dim=-1),
            softplus(importance),
        )


class _Smoothed(nn.Module):
    """SmoothQuant: a few channels of a layer's input are so large that 8 bits leave little for the
    rest. Their scale moves into the weights, which are quantised more finely."""

    def __init__(self, linear: nn.Linear, peaks: Tensor) -> None:
        super().__init__()
        scales = (peaks.clamp(min=1e-3) / linear.weight.abs().amax(0).clamp(min=1e-3)).sqrt()
        linear.weight.mul_(scales)
        self.linear = linear
        self.register_buffer("inverse", 1 / scales)

    def forward(self, states: Tensor) -> Tensor:
        return self.linear(states * self.inverse)


def _smooth(encoder: Encoder, sample: Sequence[str]) -> None:
    """Only the feed-forward layers need it."""
    parts = [x for layer in encoder.body.encoder.layer for x in (layer.intermediate, layer.output)]
    inputs: dict[nn.Module, list[Tensor]] = {part.dense: [] for part in parts}
    hooks = [
        dense.register_forward_pre_hook(lambda own, x: inputs[own].append(x[0].abs().amax((0, 1))))
        for dense in inputs
    ]
    encoder.states(sample, 192)
    for part, hook in zip(parts, hooks, strict=True):
        hook.remove()
        part.dense = _Smoothed(part.dense, torch.stack(inputs[part.dense]).amax(0))


@torch.no_grad()
def export(encoder: Encoder, texts: Sequence[str], target: Path) -> None:
    """Writes `target`.onnx and `target`.json.xz. The tokens of `texts` stay in the vocabulary."""
    if encoder.smoothing:
        _smooth(encoder, texts[:: len(texts) // 100])
    tokenizer = orjson.loads(encoder.tokenizer.backend_tokenizer.to_str())
    tokenizer["truncation"] = tokenizer["padding"] = None
    kept = list(range(len(encoder.tokenizer)))
    if len(kept) > _MOST_TOKENS:
        used = {n for ids in encoder.tokenizer(list(texts))["input_ids"] for n in ids}
        kept = _prune(tokenizer, used)
    target.with_suffix(".json.xz").write_bytes(lzma.compress(orjson.dumps(tokenizer)))
    with tempfile.TemporaryDirectory() as folder:
        torch.onnx.export(
            _Served(encoder, kept).eval(),
            (torch.arange(5, 25),),
            plain := f"{folder}/plain.onnx",
            input_names=["ids"],
            output_names=["text", "tokens", "importance"],
            dynamic_axes={name: {0: "length"} for name in ("ids", "tokens", "importance")},
            opset_version=17,
            dynamo=False,
        )
        optimize_model(plain, opt_level=0).save_model_to_file(fused := f"{folder}/fused.onnx")
        # In 7-bit range, so that sums do not saturate on CPUs without VNNI.
        quantize_dynamic(
            fused,
            target.with_suffix(".onnx"),
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": 1},
        )


def _prune(tokenizer: dict, used: set[int]) -> list[int]:
    """Keeps what was seen, single characters, CJK, and then the commonest. Gives the old ids."""
    pieces = tokenizer["model"]["vocab"]
    special = {token["id"] for token in tokenizer["added_tokens"]}

    def priority(n: int) -> tuple[bool, float]:
        piece, score = pieces[n]
        is_needed = n in used or n in special or len(piece) == 1 or _SYLLABIC.search(piece)
        return not is_needed, -score

    kept = sorted(sorted(range(len(pieces)), key=priority)[:_MOST_TOKENS])
    tokenizer["model"]["vocab"] = [pieces[n] for n in kept]
    for token in tokenizer["added_tokens"]:
        token["id"] = kept.index(token["id"])
    return kept
