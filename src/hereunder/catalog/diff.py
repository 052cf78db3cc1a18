"""What changed between two versions of a law, leaving aside layout and a publisher's notes."""

import unicodedata
from collections.abc import Iterator
from datetime import date, timedelta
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
# A hyphen may be left of a line break, or lost, and brackets may be left of a footnote's mark.
_LAYOUT = lazy_pattern(r"[\s_*]|-(?!\d)|\(\s*\)")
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
    """From the old text as it last stood, to the new one with what it has yet to bring in."""
    before, after = _sections(store, old), _sections(store, new)
    began = new.in_force_from or date.today()
    last_day = max(began - timedelta(days=1), old.in_force_from or date.min)
    changes, unchanged = [], 0
    for place in _merged(list(before), list(after)):
        then, since = before.get(place, []), after.get(place, [])
        was, now = _wording(then, old, last_day), _wording(since, new, date.max)
        is_pending_in_both = _same(_wording(then, old, date.max), now) and _same(
            was, _wording(since, new, began)
        )
        found = [] if is_pending_in_both else list(_section_changes(was, now, new if now else old))
        changes += found
        unchanged += not found and place[0] == "body"
    return Diff(old, new, tuple(changes), unchanged)


def _sections(store: Store, document: Document) -> Sections:
    sections: Sections = {}
    for provision in store.provisions_of(document.id):
        if provision.cited_part in ("body", "schedule", "recital") and not provision.repealed:
            sections.setdefault((provision.cited_part, provision.section), []).append(provision)
    return sections


def _wording(section: list[Provision], document: Document, day: date) -> list[Provision]:
    """A section may be printed twice, as it stands and as it will read from a later day."""
    begun = [p for p in section if (p.in_force_from or day) <= day]
    starts, began = {p.in_force_from for p in begun}, document.in_force_from or date.min

    def has_ended(provision: Provision) -> bool:
        end = provision.in_force_until
        return end is not None and (end in starts or end <= began)

    return [p for p in begun if not has_ended(p)] or section


def _same(was: list[Provision], now: list[Provision]) -> bool:
    return _text(was) == _text(now) or normalised(_text(was)) == normalised(_text(now))


def _section_changes(
    was: list[Provision], now: list[Provision], document: Document
) -> Iterator[Change]:
    first = (now or was)[0]
    if not (was and now):
        is_whole = not (first.paragraph or first.point)
        citation = first.citation if is_whole else cite(document, first.section, part=first.part)
        yield _change(citation, first.heading, was, now, document)
    elif not _same(was, now):
        before, after = _by_citation(was), _by_citation(now)
        for label in _merged(list(before), list(after)):
            old, new = before.get(label, []), after.get(label, [])
            if not _same(old, new):
                yield _change((new or old)[0].citation, first.heading, old, new, document)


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


def _change(
    citation: str, heading: str, was: list[Provision], now: list[Provision], document: Document
) -> Change:
    old, new, began = _text(was), _text(now), document.in_force_from or date.min
    start = min((p.in_force_from or began for p in now), default=began)
    later = start if start > began else None
    if not (old and new):
        return Change("added" if new else "removed", citation, heading, old, new, (), later)
    return Change("changed", citation, heading, old, new, tuple(word_edits(old, new)), later)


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
