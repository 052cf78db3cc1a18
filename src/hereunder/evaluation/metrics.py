"""Scores of one question. A data set's figure is their mean."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from hereunder.languages.scripts import ARAEA, HAN, HAN_VARIANTS, HANGUL, KANA

_KOBLEX_CUT = 800
_UNSPACED = KANA + HAN + HAN_VARIANTS
_UNSPACED_OR_WORD = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]+")


class SetScores(NamedTuple):
    precision: float
    recall: float
    f1: float
    exact_match: float


def set_scores(selected: Iterable[str], gold: Collection[str]) -> SetScores:
    chosen, wanted = set(selected), set(gold)
    right = len(chosen & wanted)
    if not right:
        return SetScores(0.0, 0.0, 0.0, 0.0)
    f1 = 2 * right / (len(chosen) + len(wanted))
    return SetScores(right / len(chosen), right / len(wanted), f1, float(chosen == wanted))


def recall_at(ranked: Sequence[str], gold: Collection[str], k: int) -> float:
    return set_scores(_top(ranked, k), gold).recall


def f1_at(ranked: Sequence[str], gold: Collection[str], k: int) -> float:
    """Precision is out of k, so a list that is cut short gains nothing."""
    return 2 * len(set(_top(ranked, k)).intersection(gold)) / (k + len(gold))


def ndcg_at(ranked: Sequence[str], gold: Mapping[str, int], k: int) -> float:
    """As trec_eval computes it: the gain is the grade."""
    ideal = _discounted(sorted(gold.values(), reverse=True)[:k])
    return _discounted(gold.get(name, 0) for name in _top(ranked, k)) / ideal if ideal else 0.0


def answer_tokens(text: str) -> list[str]:
    """Words of any script. Where a script has no spaces, each character is a token."""
    text = unicodedata.normalize("NFKC", text.replace(ARAEA, " ")).casefold()
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return _UNSPACED_OR_WORD.findall(kept)


def koblex_tokens(text: str) -> list[str]:
    return re.sub(rf"[^{HANGUL}a-z0-9\s]", " ", text.lower()).split()


def token_f1(
    answer: str, reference: str, tokens: Callable[[str], list[str]] = answer_tokens
) -> float:
    given, wanted = Counter(tokens(answer)), Counter(tokens(reference))
    shared = (given & wanted).total()
    return 2 * shared / (given.total() + wanted.total()) if shared else 0.0


def koblex_token_f1(answer: str, reference: str) -> float:
    """The benchmark's own form, which its published figures use."""
    return token_f1(answer[:_KOBLEX_CUT], reference, koblex_tokens)


def _top(ranked: Sequence[str], k: int) -> list[str]:
    """Paragraphs of one record share a name, and count once, at the best rank."""
    return list(dict.fromkeys(ranked))[:k]


def _discounted(gains: Iterable[int]) -> float:
    return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, 1))
