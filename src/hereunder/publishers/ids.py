"""Official ids. Each is matched whole against a narrow pattern, so none can carry an address."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from urllib.parse import unquote

from hereunder.citations.act_names import name_key
from hereunder.errors import InputError
from hereunder.publishers.well_known import WELL_KNOWN

ENACTED = "enacted"
_DAY = r"\d{4}-\d\d-\d\d"
_FLAGS = re.ASCII | re.IGNORECASE
_CELEX = r"[03]\d{4}[a-z]\d{4}(?:-\d{8})?"
_ELI = (
    r"eli/(reg|dir|dec)\w*/(\d{4}/\d{1,4})(?:/oj|(/\d{4}-\d\d-\d\d))?"
    r"(?:/([a-z]{3}))?(?:/html|/pdf)?/?(?:[?#]|$)"
)
_EU_KINDS = {"reg": "R", "dir": "L", "dec": "D"}
# Cellar names a language by its three-letter code.
EU_LANGUAGES = dict(
    zip(
        "bg cs da de el en es et fi fr ga hr hu it lt lv mt nl pl pt ro sk sl sv".split(),
        "bul ces dan deu ell eng spa est fin fra gle hrv hun ita lit lav mlt nld pol por ron slk "
        "slv swe".split(),
        strict=True,
    )
)


@dataclass(frozen=True, slots=True)
class OfficialId:
    publisher: str
    work: str  # as the publisher names it
    language: str = ""  # empty for the publisher's first language
    version: str = ""  # "enacted" or an ISO date; empty for the latest text

    @property
    def origin(self) -> str:
        """The id of the latest text, in its one standard spelling."""
        return f"{self.publisher}:{'/'.join(filter(None, (self.work, self.language)))}"

    def __str__(self) -> str:
        return "/".join(filter(None, (self.origin, self.version)))


def official_id(source: str) -> OfficialId | None:
    """What an argument of `add` names, unless it is a file, a folder or an ordinary URL."""
    if os.path.exists(source):
        return None
    if linked := _eur_lex(source):
        return parse_id(linked)
    return parse_id(source) if is_id(source) or _well_known(source) else None


def is_id(text: str) -> bool:
    publisher, colon, _ = text.strip().partition(":")
    return bool(colon) and publisher.lower() in _FORMS


def parse_id(text: str) -> OfficialId:
    """An id or a well-known name, and never a path or a URL."""
    if not is_id(written := _well_known(text) or text.strip()):
        shown = ", ".join(examples[0] for _, _, examples in _FORMS.values())
        raise InputError(f"That is no well-known name or official id. Ids look like {shown}.")
    publisher, _, rest = written.partition(":")
    pattern, spelled, examples = _FORMS[publisher := publisher.lower()]
    try:
        if found := re.fullmatch(pattern, rest.strip(), _FLAGS):
            parts = found.groupdict("")
            work, version = spelled(parts["work"]), _version(parts.get("version", ""))
            if publisher == "eu" and "-" in work:
                work, version = work[:10], _version(work[11:])
            language = parts.get("language", "").lower().replace("en", "")
            return OfficialId(publisher, work, language, version)
    except ValueError:  # no such day or year
        pass
    raise InputError(f"{written[:80]!r} is not a valid id. Write it like {' or '.join(examples)}.")


def _well_known(name: str) -> str:
    if re.search(r"[/\\:]|\.[a-z]+$", name):
        return ""
    key = name_key(name)
    named = (a for a in WELL_KNOWN if key in map(name_key, (a.name, a.title, *a.other_names)))
    return next((act.id for act in named), "")


def _version(written: str) -> str:
    return str(date.fromisoformat(written)) if written[:1].isdecimal() else written and ENACTED


def _celex(work: str) -> str:
    if "/" not in work:
        return "3" + work[1:].upper()
    *kind, first, second = work.lower().split("/")
    # Regulations were numbered "No 596/2014" until 2014, and "2016/679" since.
    is_year_last = len(second) == 4 and 1952 <= int(second) <= 2014
    is_year_first = len(first) == 4 and 2015 <= int(first) <= date.today().year
    if kind or is_year_first:
        year, number = first, second
    elif is_year_last:
        year, number = second, first
    else:
        raise ValueError(work)
    if len(year) not in (2, 4):
        raise ValueError(work)
    letter = _EU_KINDS[kind[0][:3] if kind else "reg"]
    return f"3{'19' * (len(year) == 2)}{year}{letter}{int(number):04}"


def _eur_lex(url: str) -> str:
    """The id in a link to EUR-Lex, whose pages are for browsers and not for programs."""
    site = re.match(
        r"https?://(?:(?:www\.)?eur-lex\.europa\.eu/|data\.europa\.eu/(?=eli/))", url, _FLAGS
    )
    if not site:
        return ""
    rest = unquote(url[site.end() :])
    if found := re.match(_ELI, rest, _FLAGS):
        codes = (code for code, long in EU_LANGUAGES.items() if long == (found[4] or "").lower())
        return f"eu:{found[1]}/{found[2]}/{next(codes, 'en')}{found[3] or ''}"
    if found := re.search(rf"celex:({_CELEX})(?![\w(])", rest, _FLAGS):
        language = re.match(r"legal-content/([a-z]{2})/", rest, _FLAGS)
        return f"eu:{found[1]}/{language[1] if language else 'en'}"
    raise InputError(
        "This EUR-Lex link does not give the CELEX number of an act. Find the number under "
        "“Document information” and add it like eu:32016R0679, or save the page and add the file."
    )


# For each publisher: the form of what follows the colon, its standard spelling, and examples.
_FORMS: dict[str, tuple[str, Callable[[str], str], tuple[str, ...]]] = {
    "uk": (
        r"(?P<work>[a-z]{3,5}/(?:\d{4}|[a-z]{3,4}\d?(?:and\d?[a-z]{3,4}\d?)?/[\d-]{1,8})/\d{1,5})"
        rf"(?:/(?P<version>enacted|made|{_DAY}))?",
        lambda work: work.lower() if work.count("/") == 2 else work,  # a regnal year has capitals
        ("uk:ukpga/2018/12", "uk:uksi/2014/333/2020-01-01"),
    ),
    "eu": (
        rf"(?P<work>{_CELEX}|(?:(?:reg|regulation|dir|directive|dec|decision)/)?\d{{1,4}}/\d{{1,4}})"
        rf"(?:/(?P<language>{'|'.join(EU_LANGUAGES)}))?(?:/(?P<version>enacted|{_DAY}))?",
        _celex,
        ("eu:2016/679", "eu:dir/2019/1937", "eu:32014R0596"),
    ),
    "de": (r"(?P<work>[a-z\d_][a-z\d_-]{0,79})", str.lower, ("de:burlg",)),
    "ca": (
        r"(?P<work>[a-z]-\d{1,3}(?:\.\d{1,4})?)(?:/(?P<language>en|fr))?",
        str.upper,
        ("ca:L-2", "ca:P-8.6/fr"),
    ),
    "us": (
        rf"(?P<work>cfr/[1-9]\d?/\d{{1,4}}[a-z]?(?:-\d{{1,3}})?)(?:/(?P<version>{_DAY}))?",
        str.lower,
        ("us:cfr/45/164",),
    ),
}
