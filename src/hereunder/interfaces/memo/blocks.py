"""The paragraphs of a memo or file note, which every format sets alike."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from hereunder.text.phrases import in_quotes

Kind = Literal[
    "banner",
    "title",
    "field",
    "heading",
    "subheading",
    "text",
    "caption",
    "quote",
    "item",
    "note",
    "blank",  # a ruled line to write on
]
Span = tuple[int, int]

# No format can hold these, and those that reorder text could disguise it.
_CONTROLS = re.compile(
    "[\0-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_SPACES = re.compile(r"\s{2,}|[^\S\xa0]")  # a space that must not break a line stays


class Run(NamedTuple):
    text: str
    is_marked: bool = False


class Block(NamedTuple):
    kind: Kind
    lines: list[list[Run]]
    label: str = ""  # set in bold before the first line

    @property
    def text(self) -> str:
        return "\n".join("".join(run.text for run in line) for line in self.lines)


def tidied(text: str) -> str:
    """Without control characters, blank lines or repeated spaces."""
    lines = (_SPACES.sub(" ", _CONTROLS.sub("", line)).strip() for line in text.splitlines())
    return "\n".join(filter(None, lines))


def block(kind: Kind, text: str = "", label: str = "") -> Block:
    text = tidied(text)
    lines = text.split("\n") if kind in ("text", "quote") else [text.replace("\n", " ")]
    return Block(kind, [[Run(line)] for line in lines], tidied(label).replace("\n", " "))


def paragraphs(text: str) -> Iterator[Block]:
    return (block("text", part) for part in re.split(r"\n\s*\n", text) if part.strip())


def quotation(words: str, language: str, marks: Iterable[Span] = ()) -> Block:
    """`marks` are offsets in the words, which must be tidied already."""
    text, lines = in_quotes(language, words), []
    opening = in_quotes(language, "\0").index("\0")
    spans = sorted((start + opening, end + opening) for start, end in marks)
    for line in re.finditer(".+", text):
        runs, done = [], line.start()
        for start, end in spans:
            start, end = max(start, done), min(end, line.end())
            if start < end:
                runs += [Run(text[done:start]), Run(text[start:end], is_marked=True)]
                done = end
        lines.append([*runs, Run(text[done : line.end()])])
    return Block("quote", lines)


def section(title: str, blocks: Iterable[Block]) -> list[Block]:
    """Nothing, if it would be empty."""
    body = list(blocks)
    return [block("heading", title), *body] if body else []
