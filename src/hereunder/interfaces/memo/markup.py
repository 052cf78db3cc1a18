"""A memo as Markdown or as one HTML page that loads nothing."""

import re
from collections.abc import Sequence
from html import escape
from itertools import groupby

from hereunder.interfaces.memo.blocks import Block, Run

_SPECIAL = re.compile(r"[\\`*_\[\]<>|~$#]|&(?=#?\w+;)|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# Markdown's bold does not take next to a letter if it begins or ends with punctuation.
_WORDS = re.compile(r"[^\W_](?:.*[^\W_])?")
_MARKDOWN = {"title": "# ", "heading": "## ", "subheading": "### ", "quote": "> ", "item": "- "}
# Two spaces at its end keep a line from running into the next.
_BETWEEN = {"item": "\n", "field": "  \n", "blank": ""}
_TAGS = {"title": "h1", "heading": "h2", "subheading": "h3", "quote": "blockquote", "item": "li"}
_STYLE = """
@page { size: A4; margin: 2cm 2.2cm; }
html { font-size: 17px; }
body { max-width: 44rem; margin: 3rem auto; padding: 0 1.25rem; color: #1c1c1c; background: #fff;
  font: 1rem/1.5 Cambria, Georgia, "Noto Serif", serif; overflow-wrap: break-word; }
:lang(ko) { word-break: keep-all; }
p, ul, blockquote { margin: 0 0 .45rem; }
h1, h2, h3 { color: #1f3552; line-height: 1.25; }
h1 { margin: 0 0 .7rem; font-size: 1.9rem; }
h2 { margin: 1.1rem 0 .4rem; padding-bottom: .15rem; border-bottom: 1px solid #c9ced6;
  font-size: 1.15rem; }
h3 { margin: .8rem 0 .35rem; font-size: 1.03rem; }
h2, h3, .caption { break-after: avoid; }
.field { margin: 0 0 .1rem 5rem; text-indent: -5rem; }
.field strong { display: inline-block; width: 4.75rem; text-indent: 0; }
.caption { margin-bottom: .15rem; }
.note { margin-bottom: .2rem; color: #565d68; font-size: .9rem; }
.blank { height: 1.5rem; margin: 0; border-bottom: 1px dotted #9aa1ab; }
.banner { padding: .4rem .7rem; border: 2px solid; color: #a12a1e; font-weight: bold; }
blockquote { padding-left: .8rem; border-left: 3px solid #c9ced6; }
mark { background: none; color: inherit; font-weight: bold; text-decoration: underline; }
ul { padding-left: 1.25rem; }
@media print { html { font-size: 10pt; } body { margin: 0; padding: 0; max-width: none;
  line-height: 1.35; } }
"""


def to_markdown(blocks: Sequence[Block]) -> str:
    groups = groupby(blocks, lambda block: block.kind)
    parts = (_BETWEEN.get(kind, "\n\n").join(map(_markdown, alike)) for kind, alike in groups)
    return "\n\n".join(parts) + "\n"


def _markdown(block: Block) -> str:
    prefix = _MARKDOWN.get(block.kind, "")
    lines = ["".join(map(_markdown_run, line)) for line in block.lines]
    if block.kind != "subheading":
        lines = [_LIST_NUMBER.sub(r"\1\\\2", line) for line in lines]
    label = block.label and f"**{_markdown_run(Run(block.label))}**"
    text = f"{label} {f'  {chr(10)}{prefix}'.join(lines)}".strip()
    return f"**{text}**" if block.kind == "banner" else prefix + text


def _markdown_run(run: Run) -> str:
    if not (words := run.is_marked and _WORDS.search(run.text)):
        return _SPECIAL.sub(r"\\\g<0>", run.text)
    parts = run.text[: words.start()], words[0], run.text[words.end() :]
    return "**".join(_markdown_run(Run(part)) for part in parts)


def to_html(blocks: Sequence[Block], language: str) -> str:
    body = []
    for kind, alike in groupby(blocks, lambda block: block.kind):
        elements = list(map(_element, alike))
        body += ["<ul>", *elements, "</ul>"] if kind == "item" else elements
    title = next(block.text for block in blocks if block.kind == "title")
    head = (
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>",
        f"<style>{_STYLE}</style>",
    )
    opening = ("<!doctype html>", f'<html lang="{escape(language)}">', "<head>", *head, "</head>")
    return "\n".join((*opening, "<body>", *body, "</body>", "</html>", ""))


def _element(block: Block) -> str:
    tag = _TAGS.get(block.kind, "p")
    named = f' class="{block.kind}"' if tag == "p" and block.kind != "text" else ""
    label = f"<strong>{escape(block.label)}</strong> " if block.label else ""
    lines = "<br>\n".join("".join(map(_html_run, line)) for line in block.lines)
    return f"<{tag}{named}>{label}{lines}</{tag}>"


def _html_run(run: Run) -> str:
    text = escape(run.text, quote=False)
    return f"<mark>{text}</mark>" if run.is_marked else text
