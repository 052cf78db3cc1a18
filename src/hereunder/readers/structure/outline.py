"""Works out the structure of text that has only its wording and its looks to go by."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from hereunder.citations.numbering import label_of, normal_number, number_key
from hereunder.readers.blocks import Block, Source
from hereunder.readers.publisher_notes import without_publisher_notes
from hereunder.readers.structure import forms
from hereunder.readers.structure.contents import without_contents
from hereunder.readers.structure.doubts import check_contents, stray_openings
from hereunder.readers.structure.forms import (
    BARE,
    LONGEST_HEADING,
    division_word,
    is_heading,
    names_a_law,
    part_name,
)
from hereunder.readers.structure.headings import headings_above, mark_sections
from hereunder.readers.structure.sequence import (
    Numbering,
    Opening,
    find_numbering,
    lettered,
    restarts,
)
from hereunder.readers.structure.unnumbered import mark_unnumbered
from hereunder.types.law import NOT_YET

_LONGEST_COVER = 8  # lines that may stand above a law's title
_Stretch = tuple[int, int, Numbering]  # where it starts and ends, and its sections


def outline(source: Source) -> None:
    """Replace the source's blocks with marked-up ones, and set its style of citation."""
    blocks = without_contents(without_publisher_notes(source), source)
    cuts = [0, *(i for i, b in enumerate(blocks) if i and b.kind != "line" and part_name(b.text))]
    body = _body(blocks, cuts)
    if body and (clauses := lettered(blocks[body[0] : body[1]], body[2])):
        body = body[0], body[1], clauses
    elif body and (again := restarts(body[2].scheme, blocks[body[0] : body[1]])):
        tops = [headings_above(blocks, body[0] + index, body[0] + 1) for index in again]
        cuts = sorted({*cuts, *tops})
        body = _body(blocks, cuts)
    if body is None or _is_only_a_list(blocks, body):
        source.style, source.blocks = mark_unnumbered(blocks)
        source.is_unnumbered = True
        return
    start, end, numbering = body
    openings = [replace(o, index=o.index + start) for o in numbering.openings]
    openings, subclauses = _without_subclauses(openings, numbering)
    lead = headings_above(blocks, openings[0].index, 0)
    front = _front(blocks[:lead], {o.number for o in openings}, numbering, source)
    last = _end_of_page(blocks[:end], openings) if source.is_web_page else end
    source.drop("the rest of the page", [block.text for block in blocks[last:end]])
    marked = list(_with_parts(mark_sections(blocks[:last], openings, numbering.scheme.style, lead)))
    later = [cut for cut in cuts if cut >= end]
    back = [b for a, z in pairwise([*later, len(blocks)]) for b in _part(blocks[a:z])]
    source.doubts += stray_openings(numbering, blocks[start:last])
    check_contents(source, numbering)
    headed = sum(b.kind == "section" and bool(b.text) for b in marked) * 2 > len(openings)
    bare_style = "clause" if subclauses else "section" if headed else "paragraph"
    source.style = numbering.scheme.style or bare_style
    source.blocks = [*front, Block("", "part"), *marked, *back]


def _body(blocks: list[Block], cuts: list[int]) -> _Stretch | None:
    """The first stretch between parts that has numbered text, and any that carry its count on."""
    stretches = [
        (start, end, numbering)
        for start, end in pairwise([*cuts, len(blocks)])
        if (numbering := find_numbering(blocks[start:end]))
    ]
    if not stretches:
        return None
    first = next((i for i, stretch in enumerate(stretches) if stretch[2].has_text), 0)
    start, end, numbering = stretches[first]
    joined = False
    for resumes, further, following in stretches[first + 1 :]:
        if following.scheme is numbering.scheme and _resumes(
            numbering.openings[-1].number, following.openings[0].number
        ):
            joined = True
        elif _opens_recitals(blocks[resumes]) and following.score > numbering.score:
            start = resumes  # what came before was a list of parties or the like
        else:
            break
        end, numbering = further, following
    return start, end, (joined and find_numbering(blocks[start:end])) or numbering


def _resumes(last: str, following: str) -> bool:
    """As 8 does after 7, and 164.400 after 164.318."""
    before, after = number_key(last), number_key(following)
    within = before[0] == after[0] and "." in last and after > before
    return within or 1 < after[0][0] == before[0][0] + 1


def _with_parts(marked: Iterable[Block]) -> Iterator[Block]:
    """An appendix may stand between two sections, under a heading of its own."""
    is_open = False
    for block in marked:
        if is_open and block.kind in ("section", "division"):
            is_open = False
            yield Block("", "part")
        named = part_name(block.text) if block.kind == "heading" else None
        if named and named[0] == "schedule":
            is_open = True
            block = Block(block.text, "part", block.location, named[1], part="schedule")
        yield block


def _end_of_page(blocks: list[Block], openings: list[Opening]) -> int:
    """On a web page, the law ends at a heading that outranks all those among its sections."""
    first, last = openings[0].index, openings[-1].index
    top = min((b.level for b in blocks[first : last + 1] if b.kind == "heading"), default=4)
    after = range(last + (1 if openings[-1].rest else 2), len(blocks))
    ends = (i for i in after if blocks[i].kind == "heading" and blocks[i].level < min(top, 4))
    return next(ends, len(blocks))


def _opens_recitals(block: Block) -> bool:
    return (named := part_name(block.text)) is not None and named[0] == "recital"


def _is_only_a_list(blocks: list[Block], body: _Stretch) -> bool:
    """One numbered list in a text of prose is not its numbering."""
    start, end, numbering = body
    places = [start + opening.index for opening in numbering.openings]
    if numbering.scheme is not BARE or len(places) > 15 or blocks[places[0]].kind == "heading":
        return False
    before, within, after = (
        blocks[start : places[0]],
        blocks[places[0] : places[-1] + 1],
        blocks[places[-1] + 1 : end],
    )
    around = before + (after if sum(block.kind == "heading" for block in after) > 1 else [])
    prose = sum(len(block.text) for block in around if len(block.text) > 100)
    return prose > 2 * sum(len(block.text) for block in within) + 300


def _without_subclauses(
    openings: list[Opening], numbering: Numbering
) -> tuple[list[Opening], bool]:
    """Where most numbers have a ".1", as in a contract, those are paragraphs. 32.2 alone is not."""
    whole = [o for o in openings if "." not in o.number]
    divided = {o.number.partition(".")[0] for o in openings if "." in o.number}
    if numbering.scheme is not BARE or len(divided) * 3 < len(whole) or not divided:
        return openings, False
    numbers = {o.number for o in whole}
    return [
        o for o in openings if "." not in o.number or o.number.split(".")[0] not in numbers
    ], True


def _front(
    blocks: list[Block], numbers: set[str], numbering: Numbering, source: Source
) -> list[Block]:
    """What stands before the first section, less a list of the sections, with its recitals."""
    if source.is_web_page:  # what stands above the page's last main heading is the site's
        tops = [i for i, b in enumerate(blocks) if b.kind == "heading" and b.level == 1]
        top = next((i for i in reversed(tops) if names_a_law(blocks[i].text)), 0)
        if top > _LONGEST_COVER:
            source.cover += [block.text for block in blocks[:top]]
            source.drop("the site's own text", [block.text for block in blocks[:top]])
            blocks = blocks[top:]
    listed = [
        index
        for index, block in enumerate(blocks)
        if (found := numbering.scheme.form.match(block.text))
        and forms.section_number(found) in numbers
        and len(block.text) < LONGEST_HEADING
    ]
    if len(listed) >= max(2, len(numbers) * 0.7):
        start, end = listed[0], listed[-1] + 1
        while start and division_word(blocks[start - 1].text):
            start -= 1
        while end < len(blocks) and part_name(blocks[end].text):
            end += 1
        source.listed += [block.text for block in blocks[start:end]]
        source.drop("table of contents", [block.text for block in blocks[start:end]])
        blocks = blocks[:start] + blocks[end:]
    cut = next((i for i, block in enumerate(blocks) if _opens_recitals(block)), len(blocks))
    return [replace(b, kind="line") for b in blocks[:cut]] + list(_part(blocks[cut:]))


def _part(blocks: list[Block]) -> Iterator[Block]:
    """A schedule, an addendum, the recitals or the notes, from the line that names it."""
    if not blocks:
        return
    first, lines, title = blocks[0], blocks[1:], blocks[0].text
    part, name, rest = part_name(title) or ("addendum", title, "")
    if part == "note" and not name:
        name, title, lines = "closing words", "", blocks
    elif not part_name(title):
        # The numbering starts again, as in a protocol or a second opinion.
        name, title, lines = title if is_heading(first) else "further text", "", blocks
    elif (
        part == "schedule"
        and not rest
        and lines
        and is_heading(lines[0])
        and not division_word(lines[0].text)
    ):
        title, lines = f"{title} {lines[0].text}", lines[1:]
    head = Block("" if part == "recital" else title, "part", first.location, name, part=part)
    yield replace(head, in_force_from=NOT_YET if name.endswith("Not In Force") else None)
    if part == "recital":
        yield from _recitals(lines)
    elif (
        part != "note"
        and (numbering := find_numbering(lines))
        and not (
            part == "addendum" and numbering.scheme is BARE and numbering.openings[0].index > 4
        )
    ):
        openings, _ = _without_subclauses(numbering.openings, numbering)
        lead = headings_above(lines, openings[0].index, 0)
        yield from lines[:lead]
        yield from mark_sections(lines, openings, numbering.scheme.style, lead)
    else:
        yield from lines


def _recitals(lines: list[Block]) -> Iterator[Block]:
    count = 0
    for line in lines:
        number = normal_number(label_of(line.text))
        if number in (str(count + 1), chr(ord("A") + min(count, 25))):
            count += 1
            yield Block("", "section", line.location, number)
        elif count and line.text.isupper():  # the enacting words
            yield Block("", "part", line.location, part="front")
        yield line
