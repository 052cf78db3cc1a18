"""Which words of a text are attributed to which citations."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from hereunder.checking.authorities import Authority
from hereunder.checking.layout import ITEM
from hereunder.checking.quote_marks import Quotation
from hereunder.languages import any_of
from hereunder.languages.scripts import HANGUL
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import blanked
from hereunder.text.sentences import sentence_spans


@dataclass(slots=True)
class Claim:
    """A clause or a sentence. Any one of its authorities may support a given part of it."""

    start: int
    end: int
    sentence: tuple[int, int]
    authorities: list[Authority]
    quotations: list[Quotation] = field(default_factory=list)
    certain: bool = True  # false where it only stands near them


_MOST_NEAR = 20
_REACH = 1500  # characters
# Placeholders that keep the full stops of citations and quotations from ending a sentence.
_CITE, _QUOTE = "Ĉ", "Ǫ"
_STOPS = ".!?。？！"
_INSIDE = rf"()（）\[\]\n{_QUOTE}"
_BRACKETED = rf"[(（\[][^{_INSIDE}{_CITE}]{{0,60}}{_CITE}[^{_INSIDE}]{{0,300}}[)）\]]"
_AFTER_STOP = lazy_pattern(rf"[{_STOPS}]{_QUOTE}?(?: ?{_BRACKETED})+(?=[\s{_STOPS}]|\Z)")
_SIGNAL = any_of(lambda each: each.claims.signal)
_BARE_CITATION = lazy_pattern(rf"(?:\W|{_SIGNAL}|{_CITE})*", re.I)
_ONLY_QUOTES = lazy_pattern(rf"[\W{_QUOTE}]*")
_REFERS_BACK = lazy_pattern(rf"\W*{any_of(lambda each: each.claims.refers_back)}", re.I)
_JOINT = lazy_pattern(
    rf"[;；]|,? {any_of(lambda each: each.claims.conjunction)} "
    rf"|{any_of(lambda each: each.claims.conjunctive_ending)}(?:,| (?=\w+ ?{_CITE}|{_CITE}))|[,，]"
)
_LEADS = lazy_pattern(rf"\s*{any_of(lambda each: each.claims.before_citation)}?", re.I)
_LIST_JOINER = lazy_pattern(rf"[\s,;、]*{any_of(lambda each: each.claims.citation_joiner)}?\s*")
_RUNS_ON = lazy_pattern(
    f"[{HANGUL},;]| ?(?:[a-z]|{any_of(lambda each: each.quotations.quotative)})"
)


def claims_in(
    text: str, authorities: Sequence[Authority], quotations: Sequence[Quotation]
) -> list[Claim]:
    """Every sentence is in one. That of a sentence far from any citation has no authorities."""
    masked = _masked(text, authorities, quotations)
    starts, quoted = [a.start for a in authorities], [q.start for q in quotations]
    claims: list[Claim] = []
    for start, end in _with_their_citations(masked, _sentences(masked)):
        cited = authorities[bisect_left(starts, start) : bisect_left(starts, end)]
        claims += _clauses(masked, start, end, cited)
    for claim in claims:
        claim.quotations += quotations[
            bisect_left(quoted, claim.start) : bisect_left(quoted, claim.end)
        ]
    _inherit_authorities(masked, claims)
    return claims


def stands_alone(claim: Claim, text: str) -> bool:
    """Whether it is citations and nothing else, as a footnote or a list of sources is."""
    spans = [(a.start - claim.start, a.end - claim.start) for a in claim.authorities]
    rest = blanked(text[claim.start : claim.end], spans, _CITE).lstrip("0123456789")
    return _BARE_CITATION.fullmatch(rest) is not None


def _masked(text: str, authorities: Sequence[Authority], quotations: Sequence[Quotation]) -> str:
    text = text.replace(_CITE, "C").replace(_QUOTE, "Q")
    spans, stops = [], []
    for quotation in quotations:
        spans.append((quotation.start, quotation.end))
        follows = text[quotation.end : quotation.end + 2]
        runs_on = _RUNS_ON.match(follows)
        if quotation.closed and quotation.words.rstrip()[-1] in _STOPS and not runs_on:
            stops.append((quotation.end - 1, quotation.end))
    masked = blanked(blanked(text, spans, _QUOTE), stops, "。")
    return blanked(masked, [(a.start, a.end) for a in authorities], _CITE)


def _sentences(masked: str) -> Iterator[tuple[int, int]]:
    # A citation in brackets after the full stop belongs to the sentence before it.
    moved = _AFTER_STOP.sub(lambda m: re.sub(f"[{_STOPS}]", " ", m[0][:-1]) + "。", masked)
    moved = re.sub("['‘’\"“”]", "ʼ", moved)  # the splitter would take stray marks for quotations
    for piece in re.finditer(r"[^\n。？！]+[。？！]*", moved):
        for start, end in sentence_spans(piece[0]):
            yield piece.start() + start, piece.start() + end


def _with_their_citations(
    masked: str, sentences: Iterator[tuple[int, int]]
) -> list[tuple[int, int]]:
    """A bare "See Article 5." or "— Article 5" is part of the sentence that it follows."""
    joined: list[tuple[int, int]] = []
    is_captioned = False  # whether the quotations just passed have their citation above them
    for start, end in sentences:
        sentence = masked[start:end]
        is_caption = sentence[0] == "#" or sentence[-1] in ":："
        if joined and not is_caption and _CITE in sentence and _BARE_CITATION.fullmatch(sentence):
            before, gap = masked[slice(*joined[-1])], masked[joined[-1][1] : start]
            is_signed = sentence[0] not in f"{_CITE}-+•" or _QUOTE in before[-3:]
            if _CITE not in before and ("\n" not in gap or (is_signed and not is_captioned)):
                joined[-1], is_captioned = (joined[-1][0], end), False
                continue
        joined.append((start, end))
        if _CITE in sentence or _QUOTE not in sentence:
            is_captioned = _CITE in sentence and sentence[-1] not in _STOPS
    return joined


def _clauses(masked: str, start: int, end: int, cited: Sequence[Authority]) -> Iterator[Claim]:
    groups = [list(group) for _, group in groupby(cited, lambda a: a.start)]
    opening, held = start, groups[0] if groups else []
    for first, second in pairwise(groups):
        cut = _cut(masked, first[0], second[0])
        if cut is None:
            held = held + second
        else:
            yield Claim(opening, cut, (start, end), held)
            opening, held = cut, second
    yield Claim(opening, end, (start, end), held)


def _cut(masked: str, first: Authority, second: Authority) -> int | None:
    """Where what is said of one citation ends, if the wording shows that."""
    if _LIST_JOINER.fullmatch(masked, first.end, second.start):
        return None
    joints = list(_JOINT.finditer(masked, first.end, second.start + 1))
    strong = [j for j in joints if j[0] in ";；"] or [j for j in joints if j[0] != ","]
    is_bracketed = masked[first.end : first.end + 1] in (")", "]", "）")
    if is_bracketed and masked[max(0, second.start - 1)] in "([（" and not strong:
        return first.end + 1
    if not joints:
        return None
    if _LEADS.fullmatch(masked, joints[-1].end(), second.start):
        return joints[-1].end()
    if strong and (strong[0][0] in ";；" or strong[0].start() <= first.end + 1 or len(strong) == 1):
        return strong[0].end()
    return None


def _paragraphs(masked: str, claims: list[Claim]) -> Iterator[list[Claim]]:
    """An item of a list or a row of a table is a paragraph too."""
    paragraph: list[Claim] = []
    for claim in claims:
        breaks = masked.count("\n", paragraph[-1].end, claim.start) if paragraph else 0
        if breaks > 1 or (breaks and ITEM.match(masked, claim.start)):
            yield paragraph
            paragraph = []
        paragraph.append(claim)
    if paragraph:
        yield paragraph


def _inherit_authorities(masked: str, claims: list[Claim]) -> None:
    """A sentence with no citation inherits the one that introduces it, or those near it."""
    last: Claim | None = None  # the latest claim that is certain of its authorities
    previous: Claim | None = None
    listing: Claim | None = None  # the one that opens the list at hand
    titled: Claim | None = None  # the heading above, if it holds a citation
    for paragraph in _paragraphs(masked, claims):
        own = [a for claim in paragraph for a in claim.authorities][:_MOST_NEAR]
        opening = masked[paragraph[0].start]
        is_item = opening != "#" and ITEM.match(masked, paragraph[0].start) is not None
        listing = listing if is_item else None
        if opening == "#":
            titled = next((claim for claim in paragraph if claim.authorities), None)
        for claim in paragraph:
            words = masked[claim.start : claim.end]
            # An item makes one point, so all of it rests on the citation that it opens with.
            is_led = is_item and last is not None and last.start >= paragraph[0].start
            if claim.authorities:
                last = claim
            elif listing and not own:
                claim.authorities, last = listing.authorities, claim
            elif last and last is previous and (is_led or _continues(masked, last, words)):
                claim.authorities, last = last.authorities, claim
            else:
                near = last if last and claim.start - last.end < _REACH else None
                # Only a quotation reaches back into an earlier paragraph.
                if not (near and (claim.quotations or near.start >= paragraph[0].start)):
                    near = None if own else titled
                before = near.authorities if near else []
                claim.authorities, claim.certain = list(dict.fromkeys(before + own)), False
            if claim is last and words[-1] in ":：" and not is_item:
                listing = claim
            previous = claim


def _continues(masked: str, last: Claim, words: str) -> bool:
    if words[0] == "#":
        return False
    introduces = masked[last.end - 1] in ":："
    return introduces or bool(_ONLY_QUOTES.fullmatch(words) or _REFERS_BACK.match(words))
