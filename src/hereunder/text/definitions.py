"""Defined terms: where a text defines one, and where another text uses it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from hereunder.text.limit_words import limit_words


class Definition(NamedTuple):
    term: str
    start: int
    end: int
    local: bool  # it holds only in its own section
    nickname: bool  # it only shortens a name in passing, as 이하 "위원회"라 한다 does


_LABEL_BEFORE = re.compile(
    r"(?:\(\w{1,4}\)|\b\d{1,3}(?:의\d+)?\.)\s{0,3}(?:[Tt]he (?:term|word) )?$"
)
_SENTENCE_END = re.compile(r"\n|[.。;；]\s|。")
_OWN_END = re.compile(r"[.;]\s*?\n(?!\s*\(?\w{1,4}[.)]\s)|。(?!\s*[(（])")
# A Korean term may carry a particle, but must not run on into a longer noun.
_KOREAN_AFTER = re.compile(
    r"[^가-힣]|$|[이가은는을를의에과와로으만도나인별간등또및]|부터|까지|보다"
)
_PLURAL_AFTER = re.compile(r"(?:e?s|e?n|e)?(?![^\W\d]|-\w)")


@cache
def _patterns(language: str) -> tuple[list[re.Pattern[str]], re.Pattern[str]]:
    words = limit_words(language)
    return [re.compile(p, re.I) for p in words.definitions], re.compile(words.local, re.I)


def definitions_in(text: str, language: str, lead_in: str = "") -> list[Definition]:
    patterns, local = _patterns(language)
    matches = {m.start(1): m for pattern in reversed(patterns) for m in pattern.finditer(text)}
    found = [matches[position] for position in sorted(matches)]
    full = [match for match in found if not match[0].startswith("이하")]
    starts = [_start(text, match) for match in full]
    opening = f"{lead_in} {text[: full[0].start(1)]}"[:160] if full else ""
    definitions = []
    for match, start, limit in zip(full, starts, [*starts[1:], len(text)], strict=False):
        limit = limit if limit > match.end() else len(text)
        stop = _OWN_END.search(text, match.end(), limit)
        end = len(text[: stop.start() + 1 if stop else limit].rstrip())
        is_local = bool(local.search(opening) or local.search(text, start, match.start(1)))
        definitions.append(Definition(match[1].strip(), start, end, is_local, False))
    for match in found:
        if match[0].startswith("이하"):
            is_local = local.search(match[0]) is not None
            end = match.end() + text.startswith(")", match.end())
            definitions.append(Definition(match[1], _start(text, match), end, is_local, True))
    return definitions


def _start(text: str, match: re.Match[str]) -> int:
    at = match.start(1) - (text[match.start(1) - 1 : match.start(1)] in tuple("‘“\"„'"))
    near = max(0, at - 400)
    if label := _LABEL_BEFORE.search(text, max(0, at - 20), at):
        return label.start()
    return max((end.end() for end in _SENTENCE_END.finditer(text, near, at)), default=near)


def terms_used(text: str, terms: Iterable[str]) -> Iterator[str]:
    """Of lower-case terms, longest first, those that stand in the text other than inside another."""
    text = " ".join(text.lower().split())
    for term in terms:
        stem = term[:-1] if term.endswith("y") and term not in text else term
        if stem not in text:
            continue
        stem += "ies" * (stem != term)
        places = [m.start() for m in re.finditer(re.escape(stem), text)]
        if places := [at for at in places if _is_whole(text, at, at + len(stem))]:
            yield term
            for at in places:
                text = text[:at] + "\0" * len(stem) + text[at + len(stem) :]


def _is_whole(text: str, start: int, end: int) -> bool:
    if "\u3400" <= text[start] <= "\u9fff":
        return True
    after = _KOREAN_AFTER if "가" <= text[end - 1] <= "힣" else _PLURAL_AFTER
    runs_on = start > 0 and text[start - 1].isalpha() and text[start - 1] != "ㆍ"
    return not runs_on and after.match(text, end) is not None
