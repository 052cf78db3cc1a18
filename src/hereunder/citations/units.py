"""The pieces of a citation: one word with its numbers, such as "Articles 13 and 14"."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hereunder.citations.numbering import NUMERALS, normal_number
from hereunder.citations.unit_words import spellings
from hereunder.languages.citations import Counters, Level, UnitWord
from hereunder.languages.combined import ACTS, CITATIONS
from hereunder.patterns import lazy_pattern
from hereunder.types.law import Part

Labels = tuple[str, ...]
MAX_LISTED = 40
AND = f"{CITATIONS.or_words}|{CITATIONS.and_words}"


class Unit(NamedTuple):
    start: int
    end: int
    word: str
    level: Level
    items: tuple[tuple[Labels, Labels | None], ...]  # each with the end of its range, if any
    part: Part = "body"
    bracketed: bool = False  # "paragraph (2)", not "paragraph 2"
    plural: bool = False
    complete: bool = True


SPACE = r"[^\S\n]{0,3}(?:\n[^\S\n]{0,8})?[\u200e\u200f]?"  # a line may wrap inside a citation
_LABEL = r"\d{1,3}[A-Za-z]{0,3}|[a-z]{1,2}|z[a-z]{2}|[ivxl]{3,6}|[A-Z]|[IVX]{2,4}|AA|BB"
_BRACKET = rf"\((?:{_LABEL})(?:[.-]\d{{1,3}})?\)"
_BRACKETS = rf"(?:[^\S\n]?\u200e?{_BRACKET}){{0,8}}(?:(?<=\))[a-z]\b(?!['’])|(?<=\)) [a-z]\))?"
_NUMBER = (
    rf"\d{{1,3}}(?:{CITATIONS.ordinal_mark})(?:-[A-Z]\b)?"
    rf"|\d{{1,5}}(?:{CITATIONS.inserted_suffix})\b"
    # Set apart, it may be the German "to", so the citation must end or its act follow.
    rf"|\d{{1,5}} (?:{CITATIONS.inserted_suffix})"
    rf"(?=$|[,.;:)]| ?\(| [A-Z]{{2}}| (?:{CITATIONS.after_inserted_suffix})\b)"
    r"|\d{1,3}\.\d{1,5}[A-Z]?(?:\(\w{1,3}\)){1,3}-\d{1,3}[A-Z]?"  # 26 CFR § 1.1031(a)-1
    r"|\d{1,4} [a-z](?= (?:[A-Z]\w*[A-Z]\b|[A-Z][a-z]{1,3}\.? \d))"  # § 2 a Abs. 1
    r"|(?:[LRD]\.? ?(?=\d{3})|[A-Z]\.(?=\d))?\d{1,5}(?:-[A-Za-z]\b|[A-Za-z]{0,4})"
    r"(?:[.\-‑–]\d{1,5}[A-Za-z]{0,3}){0,6}"
)
_NOT_OF_NUMBER = lazy_pattern(rf"(?<=\d)(?:{CITATIONS.ordinal_mark})|(?<=^[LRD])\.(?= ?\d{{3}})| ")
_ITEM = lazy_pattern(rf"(?:({_NUMBER})|\[(\d{{1,4}})\]|(?={_BRACKET}))({_BRACKETS})")
_HALF_ITEM = lazy_pattern(  # 7b), 3(1)c.1)(ii)
    rf"(\d{{1,5}}(?:\.\d{{1,4}})?)?()"
    rf"((?:{_BRACKET})?(?P<letter>[a-z](?:\.\d\d?)?)\)(?:{_BRACKET}){{0,3}})"
)
_ORDINAL_POINT = lazy_pattern(r", (\d{1,2})°")
_LETTER = lazy_pattern(r"([a-z])(?:\)|\b(?!['’.]\w))()()")
_ROMAN = lazy_pattern(r"([IVXL]{1,6}[A-Za-z]?|[A-Z]\d{0,2})\b()()")
_ROMAN_PARAGRAPH = lazy_pattern(
    r" (I{1,3}|IV|VI{0,3})(?: \d\b)?"
    rf"(?= [A-Z]\w*[A-Z]| (?:{CITATIONS.after_roman_paragraph})|$)"
)
# In "art. 7, § 2, I, da Lei", the § is a paragraph of the article, and the numeral a point.
_BETWEEN_COMMAS = lazy_pattern(
    rf"(?:, § ?(\d{{1,2}})(?:{CITATIONS.ordinal_mark})?)?(?:, ([IVX]{{1,6}}))?"
    rf"(?=, (?:{ACTS.genitive_articles}) )"
)
_UNREAD = lazy_pattern(r"[A-Za-z\d]+|[./:_-]\d+|\([A-Za-z\d.]{0,12}(?:\)|(?![\w .]))|\(\d+")
_NEXT = lazy_pattern(
    rf"(?:,?{SPACE}(?:(?P<and>{AND})|(?P<through>{CITATIONS.through}|[-–—]))|,){SPACE}", re.I
)
_MEASURE = lazy_pattern(rf"\s?(?:%|[.,]\d{{3}}\b|(?:{CITATIONS.measures})\b)", re.I)
_LIST_GOES_ON = lazy_pattern(rf"\s?(?:$|[,.;:)?]|(?i:of|{AND}|{CITATIONS.through})\b|[A-Z])")
_ROMAN_VALUES = "I II III IV V VI VII VIII".split()
_POINTERS = {
    word: label
    for label, words in (*CITATIONS.pointers.items(), *CITATIONS.pointers_after.items())
    for word in words.split("|")
}
_POINTED_AT = ("article", "section", "subsection", "paragraph")
_HAS_WORDS = lazy_pattern("[A-Za-z§¶]")

_COUNTERS = [
    (each, lazy_pattern(each.hint), lazy_pattern(each.pattern)) for each in CITATIONS.counters
]
_NUMBER_OR_RANGE = lazy_pattern(rf"({CITATIONS.counter_through})?[(（]?([{NUMERALS}\d]{{1,9}})")


def units_in(text: str) -> list[Unit]:
    units = list(_worded_units(text)) if _HAS_WORDS.search(text) else []
    for counters, hint, pattern in () if text.isascii() else _COUNTERS:
        if hint.search(text):
            counted = [_counted_unit(match, counters) for match in pattern.finditer(text)]
            taken = {unit.start for unit in counted}  # a "§" is read by the counters after it
            units = [unit for unit in units if unit.start not in taken] + counted
            units.sort(key=lambda unit: unit.start)
    return units


def label_kind(label: str) -> str:
    if label[0].isdigit():
        return "number"
    if label.isupper():
        return "capital"
    return "roman" if len(label) > 1 and not label.strip("ivxl") else "letter"


@cache
def _keywords() -> re.Pattern[str]:
    forms, pointers = spellings(CITATIONS.units), "|".join(CITATIONS.pointers.values())
    after = "|".join(CITATIONS.pointers_after.values()) or "(?!)"
    schedule = f"(?-i:{'|'.join(w.heading for w in CITATIONS.units if w.name == 'schedule')})"
    return re.compile(
        rf"(?:(?=[a-z])(?:(?<![A-Za-zÀ-ÿ\d'’./-])|{CITATIONS.after_elision or '(?!)'})|(?=[§¶]))"
        rf"(?:(?P<piece>{CITATIONS.unlabelled})"
        rf"|(?:(?P<pointer>{pointers})\s)?(?P<word>{forms})(?![^\W\d])"
        rf"(?:\s(?P<after>{after})\b|\.?)"
        rf"|(?P<at>at)(?= \[\d)|(?:u\.?s\.?c|c\.?f\.?r)\.?(?P<code> (?:part (?=\d+\.\d))?)"
        rf"(?=\d)|(?P<ordinal>{'|'.join(CITATIONS.ordinals)}) (?P<named>{schedule})\b(?! \d))",
        re.I,
    )


@cache
def _word(written: str) -> tuple[UnitWord, bool]:
    return next(
        (word, form is word.plural)
        for word in CITATIONS.units
        for form in (word.plural, word.singular)
        if form and re.fullmatch(form, written, re.I)
    )


def _worded_units(text: str) -> Iterator[Unit]:
    position, skip = 0, re.compile(SPACE)
    while match := _keywords().search(text, position):
        position = match.end()
        if match["piece"]:
            yield Unit(*match.span(), "piece", Level.SENTENCE, ())
            continue
        if match["ordinal"]:
            number = str(CITATIONS.ordinals.index(match["ordinal"].lower()) + 1)
            yield Unit(*match.span(), "schedule", Level.PART, _one(number), "schedule")
            continue
        written = match["word"] or ("para" if match["at"] else "§")
        word, plural = _word(written.lower())
        start = match.start("word") if match["word"] else match.start()
        start = match.start("code") + 1 if match["code"] else start
        gap = skip.match(text, position)
        assert gap is not None
        pointer = match["after"]
        unit = None if pointer else _numbered(text, start, gap.end(), word, plural)
        if unit:
            position = unit.end
            yield unit
            if point := _ORDINAL_POINT.match(text, position):
                yield Unit(point.start(1), point.end(), "number", Level.POINT, _one(point[1]))
        elif (pointer := pointer or match["pointer"]) and word.name in _POINTED_AT:
            end = max(match.end("word"), match.end("after"))
            yield Unit(match.start(), end, word.name, word.level, _one(_POINTERS[pointer.lower()]))


def _numbered(text: str, start: int, at: int, word: UnitWord, plural: bool) -> Unit | None:
    first = _item(text, at, word)
    if first is None or _is_number_of_an_act(text, word, first):
        return None
    labels, end = _labels(first), first.end()
    bracketed = not (first[1] or first[2])
    if bracketed and word.level < Level.PARAGRAPH and word.part == "body":
        return None  # "the rule (a) above"
    if word.level == Level.SECTION and (roman := _ROMAN_PARAGRAPH.match(text, end)):
        labels, end = (*labels, str(_ROMAN_VALUES.index(roman[1]) + 1)), roman.end()
    elif word.name == "article" and (inner := _BETWEEN_COMMAS.match(text, end)):
        labels, end = (*labels, *filter(None, inner.groups())), inner.end()
    items: list[tuple[Labels, Labels | None]] = [(labels, None)]
    while (link := _NEXT.match(text, end)) and (item := _item(text, link.end(), word)):
        following = _continued(items[-1][1] or items[-1][0], item, link[0])
        is_sure = plural or link["and"] or link["through"] or _LIST_GOES_ON.match(text, item.end())
        is_point = not plural and _ORDINAL_POINT.match(text, end)
        if not following or not is_sure or is_point or _MEASURE.match(text, item.end()):
            break
        if len(items) == MAX_LISTED:
            return Unit(start, end, word.name, word.level, tuple(items[:1]), complete=False)
        items.append((items.pop()[0], following) if link["through"] else (following, None))
        end = item.end()
    unread = _UNREAD.match(text, end)
    end = unread.end() if unread else end
    return Unit(
        start, end, word.name, word.level, tuple(items), word.part, bracketed, plural, not unread
    )


def _item(text: str, at: int, word: UnitWord) -> re.Match[str] | None:
    half = _HALF_ITEM.match(text, at)
    if half and (word.half_brackets or (word.name == "article" and _is_half_bracketed(half))):
        return half
    match = _ITEM.match(text, at)
    if match is None and word.name == "point" and not re.match(r"a \w", text[at : at + 3]):
        return _LETTER.match(text, at)
    if match is None and word.name == "point" and text[at - 2 : at] in (". ", "e ", "n "):
        return _LETTER.match(text, at)
    if match is None and word.level <= Level.DIVISION:
        return _ROMAN.match(text, at)
    return match


def _is_half_bracketed(item: re.Match[str]) -> bool:
    """Whether the bracket after its letter is not needed to close one that is open."""
    text, at = item.string, item.end("letter")
    before = text[max(0, at - 400) : at].rpartition("\n")[2]
    after = text[at + 1 : at + 400].partition("\n")[0]
    return before.count("(") - before.count(")") <= max(0, after.count(")") - after.count("("))


def _is_number_of_an_act(text: str, word: UnitWord, item: re.Match[str]) -> bool:
    """As in "Regulation 2016/679" and "the Companies Regulations 2020"."""
    is_year = re.fullmatch(r"(?:19|20)\d\d", item[0]) is not None
    is_numbered = text.startswith("/", item.end())
    return word.name in ("regulation", "rule", "number", "no") and (is_year or is_numbered)


def _labels(item: re.Match[str]) -> Labels:
    number = _NOT_OF_NUMBER.sub("", item[1] or item[2] or "").replace("‑", "-").replace("–", "-")
    return (*filter(None, [number]), *re.findall(r"[\w.-]+", item[3]))


def _continued(previous: Labels, item: re.Match[str], link: str) -> Labels:
    """In "6(1)(a) and (b)", the (b) takes the place of the last label of its kind."""
    labels = _labels(item)
    if item[1] or item[2]:
        return labels
    if "\n" in link:
        return ()  # the next point of a list, not of this citation
    kinds = [label_kind(label) for label in previous]
    kind = label_kind(labels[0])
    if kind not in kinds and kind == "roman" and previous[-1] in "ivx":
        return (*previous[:-1], *labels)
    depths = [depth for depth, other in enumerate(kinds) if other == kind]
    if not depths or (depths[-1] == 0 and len(previous) == 1 and item.string[item.pos - 1] == ")"):
        return ()
    return (*previous[: depths[-1]], *labels)


def _one(label: str) -> tuple[tuple[Labels, None]]:
    return (((label,), None),)


def _counted_unit(match: re.Match[str], counters: Counters) -> Unit:
    (start, end), group = match.span(), match.groupdict().get
    if group("piece"):
        return Unit(start, end, "piece", Level.SENTENCE, ())
    if group("addendum"):
        return Unit(start, end, "addendum", Level.PART, _one(match[0]), "addendum")
    if word := group("schedule_word"):
        return Unit(start, end, word, Level.PART, _one(f"{word} {match['schedule']}"), "schedule")
    items: list[tuple[Labels, Labels | None]] = []
    if counter := group("pointed"):
        pointer, count = match["pointer"].strip(), group("count") or ""
        label = counters.pointers[pointer.removesuffix(count)]
        items = [((label * n,), None) for n in range(int(normal_number(count or "1")), 0, -1)]
    elif counter := group("letter_counter"):
        items = [((match["letter"],), None)]
    elif circled := group("circled"):
        counter = next(c for c, level in counters.levels.items() if level == Level.PARAGRAPH)
        items = [((normal_number(circled),), None)]
    elif signed := group("signed"):
        counter = next(c for c, level in counters.levels.items() if level == Level.SECTION)
        items = [(("-".join(re.findall(r"\d+", signed)),), None)]
    else:
        counter = match["counter"]
        for through, number in _NUMBER_OR_RANGE.findall(match["number"]):
            labels = ("-".join(normal_number(n) for n in (number, group("inserted")) if n),)
            items.append((items.pop()[0], labels) if through else (labels, None))
    level = counters.levels[counter]
    # With no ordinal prefix, a number and a counter may be a mere quantity.
    word = "count" if match[0][0].isdigit() else "article" if level == Level.SECTION else counter
    return Unit(start, end, word, level, tuple(items), bracketed=True)
