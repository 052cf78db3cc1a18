"""Fits the term vectors of query expansion: a ridge regression from the vector of a provision, or
of a question about it, to the provision's terms."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from hereunder.models.builtin import ENGLISH
from hereunder.search.matching import saturated
from hereunder.stores.entries import passage_of
from hereunder.text.tokens import terms
from training.data import Act

_MOST_TERMS, _LEAST_USES = 10_000, 3
_RIDGE = 30
_LONGEST = 700  # characters; longer provisions are slow to embed, and blur their terms together
_LEVELS = 7  # each side of zero: four bits, once the file is compressed


def fit_term_vectors(acts: Sequence[Act], file: Path) -> None:
    language, pairs = acts[0].language, []
    for act in acts:
        texts = {
            p.citation: passage_of(p) for p in act.provisions if p.part in ("body", "schedule")
        }
        pairs += [(text, text) for text in texts.values() if len(text) < _LONGEST]
        for item in act.questions:
            needed = (own[0] for own in item.expected if own[0] in texts)
            pairs += [(item.question.whole, texts[citation]) for citation in needed]
    bags = {text: Counter(terms(text, language)) for _, text in pairs}
    uses = Counter(term for bag in bags.values() for term in bag)
    kept = [term for term, count in uses.most_common(_MOST_TERMS) if count >= _LEAST_USES]
    ids = {term: n for n, term in enumerate(kept)}
    vectors = ENGLISH.for_language(language).embed([text for text, _ in pairs], "passage")
    vectors -= vectors.mean(axis=0)

    counts = np.zeros((len(pairs), len(kept)), np.float32)
    for row, (_, text) in zip(counts, pairs, strict=True):
        own = {ids[term]: count for term, count in bags[text].items() if term in ids}
        row[list(own)] = list(own.values())
    targets = saturated(counts, np.array([bags[text].total() for _, text in pairs], np.float32))
    covariance = vectors.T @ vectors + _RIDGE * np.eye(vectors.shape[1])
    # Without the root of its frequency, the commonest terms would lead every expansion.
    table = np.linalg.solve(covariance, vectors.T @ targets) / np.sqrt(targets.sum(axis=0) + 4)
    scales = np.abs(table).max(axis=0) / _LEVELS
    codes = np.rint(table / scales).T.astype(np.int8)
    np.savez_compressed(file, terms=kept, codes=codes, scales=scales.astype(np.float32))
