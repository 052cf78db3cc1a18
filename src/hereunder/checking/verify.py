"""A status for every citation in a text."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from hereunder.catalog import Catalog
from hereunder.checking.authorities import Authority, Cases, authorities_in
from hereunder.checking.claims import Claim, claims_in, stands_alone
from hereunder.checking.facts import fact_spans
from hereunder.checking.layout import Prose, prose_of
from hereunder.checking.quotations import folded, quotation_fault
from hereunder.checking.quote_marks import BLOCK_CLOSE, BLOCK_OPEN, quotations_in
from hereunder.checking.verdicts import Verdict, judge, judge_unattributed, shortened
from hereunder.citations.references import references_in
from hereunder.errors import InputError
from hereunder.text.figures import blanked
from hereunder.text.tokens import terms
from hereunder.types.answers import Citation, Verification

MAX_CHARACTERS = 2_000_000
_WORST_FIRST = ("quote_mismatch", "figure_mismatch", "unchecked", "verified")
_NOTHING_COMPARED = "It exists and is in force. No quotation or figure is tied to it."
_SHOWN_MARKS = str.maketrans({BLOCK_OPEN: "“", BLOCK_CLOSE: "”"})
_LONGEST_SHOWN = 2000
_MOST_SOURCES = 200
_Verdicts = dict[Authority, list[tuple[Verdict, Claim]]]


def verify_text(text: str, catalog: Catalog, cases: Cases = tuple, facts: str = "") -> Verification:
    """`facts` may supply figures, as a section of the text headed "Facts" does."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"The text has {len(text):,} characters, and at most {MAX_CHARACTERS:,} can be checked "
            "at once. Split it."
        )
    prose = prose_of(text)
    authorities, claims = _read(prose.text, catalog, cases)
    stated = list(fact_spans(prose.text))
    facts = "\n".join([facts, *(prose.text[start:end] for start, end in stated)])
    uncited = blanked(prose.text, [(a.start, a.end) for a in authorities])

    verdicts: _Verdicts = defaultdict(list)
    claim_of: dict[Authority, Claim] = {}
    unattributed: list[tuple[str, Claim]] = []
    for claim in claims:
        place = bisect_right(stated, (claim.start, len(prose.text)))
        is_facts = place > 0 and claim.start < stated[place - 1][1]
        found = list(judge(claim, uncited, facts, is_facts))
        for verdict in found:
            verdicts[verdict.authority].append((verdict, claim))
        claim_of.update({a: claim for a in claim.authorities if claim.start <= a.start < claim.end})
        if not (claim.certain or found or is_facts):
            unattributed += [(q.words, claim) for q in claim.quotations if len(terms(q.words)) > 3]
    unattributed = [
        (words, claim) for words, claim in unattributed if quotation_fault(words, facts)
    ]
    unmatched = _match_to_citations(unattributed, claim_of, verdicts, prose.text)

    citations = [_citation(a, verdicts[a], claim_of.get(a), prose) for a in authorities]
    citations.sort(key=lambda citation: citation.start or 0)
    used = dict.fromkeys(a.provision.document_id for a in authorities if a.provision)
    warnings = [
        *([] if citations else ["No citation was found in the text, so nothing was checked."]),
        *(
            f"{shortened(words)} is tied to no citation, so it was not checked."
            for words in unmatched
        ),
        *catalog.date_warnings(catalog.documents[document] for document in used),
    ]
    return Verification(tuple(citations), tuple(warnings))


def _read(text: str, catalog: Catalog, cases: Cases) -> tuple[list[Authority], list[Claim]]:
    """A citation inside a quotation is the law's own, unless the quotation is not of the law."""
    names = {
        folded(n).lower() for d in catalog.documents.values() for n in (d.title, *d.short_names)
    }
    for is_last in (False, True):
        quotations = [q for q in quotations_in(text) if folded(q.words).lower() not in names]
        authorities = authorities_in(blanked(text, [q[:2] for q in quotations]), catalog, cases)
        claims = claims_in(text, authorities, quotations)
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
    return authorities, claims


def _match_to_citations(
    unattributed: Sequence[tuple[str, Claim]],
    claim_of: dict[Authority, Claim],
    verdicts: _Verdicts,
    text: str,
) -> list[str]:
    """Judges each quotation against the citations that it resembles, and returns the others."""
    unused = [a for a in claim_of if a.status == "verified" and not verdicts[a]]
    held = list({a.citation: a for a in (*claim_of, *unused) if a.status == "verified"}.values())
    unmatched = []
    for words, claim in unattributed:
        found = judge_unattributed(words, held[:_MOST_SOURCES])
        unmatched += [] if found else [words]
        for verdict in found:
            verdicts[verdict.authority].append((verdict, claim))
    for authority in unused if unmatched else ():
        if not verdicts[authority] and stands_alone(claim_of[authority], text):
            detail = (
                f"It may be the source given for {shortened(unmatched[0])}, which is not in it."
            )
            verdicts[authority].append(
                (Verdict(authority, "unchecked", detail), claim_of[authority])
            )
    return list(dict.fromkeys(unmatched))


def _citation(
    authority: Authority,
    verdicts: Sequence[tuple[Verdict, Claim]],
    claim: Claim | None,
    prose: Prose,
) -> Citation:
    status, detail, actual = authority.status, authority.note, ""
    if status == "not_in_force":
        actual = authority.text[:_LONGEST_SHOWN]
    elif status == "verified" and not verdicts:
        detail = _NOTHING_COMPARED
    elif status == "verified":
        worst, claim = min(verdicts, key=lambda pair: _WORST_FIRST.index(pair[0].status))
        status, actual = worst.status, worst.actual_text
        details = (
            v.detail for v, _ in verdicts if (v.status == "verified") == (status == "verified")
        )
        detail = " ".join(filter(None, dict.fromkeys(details)))
    start, end = claim.sentence if claim else (authority.start, authority.end)
    start = max(start, min(authority.start, end) - _LONGEST_SHOWN)
    sentence = prose.text[start : min(end, start + 2 * _LONGEST_SHOWN)]
    return Citation(
        " ".join(authority.citation.split()),
        status,
        provision_id=authority.provision.id if authority.provision else None,
        case_id=authority.case.id if authority.case else None,
        claim=" ".join(sentence.translate(_SHOWN_MARKS).split()),
        detail=detail,
        actual_text=actual,
        start=prose.offsets[authority.start],
        end=prose.offsets[authority.end - 1] + 1,
    )
