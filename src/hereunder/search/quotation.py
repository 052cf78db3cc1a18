"""The operative words of a provision: an exact slice that can be read on its own."""

from hereunder.citations.editorial import without_notes
from hereunder.citations.numbering import strip_label
from hereunder.text.language import language_of
from hereunder.text.sentences import sentence_spans
from hereunder.text.tokens import terms
from hereunder.types.law import Provision

# A later sentence often qualifies an earlier one, so only a very long provision is shortened.
_WHOLE_UP_TO = 4000
_SHORTENED_TO = 1500


def operative_words(provision: Provision, question: str) -> str:
    text = _without_labels(provision)
    if not is_shortened(provision):
        return text
    code = language_of(text)
    spans, asked = _rules(text), set(terms(question, code))

    def fit(span: tuple[int, int]) -> float:
        own = terms(text[span[0] : span[1]], code)
        return float(len(asked.intersection(own)) / (len(own) + 50) ** 0.25)

    first, last = max(spans, key=fit)
    following = [end for start, end in spans if start > first and end - first <= _SHORTENED_TO]
    return text[first : max([last, *following])]


def is_shortened(provision: Provision) -> bool:
    return len(_without_labels(provision)) > _WHOLE_UP_TO


def _without_labels(provision: Provision) -> str:
    """Without its own number, or a publisher's note at its end."""
    text = strip_label(provision.text)
    return (text[: len(without_notes(text, keep_offsets=True).rstrip())] or text).strip()


def _rules(text: str) -> list[tuple[int, int]]:
    """Sentences, with each list kept together with the words that introduce it."""
    spans: list[tuple[int, int]] = []
    for start, end in sentence_spans(text, language_of(text)):
        sentence = text[start:end]
        # A definition that ends in a semicolon stands alone. The point of a list does not.
        unfinished = spans and text[spans[-1][1] - 1] not in ".。;"
        if spans and (unfinished or strip_label(sentence) != sentence):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans or [(0, len(text))]
