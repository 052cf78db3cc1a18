"""How near a candidate is to the question in meaning."""

from collections.abc import Sequence

import numpy as np

from hereunder.arrays import Array
from hereunder.models.builtin import BuiltinEncoder
from hereunder.search.features.pool import Features, Pool
from hereunder.search.queries import ROLES, Queries
from hereunder.stores.entries import passage_of
from hereunder.types.law import Provision

SCALE = 20  # turns the built-in encoders' scores into log odds, as in their training
_OPENING = 12  # tokens: about a provision's heading


def cosine_features(pool: Pool, queries: Queries, cosines: Array) -> Features:
    """From stored vectors, with NaN where there is none. Each encoder spreads its cosines in its
    own way, so they are standardised, and any encoder's then mean the same to the ranker."""
    embedded = ~np.isnan(cosines[0])
    gaps = np.zeros(cosines.shape, np.float32)
    if embedded.any():
        known = cosines[:, embedded]
        # Beside candidates that have a vector, one that lacks it counts as middling.
        filled = np.where(embedded, cosines, known.mean(axis=1, keepdims=True))
        gaps = (filled - known.max(axis=1, keepdims=True)) / (known.std(axis=1)[:, None] + 1e-6)
    found: Features = {"embedded": np.full(1, embedded.any())}
    for role in ROLES:
        found[f"{role}: cosine gap"] = gap = gaps[queries.rows(role)]
        found[f"{role}: section's cosine gap"] = pool.section_max(gap)
    return found


def late_features(
    encoder: BuiltinEncoder, queries: Queries, provisions: Sequence[Provision]
) -> Features:
    """By late interaction: each token of a query takes its best match among a candidate's."""
    asked = encoder.queries(list(queries.bags))
    read = encoder.passages(list(map(passage_of, provisions)))
    tokens = np.concatenate([passage.token_vectors() for passage in read])
    sizes = np.array([len(passage.tokens) for passage in read])
    starts = sizes.cumsum() - sizes
    is_opening = np.arange(len(tokens)) - starts.repeat(sizes) < _OPENING
    vectors, rows = np.stack([passage.vector for passage in read]), []
    for query in asked:
        cosines = query.token_vectors() @ tokens.T
        best, weights = np.maximum.reduceat(cosines, starts, 1), query.importance
        weights, echoed = weights / weights.sum(), cosines.max(axis=0)
        rows.append(
            {
                "match": weights @ best,
                "vector match": vectors @ query.vector,
                "weakest match": -np.log(weights @ np.exp(-5 * best)) / 5,
                "text matched": np.add.reduceat(echoed, starts) / sizes,
                "opening matched": np.add.reduceat(echoed * is_opening, starts) / _OPENING,
            }
        )
    found: Features = {}
    for role in ROLES:
        for name in rows[0]:
            values = np.array([rows[row][name] for row in queries.rows(role)])
            found[f"{role}: {name}"] = values
            found[f"{role}: {name} gap"] = SCALE * (values - values.max(axis=1, keepdims=True))
    return found


def second_reading(
    encoder: BuiltinEncoder,
    queries: Queries,
    provisions: Sequence[Provision],
    places: Array,
    first: Features,
) -> Features:
    """How another encoder would correct the first reading of the provisions at some places."""
    second = late_features(encoder, queries, [provisions[n] for n in places])
    found: Features = {}
    for name in (f"{role}: {measure}" for role in ROLES for measure in ("match", "vector match")):
        change = second[name] - first[name][:, places]
        usual = change.mean(axis=1, keepdims=True)
        found[f"{name}, second reading"] = gain = np.zeros(first[name].shape, np.float32)
        gain[:, places] = SCALE * (change - usual)
        found[f"{name}, second reading's level"] = usual
    return found
