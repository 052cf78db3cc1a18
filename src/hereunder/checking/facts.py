"""The parts of a memo that state the matter, whose figures are the client's and not the law's."""

import re
from collections.abc import Iterator

from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern

_LABEL = lazy_pattern(
    rf"[#\s]{{0,8}}(?:[\dIVX]{{1,4}}[.)]\s?|{any_of(lambda each: each.claims.heading_number)})?"
    rf"{any_of(lambda each: each.claims.facts_heading_prefix)}?"
    rf"{any_of(lambda each: each.claims.facts_heading)}\s*(?P<inline>[:：].*)?",
    re.I,
)
_HEADING = lazy_pattern(
    r"#.*|[^\d“\"]?[^.!?。？！,，:：]{0,28}[^\W\d]|[\dIVX]{1,4}[.)] [^.!?。,]{1,40}"
)


def fact_spans(text: str) -> Iterator[tuple[int, int]]:
    """What stands under a heading such as "Facts" or "Question", up to the next heading."""
    opened: int | None = None
    for line in re.finditer(r".*\S", text):
        label = _LABEL.fullmatch(line[0])
        is_first = opened is not None and not text[opened : line.start()].strip()
        if opened is not None and (label or (not is_first and _HEADING.fullmatch(line[0]))):
            yield opened, line.start()
            opened = None
        if label and len(label["inline"] or "") > 1:
            yield line.span()
        elif label:
            opened = line.end()
    if opened is not None:
        yield opened, len(text)
