"""Where each figure of a sentence comes from."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from hereunder.checking.arithmetic import is_derived
from hereunder.citations.editorial import without_notes
from hereunder.languages import LANGUAGES, any_of
from hereunder.languages.scripts import is_east_asian
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure, figures_in

Origin = Literal["law", "facts", "calculated", "nowhere"]

_LIMIT_BEFORE = lazy_pattern(rf"{any_of(lambda each: each.claims.before_limit)}\s?$", re.I)
_LIMIT_AFTER = lazy_pattern(rf"\s?{any_of(lambda each: each.claims.after_limit)}")
_RULE = lazy_pattern(any_of(lambda each: each.claims.obligation), re.I)
_WORD = lazy_pattern(r"\s?([^\W\d_]{3,5})")


@lru_cache(maxsize=256)
def _figures_of(text: str) -> list[Figure]:
    return figures_in(without_notes(text, keep_offsets=True))


def origins(sentence: str, law: str, facts: str) -> Iterator[tuple[Figure, Origin]]:
    stated, in_law, in_facts = figures_in(sentence), _figures_of(law), _figures_of(facts)
    for figure in stated:
        if any(figure.agrees_with(known) for known in in_law):
            yield figure, "law"
        elif _only_enumerates(figure, sentence, in_law, law):
            continue
        elif any(figure.agrees_with(known) for known in in_facts):
            yield (
                figure,
                "nowhere" if _replaces_limit(figure, sentence, stated, in_law) else "facts",
            )
        else:
            yield (
                figure,
                "calculated" if is_derived(figure, in_law, in_facts, stated) else "nowhere",
            )


def alternatives(figure: Figure, law: str) -> list[str]:
    """The law's figures that this one may have been meant for."""
    alike = (
        " ".join(known.written.split())
        for known in _figures_of(law)
        if figure.kind in (known.kind, "number")
    )
    return list(dict.fromkeys(alike))


def figure_fault(figure: Figure, law: str) -> str:
    instead = (
        f", which has {', '.join(others[:6])}" if (others := alternatives(figure, law)) else ""
    )
    return f'"{" ".join(figure.written.split())}" is not in the cited text{instead}'


def _only_enumerates(figure: Figure, sentence: str, in_law: Sequence[Figure], law: str) -> bool:
    """ "Three exceptions" is the writer's own count, unless the law counts the same thing."""
    if figure.unit != "count" or figure.value > 12 or not figure.written.isalpha():
        return False
    if is_east_asian(figure.written[0]):
        return False
    return all(
        _counted(figure, sentence) != _counted(known, law)
        for known in in_law
        if known.unit == "count"
    )


def _counted(figure: Figure, text: str) -> str:
    return word[1].lower() if (word := _WORD.match(text, figure.end)) else ""


def _replaces_limit(
    figure: Figure, sentence: str, stated: Sequence[Figure], in_law: Sequence[Figure]
) -> bool:
    """Whether a figure from the facts stands where the law's own limit should."""
    alike = [known for known in in_law if known.kind == figure.kind]
    if not alike or any(s.agrees_with(known) for s in stated for known in alike):
        return False
    return is_limit(figure, sentence)


def is_limit(figure: Figure, sentence: str) -> bool:
    before = _LIMIT_BEFORE.search(sentence, max(0, figure.start - 24), figure.start)
    return bool(before or _LIMIT_AFTER.match(sentence, figure.end))


def states_rule(figure: Figure, sentence: str) -> bool:
    """Whether a figure is given as what someone must do or has time for, not as what happened."""
    has_time = any(
        re.search(f"{before}$", sentence[: figure.start]) and sentence.startswith(after, figure.end)
        for before, after in filter(None, (each.claims.time_allowed for each in LANGUAGES))
    )
    return figure.kind in ("period", "money", "percent") and bool(
        _RULE.search(sentence) or has_time
    )
