"""Training batches, in which neighbouring provisions are one another's hard negatives.

Grouping them by what the model confuses did no better on unseen acts.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from hereunder.stores.entries import passage_of
from training.data import Act, Labelled

_GROUP = 20  # provisions of one act
_UNASKED = 0.2  # provisions with no question, for each one that has some


@dataclass(frozen=True)
class Group:
    """Neighbouring provisions of one act, and the questions put to them."""

    passages: dict[str, str]  # by act and citation
    questions: list[tuple[str, list[set[str]]]]


def batches(acts: Sequence[Act], draw: random.Random) -> list[list[Group]]:
    """Two groups of one language, mostly of two acts."""
    found = []
    for language in sorted({act.language for act in acts}):
        own = [act for act in acts if act.language == language]
        groups = [group for act in own for group in _groups(act, draw)]
        draw.shuffle(groups)
        found += [groups[n : n + 2] for n in range(0, len(groups), 2)]
    draw.shuffle(found)
    return found


def _groups(act: Act, draw: random.Random) -> Iterator[Group]:
    texts = {p.citation: passage_of(p) for p in reversed(act.provisions)}
    by_first: dict[str, list[Labelled]] = defaultdict(list)
    for item in act.questions:
        by_first[item.expected[0][0] if item.expected else ""].append(item)
    uncovered = by_first.pop("", [])
    asked = [citation for citation in reversed(texts) if citation in by_first]
    count = max(1, round(len(asked) * (1 + _UNASKED) / _GROUP))
    order = np.roll(np.arange(len(asked)), draw.randrange(len(asked)))
    unasked = [p for p in act.provisions if p.citation not in by_first]
    section_of = {p.citation: p.section for p in act.provisions}
    for n, places in enumerate(np.array_split(order, count)):
        own = [asked[place] for place in places]
        items = [item for citation in own for item in by_first[citation]]
        sections = set(map(section_of.get, own))  # siblings are the hardest to tell apart
        unasked.sort(key=lambda p: draw.random() - 0.05 * (p.section in sections))
        own += [p.citation for p in unasked[: int(_UNASKED * len(own))]]
        own += [needed[0] for item in items for needed in item.expected]
        yield Group(
            {f"{act.name} {citation}": texts[citation] for citation in own},
            [
                (item.question.whole, [{f"{act.name} {c}" for c in x} for x in item.expected])
                for item in items + uncovered[n::count]
            ],
        )
