"""The numbers of sections, paragraphs and points, however a jurisdiction writes them."""

import re
import unicodedata
from functools import lru_cache

from hereunder.patterns import lazy_pattern

CIRCLED = "①-⑳㉑-㉟㊱-㊿"
CHINESE_DIGITS = "零〇一二两三四五六七八九十百千"
ROMAN = "(?=[IVXLC])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"

_DIGIT = {**{c: n for n, c in enumerate("零一二三四五六七八九")}, "〇": 0, "两": 2}
_POWER = {"千": 1000, "百": 100, "十": 10}
_ROMAN_VALUE = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_HAN_NUMBER = rf"[{CHINESE_DIGITS}\d]{{1,9}}"
_EAST_ASIAN = lazy_pattern(
    rf"[제第]?\s*({_HAN_NUMBER})\s*[조항호条條款项]?(?:\s*[의之の]\s*({_HAN_NUMBER}))?[조条條]?"
)
_UNIT_WORD = lazy_pattern(
    r"^(?:§+|(?:art(?:icle|ikel)?|sec(?:tion)?|s|rule|reg(?:ulation)?|clause|para(?:graph)?)"
    r"(?![a-z])\.?)\s*",
    re.IGNORECASE,
)
_LABEL = lazy_pattern(
    rf"\s*(?:([{CIRCLED}])(?: \1)?|[(（](?:\d{{1,3}}[\w.]{{0,3}}|[a-zA-Z]{{1,4}}"
    rf"|[{CHINESE_DIGITS}]+)[)）]\.?|\[\d{{1,4}}\]|(?:\d{{1,3}}(?:의\d+|[a-zA-Z])?[.)]"
    r"|\d{1,3}(?:\.\d{1,3})+\.?|[가나다라마바사아자차카타파하]\.|[a-z]\))(?=\s))\s*"
)


def from_chinese(numeral: str) -> int:
    if numeral.isdecimal():
        return int(numeral)
    total = digits = 0
    for character in numeral:
        if character in _POWER:
            total, digits = total + (digits or 1) * _POWER[character], 0
        else:
            digits = digits * 10 + (_DIGIT[character] if character in _DIGIT else int(character))
    return total + digits


def to_chinese(number: int) -> str:
    if not 0 < number < 10_000:
        return str(number)
    written = "".join(
        "零一二三四五六七八九"[int(digit)] + (power if digit != "0" else "")
        for digit, power in zip(f"{number:04}", ("千", "百", "十", ""), strict=True)
    )
    return re.sub("零+", "零", written).strip("零").removeprefix("一" if 9 < number < 20 else "")


def from_roman(numeral: str) -> int:
    values = [_ROMAN_VALUE[letter] for letter in numeral.upper()]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))


def counter(number: int, kind: str) -> str:
    """The label of an item in a list whose first label is `kind`: 1, 01, a, A, i, I, ①, 가, 一."""
    if kind == "一":
        return to_chinese(number)
    if not 0 < number < 400:
        return str(number)
    if kind in ("a", "A"):
        return chr(ord(kind) + (number - 1) % 26) * ((number + 25) // 26)
    if kind in ("i", "I"):
        units = ["", *"i ii iii iv v vi vii viii ix".split()]
        tens = units[number // 10 % 10].translate(str.maketrans("ivx", "xlc"))
        roman = "c" * (number // 100) + tens + units[number % 10]
        return roman if kind == "i" else roman.upper()
    if kind == "①" and number <= 20:
        return chr(ord(kind) + number - 1)
    if kind == "가":
        return "가나다라마바사아자차카타파하"[(number - 1) % 14]
    return str(number).zfill(len(kind))


@lru_cache(maxsize=1 << 14)
def normal_number(label: str) -> str:
    """A label as it is stored: 제43조의2 is "43-2", 第九十八条 "98", ② "2" and "§ 1a." "1a"."""
    label = unicodedata.normalize("NFKC", label).strip(" \t.")
    if label[:1] in ("(", "[") or "(" not in label:
        label = label.strip("()[]. ")
    if found := _EAST_ASIAN.fullmatch(label):
        return "-".join(str(from_chinese(number)) for number in found.groups() if number)
    return re.sub("[‐‑–]", "-", _UNIT_WORD.sub("", label) or label)


@lru_cache(maxsize=1 << 14)
def number_key(number: str) -> tuple[tuple[int, str], ...]:
    """Sorts stored numbers as a statute orders them: 5, 5A, 5B, 6, 32, 32.1, 43-2."""
    if re.fullmatch(ROMAN, number):
        return ((from_roman(number), ""),)
    pieces = re.findall(r"(\d{1,9})|([^\W\d]+)", number)
    return tuple((int(digits or 0), letters.lower()) for digits, letters in pieces)


def precedes(before: str, after: str) -> bool:
    """Whether two numbers can stand in this order: 1.9 then 1.10, or in Canada 48.11 then 48.2."""
    if number_key(before) < number_key(after):
        return True
    whole, _, fraction = before.partition(".")
    return after.startswith(f"{whole}.") and fraction.isdecimal() and before < after


def label_of(text: str) -> str:
    """The paragraph or point label that opens a text, such as "(1)", "2." or "①"; else ""."""
    return found[0].strip() if (found := _LABEL.match(text)) else ""


def strip_label(text: str) -> str:
    return text[found.end() :] if (found := _LABEL.match(text)) else text
