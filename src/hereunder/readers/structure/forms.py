"""The written forms that open a section, a division or a part."""

import re
from dataclasses import dataclass

from hereunder.citations.numbering import ROMAN, label_of, normal_number
from hereunder.citations.repeal import is_repealed
from hereunder.citations.unit_words import HEADED_STYLES, headings
from hereunder.languages.combined import CITATIONS, STRUCTURE
from hereunder.languages.structure import PartForm
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block
from hereunder.types.law import Part

_INSERTED = "|".join(STRUCTURE.inserted_words)
_NUMBER = (
    r"\d\d?\.\d{1,5}[A-Za-z]?(?:\(\w{1,3}\)){1,3}-\d{1,3}[A-Z]?"  # as in 26 C.F.R. § 1.401(k)-1
    rf"|\d{{1,4}}[ -]?(?i:{_INSERTED})\b(?! \d)"
    r"|(?:[A-Z]\.? ?)?\d{1,5}(?:-?[A-Z]{1,3}|-[a-z]\b|[a-z]{1,2})?(?:[.-]\d{1,5}[A-Za-z]?){0,3}"
)
# Sections repealed together stand under one label.
_RANGE = (
    rf"\d{{1,4}} (?:{CITATIONS.and_words}|{CITATIONS.through}) \d{{1,4}}"
    rf"(?=[\s.(\[]*(?i:{CITATIONS.repeal_words}|{CITATIONS.repeal_notices}|$))"
)
_AFTER = r"(?:\s*(?:[.:]?\s*(?:[–—]|--?)|[.:](?!\d))\s*|\s+|$)"
# A reference goes on in lower case ("Article 6 applies") or with a pinpoint ("Article 6(1)").
_NOT_A_REFERENCE = rf"(?![a-zß-ÿ,;)]|(?:{STRUCTURE.pinpoint_words})\b)"


@dataclass(frozen=True, slots=True)
class Scheme:
    """One way of numbering sections."""

    style: str
    form: re.Pattern[str]
    weight: float  # how surely a line of this form is a section, not a paragraph or a division
    counted: bool = False  # its word follows the number, and a heading stands in brackets
    repeats: bool = False  # a section may be printed twice


def _form(before: str, number: str, after: str) -> re.Pattern[str]:
    return lazy_pattern(f"{before}(?P<number>{number}){after}")


def _headed(style: str) -> Scheme:
    number = rf"{_RANGE}|{STRUCTURE.ordinal_numbers}|{_NUMBER}|{ROMAN}"
    form = _form(rf"(?:{headings(style)})\s*", number, _AFTER + _NOT_A_REFERENCE)
    return Scheme(style, form, 4 if style == "article" else 3)


BARE = Scheme(
    "",
    _form(
        r"(?:\d{1,2}\[|\[(?=\d+[A-Z]*\.))?",  # India marks amended text as 2[...]
        _RANGE + r"|\d{1,4}(?:-?[A-Z]{1,3}|[a-z](?=\.))?(?:\.\d{1,3}){0,3}",
        r"(?:\.?[–—]\s*|[.)]?\s+|\.(?=[A-Z(])|(?=\(1\))|\.?$)" + _NOT_A_REFERENCE,
    ),
    1,
)
SCHEMES = (
    *(
        Scheme(style, _form("", number, after), 9, counted=True, repeats=repeats)
        for style, number, after, repeats in STRUCTURE.section_forms
    ),
    *map(_headed, HEADED_STYLES),
    Scheme("judgment", _form(r"\[", r"\d{1,3}", r"\]\s*"), 3),
    BARE,
)
COUNTED_STYLES = frozenset(scheme.style for scheme in SCHEMES if scheme.counted)
_SPACED_INSERTION = lazy_pattern(rf"(?<=\d)[ -]?((?i:{_INSERTED}))$")
_REWRITES = [(lazy_pattern(form), written) for form, written in STRUCTURE.number_rewrites]

_ORDINAL = (
    rf"\d{{1,3}}[A-Za-z]{{0,2}}(?:\.\d+)?|{ROMAN}(?:[A-Z]|(?i:{_INSERTED}))?|[A-Z]"
    rf"|(?i:{STRUCTURE.division_numbers})"
)
_DIVISION = (
    rf"(?=[A-Z])(?P<word>(?i:{STRUCTURE.division_words}))\s(?:{_ORDINAL}){_AFTER}{_NOT_A_REFERENCE}"
)
_DIVISIONS = [lazy_pattern(form) for form in (_DIVISION, *STRUCTURE.division_forms)]
_PARTS = [
    (part, lazy_pattern(form), cited_as)
    for part, form, cited_as in (
        PartForm(
            "schedule",
            rf"(?=[A-Z])(?P<name>(?i:(?:{STRUCTURE.before_schedule})?(?:{STRUCTURE.schedule_words}))"
            rf"(?:\s(?:{_ORDINAL}))?)(?:$|\s*(?:[–—:]|--?)\s*"
            rf"|\s+(?=\(|[A-Z]|(?:{CITATIONS.outward}) (?=[A-Z])(?i:{STRUCTURE.division_words}) ))",
        ),
        *STRUCTURE.part_forms,
        PartForm(
            "recital",
            rf"(?i)(?P<name>)(?:\w{{1,7}}\W{{1,3}})?(?:{STRUCTURE.recital_headings})\W{{0,2}}$",
        ),
        PartForm("note", f"(?P<name>{STRUCTURE.note_headings})$"),
        PartForm("note", f"(?P<name>)(?={STRUCTURE.closing_formulas})"),
    )
]
LEADER = lazy_pattern(r"(?:\.{4}|(?:\. ){4}|…{2}|_{4})\s?(?:\d{1,4}|[ivx]{1,5})$")
LAW_WORD = lazy_pattern(STRUCTURE.title_words, re.I)
CONTENTS = lazy_pattern(STRUCTURE.contents_headings, re.I)
_NOT_AFTER_HEADING = (";", ":", ",", *STRUCTURE.sentence_ends)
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


def names_a_law(text: str) -> bool:
    return bool(LAW_WORD.search(text) or division_word(text))


def is_finished(text: str) -> bool:
    return text.rstrip("’”\"')").endswith((".", "?", "。", "]", ">")) or is_repealed(text)


def division_word(text: str) -> tuple[str, bool] | None:
    """The kind of division that a line opens, and whether the line holds its heading too."""
    if len(text) <= LONGEST_HEADING and not text.endswith(_NOT_AFTER_HEADING):
        for form in _DIVISIONS:
            is_sentence = text.endswith(".") and len(text) > 80 and not text[-40:].isupper()
            if not is_sentence and (found := form.match(text)):
                return found["word"].lower(), found.end() < len(text)
    return None


def part_name(text: str) -> tuple[Part, str, str] | None:
    """The part that a line opens, the name that it is cited by, and the rest of the line."""
    if len(text) > LONGEST_HEADING:
        return None
    for part, form, cited_as in _PARTS:
        if found := form.match(text):
            name, rest = " ".join(found["name"].split()), text[found.end() :]
            if cited_as:
                return part, cited_as(name), rest
            if part == "schedule" and ends_sentence(rest):
                return None
            words = [
                w if re.fullmatch(rf"{ROMAN}|\d.*", w) else w.capitalize() for w in name.split()
            ]
            return part, " ".join(words).removeprefix("The "), rest
    return None


def section_number(found: re.Match[str]) -> str:
    return stored_number(found["number"])


def stored_number(printed: str) -> str:
    """Without its word or an ordinal's ending, and with "22 BIS" as "22bis" and "L. 1" as "L1"."""
    for form, written in _REWRITES:
        printed = form.sub(written, printed)
    number = _SPACED_INSERTION.sub(lambda found: found[1].lower(), normal_number(printed))
    return re.sub(r"(?<=^[A-Z])\.? ?(?=\d)", "", number)


def split_bracketed(text: str) -> tuple[str, str]:
    """A heading in brackets, which may hold brackets itself, and the text after it."""
    depth = 0
    for index, character in enumerate(text[:LONGEST_HEADING]):
        depth += (character in "([（【") - (character in ")]）】")
        if depth <= 0:
            return (text[1:index].strip(), text[index + 1 :].lstrip()) if index else ("", text)
    return "", text
