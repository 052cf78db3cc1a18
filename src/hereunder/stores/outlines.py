"""What a store keeps beside each case, so that a new law's cases are found without reading all."""

import string
from typing import NamedTuple

import orjson

from hereunder.languages.scripts import ARAEA
from hereunder.patterns import lazy_pattern
from hereunder.protocols import CaseOutline
from hereunder.types.cases import Case

_WIDE_MARKS = lazy_pattern(f"[\xa0·’–—{ARAEA}・、，（）《》〈〉「」\u3000]")
_MARKS = (string.punctuation + string.whitespace).encode()
_NOT_CAPITALS = bytes(set(range(256)) - set((string.ascii_uppercase + string.digits).encode()))


class Ties(NamedTuple):
    laws: list[str]  # those that it is linked to
    waiting: list[str]  # what it rests on that has no link yet, or not all of its links
    is_read: bool  # whether each of those has been looked up


def outline_of(case: Case) -> CaseOutline:
    entries = waiting(case)
    laws = sorted({link.law for link in case.links})
    ties = orjson.dumps([laws, entries, set(entries).issubset(case.unlinked)])
    return case.id, ties, name_letters(citing_text(case))


def ties_from(packed: bytes) -> Ties:
    return Ties(*orjson.loads(packed))


def waiting(case: Case) -> list[str]:
    done = {link.written for link in case.links}.difference(case.unlinked)
    return [entry for entry in case.rests_on if entry not in done]


def citing_text(case: Case) -> str:
    return "\n\n".join((case.source, case.facts, case.question, case.answer, case.support))


def name_letters(text: str) -> bytes:
    """The text in lower case without spaces or marks, then its capitals. Bytes make this quick."""
    plain = text if text.isascii() else _WIDE_MARKS.sub("", text)
    letters = plain.casefold().encode().translate(None, _MARKS)
    return letters + b" " + plain.encode().translate(None, _NOT_CAPITALS)


def spellings(key: str) -> set[bytes]:
    """What `name_letters` has for a law's name, given as its key. A short one is an acronym."""
    name = key.encode()
    return {name} if len(name) > 5 else {name, name.upper()} if len(name) > 3 else {name.upper()}
