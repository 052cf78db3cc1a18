"""Where the quotations in a text are."""

import re
from typing import NamedTuple

from hereunder.languages import LANGUAGES, any_of
from hereunder.patterns import lazy_pattern


class Quotation(NamedTuple):
    start: int  # with its marks
    end: int
    words: str
    closed: bool = True


# What a block quote is given in place of its layout. No text has them: they are not characters.
BLOCK_OPEN, BLOCK_CLOSE = "\ufdd0", "\ufdd1"
# Each opening mark, with those that close it.
_DOUBLE = {k: v for each in LANGUAGES for k, v in each.quotations.double_marks.items()}
_SINGLE = {k: v for each in LANGUAGES for k, v in each.quotations.single_marks.items()}
_TITLE_OPENERS = [pair[0] for each in LANGUAGES for pair in each.quotations.title_marks]
_OPENER = lazy_pattern(
    rf"[{BLOCK_OPEN}{''.join(_DOUBLE)}]|(?<![A-Za-zÀ-ÿ\d)\].])[{''.join(_SINGLE)}](?=\S)"
)
_MARK = lazy_pattern(f"[{''.join(_DOUBLE)}{''.join(_DOUBLE.values())}]")
_SINGLE_MARK = lazy_pattern(r"['‘’](?![A-Za-zÀ-ÿ])|(?<![\w)\]])['‘]|\n\s*\n")
_ACT_NAME = lazy_pattern(f"[^.。]{{0,80}}{any_of(lambda each: each.quotations.title_ending)}")
_NAMING = lazy_pattern(
    f"[(（](?:{any_of(lambda each: each.quotations.before_short_name)}|[ ,:]){{0,6}}$"
)
_AFTER_NAME = lazy_pattern(f" ?[)）]|{any_of(lambda each: each.quotations.after_short_name)}")
_SO_CALLED = lazy_pattern(rf"{any_of(lambda each: each.quotations.so_called)}\s?$")
_LONGEST = 20_000
_LONGEST_SINGLE = 3000


def quotations_in(text: str) -> list[Quotation]:
    """The outermost ones. Apostrophes, the names of acts and (the "Company") quote nothing."""
    found: list[Quotation] = []
    position = 0
    while opener := _OPENER.search(text, position):
        start, mark = opener.start(), opener[0]
        position = start + 1
        if mark in '"”' and text[start - 1 : start].isdigit():  # inches
            continue
        if mark == BLOCK_OPEN:
            end = text.find(BLOCK_CLOSE, start) + 1 or None
        else:
            end = (_close_single if mark in _SINGLE else _close_double)(text, start)
        if end is None:
            if mark in _DOUBLE:
                found.append(Quotation(start, start + 1, "", closed=False))
            continue
        position, words = end, text[start + 1 : end - 1]
        is_act = mark in _TITLE_OPENERS and _ACT_NAME.fullmatch(words)
        is_label = len(words) < 40 and _AFTER_NAME.match(text, end) is not None
        is_label = is_label and _NAMING.search(text, max(0, start - 40), start) is not None
        is_label = is_label or _SO_CALLED.search(text, max(0, start - 16), start) is not None
        if any(c.isalnum() for c in words) and not is_act and not is_label:
            found.append(Quotation(start, end, words))
    return found


def _close_double(text: str, start: int) -> int | None:
    """By the mark's own partner or, as people mix them, by the other kind."""
    opener = text[start]
    for closer in _DOUBLE[opener]:
        depth = 1
        for found in _MARK.finditer(text, start + 1, start + _LONGEST):
            mark, at = found[0], found.start()
            # A straight mark opens where it follows a space and touches the next word.
            is_leading = text[at - 1] in ' \n\t(["' and text[at + 1 : at + 2].isalnum()
            if mark == opener and (mark != closer or is_leading):
                if text.endswith("\n\n", 0, at) or depth > 3:
                    break
                depth += 1
            elif mark == closer and not (depth := depth - 1):
                return at + 1
    return None


def _close_single(text: str, start: int) -> int | None:
    possessive, depth = None, 0
    for found in _SINGLE_MARK.finditer(text, start + 1, start + _LONGEST_SINGLE):
        at = found.start()
        if found[0][0] == "\n":
            break
        if text[at - 1] in " \n(['‘" and text[at + 1 : at + 2].isalnum():
            if possessive or depth > 2:
                break
            depth += 1
        elif depth:
            depth -= 1
        elif text[at - 1] == "s" and re.match(r" [a-z]", text[at + 1 : at + 3]):
            possessive = possessive or at + 1  # it closes only if no later mark does
        else:
            return at + 1
    return possessive
