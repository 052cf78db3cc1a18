"""Plain text and Markdown."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from hereunder.errors import InputError
from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block, Source, clean, visible
from hereunder.readers.files import File
from hereunder.readers.formats.markup import join_labels
from hereunder.readers.formats.reflow import breaks_off, reflow
from hereunder.readers.formats.rows import column_name, first_of
from hereunder.readers.status import status_of
from hereunder.readers.structure.forms import is_heading
from hereunder.text.dates import parse_date
from hereunder.types.law import NOT_YET

_FRONT_MATTER = lazy_pattern(r"\s*---[ \t]*\n(.{0,50000}?)\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
_ITEM = lazy_pattern(r"([ \t]*)(\d{1,3})\. +(.*)")
# A footnote's mark as Markdown writes it, and as a link that was converted from a web page.
_LINKED = r"\[(\d{1,3})\]\([^()\s#]*#[^()\s]*\)"
_NOTE = lazy_pattern(rf"\[\^([^\]]{{1,20}})\]:|{_LINKED}")
_NOTE_MARK = lazy_pattern(rf"(?<=\S)(?:\[\^[^\]]{{1,20}}\]|\s?\({_LINKED}\)|(?<=[^\s(]){_LINKED})")
_KEYS = {role: names.split("|") for role, names in STRUCTURE.front_matter.items()}
_WIDEST_WRAP = 135


def read_plain(file: File) -> Source:
    source, text = _front_matter(file)
    source.blocks = unwrapped(text.split("\n"))
    return source


def unwrapped(lines: list[str]) -> list[Block]:
    return join_labels(_unwrapped(list(enumerate(map(clean, lines), 1))))


def _unwrapped(lines: list[tuple[int, str]]) -> list[Block]:
    """At a fixed width, a line goes on where the next word would not have fitted on it."""
    lengths = sorted(len(text) for _, text in lines if text)
    width = lengths[len(lengths) * 19 // 20] if lengths else 0
    pairs = list(zip([(0, ""), *lines], lines, strict=False))
    broken = sum(breaks_off(before, text) for (_, before), (_, text) in pairs)
    wrapped = width <= _WIDEST_WRAP and broken * 20 > len(lengths)
    return reflow(
        (
            Block(text, location=f"line {number}"),
            bool(before)
            and (
                breaks_off(before, text)
                or (
                    wrapped
                    and len(before) + len(text.partition(" ")[0])
                    >= width - 8 * (not text[0].isupper())
                )
            ),
        )
        for (_, before), (number, text) in pairs
        if text
    )


def read_markdown(file: File) -> Source:
    from markdown_it import MarkdownIt

    source, text = _front_matter(file)
    # Lists stay as typed, since a renderer would renumber them, and indentation is not code.
    parser = MarkdownIt("commonmark").disable(["list", "code", "html_block", "reference"])
    lines: list[tuple[int, str]] = []
    levels: dict[int, int] = {}
    written, source.notes = _without_footnotes(_with_clause_numbers(text.split("\n")))
    visible_lines = "\n".join(map(visible, written))
    tokens = parser.parse(re.sub(r"(?m)^[ \t]*[-*+][ \t]+(?![-*] )", "", visible_lines))
    for before, token in zip([None, *tokens], tokens, strict=False):
        if not token.map or not token.content:
            continue
        start = token.map[0] + 1
        pieces = [_inline(child) for child in token.children] if token.children else [token.content]
        lines += enumerate(map(clean, "".join(pieces).split("\n")), start)
        lines.append((0, ""))
        if before and before.type == "heading_open":
            levels[start] = int(before.tag[1])
        elif re.fullmatch(r"\*\*[^*\n]{3,150}[^*.:\n]\*\*", token.content):
            levels[start] = 7
    source.blocks = _unwrapped([(n, t) for n, t in lines if not re.fullmatch(r"[-|: ]{3,}", t)])
    for block in source.blocks:
        if level := levels.get(int(block.location.removeprefix("line "))):
            block.kind, block.level = "heading", level
    return source


def _with_clause_numbers(lines: list[str]) -> Iterator[str]:
    """In a list of headings, the item "1." indented under "8. Liability" is clause 8.1."""
    clause, depth = "", 0
    for line in lines:
        item = _ITEM.match(line)
        if item and item[1] and clause and len(item[1]) <= (depth := depth or len(item[1])):
            line = f"{clause}.{item[2]} {item[3]}"
        elif line[:1].strip():
            words = re.sub(r"<[^<>]*>|[*_]", "", item[3]).strip() if item else ""
            clause, depth = item[2] if item and words and is_heading(Block(words)) else "", 0
        yield line


def _without_footnotes(lines: Iterable[str]) -> tuple[list[str], list[Block]]:
    """Each line keeps its place, so that locations hold."""
    kept, notes, marked = [], [], set[str]()
    for number, line in enumerate(lines, 1):
        opening = _NOTE.match(line)
        # A judgment's paragraph may also open with a link, but no earlier mark points to it.
        if opening and (opening[1] or opening[2] in marked):
            words = re.sub(r"\]\([^()]*\)|[\[*_]", "", line[opening.end() :])
            notes.append(
                Block(clean(f"{opening[1] or opening[2]} {words}"), location=f"line {number}")
            )
            line = ""
        marked.update(mark[1] or mark[2] for mark in _NOTE_MARK.finditer(line))
        kept.append(_NOTE_MARK.sub("", line))
    return kept, notes


def _inline(token: Any) -> str:
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    if token.type == "html_inline":
        return " " if token.content.startswith("<br") else ""
    return "" if token.type == "image" else str(token.content).replace("**", "")


def _front_matter(file: File) -> tuple[Source, str]:
    text = file.text()
    if not (found := _FRONT_MATTER.match(text)):
        return Source(), text
    import yaml

    try:
        # Every value stays text, so that "no" is Norway and a date is read as any other date is.
        fields = yaml.load(found[1], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise file.error(f"the front matter is not valid YAML ({clean(str(error))}).") from None
    if not isinstance(fields, dict):
        return Source(), text
    fields = {
        column_name(key): value
        for key, value in fields.items()
        if isinstance(value, str) or all(isinstance(item, str) for item in value)
    }
    value = {role: first_of(fields, keys) for role, keys in _KEYS.items()}
    source = Source(title=value["title"], jurisdiction=value["jurisdiction"].lower())
    source.short_names = [name.strip() for name in re.split("[\n;]", value["short"])]
    status = status_of(value["status"])
    try:
        source.in_force_from = parse_date(value["from"]) if value["from"] else None
        if re.search(r"\d", value["repealed"]):
            source.repealed = parse_date(value["repealed"])
        elif status == "repealed" or status_of(value["repealed"]) in ("yes", "repealed"):
            source.repealed = "undated"
        elif status == "waiting" and not source.in_force_from:
            source.in_force_from = NOT_YET
        source.current_to = parse_date(value["current"]) if value["current"] else None
    except InputError as error:
        raise file.error(f"in the front matter, {error}") from None
    return source, "\n" * found[0].count("\n") + text[found.end() :]
