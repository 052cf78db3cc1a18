"""The two kinds of transformer, written out so that training and export run the same code.

Arrays are by row and token. A row may hold several texts, which a mask keeps apart.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, silu

BLOCKED = -1e4  # in a mask
_WIDTH, _HEADS, _HEAD_SIZE = 384, 12, 32


class Bert(nn.Module):
    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.embeddings, self.layers = model.embeddings, model.encoder.layer

    @property
    def words(self) -> nn.Embedding:
        return self.embeddings.word_embeddings

    def forward(self, words: Tensor, places: Tensor, mask: Tensor | None = None) -> Tensor:
        own = self.embeddings
        positions = own.position_embeddings.weight + own.token_type_embeddings.weight[0]
        states = own.LayerNorm(words + positions[places])
        for layer in self.layers:
            own = layer.attention.self
            mixed = _attention(*(_heads(x(states)) for x in (own.query, own.key, own.value)), mask)
            states = layer.attention.output(mixed, states)
            states = layer.output(gelu(layer.intermediate.dense(states)), states)
        return states


class ModernBert(nn.Module):
    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.embeddings, self.layers = model.embeddings, model.layers
        self.rotary, self.norm = model.rotary_emb, model.final_norm
        self.reach = model.config.local_attention // 2

    @property
    def words(self) -> nn.Embedding:
        return self.embeddings.tok_embeddings

    def forward(self, words: Tensor, places: Tensor, mask: Tensor | None = None) -> Tensor:
        states = self.embeddings.norm(words)
        far = ((places[:, None, :, None] - places[:, None, None, :]).abs() > self.reach) * BLOCKED
        masks = {"full_attention": mask, "sliding_attention": far if mask is None else mask + far}
        angles = {kind: self.rotary(states, places, kind) for kind in masks}
        for layer in self.layers:
            kind = layer.attention_type
            joined = layer.attn.Wqkv(layer.attn_norm(states))
            query, key, value = map(_heads, joined.split([_WIDTH] * 3, -1))
            query, key = _rotated(query, *angles[kind]), _rotated(key, *angles[kind])
            states = states + layer.attn.Wo(_attention(query, key, value, masks[kind]))
            signal, gate = layer.mlp.Wi(layer.mlp_norm(states)).split([4 * _WIDTH] * 2, -1)
            states = states + layer.mlp.Wo(silu(signal) * gate)
        return self.norm(states)


def _heads(states: Tensor) -> Tensor:
    return states.reshape(len(states), -1, _HEADS, _HEAD_SIZE).transpose(1, 2)


def _attention(query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None) -> Tensor:
    """On a CPU, and with heads this small, twice as fast to train as PyTorch's own."""
    scores = query * _HEAD_SIZE**-0.5 @ key.transpose(2, 3)
    mixed = (scores if mask is None else scores + mask.to(scores.dtype)).softmax(-1) @ value
    return mixed.transpose(1, 2).reshape(len(mixed), -1, _WIDTH)


def _rotated(heads: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    first, second = heads.split([_HEAD_SIZE // 2] * 2, -1)
    turned = torch.cat((-second, first), -1)
    return heads * cos[:, None].to(heads.dtype) + turned * sin[:, None].to(heads.dtype)
