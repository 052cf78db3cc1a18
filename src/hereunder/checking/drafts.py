"""The checks that each drafted sentence passes before it is shown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from hereunder.catalog import Catalog, Resolution
from hereunder.checking.authorities import text_of
from hereunder.checking.polarity import modals
from hereunder.checking.quotations import folded, quotation_fault
from hereunder.checking.quote_marks import quotations_in
from hereunder.checking.statements import check_statement
from hereunder.text.cues import listed_terms
from hereunder.text.figures import Figure, blanked, figures_in
from hereunder.text.language import language_of, possible_languages
from hereunder.text.sentences import sentences
from hereunder.text.tokens import terms
from hereunder.types.answers import CitationStatus
from hereunder.types.cases import Case
from hereunder.types.law import Provision

_Fault = tuple[CitationStatus, str]

_LEAST_SHARE, _ENOUGH_SHARED = 0.15, 5
_LONGEST_NAME = 3  # terms
_OWN_TERMS = 2  # a sentence with no more than these beyond a provision's only restates it
_AMOUNTS = ("period", "money", "percent", "date")
_YES_OR_NO = re.compile(r"^[^\W\d]{1,4}[,，]\s*")


@dataclass(frozen=True, slots=True)
class SentenceCheck:
    status: CitationStatus  # with no faults, "verified" or, if nothing was compared, "exists"
    faults: tuple[str, ...] = ()  # worded so that a model can redraft from them
    calculated: tuple[str, ...] = ()  # derived figures, as the sentence writes them


@dataclass(frozen=True, slots=True)
class ReasoningCheck:
    faults: tuple[str, ...]
    calculated: tuple[str, ...]
    unconfirmed: tuple[str, ...]  # figures said to follow from others, by steps not retraced


def check_sentence(
    sentence: str,
    source: Provision | Case,
    evidence: Sequence[Provision],
    facts: str,
    catalog: Catalog,
) -> SentenceCheck:
    """A statement of law. `evidence` is all that the model saw; `facts` includes the question."""
    context = source if isinstance(source, Provision) else None
    own = _text_of(source)
    quotations = quotations_in(sentence)
    unquoted = blanked(sentence, [quotation[:2] for quotation in quotations])
    cited = catalog.cited_in(unquoted, context)
    shown = {provision.id for provision in (*evidence, source)}
    named = [r for r in cited if r.status == "found" and any(p.id in shown for p in r.provisions)]
    texts = [own, *(r.text for r in named)]
    spans = [(r.start, r.end) for r in cited]
    names = [q[:2] for q in quotations if q.closed and _is_name(q.words, facts)]

    faults: list[_Fault] = []
    if context and not catalog.in_force(context):
        faults.append(("not_in_force", f"{context.citation} is not in force on {catalog.as_of}"))
    faults += _naming_faults([r for r in cited if r not in named], own, context, catalog)
    if not all(quotation.closed for quotation in quotations):
        faults.append(("quote_mismatch", "a quotation mark is never closed"))
    if cited and not context:
        # Beside the name of a provision, a case's words would be read as the provision's.
        faults += _misquotations(sentence, [r.text for r in cited])
    statement = _YES_OR_NO.sub("", blanked(sentence, [*spans, *names]))
    check = check_statement(statement, texts, facts)
    faults += [(check.status, fault) for fault in check.faults]
    if len(quotations) == len(names):
        faults += _subject_faults(blanked(unquoted, spans), "\n".join(texts))
    status = faults[0][0] if faults else check.status
    return SentenceCheck(status, tuple(why for _, why in faults), check.calculated)


def check_reasoning(
    text: str,
    evidence: Sequence[Provision],
    facts: str,
    catalog: Catalog,
    worked_out: Sequence[str] = (),
) -> ReasoningCheck:
    """A conclusion, application or gap. Its logic is not judged, but it may bring in no law.

    Each citation, quotation and figure must come from the evidence or the facts, or be worked out
    from them, as the figures in `worked_out` were.
    """
    texts = [_text_of(provision) for provision in evidence]
    faults = [why for _, why in _misquotations(text, texts, facts)]
    text = blanked(text, [quotation[:2] for quotation in quotations_in(text)])
    cited = catalog.cited_in(text, evidence[0] if evidence else None)
    faults += [
        f"it names {r.written}, which is not among its sources"
        for r in cited
        if not _is_given(r, evidence, facts, catalog)
    ]
    text = blanked(text, [(r.start, r.end) for r in cited])

    in_law, in_facts = [f for own in texts for f in figures_in(own)], figures_in(facts)
    earlier = [figure for written in worked_out for figure in figures_in(written)]
    calculated, unconfirmed = [], []
    for sentence in sentences(text, language_of(text)):
        sentence = _YES_OR_NO.sub("", sentence)
        figures = figures_in(sentence)
        new = [f for f in figures if not _is_among(f, [*in_law, *in_facts])]
        derived = check_statement(sentence, texts, facts).calculated if new else ()
        calculated += [f.written for f in new if f.written in derived]
        given = len(figures) - len(new)
        unknown = [f for f in new if f.written not in derived and not _is_among(f, earlier)]
        has_law = any(_is_among(figure, [*in_law, *earlier]) for figure in figures)
        if given > 1 or has_law:  # it shows its working
            unconfirmed += [figure.written for figure in unknown]
        else:
            amounts = (figure.written for figure in unknown if figure.kind in _AMOUNTS)
            faults += [
                f'"{written}" is in neither the sources nor the facts' for written in amounts
            ]
        sentence = blanked(sentence, [(figure.start, figure.end) for figure in new])
        # A figure of the facts must not pose as what the law requires or allows.
        if given and not has_law and modals(sentence):
            check = check_statement(sentence, texts, facts)
            faults += check.faults if check.status == "figure_mismatch" else ()
        faults += _reversals(sentence, texts, facts)
    return ReasoningCheck(tuple(faults), tuple(calculated), tuple(unconfirmed))


def _reversals(sentence: str, texts: Sequence[str], facts: str) -> Iterator[str]:
    """An application often denies the law's words, so only a mere restatement is held to them."""
    for law in texts:
        if _restates(sentence, law):
            check = check_statement(sentence, [law], facts)
            yield from check.faults if check.status == "quote_mismatch" else ()


def _is_among(figure: Figure, known: Sequence[Figure]) -> bool:
    return any(map(figure.agrees_with, known))


def _restates(sentence: str, law: str) -> bool:
    code = language_of(law)
    said = set(terms(sentence, code))
    own = said.difference(terms(law, code))
    return len(own) <= _OWN_TERMS < len(said - own)


def _is_name(words: str, facts: str) -> bool:
    return len(terms(words)) <= _LONGEST_NAME and folded(words) in folded(facts)


def _misquotations(sentence: str, texts: Sequence[str], facts: str = "") -> Iterator[_Fault]:
    quotations = quotations_in(sentence)
    plain = blanked(sentence, [quotation[:2] for quotation in quotations])
    for words in (quotation.words for quotation in quotations):
        if folded(words) not in folded(facts) and all(
            quotation_fault(words, text, plain) for text in texts
        ):
            yield "quote_mismatch", f'"{words}" is misquoted'


def _is_given(
    cited: Resolution, evidence: Sequence[Provision], facts: str, catalog: Catalog
) -> bool:
    """Whether it is a source, or the user or a source cites it."""
    if cited.status == "found" and {p.id for p in cited.provisions} & {p.id for p in evidence}:
        return True
    if folded(cited.written) in folded(facts):
        return True
    return any(
        not any(_naming_faults([cited], _text_of(source), source, catalog)) for source in evidence
    )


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


def _subject_faults(sentence: str, law: str) -> Iterator[_Fault]:
    """For a sentence that quotes nothing."""
    code = language_of(law)
    said = set(terms(sentence, code)) - _generic_terms()
    if code not in possible_languages(sentence):
        # Words cannot be compared across languages, but figures can.
        if not any(_is_among(figure, figures_in(law)) for figure in figures_in(sentence)):
            yield "unchecked", "the cited text is in another language, so quote its deciding words"
        return
    least = max(min(2, len(said) // 2), 1, min(_LEAST_SHARE * len(said), _ENOUGH_SHARED))
    if len(said.intersection(terms(law, code))) < least:
        yield "unchecked", "it has next to nothing in common with the cited text"
