"""Sentence boundaries, as offsets, so that a quotation is always a slice of its source."""

import re

import sentencex

from hereunder.patterns import lazy_pattern

# A full stop here does not end a sentence of law, whatever a general splitter thinks.
_LEGAL_ABBREVIATION = lazy_pattern(
    r"(?:\b(?:arts?|ss?|secs?|paras?|subs|no|nr|abs|reg|sch|cl|ch|pt|v|cf|e\.g|i\.e|u\.s\.c)"
    r"|^\s*\(?\w{1,3}\)?|\d{4}\. ?\d{1,2}(?:\. ?\d{1,2})?)\.\s*$",
    re.IGNORECASE,
)


def sentence_spans(text: str, language: str = "en") -> list[tuple[int, int]]:
    """Where each sentence starts and ends, without the white space around it."""
    spans: list[tuple[int, int]] = []
    position, continues = 0, False
    for piece in sentencex.segment(language, text):
        if not (words := piece.strip()) or (start := text.find(words, position)) < 0:
            continue
        position = start + len(words)
        if continues:
            start = spans.pop()[0]
        spans.append((start, position))
        continues = (
            _LEGAL_ABBREVIATION.search(text[max(start, position - 16) : position]) is not None
        )
    return spans


def sentences(text: str, language: str = "en") -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text, language)]
