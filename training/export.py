"""Writes a fine-tuned encoder as 8-bit ONNX, with its tokeniser."""

import lzma
import tempfile
from collections.abc import Sequence
from pathlib import Path

import orjson
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn.functional import normalize, softplus

from training.encoder import Encoder
from training.vocabulary import prune

_MOST_TOKENS = 100_000  # of 180,000, so that the file stays under 50 MB
_CORRECTED = 63


class _Words(nn.Module):
    """Word vectors by product quantisation: a byte names one of 256 pairs of values. The rows
    that this suits least, such as the special tokens', are corrected."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        mean = table.mean(0)
        spread = (table - mean).std(0)
        scales = ((table - mean) / spread).std(1, keepdim=True)
        pairs = ((table - mean) / spread / scales).reshape(-1, 2)
        sample = pairs[:: len(pairs) // 100_000]
        centres = sample[:256] * 1.4
        for _ in range(30):  # k-means
            nearest = torch.cdist(sample, centres).argmin(1)
            centres.scatter_reduce_(0, nearest[:, None].expand(-1, 2), sample, "mean")
        codes = [torch.cdist(x, centres).min(1).indices.byte() for x in pairs.split(4096)]
        self.register_buffer("codes", torch.cat(codes).reshape(len(table), -1))
        self.centres, self.scales, self.spread, self.mean = centres, scales, spread, mean
        errors = table - self._decoded(torch.arange(len(table)))
        worst = (errors.norm(dim=1) / table.norm(dim=1)).topk(_CORRECTED).indices
        self.corrections = torch.cat([torch.zeros_like(errors[:1]), errors[worst]])
        self.correction_of = torch.zeros(len(table), dtype=torch.uint8)
        self.correction_of[worst] = torch.arange(1, _CORRECTED + 1, dtype=torch.uint8)

    def forward(self, ids: Tensor) -> Tensor:
        return self._decoded(ids) + self.corrections[self.correction_of[ids].long()]

    def _decoded(self, ids: Tensor) -> Tensor:
        standard = self.centres[self.codes[ids].long()].flatten(1)
        return standard * self.scales[ids] * self.spread + self.mean


class _Served(nn.Module):
    """One text at a time, so there is no padding."""

    def __init__(self, encoder: Encoder, kept: list[int]) -> None:
        super().__init__()
        self.encoder, self.words = encoder, _Words(encoder.body.words.weight[kept])

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        encoder = self.encoder
        states = encoder.body(self.words(ids)[None], torch.arange(ids.shape[0])[None])[0]
        tokens = states - encoder.token_centre
        importance = (tokens * encoder.importance.weight).sum(-1) + encoder.importance.bias
        return (
            normalize(encoder.pooled([states])[0] - encoder.text_centre, dim=-1),
            normalize(tokens, dim=-1),
            softplus(importance),
        )


class _Smoothed(nn.Module):
    """A few channels and a few tokens of a layer's input are so large that 8 bits leave little for
    the rest. The channels' scale moves into the weights (SmoothQuant), and each token is scaled
    on its own."""

    def __init__(self, linear: nn.Linear, inputs: Tensor) -> None:
        super().__init__()
        sizes = normalize(inputs, torch.inf).square().mean(0) / linear.weight.square().mean(0)
        linear.weight.mul_(scales := sizes.clamp(min=1e-8) ** 0.25)
        self.linear = linear
        self.register_buffer("inverse", 1 / scales)

    def forward(self, states: Tensor) -> Tensor:
        states = states * self.inverse
        peaks = states.abs().amax(-1, keepdim=True) + 1e-8
        return self.linear(states * peaks.reciprocal()) * peaks  # it has no bias


def _smooth(encoder: Encoder, sample: Sequence[str], names: Sequence[str]) -> None:
    layers = encoder.body.layers
    parts = {name: part for name, part in layers.named_modules() if name.endswith(tuple(names))}
    inputs: dict[nn.Module, list[Tensor]] = {part: [] for part in parts.values()}
    hooks = [
        part.register_forward_pre_hook(lambda own, x: inputs[own].append(x[0].flatten(0, 1)))
        for part in inputs
    ]
    encoder.states(sample, 64)
    for (name, part), hook in zip(parts.items(), hooks, strict=True):
        hook.remove()
        layers.set_submodule(name, _Smoothed(part, torch.cat(inputs[part]).float()))


@torch.no_grad()
def export(encoder: Encoder, smoothed: Sequence[str], texts: Sequence[str], target: Path) -> None:
    """Writes `target`.onnx and `target`.json.xz. The tokens of `texts` stay in the vocabulary."""
    _smooth(encoder, texts[:: len(texts) // 100], smoothed)
    tokenizer = orjson.loads(encoder.tokenizer.backend_tokenizer.to_str())
    tokenizer["truncation"] = tokenizer["padding"] = None
    kept = list(range(len(encoder.tokenizer)))
    if len(kept) > _MOST_TOKENS:
        used = {n for ids in encoder.tokenizer(list(texts))["input_ids"] for n in ids}
        kept = prune(tokenizer, used, _MOST_TOKENS)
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
        # In 7-bit range, so that sums do not saturate on CPUs without VNNI.
        quantize_dynamic(
            plain,
            target.with_suffix(".onnx"),
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": 1},
        )
