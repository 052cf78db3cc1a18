"""A status for every citation in a text, and an account of every figure and quotation."""

from bisect import bisect
from collections.abc import Iterator, Sequence

from hereunder.catalog import Catalog
from hereunder.checking.authorities import Authority, Cases, authorities_in
from hereunder.checking.claims import Claim, claims_in
from hereunder.checking.facts import Facts
from hereunder.checking.findings import Finding, shortened
from hereunder.checking.layout import Prose, prose_of
from hereunder.checking.ledger import Entry, Ledger
from hereunder.checking.meaning import Meaning, Search
from hereunder.checking.quotations import folded
from hereunder.checking.quote_marks import BLOCK_CLOSE, BLOCK_OPEN, quotations_in
from hereunder.checking.review import Reviewed, review
from hereunder.citations.references import references_in
from hereunder.errors import InputError
from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern
from hereunder.protocols import LanguageModel
from hereunder.text.figures import blanked
from hereunder.types.answers import Citation, CitationStatus, Verification
from hereunder.types.verification import Item

MAX_CHARACTERS = 500_000  # about 170 pages
_PUBLICATION = lazy_pattern(any_of(lambda each: each.claims.publication))
_NOTHING_COMPARED = "It exists and is in force. No quotation or figure from it was compared."
_SHOWN_MARKS = str.maketrans({BLOCK_OPEN: "“", BLOCK_CLOSE: "”"})
_LONGEST_SHOWN = 2000
_BESIDE = 200  # characters, within which a better provision counts as cited too
_MOST_REVIEWED = 12  # claims of one citation


def verify_text(
    text: str,
    catalog: Catalog,
    cases: Cases = tuple,
    facts: str = "",
    search: Search | None = None,
    model: LanguageModel | None = None,
) -> Verification:
    """`facts` may supply figures, as a section of the text headed "Facts" does."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"The text has {len(text):,} characters, and at most {MAX_CHARACTERS:,} can be checked "
            "at once. Split it."
        )
    prose = prose_of(text)
    authorities, claims, bare = _read(prose.text, catalog, cases)
    told = (bare[claim.start : claim.end] for claim in claims if claim.is_facts)
    ledger = Ledger(bare, claims, authorities, Facts("\n".join([facts, *told])))
    suggestions: dict[Authority, str] = {}
    warnings = [] if authorities else ["No citation was found in the text, so nothing was checked."]
    if search:
        warnings += _check_meaning(ledger, Meaning(search), suggestions)
    if model:
        warnings += _ask_model(ledger, model, prose)
    warnings += catalog.currency_warnings(p for a in authorities for p in a.provisions)

    own = {a: claim for claim in claims if claim.tie == "own" for a in claim.authorities}
    citations = [_citation(a, ledger, own.get(a), suggestions.get(a), prose) for a in authorities]
    items = [_item(entry, prose) for entry in ledger.items]
    return Verification(
        tuple(sorted(citations, key=lambda citation: citation.start or 0)),
        tuple(warnings),
        tuple(sorted(items, key=lambda item: item.start)),
    )


def _read(text: str, catalog: Catalog, cases: Cases) -> tuple[list[Authority], list[Claim], str]:
    """Also gives the text without its citations.

    A citation inside a quotation is the law's own, unless the quotation is not of the law.
    """
    names = {
        folded(n).lower() for d in catalog.documents.values() for n in (d.title, *d.short_names)
    }
    for is_last in (False, True):
        quotations = [q for q in quotations_in(text) if folded(q.words).lower() not in names]
        unquoted = blanked(text, [q[:2] for q in quotations])
        authorities = authorities_in(unquoted, catalog, cases)
        spans = [(a.start, a.end) for a in authorities]
        details = [found.span() for found in _PUBLICATION.finditer(unquoted)]
        claims = claims_in(blanked(text, details, " "), authorities, quotations)
        reported = [
            quotation
            for claim in claims
            for quotation in claim.quotations
            if not claim.authorities and quotation.closed and references_in(quotation.words)
        ]
        if is_last or not reported:
            break
        marks = [(at, at + 1) for q in reported for at in (q.start, q.end - 1)]
        text = blanked(text, marks, " ")
    return authorities, claims, blanked(blanked(text, details, " "), spans)


def _open_to_doubt(ledger: Ledger) -> Iterator[Authority]:
    for authority in ledger.said_of:
        worst = ledger.worst(authority)
        if not worst or worst.finding.status in ("verified", "exists"):
            yield authority


def _check_meaning(
    ledger: Ledger, meaning: Meaning, suggestions: dict[Authority, str]
) -> Iterator[str]:
    cited = sorted(ledger.said_of, key=lambda authority: authority.start)
    starts = [authority.start for authority in cited]
    for authority in _open_to_doubt(ledger):
        entries = ledger.by_authority[authority]
        relied_on = [e.claim for e in entries if e.finding.status == "verified"]
        is_quoted = any((f.status, f.kind) == ("verified", "quotation") for f, _, _ in entries)
        said = [pair for pair in ledger.said_of[authority] if pair[0].tie != "apart"]
        said = [pair for pair in said if pair[0] in relied_on[:_MOST_REVIEWED]] or said
        figures = {f.span for f, _, _ in entries if (f.status, f.kind) == ("verified", "figure")}
        # Its own words, or two of its figures, show that it is the provision meant.
        if is_quoted or len(figures) > 1 or not said or not authority.provisions:
            continue
        said.sort(key=lambda pair: ("own", "led", "near").index(pair[0].tie))
        claim = said[0][0]
        around = (bisect(starts, at) for at in (claim.start - _BESIDE, claim.end + _BESIDE))
        beside = [*claim.authorities, *claim.others, *cited[slice(*around)]]
        if rival := meaning.rival(
            authority, [wording for _, wording in said], beside, bool(relied_on)
        ):
            detail = f"What is said of it is more like {rival.provision.citation}."
            if rival.provision in authority.provisions:
                detail = "What is said of it is more like another point of its paragraph."
            # Of several citations in one sentence, some give only its background.
            first, last = (bisect(starts, at - 1) for at in claim.sentence)
            is_sure = rival.is_sure and last - first < 2
            status: CitationStatus = "doubtful" if is_sure else "exists"
            actual = authority.source.text[:_LONGEST_SHOWN]
            ledger.add(authority, claim, Finding(authority.source, status, detail, actual))
            if is_sure:
                suggestions[authority] = rival.provision.citation
    if meaning.is_cut_short:
        yield "The text is long, so the library was searched only for its first claims."


def _ask_model(ledger: Ledger, model: LanguageModel, prose: Prose) -> Iterator[str]:
    asked: dict[Authority, tuple[Reviewed, Sequence[Claim]]] = {}
    for authority in _open_to_doubt(ledger):
        claims = [claim for claim, _ in ledger.said_of[authority][:_MOST_REVIEWED]]
        sentences = dict.fromkeys(claim.sentence for claim in claims)
        passage = " ".join(_shown(prose, *sentence) for sentence in sentences)
        asked[authority] = Reviewed(authority.citation, authority.source.quotable, passage), claims
    doubts, unanswered = review(model, [reviewed for reviewed, _ in asked.values()])
    for authority, (reviewed, said) in asked.items():
        if doubt := doubts.get(reviewed):
            words = folded(doubt.passage_words)
            claim = next((c for c in said if words in folded(_shown(prose, *c.sentence))), said[0])
            detail = f"The model doubts {shortened(doubt.passage_words)}. {doubt.reason}".strip()
            finding = Finding(authority.source, "doubtful", detail, doubt.law_words)
            ledger.add(authority, claim, finding)
    if unanswered:
        yield f"The model gave no usable reading of {unanswered} of {len(asked)} citations."


def _citation(
    authority: Authority, ledger: Ledger, claim: Claim | None, suggestion: str | None, prose: Prose
) -> Citation:
    status, detail, actual = authority.status, authority.note, ""
    worst = ledger.worst(authority)
    if status in ("not_in_force", "doubtful"):
        actual = authority.source.text[:_LONGEST_SHOWN]
    elif status == "exists" and worst and worst.finding.status:
        status, actual, claim = worst.finding.status, worst.finding.actual_text, worst.claim
        findings = (entry.finding for entry in ledger.by_authority[authority])
        details = dict.fromkeys(f.detail for f in findings if f.status == status and f.detail)
        detail = " ".join(list(details)[:_MOST_REVIEWED])
    elif status == "exists":
        detail = _NOTHING_COMPARED
    start, end = claim.sentence if claim else (authority.start, authority.end)
    start = max(start, min(authority.start, end) - _LONGEST_SHOWN)
    return Citation(
        " ".join(authority.citation.split()),
        status,
        provision_id=authority.provisions[0].id if authority.provisions else None,
        case_id=authority.case.id if authority.case else None,
        claim=_shown(prose, start, end),
        detail=detail,
        actual_text=actual[:_LONGEST_SHOWN],
        start=prose.offsets[authority.start],
        end=prose.offsets[authority.end - 1] + 1,
        suggestion=suggestion,
    )


def _item(entry: Entry, prose: Prose) -> Item:
    finding, claim, authority = entry
    assert finding.kind is not None
    start, end = (claim.start + at for at in finding.span)
    first, last = prose.offsets[start], prose.offsets[end - 1] + 1
    return Item(
        finding.kind,
        _shown(prose, start, end),
        finding.outcome,
        first,
        max(last, first + 1),
        authority.citation if authority else "",
        finding.detail,
    )


def _shown(prose: Prose, start: int, end: int) -> str:
    words = prose.text[start : min(end, start + 2 * _LONGEST_SHOWN)]
    return " ".join(words.translate(_SHOWN_MARKS).split())
