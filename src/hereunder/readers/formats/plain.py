"""Plain text and Markdown."""

import re
from typing import Any

from hereunder.errors import InputError
from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block, Source, clean, visible
from hereunder.readers.files import File
from hereunder.readers.formats.markup import join_labels
from hereunder.readers.formats.reflow import breaks_off, reflow
from hereunder.readers.formats.rows import column_name, first_of
from hereunder.text.dates import parse_date

_FRONT_MATTER = lazy_pattern(r"\s*---[ \t]*\n(.{0,50000}?)\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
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
    visible_lines = "\n".join(map(visible, text.split("\n")))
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
    try:
        source.in_force_from = parse_date(value["from"]) if value["from"] else None
        if re.search(r"\d", value["repealed"]):
            source.repealed = parse_date(value["repealed"])
        elif any(
            value[role].lower() in STRUCTURE.repealed_values for role in ("status", "repealed")
        ):
            source.repealed = "undated"
    except InputError as error:
        raise file.error(f"in the front matter, {error}") from None
    return source, "\n" * found[0].count("\n") + text[found.end() :]
