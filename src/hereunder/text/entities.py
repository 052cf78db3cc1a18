"""The acts, cases, courts and parties that a passage names, found by their form."""

from hereunder.citations.judgments import NEUTRAL
from hereunder.patterns import lazy_pattern

_NAME = r"[A-Z][\w'’&-]*"
_NAMES = rf"{_NAME}(?: (?:(?:of|and|for|the|v|&) ){{0,2}}\(?{_NAME}\)?){{0,12}}"
_PATTERN = lazy_pattern(
    "|".join(
        (
            r"[「《]([^」》\n]{2,60})[」》]",  # a title in title brackets
            f"({NEUTRAL})",
            r"[\"“‘]([^\"”’\n]{4,40})[\"”’]",  # a quoted term
            rf"(?<![\w'’&-])({_NAMES}(?: \d{{4}})?)",  # capitalised words, with the year of an act
        )
    )
)
_SENTENCE_START = lazy_pattern(r"(?:^|[.?!:;)\d\n] *)\Z")
_OPENER = lazy_pattern(r"(?:(?:The|In|On|At|A|An|As|By|For|If|It|That|This|See|When|I|the) )+")
MAX_ENTITIES = 40


def entities_in(text: str) -> tuple[str, ...]:
    found: dict[str, None] = {}
    for match in _PATTERN.finditer(text):
        name = match.group(match.lastindex or 0).replace("\n", " ")
        starts_sentence = _SENTENCE_START.search(text, max(0, match.start() - 3), match.start())
        if match.lastindex == 4 and starts_sentence and " " not in name:
            continue
        opener = _OPENER.match(name)
        if len(name := name[opener.end() if opener else 0 :]) > 1:
            found[name] = None
    return tuple(found)[:MAX_ENTITIES]
