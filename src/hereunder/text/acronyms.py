"""Acronyms that people type and statutes spell out, such as DPO for a data protection officer."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from hereunder.languages import any_of, words_of
from hereunder.patterns import lazy_pattern

_ACRONYM = lazy_pattern(rf"\b([A-Z]{{3,6}}|{any_of(lambda each: each.questions.acronym)})s?\b")


def acronyms_in(text: str) -> list[str]:
    return list(dict.fromkeys(found.lower() for found in _ACRONYM.findall(text)))


def glossed(text: str, meanings: Mapping[str, str]) -> str:
    """The text, with the meaning of each of those acronyms in brackets after it."""

    def gloss(found: re.Match[str]) -> str:
        meaning = meanings.get(found[1].lower())
        return f"{found[0]} ({meaning})" if meaning else found[0]

    return _ACRONYM.sub(gloss, text)


def spelled_out(headings: Iterable[str]) -> dict[str, str]:
    """For the initials of each run of words in a heading, the run that most headings have."""
    joining = frozenset(words_of(lambda each: each.questions.non_acronym_words))
    runs: Counter[tuple[str, ...]] = Counter()
    for heading in headings:
        words = re.findall(r"[a-z]+|[^\sa-z-]", heading.lower())
        runs.update(
            run
            for size in range(3, 7)
            for start in range(len(words) - size + 1)
            if joining.isdisjoint(run := tuple(words[start : start + size]))
        )
    return {"".join(w[0] for w in run): " ".join(run) for run, _ in reversed(runs.most_common())}
