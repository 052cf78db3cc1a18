"""The numbers of sections, paragraphs and points, however a jurisdiction writes them."""

import re
import unicodedata
from functools import lru_cache

from hereunder.citations.unit_words import LABEL_WORDS
from hereunder.languages.combined import CITATIONS, STRUCTURE
from hereunder.languages.scripts import LATIN
from hereunder.patterns import lazy_pattern

CIRCLED = "①-⑳㉑-㉟㊱-㊿"
NUMERALS = "".join(numerals.characters for numerals in CITATIONS.numerals)
LETTERS = "".join(CITATIONS.alphabets)
INSERTED = f"(?:{CITATIONS.inserted_mark})"
ROMAN = "(?=[IVXLC])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"

_ROMAN_VALUE = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
# "bis" is the second, so it sorts as "b".
_INSERTED_AS = {word: chr(ord("b") + n) for n, word in enumerate(STRUCTURE.inserted_words)}
_COUNTED_LABEL = lazy_pattern(CITATIONS.counted_label)
_UNIT_WORD = lazy_pattern(rf"^(?:§+|(?:{LABEL_WORDS})(?![{LATIN}])\.?)\s*", re.IGNORECASE)
_LABEL = lazy_pattern(
    rf"\s*(?:([{CIRCLED}])(?: \1)?|[(（](?:\d{{1,3}}[\w.]{{0,3}}|[a-zA-Z]{{1,4}}"
    rf"|[{NUMERALS}]+)[)）]\.?|\[\d{{1,4}}\]|(?:\d{{1,3}}(?:{INSERTED}\d+|[a-zA-Z])?[.)]"
    rf"|\d{{1,3}}(?:\.\d{{1,3}})+\.?|[{LETTERS}]\.|[a-z](?:\.\d\d?)?\))(?=\s))\s*"
)


def from_numeral(numeral: str) -> int:
    """A number in digits or in any language's numerals. Raises ValueError for anything else."""
    for numerals in () if numeral.isdecimal() else CITATIONS.numerals:
        if any(character in numerals.characters for character in numeral):
            return numerals.read(numeral)
    return int(numeral)


def alphabet_of(label: str) -> str:
    """The letters, other than a to z, that a label is one of; else ""."""
    return next((alphabet for alphabet in CITATIONS.alphabets if label in alphabet), "")


def from_roman(numeral: str) -> int:
    values = [_ROMAN_VALUE[letter] for letter in numeral.upper()]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))


def counter(number: int, kind: str) -> str:
    """The label of an item in a list whose first label is `kind`, such as 1, 01, a, I or ①."""
    for numerals in CITATIONS.numerals:
        if kind == numerals.write(1):
            return numerals.write(number)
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
    if alphabet := alphabet_of(kind):
        return alphabet[(number - 1) % len(alphabet)]
    return str(number).zfill(len(kind))


@lru_cache(maxsize=1 << 14)
def normal_number(label: str) -> str:
    """A label as it is stored: ② is "2", "§ 1a." "1a", and an inserted section "43-2"."""
    label = unicodedata.normalize("NFKC", label).strip(" \t.")
    if label[:1] in ("(", "[") or "(" not in label:
        label = label.strip("()[]. ")
    if found := _COUNTED_LABEL.fullmatch(label):
        return "-".join(str(from_numeral(number)) for number in found.groups() if number)
    return re.sub("[‐‑–]", "-", _UNIT_WORD.sub("", label) or label)


@lru_cache(maxsize=1 << 14)
def number_key(number: str) -> tuple[tuple[int, str], ...]:
    """Sorts stored numbers as a statute orders them: 5, 5A, 5B, 6, 32, 32.1, 43-2."""
    if re.fullmatch(ROMAN, number):
        return ((from_roman(number), ""),)
    pieces = re.findall(r"(\d{1,9})|([^\W\d]+)", number.lower())
    return tuple((int(digits or 0), _INSERTED_AS.get(word, word)) for digits, word in pieces)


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
