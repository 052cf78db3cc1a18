"""What a figure is given as: a floor or a ceiling, a period or its extension, and from when."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from hereunder.languages import LANGUAGES, any_of
from hereunder.languages.checking import RoleCues
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure

# Each with the side on which it limits a figure, and how a finding names it.
BOUNDS = {
    "latest": (-1, "at the latest"),
    "earliest": (1, "at the earliest"),
    "most": (-1, "at most"),
    "least": (1, "at least"),
    "under": (-1, "less than"),
    "over": (1, "more than"),
    "exactly": (0, "exactly"),
}
_REACH = 110  # characters


def _by_key(table: Callable[[RoleCues], Mapping[str, str]], keys: Iterable[str]) -> str:
    groups = (
        f"(?P<{key}>{any_of(lambda each: table(each.claims.roles).get(key, ''))})"  # noqa: B023
        for key in keys
    )
    return f"(?:{'|'.join(groups)})"


_FILLER = any_of(lambda each: each.claims.roles.filler)
_BEFORE = lazy_pattern(
    rf"{_by_key(lambda cues: cues.bound_before, BOUNDS)}(?:\s?{_FILLER}){{0,6}}[\s:]{{0,2}}$", re.I
)
_AFTER = lazy_pattern(_by_key(lambda cues: cues.bound_after, BOUNDS), re.I)
_NOUN = lazy_pattern(_by_key(lambda cues: cues.bound_nouns, BOUNDS), re.I)
_DIRECTION = lazy_pattern(_by_key(lambda cues: cues.direction, ("back", "on")), re.I)
_EVENTS = [lazy_pattern(each.claims.roles.event or "(?!)", re.I) for each in LANGUAGES]
_EXTENSION = lazy_pattern(any_of(lambda each: each.claims.roles.extension), re.I)
_ASIDE = lazy_pattern(r"^ ?[(（][^()（）]{1,100}[)）]|^[)）]")
_SINCE_BREAK = lazy_pattern(r"[^,;，；。\n\d]*$")


class Role(NamedTuple):
    bound: str = ""  # "most", "least", "under", "over" or "exactly"
    direction: str = ""  # a period runs "back" from its event or "on" from it
    event: str = ""
    is_extension: bool = False

    @property
    def side(self) -> int:
        return BOUNDS[self.bound][0] if self.bound else 0

    @property
    def is_strict(self) -> bool:
        return self.bound in ("under", "over")

    @property
    def described(self) -> str:
        return BOUNDS[self.bound][1] if self.bound else ""


def role_of(figure: Figure, text: str, context: str = "") -> Role:
    before = text[max(0, figure.start - _REACH) : figure.start]
    after = _ASIDE.sub("", text[figure.end : figure.end + 2 * _REACH], count=1)[:_REACH]
    if "|" in context:  # of a table's head, only its own column speaks of it
        column = text.count("|", 0, figure.start)
        heads = context.split("|")
        is_shared = not any(map(str.isdigit, "".join(text.split("|")[:column])))
        context = (
            "|".join(heads[: column + 1]) if is_shared else "".join(heads[column : column + 1])
        )
    bound = _bound(before, after, "" if figure.unit in ("label", "date") else context)
    if figure.kind != "period":
        return Role({"latest": "most", "earliest": "least"}.get(bound, bound))
    marked = f"{before}<<{figure.written}>>{after}"
    directions = [found.lastgroup for found in _DIRECTION.finditer(marked)]
    direction = "back" if "back" in directions else "on" if directions else ""
    if bound in ("latest", "earliest"):  # "no later than 30 days before" is at least 30 days
        bound = "most" if (bound == "latest") != (direction == "back") else "least"
    events = (pattern.search(marked) for pattern in _EVENTS)
    event = next((found[found.lastindex or 0] for found in events if found), "")
    return Role(bound, direction, event, _EXTENSION.search(marked) is not None)


def _bound(before: str, after: str, context: str) -> str:
    adjacent = [found for found in (_BEFORE.search(before), _AFTER.match(after)) if found]
    keys = [str(found.lastgroup) for found in adjacent]
    if keys:  # "more than 3 days" and "at most" together: the second holds the negation
        return keys[-1] if keys[0] in ("over", "under") else keys[0]
    clause = _SINCE_BREAK.search(before)
    for words in (clause[0] if clause else "", context):
        if len(nouns := {str(found.lastgroup) for found in _NOUN.finditer(words)}) == 1:
            return nouns.pop()
    return ""


def without_bounds(text: str, figures: Iterable[Figure]) -> str:
    """The "not" of "shall not exceed" belongs to the figure, and denies nothing."""
    letters = list(text)
    for figure in figures:
        before = _BEFORE.search(text, max(0, figure.start - _REACH), figure.start)
        for found in filter(None, (before, _AFTER.match(text, figure.end))):
            letters[found.start() : found.end()] = " " * len(found[0])
    return "".join(letters)
