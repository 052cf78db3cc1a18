"""Acronyms that people type and statutes spell out, such as DPO for a data protection officer."""

import re
from collections import Counter
from collections.abc import Iterable

from hereunder.patterns import lazy_pattern

# In capitals, or opening with consonants that no English word does.
_ACRONYM = lazy_pattern(
    r"\b([A-Z]{3,6}|(?![aeiouy]|.[aeiouyhlrw]|s[ckmnpqt][aeiouylr]|kn|ps)[a-z]{3,5}?)s?\b"
)
_JOINING_WORDS = frozenset("a an and by for in of on or the to with".split())


def acronyms_in(text: str) -> list[str]:
    return list(dict.fromkeys(found.lower() for found in _ACRONYM.findall(text)))


def spelled_out(headings: Iterable[str]) -> dict[str, str]:
    """For the initials of each run of words in a heading, the run that most headings have."""
    runs: Counter[tuple[str, ...]] = Counter()
    for heading in headings:
        words = re.findall(r"[a-z]+|[^\sa-z-]", heading.lower())
        runs.update(
            run
            for size in range(3, 7)
            for start in range(len(words) - size + 1)
            if _JOINING_WORDS.isdisjoint(run := tuple(words[start : start + size]))
        )
    return {"".join(w[0] for w in run): " ".join(run) for run, _ in reversed(runs.most_common())}
