"""The recital that explains an issue. It binds nobody, so it stands beside the provision."""

import numpy as np

from hereunder.models.builtin import BuiltinEncoder
from hereunder.search.features.meaning import late_features
from hereunder.search.ranking import Ranked
from hereunder.types.law import Provision


def recital_for(
    ranked: Ranked, issue: int, best: int, encoder: BuiltinEncoder | None
) -> Provision | None:
    """One of the same act that matches the issue better than the chosen provision itself does."""
    queries, chosen = ranked.candidates.queries, ranked.shortlist.pool.provisions[best]
    own = [p for p in ranked.candidates.recitals if p.document_id == chosen.document_id]
    if not (own and encoder and ranked.shortlist.is_read):
        return None
    read = late_features(encoder.for_language(queries.language), queries, own)
    matches = read["context: match"][issue]
    is_better = max(matches) > ranked.shortlist.features["context: match"][issue, best]
    return own[np.argmax(matches)] if is_better else None
