"""The operative words of a provision: an exact slice that can be read on its own."""

from hereunder.text.editorial import without_notes
from hereunder.text.language import language_of
from hereunder.text.numbering import strip_label
from hereunder.text.sentences import sentence_spans
from hereunder.text.tokens import terms
from hereunder.types.law import Provision

# A later sentence often qualifies an earlier one, so only a very long provision is shortened.
_WHOLE_UP_TO = 1500
_EXCERPT_WORDS = 20


def operative_words(provision: Provision, question: str) -> str:
    text = strip_label(provision.text)
    text = text[: len(without_notes(text, keep_offsets=True).rstrip())] or text
    if len(text) <= _WHOLE_UP_TO:
        return text.strip()
    spans = _rules(text)
    asked = set(terms(question))
    best = max(spans, key=lambda span: len(asked.intersection(terms(text[slice(*span)]))))
    following = [end for start, end in spans if start > best[0] and end - best[0] <= _WHOLE_UP_TO]
    return text[best[0] : max([best[1], *following])]


def _rules(text: str) -> list[tuple[int, int]]:
    """Sentences, with each list kept together with the words that introduce it."""
    spans: list[tuple[int, int]] = []
    for start, end in sentence_spans(text, language_of(text)):
        sentence = text[start:end]
        unfinished = spans and text[spans[-1][1] - 1] not in ".。"
        if spans and (unfinished or strip_label(sentence) != sentence):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans or [(0, len(text))]


def excerpt(provision: Provision, question: str) -> str:
    """Enough of a provision to choose by: its opening, and the stretch most like the question."""
    words = without_notes(f"{provision.lead_in} {strip_label(provision.text)}").split()
    if len(words) <= 2 * _EXCERPT_WORDS:
        return " ".join(words)
    asked = set(terms(question))
    start = max(
        range(_EXCERPT_WORDS, len(words) - _EXCERPT_WORDS + 1, 5),
        key=lambda at: len(asked.intersection(terms(" ".join(words[at : at + _EXCERPT_WORDS])))),
    )
    gap = ["…"] if start > _EXCERPT_WORDS else []
    return " ".join([*words[:_EXCERPT_WORDS], *gap, *words[start : start + _EXCERPT_WORDS], "…"])
