"""The blocks of a document: headings, items, rows and paragraphs, and which state the facts."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern

# Placeholders that keep the full stops of citations and quotations from ending a sentence.
CITE, QUOTE = "Ĉ", "Ǫ"

Kind = Literal["heading", "item", "row", "paragraph"]


class Block(NamedTuple):
    start: int  # after its number or bullet
    end: int
    kind: Kind
    is_facts: bool = False


_OTHER_NUMBER = any_of(lambda each: each.claims.heading_number)
_NUMBER = (
    rf"\d{{1,3}}(?:\.\d{{1,3}}){{1,4}}\.?\s+(?![a-z%])|(?:\d{{1,5}}|[IVX]{{1,4}}|[A-Z])[.)]\s+"
    rf"|\[\d{{1,4}}\]\s+|\d{{1,3}}[、．]|{_OTHER_NUMBER}"
    rf"|\d{{1,3}}(?:\t| (?=[A-Z{CITE}][a-z{CITE}]* "
    rf"[a-z{CITE}]))"
)
_OPENING = lazy_pattern(
    rf"\s*(?P<heading>#+\s*)?(?:(?P<bullet>[-+•‣▪◦·–]\s+|\(\w{{1,4}}\)\s+|[a-z가-하][.)]\s+)"
    rf"|(?P<number>{_NUMBER}))?"
)
_FACTS = lazy_pattern(
    rf"[\[【<]?{any_of(lambda each: each.claims.facts_heading_prefix)}?"
    rf"{any_of(lambda each: each.claims.facts_heading)}(?:\s*[:：\]】>]\s*(?P<inline>.*)|\s*)",
    re.I,
)
_LABELLED = lazy_pattern(r"[^\W\d]{2,16}(?: \w{2,12}){0,2}[:：]|[\[【][^\W\d][\w ]{1,12}[\]】]")
_ANALYSIS = lazy_pattern(rf"[\[【]?{any_of(lambda each: each.claims.analysis_heading)}", re.I)
_LONGEST_HEADING = 90


def blocks_in(masked: str) -> Iterator[Block]:
    """The text has one block a line, and its citations and quotations masked."""
    in_facts = False
    for line in re.finditer(r"\S(?:.*\S)?", masked):
        opening = _OPENING.match(line[0])
        assert opening is not None
        words = line[0][opening.end() :]
        if not any(character.isalnum() for character in words):
            continue
        kind: Kind = "item" if opening["bullet"] else "paragraph"
        if words.startswith("|") or " | " in words:
            kind = "row"
        elif opening["heading"] or (kind == "paragraph" and _is_heading(words, in_facts)):
            kind = "heading"
        label = _FACTS.fullmatch(words)
        if label and not label["inline"]:
            kind, in_facts = "heading", True
        elif kind == "heading" or (_LABELLED.match(words) and _ANALYSIS.match(words)):
            in_facts = False
        is_facts = in_facts or label is not None
        yield Block(line.start() + opening.end(), line.end(), kind, is_facts)


def _is_heading(words: str, in_facts: bool) -> bool:
    """Word and PDF keep no mark of one, except that it is short and ends no sentence."""
    plain = re.sub(f"{CITE}+", CITE, words)
    length = len(plain) + 2 * sum(character > "\u2e7f" for character in plain)
    if in_facts and (re.search(r"[\d:：]", plain) or length > _LONGEST_HEADING / 2):
        return False
    return (
        length <= _LONGEST_HEADING
        and plain[-1] not in f".。!！,，;；:：{QUOTE}"
        and not (re.search(r"[.。] ?[(（]", plain))
    )
