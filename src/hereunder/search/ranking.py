"""Ranking in two stages. The first picks a shortlist by words, stored vectors and cases. The
built-in encoder then reads each provision on it beside the question, and the second orders them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from hereunder.arrays import Array, softmax
from hereunder.catalog import Catalog
from hereunder.errors import ModelUnavailableError
from hereunder.models.builtin import BuiltinEncoder
from hereunder.search.candidates import CandidateSet
from hereunder.search.exact_words import with_exact_words
from hereunder.search.features.meaning import late_features, second_reading
from hereunder.search.features.pool import Features, Pool, stacked
from hereunder.search.features.structure import neighbour_features
from hereunder.search.queries import Queries
from hereunder.search.ranker import Ranker, Weights

_SHORTLIST, _ROUGH_SHORTLIST = 24, 40  # where stored vectors guide the choice, and where none do
_READ_AGAIN = 12  # for the first issue, and half as many for each other
_VAGUE_MATCH = 0.3  # the score that the encoders were trained to give to "no provision"
_EXCLUDED = -1e4  # log odds


@dataclass(frozen=True, slots=True)
class Shortlist:
    places: Array  # in the candidate set
    pool: Pool
    features: Features
    guess: Array  # log odds by issue and candidate, which the second stage corrects
    is_read: bool
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Ranked:
    """Arrays are by issue and candidate."""

    candidates: CandidateSet
    shortlist: Shortlist
    scores: Array  # log odds on the shortlist, before any tuning
    probabilities: Array  # on the shortlist
    overall: Array  # probabilities of every candidate


def rank(
    candidates: CandidateSet,
    catalog: Catalog,
    encoder: BuiltinEncoder | None,
    weights: Weights,
    tuned: Ranker | None,
) -> Ranked:
    first = first_stage(candidates, weights.first_stage)
    shortlist = shortlisted(candidates, first, catalog, encoder)
    second = weights.by_meaning if shortlist.is_read else weights.by_words
    scores = second_stage(second.ranker, shortlist, candidates.queries)
    probabilities = softmax(scores_of(tuned, shortlist.features, scores) if tuned else scores)
    probabilities = _settled(probabilities, shortlist.features)
    # The rest keep their order, below the shortlist.
    first = with_exact_words(first, candidates.features, candidates.queries)
    overall = softmax(first) * probabilities.min(axis=1, keepdims=True)
    overall[:, shortlist.places] = probabilities
    return Ranked(candidates, shortlist, scores, probabilities, overall)


def first_stage(candidates: CandidateSet, rankers: Mapping[str, Ranker]) -> Array:
    return scores_of(rankers[found_by(candidates)], candidates.features, priors_of(candidates))


def second_stage(ranker: Ranker, shortlist: Shortlist, queries: Queries) -> Array:
    scores = scores_of(ranker, shortlist.features, shortlist.guess)
    return with_exact_words(scores, shortlist.features, queries) if shortlist.is_read else scores


def found_by(candidates: CandidateSet) -> str:
    if "expanded" in candidates.features:
        return "expansion"
    return "vectors" if candidates.features["embedded"][0] else "words"


def scores_of(ranker: Ranker, features: Features, known: Array) -> Array:
    scores: Array = known + ranker.scores(stacked(features, ranker.features, *known.shape))
    return scores


def _allowed(candidates: CandidateSet) -> Array:
    """An issue that cites provisions is about those."""
    keys = candidates.pool.keys
    cited = np.array([np.isin(keys, list(own)) for own in candidates.mentions.confined_to])
    return np.where(cited | ~cited.any(axis=1, keepdims=True), 0, _EXCLUDED).astype(np.float32)


def priors_of(candidates: CandidateSet) -> Array:
    priors: Array = _allowed(candidates) + candidates.features["prior of part"]
    return priors


def shortlisted(
    candidates: CandidateSet, first: Array, catalog: Catalog, encoder: BuiltinEncoder | None
) -> Shortlist:
    queries, likely = candidates.queries, softmax(first)
    encoder = encoder and encoder.for_language(queries.language)
    size = _SHORTLIST if found_by(candidates) == "vectors" else _ROUGH_SHORTLIST
    size += size * min(len(first) - 1, 8) // 4
    wanted = softmax(with_exact_words(first, candidates.features, queries))
    wanted = wanted + candidates.features.get("settled", 0)
    places = np.sort(np.argsort(-wanted.max(axis=0), kind="stable")[:size])
    pool = Pool.of([candidates.pool.provisions[n] for n in places])
    found = {
        name: values if values.shape[-1] == 1 else values[..., places]
        for name, values in candidates.features.items()
    }
    found["first stage"] = guess = np.log(likely[:, places] + 1e-6)
    warnings: tuple[str, ...] = ()
    if encoder:
        try:
            found |= late_features(encoder, queries, pool.provisions)
            # A question that matches well by itself needs its facts less than "Can they do that?".
            specific = found["issue: match"].max(axis=1, keepdims=True) - _VAGUE_MATCH
            own = found["issue: match gap"] - found["generated_query: match gap"]
            found["issue's own match, if specific"] = own * specific.clip(0)
            guess = (
                guess / 2
                + found["generated_query: match gap"] / 2
                + found["context: match gap"] / 4
            )
            if encoder.second:
                count = _READ_AGAIN + _READ_AGAIN * min(len(first) - 1, 8) // 2
                best = np.argsort(-softmax(guess).max(axis=0), kind="stable")[:count]
                found |= second_reading(encoder.second, queries, pool.provisions, best, found)
        except ModelUnavailableError as error:
            encoder, warnings = None, (f"The provisions were ranked by words alone. {error}",)
    found |= neighbour_features(pool, softmax(guess), catalog.keys_cited_by)
    found["penalty for a likely rule"] = found["penalty asked and stated"] * found["refers to"]
    guess = guess + _allowed(candidates)[:, places]
    return Shortlist(places, pool, found, guess, encoder is not None, warnings)


def _settled(probabilities: Array, features: Features) -> Array:
    """What a person approved for this very question holds. A case does not say which provision is
    for which issue, so the best-matching pairs go together, and an issue may have none."""
    if "settled" not in features:
        return probabilities
    # By each issue's own words, since the case makes its provisions likely for all of them.
    fits = 1 + features["issue: covered"] + features.get("issue: match", 0) + probabilities / 10
    pairs, probabilities = np.where(features["settled"], fits, -1), probabilities.copy()
    features["settled"] = chosen = np.zeros(pairs.shape, bool)
    while pairs.max() >= 0:
        issue, candidate = np.unravel_index(pairs.argmax(), pairs.shape)
        chosen[issue, candidate] = True
        probabilities[issue] = 0.01 * probabilities[issue] + 0.99 * chosen[issue]
        pairs[issue], pairs[:, candidate] = -1, -1
    # An issue that is left over is not offered what the case gave to another.
    probabilities[np.outer(~chosen.any(axis=1), chosen.any(axis=0))] *= 1e-6
    probabilities /= probabilities.sum(axis=1, keepdims=True)
    return probabilities
