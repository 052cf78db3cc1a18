"""Works out the structure of text that has only its wording and its looks to go by."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from hereunder.readers import forms
from hereunder.readers.blocks import Block, Source
from hereunder.readers.contents import without_contents
from hereunder.readers.forms import BARE, LONGEST_HEADING, division_word, ends_sentence, part_name
from hereunder.readers.sequence import Numbering, Opening, find_numbering
from hereunder.readers.structure import is_repealed
from hereunder.text.numbering import label_of, normal_number, number_key, strip_label

_PASSAGE = 1200  # characters; unnumbered text is stored in passages of about this size
_CROSS_HEADING = 50  # the level of a heading with no number, below every numbered division
# "Short title.—(1) This Act", as India and the United States run a heading into its text.
_RUN_IN = re.compile(r"(.{3,160}?)\s?(?:\.\s?[—–―]+|\.\s?--?|:—)\s*(.+)", re.DOTALL)
_RUN_IN_CAPITALS = re.compile(
    r"((?:[A-Z][\w’'/-]*[,;]? (?:(?:of|and|or|the|to|in|for|on|by|&) )*){0,6}[A-Z][\w’'/-]{2,})"
    r"\.\s+([A-Z(“\"].+)",
    re.DOTALL,
)


def outline(source: Source) -> None:
    """Replace the source's blocks with marked-up ones, and set its style of citation."""
    blocks = without_contents(source.blocks, source)
    cuts = [0, *(i for i, b in enumerate(blocks) if i and b.kind != "line" and part_name(b.text))]
    body = _body(blocks, [*cuts, len(blocks)])
    if body is None:
        source.style, source.blocks = _unnumbered(blocks)
        return
    start, end, numbering = body
    openings = [replace(o, index=o.index + start) for o in numbering.openings]
    openings, subclauses = _without_subclauses(openings, numbering)
    lead = _headings_above(blocks, openings[0].index, 0)
    front = _front(blocks[:lead], {o.number for o in openings}, numbering, source)
    marked = list(_sections(blocks[:end], openings, numbering.scheme.style, lead))
    later = [cut for cut in cuts if cut >= end]
    back = [b for a, z in pairwise([*later, len(blocks)]) for b in _part(blocks[a:z])]
    headed = sum(b.kind == "section" and bool(b.text) for b in marked) * 2 > len(openings)
    bare_style = "clause" if subclauses else "section" if headed else "paragraph"
    source.style = numbering.scheme.style or bare_style
    source.blocks = [*front, Block("", "part"), *marked, *back]


def _body(blocks: list[Block], cuts: list[int]) -> tuple[int, int, Numbering] | None:
    """The first stretch between parts that has numbered text, and any that carry its count on."""
    stretches = []
    for start, end in pairwise(cuts):
        if (numbering := find_numbering(blocks[start:end])) is not None:
            stretches.append((start, end, numbering))
    if not stretches:
        return None
    first = next((i for i, s in enumerate(stretches) if s[2].has_text), 0)
    start, end, numbering = stretches[first]
    for _, further, following in stretches[first + 1 :]:
        last = number_key(numbering.openings[-1].number)[0][0]
        resumed = number_key(following.openings[0].number)[0][0]
        if following.scheme is not numbering.scheme or not 1 < resumed == last + 1:
            break
        end, numbering = further, following
    if numbering is not stretches[first][2]:
        numbering = find_numbering(blocks[start:end]) or numbering
    before = sum(len(b.text) for b in blocks[: start + numbering.openings[0].index])
    headings = sum(b.kind == "heading" for b in blocks[start + numbering.openings[-1].index : end])
    within = sum(
        len(b.text)
        for b in blocks[start:end][numbering.openings[0].index : numbering.openings[-1].index + 1]
    )
    # One numbered list in a text of headed prose is not its numbering.
    outside = before + (headings > 1) * sum(
        len(b.text) for b in blocks[start + numbering.openings[-1].index + 1 : end]
    )
    if numbering.scheme is BARE and outside > 2 * within + 300 and len(numbering.openings) < 15:
        if not any(blocks[start + o.index].kind == "heading" for o in numbering.openings):
            return None
    return start, end, numbering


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


def _is_heading(block: Block) -> bool:
    text = block.text
    if block.kind != "text":
        return block.kind == "heading" and not label_of(text).startswith("(")
    return (
        len(text) < 120
        and not ends_sentence(text)
        and not label_of(text)
        and not is_repealed(text)
        and (text[0].isupper() or (text[0] in "（(" and text[-1] in "）)"))
    )


def _headings_above(blocks: list[Block], index: int, floor: int) -> int:
    """Where the headings directly above a section begin."""
    start = index
    while start > floor and index - start < 8:
        block = blocks[start - 1]
        numbered = re.fullmatch(r"(?:\d{1,2}|[A-Z]|[IVX]+)\. [A-Z][^.;:]{2,90}[^.;:,]", block.text)
        if not (
            _is_heading(block) or division_word(block.text) or (numbered and _titled(block.text))
        ):
            break
        start -= 1
    divisions = [i for i in range(start, index) if division_word(blocks[i].text)]
    if floor == 0:  # above the first section stand the title and its like
        return divisions[0] if divisions else max(start, index - 1, min(index, 1))
    # Of plain lines, only those after a finished sentence: the others end a list or a table.
    while start < index and not (
        blocks[start].kind == "heading"
        or start in divisions
        or _is_finished(blocks[start - 1].text)
    ):
        start += 1
    return start


def _titled(text: str) -> bool:
    return len(text.split()) <= 12


def _is_finished(text: str) -> bool:
    return text.rstrip("’”\"')").endswith((".", "。", "]", ">")) or is_repealed(text)


def _sections(
    blocks: list[Block], openings: list[Opening], style: str, lead: int
) -> Iterator[Block]:
    tops = [lead] + [_headings_above(blocks, b.index, a.index + 1) for a, b in pairwise(openings)]
    ends = [*tops[1:], len(blocks)]
    split = [
        _heading_and_text(blocks[o.index], o.rest, blocks[o.index + 1 : end], style)
        for o, end in zip(openings, ends, strict=True)
    ]
    above = [blocks[top : o.index] for top, o in zip(tops, openings, strict=True)]
    # Marginal notes, and headings printed above the number, belong to the one section.
    noted = sum(bool(lines) and not division_word(lines[-1].text) for lines in above)
    headings_above = noted * 2 > len(openings) > 2 * sum(bool(heading) for heading, _ in split)
    levels: dict[str, int] = {}
    for opening, lines_above, (heading, lines) in zip(openings, above, split, strict=True):
        if (
            headings_above
            and not heading
            and lines_above
            and not division_word(lines_above[-1].text)
        ):
            heading = lines_above.pop().text.strip("（）").rstrip(".")
        yield from _divisions(lines_above, levels)
        yield replace(blocks[opening.index], text=heading, kind="section", number=opening.number)
        yield from lines


def _heading_and_text(
    block: Block, rest: str, lines: list[Block], style: str
) -> tuple[str, list[Block]]:
    heading = ""
    if style in ("kr", "cn"):
        heading, rest = forms.split_bracketed(rest)
        if block.kind == "heading" and lines and not heading and not ends_sentence(rest):
            heading, rest = rest, ""
        if is_repealed(heading):
            heading, rest = "", f"{heading} {rest}".strip()
    elif style == "judgment" or label_of(rest) or is_repealed(rest):
        pass
    elif not rest:
        if len(lines) > 1 and (_is_heading(lines[0]) or _heads(lines[0].text, lines[1:])):
            heading, lines = lines[0].text, lines[1:]
    elif found := _RUN_IN.fullmatch(rest):
        heading, rest = found.groups()
    elif (block.kind == "heading" and len(rest) < 300) or _heads(rest, lines):
        heading, rest = rest, ""
    elif found := _RUN_IN_CAPITALS.fullmatch(rest):
        heading, rest = found.groups()
    first = [Block(rest, location=block.location)] if rest else []
    return heading.rstrip(".—– ") if not heading.endswith("etc.") else heading, first + lines


def _heads(text: str, lines: list[Block]) -> bool:
    """Whether words are the heading of the lines that follow, not the start of the text."""
    if not lines or len(text) > LONGEST_HEADING or label_of(text) or lines[0].text[0].islower():
        return False
    if not ends_sentence(text):
        return not label_of(lines[0].text).startswith("(a") or len(text) < 80
    verb = re.search(r"\b(?:is|are|was|were|shall|must|may|will|has|have|means|applies)\b", text)
    return text.endswith(".") and (text.isupper() or (len(text.split()) <= 8 and not verb))


def _divisions(lines: list[Block], levels: dict[str, int]) -> Iterator[Block]:
    """A kind of division ranks by where it first appears, as acts differ on Part and Chapter."""
    waiting: Block | None = None
    for line in lines:
        word = division_word(line.text)
        if waiting and not word:
            waiting.text, waiting = f"{waiting.text} {line.text}", None
            continue
        numbered = "number" if label_of(line.text) else None
        kind = word[0] if word else numbered
        level = levels.setdefault(kind, len(levels)) if kind else _CROSS_HEADING + line.level
        division = Block(
            re.sub(r"\s*<[^<>]*>$", "", line.text), "division", line.location, level=level
        )
        waiting = division if word and not word[1] else None
        yield division


def _front(
    blocks: list[Block], numbers: set[str], numbering: Numbering, source: Source
) -> list[Block]:
    """What stands before the first section, less a list of the sections, with its recitals."""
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
        source.drop("table of contents", [block.text for block in blocks[start:end]])
        blocks = blocks[:start] + blocks[end:]
    opens = [
        i for i, b in enumerate(blocks) if (named := part_name(b.text)) and named[0] == "recital"
    ]
    cut = opens[0] if opens else len(blocks)
    return [replace(b, kind="line") for b in blocks[:cut]] + (
        list(_part(blocks[cut:])) if opens else []
    )


def _part(blocks: list[Block]) -> Iterator[Block]:
    """A schedule, an addendum, the recitals or the notes, from the line that names it."""
    first, lines = blocks[0], blocks[1:]
    part, name, rest = part_name(first.text) or ("note", "", "")
    title = first.text
    if part == "note" and not name:
        name, title, lines = "closing words", "", blocks
    elif part == "schedule" and not rest and lines and _is_heading(lines[0]):
        if not division_word(lines[0].text):
            title, lines = f"{title} {lines[0].text}", lines[1:]
    yield Block("" if part == "recital" else title, "part", first.location, name, part=part)
    if part == "recital":
        yield from _recitals(lines)
    elif part != "note" and (numbering := find_numbering(lines)):
        openings, _ = _without_subclauses(numbering.openings, numbering)
        lead = _headings_above(lines, openings[0].index, 0)
        yield from lines[:lead]
        yield from _sections(lines, openings, numbering.scheme.style, lead)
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


def _unnumbered(blocks: list[Block]) -> tuple[str, list[Block]]:
    """Text with no numbering is cited by heading, else by page, else by counting paragraphs."""
    headings = [b for b in blocks if b.kind == "heading"] or [
        a for a, b in pairwise(blocks) if _is_heading(a) and len(a.text) < 80 and not _is_heading(b)
    ]
    by_heading = {id(block) for block in headings} if len(headings) > 1 else set()
    paged = blocks[0].location.startswith("page ")
    style = "heading" if by_heading else "page" if paged else "paragraph"
    groups: list[tuple[Block, list[Block]]] = []
    for block in blocks:
        if id(block) in by_heading:
            groups.append(
                (Block(block.text, "section", block.location, block.text, block.level), [])
            )
            continue
        name = {"heading": "opening words", "page": block.location[5:]}.get(style)
        if not groups or not name or (style == "page" and groups[-1][0].number != name):
            groups.append((Block("", "section", block.location, name or str(len(groups) + 1)), []))
        groups[-1][1].append(replace(block, kind="line"))
    marked = []
    for head, lines in groups:
        if not lines:
            marked.append(replace(head, kind="division"))
            continue
        starts, size = [], _PASSAGE
        for line in lines:
            if size >= _PASSAGE and strip_label(line.text) == line.text:
                starts.append(line)
                size = 0
            size += len(line.text)
        for number, line in enumerate(starts if len(starts) > 1 else (), 1):
            line.kind, line.number = "paragraph", str(number)
        marked += [Block("", "division", level=head.level), head, *lines]
    return style, marked
