"""What the client's own matter supplies: figures, and words that may be quoted back."""

from functools import cached_property

from hereunder.checking.numbers import numbers_in
from hereunder.checking.quotations import folded
from hereunder.text.figures import Figure

_MOST_SEARCHED = 100_000  # characters, for each quotation


class Facts:
    def __init__(self, text: str = "") -> None:
        self._text = text

    @cached_property
    def figures(self) -> list[Figure]:
        return [figure for figure in numbers_in(self._text) if figure.unit != "label"]

    def has_figure(self, figure: Figure) -> bool:
        return figure.measure in self._measures

    def has_words(self, words: str) -> bool:
        return folded(words).lower().strip(".,。，") in self._folded

    @cached_property
    def _measures(self) -> frozenset[object]:
        bare = ((figure.value, "number") for figure in self.figures)
        return frozenset((*(figure.measure for figure in self.figures), *bare))

    @cached_property
    def _folded(self) -> str:
        return folded(self._text[:_MOST_SEARCHED]).lower()
