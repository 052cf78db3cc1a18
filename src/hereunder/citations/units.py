"""The pieces of a citation: one word with its numbers, such as "Articles 13 and 14" or 제2항."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hereunder.citations import words
from hereunder.citations.numbering import normal_number
from hereunder.citations.words import Level
from hereunder.patterns import lazy_pattern
from hereunder.types.law import Part

Labels = tuple[str, ...]
MAX_LISTED = 40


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
_BRACKET = rf"\((?:{_LABEL})(?:[.-]\d{{1,2}})?\)"
_BRACKETS = rf"(?:[^\S\n]?\u200e?{_BRACKET}){{0,8}}(?:(?<=\))[a-z]\b(?!['’])|(?<=\)) [a-z]\))?"
_NUMBER = r"\d{1,5}[A-Za-z]{0,4}(?:[.\-‑–]\d{1,5}[A-Za-z]{0,3}){0,6}"
_ITEM = lazy_pattern(rf"(?:({_NUMBER})|\[(\d{{1,4}})\]|(?={_BRACKET}))({_BRACKETS})")
_LETTER = lazy_pattern(r"([a-z])(?:\)|\b(?!['’.]\w))()()")
_ROMAN = lazy_pattern(r"([IVXL]{1,6}[A-Za-z]?|[A-Z]\d{0,2})\b()()")
_ROMAN_PARAGRAPH = lazy_pattern(r" (I{1,3}|IV|VI{0,3})(?: \d\b)?(?= [A-Z]\w*[A-Z]| Nr| S\.| lit|$)")
_UNREAD = lazy_pattern(r"[A-Za-z\d]+|[./:_-]\d+|\([A-Za-z\d.]{0,12}(?:\)|(?![\w .]))|\(\d+")
_NEXT = lazy_pattern(
    rf"(?:,?{SPACE}(?:(?P<and>{words.AND})|(?P<through>{words.THROUGH}|[-–—]))|,){SPACE}", re.I
)
_MEASURE = lazy_pattern(rf"\s?(?:{words.MEASURES})", re.I)
_LIST_GOES_ON = lazy_pattern(rf"\s?(?:$|[,.;:)?]|(?i:of|{words.AND}|{words.THROUGH})\b|[A-Z])")
_ROMAN_VALUES = "I II III IV V VI VII VIII".split()

_HAN = r"[\d〇零一二两三四五六七八九十百千]{1,9}"
KOREAN_LETTERS = "가나다라마바사아자차카타파하"
_COUNTED = lazy_pattern(
    rf"(?=[제第\d①-⑳이본같동전本该前부\[별단후각{KOREAN_LETTERS}])(?:"  # a quick first test
    r"(?:(?<!별지 )(?<!법률 (?=제\d{3,5}호))(?<!령 (?=제\d{4}))제\s?|(?<![\d.,제]))"
    r"(?P<ko>\d{1,4})\s?(?P<ko_word>조(?!\s?(?:원|\d+[억천]))|항"
    r"|호(?!(?:의\d+)?\s?서식))"
    r"(?:의\s?(?P<ko_branch>\d{1,3})(?![\d배분년개일항호%]))?"
    rf"|(?<![가-힣](?<![호의]))(?P<letter>[{KOREAN_LETTERS}])\s?목(?![적록표])"
    r"|(?:(?<=조)|(?<=조 )|(?<=의\d)|(?<=의\d ))(?P<circled>[①-⑳])항?"
    rf"|(?:第\s?|(?<![\d.])(?=\d+条))(?P<zh>[(（]?{_HAN}[)）]?(?:[、至和][(（]?{_HAN}[)）]?){{0,12}})"
    rf"\s?(?P<zh_word>[条款项目])(?:之(?P<zh_branch>{_HAN}))?"
    r"|(?<![가-힣])(?P<ko_pointer>이 |본|같은 ?|동|전(?P<ko_count>[2-5])?)(?P<ko_pointed>[조항호])"
    r"(?=[^가-힣]|$|제\d|[의에와과을를은는이가도])"
    r"|(?P<zh_pointer>[本该]|前(?P<zh_count>[两二三四])?)(?P<zh_pointed>[条款])(?![例件约款项])"
    r"|(?P<addendum>부칙(?:\s?[(<〈][^()<>〈〉]{1,60}[)>〉])?)"
    r"|\[?별표\s?(?P<schedule>\d{1,3}(?:의\d{1,2})?)\]?"
    r"|(?P<piece>본문|단서|전단|후단|각 [호목](?: 외의 부분)?))"
)
_HAS_WORDS = lazy_pattern("[A-Za-z§¶]")
_HAS_COUNTERS = lazy_pattern("[조항호목条款项]|별표")
_NUMBER_OR_RANGE = lazy_pattern(rf"(至)?[(（]?({_HAN})")


def units_in(text: str) -> list[Unit]:
    units = list(_worded_units(text)) if _HAS_WORDS.search(text) else []
    if not text.isascii() and _HAS_COUNTERS.search(text):
        units += map(_counted_unit, _COUNTED.finditer(text))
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
    forms = "|".join(form for w in words.WORDS for form in (w.plural, w.singular) if form)
    pointers = "|".join(words.POINTERS)
    return re.compile(
        rf"(?:(?<![A-Za-zÀ-ÿ\d'’./-])(?=[a-z])|(?=[§¶]))(?:(?P<piece>{words.UNLABELLED})"
        rf"|(?:(?P<pointer>{pointers})\s)?(?P<word>{forms})(?![^\W\d])\.?"
        rf"|(?P<at>at)(?= \[\d)|(?:u\.?s\.?c|c\.?f\.?r)\.?(?P<code> )(?=\d))",
        re.I,
    )


@cache
def _word(written: str) -> tuple[words.Word, bool]:
    return next(
        (word, form is word.plural)
        for word in words.WORDS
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
        written = match["word"] or ("para" if match["at"] else "§")
        word, plural = _word(written.lower())
        start = match.start("word") if match["word"] else match.end() if match["code"] else None
        gap = skip.match(text, position)
        assert gap is not None
        unit = _numbered(text, match.start() if start is None else start, gap.end(), word, plural)
        if unit:
            position = unit.end
            yield unit
        elif match["pointer"] and word.name in ("article", "section", "subsection", "paragraph"):
            pointer = words.POINTERS[match["pointer"].lower()]
            yield Unit(match.start(), match.end("word"), word.name, word.level, _one(pointer))


def _numbered(text: str, start: int, at: int, word: words.Word, plural: bool) -> Unit | None:
    first = _item(text, at, word)
    if first is None or _is_number_of_an_act(text, word, first):
        return None
    labels, end = _labels(first), first.end()
    bracketed = not (first[1] or first[2])
    if bracketed and word.level < Level.PARAGRAPH and word.part == "body":
        return None  # "the rule (a) above"
    if word.level == Level.SECTION and (roman := _ROMAN_PARAGRAPH.match(text, end)):
        labels, end = (*labels, str(_ROMAN_VALUES.index(roman[1]) + 1)), roman.end()
    items: list[tuple[Labels, Labels | None]] = [(labels, None)]
    while (link := _NEXT.match(text, end)) and (item := _item(text, link.end(), word)):
        following = _continued(items[-1][1] or items[-1][0], item, link[0])
        is_sure = plural or link["and"] or link["through"] or _LIST_GOES_ON.match(text, item.end())
        if not following or not is_sure or _MEASURE.match(text, item.end()):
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


def _item(text: str, at: int, word: words.Word) -> re.Match[str] | None:
    match = _ITEM.match(text, at)
    if match is None and word.name == "point" and not re.match(r"a \w", text[at : at + 3]):
        return _LETTER.match(text, at)
    if match is None and word.name == "point" and text[at - 2 : at] in (". ", "e ", "n "):
        return _LETTER.match(text, at)
    if match is None and word.level <= Level.DIVISION:
        return _ROMAN.match(text, at)
    return match


def _is_number_of_an_act(text: str, word: words.Word, item: re.Match[str]) -> bool:
    """As in "Regulation 2016/679" and "the Companies Regulations 2020"."""
    is_year = re.fullmatch(r"(?:19|20)\d\d", item[0]) is not None
    is_numbered = text.startswith("/", item.end())
    return word.name in ("regulation", "rule", "number", "no") and (is_year or is_numbered)


def _labels(item: re.Match[str]) -> Labels:
    number = (item[1] or item[2] or "").replace("‑", "-").replace("–", "-")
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


def _counted_unit(match: re.Match[str]) -> Unit:
    start, end = match.span()
    if match["piece"]:
        return Unit(start, end, "piece", Level.SENTENCE, ())
    if match["addendum"]:
        return Unit(start, end, "addendum", Level.PART, _one(match[0]), "addendum")
    if number := match["schedule"]:
        return Unit(start, end, "별표", Level.PART, _one(f"별표 {number}"), "schedule")
    items: list[tuple[Labels, Labels | None]] = []
    if counter := match["ko_pointed"] or match["zh_pointed"]:
        pointer = (match["ko_pointer"] or match["zh_pointer"]).strip()
        count = match["ko_count"] or match["zh_count"]
        label = words.COUNTER_POINTERS[pointer[0] if count else pointer]
        items = [((label * n,), None) for n in range(int(normal_number(count or "1")), 0, -1)]
    elif label := match["letter"] or match["circled"]:
        counter = "목" if match["letter"] else "항"
        items = [((label if match["letter"] else normal_number(label),), None)]
    else:
        counter = match["ko_word"] or match["zh_word"]
        branch = match["ko_branch"] or match["zh_branch"]
        for through, number in _NUMBER_OR_RANGE.findall(match["ko"] or match["zh"]):
            labels = ("-".join(normal_number(n) for n in (number, branch) if n),)
            items.append((items.pop()[0], labels) if through else (labels, None))
    # Without 제 or 第, a number and a counter may be a mere quantity.
    word = "count" if match[0][0].isdigit() else "article" if counter in "조条" else counter
    return Unit(start, end, word, words.COUNTERS[counter], tuple(items), bracketed=True)
