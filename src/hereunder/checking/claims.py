"""The claims of a document, each with the citations that it rests on."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from hereunder.checking.authorities import Authority
from hereunder.checking.findings import Tie
from hereunder.checking.outline import CITE, QUOTE, Block, blocks_in
from hereunder.checking.quote_marks import Quotation
from hereunder.languages import any_of
from hereunder.languages.scripts import HANGUL
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import blanked, figures_in
from hereunder.text.sentences import sentence_spans


@dataclass(slots=True, eq=False)
class Claim:
    """A clause or a sentence. Any one of its authorities may support a given part of it."""

    start: int
    end: int
    sentence: tuple[int, int]
    authorities: list[Authority]
    tie: Tie = "own"
    others: list[Authority] = field(default_factory=list)  # cited over or beside it
    quotations: Sequence[Quotation] = ()
    context: str = ""  # its heading, or the head of its table
    is_facts: bool = False
    is_introduced: bool = False  # it stands by itself after a citation and a colon


_MOST_NEAR = 12
_LONGEST_CONTEXT = 300
_STOPS = ".!?。？！"
_INSIDE = rf"()（）\[\]\n{QUOTE}"
_BRACKETED = rf"[(（\[][^{_INSIDE}{CITE}]{{0,60}}{CITE}[^{_INSIDE}]{{0,300}}[)）\]]"
_AFTER_STOP = lazy_pattern(rf"[{_STOPS}]{QUOTE}?(?: ?{_BRACKETED})+(?=[\s{_STOPS}]|\Z)")
_MAY_ABBREVIATE = lazy_pattern(r"\d(?: \w{3})?\. \w")
_SIGNAL = any_of(lambda each: each.claims.signal)
_BARE = lazy_pattern(rf"(?:\W|{_SIGNAL}|{CITE})*+", re.I)
_ONLY_QUOTES = lazy_pattern(rf"[\W{QUOTE}]*")
_JOINT = lazy_pattern(
    rf"[;；]|,? {any_of(lambda each: each.claims.conjunction)} "
    rf"|{any_of(lambda each: each.claims.conjunctive_ending)}(?:,| (?=\w+ ?{CITE}|{CITE}))|[,，]"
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
    blocks: list[tuple[Block, list[Claim]]] = []
    for block in blocks_in(masked):
        claims = [
            claim
            for start, end in _sentences(masked, block)
            for claim in _clauses(
                masked,
                start,
                end,
                authorities[bisect_left(starts, start) : bisect_left(starts, end)],
            )
        ]
        for claim in claims:
            first, last = bisect_left(quoted, claim.start), bisect_left(quoted, claim.end)
            claim.quotations = quotations[first:last]
        blocks.append((block, claims))
    ties = _Ties(masked)
    for (block, claims), following in zip(blocks, [*blocks[1:], None], strict=False):
        ties.read(block, claims, following[0] if following else None)
    return [claim for _, claims in blocks for claim in claims]


def _masked(text: str, authorities: Sequence[Authority], quotations: Sequence[Quotation]) -> str:
    text = text.replace(CITE, "C").replace(QUOTE, "Q").replace("\0", " ")
    spans, stops = [], []
    for quotation in quotations:
        spans.append((quotation.start, quotation.end))
        follows = text[quotation.end : quotation.end + 2]
        runs_on = _RUNS_ON.match(follows)
        if quotation.closed and quotation.words.rstrip()[-1] in f"{_STOPS}…" and not runs_on:
            stops.append((quotation.end - 1, quotation.end))
    masked = blanked(blanked(text, spans, QUOTE), stops, "。")
    return blanked(masked, [(a.start, a.end) for a in authorities], CITE)


def _sentences(masked: str, block: Block) -> list[tuple[int, int]]:
    """A row is one claim, and a bare "See Article 5." is part of the sentence that it follows."""
    if block.kind == "row":
        return [block[:2]]
    line = masked[block.start : block.end]
    if _MAY_ABBREVIATE.search(line):  # "3. März" and "20 Mio. Euro" end no sentence
        dots = (at for f in figures_in(line) for at in range(f.start, f.end - 1) if line[at] == ".")
        line = blanked(line, [(at, at + 1) for at in dots], "·")
    # A citation in brackets after the full stop belongs to the sentence before it.
    moved = _AFTER_STOP.sub(lambda m: re.sub(f"[{_STOPS}]", " ", m[0][:-1]) + "。", line)
    moved = re.sub("['‘’\"“”]", "ʼ", moved)  # the splitter would take stray marks for quotations
    spans: list[tuple[int, int]] = []
    for piece in re.finditer(r"[^。？！]+[。？！]*", moved):
        for first, last in sentence_spans(piece[0]):
            start, end = piece.start() + first, piece.start() + last
            is_bare = CITE in line[start:end] and _BARE.fullmatch(line, start, end)
            if spans and is_bare and CITE not in line[slice(*spans[-1])]:
                start = spans.pop()[0]
            spans.append((start, end))
    return [(block.start + start, block.start + end) for start, end in spans]


def _clauses(masked: str, start: int, end: int, cited: Sequence[Authority]) -> Iterator[Claim]:
    groups = [list(group) for _, group in groupby(cited, lambda a: a.start)]
    opening, held = start, groups[0] if groups else []
    for first, second in pairwise(groups):
        cut = _cut(masked, first[0], second[0])
        if cut is None:
            held += second
        else:
            yield Claim(opening, cut, (start, end), held)
            opening, held = cut, second
    yield Claim(opening, end, (start, end), held)


def _cut(masked: str, first: Authority, second: Authority) -> int | None:
    """Where what is said of one citation ends, if the wording shows that."""
    if _LIST_JOINER.fullmatch(masked, first.end, second.start):
        return None
    joints = list(_JOINT.finditer(masked, first.end, second.start + 1))
    strong = [j for j in joints if j[0] in ";；"] or [j for j in joints if j[0] not in ",，"]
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


class _Ties:
    """Reads the blocks in order, and gives each claim that cites nothing its authorities."""

    def __init__(self, masked: str) -> None:
        self._masked = masked
        self._title = self._table_head = self._lead_in = ""
        self._headed: list[Authority] = []  # cited in the heading above
        self._listed: list[Authority] = []  # cited by the line that opens the list at hand
        self._before: list[Authority] = []  # cited last in the block before
        self._is_introduced = False
        self._unsourced: list[tuple[Block, list[Claim]]] = []  # what a source line would cover
        self._is_sourced = False
        self._covered: set[Claim] = set()  # those that rest on a source line

    def read(self, block: Block, claims: list[Claim], following: Block | None) -> None:
        words = self._masked[block.start : block.end]
        cited = [a for claim in claims for a in claim.authorities][:_MOST_NEAR]
        is_bare = _BARE.fullmatch(words) is not None
        if is_bare and not cited:  # "Sources"
            return
        if is_bare and self._gives_source(block, words, following):
            self._cover(cited)
            return
        if self._is_sourced:
            self._unsourced, self._is_sourced = [], False
        if block.kind != "row":
            self._table_head = ""
        if block.kind == "heading" or is_bare:
            self._open_section(block, words, claims, cited)
        else:
            self._tie(block, words, claims, cited)
            if cited and block.kind == "paragraph" and following and following.kind == "row":
                self._listed = self._listed or cited
        self._is_introduced = bool(cited) and words[-1] in ":："

    def _open_section(
        self, block: Block, words: str, claims: list[Claim], cited: list[Authority]
    ) -> None:
        # An unmarked short line may be a statement with no full stop.
        has_number = bool(figures_in(words))
        if has_number and not (cited or block.is_facts or self._opening(block).startswith("#")):
            self._tie(block._replace(kind="paragraph"), words, claims, cited)
            return
        for claim in claims:
            claim.is_facts = block.is_facts
        self._title, self._headed = words[:_LONGEST_CONTEXT], cited
        self._listed, self._before, self._lead_in = [], [], ""
        self._unsourced = [] if cited else [(block, claims)]

    def _gives_source(self, block: Block, words: str, following: Block | None) -> bool:
        """Whether a line that only cites is for what stands above it, and not a caption."""
        above = [claim for _, claims in self._unsourced[-1:] for claim in claims]
        if not above or words[-1] in ":：" or self._unsourced[-1][0].kind == "heading":
            return False
        if self._opening(block).startswith("#"):
            return following is None or (words[0] != CITE and not self._is_quoted(following))
        is_claimed = above[-1].tie == "led" and bool(above[-1].quotations)
        if following and self._is_quoted(following):
            return bool(above[-1].quotations) and not is_claimed
        return True

    def _opening(self, block: Block) -> str:
        """Its number, bullet or heading mark."""
        return self._masked[self._masked.rfind("\n", 0, block.start) + 1 : block.start]

    def _is_quoted(self, block: Block) -> bool:
        return _ONLY_QUOTES.fullmatch(self._masked, block.start, block.end) is not None

    def _cover(self, cited: list[Authority]) -> None:
        """The last paragraph or list rests on a source line. What is above that only may."""
        tie: Tie = "led"
        for block, claims in reversed(self._unsourced[-_MOST_NEAR:]):
            for claim in claims:
                if claim.is_facts:
                    continue
                if claim in self._covered:
                    claim.authorities = [*claim.authorities, *cited][:_MOST_NEAR]
                elif claim.authorities and claim.tie in ("own", "led"):
                    claim.others = [*claim.others, *cited][:_MOST_NEAR]
                else:
                    claim.others = [*claim.authorities, *claim.others]
                    claim.authorities, claim.tie = cited, tie
                    self._covered.add(claim)
            if block.kind == "paragraph":
                tie = "near"
        self._is_sourced, self._before = True, []

    def _reach_back(self, cited: list[Authority]) -> None:
        """A short answer often stands above the paragraph that gives its authority."""
        for block, claims in reversed(self._unsourced[-_MOST_NEAR:]):
            for claim in claims:
                if claim.tie == "apart":
                    claim.others = [*claim.others, *cited][:_MOST_NEAR]
                elif not (claim.authorities or claim.is_facts):
                    claim.authorities, claim.tie = cited, "apart"
            if block.kind != "item":
                return

    def _tie(self, block: Block, words: str, claims: list[Claim], cited: list[Authority]) -> None:
        is_numbered = re.fullmatch(r"\s*\d\d?[.)]\s+", self._opening(block)) is not None
        is_listed = block.kind in ("item", "row") or is_numbered
        if not is_listed:
            self._listed, self._lead_in = [], ""
        follows = self._is_introduced or self._is_quoted(block)
        above = self._listed or (self._before if follows else []) or self._headed
        last: list[Authority] = []
        if cited and block.kind != "row":
            self._reach_back(cited)
        for claim in claims:
            claim.context = self._table_head or self._lead_in or self._title
            claim.is_facts = block.is_facts and not (cited or self._is_introduced)
            if claim.authorities:
                last, claim.others = claim.authorities, self._headed or self._listed
            elif claim.is_facts:
                continue
            elif last:
                claim.authorities, claim.tie = last, "led"
                claim.others = [a for a in (*cited, *above) if a not in last]
            elif above:
                claim.authorities, claim.tie, claim.others = above, "led", cited or self._before
                claim.is_introduced = self._is_introduced and not is_listed
            elif cited:
                claim.authorities, claim.tie = cited, "near"
            elif self._before and block.kind != "row":
                claim.authorities, claim.tie = self._before, "apart"
        if block.kind == "row":
            self._table_head = self._table_head or words[:_LONGEST_CONTEXT]
            if (
                cited
                and self._table_head == words[:_LONGEST_CONTEXT]
                and not any(map(str.isdigit, words))
            ):
                self._listed = cited
        elif words[-1] in ":：" and block.kind != "item":
            self._listed, self._lead_in = last or above, words[-_LONGEST_CONTEXT:]
        keeps = block.kind == "item" or self._is_quoted(block) or words[-1] in ":："
        self._before = last or (self._before if keeps else [])
        self._unsourced.append((block, claims))
