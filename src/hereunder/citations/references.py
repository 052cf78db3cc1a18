"""Citations in running text, with their offsets. Which act each belongs to is settled later."""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from hereunder.citations.numbering import number_key
from hereunder.citations.units import AND, MAX_LISTED, SPACE, Labels, Unit, units_in
from hereunder.languages.citations import Level
from hereunder.languages.combined import CITATIONS
from hereunder.patterns import lazy_pattern
from hereunder.types.law import Part


class Address(NamedTuple):
    """A place in an act. What is empty at the outer end is left to the context."""

    section: str = ""
    paragraph: str = ""
    points: tuple[str, ...] = ()
    part: Part = "body"


class Reference(NamedTuple):
    start: int
    end: int
    word: str  # the name of its outermost unit, such as "article"
    targets: tuple[tuple[Address, Address | None], ...]  # each with the end of its range, if any
    plural: bool = False
    may_be_section: bool = False  # in Canada "paragraph 7(b)" is section 7; in the EU it is not
    sentence: int = 0
    complete: bool = True  # false where a part of its number could not be read
    joined: bool = False  # it continues a list, and so shares the act of the one before


_INWARD = lazy_pattern(rf",?{SPACE}|\s?(?:{CITATIONS.inward})|[(（][^()（）\n]{{1,40}}[)）]\s?")
_OUTWARD = lazy_pattern(rf",?{SPACE}(?:{CITATIONS.outward}){SPACE}(?:(?:the|said){SPACE})?", re.I)
_SIGNED = lazy_pattern(CITATIONS.signed_paragraph or "(?!)")
_RANGE_END = lazy_pattern(CITATIONS.range_end)
_JOINED = lazy_pattern(
    rf"(?:{CITATIONS.range_end})?(?:\s?[(（][^()（）\n]{{1,80}}[)）])?\s?"
    rf"(?:(?P<through>{CITATIONS.counter_through}|{CITATIONS.through}|[-–])"
    rf"|,?\s?(?:{AND}|{CITATIONS.counter_and})|,){SPACE}",
    re.I,
)
_JOINT_BEFORE = lazy_pattern(rf",?\s?(?:{AND})?\s?$")
_COUNTERS = frozenset(counter for each in CITATIONS.counters for counter in each.levels)
# In a list, these units stay in the section that was just named.
_CARRIES_OVER = _COUNTERS | {"count", *(word.name for word in CITATIONS.units if word.carries_over)}
_POINTS_AFTER = {k: v for each in CITATIONS.counters for k, v in each.points_after.items()}
_NAMED = ("schedule", "annex")  # these are held under their names, not their numbers


def references_in(text: str) -> list[Reference]:
    found: list[Reference] = []
    for chain in (part for whole in _chains(text) for part in _sections_of(text, whole)):
        link = _JOINED.fullmatch(text, found[-1].end, chain[0].start) if found else None
        reference = _reference(chain, found[-1] if link else None)
        if reference is None:
            continue
        if link and link["through"] and _can_range(found[-1], reference):
            first = found.pop()
            targets = (*first.targets[:-1], (first.targets[-1][0], reference.targets[0][0]))
            closer = _RANGE_END.match(text, reference.end)
            end = closer.end() if closer else reference.end
            reference = first._replace(end=end, targets=targets + reference.targets[1:])
        found.append(reference)
    return found


def _can_range(first: Reference, last: Reference) -> bool:
    start, end = first.targets[-1][0], last.targets[0][0]
    is_alike = bool(start.section) == bool(end.section) and start.part == end.part
    return is_alike and first.complete and last.complete


def _chains(text: str) -> Iterator[list[Unit]]:
    """Units that together name one place: "point (a) of Article 6(1)"."""
    chain: list[Unit] = []
    for unit in units_in(text):
        if chain and _is_sentence(text, chain[-1], unit):
            unit = unit._replace(word="sentence", level=Level.SENTENCE)
        if chain and chain[-1].word == "article" and _is_signed(text, chain[-1], unit):
            unit = unit._replace(word="paragraph", level=Level.PARAGRAPH)
        if chain and unit.word in _POINTS_AFTER.get(text[chain[-1].end - 1], ()):
            unit = unit._replace(level=Level.POINT) if unit.start == chain[-1].end else unit
        if chain and not _extends(text, chain, unit):
            yield chain
            chain = []
        chain.append(unit)
    if chain:
        yield chain


def _sections_of(text: str, chain: list[Unit]) -> Iterator[list[Unit]]:
    """In "§§ 708 Nr. 11, 711", the plural shows that the 711 is the second section."""
    top, last = chain[0], chain[-1]
    is_open = top.plural and top.level == Level.SECTION and len(top.items) == 1
    if not (is_open and last is not top and len(last.items) > 1 and not last.plural):
        yield chain
        return
    for at in range(1, len(last.items)):
        if number_key(last.items[at][0][0]) > number_key(top.items[0][0][0]):
            start = text.rindex(last.items[at][0][0], last.start, last.end)
            end = last.start + len(_JOINT_BEFORE.sub("", text[last.start : start]))
            yield [*chain[:-1], last._replace(end=end, items=last.items[:at])]
            yield [top._replace(start=start, end=last.end, items=last.items[at:])]
            return
    yield chain


def _is_sentence(text: str, last: Unit, unit: Unit) -> bool:
    """Whether what reads as "s 2" is the second sentence of the unit before it."""
    follows = (last.level == Level.PARAGRAPH and last.word in _CARRIES_OVER) or text[
        last.start
    ] == "§"
    is_marked = text.startswith(CITATIONS.sentence_marks, last.end)
    return follows and is_marked and unit.start == last.end + 1


def _is_signed(text: str, article: Unit, unit: Unit) -> bool:
    """Whether what reads as the section "§ 2" is a paragraph of the article before it."""
    sign = _SIGNED.match(text, article.end)
    return sign is not None and sign.end() > unit.start


def _extends(text: str, chain: list[Unit], unit: Unit) -> bool:
    last = chain[-1]
    if len(chain) > 8 or unit.start - last.end > 48:
        return False
    levels = [_level(other) for other in chain if other.level != Level.SENTENCE]
    if _OUTWARD.fullmatch(text, last.end, unit.start):
        is_range = "to" in text[last.end : unit.start] and unit.level != Level.PART
        is_wider = not levels or _level(unit) < min(levels) or unit.level == Level.SENTENCE
        return not is_range and (is_wider or unit.level == last.level != Level.SECTION)
    gap = _INWARD.fullmatch(text, last.end, unit.start)
    if gap is None or "\n" in gap[0].strip(" ,") * (unit.level == Level.SECTION):
        return False
    if unit.level == Level.SENTENCE or not levels:
        return last.word != unit.word and bool(levels)
    if unit.level == Level.PART and min(levels) == Level.PARAGRAPH:
        return True  # "para 2, Sch 1"
    is_pointer = bool(last.items) and last.items[0][0][0].startswith("<")
    if "," in gap[0] and (is_pointer or unit.word in _COUNTERS):
        return False
    is_subpoint = unit.level == Level.POINT == last.level and unit.word != last.word
    return is_subpoint or (_level(unit) > max(levels) and not _has_own_section(unit, chain))


def _level(unit: Unit) -> Level:
    """A "paragraph (a)" is a point, though it goes by the name of a paragraph."""
    is_lettered = unit.level == Level.PARAGRAPH and unit.items[0][0][0][0].isalpha()
    return Level.POINT if is_lettered else unit.level


def _has_own_section(unit: Unit, chain: list[Unit]) -> bool:
    """As in "section 5, subsection 12(3)"."""
    labels = unit.items[0][0]
    is_full = unit.word == "subsection" and not unit.bracketed and len(labels) > 1
    return is_full and chain[-1].level == Level.SECTION


def _reference(chain: list[Unit], previous: Reference | None) -> Reference | None:
    numbered = [unit for unit in chain if Level.DIVISION != unit.level != Level.SENTENCE]
    if not numbered:
        return None
    # Points that are written from the inside out keep that order: "point (i) of point (a)".
    is_outward = _level(numbered[0]) > _level(numbered[-1]) or chain[0].word == chain[-1].word
    numbered = sorted(numbered[:: -1 if is_outward else 1], key=_level)
    top = numbered[0]
    names_no_addendum = top.word == "addendum" and top.items[0][0][0].isalpha()
    if top.word == "no" or (len(numbered) == 1 and names_no_addendum):
        return None
    base = _carried_over(previous, top) if previous else Address()
    listed = product(*(unit.items for unit in numbered)) if is_outward else _inward(numbered)
    targets = tuple(
        (
            _address(base, numbered, [first for first, _ in items]),
            _address(base, numbered, [last or first for first, last in items])
            if any(last for _, last in items)
            else None,
        )
        for items in islice(listed, MAX_LISTED)
    )
    sentences = [u.items[0][0][0] for u in chain if u.word == "sentence"]
    return Reference(
        start=chain[0].start,
        end=chain[-1].end,
        word=previous.word if previous and base.section else top.word,
        targets=targets,
        plural=top.plural,
        may_be_section=_may_be_section(top),
        sentence=int(sentences[0]) if sentences and sentences[0].isdigit() else 0,
        complete=all(unit.complete for unit in chain),
        joined=previous is not None,
    )


def _inward(units: list[Unit]) -> Iterator[tuple[tuple[Labels, Labels | None], ...]]:
    """In "§§ 3, 6 Abs. 2", the paragraph is of the last section only."""
    for depth, unit in enumerate(units):
        outer = tuple(other.items[-1] for other in units[:depth])
        for item in unit.items if unit is units[-1] else unit.items[:-1]:
            yield (*outer, item)


def _carried_over(previous: Reference, top: Unit) -> Address:
    """What the next member of a list keeps of the one before it."""
    last = previous.targets[-1][1] or previous.targets[-1][0]
    label = top.items[0][0][0]
    if top.word == "article" and previous.word == "addendum":
        return last._replace(paragraph="", points=())
    if top.word not in _CARRIES_OVER or label.startswith("<"):
        return Address()
    if top.level == Level.PARAGRAPH and last.paragraph:
        return last._replace(points=())
    if top.level == Level.POINT and last.points:
        return last._replace(points=last.points[:1] if label.isalpha() and last.points[1:] else ())
    return Address()


def _may_be_section(unit: Unit) -> bool:
    is_whole = unit.word == "paragraph" or len(unit.items[0][0]) > 1
    is_english = unit.word in ("paragraph", "subsection", "subparagraph")
    return is_english and is_whole and not unit.bracketed and unit.items[0][0][0][0].isdigit()


def _address(base: Address, units: list[Unit], items: list[Labels]) -> Address:
    section, paragraph, points, part = base
    for depth, (unit, labels) in enumerate(zip(units, items, strict=False)):
        if unit.level == Level.PART or unit.part != "body":
            part = unit.part
        if unit.level == Level.PART or (unit.level == Level.SECTION and not section):
            section, labels = labels[0], labels[1:]
            section = f"{unit.word.title()} {section}" if unit.word in _NAMED else section
        if not labels:
            continue
        is_point = unit.level == Level.POINT and (part != "schedule" or labels[0].isalpha())
        is_point = is_point and (depth > 0 or not _may_be_section(unit))
        if is_point or labels[0][0].isalpha() or (depth > 0 and (paragraph or points)):
            points += labels
        else:
            paragraph, points = labels[0], labels[1:]
    return Address(section, paragraph, points, part)
