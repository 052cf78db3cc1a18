"""From the printed lines of pages to paragraphs and headings."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from hereunder.languages.scripts import is_east_asian
from hereunder.readers.blocks import Block, Source
from hereunder.readers.formats import pages as printed
from hereunder.readers.formats.markup import join_labels
from hereunder.readers.formats.pages import Line, Page
from hereunder.readers.formats.reflow import breaks_off, opens_unit, reflow
from hereunder.readers.structure.forms import ends_sentence
from hereunder.text.language import language_of

_BULLETS = "•\uf0b7\uf0a7"  # the last two are Word's, in its symbol fonts


def read_pages(pages: list[Page], note_marks: bool) -> Source:
    source = Source()
    source.drop("line numbers", [n for page in pages for n in printed.remove_line_numbers(page)])
    source.drop("marginal references", [n for p in pages for n in printed.remove_act_numbers(p)])
    for page in pages:
        printed.place_margin_numbers(page)
        printed.place_side_notes(page)
        if note_marks and not page.in_two_columns():
            printed.join_rows(page)
        printed.join_pieces(page, " | " if note_marks else " ")
    source.drop("page headers and footers", printed.remove_furniture(pages))
    source.drop("the second language of a two-column text", _remove_translation(pages))
    sizes: Counter[float] = Counter()
    for line in (line for page in pages for line in page.lines):
        sizes[round(line.size, 1)] += len(line.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0.0)
    notes = [printed.remove_footnotes(page, body_size) for page in pages]
    for page, (own, overleaf) in zip(pages, pairwise([*notes, []]), strict=True):
        printed.remove_note_marks(page, own, overleaf, note_marks)
    opens_note = re.compile(r"\[\^" if note_marks else r"\W?\d")
    source.notes = reflow(
        (Block(line.text, location=f"page {page.number}"), not opens_note.match(line.text))
        for page, own in zip(pages, notes, strict=True)
        for line in own
    )
    source.blocks = join_labels(reflow(_lines(pages, body_size)))
    return source


def _remove_translation(pages: list[Page]) -> list[str]:
    """Bilingual acts print one language in each column. The left one is kept."""
    if sum(page.in_two_columns() for page in pages) * 2 <= len(pages):
        return []
    sides: tuple[list[str], list[str]] = [], []
    for page in pages:
        for line in page.lines:
            sides[line.left > page.width / 2 - 10].append(line.text)
    left, right = (language_of(" ".join(side[len(side) // 3 :])) for side in sides)
    if left == right:
        return []
    for page in pages:
        page.lines = [line for line in page.lines if line.left <= page.width / 2 - 10]
    return sides[1]


def _lines(pages: list[Page], body_size: float) -> Iterator[tuple[Block, bool]]:
    """Each line, and whether its place and type let it continue the one before."""
    steps = Counter(
        round(above.bottom - line.bottom)
        for page in pages
        for above, line in pairwise(page.lines)
        if not ends_sentence(above.text) and above.right - above.left > page.width / 3
    )
    leading = max(steps, key=steps.__getitem__, default=0) or body_size * 1.2
    before: Line | None = None
    room, was_heading = 0.0, False
    for page in pages:
        margin, two_columns = page.edges()[1], page.in_two_columns()
        middle = max((x.right for x in page.lines if x.right < page.width / 2 + 10), default=0)
        for line in page.lines:
            text = line.text.strip("_ ")
            if not text:
                continue
            heading = line.side_note or line.bold or line.size > body_size * 1.2
            continues = False
            is_item = text[0] in _BULLETS
            if before and not is_item and not any(x.side_note or x.is_row for x in (before, line)):
                near = before.bottom - line.bottom < max(leading * 1.2, line.size * 1.3)
                is_spaced = " " in text[:15] or not any(map(is_east_asian, text))
                word = len(text.partition(" ")[0]) if is_spaced else 2
                full = room < (word + 2) * (line.right - line.left) / len(text) * 1.3
                runs_on = breaks_off(before.text, text) or (
                    text[0].islower() and text[1:2] not in ").(" and not ends_sentence(before.text)
                )
                if heading and was_heading:
                    same = abs(line.size - before.size) < 0.5 and not opens_unit(text)
                    continues = near and same and (full or runs_on or room < page.width / 5)
                elif heading or was_heading:
                    continues = near and (full or not was_heading) and runs_on
                else:
                    continues = (near and full) or runs_on or before.text.endswith("\ufffe")
            block = Block(text, "heading" if heading else "text", f"page {page.number}")
            block.level = max(0, 40 - round(line.size))
            yield block, continues
            edge = middle if two_columns and line.right <= middle else margin
            before, room, was_heading = line, edge - line.right, heading
