"""What a judgment or an opinion is called, and whose view each of its paragraphs gives."""

import re

from hereunder.citations.judgments import NEUTRAL
from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Source
from hereunder.types.law import Part

_NEUTRAL_CITATION = lazy_pattern(rf"{NEUTRAL}(?: \([A-Z]\w+\))?")  # with the court's division
_CASE_NUMBER = lazy_pattern(rf"(?m)^.{{0,12}}?({STRUCTURE.case_numbers})")
_JUDGMENT = lazy_pattern(rf"\b(?:{STRUCTURE.judgment_words})\b")
_OPINIONS = [lazy_pattern(form) for form in STRUCTURE.opinion_titles]
_ROLE = rf"(?:{STRUCTURE.party_roles})[\w/ ]{{0,20}}"
_SIDES = lazy_pattern(
    rf"(?im)^(.{{2,100}}?)\s{_ROLE}\n[-– ]*(?:and|v)[-–. ]*\n(.{{2,100}}?)\s{_ROLE}$"
)
_BARE_SIDES = lazy_pattern(r"(?m)^(.{2,100}?),?\nv\.?\n(.{2,100}?),?$")
_HEADINGS = {
    part: lazy_pattern(rf"(?:\(?\w{{1,4}}[.)] |[–-] )?(?:{form})", re.I)
    for part, form in STRUCTURE.voice_headings.items()
}
_OPENINGS = {part: lazy_pattern(form) for part, form in STRUCTURE.voice_openings.items()}
_STYLES_OF_CASES = ("judgment", "paragraph", "section", "clause", "heading", "page")
_OWN_VIEW = lazy_pattern(STRUCTURE.own_view)


def looks_like_judgment(opening: str) -> bool:
    return _JUDGMENT.search(opening) is not None


def name_case(source: Source, front: list[str]) -> None:
    """If the opening lines are those of a case, give the source its title, kind and style."""
    opening = "\n".join(front)
    if source.kind == "legislation" or source.style not in _STYLES_OF_CASES:
        return
    author = next(filter(None, (form.search(opening[:600]) for form in _OPINIONS)), None)
    if not (author or looks_like_judgment(opening)):
        return
    sides = _SIDES.search(opening) or _BARE_SIDES.search(opening)
    parties = f"{sides[1]} v {sides[2]}" if sides else ""
    if found := _CASE_NUMBER.search(opening):
        case = re.sub("[‑–]", "-", found[1])
        source.kind, source.style = (
            ("opinion", "eu-opinion") if author else ("judgment", "eu-judgment")
        )
        if author:
            title = STRUCTURE.opinion_title.format(name=author[1].strip().title(), case=case)
        else:
            title = f"{case} {parties}".strip()
            source.short_names.append(case)
    elif found := _NEUTRAL_CITATION.search(opening):
        source.kind = "judgment"
        source.short_names.append(" ".join(found[0].split()))
        before = opening[: found.start()].rpartition("\n")[2]
        named = re.sub(
            r"(?i)^.*citation(?: number| no\.?)?:|\([^()]*\d[^()]*\)", "", before
        ).strip()
        named = named or next((x for x in front if re.search(r"\w v\.? \w", x[:150])), parties)
        title = f"{named} {found[0]}".strip()
    else:
        title = parties
        source.kind = "opinion" if author else "judgment" if parties else source.kind
    source.title = source.title or title


def voice(text: str, parents: tuple[str, ...]) -> Part:
    """Whose view a paragraph gives, by its first words or else by the nearest telling heading."""
    first, _, rest = text.partition("\n")
    under: Part = next(
        (
            part
            for name in parents[::-1]
            for part, form in _HEADINGS.items()
            if form.fullmatch(name)
        ),
        "body",
    )
    opens = next((part for part, form in _OPENINGS.items() if form.match(first[:600])), None)
    if opens == "quotation" and len(rest) < len(first) / 2:
        opens = None
    # Under "Legal framework" a court also says what it takes the law to be.
    if under == "quotation" and not rest:
        under = "body"
    return "body" if _OWN_VIEW.search(text) and under != "background" else opens or under
