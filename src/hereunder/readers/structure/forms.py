"""The written forms that open a section, a division or a part. A new form is a row of a table."""

import re
from dataclasses import dataclass

from hereunder.citations.numbering import (
    CHINESE_DIGITS,
    ROMAN,
    label_of,
    normal_number,
)
from hereunder.citations.repeal import is_repealed
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block
from hereunder.types.law import Part

_HAN = rf"[{CHINESE_DIGITS}\d]{{1,9}}"
_NUMBER = r"\d{1,5}(?:-?[A-Z]{1,3}|[a-z]{1,2})?(?:[.-]\d{1,4}[a-z]?){0,3}"
# Sections repealed together stand under one label.
_RANGE = r"\d{1,4} (?:and|to|bis|und) \d{1,4}(?=[\s.(\[]*(?i:repealed|omitted|weggefallen|$))"
_AFTER = r"(?:\s*(?:[.:]?\s*(?:[–—]|--?)|[.:](?!\d))\s*|\s+|$)"
# A reference goes on in lower case ("Article 6 applies") or with a pinpoint ("Article 6(1)").
_NOT_A_REFERENCE = r"(?![a-zß-ÿ,;)]|(?:Abs|Satz|Nr)\b)"


@dataclass(frozen=True, slots=True)
class Scheme:
    """One way of numbering sections."""

    style: str
    form: re.Pattern[str]
    weight: float  # how surely a line of this form is a section, not a paragraph or a division


def _scheme(style: str, before: str, number: str, after: str, weight: float) -> Scheme:
    return Scheme(style, re.compile(f"{before}(?P<number>{number}){after}"), weight)


def _named(style: str, words: str, weight: float = 3) -> Scheme:
    number = rf"{_RANGE}|{_NUMBER}(?: (?:bis|ter|quater)\b(?! \d))?|{ROMAN}|1er"
    return _scheme(style, rf"(?:{words})\s*", number, _AFTER + _NOT_A_REFERENCE, weight)


BARE = _scheme(
    "",
    r"(?:\d{1,2}\[|\[(?=\d+[A-Z]*\.))?",  # India marks amended text as 2[...]
    _RANGE + r"|\d{1,4}(?:-?[A-Z]{1,3}|[a-z](?=\.))?(?:\.\d{1,3}){0,3}",
    r"(?:\.?[–—]\s*|[.)]?\s+|\.(?=[A-Z(])|(?=\(1\))|\.?$)" + _NOT_A_REFERENCE,
    1,
)
SCHEMES = (
    _scheme(
        "kr",
        "",
        r"제\s?\d+\s?조(?:의\s?\d+)?",
        r"(?:\s*(?=[(\[（【①]|삭\s?제|$)|\s+(?!제\d|및|또는|내지))",
        9,
    ),
    _scheme(
        "cn", "", rf"第 ?{_HAN}(?:-\d+)? ?[条條](?:[之の]{_HAN})?", r"(?![第的、，至和]|规定)\s*", 9
    ),
    _named("article", r"Article|ARTICLE|Artikel|Art[ií]culo|Articolo|Art\.?", 4),
    _named("us", "§§?"),
    _named("section", r"Section|SECTION|Sec\.|SEC\."),
    _named("regulation", "Regulation|REGULATION"),
    _named("rule", "Rule|RULE"),
    _named("clause", "Clause|CLAUSE"),
    _scheme("judgment", r"\[", r"\d{1,3}", r"\]\s*", 3),
    BARE,
)

_ORDINAL = (
    rf"\d{{1,3}}[A-Za-z]{{0,2}}(?:\.\d+)?|{ROMAN}[A-Z]?|[A-Z]|"
    "(?i:one|two|three|four|five|six|seven|eight|nine|ten)"
)
_DIVISION_WORDS = (
    "book|title|subtitle|part|chapter|subchapter|subpart|division|subdivision|section|article|"
    "buch|teil|kapitel|abschnitt|unterabschnitt|titel|livre|titre|partie|chapitre"
)
_DIVISIONS = (
    re.compile(
        rf"(?=[A-Z])(?P<word>(?i:{_DIVISION_WORDS}))\s(?:{_ORDINAL}){_AFTER}{_NOT_A_REFERENCE}"
    ),
    re.compile(
        r"[A-ZÄÖÜ]\w+te[rs] (?P<word>Buch|Teil|Kapitel|Abschnitt|Unterabschnitt|Titel)\b\s*"
    ),
    re.compile(r"제\s?\d+\s?(?P<word>[편장절관])(?:의\d+)?(?:\s+|$)"),
    re.compile(rf"第 ?{_HAN} ?(?P<word>分编|[编編章节節])\s*"),
    re.compile(r"[一二三四五六七八九十]{1,3}(?P<word>、)(?=[^，。；：]{1,30}$)"),
)

_ORDINAL_WORD = (
    "(?i:(?:the )?(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth) |the )"
)
_PARTS: tuple[tuple[Part, re.Pattern[str]], ...] = tuple(
    (part, re.compile(form))  # type: ignore[misc]
    for part, form in (
        (
            "schedule",
            rf"(?=[A-Z])(?P<name>{_ORDINAL_WORD}?(?i:schedule|annex(?:ure|e)?|appendix|exhibit|anlage|anhang)"
            rf"(?:\s(?:{_ORDINAL}))?)(?:$|\s*(?:[–—:]|--?)\s*|\s+(?=\(|[A-Z]))",
        ),
        ("schedule", r"\[(?P<name>별[표지]\s?[^\]]{0,12})\]\s*"),
        ("schedule", rf"(?P<name>附[件表录](?:{_HAN})?)(?:[:：]|\s|$)"),
        (
            "addendum",
            r"(?P<name>부\s*칙(?:\s?\([^\d<]{1,80}\))?"
            r"(?:\s*[<(〈]\s*(?:[가-힣]+ )?제\s?\d+호)?)(?=$|\s*[<(〈,])",
        ),
        (
            "recital",
            r"(?i)(?P<name>)(?:\w{1,7}\W{1,3})?"
            r"(?:recitals|whereas|erwägungsgründe|erwägung nachstehender gründe)\W{0,2}$",
        ),
        (
            "note",
            r"(?P<name>End ?notes|ENDNOTES|Explanatory Notes?|EXPLANATORY NOTES?|"
            r"STATEMENT OF OBJECTS AND REASONS|RELATED PROVISIONS|AMENDMENTS NOT IN FORCE)$",
        ),
        (
            "note",
            r"(?P<name>)(?=Done at [A-Z]|IN WITNESS WHEREOF|SIGNED (?:by|for) |"
            r"(?i:appearances):?$|Geschehen zu )",
        ),
    )
)
LEADER = lazy_pattern(r"(?:\.{4}|(?:\. ){4}|…{2}|_{4})\s?(?:\d{1,4}|[ivx]{1,5})$")
CONTENTS = lazy_pattern(
    r"(?i)(?:table of )?(?:contents|provisions)|arrangement of \w+|index|"
    r"inhalts(?:übersicht|verzeichnis)|目\s*录|목\s*차"
)
LONGEST_HEADING = 250


def ends_sentence(text: str) -> bool:
    return text.rstrip("’”\"')]").endswith((".", ";", ":", "。", "；", "：", "—", "–", ",", "?"))


def is_heading(block: Block) -> bool:
    text = block.text
    if block.kind != "text":
        label = label_of(text)
        clause = label and (label[0] == "(" or "." in label[:-1] or ends_sentence(text))
        return block.kind == "heading" and len(text) < LONGEST_HEADING and not clause
    return (
        len(text) < 120
        and (not ends_sentence(text) or text.endswith(" etc."))
        and not label_of(text)
        and not is_repealed(text)
        and not re.search(r": | \| ", text)
        and (text[0].isupper() or (text[0] in "（(" and text[-1] in "）)"))
    )


def is_finished(text: str) -> bool:
    return text.rstrip("’”\"')").endswith((".", "。", "]", ">")) or is_repealed(text)


def division_word(text: str) -> tuple[str, bool] | None:
    """The kind of division that a line opens, and whether the line holds its heading too."""
    if len(text) <= LONGEST_HEADING and not text.endswith((";", ":", ",", "。", "다.")):
        for form in _DIVISIONS:
            if (found := form.match(text)) and not (text.endswith(".") and len(text) > 80):
                return found["word"].lower(), found.end() < len(text)
    return None


def part_name(text: str) -> tuple[Part, str, str] | None:
    """The part that a line opens, the name that it is cited by, and the rest of the line."""
    if len(text) > LONGEST_HEADING:
        return None
    for part, form in _PARTS:
        if found := form.match(text):
            name, rest = " ".join(found["name"].split()), text[found.end() :]
            if part == "addendum":
                number = re.search(r"\d+", name)
                return part, f"부칙(제{number[0]}호)" if number else "부칙", rest
            if part == "schedule" and ends_sentence(rest):
                return None
            words = [
                w if re.fullmatch(rf"{ROMAN}|\d.*", w) else w.capitalize() for w in name.split()
            ]
            return part, " ".join(words).removeprefix("The "), rest
    return None


def section_number(found: re.Match[str]) -> str:
    number = re.sub(r"-(\d+) ?條", r"條之\1", found["number"])  # as Taiwan writes 第 2-1 條
    return normal_number(re.sub(r"(?<=^1)er| (?=[a-z]+$)", "", number))


def split_bracketed(text: str) -> tuple[str, str]:
    """A heading in brackets, which may hold brackets itself, and the text after it."""
    depth = 0
    for index, character in enumerate(text[:LONGEST_HEADING]):
        depth += (character in "([（【") - (character in ")]）】")
        if depth <= 0:
            return (text[1:index].strip(), text[index + 1 :].lstrip()) if index else ("", text)
    return "", text
