"""How alike two texts of law are, however each was divided into provisions."""

from collections.abc import Iterable
from itertools import groupby

from hereunder.types.law import Provision

EDITED = 0.5  # an edit of a file keeps at least this share of its wording
AMENDED = 0.2  # and another version of the same law at least this
_SAMPLES = 200


def wording(provisions: Iterable[Provision]) -> str:
    """Headings and text, without white space."""
    sections = groupby(provisions, lambda provision: provision.heading)
    text = "".join(heading + "".join(p.text for p in own) for heading, own in sections)
    return "".join(text.split())


def share_kept(old: str, new: str) -> float:
    """Of evenly spaced runs of the old wording, how many the new one has."""
    length = min(32, max(4, len(old) // 40))
    starts = range(0, max(1, len(old) - length + 1), max(1, len(old) // _SAMPLES))
    return sum(old[start : start + length] in new for start in starts) / len(starts)
