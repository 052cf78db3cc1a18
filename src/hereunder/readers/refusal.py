"""Files that are plainly no legal text. In doubt, a file is let through."""

import re

from hereunder.errors import InputError
from hereunder.languages import language
from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Source
from hereunder.readers.files import File
from hereunder.readers.structure.forms import LAW_WORD
from hereunder.types.law import Document

PAGES = {
    "error": "an error page",
    "sign-in": "a sign-in page",
    "waiting": "a page that asks its reader to wait or to use a browser",
}
_FAULTS = {key: lazy_pattern(form, re.I | re.M) for key, form in STRUCTURE.page_faults.items()}
_RULE_WORD = lazy_pattern(STRUCTURE.rule_words, re.I)
_SETTINGS = lazy_pattern(r"(?:\[[^\]\n]{1,60}\]\s+)+[\w.]+ ?=|#!/")
_SENTENCE = lazy_pattern(r"\b(?:\w++[^\w\n]++){2}\w++[)”\"]?[.;:!?](?:\s|$)|[。；।]|[가-힣]\.")
_PROGRAMS = frozenset(
    ".ini .url .lnk .webloc .desktop .js .mjs .css .map .py .sh .bat .ps1 .php .log .cfg".split()
)
_UNSTRUCTURED = ("heading", "page", "paragraph")
_SHORT_PAGE = 3000  # characters
_NOTICE = 400
_ITEM = 20  # a line of house rules is longer, and one of a shopping list shorter
_SOME_PROSE = 1000


class NotLawError(InputError):
    """The file can be read, but is plainly no legal text. The user may insist on it."""


def refuse_unless_law(file: File, source: Source, document: Document) -> None:
    if what := _what_else(file, source, document):
        raise NotLawError(f"{file.source}: this is no legal text: it {what}.")


def _what_else(file: File, source: Source, document: Document) -> str:
    if source.is_marked_up:
        return ""
    lines = [block.text for block in source.blocks if block.text]
    text = "\n".join(lines)[:100_000]
    heading = next((b.text for b in source.blocks if b.text and b.kind != "line"), "")
    is_titled = bool(LAW_WORD.search(document.title)) or document.kind != "legislation"
    # Neither a file's name proves anything, nor a link to a site's terms at the foot of its page.
    names_itself = is_titled and any(document.title in line for line in (*lines[:1], heading))
    is_code = sum(map(text.count, "{}=;")) > len(text) / 40 and text.count("{") > len(text) / 400
    # A page that was fetched may have the address of the script that made it.
    is_program = (
        file.suffix in _PROGRAMS and not source.is_web_page and source.style in _UNSTRUCTURED
    )
    if is_program or (is_code and not names_itself) or _SETTINGS.match(text):
        return "is a script, a shortcut or a file of settings"
    if source.is_data:
        return "is a feed, a server's message or other data"
    if document.style not in _UNSTRUCTURED and source.style != "section":
        return ""
    rules = len(_RULE_WORD.findall(text))
    is_notice = len(text) < _NOTICE and not (rules or names_itself)
    if source.style in _UNSTRUCTURED and (source.is_web_page or is_notice):
        said = [source.named, *source.cover[:1], heading] * (not names_itself)
        said += [text] * (len(text) < _SHORT_PAGE and rules < (1 if names_itself else 4))
        for key, form in _FAULTS.items():
            if form.search("\n".join(said)):
                return f"is {PAGES[key]}"
    if rules or is_titled:
        return ""
    if not _SENTENCE.search(text):
        # In bytes, as a script with few characters to the word takes more bytes for each.
        items = re.findall(r"\S.*", file.text() if file.suffix == ".txt" else text)  # as typed
        if len(text.encode()) < _ITEM * len(items) and " | " not in text:
            return "has no sections, no rules and not one sentence"
    is_known = language(document.language).structure.rule_words
    return "has no sections and states no rule" if is_known and len(text) > _SOME_PROSE else ""
