"""How a candidate's text, section, heading and act share words with the question."""

from collections.abc import Sequence

import numpy as np

from hereunder.retrieval.candidates import Queries
from hereunder.retrieval.features.pool import Features, Pool
from hereunder.retrieval.matching import Array, Counts, Vocabulary, relative, saturated
from hereunder.text.tokens import terms

_LEADERS = 20
_ENDING = 12  # terms: what is asked usually comes after the circumstances


def word_features(
    pool: Pool, titles: Sequence[str], queries: Queries, vocabulary: Vocabulary
) -> Features:
    text = Counts.of([f"{p.lead_in} {p.text}" for p in pool.provisions], vocabulary)
    heading = Counts.of([p.heading for p in pool.provisions], vocabulary)
    chapter = Counts.of([" ".join(p.parents[-2:]) for p in pool.provisions], vocabulary)
    title = Counts.of(titles, vocabulary)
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
    weights = {}
    for role, texts in queries.by_role().items():
        weight = weights[role] = vocabulary.weights([queries.bags[query] for query in texts])
        asked = (weight > 0).astype(np.float32)
        found |= {f"{role}: {name}": relative(weight @ field) for name, field in fields.items()}
        found[f"{role}: covered"] = weight @ held / (weight.sum(axis=1, keepdims=True) + 1e-9)
        for name, counts in {"text": text, "heading": heading, "title": title}.items():
            found[f"{role}: share of {name}"] = asked @ counts.matrix.T / (counts.lengths + 1)
        pairs = np.array([text.shared_pairs(vocabulary.pairs(q), vocabulary) for q in texts])
        found[f"{role}: pairs"], found[f"{role}: pairs covered"] = relative(pairs), pairs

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
