"""How a candidate's text, section, heading and act share words with the question."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from hereunder.arrays import Array, relative
from hereunder.search.features.pool import Features, Pool
from hereunder.search.matching import Vocabulary, saturated
from hereunder.search.queries import ROLES, Queries

_LEADERS = 20


class _Field(NamedTuple):
    matrix: Array  # by candidate and term
    lengths: Array


def word_features(
    pool: Pool, titles: Sequence[str], queries: Queries, vocabulary: Vocabulary
) -> Features:
    # The text of each candidate comes first, then each distinct label and query once.
    count = len(pool.provisions)
    headings = [p.heading for p in pool.provisions]
    labels = dict.fromkeys(chain(headings, titles, queries.bags))
    row_of = {label: row for row, label in enumerate(labels, count)}
    counts = vocabulary.found_in([*(f"{p.lead_in} {p.text}" for p in pool.provisions), *labels])
    text = _Field(counts.matrix[:count], counts.lengths[:count])
    heading, title = (
        _Field(counts.matrix[rows], counts.lengths[rows])
        for rows in (np.array([row_of[x] for x in own]) for own in (headings, titles))
    )
    everything = text.matrix + heading.matrix + title.matrix
    section = pool.section_sum(text.matrix.T).T + heading.matrix + title.matrix
    fields = {
        "all": saturated(everything, text.lengths + heading.lengths + title.lengths).T,
        "section": saturated(section, pool.section_sum(text.lengths) + heading.lengths).T,
    }
    held = (everything > 0).astype(np.float32).T

    found: Features = {"length": np.log1p(text.lengths) - np.log1p(text.lengths).mean()}
    # Each distinct query is matched once, whatever roles it has.
    weight = vocabulary.weights(list(queries.bags.values()))
    asked = (weight > 0).astype(np.float32)
    matches = {name: relative(weight @ field) for name, field in fields.items()}
    matches["covered"] = weight @ held / (weight.sum(axis=1, keepdims=True) + 1e-9)
    for name, field in {"text": text, "heading": heading, "title": title}.items():
        matches[f"share of {name}"] = asked @ field.matrix.T / (field.lengths + 1)
    pairs = np.array([counts.shared_pairs(row_of[q], vocabulary)[:count] for q in queries.bags])
    matches["pairs"], matches["pairs covered"] = relative(pairs), pairs
    for role in ROLES:
        found |= {f"{role}: {name}": values[queries.rows(role)] for name, values in matches.items()}

    issue = weight[queries.rows("issue")]
    # Among the best candidates, the terms that they do not share decide.
    leaders = held[:, np.argsort(-found["context: all"][0])[:_LEADERS]]
    telling = np.log((leaders.shape[1] + 1) / (leaders.sum(axis=1) + 1))
    is_generated = np.array([[bool(planned.queries)] for planned in queries.question.issues])
    # Words decide where the question uses the statute's own, and meaning where it does not.
    echoed = found["generated_query: pairs covered"].max(axis=1, keepdims=True)
    return found | {
        "issue: telling terms": relative(issue * telling @ fields["all"]),
        "has generated query": is_generated,
        "all, if echoed": echoed * found["generated_query: all"],
    }
