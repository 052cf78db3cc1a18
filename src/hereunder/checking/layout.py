"""A text as its reader takes it: markup gone, lines unwrapped, notes beside what they support."""

import html
import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from hereunder.checking.quote_marks import BLOCK_CLOSE, BLOCK_OPEN, quotations_in
from hereunder.citations.numbering import label_of
from hereunder.citations.references import references_in
from hereunder.languages import LANGUAGES, any_of
from hereunder.languages.scripts import HAN, HANGUL, is_han
from hereunder.patterns import lazy_pattern

_Edit = tuple[int, int, "str | Prose"]


class Prose(NamedTuple):
    text: str
    offsets: list[int]  # where each character stands in the original

    def part(self, start: int, end: int) -> "Prose":
        return Prose(self.text[start:end], self.offsets[start:end])

    def edited(self, find: Callable[["Prose"], Iterator[_Edit]]) -> "Prose":
        parts, reached = [], 0
        for start, end, new in sorted(find(self), key=lambda edit: edit[:2]):
            if isinstance(new, str):
                new = Prose(new, [self.offsets[min(start, len(self.text) - 1)]] * len(new))
            parts += [self.part(reached, start), new]
            reached = max(reached, end)
        if not parts:
            return self
        parts.append(self.part(reached, len(self.text)))
        return Prose("".join(p.text for p in parts), [at for p in parts for at in p.offsets])


_INLINE = lazy_pattern(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])|(?P<entity>&#?\w{2,8};)|(?P<kept>\* \* \*)"
    r"|(?P<bullet>^[ >]{0,12}\* )|(?P<line>\r\n?|\f|\\$\n|<br ?/?>\n?)"
    r"|(?P<space>[\xa0\u202f\u2009])"
    r"|\*{1,3}|`|(?<!\w)_{1,3}|_{1,3}(?!\w)|</?(?:b|i|u|em|strong|mark)>"
    rf"|\[(?=[^\[\]\n]{{1,200}}\]\((?:https?:|#|/))|\]\((?:https?:|#|/)[^()\s]{{0,500}}\)"
    rf"|[\0\ufeff\u200b\xad{BLOCK_OPEN}{BLOCK_CLOSE}]",
    re.M,
)
_ITALIC_QUOTE = lazy_pattern(
    any_of(lambda each: each.quotations.reporting_verb) + r': ([*_])[^*_"“„\n]{12,2000}(\1)(?!\w)'
)
_BEFORE_PINPOINT = tuple(word for each in LANGUAGES for word in each.claims.before_pinpoint)
_NOTE_MARK = r"\[\^[\w-]{1,30}\]|\[\d{1,3}\]|[⁰¹²³⁴-⁹]{1,3}"
_NOTE = lazy_pattern(rf"^({_NOTE_MARK}):? ?(\S.*(?:\n {{2,}}\S.*)*)", re.M)
_MARKED_BLOCK = lazy_pattern(r"(?:^ {0,8}>.*\n?)+", re.M)
_BLOCK_MARK = lazy_pattern(r"^(?: {0,8}>)+ ?(?:[-•] )?", re.M)
# Word and PDF keep no mark of a block quote, except the words that introduce it.
_INTRODUCED_BLOCK = lazy_pattern(
    f"(?:{any_of(lambda each: each.quotations.introduces_block)}"
    r"|(?=[:：]\n\s{0,4}(?:    |\t)))"
    r"[:：] *\n\s*(?P<block>(?![-•>#|]|\d\. \w+:)\S.*(?:\n *\S.*)*(?:\n\n *\(\w{1,4}\) .*)*)"
)
_ATTRIBUTION = lazy_pattern(r"(?:(?<=\s)(?:[—–―]|--)|^-|(?<=[.。”\"\n])\s?[(（\[]).{3,140}\Z", re.M)
_CAPTION = lazy_pattern(r".{3,100}?[:：\n]\s*")
ITEM = lazy_pattern(r" *(?:[-+•‣▪] |\d{1,3}[.)] |\(\w{1,4}\) |[#|])")


def prose_of(text: str) -> Prose:
    prose = Prose(text, list(range(len(text))))
    for step in (
        _italic_quotes,
        _inline_markup,
        _notes,
        _block_quotes,
        _block_marks,
        _wrapped_lines,
    ):
        prose = prose.edited(step)
    return prose


def _italic_quotes(prose: Prose) -> Iterator[_Edit]:
    for found in _ITALIC_QUOTE.finditer(prose.text):
        yield *found.span(1), "“"
        yield *found.span(2), "”"


def _inline_markup(prose: Prose) -> Iterator[_Edit]:
    for found in _INLINE.finditer(prose.text):
        meaning = {
            "escaped": found[0][1:],
            "entity": html.unescape(found[0]),
            "kept": found[0],
            "bullet": found[0].replace("*", "-"),
            "line": "\n",
            "space": " ",
        }
        yield *found.span(), meaning.get(found.lastgroup or "", "")


def _notes(prose: Prose) -> Iterator[_Edit]:
    """Each footnote moves, in brackets, to where it is marked."""
    notes = {found[1]: found for found in _NOTE.finditer(prose.text) if len(found[2]) < 1000}
    starts = {note.start() for note in notes.values()}
    moved = set()
    for mark in re.finditer(_NOTE_MARK, prose.text) if notes else ():
        note = notes.get(mark[0])
        is_pinpoint = prose.text.endswith(_BEFORE_PINPOINT, 0, mark.start())
        if note and mark.start() not in starts and not is_pinpoint:
            moved.add(note)
            yield mark.start(), mark.start(), "(" if prose.text[mark.start() - 1] == " " else " ("
            yield mark.start(), mark.start(), prose.part(*note.span(2))
            yield *mark.span(), ")"
    yield from ((*note.span(), "") for note in moved)


def _block_quotes(prose: Prose) -> Iterator[_Edit]:
    text = prose.text
    marked = [found.span() for found in _MARKED_BLOCK.finditer(text)]
    introduced = [found.span("block") for found in _INTRODUCED_BLOCK.finditer(text)]
    reached = 0
    for start, end in sorted(marked + introduced):
        block = _BLOCK_MARK.sub(lambda mark: " " * len(mark[0]), text[start:end]).rstrip()
        first, last = len(block) - len(block.lstrip()), len(block)
        is_quoted = _has_own_marks(block)
        tails = _ATTRIBUTION.finditer(block, max(first, last - 150))
        last = next((tail.start() for tail in tails if _is_mostly_citation(tail[0])), last)
        caption = _CAPTION.match(block, first) if last == len(block) else None
        if caption and not label_of(caption[0]) and _is_mostly_citation(caption[0]):
            first = caption.end()
        words = block[first:last].rstrip()
        if start >= reached and words and not (is_quoted or _has_own_marks(words)):
            opening, closing = start + first, start + first + len(words)
            yield opening, opening, BLOCK_OPEN
            yield closing, closing, BLOCK_CLOSE
        reached = max(reached, end)


def _has_own_marks(words: str) -> bool:
    return sum(len(quotation.words) for quotation in quotations_in(words)) * 2 > len(words)


def _is_mostly_citation(line: str) -> bool:
    """As "— Article 5 of the Data Protection Act" is, and a line of the law is not."""
    if not (references := references_in(line)):
        return False
    rest = line[: references[0].start] + line[references[-1].end :]
    return len(re.findall(rf"\b[a-z]{{4,}}|[{HANGUL}]+|[{HAN}]{{4}}", rest)) <= 2


def _block_marks(prose: Prose) -> Iterator[_Edit]:
    return ((*found.span(), "") for found in _BLOCK_MARK.finditer(prose.text))


def _wrapped_lines(prose: Prose) -> Iterator[_Edit]:
    lines, at = prose.text.split("\n"), 0
    for line, following in pairwise(lines):
        at += len(line) + 1
        ending, opening = line.strip(), following.lstrip()
        if not ending or not opening or ending[0] in "#|":
            continue
        is_item = ITEM.match(following) and not (
            opening[0] in "(0123456789" and ending[-1].isalnum()
        )
        is_title = len(ending) < 24 and ending.isascii() and opening[0].isupper()
        is_finished = ending[-1] in f'.!?。:：”"{BLOCK_CLOSE}' and not opening[0].islower()
        is_abbreviated = opening[0].isdigit() and re.search(r"\b\w{1,4}\.$", ending[-6:], re.A)
        if not (is_item or is_title or is_finished) or (is_abbreviated and not is_item):
            yield (
                at - 1 - (len(line) - len(line.rstrip())),
                at + len(following) - len(opening),
                " " * (not is_han(ending[-1])),
            )
