"""A memo as Markdown or as one HTML page that loads nothing."""

import re
from collections.abc import Sequence
from html import escape
from itertools import groupby

from hereunder.interfaces.memo.content import MemoBlock

_SPECIAL = re.compile(r"[\\`*_\[\]<>|~$#]|&(?=#?\w+;)|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_MARKDOWN = {"title": "# ", "heading": "## ", "subheading": "### ", "quote": "> ", "item": "- "}
_TAGS = {"title": "h1", "heading": "h2", "subheading": "h3", "quote": "blockquote", "item": "li"}
_STYLE = """
body { max-width: 44rem; margin: 3rem auto; padding: 0 1.25rem; color: #1c1c1c; background: #fff;
  font: 1.0625rem/1.55 Georgia, "Noto Serif", serif; overflow-wrap: break-word; }
:lang(ko) { word-break: keep-all; }
h1, h2, h3 { color: #1f3552; line-height: 1.25; }
h1 { margin: 0; }
h2 { margin-top: 2.25rem; padding-bottom: .25rem; border-bottom: 1px solid #c9ced6;
  font-size: 1.25rem; }
h3 { margin-top: 1.75rem; font-size: 1.0625rem; }
h2, h3, .caption { break-after: avoid; }
.caption { margin-bottom: .35rem; }
.note { margin-top: .35rem; color: #565d68; font-size: .9375rem; }
blockquote { margin: .35rem 0; padding-left: 1rem; border-left: 3px solid #c9ced6; }
ul { margin-top: .35rem; padding-left: 1.25rem; }
@media print { body { margin: 0; max-width: none; font-size: 11pt; } }
"""


def to_markdown(blocks: Sequence[MemoBlock]) -> str:
    groups = []
    for kind, alike in groupby(blocks, lambda block: block.kind):
        groups.append(("\n" if kind == "item" else "\n\n").join(map(_markdown, alike)))
    return "\n\n".join(groups) + "\n"


def _markdown(block: MemoBlock) -> str:
    prefix = _MARKDOWN.get(block.kind, "")
    lines = [_SPECIAL.sub(r"\\\g<0>", line) for line in block.lines]
    if block.kind != "subheading":
        lines = [_LIST_NUMBER.sub(r"\1\\\2", line) for line in lines]
    label = _SPECIAL.sub(r"\\\g<0>", block.label)
    # Two spaces at its end keep a line from running into the next.
    return prefix + f"{label and f'**{label}**'} {f'  {chr(10)}{prefix}'.join(lines)}".strip()


def to_html(blocks: Sequence[MemoBlock], language: str) -> str:
    body = []
    for kind, alike in groupby(blocks, lambda block: block.kind):
        elements = list(map(_element, alike))
        body += ["<ul>", *elements, "</ul>"] if kind == "item" else elements
    head = (
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(blocks[0].lines[0])}</title>",
        f"<style>{_STYLE}</style>",
    )
    opening = ("<!doctype html>", f'<html lang="{escape(language)}">', "<head>", *head, "</head>")
    return "\n".join((*opening, "<body>", *body, "</body>", "</html>", ""))


def _element(block: MemoBlock) -> str:
    tag = _TAGS.get(block.kind, "p")
    named = f' class="{block.kind}"' if block.kind in ("caption", "note") else ""
    label = f"<strong>{escape(block.label)}</strong> " if block.label else ""
    lines = "<br>\n".join(escape(line, quote=False) for line in block.lines)
    return f"<{tag}{named}>{label}{lines}</{tag}>"
