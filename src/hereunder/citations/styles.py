"""Writes a citation in the style of its law."""

from collections.abc import Sequence
from functools import lru_cache

from hereunder.languages.combined import CITATIONS
from hereunder.types.law import REPORTED, Document, Part

STYLES = CITATIONS.styles


def cite(
    document: Document,
    section: str,
    paragraph: str = "",
    points: Sequence[str] = (),
    part: Part = "body",
) -> str:
    """Outside the body and recitals, `section` is the unit's own name, such as "Schedule 2"."""
    style = STYLES[document.style]
    name = document.title
    if style.short and document.short_names:
        name = min((name, *document.short_names), key=lambda n: ("/" in n, len(n)))
    unit = _unit(document.style, section, paragraph, tuple(points), part)
    return style.layout.format(name=name, unit=unit) if unit else name


def section_label(document: Document, section: str, part: Part = "body") -> str:
    """A section without its act, such as "Article 33"."""
    return _unit(document.style, section, "", (), part)


@lru_cache(maxsize=1 << 16)
def _unit(key: str, section: str, paragraph: str, points: tuple[str, ...], part: Part) -> str:
    style = STYLES[key]

    def write(form: str, number: str) -> str:
        main, _, inserted = number.partition("-")
        if not (main + inserted).isdecimal() or style.inserted == "-{}" or len(number) > 9:
            return form.format(number) if number else ""
        tail = style.inserted.format(style.numeral(int(inserted))) if inserted else ""
        return form.format(style.numeral(int(main))) + tail

    if part == "recital":
        unit = write(style.recital, section)
    elif part != "body" and part not in REPORTED:
        unit = section + write(style.item, paragraph)
    elif paragraph.startswith(f"{section}.") and not style.common_law:
        unit = write(style.section, paragraph)  # clause 4.2 carries its parent's number
    else:
        unit = write(style.section, section) + write(style.paragraph, paragraph)
    last = len(style.points) - 1
    for depth, point in enumerate(points):
        numbered = style.numbered_point if point[:1].isdigit() else ""
        unit += write(numbered or style.points[min(depth, last)], point)
    return unit
