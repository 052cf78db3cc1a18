"""A law's title, short names, jurisdiction and date, from what its opening lines say."""

import re
from collections import Counter
from datetime import date
from itertools import product
from pathlib import PurePosixPath

from hereunder.citations.styles import STYLES
from hereunder.languages import language
from hereunder.languages.combined import ACTS, STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Source
from hereunder.readers.formats.reflow import opens_unit
from hereunder.readers.structure.dating import read_dates
from hereunder.readers.structure.forms import LAW_WORD
from hereunder.readers.structure.judgments import looks_like_judgment, name_case
from hereunder.text.language import language_of
from hereunder.types.law import Document, DocumentKind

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
_KINDS = lazy_pattern(
    "|".join(f"(?P<{kind}>{words})" for kind, words in STRUCTURE.kind_words.items())
    + f"|(?P<legislation>{STRUCTURE.title_words})",
    re.I,
)
_SUBJECT = lazy_pattern(rf"(?i)(?:{STRUCTURE.before_subject}).*")
_TREATY = lazy_pattern(STRUCTURE.treaty_signs)
_SERIES = lazy_pattern(STRUCTURE.series_titles)
_CFR_PART = lazy_pattern(r"\b(\d\d?) C\.?F\.?R\.? Part (\d+)")
_US_TITLE = lazy_pattern(r"(?im)^title (\d\d?) ?[—–-]")
_US_PORTION = lazy_pattern(r"(?im)^(chapter|part) (\d+[A-Z]?) ?[—–-]")
_STYLE_IN = {("section", "au"): "au", ("section", "us"): "us", ("article", "eu"): "eu"}
_FORMAT_WORDS = frozenset("txt md pdf docx html xml csv json jsonl copy final".split())


def describe(
    source: Source,
    name: str,
    origin: str,
    title: str | None,
    in_force_from: date | None,
    kind: DocumentKind | None,
    code: str = "",
) -> Document:
    """What the user says comes first, then what the file marks up, then what its text says."""
    texts = [block.text for block in source.blocks]
    opening = "\n".join(texts[:80])[:_OPENING]
    code = code or language_of("\n".join(texts[:40] + texts[40 :: len(texts) // 40 + 1]))
    front = _front_lines(source)
    name_case(source, front)
    names = list(source.short_names)
    own = source.title or _title(source, front, texts, names)
    if found := _SHORT_NAME.fullmatch(own):
        own, names = found[1], [*names, found[2]]
    title = " ".join((title or own or _tidy(name)).split())
    source.jurisdiction = source.jurisdiction or _jurisdiction(own or title, opening, source.style)
    style = _style(source, own, "\n".join(front), code)
    kind = kind or source.kind or _kind(own or title, style, opening)
    names += [own, *_variants(own or title), *_code_names(title, source)]
    if kind == "guidance" and style == "paragraph" and (found := _SERIES.match(title)):
        style, names = "guidance", [*names, found[0]]
    if front:
        above = ("\n".join(lines)[:_OPENING] for lines in (source.cover, front))
        read_dates(source, "\n".join(above), "\n".join(texts))
    in_force_from = in_force_from or source.in_force_from
    law = law_key(title)
    return Document(
        id=f"{law}@{in_force_from}" if in_force_from else law,
        law=law,
        title=title,
        language=code,
        style=style,
        short_names=tuple(dict.fromkeys(n for n in names if n and n != title)),
        jurisdiction=source.jurisdiction,
        in_force_from=in_force_from,
        repealed=source.repealed,
        source=origin,
        kind=kind,
        current_to=source.current_to,
        as_enacted=source.as_enacted and kind == "legislation",
        unapplied=source.unapplied,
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


def _title(source: Source, front: list[str], texts: list[str], names: list[str]) -> str:
    style = source.style
    for index, line in enumerate(front[:15]):
        if found := _EU_ACT.match(line):
            number = f"{found[1].title()} {found[2].replace('/ ', '/')}"
            known = re.search(rf"\(({STRUCTURE.eu_titles})\)", " ".join(front[index : index + 6]))
            names += [number] if known else []
            return known[1] if known else number
    opening = "\n".join(front)
    if style == "us" and (found := _CFR_PART.search(" ".join(source.cover[:6] + front[:3]))):
        return f"{found[1]} C.F.R. Part {found[2]}"
    if style == "us" and (found := _US_TITLE.search(opening)):
        is_federal_rule = re.search(r"(?m)^(?:Authority|AUTHORITY):|\bCFR\b", opening)
        code = f"{found[1]} {'C.F.R.' if is_federal_rule else 'U.S.C.'}"
        # Files of two chapters must not replace each other as versions of one title.
        portions = set(_US_PORTION.findall("\n".join(text[:30] for text in texts)))
        names.append(code)
        return f"{code} {' '.join(min(portions)).title()}" if len(portions) == 1 else code
    if style != "judgment":
        for text, form in product(texts[:200] + texts[-60:], _SHORT_TITLES):
            if found := form.search(text[:400]):
                return found[1]
    short = [line for line in map(_as_title, front[:12]) if line]
    named = [x for x in short if LAW_WORD.search(x) and not x.startswith(("An Act", "Note"))]
    if named:  # "Law No 5" may be followed by "Law on Kites (LK)"
        kind = named[0].casefold().split()[0]
        popular = (x for x in named if x.casefold().startswith(kind) and _ABBREVIATED.fullmatch(x))
        return next(popular, named[0])
    offered = [_plausible(x) for x in (source.named, *source.cover[: source.is_web_page])]
    if found_title := next((x for x in offered if LAW_WORD.search(x)), ""):
        return found_title
    is_title = front and front[0] in short and not opens_unit(front[0]) and len(front[0]) > 1
    return front[0] if is_title else offered[0]


def _as_title(line: str) -> str:
    """Without a date before it or a publisher's remark after it; "" if it cannot be a title."""
    line = re.sub(r"^\d\d? \w+ \d{4}\. [-–] |(?<=\.) \(.*", "", line)
    is_sentence = line.count(" ") > 9 or re.search(rf"\b(?:{STRUCTURE.verbs})\b", line)
    if line.endswith(".") and not is_sentence and not opens_unit(line):
        line = line[:-1]
    is_unfit = (
        len(line) >= 130 or line.endswith((".", ":", ";", "。")) or re.search("www\\.|://", line)
    )
    return "" if is_unfit else line


def _kind(title: str, style: str, opening: str) -> DocumentKind:
    """By the last telling noun before the title turns to its subject."""
    if style == "judgment":
        return "judgment"
    title = title.replace("_", " ")  # as in a file's name
    own, whole = (
        [found.lastgroup for found in _KINDS.finditer(text)][-1:]
        for text in (_SUBJECT.sub("", title), title)
    )
    if own == ["guidance"] or (not own and whole == ["guidance"] and style == "paragraph"):
        return "guidance"
    is_treaty = style in ("article", "eu", "de-article") and _TREATY.search(opening)
    is_act = re.search(r"(?:Act|Regulations|Order),? \d{4}$", title)
    return "contract" if own == ["contract"] and not (is_treaty or is_act) else "legislation"


def _code_names(title: str, source: Source) -> list[str]:
    """In the United States a law is cited by the code that it is part of."""
    if found := _CFR_PART.match(title):
        return [f"{found[1]} C.F.R."]
    states = [short for name, short in STRUCTURE.code_states.items() if name in title.title()]
    if not states:
        return []
    numbers = {block.number for block in source.blocks if block.kind == "section"}
    form = rf"({'|'.join(STRUCTURE.code_subjects)}) Code,? (?:§|[Ss]ection) ?(\d[\d.]*\d)"
    text = "\n".join(block.text for block in source.blocks)
    own = Counter(code for code, number in re.findall(form, text) if number in numbers)
    own.update(code for code in STRUCTURE.code_subjects if f"{code} code".lower() in title.lower())
    return [f"{states[0]} {STRUCTURE.code_subjects[code]} Code" for code, _ in own.most_common(1)]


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


def _style(source: Source, title: str, front: str, code: str) -> str:
    style, is_case = source.style, source.kind in ("judgment", "opinion")
    if style in ("section", "paragraph", "clause") and not source.is_unnumbered:
        kind = [word.lower() for word in LAW_WORD.findall(title)][-1:]
        if is_case or (looks_like_judgment(front) and not kind):
            return "judgment" if style != "clause" else "paragraph"
        style = STRUCTURE.style_of_kind.get(kind[0], style) if kind else style
    style = _STYLE_IN.get((style, source.jurisdiction), style)
    own = language(code).conventions.styles
    return own.get(f"{style} {source.jurisdiction}") or own.get(style, style)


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
