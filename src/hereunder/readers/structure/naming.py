"""A law's title, short names, jurisdiction and date, from what its opening lines say."""

import re
from datetime import date
from itertools import product
from pathlib import PurePosixPath

from hereunder.citations.judgments import NEUTRAL
from hereunder.citations.styles import STYLES
from hereunder.languages import language
from hereunder.languages.combined import ACTS, STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Source
from hereunder.readers.formats.reflow import opens_unit
from hereunder.text.dates import leading_date
from hereunder.text.language import language_of
from hereunder.types.law import Document

_OPENING = 6000  # characters in which a law says what it is
_EU_ACT = lazy_pattern(
    rf"(?i)((?:(?:commission|council|delegated|implementing) )*(?:{ACTS.eu_kinds}))"
    rf" (\((?:{ACTS.eu_bodies}|EU, Euratom)\) (?:(?:{STRUCTURE.number_words}) )?\d+/ ?\d+"
    rf"|\d+/\d+/(?:{ACTS.eu_bodies}))"
)
_SHORT_TITLES = [lazy_pattern(form) for form in STRUCTURE.short_titles]
_SHORT_NAME = lazy_pattern(rf"(.+?) ?\( ?(?:{STRUCTURE.short_name_labels}) ?: ?(.+?) ?\)")
_ABBREVIATED = lazy_pattern(
    rf"(.{{6,}}?) ?\((?:(.+) [-–] )?([^()\s]*[A-Z][^()\s]*[A-Z]|{STRUCTURE.short_names}) ?\)"
)
_NEUTRAL_CITATION = lazy_pattern(rf"{NEUTRAL}(?: \([A-Z]\w+\))?")  # with the court's division
_LAW_WORD = lazy_pattern(STRUCTURE.title_words, re.I)
_JUDGMENT = lazy_pattern(rf"\b(?:{STRUCTURE.judgment_words})\b")
_ROLE = rf"(?:{STRUCTURE.party_roles})[\w/ ]{{0,20}}"
_SIDES = lazy_pattern(
    rf"(?im)^(.{{2,100}}?)\s{_ROLE}\n[-– ]*(?:and|v)[-–. ]*\n(.{{2,100}}?)\s{_ROLE}$"
)
_IN_FORCE = lazy_pattern(rf"(?:{STRUCTURE.in_force})[:\s-]+(?=\w)", re.I)
_APPLIES = lazy_pattern(STRUCTURE.applies_from, re.M)
_CONSOLIDATED = lazy_pattern(r"\d{5}[A-Z]\d{4} — [A-Z]{2} — (\d\d)\.(\d\d)\.(\d{4})")  # by EUR-Lex
_US_TITLE = lazy_pattern(r"(?im)^title (\d\d?) ?[—–-]")
_US_PORTION = lazy_pattern(r"(?im)^(chapter|part) (\d+[A-Z]?) ?[—–-]")
_REVISED = lazy_pattern(STRUCTURE.revised)
_STYLE_IN = {("section", "au"): "au", ("section", "us"): "us", ("article", "eu"): "eu"}
_FORMAT_WORDS = frozenset("txt md pdf docx html xml csv json jsonl copy final".split())


def describe(
    source: Source,
    name: str,
    origin: str,
    title: str | None,
    in_force_from: date | None,
    code: str = "",
) -> Document:
    """What the user says comes first, then what the file marks up, then what its text says."""
    texts = [block.text for block in source.blocks]
    opening = "\n".join(texts[:80])[:_OPENING]
    code = code or language_of("\n".join(texts[:40] + texts[40 :: len(texts) // 40 + 1]))
    front = _front_lines(source)
    names = list(source.short_names)
    own = source.title or _title(front, texts, source.style, names) or _plausible(source.named)
    if found := _SHORT_NAME.fullmatch(own):
        own, names = found[1], [*names, found[2]]
    jurisdiction = source.jurisdiction or _jurisdiction(own, opening, source.style)
    style = _style(source.style, own, "\n".join(front), jurisdiction, code)
    title = " ".join((title or own or _tidy(name)).split())
    names += [own, *_variants(own or title)]
    in_force_from = in_force_from or source.in_force_from
    if front and not in_force_from:
        in_force_from = _stated_date(front, texts)
    law = law_key(title)
    return Document(
        id=f"{law}@{in_force_from}" if in_force_from else law,
        law=law,
        title=title,
        language=code,
        style=style,
        short_names=tuple(dict.fromkeys(n for n in names if n and n != title)),
        jurisdiction=jurisdiction,
        in_force_from=in_force_from,
        repealed=source.repealed,
        source=origin,
    )


def law_key(title: str) -> str:
    """What all versions of a law with this title share."""
    return re.sub(r"[\W_]+", "-", title.casefold()).strip("-")[:120] or "law"


def _front_lines(source: Source) -> list[str]:
    lines = []
    for block in source.blocks[:120]:
        if block.kind == "section" and (block.source_id or source.style not in ("heading", "page")):
            break
        lines += [block.text] if block.text else []
    return lines


def _title(front: list[str], texts: list[str], style: str, names: list[str]) -> str:
    for index, line in enumerate(front[:15]):
        if found := _EU_ACT.match(line):
            number = f"{found[1].title()} {found[2].replace('/ ', '/')}"
            known = re.search(rf"\(({STRUCTURE.eu_titles})\)", " ".join(front[index : index + 6]))
            names += [number] if known else []
            return known[1] if known else number
    opening = "\n".join(front)
    if style == "us" and (found := _US_TITLE.search(opening)):
        is_federal_rule = re.search(r"(?m)^(?:Authority|AUTHORITY):|\bCFR\b", opening)
        code = f"{found[1]} {'C.F.R.' if is_federal_rule else 'U.S.C.'}"
        # Files of two chapters must not replace each other as versions of one title.
        portions = set(_US_PORTION.findall("\n".join(text[:30] for text in texts)))
        names.append(code)
        return f"{code} {' '.join(min(portions)).title()}" if len(portions) == 1 else code
    if _JUDGMENT.search(opening) and (found := _NEUTRAL_CITATION.search(opening)):
        names.append(" ".join(found[0].split()))
        before = opening[: found.start()].rpartition("\n")[2]
        parties = re.sub(
            r"(?i)^.*citation(?: number| no\.?)?:|\([^()]*\d[^()]*\)", "", before
        ).strip()
        parties = parties or next(
            (line for line in front if re.search(r"\w v\.? \w", line[:150])), ""
        )
        if not parties and (sides := _SIDES.search(opening)):
            parties = f"{sides[1]} v {sides[2]}"
        return f"{parties} {found[0]}".strip()
    if style != "judgment":
        for text, form in product(texts[:200] + texts[-60:], _SHORT_TITLES):
            if found := form.search(text[:400]):
                return found[1]
    short = [
        line for line in front[:12] if len(line) < 130 and not line.endswith((".", ":", ";", "。"))
    ]
    named = [
        line for line in short if _LAW_WORD.search(line) and not line.startswith(("An Act", "Note"))
    ]
    if named:
        return named[0]
    return front[0] if front and front[0] in short and not opens_unit(front[0]) else ""


def _plausible(named: str) -> str:
    """A file's own title property, unless it is only the name of some earlier file."""
    return "" if re.search(r"(?i)\.\w{3,4}$|^untitled|^\(|^microsoft|_", named) else named[:200]


def _variants(title: str) -> list[str]:
    if found := re.fullmatch(r"(.+ (\w+)) (\((?:EU|EC)\) (?:No )?\d+/\d+)", title):
        return [found[1], f"{'Directive' if found[2] == 'Directive' else 'Regulation'} {found[3]}"]
    if found := _ABBREVIATED.fullmatch(title):
        return [name for name in found.groups() if name]
    return [title.removeprefix(prefix) for prefix in ACTS.title_prefixes]


def _jurisdiction(title: str, opening: str, style: str) -> str:
    if style in STYLES and STYLES[style].jurisdiction:
        return STYLES[style].jurisdiction
    if style == "article" and re.search(
        r"\((?:EU|EC|EEC)\)|/(?:EU|EC)\b|European Union|Member States?\b|\bUnion law",
        f"{title} {opening}",
    ):
        return "eu"
    found = (
        code
        for code, sign in STRUCTURE.jurisdiction_signs.items()
        if re.search(sign, f"{title}\n{opening}")
    )
    return next(found, "")


def _style(style: str, title: str, front: str, jurisdiction: str, code: str) -> str:
    if style in ("section", "paragraph", "clause"):
        kind = [word.lower() for word in _LAW_WORD.findall(title)][-1:]
        if _JUDGMENT.search(front) and (_NEUTRAL_CITATION.search(front) or not kind):
            return "judgment" if style != "clause" else "paragraph"
        style = STRUCTURE.style_of_kind.get(kind[0], style) if kind else style
    style = _STYLE_IN.get((style, jurisdiction), style)
    return language(code).conventions.styles.get(style, style)


def _stated_date(front: list[str], texts: list[str]) -> date | None:
    opening = "\n".join(front)[:_OPENING]
    stated = [leading_date(opening[found.end() :]) for found in _IN_FORCE.finditer(opening)]
    if day := next(filter(None, stated), None):
        return day
    # The day on which a law first applied does not date a text that was amended later.
    if _REVISED.search(opening):
        return None
    closing = "\n".join(texts)
    days = {
        leading_date(closing[found.end() : found.end() + 60])
        for found in _APPLIES.finditer(closing)
    }
    began = days.pop() if len(days) == 1 else None
    if found := _CONSOLIDATED.search(opening):
        amended = leading_date("-".join(reversed(found.groups())))
        return max(filter(None, (began, amended)), default=None)
    return began


def _tidy(name: str) -> str:
    words = re.split(r"[\s_-]+", PurePosixPath(name).stem)
    words = [word for word in words if word.lower() not in _FORMAT_WORDS] or words

    def written(word: str) -> str:
        if word in ("of", "and", "the", "on", "for") or not word.islower():
            return word
        return (
            word.upper() if len(word) < 3 or not re.search("[aeiouy]", word) else word.capitalize()
        )

    return " ".join(map(written, words)).strip() or name
