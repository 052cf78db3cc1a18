"""What a judgment or an opinion is called, and whose view each of its paragraphs gives."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hereunder.citations.judgments import NEUTRAL
from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block, Source
from hereunder.readers.structure.forms import LAW_WORD
from hereunder.types.law import Part

_NEUTRAL_CITATION = lazy_pattern(rf"{NEUTRAL}(?: \([A-Z]\w+\))?")  # with the court's division
_CASE_NUMBER = lazy_pattern(rf"(?m)^.{{0,12}}?({STRUCTURE.case_numbers})")
_JUDGMENT = lazy_pattern(rf"\b(?:{STRUCTURE.judgment_words})\b")
_JUDGMENT_LINE = lazy_pattern(STRUCTURE.judgment_lines)
_OPINIONS = [(lazy_pattern(form), cited) for form, cited in STRUCTURE.opinion_titles]
_VERSUS = lazy_pattern(r"(?=.{,150}$).*[\w.)] vs?\.? \w")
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
_REPORTED_CLAUSE = lazy_pattern(STRUCTURE.reported_clause, re.M)
_DISSENT = lazy_pattern(STRUCTURE.dissent_openings)
_AUTHOR = lazy_pattern(STRUCTURE.author_openings)


def looks_like_judgment(opening: str) -> bool:
    return _JUDGMENT.search(opening) is not None


def name_case(source: Source, front: list[str]) -> None:
    """If the opening lines are those of a case, give the source its title, kind and style."""
    if source.is_unnumbered and len(front) < 2:  # the opening lines were counted as paragraphs
        lines = [block.text for block in source.blocks[:30] if 0 < len(block.text) < 130]
        front = lines if any(map(_JUDGMENT_LINE.fullmatch, lines)) else front
    opening = "\n".join(front)
    author = next(((m[1], c) for form, c in _OPINIONS if (m := form.search(opening[:600]))), None)
    # In a law with sections, "Judgment" is only a heading.
    is_headed = source.style != "section" and any(map(_JUDGMENT_LINE.fullmatch, front[:40]))
    is_sure = bool(author or source.kind or is_headed)
    # Guidance and the like may discuss a case on their first page.
    is_other = any(LAW_WORD.search(x) and len(x) < 130 and not _VERSUS.match(x) for x in front[:2])
    if source.kind == "legislation" or source.style not in _STYLES_OF_CASES:
        return
    if is_other or not (is_sure or looks_like_judgment(opening)):
        return
    sides = _SIDES.search(opening) or _BARE_SIDES.search(opening)
    parties = f"{sides[1]} v {sides[2]}" if sides else ""
    title = next(filter(_VERSUS.match, front), parties)
    if found := _NEUTRAL_CITATION.search(opening):
        source.short_names.append(" ".join(found[0].split()))
        before = opening[: found.start()].rpartition("\n")[2]
        before = re.sub(r"(?i)^.*citation(?: number| no\.?)?:|\([^()]*\d[^()]*\)", "", before)
        title = f"{before.strip() or title} {found[0]}".strip()
    elif found := _CASE_NUMBER.search(opening):
        case = re.sub("[‑–]", "-", found[1])
        source.style = "eu-opinion" if author else "eu-judgment"
        title = f"{case} {parties}".strip()
        if author:
            title = author[1].format(name=author[0].strip().title(), case=case)
        else:
            source.short_names.append(case)
    elif not (is_sure or parties):
        return
    source.title, source.kind = source.title or title, "opinion" if author else "judgment"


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
    is_own = _OWN_VIEW.search(_REPORTED_CLAUSE.sub("", text)) and under != "background"
    return "body" if is_own else opens or under


def with_dissents(blocks: list[Block]) -> Iterator[Block]:
    """From a dissenting judge's name to the next judge's, sections have the part "dissent"."""
    first = next((i for i, block in enumerate(blocks) if block.kind == "section"), 0)
    is_dissent, is_body = False, True
    for index, block in enumerate(blocks):
        is_body = block.part == "body" if block.kind == "part" else is_body
        # A judge's name may stand on its own, or open a numbered paragraph.
        opens = block.kind == "section" and not block.text and index + 1 < len(blocks)
        text = blocks[index + opens].text[:400]
        found = _DISSENT.match(text) or _AUTHOR.match(text)
        # Further up, a headnote lists the judges and sums up each one's view.
        if found and index >= first - 3:
            was_dissent, is_dissent = is_dissent, _DISSENT.match(text) is not None
            before = blocks[index - 1]
            is_apart = block.kind != "section" and (before.kind != "section" or bool(before.text))
            if is_apart and (is_dissent or was_dissent) and len(text) - found.end() < 3:
                name = text.rstrip(":.")
                division = Block(name, "division", block.location, level=-2)
                yield (
                    division
                    if is_body
                    else replace(division, kind="part", number=name, part="note")
                )
                continue
        yield replace(block, part="dissent") if is_dissent and block.kind == "section" else block
