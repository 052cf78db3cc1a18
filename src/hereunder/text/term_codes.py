"""The terms of many texts at once, as numbers. They are exactly the terms of `tokens.terms`.

Bigrams are cut from an array of code points. Only the words between them go through Python.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from hereunder.caches import brief_cache
from hereunder.languages import DEFAULT
from hereunder.languages.scripts import JAMO
from hereunder.patterns import lazy_pattern
from hereunder.text.tokens import BIGRAM_SCRIPTS, MARKS, analysed_as, analyser_for, folded

Codes = NDArray[np.int64]

CODE_BITS = 47
_HASHED = 1 << CODE_BITS - 1  # set in the code of every term that is not a bigram

_UNKNOWN, _GAP, _BIGRAM, _WORD, _LETTER, _JOINING = range(6)
_kinds = np.zeros(0x110000, np.uint8)  # by code point, filled in as they are met
_IN_BIGRAM_SCRIPT = lazy_pattern(f"[{BIGRAM_SCRIPTS}]{{1,2}}")
_JOINS_BIGRAMS = lazy_pattern(f"[{BIGRAM_SCRIPTS}{JAMO}]")


@brief_cache
def code_of(term: str) -> int:
    if _IN_BIGRAM_SCRIPT.fullmatch(term):
        return ord(term[0]) << 16 | (ord(term[1]) if len(term) == 2 else 0)
    digest = blake2b(term.encode(errors="surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest) % _HASHED | _HASHED


def term_codes(texts: Sequence[str], language: str = DEFAULT.code) -> tuple[Codes, Codes]:
    """The code of every term of the texts, in order, and how many terms each text has."""
    sizes = np.fromiter(map(len, texts), np.int64, len(texts)) + 1
    joined = " ".join([*texts, ""]).encode("utf-32-le", "surrogatepass")
    points, ends = np.frombuffer(joined, np.uint32), sizes.cumsum()
    kinds = _kinds_of(points)
    _leave_whole(kinds, sizes, ends)
    bigram_places, bigrams = _bigrams(points, kinds == _BIGRAM)
    word_places, words = _words(points, kinds >= _WORD, analysed_as(language))
    totals = bigram_places.searchsorted(ends) + word_places.searchsorted(ends)
    if len(bigrams):
        words = np.insert(bigrams, bigram_places.searchsorted(word_places), words)
    return words, np.diff(totals, prepend=0)


def _kinds_of(points: NDArray[np.uint32]) -> NDArray[np.uint8]:
    if not (kinds := _kinds.take(points)).all():
        for point in set(points[kinds == _UNKNOWN].tolist()):
            _kinds[point] = _kind(chr(point))
        kinds = _kinds.take(points)
    return kinds


def _kind(character: str) -> int:
    normal = folded(character)
    has_mark = any(unicodedata.category(c)[0] == "M" for c in normal)
    if not normal or _JOINS_BIGRAMS.search(normal):
        is_plain = normal == character and _IN_BIGRAM_SCRIPT.match(normal) and not has_mark
        return _BIGRAM if is_plain else _JOINING
    if has_mark:
        return _JOINING
    if re.search(r"[^\W\d]", normal):
        return _LETTER
    return _WORD if re.search(rf"[\d'’{MARKS}]", normal) else _GAP


def _leave_whole(kinds: NDArray[np.uint8], sizes: Codes, ends: Codes) -> None:
    """A text is read word by word if cutting it round its bigrams could change a term."""
    awkward = kinds == _JOINING
    awkward[:-1] |= (kinds[:-1] == _LETTER) & (kinds[1:] == _BIGRAM)
    for text in set(ends.searchsorted(np.flatnonzero(awkward), "right").tolist()):
        part = kinds[ends[text] - sizes[text] : ends[text]]
        part[part == _BIGRAM] = _WORD


def _bigrams(points: NDArray[np.uint32], inside: NDArray[np.bool_]) -> tuple[Codes, Codes]:
    """The last of a run starts no bigram, unless it stands alone."""
    starts = inside.copy()
    starts[1:-1] &= inside[2:] | ~inside[:-2]
    places = np.flatnonzero(starts)
    pairs = points[:-1] << 16 | points[1:] * inside[1:]
    return places, pairs.take(places).astype(np.int64)


def _words(
    points: NDArray[np.uint32], inside: NDArray[np.bool_], language: str
) -> tuple[Codes, Codes]:
    before = np.roll(inside, 1)
    kept = np.flatnonzero(inside | before)  # each word, and one character for the space after it
    spaced = np.where(inside.take(kept), points.take(kept), np.uint32(ord(" ")))
    words = spaced.tobytes().decode("utf-32-le", "surrogatepass").split()
    packed = list(map(_packed(language).__getitem__, words))
    counts = np.fromiter(map(len, packed), np.int64, len(packed)) // 8
    places = np.flatnonzero(inside & ~before).repeat(counts)
    return places, np.frombuffer(b"".join(packed), "<i8")


class _PackedCodes(dict[str, bytes]):
    """A cache whose hits run no Python code."""

    def __init__(self, language: str) -> None:
        self._word_terms = analyser_for(language).word_terms

    def __missing__(self, word: str) -> bytes:
        terms = self._word_terms(word).split()
        codes = b"".join([code_of(term).to_bytes(8, "little") for term in terms])
        if len(self) > 1 << 17:
            self.clear()
        if len(word) < 24:
            self[word] = codes
        return codes


_packed = cache(_PackedCodes)
