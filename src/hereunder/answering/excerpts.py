"""A provision as one who must choose reads it: its citation, and the words that would decide."""

import re

from hereunder.answering.shortlist import CUT_MARK
from hereunder.catalog import Catalog
from hereunder.citations.editorial import without_notes
from hereunder.citations.numbering import strip_label
from hereunder.languages import DEFAULT
from hereunder.text.figures import figures_in
from hereunder.text.language import language_of
from hereunder.text.phrases import phrase
from hereunder.text.sentences import sentences
from hereunder.text.tokens import terms
from hereunder.types.law import Provision

# Sizes are in UTF-8 bytes, which hold about as much meaning in one script as in another.
FULL_SIZE = 1200
_SHORTEST = 16
_AMOUNTS = ("period", "money", "percent")
_CLAUSE_BREAK = re.compile(r"(?<=[;:])\s|(?<=[；：。])")
_COMMA = re.compile(r"(?<=,)\s|(?<=，)")


def described(provision: Provision, catalog: Catalog, sought: str, size: int) -> str:
    """On one line, so that no text can pose as another provision."""
    lead_in = excerpt(provision.lead_in, sought, size // 3)
    words = excerpt(provision.text, sought, size)
    return " ".join(f"{title_of(provision, catalog)}: {lead_in} {words}".split())


def title_of(provision: Provision, catalog: Catalog) -> str:
    """Its citation and heading, and what it is, unless that is a rule of a statute."""
    kind = catalog.documents[provision.document_id].kind
    notes = [
        provision.heading,
        phrase(DEFAULT.code, kind) if kind != "legislation" else "",
        phrase(DEFAULT.code, "recital") if provision.part == "recital" else "",
    ]
    return provision.citation + "".join(f" ({note})" for note in notes if note)


def excerpt(text: str, sought: str, size: int = FULL_SIZE) -> str:
    """All of it, or its opening and the clauses nearest to what is sought, with cuts marked."""
    text = without_notes(strip_label(text)).strip()
    if size_of(text) <= size:
        return text
    code = language_of(text)
    clauses, wanted = _clauses(text, code, size // 2), set(terms(sought, code))
    held = [wanted.intersection(terms(clause, code)) for clause in clauses]
    uses = {term: sum(term in own for own in held) for term in wanted}

    def worth(n: int) -> float:
        has_amount = any(figure.kind in _AMOUNTS for figure in figures_in(clauses[n]))
        return sum(1 / uses[term] for term in sorted(held[n])) + has_amount / 2

    kept, room = {0}, size - size_of(clauses[0])
    for n in sorted(range(1, len(clauses)), key=lambda n: -worth(n)):
        if size_of(clauses[n]) <= room:
            kept.add(n)
            room -= size_of(clauses[n])
    shown = (n for n in range(len(clauses)) if n in kept or n - 1 in kept)
    return " ".join(clauses[n] if n in kept else CUT_MARK for n in shown)


def size_of(text: str) -> int:
    return len(text.encode(errors="replace"))


def _clauses(text: str, code: str, longest: int) -> list[str]:
    pieces = [s for line in text.splitlines() for s in sentences(line, code)]
    pieces = [piece for sentence in pieces for piece in _CLAUSE_BREAK.split(sentence)]
    pieces = [p for x in pieces for p in (_COMMA.split(x) if size_of(x) > longest else [x])]
    clauses, carried = [], ""
    for piece in pieces:  # a number or an "and" goes with the words after it
        if size_of(carried := f"{carried} {piece}".strip()) >= _SHORTEST:
            clauses.append(_shortened(carried, longest))
            carried = ""
    return [*clauses, carried] if carried or not clauses else clauses


def _shortened(clause: str, size: int) -> str:
    if size_of(clause) <= size:
        return clause
    kept = clause.encode(errors="replace")[:size].decode(errors="ignore")
    return f"{kept.rpartition(' ')[0] or kept} {CUT_MARK}"
