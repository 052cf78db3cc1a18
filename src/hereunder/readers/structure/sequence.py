"""Which lines open sections: those that have the form and also fit the numbering."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise, takewhile

from hereunder.citations.numbering import counter, number_key, precedes
from hereunder.languages.combined import STRUCTURE
from hereunder.readers.blocks import Block
from hereunder.readers.structure.forms import (
    BARE,
    SCHEMES,
    Scheme,
    division_word,
    is_heading,
    section_number,
)

_LOOK_BACK = 40  # whole numbers; a longer jump is tried only from the best run so far
_FULL_SECTION = 4000  # characters; more text than this adds nothing to a scheme's score
_CLOSING_MARK = {"“": "”", "‘": "’", '"': '"'}
_LONGEST_QUOTED = 300  # lines; further on, the closing mark is some other quotation's
_SOME_TEXT = 120  # characters; an entry in a table of contents has less


@dataclass(frozen=True, slots=True)
class Opening:
    index: int
    number: str
    rest: str  # the words after the number


@dataclass(frozen=True, slots=True)
class Numbering:
    scheme: Scheme
    openings: list[Opening]
    score: float
    has_text: bool  # false of a table of contents
    strays: tuple[Opening, ...] = ()  # they have the form, but do not fit the run


def find_numbering(blocks: list[Block]) -> Numbering | None:
    """The scheme that best explains these blocks, with its run of section openings."""
    offsets = [0, *accumulate(len(block.text) for block in blocks)]
    found = [n for scheme in SCHEMES if (n := _numbering(scheme, blocks, offsets))]
    # In an American contract, Article II is a heading above Sections 2.01 and 2.02.
    if any(n.scheme.style == "section" and _is_decimal(n.openings) for n in found):
        found = [n for n in found if n.scheme.style != "article"]
    return max(found, key=lambda numbering: numbering.score, default=None)


def _is_decimal(openings: list[Opening]) -> bool:
    return len(openings) > 2 and all("." in opening.number for opening in openings)


def restarts(scheme: Scheme, blocks: list[Block]) -> list[int]:
    """Where the count starts again at 1 for good. After a list or a quotation it resumes."""
    candidates = [c for c in _candidates(scheme, blocks) if c.number.isdecimal()]
    numbers = [int(candidate.number) for candidate in candidates]
    resumed = {b: i for i, (a, b) in enumerate(pairwise(numbers)) if b != a + 1}
    least = 10 if scheme is BARE else 2
    found, count = [], 0
    for index, number in enumerate(numbers):
        if count < number <= count + 3:
            count = number
        elif (
            count >= least
            and numbers[index : index + least] == list(range(1, least + 1))
            and resumed.get(count + 1, -1) < index
        ):
            found.append(candidates[index].index)
            count = 1
    return found


def _candidates(scheme: Scheme, blocks: list[Block]) -> list[Opening]:
    match = scheme.form.match
    quoted = set(_quoted_sections(scheme, blocks))
    candidates = [
        Opening(index, section_number(found), block.text[found.end() :])
        for index, block in enumerate(blocks)
        if block.kind != "line" and index not in quoted and (found := match(block.text))
    ]
    inserted = set(_inserted_elsewhere(candidates))
    candidates = [c for c in candidates if c.index not in inserted]
    plain = [c for c in candidates if blocks[c.index].kind != "heading"]
    return plain if scheme is BARE and _runs_through_headings(plain, candidates) else candidates


def _runs_through_headings(plain: list[Opening], candidates: list[Opening]) -> bool:
    """Guidance numbers its headings, but is cited by paragraphs whose count never starts again."""
    follows = {b.index: a for a, b in pairwise(candidates)}
    crossings = [
        a.number.isdecimal() and b.number == str(int(a.number) + 1)
        for a, b in pairwise(plain)
        if follows[b.index] is not a
    ]
    return sum(crossings) >= max(2, len(crossings) * 0.7)


def _quoted_sections(scheme: Scheme, blocks: list[Block]) -> Iterator[int]:
    """An amendment that inserts several sections has a mark before the first and after the last."""
    start = None
    for index, block in enumerate(blocks):
        text = block.text
        if text[0] in _CLOSING_MARK and (scheme.form.match(text[1:]) or division_word(text[1:])):
            start = index
        if start is not None and text.rstrip(".;").endswith(_CLOSING_MARK[blocks[start].text[0]]):
            yield from range(start, index + 1) if index - start < _LONGEST_QUOTED else ()
            start = None


def _inserted_elsewhere(candidates: list[Opening]) -> Iterator[int]:
    """Between sections 24 and 25, a 22A belongs to the act that is being amended."""
    whole = [(i, int(c.number)) for i, c in enumerate(candidates) if c.number.isdecimal()]
    for (start, before), (end, after) in pairwise(whole):
        for between in candidates[start + 1 : end] if after == before + 1 else ():
            if between.number[-1].isupper() and 0 < number_key(between.number)[0][0] < before:
                yield between.index


def lettered(blocks: list[Block], found: Numbering | None) -> Numbering | None:
    """Clauses A, B, C or I, II, III, where the numbers under each start again at 1."""
    if found and found.scheme is not BARE:
        return None
    numbers = [c for c in _candidates(BARE, blocks) if c.number.isdecimal()]
    for first in "AI":
        run: list[Opening] = []
        for index, block in enumerate(blocks):
            label, _, rest = block.text.partition(". ")
            if (
                label == counter(len(run) + 1, first)
                and rest
                and is_heading(Block(rest.rstrip(".")))
            ):
                run.append(Opening(index, label, rest))
        under = [
            [c for c in numbers if opening.index < c.index < end]
            for opening, end in zip(run, [*(o.index for o in run[1:]), len(blocks)], strict=False)
        ]
        again = sum(bool(own) and own[0].number == "1" for own in under)
        if again > 1 and max(map(len, under)) >= len(found.openings if found else ()) - 1:
            for opening, own in zip(run, under, strict=True):
                for item in _best_run(own, [1.0] * len(own), False) if own else ():
                    blocks[item.index].text = f"{opening.number}.{item.number} {item.rest}".strip()
            return Numbering(Scheme("clause", BARE.form, 1), run, 0, True)
    return None


def _numbering(scheme: Scheme, blocks: list[Block], offsets: list[int]) -> Numbering | None:
    candidates = _candidates(scheme, blocks)
    if not candidates:
        return None

    def sizes(openings: list[Opening]) -> list[int]:
        ends = [*(opening.index for opening in openings[1:]), len(blocks)]
        return [offsets[end] - offsets[o.index] for o, end in zip(openings, ends, strict=True)]

    worth = [
        1 + min(size, _SOME_TEXT) / _SOME_TEXT / 2 + (blocks[o.index].kind == "heading")
        for o, size in zip(candidates, sizes(candidates), strict=True)
    ]
    for index in _inner_lists(candidates):
        worth[index] -= 0.6
    run = _best_run(candidates, worth, repeats=scheme.repeats)
    while scheme is not BARE and (further := _next_series(candidates, run)):
        run += further
    spans = sizes(run)
    starts_at_one = number_key(run[0].number)[0][0] <= 1
    steps = [_step(a.number, b.number) for a, b in pairwise(run)]
    regular = (sum(step <= 1 for step in steps) + starts_at_one) / len(run)
    if scheme is BARE and (regular < 0.4 or len(run) < 2):
        return None
    # Stray references deep in a text are not its sections, though an excerpt may skip many.
    if regular < 0.4 and not scheme.counted and offsets[run[0].index] > 1000:
        return None
    covered = sum(min(span, _FULL_SECTION) + _SOME_TEXT for span in spans)
    score = scheme.weight * covered * (len(run) / len(candidates)) ** 0.5 * max(regular, 0.3)
    with_text = sum(_has_text(blocks, o, span) for o, span in zip(run, spans, strict=True))
    taken = {opening.index for opening in run}
    strays = tuple(c for c in candidates if c.index > run[0].index and c.index not in taken)
    return Numbering(scheme, run, score, with_text * 2 > len(run), strays)


def _next_series(candidates: list[Opening], run: list[Opening]) -> list[Opening]:
    """Closing articles may be counted afresh in another way: 198, then I and II, then N1 and N2."""

    def series(opening: Opening) -> str:
        return "I" if opening.number.isalpha() else "".join(takewhile(str.isalpha, opening.number))

    rest = [c for c in candidates if c.index > run[-1].index]
    if not rest or series(rest[0]) in map(series, run):
        return []
    rest = [c for c in rest if series(c) == series(rest[0])]
    further = _best_run(rest, [1.0] * len(rest), False)
    return further if len(further) > 1 else []


def _inner_lists(candidates: list[Opening]) -> Iterator[int]:
    """The items of each list that starts at 1, and after which the count before it resumes."""
    numbers = [int(c.number) if c.number.isdecimal() else -1 for c in candidates]
    breaks = [i for i in range(1, len(numbers)) if numbers[i] != numbers[i - 1] + 1]
    for start, end in pairwise(breaks):
        if numbers[start] == 1 and numbers[end] == numbers[start - 1] + 1:
            yield from range(start, end)


def _has_text(blocks: list[Block], opening: Opening, span: int) -> bool:
    own = blocks[opening.index].text
    if span > len(own):
        return span > _SOME_TEXT or not division_word(blocks[opening.index + 1].text)
    return span > _SOME_TEXT or own.endswith(STRUCTURE.sentence_ends)


def _step(before: str, after: str) -> int:
    """How far the whole number moves on. A code's next chapter, as in 16 then 201, is one step."""
    low, high = number_key(before)[0][0], number_key(after)[0][0]
    return 1 if high > max(low, 100) and high % 100 == 1 else high - low


def _best_run(candidates: list[Opening], worth: list[float], repeats: bool) -> list[Opening]:
    """The rising run of most worth, less a cost for each jump. Linear in the candidates."""
    keys = [number_key(candidate.number) for candidate in candidates]
    scores: list[float] = []
    previous: list[int | None] = []
    ends: dict[int, dict[str, int]] = {}  # by whole number: where the best run to a number ends
    leader = 0
    for index, (candidate, key) in enumerate(zip(candidates, keys, strict=True)):
        whole = key[0][0]
        near = [
            i for n in range(whole - _LOOK_BACK, whole + 1) if n in ends for i in ends[n].values()
        ]
        score, link = (0.0 if whole <= 1 else -1.5), None
        for other in [*near, leader] if index else ():
            if precedes(candidates[other].number, candidate.number) or (
                repeats and keys[other] == key and other == index - 1
            ):
                step = _step(candidates[other].number, candidate.number)
                through = scores[other] - (0 if step <= 1 else 0.6 + min(step, 60) / 100)
                if through > score:
                    score, link = through, other
        scores.append(score + worth[index])
        previous.append(link)
        same = ends.setdefault(whole, {})
        if candidate.number not in same or scores[index] > scores[same[candidate.number]]:
            same[candidate.number] = index
            if len(same) > _LOOK_BACK:
                del same[next(iter(same))]
        if scores[index] > scores[leader]:
            leader = index
    run: list[Opening] = []
    at: int | None = leader
    while at is not None:
        run.append(candidates[at])
        at = previous[at]
    return run[::-1]
