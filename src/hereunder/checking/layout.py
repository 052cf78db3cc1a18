"""A text as its reader takes it: markup gone, lines unwrapped, notes beside what they support."""

import html
import re
import unicodedata
from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from hereunder.checking.quote_marks import BLOCK_CLOSE, BLOCK_OPEN, quotations_in
from hereunder.citations.numbering import label_of
from hereunder.citations.references import references_in
from hereunder.languages import LANGUAGES, any_of
from hereunder.languages.scripts import HAN, HANGUL, is_east_asian, is_han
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
    r"|(?P<bullet>^[ >]{0,12}[*\uf0b7\uf0a7] )|(?P<line>\r\n?|\f|\\$\n|<br ?/?>\n?)"
    r"|(?P<space>[\xa0\u202f\u2009])"
    r"|\*{1,3}|`|(?<!\w)_{1,3}|_{1,3}(?!\w)|</?(?:b|i|u|em|strong|mark)>"
    rf"|\[(?=[^\[\]\n]{{1,200}}\]\((?:https?:|#|/))|\]\((?:https?:|#|/)[^()\s]{{0,500}}\)"
    rf"|(?<=[{HANGUL}]) (?=[.,](?!\.)|\"{any_of(lambda each: each.quotations.quotative)} )"  # PDF
    rf"|[\0\ufeff\u200b\xad{BLOCK_OPEN}{BLOCK_CLOSE}]",
    re.M,
)
_BOLD_LINE = lazy_pattern(r"^\*\*[^*\n]{2,160}(?<![.。])\*\*[ \r]*$", re.M)
_ITALIC_QUOTE = lazy_pattern(
    any_of(lambda each: each.quotations.reporting_verb) + r': ([*_])[^*_"“„\n]{12,2000}(\1)(?!\w)'
)
_BEFORE_PINPOINT = tuple(word for each in LANGUAGES for word in each.claims.before_pinpoint)
_NOTE_MARK = r"\[\^[\w-]{1,30}\]|\[\d{1,3}\]|[⁰¹²³⁴-⁹]{1,3}"
_NOTE = lazy_pattern(rf"^({_NOTE_MARK}|\d{{1,3}}[.)]?(?= )):? ?(\S.*(?:\n {{2,}}\S.*)*)", re.M)
# Pasting a text flattens its raised numbers.
_MARK = lazy_pattern(
    rf"{_NOTE_MARK}|(?<=[^\W\d]{{2}}[.,;。”\"]|..[。”]|.[.,][”\"]|.[”\"][.,])\d{{1,3}}(?=\s|$)"
)
_MARKED_BLOCK = lazy_pattern(r"(?:^ {0,8}>.*\n?)+", re.M)
_BLOCK_MARK = lazy_pattern(r"^(?: {0,8}>)+ ?(?:[-•] )?", re.M)
# Word and PDF keep no mark of a block quote, except the words that introduce it.
_INTRODUCED_BLOCK = lazy_pattern(
    f"(?:{any_of(lambda each: each.quotations.introduces_block)}"
    r"|(?=[:：]\n\s{0,4}(?:    |\t)(?!\s*\((?:a|i)\))))"
    rf"(?:[:：]|(?<=[{HANGUL}]\.))"
    r" *\n\s*(?P<block>(?![-•>#|]|\d\. \w+:)\S.*(?:\n *\S.*)*(?:\n\n *\(\w{1,4}\) .*)*)"
)
_ATTRIBUTION = lazy_pattern(r"(?:(?<=\s)(?:[—–―]|--)|^-|(?<=[.。”\"\n])\s?[(（\[]).{3,140}\Z", re.M)
_TITLE = lazy_pattern(
    "|".join(f"{m[0]}.{{1,80}}?{m[1]}" for each in LANGUAGES for m in each.quotations.title_marks)
)
_CAPTION = lazy_pattern(r".{3,100}?[:：\n]\s*")
_BROKEN = lazy_pattern(r"^(?![#>|])(.*[^\W\d])\n\n(?=[a-z(]|\d+ [^\W\da-zA-Z])", re.M)
_BROKEN_CITATION = lazy_pattern(
    rf"(?:§|(?<![\w'’]){any_of(lambda each: each.style.abbreviation)}\.)"
    r"(\n\n)(?=\(\w{1,4}\)\S|\d(?!\d*[.)] |[\d.]* [A-Z]))",
    re.I,
)
_TYPESET_GAP = lazy_pattern(
    rf"(?P<number>^[\d.]+ (?=[{HANGUL}{HAN}]{{2}}))|(?<=\d) (?=[{HANGUL}{HAN}])|(?<=[{HAN}]) (?=\d)"
    rf"|(?<=[“‘]) (?=[{HANGUL}{HAN}])|(?<=[{HANGUL}{HAN}。]) (?=[”’])|(?<=”) (?=[，。；（])"
    r"|(?<=\n)\n(?=[-•] |[^\n|]{1,200} \| )",
    re.M,
)
_SHORTEST_WRAPPED = 50  # columns
_LABEL = lazy_pattern(r"(?:[A-ZÄÖÜ]\w+(?: \w+)?|[^\W\da-z]{2,6})[:：]|\[\w{2,6}\] ")
# A line that ends so goes on, however short it is.
_ENDS_IN_NAME = lazy_pattern(
    r"(?:\b(?:the|of|and|to|der|des|und) (?:[A-Z]\w+ ){0,3}[A-Z]\w+|\b[a-z]{1,4}|,)$"
)
_ITEM = lazy_pattern(
    r" *(?:[-+•‣▪] |\d{1,3}[.)] |\d{1,3}(?:\.\d{1,3})+ (?![a-z])|\(\w{1,4}\) |[#|])"
)


def prose_of(text: str) -> Prose:
    prose = Prose(text, list(range(len(text))))
    for step in (
        _bold_lines,
        _italic_quotes,
        _inline_markup,
        _notes,
        _broken_sentences,
        _block_quotes,
        _block_marks,
        _wrapped_lines,
        _typeset_gaps,
    ):
        prose = prose.edited(step)
    return prose


def _bold_lines(prose: Prose) -> Iterator[_Edit]:
    return ((at.start(), at.start(), "# ") for at in _BOLD_LINE.finditer(prose.text))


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
            "bullet": f"{found[0][:-2]}- ",
            "line": "\n",
            "space": " ",
        }
        yield *found.span(), meaning.get(found.lastgroup or "", "")


def _notes(prose: Prose) -> Iterator[_Edit]:
    """Each footnote moves, in brackets, to where it is marked."""
    notes = [found for found in _NOTE.finditer(prose.text) if len(found[2]) < 1000]
    by_label: dict[str, list[re.Match[str]]] = {}
    for note in notes:
        if not note[1][0].isdecimal() or _is_mostly_citation(note[2]):
            by_label.setdefault(_label(note[1]), []).append(note)
    starts, moved = {note.start() for note in notes}, set()
    for mark in _MARK.finditer(prose.text) if by_label else ():
        alike = by_label.get(_label(mark[0]), [])
        is_pinpoint = prose.text.endswith(_BEFORE_PINPOINT, 0, mark.start())
        if not alike or mark.start() in starts or is_pinpoint:
            continue
        # Numbers may start again on each page, so the note is the next one of that number.
        note = alike[min(bisect(alike, mark.start(), key=re.Match.start), len(alike) - 1)]
        if mark[0][0].isdecimal() and (note in moved or note.start() < mark.start()):
            continue
        moved.add(note)
        yield mark.start(), mark.start(), "(" if prose.text[mark.start() - 1] == " " else " ("
        yield mark.start(), mark.start(), prose.part(*note.span(2))
        yield *mark.span(), ")"
    yield from ((*note.span(), "") for note in moved)


def _label(mark: str) -> str:
    return unicodedata.normalize("NFKC", mark).strip("[]^.) ")


def _broken_sentences(prose: Prose) -> Iterator[_Edit]:
    """A PDF may put a paragraph's break in the middle of a sentence."""
    yield from ((*found.span(1), " ") for found in _BROKEN_CITATION.finditer(prose.text))
    for found in _BROKEN.finditer(prose.text):
        is_full = _width(found[1]) >= _SHORTEST_WRAPPED and " | " not in found[1]
        if is_full and not _ITEM.match(prose.text, found.end()):
            yield found.end(1), found.end(), " "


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
    quotations = quotations_in(words)
    first_line = len(words.strip().partition("\n")[0])
    opens = bool(quotations) and not words[: quotations[0].start].strip()
    return (opens and len(quotations[0].words) >= first_line - 3) or (
        sum(len(quotation.words) for quotation in quotations) * 2 > len(words)
    )


def _is_mostly_citation(line: str) -> bool:
    """As "— Article 5 of the Data Protection Act" is, and a line of the law is not."""
    if not (references := references_in(line)):
        return False
    rest = line[: references[0].start] + line[references[-1].end :]
    return len(re.findall(rf"\b[a-z]{{4,}}|[{HANGUL}]+|[{HAN}]{{4}}", _TITLE.sub("", rest))) <= 2


def _block_marks(prose: Prose) -> Iterator[_Edit]:
    return ((*found.span(), "") for found in _BLOCK_MARK.finditer(prose.text))


def _wrapped_lines(prose: Prose) -> Iterator[_Edit]:
    lines, at = prose.text.split("\n"), 0
    for line, following in pairwise(lines):
        at += len(line) + 1
        ending, opening = line.strip(), following.lstrip()
        if not ending or not opening or ending[0] in "#|":
            continue
        is_item = _ITEM.match(following) and not (
            opening[0] in "(0123456789" and ending[-1].isalnum()
        )
        is_title = _width(ending) < _SHORTEST_WRAPPED and not opening[0].islower()
        is_title = is_title and not (opening[0] in "(0123456789" or _ENDS_IN_NAME.search(ending))
        is_title = is_title or _LABEL.match(opening) is not None or " | " in ending
        is_finished = ending[-1] in f'.!?。:：”"{BLOCK_CLOSE}' and not opening[0].islower()
        is_abbreviated = opening[0].isdigit() and re.search(r"\b\w{1,4}\.$", ending[-6:], re.A)
        if not (is_item or is_title or is_finished) or (is_abbreviated and not is_item):
            yield (
                at - 1 - (len(line) - len(line.rstrip())),
                at + len(following) - len(opening),
                " " * (not is_han(ending[-1])),
            )


def _typeset_gaps(prose: Prose) -> Iterator[_Edit]:
    """Word and PDF part the items of a list, and set digits off from East Asian letters."""
    for found in _TYPESET_GAP.finditer(prose.text):
        if not found["number"]:
            yield *found.span(), ""


def _width(line: str) -> int:
    return sum(1 + is_east_asian(character) for character in line[:_SHORTEST_WRAPPED])
