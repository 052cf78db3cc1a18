"""Web pages."""

import re
from itertools import islice

from lxml import etree

from hereunder.citations.numbering import counter, label_of
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block, Source
from hereunder.readers.files import File
from hereunder.readers.formats.markup import Element, Flattener, words_of
from hereunder.readers.formats.plain import unwrapped

_BLOCKS = frozenset(
    "address article blockquote body br caption center dd div dl dt figcaption h1 h2 h3 h4 h5 h6 "
    "header hr li main ol p pre section summary table ul".split()
)
_NOT_TEXT = ("head", "script", "style", "template", "svg", "noscript", "select", "button")
_AROUND = (
    "//nav | //body/footer | //body/aside | //*[@role='navigation' or @role='contentinfo' "
    "or @role='banner' or @role='search' or @role='dialog' or @id='footer' or @id='wb-dtmd'] "
    "| //footer[not(ancestor::section)]"
)
# The classes that legislation.gov.uk, Justice Laws and the US Code give to their editors' work.
_EDITORIAL = frozenset(
    "LegAnnotations LegCommentaryLink LegChangeDelimiter LegExtentRestriction HistoricalNote "
    "source-credit".split()
)
_LIST_STYLES = {
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "lower-roman": "i",
    "upper-roman": "I",
}
_LABEL = lazy_pattern(r"\(\w{1,4}\)|\d[\w.]{0,6}|(?i:part|chapter|division|schedule) [\w.]{1,6}")
_NOTE_MARK = lazy_pattern(r"[(\[]?\*?\d{1,3}[)\]]?")


def read_html(file: File) -> Source:
    text, doubts = file.text(), []
    if re.search(r"(?i)<html\b", text[:5000]) and not re.search(r"(?i)</(?:html|body)>", text):
        if _stops_inside(text):
            raise file.error("the page is cut short. Fetch or save it again.")
        if re.search(r"(?i)</head>\s*<body", text):
            doubts.append("the page has no closing tag, so its end may be missing")
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(text.encode(), parser)
    if any("depth" in entry.message for entry in parser.error_log):
        raise file.error("the page is nested too deeply (over 256 levels).")
    if root is None:
        return Source(is_web_page=True)
    named = words_of(root.find(".//title"))
    source = Source(named=words_of(root.find(".//h1")) or named, is_web_page=True, doubts=doubts)
    source.cover.append(named)
    etree.strip_elements(root, *_NOT_TEXT, with_tail=False)
    around = root.xpath(_AROUND) + root.xpath(
        "(//main)[1]/ancestor-or-self::*/following-sibling::*"
    )
    source.drop("navigation and footers", [words for e in around if (words := words_of(e))])
    notes = [e for e in root.iter("*") if not _EDITORIAL.isdisjoint(e.get("class", "").split())]
    source.drop("editorial notes", [words for e in notes if len(words := words_of(e)) > 12])
    struck = list(root.iter("s", "strike", "del"))
    source.drop("wording that is struck through", [words for e in struck if (words := words_of(e))])
    footnotes = root.xpath("//p[@class='footnote']")
    source.notes = [Block(words) for e in footnotes if (words := words_of(e))]
    for element in [
        *around,
        *notes,
        *struck,
        *footnotes,
        *filter(_is_note_mark, root.iter("a", "sup")),
    ]:
        element.clear(keep_tail=True)
    for listing in root.iter("pre"):
        _keep_lines(listing)
    labels = {item: label for ol in root.iter("ol") for item, label in _list_labels(ol)}
    flattener = Flattener(
        breaks=lambda element: element.tag in _BLOCKS,
        before=lambda element: labels.get(element) or _space_after_label(element),
        decorate=_decorate,
    )
    source.blocks = flattener.lines(root)
    return source


def _stops_inside(text: str) -> bool:
    """A page may leave out its last closing tags, but not those of its text or tables."""
    tags = re.findall(r"(?i)<(/?)(?:div|table|section|main|article)\b", text)
    return not text.rstrip().endswith(">") or tags.count("") > tags.count("/")


def _decorate(element: Element, blocks: list[Block]) -> None:
    if len(blocks) == 1 and blocks[0].kind == "text":
        if re.fullmatch(r"h\d", element.tag):
            blocks[0].kind, blocks[0].level = "heading", int(element.tag[1])
        elif len(element) == 1 and element[0].tag in ("b", "strong"):
            bold = words_of(element[0]) == blocks[0].text and len(blocks[0].text) < 200
            blocks[0].kind, blocks[0].level = "heading" if bold else "text", 7
    elif blocks and re.fullmatch(r"h\d", element.tag):
        for block in blocks:
            block.kind, block.level = "heading", int(element.tag[1])
    if not blocks:
        return
    for block in blocks if element.tag == "blockquote" else ():
        block.quoted = True
    # The outermost element that a block opens gives its anchor, unless it holds the whole page.
    if element.get("id") and (len(blocks) < 150 or not blocks[0].location):
        blocks[0].location = f"#{element.get('id')}"
    blocks[0].location = blocks[0].location or f"line {element.sourceline}"


def _space_after_label(element: Element) -> str:
    """A number in a span of its own is set off from the next span by the style sheet alone."""
    earlier = list(islice(element.itersiblings(preceding=True), 4))
    if not 0 < len(earlier) < 4 or earlier[0].tail or not words_of(element):
        return ""
    return " " if _LABEL.fullmatch("".join(map(words_of, earlier))) else ""


def _is_note_mark(link: Element) -> bool:
    if link.tag == "sup":  # after a word or a stop, unlike the 2 of m² or a paragraph's number
        before = link.getparent().text if link.getprevious() is None else link.getprevious().tail
        is_after_word = re.search(r"(?:[^\W\d]{3}|\D[.,;:’”)])$", (before or "")[-3:])
        return bool(is_after_word and _NOTE_MARK.fullmatch(words_of(link)))
    if not link.get("href", "").startswith("#") or not _NOTE_MARK.fullmatch(words_of(link)):
        return False
    raised = link.xpath("parent::sup | .//sup | .//*[contains(@class, 'super')]")
    opens_line = link.getprevious() is None and not (link.getparent().text or "").strip(" \n(")
    return bool(raised) and (link.getparent().tag == "sup" or not opens_line)


def _list_labels(ordered: Element) -> list[tuple[Element, str]]:
    """The numbers that a browser would show, unless the items carry their own."""
    items = ordered.findall("li")
    style = ordered.get("style", "")
    if "none" in style or any(label_of(words_of(item)[:20]) for item in items[:1]):
        return []
    kind = ordered.get("type") or next(
        (k for name, k in _LIST_STYLES.items() if name in style), "1"
    )
    nested = kind == "1" and next(ordered.iterancestors("ol"), None) is not None
    labels, number = [], _integer(ordered.get("start"), 1) - 1
    for item in items:
        number = _integer(item.get("value"), number + 1)
        written = counter(number, kind)
        labels.append((item, f"{written}. " if kind == "1" and not nested else f"({written}) "))
    return labels


def _integer(written: str | None, otherwise: int) -> int:
    return int(written) if written and written.isdecimal() and len(written) < 6 else otherwise


def _keep_lines(listing: Element) -> None:
    lines = [block.text for block in unwrapped("".join(listing.itertext()).split("\n"))]
    listing.clear(keep_tail=True)
    for line in lines:
        etree.SubElement(listing, "p").text = line
