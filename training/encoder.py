"""Fine-tunes an encoder to match clients' questions with provisions.

One pass gives both a vector for the whole text and one for each token. The first is scored by
cosine and the second by late interaction (ColBERT's MaxSim), each with a contrastive loss.
"""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, softplus
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from training.batches import Group, batches
from training.data import Act
from training.layers import BLOCKED, Bert, ModernBert

_SCALE = 20  # the inverse of the softmax's temperature
_NONE = 0.3  # the score of "no provision", which pushes down questions that an act does not answer
_QUESTION_TOKENS, _PASSAGE_TOKENS = 112, 192
_STEPS_PER_CHECKPOINT = 50


@dataclass(frozen=True)
class Recipe:
    base: str
    body: type[Bert | ModernBert]
    languages: tuple[str, ...]
    pooling: str
    frozen_layers: int
    epochs: int
    rate: float
    share_of_base: float  # of the weights in the end; see `blended`
    smoothed: tuple[str, ...] = ()  # layers whose inputs need it before they are quantised


RECIPES = {
    "english": Recipe("intfloat/e5-small-v2", Bert, ("en",), "mean", 3, 2, 1.5e-4, 0.3),
    "multilingual": Recipe(
        "ibm-granite/granite-embedding-97m-multilingual-r2",
        ModernBert,
        ("en", "ko", "zh", "de", "fr"),
        "cls",
        2,
        1,
        1.5e-4,
        0.0,
        ("mlp.Wo",),
    ),
}


class Encoder(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.pooling = recipe.pooling
        self.tokenizer = AutoTokenizer.from_pretrained(recipe.base)
        model = AutoModel.from_pretrained(recipe.base, dtype=torch.float32)
        self.body, width = recipe.body(model), model.config.hidden_size
        for part in self.body.embeddings, *self.body.layers[: recipe.frozen_layers]:
            part.requires_grad_(False)
        # Pretrained vectors crowd into a narrow cone. Centring them spreads the cosines out.
        self.text_centre, self.token_centre = (nn.Parameter(torch.zeros(width)) for _ in range(2))
        self.importance = nn.Linear(width, 1)  # how much each token of a question counts
        nn.init.zeros_(self.importance.weight)
        self.eval()  # dropout is slow on a CPU, and a few passes do not overfit

    def states(self, texts: Sequence[str], most: int) -> list[Tensor]:
        """Texts are packed into rows of one length, so that little is spent on padding."""
        ids = self.tokenizer(list(texts), truncation=True, max_length=most)["input_ids"]
        width, filled, spans = -(-max(map(len, ids)) // 16) * 16, [], {}
        for n in sorted(range(len(ids)), key=lambda n: -len(ids[n])):
            row = next((r for r, x in enumerate(filled) if x + len(ids[n]) <= width), len(filled))
            filled += [0] * (row == len(filled))
            spans[n] = row, slice(filled[row], filled[row] + len(ids[n]))
            filled[row] += len(ids[n])
        words, places, owners = torch.zeros(3, len(filled), width, dtype=torch.long)
        for n, span in spans.items():
            words[span], owners[span] = torch.tensor(ids[n]), n + 1
            places[span] = torch.arange(len(ids[n]))
        mask = (owners[:, None, :, None] != owners[:, None, None, :]) * BLOCKED
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            states = self.body(self.body.words(words), places, mask)
        ordered = states.flatten(0, 1)[owners.flatten().argsort(stable=True)].float()
        return list(ordered.split(owners.flatten().bincount().tolist())[1:])

    def pooled(self, states: Sequence[Tensor]) -> Tensor:
        return torch.stack([x[0] if self.pooling == "cls" else x.mean(0) for x in states])

    def forward(self, questions: Sequence[str], passages: Sequence[str]) -> tuple[Tensor, Tensor]:
        """Cosines and late-interaction scores, by question and passage."""
        asked = self.states(questions, _QUESTION_TOKENS)
        read = self.states(passages, _PASSAGE_TOKENS)
        one, other = (normalize(self.pooled(x) - self.text_centre, dim=-1) for x in (asked, read))
        tokens = torch.cat(asked) - self.token_centre
        units, sizes = normalize(tokens, dim=-1), [len(x) for x in asked]
        best = [(units @ normalize(x - self.token_centre, dim=-1).T).max(1).values for x in read]
        weights = softplus(self.importance(tokens))
        matched = pad_sequence((torch.stack(best, 1) * weights).split(sizes), batch_first=True)
        total = pad_sequence(weights.split(sizes), batch_first=True).sum(1)
        return one @ other.T, matched.sum(1) / total


def loss_of(encoder: Encoder, batch: Sequence[Group]) -> Tensor:
    passages = {name: text for group in batch for name, text in group.passages.items()}
    questions = [item for group in batch for item in group.questions]
    rows, wanted, rivals = [], [], []
    for row, (_, expected) in enumerate(questions):
        for needed in expected or [set()]:
            others = set().union(*expected) - needed
            rows.append(row)
            wanted.append([name in needed for name in passages] + [not needed])
            rivals.append([name not in others for name in passages] + [True])
    cosine, late = encoder([text for text, _ in questions], list(passages.values()))
    total = torch.zeros(())
    for scores in cosine, late:
        logits = _SCALE * nn.functional.pad(scores[rows], (0, 1), value=_NONE)
        among, right = (
            logits.masked_fill(~torch.tensor(mask), BLOCKED).logsumexp(1)
            for mask in (rivals, wanted)
        )
        total = total + (among - right).mean()
    return total / 2


def train(recipe: Recipe, acts: Sequence[Act], checkpoint: Path) -> Encoder:
    """Resumes from the checkpoint, if there is one."""
    torch.manual_seed(0)
    encoder = Encoder(recipe)
    body = [p for p in encoder.body.parameters() if p.requires_grad]
    heads = [encoder.text_centre, encoder.token_centre, *encoder.importance.parameters()]
    optimiser = torch.optim.AdamW([{"params": body}, {"params": heads}], fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=False)
        encoder.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    else:
        _centre(encoder, batches(acts, random.Random(0))[:8])
    steps = [x for epoch in range(recipe.epochs) for x in batches(acts, random.Random(epoch))]
    start, losses = time.monotonic(), []
    for step, batch in enumerate(steps[done:], done + 1):
        progress = (step - 0.5) / len(steps)
        for group, factor in zip(optimiser.param_groups, (1, 20), strict=True):
            group["lr"] = recipe.rate * min(progress / 0.04, 1 - progress) * factor
        (loss := loss_of(encoder, batch)).backward()
        nn.utils.clip_grad_norm_(body + heads, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % _STEPS_PER_CHECKPOINT == 0 or step == len(steps):
            mean, seconds = sum(losses) / len(losses), time.monotonic() - start
            print(f"step {step} of {len(steps)}: loss {mean:.3f}, {seconds:.0f} s", flush=True)
            losses.clear()
            weights = {k: p for k, p in encoder.named_parameters() if p.requires_grad}
            state = {"weights": weights, "optimiser": optimiser.state_dict(), "done": step}
            torch.save(state, partial := checkpoint.with_suffix(".partial"))
            partial.replace(checkpoint)
    return blended(encoder, recipe)


@torch.no_grad()
def blended(encoder: Encoder, recipe: Recipe) -> Encoder:
    """Moves the weights part of the way back (WiSE-FT), which does better on unseen acts."""
    for tuned, base in zip(
        encoder.body.parameters(), Encoder(recipe).body.parameters(), strict=True
    ):
        tuned.lerp_(base, recipe.share_of_base)
    return encoder


@torch.no_grad()
def _centre(encoder: Encoder, sample: Sequence[Sequence[Group]]) -> None:
    groups = [group for batch in sample for group in batch]
    texts = [x for own in groups for x in (*own.passages.values(), *dict(own.questions[:20]))]
    states = encoder.states(texts, _PASSAGE_TOKENS)
    encoder.text_centre.copy_(encoder.pooled(states).mean(0))
    encoder.token_centre.copy_(torch.cat(states).mean(0))
