"""What changed between two versions."""

from hereunder.interfaces.cli.views.laws import version_of
from hereunder.interfaces.cli.views.page import Part, Screen, cited, plural
from hereunder.types.changes import Change, Diff, Edit
from hereunder.types.law import NOT_YET

_STYLES = {"added": "green", "removed": "red", "changed": "yellow"}
# As git's word diff writes them, so that they show without colour too.
_MARKS = {"added": ("{+", "+}"), "removed": ("[-", "-]")}


def show_diff(diff: Diff) -> None:
    page = Screen()
    page.line((diff.new.title, "bold"))
    page.line(f"Old: {version_of(diff.old)}\nNew: {version_of(diff.new)}", indent=2)
    for change in diff.changes:
        page.heading(*named(change))
        if change.edits:
            page.quotation(*map(marked, change.edits), indent=2)
        else:
            text = change.old_text if change.kind == "removed" else change.new_text
            page.quotation(text, indent=2)
    changes, unchanged = plural(len(diff.changes), "change"), plural(diff.unchanged, "section")
    page.heading(f"{changes}; {unchanged} unchanged.")


def named(change: Change) -> list[Part]:
    kind = f"{change.kind.capitalize()} ", _STYLES[change.kind]
    day = change.in_force_from
    start = " (not yet in force)" if day == NOT_YET else f" (from {day})" if day else ""
    return [kind, *cited(change.citation, change.heading), start]


def marked(edit: Edit) -> Part:
    words = edit.text.strip()
    if edit.kind == "kept" or not words:
        return edit.text
    opening, closing = _MARKS[edit.kind]
    return edit.text.replace(words, f"{opening}{words}{closing}", 1), _STYLES[edit.kind]
