"""How each jurisdiction writes a citation. A new one is a row of STYLES."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from hereunder.citations.numbering import to_chinese
from hereunder.types.law import Document, Part


@dataclass(frozen=True, slots=True)
class Style:
    layout: str  # of {name} and {unit}
    section: str
    paragraph: str = "({})"
    points: tuple[str, ...] = ("({})",)  # by depth; the last repeats
    inserted: str = "-{}"  # what follows the unit for the "2" of "43-2"
    numeral: Callable[[int], str] = str
    item: str = ", para {}"  # a numbered unit of a schedule or an addendum
    recital: str = "recital {}"
    short: bool = False  # cited by its shortest name rather than by its title


STYLES = {
    "eu": Style("{unit} {name}", "Article {}", item=", point {}", recital="Recital {}", short=True),
    "article": Style("{name}, {unit}", "Article {}"),
    "section": Style("{name}, {unit}", "s {}"),
    "au": Style("{name} {unit}", "s {}", item=" item {}"),
    "us": Style("{name} {unit}", "§ {}", short=True),
    "de": Style(
        "{unit} {name}", "§ {}", " Abs. {}", (" Nr. {}", " Buchst. {}"), item=" Nr. {}", short=True
    ),
    "de-article": Style(
        "{unit} {name}",
        "Art. {}",
        " Abs. {}",
        (" Nr. {}", " Buchst. {}"),
        item=" Nr. {}",
        recital="Erwägungsgrund {}",
        short=True,
    ),
    "kr": Style("{name} {unit}", "제{}조", " 제{}항", (" 제{}호", " {}목"), "의{}", item=" 제{}조"),
    "cn": Style(
        "《{name}》{unit}", "第{}条", "第{}款", ("第{}项", "第{}目"), "之{}", to_chinese, "第{}条"
    ),
    "regulation": Style("{name}, {unit}", "reg {}"),
    "rule": Style("{name}, {unit}", "rule {}"),
    "clause": Style("{name}, {unit}", "clause {}"),
    "paragraph": Style("{name}, {unit}", "para {}"),
    "judgment": Style("{name} {unit}", "at [{}]"),
    "number": Style("{name} {unit}", "{}"),
    # For text with no numbering, where the section is a heading or a page.
    "heading": Style("{name}, {unit}", "“{}”", ", para {}"),
    "page": Style("{name}, {unit}", "page {}", ", para {}"),
}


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
    """A section without its act: "Article 33", "제43조의2"."""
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
    elif part != "body":
        unit = section + write(style.item, paragraph)
    elif paragraph.startswith(f"{section}.") and key not in ("section", "au", "us"):
        unit = write(style.section, paragraph)  # clause 4.2 carries its parent's number
    else:
        unit = write(style.section, section) + write(style.paragraph, paragraph)
    last = len(style.points) - 1
    return unit + "".join(write(style.points[min(i, last)], p) for i, p in enumerate(points))
