"""Fine-tunes an encoder to match clients' questions with provisions.

One pass gives both a vector for the whole text and one for each token. The first is scored by
cosine and the second by late interaction (ColBERT's MaxSim), each with a contrastive loss.
"""

import math
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, softplus
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from hereunder.stores.entries import passage_of
from training.data import Act

_SCALE = 20  # the inverse of the softmax's temperature
_NONE = 0.3  # the score of "no provision", which pushes down questions that an act does not answer
_QUESTION_TOKENS, _PASSAGE_TOKENS = 112, 192
_RUN = 20  # neighbouring provisions, which are one another's hard negatives
_UNASKED = 0.2  # provisions with no question, for each one that has some


@dataclass(frozen=True)
class Recipe:
    base: str
    languages: tuple[str, ...]
    pooling: str
    frozen_layers: int
    epochs: int
    rate: float
    share_of_base: float  # of the weights in the end; see `blended`
    smoothing: bool  # before quantising: it brings one model nearer to itself, and not the other


RECIPES = {
    "english": Recipe("intfloat/e5-small-v2", ("en",), "mean", 3, 2, 1.5e-4, 0.3, False),
    "multilingual": Recipe(
        "ibm-granite/granite-embedding-107m-multilingual",
        ("ko", "zh", "de"),
        "cls",
        0,
        2,
        1.5e-4,
        0.0,
        True,
    ),
}


class Encoder(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.pooling, self.smoothing = recipe.pooling, recipe.smoothing
        self.tokenizer = AutoTokenizer.from_pretrained(recipe.base)
        self.body = AutoModel.from_pretrained(
            recipe.base, dtype=torch.float32, add_pooling_layer=False
        )
        for part in self.body.embeddings, *self.body.encoder.layer[: recipe.frozen_layers]:
            part.requires_grad_(False)
        width = self.body.config.hidden_size
        # Pretrained vectors crowd into a narrow cone. Centring them spreads the cosines out.
        self.text_centre, self.token_centre = (nn.Parameter(torch.zeros(width)) for _ in range(2))
        self.importance = nn.Linear(width, 1)  # how much each token of a question counts
        nn.init.zeros_(self.importance.weight)
        self.eval()  # dropout is slow on a CPU, and two passes do not overfit

    def states(self, texts: Sequence[str], most: int) -> list[Tensor]:
        """In groups of like length, so that little is spent on padding."""
        ids = self.tokenizer(list(texts), truncation=True, max_length=most)["input_ids"]
        order, found = sorted(range(len(ids)), key=lambda n: -len(ids[n])), {}
        while order:
            longest = len(ids[order[0]])
            size = min(64, sum(len(ids[n]) >= 0.85 * longest - 2 for n in order))
            group, order = order[:size], order[size:]
            batch = self.tokenizer.pad({"input_ids": [ids[n] for n in group]}, return_tensors="pt")
            states = self.body(**batch).last_hidden_state
            found |= {n: row[: len(ids[n])] for n, row in zip(group, states, strict=True)}
        return [found[n] for n in range(len(ids))]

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


@dataclass(frozen=True)
class Run:
    """Neighbouring provisions of one act, and the questions put to them."""

    passages: dict[str, str]  # by act and citation
    questions: list[tuple[str, list[set[str]]]]


def runs_of(act: Act, draw: random.Random) -> Iterator[Run]:
    texts = {p.citation: passage_of(p) for p in reversed(act.provisions)}
    by_first = defaultdict(list)
    for item in act.questions:
        by_first[item.expected[0][0] if item.expected else None].append(item)
    uncovered = by_first.pop(None, [])
    sections = {p.section for p in act.provisions if p.citation in by_first}
    unasked = [p for p in act.provisions if p.citation not in by_first]
    # Siblings of a provision that is asked about are the hardest negatives.
    unasked.sort(key=lambda p: draw.random() - 0.25 * (p.section in sections))
    kept = {p.citation for p in unasked[: int(_UNASKED * len(by_first))]}.union(by_first)
    cited = [citation for citation in reversed(texts) if citation in kept]
    start = draw.randrange(len(cited))
    cited, count = cited[start:] + cited[:start], max(1, round(len(cited) / _RUN))
    for n in range(count):
        own = cited[n * len(cited) // count : (n + 1) * len(cited) // count]
        items = [item for citation in own for item in by_first.get(citation, ())]
        own += [needed[0] for item in items for needed in item.expected]
        yield Run(
            {f"{act.name} {citation}": texts[citation] for citation in own},
            [
                (item.question.whole, [{f"{act.name} {c}" for c in x} for x in item.expected])
                for item in items + uncovered[n::count]
            ],
        )


def batches(acts: Sequence[Act], draw: random.Random) -> list[list[Run]]:
    """Two runs of one language, mostly of two acts."""
    found = []
    for language in sorted({act.language for act in acts}):
        runs = [run for act in acts if act.language == language for run in runs_of(act, draw)]
        draw.shuffle(runs)
        found += [runs[n : n + 2] for n in range(0, len(runs), 2)]
    draw.shuffle(found)
    return found


def loss_of(encoder: Encoder, batch: Sequence[Run]) -> Tensor:
    passages = {name: text for run in batch for name, text in run.passages.items()}
    questions = [item for run in batch for item in run.questions]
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
            logits.masked_fill(~torch.tensor(mask), -1e4).logsumexp(1) for mask in (rivals, wanted)
        )
        total = total + (among - right).mean()
    return total / 2


def train(recipe: Recipe, acts: Sequence[Act], checkpoint: Path) -> Encoder:
    """Invented acts join after the first epoch. Resumes from the checkpoint, if there is one."""
    torch.manual_seed(0)
    draw, encoder = random.Random(0), Encoder(recipe)
    epochs = [[act for act in acts if act.file], *[acts] * (recipe.epochs - 1)]
    steps = [batch for epoch in epochs for batch in batches(epoch, draw)]
    body = [p for p in encoder.body.parameters() if p.requires_grad]
    heads = [encoder.text_centre, encoder.token_centre, *encoder.importance.parameters()]
    optimiser = torch.optim.AdamW([{"params": body}, {"params": heads}], fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        encoder.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    else:
        _centre(encoder, steps[:8])
    start, losses = time.monotonic(), []
    for step, batch in enumerate(steps[done:], done + 1):
        share = min(step / math.ceil(0.05 * len(steps)), (len(steps) + 1 - step) / len(steps))
        for group, factor in zip(optimiser.param_groups, (1, 20), strict=True):
            group["lr"] = recipe.rate * share * factor
        (loss := loss_of(encoder, batch)).backward()
        nn.utils.clip_grad_norm_(body + heads, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 20 == 0 or step == len(steps):
            seconds, recent = time.monotonic() - start, sum(losses[-20:]) / len(losses[-20:])
            print(f"step {step} of {len(steps)}: loss {recent:.3f}, {seconds:.0f} s", flush=True)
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
def _centre(encoder: Encoder, sample: Sequence[Sequence[Run]]) -> None:
    runs = [run for batch in sample for run in batch]
    texts = [x for run in runs for x in (*run.passages.values(), *dict(run.questions[:20]))]
    states = encoder.states(texts, _PASSAGE_TOKENS)
    encoder.text_centre.copy_(encoder.pooled(states).mean(0))
    encoder.token_centre.copy_(torch.cat(states).mean(0))
