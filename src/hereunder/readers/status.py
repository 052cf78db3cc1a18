"""What a source says about whether its law is in force."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from hereunder.citations.repeal import noted_as_no_law
from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Source
from hereunder.types.law import NOT_YET, Provision

_STATUSES = {kind: lazy_pattern(form) for kind, form in STRUCTURE.statuses.items()}


@lru_cache(maxsize=1024)
def status_of(written: str) -> str:
    """One of "waiting", "repealed", "live", "yes", "no" and "none"; "" if not understood."""
    words = " ".join(written.lower().replace("_", " ").replace("-", " ").split()).lstrip("[(")
    return next((kind for kind, form in _STATUSES.items() if form.match(words)), "")


def as_footnotes_say(provisions: list[Provision], source: Source) -> Iterator[Provision]:
    """A footnote may say that a section which is printed in full is no law."""
    is_gone: dict[tuple[str, str], bool] = {}
    for note in source.notes:
        if noted := noted_as_no_law(note.text):
            is_gone |= noted
            source.notices.append(f"not in force, as a footnote says: “{note.text[:300]}”")
    for p in provisions:
        state = is_gone.get((p.section, p.paragraph), is_gone.get((p.section, "")))
        if state is None or p.part != "body":
            yield p
        else:
            yield replace(p, repealed=True) if state else replace(p, in_force_from=NOT_YET)
