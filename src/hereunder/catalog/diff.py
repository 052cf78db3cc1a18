"""What changed between two versions of a law, leaving aside layout and a publisher's notes."""

import unicodedata
from collections.abc import Iterator
from datetime import date
from typing import Literal

from hereunder.citations.editorial import without_notes
from hereunder.citations.styles import cite
from hereunder.errors import InputError
from hereunder.languages.scripts import ARAEA
from hereunder.patterns import lazy_pattern
from hereunder.protocols import Store
from hereunder.types.changes import Change, Diff, Edit
from hereunder.types.law import Document, Provision

_WORD = lazy_pattern(r"(?:[\u3400-\u9fff]|[^\W\u3400-\u9fff]+|\S)\s*")
_LAYOUT = lazy_pattern(r"[\s_*]|-(?!\d)")  # a hyphen may be left of a line break, or lost
_TYPOGRAPHY = str.maketrans(f"“”„‘’–—‑{ARAEA}・", '"""' + "''---··", "\xad")

Sections = dict[tuple[str, str], list[Provision]]


def versions_to_compare(
    versions: list[Document], old: date | None, new: date | None
) -> tuple[Document, Document]:
    """Of one law's versions, oldest first, those in force on two days; by default the last two."""
    title = versions[-1].title
    if len(versions) < 2:
        raise InputError(f"The library holds only one version of {title}. Add another to compare.")

    def place(day: date) -> int:
        started = sum((version.in_force_from or date.min) <= day for version in versions)
        if not started:
            raise InputError(f"The library holds no version of {title} as early as {day}.")
        return started - 1

    later = place(new) if new else len(versions) - 1
    return versions[place(old) if old else max(0, later - 1)], versions[later]


def diff(store: Store, old: Document, new: Document) -> Diff:
    before, after = _sections(store, old), _sections(store, new)
    changes, unchanged = [], 0
    for place in _merged(list(before), list(after)):
        was, now = before.get(place, []), after.get(place, [])
        found = list(_section_changes(was, now, new if now else old))
        changes += found
        unchanged += not found and place[0] == "body"
    return Diff(old, new, tuple(changes), unchanged)


def _sections(store: Store, document: Document) -> Sections:
    """The text as it stood when the version began, with what it had yet to bring into force."""
    day = document.in_force_from or date.today()
    sections: Sections = {}
    for provision in store.provisions_of(document.id):
        if provision.part in ("body", "schedule", "recital") and not provision.repealed:
            sections.setdefault((provision.part, provision.section), []).append(provision)
    return {
        place: [p for p in held if p.in_force_on(day)] or held for place, held in sections.items()
    }


def _section_changes(
    was: list[Provision], now: list[Provision], document: Document
) -> Iterator[Change]:
    first = (now or was)[0]
    if not (was and now):
        is_whole = not (first.paragraph or first.point)
        citation = first.citation if is_whole else cite(document, first.section, part=first.part)
        yield _change(citation, first.heading, _text(was), _text(now))
    elif normalised(_text(was)) != normalised(_text(now)):
        before, after = _by_citation(was), _by_citation(now)
        for label in _merged(list(before), list(after)):
            old, new = before.get(label, []), after.get(label, [])
            if normalised(_text(old)) != normalised(_text(new)):
                yield _change((new or old)[0].citation, first.heading, _text(old), _text(new))


def _by_citation(provisions: list[Provision]) -> Sections:
    """A section that gains a second paragraph has kept its first."""
    grouped: Sections = {}
    for provision in provisions:
        grouped.setdefault((provision.paragraph or "1", provision.point), []).append(provision)
    return grouped


def _merged(old: list[tuple[str, str]], new: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The new order, with each place that has gone after the one that it used to follow."""
    rank = {place: (index, 0) for index, place in enumerate(new)}
    last = -1
    for index, place in enumerate(old, 1):
        last = rank.setdefault(place, (last, index))[0]
    return sorted(rank, key=rank.__getitem__)


def _text(provisions: list[Provision]) -> str:
    return "\n".join(p.text for p in provisions)


def normalised(text: str) -> str:
    plain = unicodedata.normalize("NFKC", without_notes(text).translate(_TYPOGRAPHY))
    return _LAYOUT.sub("", plain)


def _change(citation: str, heading: str, old: str, new: str) -> Change:
    if not (old and new):
        return Change("added" if new else "removed", citation, heading, old, new)
    return Change("changed", citation, heading, old, new, tuple(word_edits(old, new)))


def word_edits(old: str, new: str) -> Iterator[Edit]:
    from rapidfuzz.distance import Indel

    was, now = (_WORD.findall(without_notes(text).strip()) for text in (old, new))
    runs: dict[Literal["removed", "added"], str] = {"removed": "", "added": ""}

    def differences() -> Iterator[Edit]:
        if normalised(runs["removed"]) != normalised(runs["added"]):
            yield from (Edit(kind, words) for kind, words in runs.items() if words)
        elif runs["added"]:
            yield Edit("kept", runs["added"])
        runs["removed"] = runs["added"] = ""

    for step in Indel.opcodes(list(map(normalised, was)), list(map(normalised, now))):
        words = "".join(now[step.dest_start : step.dest_end])
        if step.tag == "equal":
            yield from differences()
            yield Edit("kept", words)
        else:
            runs["removed"] += "".join(was[step.src_start : step.src_end])
            runs["added"] += words
    yield from differences()
