"""What a format reader yields: the blocks of a source in order, and what it says of itself."""

import unicodedata
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from hereunder.patterns import lazy_pattern
from hereunder.types.law import DocumentKind, Part, Repeal, Unapplied

_INVISIBLE = lazy_pattern(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u200e\u200f\ufeff]"
)

Kind = Literal[
    # Formats that only show how text looks give these two, and `outline` works out the rest.
    "text",
    "heading",
    # Formats that mark up the structure give these.
    "part",  # opens the recitals, a schedule, an addendum or the notes
    "division",  # a heading above sections
    "section",  # its text is the heading
    "paragraph",
    "line",  # more of the section or paragraph, never the start of one
]


@dataclass(slots=True)
class Block:
    text: str
    kind: Kind = "text"
    location: str = ""
    number: str = ""  # of a section or paragraph, as stored; of a part, its name
    level: int = 0  # of a heading or division; a smaller one is further out
    heading: str = ""  # of a paragraph that has its own
    part: Part = "body"
    quoted: bool = False  # set apart as a block quote
    repealed: bool = False
    in_force_from: date | None = None
    in_force_until: date | None = None
    source_id: str | None = None


@dataclass(slots=True)
class Source:
    blocks: list[Block] = field(default_factory=list)
    title: str = ""
    named: str = ""  # what the file's properties call it, which is often not its title
    notes: list[Block] = field(default_factory=list)  # footnotes
    short_names: list[str] = field(default_factory=list)
    jurisdiction: str = ""
    style: str = ""  # of citations; empty until the structure is known
    in_force_from: date | None = None
    repealed: Repeal = None
    current_to: date | None = None
    as_enacted: bool = False
    unapplied: tuple[Unapplied, ...] = ()
    kind: DocumentKind | None = None
    is_unnumbered: bool = False  # so any numbers are a count of ours, and not its own
    is_web_page: bool = False
    is_data: bool = False  # a format that never holds a law, such as a feed
    cover: list[str] = field(default_factory=list)  # no part of the law, but may name or date it
    # What the result is checked against.
    is_marked_up: bool = False  # its sections are the publisher's own elements
    listed: list[str] = field(default_factory=list)  # the lines of its table of contents
    is_confirmed: bool = False  # by that table
    deletions: int = 0  # places where the publisher shows that text was taken out
    doubts: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)

    def drop(self, what: str, texts: list[str]) -> None:
        if texts:
            count = f"{len(texts)} lines, from " if len(texts) > 1 else ""
            self.dropped.append(f"{what}: {count}“{texts[0][:60]}”")


def visible(text: str) -> str:
    """Without control characters, which could also command a terminal."""
    return _INVISIBLE.sub("", text).replace("\xa0", " ").strip()


def clean(text: str) -> str:
    """One line, with single spaces and no control characters."""
    return unicodedata.normalize("NFC", " ".join(visible(text).split()))
