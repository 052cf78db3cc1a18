"""Sentence boundaries, as offsets, so that a quotation is always a slice of its source."""

import re

import sentencex

from hereunder.languages import DEFAULT, any_of
from hereunder.patterns import lazy_pattern

# A full stop here does not end a sentence of law, although a general splitter would split there.
_LEGAL_ABBREVIATION = lazy_pattern(
    rf"(?:\b{any_of(lambda each: each.style.abbreviation)}"
    r"|^\s*\(?\w{1,3}\)?|\d{4}\. ?\d{1,2}(?:\. ?\d{1,2})?)\.\s*$",
    re.IGNORECASE,
)
# The splitter takes a line that opens with "(1)" for one item of a list, and never splits it.
_BRACKETED_LABEL = lazy_pattern(r"(?m)^([ \t]*)\((\w{1,5})\)(?= )")


def sentence_spans(text: str, language: str = DEFAULT.code) -> list[tuple[int, int]]:
    """Where each sentence starts and ends, without the white space around it."""
    spans: list[tuple[int, int]] = []
    position, continues = 0, False
    text = _BRACKETED_LABEL.sub(r"\1X\2X", text)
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


def sentences(text: str, language: str = DEFAULT.code) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text, language)]
