"""The names that an act goes by."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Collection
from pathlib import PurePosixPath

from hereunder.languages import language
from hereunder.languages.combined import ACTS
from hereunder.languages.scripts import ARAEA, HAN
from hereunder.patterns import lazy_pattern
from hereunder.types.law import Document

TOKEN = lazy_pattern(rf"[{HAN}]|[^\W_{ARAEA}{HAN}]+")
_NOT_NAME = lazy_pattern(rf"[\W_{ARAEA}]+")
_THE = lazy_pattern(r"^\W*the\s", re.I)
_ASIDE = lazy_pattern(r"\s*[(（]([^()（）]{1,80})[)）]\s*$")
_YEAR = lazy_pattern(r",?\s(?:of\s)?(?:1[6-9]|20)\d\d$", re.I)
_EU_NUMBER = lazy_pattern(
    rf"(?:\(({ACTS.eu_bodies})\)\s?)?(?:No\.?\s?)?(\d{{2,4}}/\d{{1,4}})(?:/({ACTS.eu_bodies}))?"
)
_EU_KIND = lazy_pattern(ACTS.eu_kinds, re.I)
_VERSION = lazy_pattern(r"[\s_(]+(?:ver|v)\s?\d[\d.]*\)?$", re.I)
_US_TITLE = lazy_pattern(r"\btitle (\d+)\b|\b(\d+) U\.?S\.?C", re.I)
_PARTIES = lazy_pattern(r"\s(?:\[\d{4}\]|\(\d)")
VERSUS = rf"\s(?:{ACTS.versus})\.?\s"
_ACT_NOUN = lazy_pattern(ACTS.nouns, re.I)
COUNTRIES = {name: code for code, names in ACTS.jurisdictions.items() for name in names.split("|")}
_COUNTRY = lazy_pattern(
    rf"(?:{'|'.join(sorted(COUNTRIES, key=len, reverse=True))})(?:\s|(?<={ACTS.country_endings}))",
    re.I,
)
_TITLE_PREFIX = lazy_pattern("|".join(ACTS.title_prefixes))
# Words of a file's name that say nothing about the act.
_FILE_WORDS = frozenset(
    "akn clml consolidated copy csv docx eurlex final full gii gz htm html json jsonl md pdf text "
    "txt uslm xlsx xml".split()
)


class KnownNames:
    """The keys of a library's names, for reading a name a word at a time in either direction."""

    def __init__(self, keys: Collection[str]) -> None:
        self.keys = keys
        self._forward, self._backward = sorted(keys), sorted(key[::-1] for key in keys)

    def any_starts_with(self, piece: str) -> bool:
        return _has_prefix(self._forward, piece)

    def any_ends_with(self, piece: str) -> bool:
        return _has_prefix(self._backward, piece[::-1])


def _has_prefix(ordered: list[str], piece: str) -> bool:
    index = bisect_left(ordered, piece)
    return index < len(ordered) and ordered[index].startswith(piece)


def name_key(name: str) -> str:
    """A name without its case, spaces and punctuation, which people do not keep to."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name.replace(ARAEA, ""))
    return _NOT_NAME.sub("", _THE.sub("", name)).casefold()


def jurisdiction_code(name: str) -> str:
    name = " ".join(name.casefold().replace(".", "").split()).removeprefix("the ")
    return COUNTRIES.get(name, name)


def act_title(title: str) -> str:
    """The title of the act that a decree is made under. An act's own title is unchanged."""
    ending = next(filter(title.endswith, ACTS.decree_endings), "")
    return title.removesuffix(ending).strip()


def given_names(document: Document) -> list[str]:
    return [document.title, *document.short_names, document.law]


def shortened_names(document: Document) -> list[str]:
    """What people leave of a name: no year, number or country; an acronym; an inflected form."""
    conventions = language(document.language).conventions
    names = [document.title, *document.short_names]
    found: list[str] = []
    if number := _EU_NUMBER.search(document.title):
        kind = _EU_KIND.search(document.title)
        found += _eu_names(kind[0] if kind else "Regulation", number[2], number[1] or number[3])
        if kind and kind.start() == 0:  # a title may also cite another act
            found += filter(None, ACTS.eu_titles.get(number[2], "").split("|"))
        names.append(document.title[: number.start()].strip(" ,("))
        names += [name.replace(" Act", " Regulation") for name in names if not kind]
    if title := _US_TITLE.search(" ".join(names)):
        code = title[1] or title[2]
        found += [f"{code} USC", f"{code} US Code", f"{code} USCA", f"title {code}"]
        found += [f"title {code} {of} United States Code" for of in ("", "of the")]
        found += filter(None, ACTS.code_titles.get(code, "").split("|"))
    for name in names:
        aside = _ASIDE.search(name)
        if aside and len(aside[1]) > 3 and not any(c.isdigit() for c in aside[1]):
            names += [aside[1]] * (" " in aside[1] or aside[1].isupper())
        plain = _VERSION.sub(
            "", name if conventions.brackets_belong_to_title else _ASIDE.sub("", name)
        )
        plain = _PARTIES.split(plain)[0] if re.search(VERSUS, plain) else plain
        for stem in {plain, _YEAR.sub("", plain)}:
            country = _COUNTRY.match(stem)
            found += [stem, stem[country.end() :] if country else _TITLE_PREFIX.sub("", stem)]
        if plain.isascii():
            found += acronyms(_YEAR.sub("", plain))
        if conventions.inflections:
            found += conventions.inflections(name)
    return [name for name in found if not _ACT_NOUN.fullmatch(name)]


def file_names(document: Document) -> list[str]:
    """From eu_gdpr_2016.txt: that, and "eu gdpr 2016", "eu gdpr" and "gdpr"."""
    file = PurePosixPath(document.source.replace("\\", "/")).name
    pieces = [p for p in re.split(r"[\W_]+", file.casefold()) if p not in _FILE_WORDS]
    names = [file, file.partition(".")[0], " ".join(pieces)]
    while len(pieces) > 1 and pieces[-1].isdigit():
        pieces.pop()
    names.append(" ".join(pieces))
    if len(pieces) > 1 and jurisdiction_code(pieces[0]) in ACTS.jurisdictions:
        names.append(" ".join(pieces[1:]))
    return [n for n in names if not (n.replace(" ", "").isdigit() or _ACT_NOUN.fullmatch(n))]


def _eu_names(kind: str, number: str, body: str | None) -> list[str]:
    body = body or "EU"
    forms = (number, f"{body} {number}", f"{body} No {number}", f"No {number}", f"{number} {body}")
    return [f"{kind} {form}" for form in forms]


def acronyms(name: str) -> list[str]:
    """Of the Artificial Intelligence Act: "AIA" and "AI Act"."""
    major = [w for w in re.findall(r"[^\s-]+", name) if w.lower() not in ACTS.minor_words]
    if not 3 <= len(major) <= 7 or not all(word[0].isalpha() for word in major):
        return []
    initials = "".join(word[0] for word in major)
    found = [initials, f"{initials[:-1]} {major[-1]}"]
    if len(major) > 3 and major[0].lower() in COUNTRIES:
        found.append(initials[1:])
    return [name for name in found if name.lower() not in ACTS.openers]
