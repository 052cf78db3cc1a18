"""XML that marks up the structure of a law, read by the table for its standard."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice

from lxml import etree

from hereunder.citations.numbering import normal_number
from hereunder.readers.blocks import Block, Kind, Source, clean
from hereunder.readers.files import File
from hereunder.readers.formats import law_go_kr
from hereunder.readers.formats.dialects import DIALECTS, GERMANY, Dialect
from hereunder.readers.formats.markup import Element, Flattener, parse_xml, words_of
from hereunder.readers.structure.forms import part_name, stored_number
from hereunder.text.dates import leading_date
from hereunder.types.law import NOT_YET, Part, Unapplied

_GONE = frozenset(
    "repealed omitted transferred renumbered removed vacant reserved vervallen".split()
)
_NO_DOCUMENTS = ("feed", "rss", "urlset", "sitemapindex", "Error", "error", "svg", "plist")
_TITLED = ("Prelims", "ACT", "CONS.DOC")  # a heading directly in these is the law's title
_STYLE_OF_TAG = {"article": "article", "rule": "rule", "clause": "clause", "paragraph": "paragraph"}


def read_xml(file: File) -> Source:
    root = parse_xml(file)
    if root.tag == "HWPML":
        return law_go_kr.read_hwpml(root)
    if law_go_kr.is_xml(root):
        return law_go_kr.read_xml(root)
    if root.tag in DIALECTS:
        source = _Reader(DIALECTS[root.tag]).read(root)
        if any(block.kind == "section" for block in source.blocks):
            return source
        source.blocks = [Block(b.text, location=b.location) for b in source.blocks if b.text]
        source.style, source.is_marked_up, source.kind = "", False, None
        return source
    # In XML of no known standard, an element is a line unless it stands in running text.
    running = {
        e for e in root.iter() if any((t or "").strip() for t in (e.text, *(c.tail for c in e)))
    }
    lines = Flattener(lambda element: element.getparent() not in running).lines(root)
    return Source(lines, cover=list(root.attrib.values()), is_data=root.tag in _NO_DOCUMENTS)


class _Reader:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        starts_line = dialect.lines | dialect.sections | dialect.divisions | dialect.quoted
        self.flattener = Flattener(
            breaks=lambda element: element.tag in starts_line | dialect.headings,
            skipped=dialect.notes | dialect.ignored,
            label=self._label,
            decorate=self._quote,
        )
        self.part: Part = "body"
        self.style = dialect.style

    def read(self, root: Element) -> Source:
        dialect = self.dialect
        source = Source(
            title=_first(root, dialect.title),
            short_names=_texts(root.xpath(dialect.short_names)),
            jurisdiction=str(root.xpath(dialect.country)).lower(),
            in_force_from=leading_date(_first(root, dialect.version)),
            current_to=leading_date(_first(root, dialect.current_to)),
            as_enacted=root.xpath(dialect.as_enacted),
            unapplied=tuple(dict.fromkeys(_unapplied(root))),
            kind="legislation" if root.find("judgment") is None else "judgment",
            is_marked_up=True,
        )
        if superseded := leading_date(_first(root, dialect.superseded)):
            source.current_to = superseded - timedelta(1)
        if code := root.xpath("self::uscDoc/main/title/num/@value"):
            name = words_of(root.find("main/title/heading")).title()
            source.title, source.short_names = f"{code[0]} U.S.C.", [f"Title {code[0]} ({name})"]
        if re.search(r"\((?:repealed|revoked)", source.title):
            source.title, source.repealed = source.title.rpartition(" (")[0], "undated"
        for element in list(root.iter(*dialect.ignored - {"metadaten"})):
            element.clear(keep_tail=True)
        etree.strip_tags(root, *dialect.unwrapped)
        for mark in root.iter("QUOT.START", "QUOT.END"):  # Formex gives these by their code
            mark.text = {"2018": "‘", "2019": "’", "201C": "“"}.get(mark.get("CODE"), "”")
        notes = [words_of(element) for element in root.iter() if element.tag in dialect.notes]
        source.blocks = list(self._norms(root) if dialect is GERMANY else self._walk(root, 0))
        source.drop("editorial notes", [note for note in notes if note])
        source.style = "judgment" if source.kind == "judgment" else self.style or "section"
        return source

    def _walk(self, element: Element, depth: int) -> Iterator[Block]:
        dialect = self.dialect
        for child in element:
            tag = (
                "schedule"
                if child.tag == "hcontainer" and child.get("name") == "schedule"
                else child.tag
            )
            if tag in dialect.notes or tag in dialect.ignored:
                continue
            if tag in dialect.parts:
                yield from self._part(child, dialect.parts[tag], depth)
            elif self._is_section(child):
                yield from self._section(child)
            elif tag in dialect.divisions or (tag in dialect.sections and self._holds_units(child)):
                level = int(level) if (level := child.get("level", "")).isdecimal() else depth
                title = self._title(child) or ("" if len(child) else words_of(child))
                yield self._block(child, "division", title, level=level)
                yield from self._walk(child, depth + 1)
                if self._holds_units(child):
                    yield Block("", "division", level=level)
            elif tag not in dialect.quoted and self._holds_units(child):
                yield from self._walk(child, depth)
            elif tag not in dialect.numbers | dialect.headings or element.tag.endswith(_TITLED):
                yield from self._lines(child)

    def _holds_units(self, element: Element) -> bool:
        dialect = self.dialect
        return next(element.iterdescendants(*dialect.sections, *dialect.parts), None) is not None

    def _is_section(self, element: Element) -> bool:
        # European acts use "section" for a group of articles.
        if element.tag == "section" and element.find("article") is not None:
            return False
        # A court's own paragraphs are not lettered, nor in quotation marks.
        if element.tag == "paragraph" and next(element.iterancestors("judgment"), None) is not None:
            return re.match(r"\[?\d", self._child(element, self.dialect.numbers)) is not None
        return element.tag in self.dialect.sections and bool(self._number(element))

    def _part(self, element: Element, part: Part, depth: int) -> Iterator[Block]:
        outer, self.part = self.part, part
        holder = element.find("ScheduleFormHeading")
        is_named = part in ("schedule", "addendum")
        title = self._title(element if holder is None else holder) if is_named else ""
        title += f"（{by}）" if (by := element.get("AmendLawNum")) else ""
        if holder is not None:
            holder.clear()
        named = part_name(title)
        self.part = part = "note" if part == "addendum" and named and named[0] == "note" else part
        name = named[1] if named and named[0] == part else title
        name = name or {"schedule": "Schedule", "note": "notes"}.get(part, "")
        block = self._block(element, "part", title, name)
        block.part = part
        yield block
        yield from self._walk(element, depth + 1)
        self.part = outer
        yield Block("", "part", part=outer)

    def _section(self, element: Element) -> Iterator[Block]:
        dialect, group = self.dialect, element.getparent()
        holder = group if group.tag == "P1group" else element
        if self.part == "body":
            self.style = self.style or _STYLE_OF_TAG.get(element.tag, "section")
        head = self._block(element, "section", self._heading(holder), self._number(element))
        head.in_force_from = head.in_force_from or self._block(holder, "section", "").in_force_from
        # What is repealed, or not yet in force, may be marked only on the part that holds it.
        for outer in (self._block(each, "division", "") for each in element.iterancestors()):
            head.repealed |= outer.repealed
            head.in_force_from = NOT_YET if outer.in_force_from == NOT_YET else head.in_force_from
        yield head
        children = [
            inner
            for child in element
            for inner in (child if child.tag in ("P1para", "P2group") else [child])
            if inner.tag not in dialect.numbers | dialect.ignored
            and (child is not inner or inner.tag not in dialect.headings)
        ]
        for child in children:
            number = self._number(child) if child.tag in dialect.paragraphs else ""
            # Directly under a section, a lettered "paragraph" is a point.
            if not number or (child.tag == "paragraph" and not number[0].isdigit()):
                yield from self._lines(child)
                continue
            note = child.find("MarginalNote")
            paragraph = self._block(child, "paragraph", "", number)
            if note is not None:
                paragraph.heading = words_of(note)
                child.remove(note)
            first, *rest = self._lines(child) or [Block("")]
            paragraph.text = first.text
            yield from (paragraph, *rest)

    def _norms(self, root: Element) -> Iterator[Block]:
        """In gesetze-im-internet.de every unit is a "norm", and only its label tells its kind."""
        for norm in root.iter("norm"):
            label, heading = words_of(norm.find("*/enbez")), words_of(norm.find("*/titel"))
            label = label.removeprefix("(XXXX)").strip()
            if (division := norm.find("*/gliederungseinheit")) is not None:
                key, *names = [words_of(name) for name in division] or [""]
                yield Block(" ".join(names), "division", level=len(key))
            if label.startswith(("§", "Art")):
                self.style = "de" if label.startswith("§") else "de-article"
                yield Block("", "part") if self.part != "body" else Block("", "line")
                self.part = "body"
                yield self._block(norm, "section", heading, normal_number(label))
            elif label.startswith("Inhalts"):
                continue
            elif label:
                self.part = "schedule" if label.startswith("An") else "front"
                yield Block(f"{label} {heading}".strip(), "part", number=label, part=self.part)
            for text in norm.iterfind("textdaten"):
                yield from self.flattener.lines(text)

    def _lines(self, element: Element) -> list[Block]:
        lines = self.flattener.lines(element)
        for line in lines:
            line.kind, line.location = "line", _location(element)
        return lines

    def _block(
        self, element: Element, kind: Kind, text: str, number: str = "", level: int = 0
    ) -> Block:
        attributes = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
        status = (attributes.get("status") or attributes.get("Status") or "").lower()
        waiting = status in ("prospective", "pending") or attributes.get("in-force") == "no"

        def dated(names: frozenset[str]) -> date | None:
            return next((leading_date(attributes[n]) for n in names if n in attributes), None)

        return Block(
            text,
            kind,
            _location(element),
            number,
            level,
            repealed=status in _GONE,
            in_force_from=NOT_YET
            if waiting or attributes.get("id") == "NifProvs"
            else dated(self.dialect.starts),
        )

    def _child(self, element: Element, tags: frozenset[str], skip: int = 0) -> str:
        child = next(islice(element.iterchildren(*tags), skip, None), None)
        if child is None:
            return ""
        breaks = self.dialect.headings | self.dialect.lines
        words = Flattener(lambda e: e.tag in breaks, self.dialect.notes).lines(child)
        return " ".join(line.text for line in words)

    def _number(self, element: Element) -> str:
        number = stored_number(self._child(element, self.dialect.numbers).lstrip("[*“"))
        # In Japan the first of several paragraphs prints no number.
        has_others = not number and next(element.itersiblings(element.tag), None) is not None
        return str(element.get("Num", "")) if has_others else number

    def _heading(self, element: Element) -> str:
        """Some publishers give it as a second number."""
        heading = self._child(element, self.dialect.headings)
        heading = heading or self._child(element, self.dialect.numbers, skip=1)
        return re.sub("^（(.*)）$", r"\1", heading).rstrip("—]")

    def _title(self, element: Element) -> str:
        number = self._child(element, self.dialect.numbers)
        return f"{number} {self._heading(element)}".strip().replace("— ", "—")

    def _quote(self, element: Element, lines: list[Block]) -> None:
        """The marks round an amendment are also left to the viewer."""
        if lines and element.tag in self.dialect.quoted and lines[0].text[0] not in '“‘"':
            lines[0].text = f"“{lines[0].text}"
            lines[-1].text += "”"

    def _label(self, element: Element) -> str | None:
        """Some standards leave the brackets round a label to the viewer."""
        if element.tag not in self.dialect.numbers:
            return None
        label = words_of(element)
        bare = label.isalnum() and element.getparent().tag not in ("P1", "section", "Section", "DL")
        return f"({label})" if bare else label


def _unapplied(root: Element) -> Iterator[Unapplied]:
    """The amendments that legislation.gov.uk has yet to work in."""
    for effect in root.iter("UnappliedEffect"):
        if effect.get("RequiresApplied") == "false":
            continue
        day = leading_date(min(effect.xpath("InForceDates/InForce/@Date"), default=""))
        places = effect.xpath(
            "AffectedProvisions//@*[name()='Ref' or name()='Start' or name()='End']"
        )
        for place in places or [""]:
            unit, number, *_ = f"{place}-".split("-")
            is_section = unit in ("section", "regulation", "article", "rule")
            section = f"Schedule {number}".strip() if unit == "schedule" else number * is_section
            yield Unapplied(section, effect.findtext("AffectingTitle", ""), day)


def _texts(found: str | list[Element]) -> list[str]:
    items = [found] if isinstance(found, str) else found
    return [clean(item) if isinstance(item, str) else words_of(item) for item in items]


def _first(root: Element, paths: tuple[str, ...]) -> str:
    return next((found for path in paths if (found := clean(root.xpath(f"string({path})")))), "")


def _location(element: Element) -> str:
    anchor = (
        element.get("eId") or element.get("identifier") or element.get("id") or element.get("doknr")
    )
    anchor = anchor or next((v for k, v in element.attrib.items() if k.endswith("}id")), None)
    return f"#{anchor}" if anchor else f"line {element.sourceline}"
