"""The span of a provision that makes one statement: a sentence, with any list that it opens."""

from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern
from hereunder.text.sentences import sentence_spans

_FINISHED = lazy_pattern(r"[.。][)”\"’]?(?:\s?<[^<>]{0,600}>)?$")
_OPENS_LIST = lazy_pattern(rf"{any_of(lambda each: each.style.opens_list)}|[:：—]\s*\n")


def statement_at(text: str, position: int, language: str) -> str:
    """Always a slice of the text."""
    start = 0
    for span_start, end in sentence_spans(text, language):
        start = span_start if start < 0 else start
        if _FINISHED.search(text, max(start, end - 620), end):
            if end > position:
                return (
                    text[start:].strip()
                    if _OPENS_LIST.search(text, start, end)
                    else text[start:end]
                )
            start = -1
    return text[max(start, 0) :].strip()
