"""The one tokeniser for index and query: bigrams for Hangul and Han, Snowball stems elsewhere.

Terms are stored, so a change to a language's stemmer or stop words needs a new storage format.
"""

import threading
import unicodedata
from functools import lru_cache
from operator import add

import Stemmer

from hereunder import languages
from hereunder.caches import brief_cache
from hereunder.languages import DEFAULT, Language
from hereunder.languages.scripts import ARAEA, HAN, HAN_VARIANTS, HANGUL, KANA
from hereunder.patterns import lazy_pattern

# Scripts in which a word carries particles, or is not set off by spaces.
BIGRAM_SCRIPTS = HANGUL + KANA + HAN + HAN_VARIANTS
_LETTER = rf"[^\W\d_{BIGRAM_SCRIPTS}]"
MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0970-\u0e4e"  # vowel signs
_RUN = lazy_pattern(rf"([{BIGRAM_SCRIPTS}]+)|(\d+(?:[a-z]\b)?|{_LETTER}(?:{_LETTER}|[{MARKS}])*)")
_HANGUL_WORD = lazy_pattern(f"[{HANGUL}]{{2,}}")
_MAX_WORD = 64


def terms(text: str, language: str = DEFAULT.code) -> list[str]:
    return spaced_terms(text, language).split()


def spaced_terms(text: str, language: str = DEFAULT.code) -> str:
    """The terms with spaces between them, which is how an index takes them."""
    analyser = analyser_for(language)
    cached, word_terms = analyser.cached, analyser.word_terms
    return " ".join([cached(w) if len(w) < 24 else word_terms(w) for w in text.split()])


def folded(text: str) -> str:
    # NFKC would turn the Hangul list dot into a letter that joins the words around it.
    return unicodedata.normalize("NFKC", text.replace(ARAEA, " ").replace("\xad", "")).casefold()


def analysed_as(code: str) -> str:
    """The language whose stems and stop words serve this one. Two that share it share terms."""
    own = languages.language(code)
    # Words in Latin letters amid another script are mostly the default language's.
    return DEFAULT.code if own.script and not own.stemmer else own.code


class Analyser:
    """One language's stems and stop words. It may have neither."""

    def __init__(self, own: Language) -> None:
        self._possessive = lazy_pattern(own.possessive or "(?!)")
        self._stop_words = frozenset(folded(own.stop_words).split())
        self._stem = Stemmer.Stemmer(own.stemmer, 0).stemWord if own.stemmer else str
        self._plain = str.maketrans(dict(own.plain_letters))
        self._stem_lock = threading.Lock()
        self.cached = brief_cache(self.word_terms)

    def word_terms(self, word: str) -> str:
        if _HANGUL_WORD.fullmatch(word):  # a fast path: it needs none of what follows
            return " ".join(map(add, word, word[1:]))
        found: list[str] = []
        for run, other in _RUN.findall(self._possessive.sub("", folded(word))):
            if run:
                found += [run[i : i + 2] for i in range(max(1, len(run) - 1))]
            elif other not in self._stop_words:
                with self._stem_lock:
                    found.append(self._stem(other[:_MAX_WORD]))
        return " ".join(found).translate(self._plain)


@lru_cache(maxsize=256)
def analyser_for(code: str) -> Analyser:
    shared = analysed_as(code)
    return Analyser(languages.language(code)) if shared == code else analyser_for(shared)
