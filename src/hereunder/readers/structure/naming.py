"""A law's title, short names, jurisdiction and date, from what its opening lines say."""

import re
from datetime import date
from pathlib import PurePosixPath

from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Source
from hereunder.readers.formats.reflow import opens_unit
from hereunder.text.dates import leading_date
from hereunder.text.language import language_of
from hereunder.types.law import Document

_OPENING = 6000  # characters in which a law says what it is
_EU_ACT = lazy_pattern(
    r"(?i)((?:(?:commission|council|delegated|implementing) )*"
    r"(?:regulation|directive|decision|verordnung|richtlinie))"
    r" (\((?:EU|EC|EEC|EG|EU, Euratom)\) (?:No |Nr\. )?\d+/ ?\d+|\d+/\d+/(?:EU|EC|EEC|EW?G))"
)
_SHORT_TITLE = lazy_pattern(
    r"(?:This|These) \w+ "
    r"(?:may be (?:cited|called)|(?:is|shall be) (?:called|known)|is(?= the [A-Z]))"
    r"(?: as)? (?:the )?[“\"‘'`]{0,2}"
    r"([A-Z][^.“”\"\n]{2,150}?(?:Act|Regulations|Rules|Code|Order|Ordinance)(?:,? (?:of )?\d{4})?)"
    r"(?=[’”\"'.,;]| and\b)"
)
_NEUTRAL_CITATION = lazy_pattern(
    r"\[\d{4}\] [A-Z]{2,8}[a-zA-Z]* (?:Civ |Crim )?\d+(?: \([A-Z]\w+\))?|"
    r"\b\d{4} (?:SCC|FCA|[A-Z]{2}CA|INSC) \d+"
)
_LAW_WORD = lazy_pattern(
    r"(?i)\b(?:act|code|regulations?|rules|ordinance|constitution|agreement|contract|policy|"
    r"guidance|guidelines|terms|convention|treaty|by-?laws?|lease)\b|(?:gesetz|ordnung)\b|"
    r"(?:법|법률|령|규칙|규정|조례|法|典|条例|规定|办法|细则|解释)(?=(?:（.{1,3}）)?$)"
)
_JUDGMENT = lazy_pattern(
    r"\b(?:JUDGE?MENT|Judge?ment|REASONS|APPELLANT|Appellant|Respondent|Claimant)\b"
)
_ROLE = r"(?:Appellant|Respondent|Claimant|Defendant|Applicant|Plaintiff)[\w/ ]{0,20}"
_SIDES = lazy_pattern(
    rf"(?im)^(.{{2,100}}?)\s{_ROLE}\n[-– ]*(?:and|v)[-–. ]*\n(.{{2,100}}?)\s{_ROLE}$"
)
_IN_FORCE = lazy_pattern(
    r"(?i)(?:\[시행|compilation (?:start )?date|in force (?:from|on|since)|last amended on|"
    r"current (?:to|as of)(?!.{0,40}last amended)|version as at|as (?:at|on)(?: the)?|"
    r"effective(?: date| from| as of)?|date of commencement|commencement(?: date)?|commenced on|"
    r"coming into force)[:\s-]+(?=\w)"
)
_APPLIES = lazy_pattern(
    r"(?m)(?:shall apply from|Sie gilt ab dem) (?=\d)|^本(?:法|条例|规定|办法|解释)自(?=\d)|"
    r"(?:This|These|It) (?:\w+ )?(?:shall )?(?:comes? into (?:force|operation)|commences?|"
    r"takes? effect) on (?:the )?(?=\d|[A-Z])"
)
_CONSOLIDATED = lazy_pattern(r"\d{5}[A-Z]\d{4} — [A-Z]{2} — (\d\d)\.(\d\d)\.(\d{4})")  # by EUR-Lex
_US_TITLE = lazy_pattern(r"(?im)^title (\d\d?) ?[—–-]")
_US_PORTION = lazy_pattern(r"(?im)^(chapter|part) (\d+[A-Z]?) ?[—–-]")
_REVISED = lazy_pattern(r"(\d{4}年\d+月\d+日)[^\d]{0,120}?(?:修正|修订)")
_JURISDICTIONS = {
    "au": r"Compilation (?:No\.|start date)|Commonwealth of Australia|Parliament of Australia|"
    r"\] (?:HCA|FCA|NSW\w+)",
    "gb": r"Lords Spiritual and Temporal|\] (?:UKSC|UKHL|EWCA|EWHC|UKUT)",
    "ca": r"Senate and House of Commons of Canada|R\.S\.C\.,? 19|\d{4} SCC \d",
    "us": r"United States of America in Congress|\bU\.S\.C\. ?§|\A\d+ (?:U\.S\.C|C\.F\.R)|"
    r"United States Code",
    "in": r"Republic of India|the whole of India|\d{4} INSC \d",
    "za": r"(?i:Republic of South Africa|of Appeal of South Africa)|\] ZA[A-Z]+ \d",
    "nz": r"Parliament of New Zealand|\] NZ[A-Z]+ \d",
    "ie": r"(?i:enacted by the Oireachtas)",
    "cn": r"中华人民共和国|全国人民代表大会|国务院",
}
_STYLE_IN = {("section", "au"): "au", ("section", "us"): "us", ("article", "eu"): "eu"}
_STYLE_OF_LANGUAGE = {
    ("us", "de"): "de",
    ("article", "de"): "de-article",
    ("eu", "de"): "de-article",
}
_STYLE_OF_KIND = {
    **dict.fromkeys(("act", "ordinance"), "section"),
    **dict.fromkeys(("agreement", "contract", "terms", "lease"), "clause"),
    **dict.fromkeys(("guidance", "guidelines"), "paragraph"),
    "regulations": "regulation",
    "rules": "rule",
}
_FORMAT_WORDS = frozenset("txt md pdf docx html xml csv json jsonl copy final".split())


def describe(
    source: Source,
    name: str,
    origin: str,
    title: str | None,
    in_force_from: date | None,
    language: str = "",
) -> Document:
    """What the user says comes first, then what the file marks up, then what its text says."""
    texts = [block.text for block in source.blocks]
    opening = "\n".join(texts[:80])[:_OPENING]
    language = language or language_of("\n".join(texts[:40] + texts[40 :: len(texts) // 40 + 1]))
    front = _front_lines(source)
    names = list(source.short_names)
    own = source.title or _title(front, texts, source.style, names) or _plausible(source.named)
    if found := re.fullmatch(r"(.+?) ?\( ?약칭 ?: ?(.+?) ?\)", own):
        own, names = found[1], [*names, found[2]]
    jurisdiction = source.jurisdiction or _jurisdiction(own, opening, source.style)
    style = _style(source.style, own, "\n".join(front), jurisdiction, language)
    title = " ".join((title or own or _tidy(name)).split())
    names += [own, *_variants(own or title)]
    in_force_from = in_force_from or source.in_force_from
    if front and not in_force_from:
        in_force_from = _stated_date(front, texts)
    law = re.sub(r"[\W_]+", "-", title.casefold()).strip("-")[:120] or "law"
    return Document(
        id=f"{law}@{in_force_from}" if in_force_from else law,
        law=law,
        title=title,
        language=language,
        style=style,
        short_names=tuple(dict.fromkeys(n for n in names if n and n != title)),
        jurisdiction=jurisdiction,
        in_force_from=in_force_from,
        repealed=source.repealed,
        source=origin,
    )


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
            known = re.search(
                r"\(([A-Z][\w -]+ (?:Regulation|Directive|Act)|[\w-]+verordnung)\)",
                " ".join(front[index : index + 6]),
            )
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
        names.append(found[0])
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
        for text in texts[:200] + texts[-60:]:
            if found := _SHORT_TITLE.search(text[:400]):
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
    if found := re.fullmatch(
        r"(.{6,}?) ?\((?:(.+) [-–] )?([^()\s]*[A-Z][^()\s]*[A-Z]|[가-힣]+법) ?\)", title
    ):
        return [name for name in found.groups() if name]
    return [title.removeprefix("中华人民共和国")]


def _jurisdiction(title: str, opening: str, style: str) -> str:
    if style == "kr":
        return "kr"
    if style == "article" and re.search(
        r"\((?:EU|EC|EEC)\)|/(?:EU|EC)\b|European Union|Member States?\b|\bUnion law",
        f"{title} {opening}",
    ):
        return "eu"
    found = (
        code for code, sign in _JURISDICTIONS.items() if re.search(sign, f"{title}\n{opening}")
    )
    return next(found, "")


def _style(style: str, title: str, front: str, jurisdiction: str, language: str) -> str:
    if style in ("section", "paragraph", "clause"):
        kind = [word.lower() for word in _LAW_WORD.findall(title)][-1:]
        if _JUDGMENT.search(front) and (_NEUTRAL_CITATION.search(front) or not kind):
            return "judgment" if style != "clause" else "paragraph"
        style = _STYLE_OF_KIND.get(kind[0], style) if kind else style
    style = _STYLE_IN.get((style, jurisdiction), style)
    return _STYLE_OF_LANGUAGE.get((style, language), style)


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
