"""The library as a planning model is told of it: its laws, and their headings where they fit."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hereunder.answering.excerpts import size_of
from hereunder.answering.run import Run
from hereunder.citations.numbering import strip_label
from hereunder.citations.styles import cite
from hereunder.search.words import search_words
from hereunder.types.law import Document

_MOST_LAWS, _LAWS_OF_MANY = 40, 15
_MOST_SECTIONS = 500
_HEADINGS_SIZES = (14_000, 5000, 0)  # bytes, for all the laws together
_OPENING_SIZE = 60
_HITS = 100


def descriptions(run: Run) -> Iterator[str]:
    """The fullest first, for the caller to take the first that fits its model."""
    laws = _nearest_first(run)
    places = ", ".join(sorted({law.jurisdiction for law in laws} - {""}))
    languages = ", ".join(sorted({law.language for law in laws}))
    summary = f"Laws in the library: {len(laws)}. Languages: {languages}."
    summary += f" Jurisdictions: {places}." if places else ""
    if len(laws) > _MOST_LAWS:
        yield "\n".join(
            [f"{summary} Only a few are named here:", *map(_entry, laws[:_LAWS_OF_MANY])]
        )
    else:
        for size in _HEADINGS_SIZES:
            yield "\n".join([summary, *_with_headings(run, laws, size)])
    yield summary


def _nearest_first(run: Run) -> list[Document]:
    laws = [run.catalog.documents[name] for name in run.catalog.versions.scope]
    nearness: Counter[str] = Counter()
    if len(laws) > 1:
        (hits,) = search_words(run.store, run.catalog, [run.question.whole], _HITS)
        nearness.update(hit.provision.document_id for hit in hits)
    return sorted(laws, key=lambda law: (-nearness[law.id], law.title, law.id))


def _with_headings(run: Run, laws: Sequence[Document], room: int) -> list[str]:
    entries = []
    for law in laws:
        headings = _headings(run, law) if room and law.sections <= _MOST_SECTIONS else ""
        fits = 0 < size_of(headings) <= room
        room -= size_of(headings) * fits
        cited = f", cited as “{' '.join(cite(law, '1').split())}”"
        entries.append(f"{_entry(law)}{cited}\n{headings}" if fits else _entry(law))
    return sorted(entries)  # in one order for every question, so that a server can cache them


def _entry(law: Document) -> str:
    about = "; ".join(filter(None, (law.jurisdiction, law.kind)))
    return " ".join(f"- {law.title} ({about})".split())


def _headings(run: Run, law: Document) -> str:
    """A section that has no heading is known by its first words."""
    sections: dict[str, str] = {}
    for provision in run.catalog.versions.provisions(law.id):
        if provision.part == "body" and run.catalog.in_force(provision):
            opening = strip_label(provision.text).encode(errors="replace")[:_OPENING_SIZE]
            heading = provision.heading or f"{opening.decode(errors='ignore')}…"
            sections.setdefault(provision.section, " ".join(heading.split()))
    return " | ".join(f"{section} {heading}" for section, heading in sections.items())
