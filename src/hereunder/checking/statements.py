"""One statement held against the law that it rests on."""

from collections.abc import Sequence
from dataclasses import dataclass

from hereunder.checking.amounts import figure_fault, origins
from hereunder.checking.polarity import reversal
from hereunder.checking.quotations import quotation_fault
from hereunder.checking.quote_marks import quotations_in
from hereunder.text.figures import blanked
from hereunder.types.answers import CitationStatus


@dataclass(frozen=True, slots=True)
class StatementCheck:
    status: CitationStatus
    faults: tuple[str, ...] = ()  # none exactly when it is "verified" or "exists"
    calculated: tuple[str, ...] = ()  # derived figures, as the statement writes them


def check_statement(statement: str, sources: Sequence[str], facts: str = "") -> StatementCheck:
    """The statement has its citations blanked. Any of the sources may support a part of it."""
    quotations, law = quotations_in(statement), "\n".join(sources)
    plain = blanked(statement, [q[:2] for q in quotations])
    faults: list[tuple[CitationStatus, str]] = []
    held = [q for q in quotations if not all(quotation_fault(q.words, s, plain) for s in sources)]
    faults += [("quote_mismatch", f'"{q.words}" is misquoted') for q in quotations if q not in held]
    found = list(origins(plain, law, facts))
    faults += [("figure_mismatch", figure_fault(f, law)) for f, at in found if at == "nowhere"]
    if how := reversal(statement, law, plain):
        faults.append(("quote_mismatch", f"it reverses the cited text: {how}"))
    passed: CitationStatus = "verified" if held or any(at == "law" for _, at in found) else "exists"
    calculated = tuple(f.written for f, at in found if at == "calculated")
    return StatementCheck(
        faults[0][0] if faults else passed, tuple(f for _, f in faults), calculated
    )
