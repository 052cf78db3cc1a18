"""How a candidate's text, section, heading and act share words with the question."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from hereunder.arrays import Array, relative
from hereunder.search.candidates import Queries
from hereunder.search.features.pool import Features, Pool
from hereunder.search.matching import Vocabulary, saturated
from hereunder.text.tokens import terms

_LEADERS = 20
_ENDING = 12  # terms: what is asked usually comes after the circumstances


class _Field(NamedTuple):
    matrix: Array  # by candidate and term
    lengths: Array


def word_features(
    pool: Pool, titles: Sequence[str], queries: Queries, vocabulary: Vocabulary
) -> Features:
    # The text of each candidate comes first, then each distinct label and query once.
    roles, count = queries.by_role(), len(pool.provisions)
    headings = [p.heading for p in pool.provisions]
    chapters = [" ".join(p.parents[-2:]) for p in pool.provisions]
    labels = dict.fromkeys(chain(headings, chapters, titles, queries.bags))
    row_of = {label: row for row, label in enumerate(labels, count)}
    counts = vocabulary.found_in([*(f"{p.lead_in} {p.text}" for p in pool.provisions), *labels])
    text = _Field(counts.matrix[:count], counts.lengths[:count])
    heading, chapter, title = (
        _Field(counts.matrix[rows], counts.lengths[rows])
        for rows in (np.array([row_of[x] for x in own]) for own in (headings, chapters, titles))
    )
    everything = text.matrix + heading.matrix + title.matrix
    section = pool.section_sum(text.matrix.T).T + heading.matrix + title.matrix
    fields = {
        "all": saturated(everything, text.lengths + heading.lengths + title.lengths).T,
        "text": saturated(text.matrix, text.lengths).T,
        "section": saturated(section, pool.section_sum(text.lengths) + heading.lengths).T,
        "heading": saturated(heading.matrix, heading.lengths).T,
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
    weights = {}
    for role, texts in roles.items():
        rows = np.array([list(queries.bags).index(query) for query in texts])
        weights[role] = weight[rows]
        found |= {f"{role}: {name}": values[rows] for name, values in matches.items()}

    issue, whole = weights["issue"], weights["whole"]
    # Among the best candidates, and within a section, the terms that they do not share decide.
    leaders = held[:, np.argsort(-found["whole: all"][0])[:_LEADERS]]
    telling = np.log((leaders.shape[1] + 1) / (leaders.sum(axis=1) + 1))
    unshared = held / np.maximum(pool.section_sum(held), 1)
    distinct = issue / np.maximum((issue > 0).sum(axis=0), 1) ** 2
    ending = issue * _lateness(queries.issues, vocabulary)
    return found | {
        "whole: title": relative(whole @ saturated(title.matrix, title.lengths).T),
        "whole: chapter": relative(whole @ saturated(chapter.matrix, chapter.lengths).T),
        "issue: telling terms": relative(issue * telling @ fields["all"]),
        "issue: terms that its section lacks": relative(issue @ unshared),
        "issue: lead in section": found["issue: text"] - pool.section_max(found["issue: text"]),
        "issue: terms that other issues lack": relative(distinct @ fields["all"]),
        "issue: last terms": relative(ending @ fields["all"]),
        "issue: last terms in heading": relative(ending @ fields["heading"]),
        "issue: size": np.log1p((issue > 0).sum(axis=1, keepdims=True)),
        "has rule": (np.array(queries.issues) != np.array(queries.rules))[:, None],
    }


def _lateness(issues: Sequence[str], vocabulary: Vocabulary) -> Array:
    rows = np.zeros((len(issues), len(vocabulary.ids)), dtype=np.float32)
    for row, issue in zip(rows, issues, strict=True):
        ids = [vocabulary.ids[term] for term in terms(issue) if term in vocabulary.ids]
        row[ids] = np.exp(-np.arange(len(ids))[::-1] / _ENDING)
    return rows
