"""The check that each drafted sentence passes before it is shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from hereunder.catalog import Catalog, Resolution
from hereunder.checking.amounts import figure_fault, origins
from hereunder.checking.authorities import text_of
from hereunder.checking.polarity import reversal
from hereunder.checking.quotations import ABSENT, folded, quotation_fault
from hereunder.checking.quote_marks import quotations_in
from hereunder.text.cues import listed_terms
from hereunder.text.figures import blanked
from hereunder.text.language import language_of
from hereunder.text.tokens import terms
from hereunder.types.answers import CitationStatus
from hereunder.types.cases import Case
from hereunder.types.law import Provision

_Fault = tuple[CitationStatus, str]

_LEAST_SHARE, _ENOUGH_SHARED = 0.15, 5


@dataclass(frozen=True, slots=True)
class SentenceCheck:
    status: CitationStatus  # "verified" exactly when there are no faults
    faults: tuple[str, ...] = ()  # worded so that a model can redraft from them
    calculated: tuple[str, ...] = ()  # derived figures, as the sentence writes them


def check_sentence(
    sentence: str,
    source: Provision | Case,
    evidence: Sequence[Provision],
    facts: str,
    catalog: Catalog,
) -> SentenceCheck:
    """`evidence` is all that the model was shown, and `facts` includes the user's question."""
    context = source if isinstance(source, Provision) else None
    own = _text_of(source)
    quotations = quotations_in(sentence)
    unquoted = blanked(sentence, [quotation[:2] for quotation in quotations])
    cited = catalog.cited_in(unquoted, context)
    shown = {provision.id for provision in (*evidence, source)}
    named = [r for r in cited if r.status == "found" and any(p.id in shown for p in r.provisions)]
    texts = [own, *(r.text for r in named)]
    spans = [(r.start, r.end) for r in cited]
    plain = blanked(unquoted, spans)

    faults: list[_Fault] = []
    if context and not catalog.in_force(context):
        faults.append(("not_in_force", f"{context.citation} is not in force on {catalog.as_of}"))
    faults += _naming_faults([r for r in cited if r not in named], own, context, catalog)
    # Beside the name of a provision, a case's words would be read as the provision's.
    quotable = [r.text for r in cited] if cited and not context else texts
    for quotation in quotations:
        if not quotation.closed:
            faults.append(("quote_mismatch", "a quotation mark is never closed"))
            continue
        found = [quotation_fault(quotation.words, text, plain) for text in quotable]
        if all(found):
            why = next(
                (f for f in found if f != ABSENT), "the cited text does not have these words"
            )
            faults.append(("quote_mismatch", f'"{quotation.words}" is misquoted: {why}'))

    law, calculated = "\n".join(texts), []
    for figure, origin in origins(plain, law, facts):
        if origin == "nowhere":
            faults.append(("figure_mismatch", figure_fault(figure, law)))
        elif origin == "calculated":
            calculated.append(figure.written)
    if reversed_how := reversal(blanked(sentence, spans), law, plain):
        faults.append(("quote_mismatch", f"it reverses the cited text: {reversed_how}"))
    if not quotations and not _is_about(plain, law):
        faults.append(("unchecked", "it has next to nothing in common with the cited text"))
    status = faults[0][0] if faults else "verified"
    return SentenceCheck(status, tuple(why for _, why in faults), tuple(dict.fromkeys(calculated)))


def _text_of(source: Provision | Case) -> str:
    if isinstance(source, Case):
        return text_of(source)
    return "\n".join(filter(None, (source.heading, source.lead_in, source.text)))


def _naming_faults(
    others: Sequence[Resolution], own: str, context: Provision | None, catalog: Catalog
) -> Iterator[_Fault]:
    """A sentence may repeat its source's own cross-references, and name nothing else."""
    referred = {r.citation for r in catalog.cited_in(own, context)} if others else set()
    for other in others:
        if other.status == "no_such_provision":
            yield "no_such_provision", f"{other.written} does not exist"
        elif other.status == "not_in_force":
            yield "not_in_force", f"{other.written} is not in force on {catalog.as_of}"
        elif other.citation not in referred and (
            other.status == "found" or folded(other.written) not in folded(own)
        ):
            yield "unchecked", f"it names {other.written}, which is not among its sources"


@cache
def _generic_terms() -> frozenset[str]:
    return listed_terms(lambda each: each.claims.generic_words)


def _is_about(sentence: str, law: str) -> bool:
    said = set(terms(sentence)) - _generic_terms()
    # Words cannot be compared across languages, and answers are in that of the question.
    if len(said) > 3 and language_of(sentence) != language_of(law):
        return True
    shared = said.intersection(terms(law))
    return len(shared) >= max(
        min(2, len(said) // 2), 1, min(_LEAST_SHARE * len(said), _ENOUGH_SHARED)
    )
