"""The one tokeniser for index and query: bigrams for Hangul and Han, Snowball stems elsewhere."""

import threading
import unicodedata
from functools import lru_cache
from operator import add

import Stemmer

from hereunder.languages import DEFAULT
from hereunder.languages.scripts import ARAEA, HAN, HAN_VARIANTS, HANGUL, KANA
from hereunder.patterns import lazy_pattern

# Scripts in which a word carries particles, or is not set off by spaces.
BIGRAM_SCRIPTS = HANGUL + KANA + HAN + HAN_VARIANTS
_LETTER = rf"[^\W\d_{BIGRAM_SCRIPTS}]"
MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0970-\u0e4e"  # vowel signs
_RUN = lazy_pattern(rf"([{BIGRAM_SCRIPTS}]+)|(\d+(?:[a-z]\b)?|{_LETTER}(?:{_LETTER}|[{MARKS}])*)")
_HANGUL_WORD = lazy_pattern(f"[{HANGUL}]{{2,}}")
_MAX_WORD = 64

# Every text is stemmed and filtered as the default language is, whatever its own.
_POSSESSIVE = lazy_pattern(DEFAULT.possessive)
_STOP_WORDS = frozenset(DEFAULT.stop_words.split())
_stemmer = Stemmer.Stemmer(DEFAULT.stemmer, 0)
_stemmer_lock = threading.Lock()


def terms(text: str) -> list[str]:
    return spaced_terms(text).split()


def spaced_terms(text: str) -> str:
    """The terms with spaces between them, which is how an index takes them."""
    return " ".join([_cached(w) if len(w) < 24 else word_terms(w) for w in text.split()])


def folded(text: str) -> str:
    # NFKC would turn the Hangul list dot into a letter that joins the words around it.
    return unicodedata.normalize("NFKC", text.replace(ARAEA, " ").replace("\xad", "")).casefold()


def word_terms(word: str) -> str:
    if _HANGUL_WORD.fullmatch(word):  # a fast path: it needs none of what follows
        return " ".join(map(add, word, word[1:]))
    found: list[str] = []
    for run, other in _RUN.findall(_POSSESSIVE.sub("", folded(word))):
        if run:
            found += [run[i : i + 2] for i in range(max(1, len(run) - 1))]
        elif other not in _STOP_WORDS:
            with _stemmer_lock:
                found.append(_stemmer.stemWord(other[:_MAX_WORD]))
    return " ".join(found)


_cached = lru_cache(maxsize=1 << 18)(word_terms)
