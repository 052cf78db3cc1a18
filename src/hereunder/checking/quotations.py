"""Whether a quotation is a text's own words. Only an exact match counts."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from hereunder.checking.polarity import denies, modals, negations, refuses
from hereunder.checking.quote_marks import BLOCK_CLOSE, BLOCK_OPEN
from hereunder.citations.editorial import without_notes
from hereunder.languages import any_of
from hereunder.languages.scripts import ARAEA
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure, figures_in
from hereunder.text.tokens import terms

ABSENT = "the quoted words are not in it"

_ALIKE = {
    **dict.fromkeys("\"'“”„‟‘’‚‛«»‹›「」『』＂＇`´", "'"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys(f"{ARAEA}·・‧∙", "·"),
    **dict.fromkeys(f"*\xad\u200b\u2060\ufeff{BLOCK_OPEN}{BLOCK_CLOSE}", ""),
}
_ELLIPSIS = r"(?:…|⋯|·{3,6}|\.\s?\.\s?\.|\*\s\*\s\*)[.…⋯]{0,3}(?:\s\.)?"
_OMISSION = any_of(lambda each: each.quotations.omission)
_REMARK = any_of(lambda each: each.quotations.remark)
_GAP = lazy_pattern(
    rf"(?P<ellipsis>[\[(]\s?(?:{_ELLIPSIS}|{_OMISSION})\s?[\])]|{_ELLIPSIS})"
    rf"|(?P<remark>\[{_REMARK}\W?\])|\[(?P<change>[^\[\]]{{0,120}})\]",
    re.I,
)
_NEGATIVE_PREFIX = any_of(lambda each: each.polarity.negative_prefix)
_GOVERNS_NEXT = lazy_pattern(
    rf"\b{any_of(lambda each: each.polarity.excludes_next)}(?: \w{{1,5}})?\W*$", re.I
)
_NEGATION_BEFORE = lazy_pattern(f"{any_of(lambda each: each.polarity.negation_before)}$", re.I)
_NEGATION_AFTER = lazy_pattern(any_of(lambda each: each.polarity.negation_after))
_NEGATED = lazy_pattern(any_of(lambda each: each.polarity.denial))
_LAST_CLAUSES = lazy_pattern("，[^。]*。")
_WHOLE_UNITS = lazy_pattern(r"(?s)(?<=[.;:。；：\n]).*[.;。；\n]")
_DETERMINER = any_of(lambda each: each.quotations.determiner)
_GLOSS = lazy_pattern(any_of(lambda each: each.quotations.gloss))
_CLOSING = " \n\t.,;:。，；：、"
_LONGEST_CHANGE = 80  # characters of the law that one pair of brackets may stand for
_MOST_SPANS = 200


@lru_cache(maxsize=4096)
def _fold(character: str) -> str:
    if character in _ALIKE or character.isspace():
        return _ALIKE.get(character, "")
    return unicodedata.normalize("NFKC", character)


def folded(text: str) -> str:
    """Without space, which line breaks put even inside words, and with one quote mark."""
    return "".join(map(_fold, unicodedata.normalize("NFC", text)))


class QuotedSource:
    """A text prepared for finding quotations in."""

    def __init__(self, text: str) -> None:
        self.text = unicodedata.normalize("NFC", text)
        pieces = list(map(_fold, self.text))
        self._folded = "".join(pieces)
        self._offsets = [i for i, piece in enumerate(pieces) for _ in piece]

    def spans(self, words: str, open_start: bool, open_end: bool) -> list[tuple[int, int]]:
        """Where the words stand, as whole words unless a bracket joins them."""
        key = folded(words)
        found = (
            (start, end)
            for spelling in {key, key[0].swapcase() + key[1:]}
            for start, end in self._occurrences(spelling)
            if (open_start or not self._splits_word(start))
            and (open_end or not self._splits_word(end))
        )
        return sorted(islice(found, _MOST_SPANS))

    def _occurrences(self, key: str) -> Iterator[tuple[int, int]]:
        at = self._folded.find(key)
        while at >= 0:
            yield self._offsets[at], self._offsets[at + len(key) - 1] + 1
            at = self._folded.find(key, at + 1)

    def _splits_word(self, at: int) -> bool:
        return (
            at > 0 and re.match("[A-Za-zÀ-ÿ]{2}|[0-9]{2}", self.text[at - 1 : at + 1]) is not None
        )


_source = lru_cache(maxsize=64)(QuotedSource)


def quotation_fault(words: str, text: str, around: str = "") -> str:
    """Why the words are no fair quotation of the text, or nothing if they are.

    `around` is the rest of the sentence, which may supply a "not" that the quotation lacks.
    """
    words = (
        words.strip().rstrip(_CLOSING) if not re.search(r"\.\s?\.\s*$", words) else words.strip()
    )
    faults = []
    for version in dict.fromkeys((text, without_notes(text), _GLOSS.sub("", without_notes(text)))):
        # The law has brackets and dots of its own, so the words are first taken as they stand.
        for parts in ([words], _split(words)):
            if not (fault := _fault(parts, _source(version), around)):
                return ""
            faults.append(fault)
    return next((fault for fault in faults if fault != ABSENT), ABSENT)


def _split(words: str) -> list[str]:
    """Words and gaps by turns. A gap is "…", or what the brackets hold with a "[" before it."""
    parts, reached = [""], 0
    for gap in _GAP.finditer(words):
        parts[-1] += words[reached : gap.start()]
        reached = gap.end()
        if gap["remark"]:
            continue
        mark = "…" if gap["ellipsis"] else "[" + gap["change"]
        if len(parts) > 1 and not folded(parts[-1]).strip(_CLOSING):
            parts[-2:] = [f"{parts[-2]} {mark}", ""]
        else:
            parts += [mark, ""]
    parts[-1] += words[reached:]
    return parts


def _fault(parts: list[str], source: QuotedSource, around: str) -> str:
    text, gaps = source.text, ["", *parts[1::2], ""]
    reached: list[tuple[int, int]] = []  # where a match so far starts and ends
    fault = ABSENT
    for index, words in enumerate(parts[::2]):
        before, after = gaps[index], gaps[index + 1]
        words = words.lstrip(_CLOSING) if "…" in before else words
        words = words.rstrip(_CLOSING) if "…" in after else words
        if not folded(words):
            continue
        spans = source.spans(words, "[" in before, "[" in after)
        if reached:
            joined = []
            for start, end in spans:
                if earlier := [span for span in reached if span[1] <= start]:
                    why = _gap_fault(before, text, earlier[-1][1], start)
                    fault = why if why not in ("", ABSENT) else fault
                    joined += [] if why else [(earlier[-1][0], end)]
            spans = joined
        if not (reached := spans):
            return fault
    first = gaps[1] if not folded(parts[0]) else ""
    last = gaps[-2] if not folded(parts[-1]) else ""
    faults = [_edge_fault(text, start, end, first, last, around) for start, end in reached]
    return min(faults, key=len, default=ABSENT)


def _gap_fault(gap: str, text: str, start: int, end: int) -> str:
    hidden, put = text[start:end], gap.replace("[", "").replace("…", "").strip()
    if "…" not in gap and len(hidden) > _LONGEST_CHANGE + len(put):
        return ABSENT
    what = "a bracket" if put or "…" not in gap else "an ellipsis"
    # A sentence or a point that is left out whole takes its "not" with it.
    loose = _WHOLE_UNITS.sub(" ", hidden) if "…" in gap else hidden
    is_next_denied = hidden.rstrip().endswith((",", "，")) and _NEGATED.match(text, end)
    if "…" in gap and (is_next_denied or _LAST_CLAUSES.fullmatch(hidden)):
        loose = _NEGATED.sub("", loose)  # so does a ban in a clause of its own
    lost, gained = negations(loose) or _GOVERNS_NEXT.findall(loose), negations(put)
    gained = gained or _GOVERNS_NEXT.findall(put)
    if bool(lost) != bool(gained):
        return f'{what} {"hides" if lost else "inserts"} "{(lost or gained)[0].strip()}"'
    if (
        put
        and "…" not in gap
        and bool(refuses(hidden)) != bool(refuses(put))
        and not (lost or gained)
    ):
        return f'a bracket puts in "{put}"'
    head = re.split(r"[^A-Za-z]", text[max(0, start - 30) : start])[-1]
    tail = re.split(r"[^A-Za-z]", text[end : end + 30])[0]
    if "…" not in gap and _are_opposites(head + hidden + tail, put, head, tail):
        return "a bracket turns a word into its opposite"
    if modals(put) and not modals(put) & modals(hidden):
        return f'a bracket puts in "{put}"'
    near = max(0, start - 40)
    real = [
        f
        for f in figures_in(text[near : end + 40])
        if f.end > start - near and f.start < end - near
    ]
    spliced = figures_in(f"{text[near:start]} {put} {text[end : end + 40]}")
    known = {f.measure for f in figures_in(text[near : end + 40])}
    following = figures_in(text[end : end + 40])
    is_swapped = any(f.start == 0 and f.kind == r.kind for f in following for r in real)
    is_swapped = is_swapped and loose == hidden
    is_glued = bool(re.search(r"\d", put)) and not re.search(r"\d", hidden) and bool(real)
    if is_swapped or is_glued or any(f.measure not in known for f in spliced):
        return f"{what} changes a figure"
    return ""


def _are_opposites(real: str, put: str, head: str, tail: str) -> bool:
    theirs = set(re.findall(r"[a-z-]+", real.lower()))
    ours = set(re.findall(r"[a-z-]+", f"{head}{put}{tail} {head}{put} {put}{tail} {put}".lower()))
    return any(
        re.fullmatch(_NEGATIVE_PREFIX + re.escape(short), long)
        for one, other in ((ours - theirs, theirs), (theirs, ours - theirs))
        for short in one
        for long in other
    )


def _edge_fault(text: str, start: int, end: int, first: str, last: str, around: str) -> str:
    """A quotation can also mislead by where it stops, or by a bracket at either end."""
    before, after = text[max(0, start - 60) : start], text[end : end + 60]
    for gap, beside in ((first, before), (last, after)):
        put = gap.replace("[", "").replace("…", "").strip()
        if negations(put) and not negations(beside):
            return f'a bracket inserts "{negations(put)[0]}"'
        if re.fullmatch(_NEGATIVE_PREFIX, put, re.I) and put.lower() not in beside[-4:]:
            return "a bracket turns a word into its opposite"
        if modals(put) and modals(beside) and not modals(put) & modals(beside):
            return f'a bracket puts in "{put}"'
    if added := _added_at_end(last, after):
        return f'a bracket puts in "{added}"'
    near = max(0, start - 60)
    real = figures_in(text[near : end + 60])
    for figure in real:
        for cut_off in (text[near + figure.start : start], text[end : near + figure.end]):
            if (
                0 < len(cut_off) < len(figure.written)
                and re.search(r"\d", cut_off)
                and not (first or last)
            ):
                return f'it cuts "{figure.written}" short'
    read = f"{first.lstrip('[…')} {text[start:end]} {last.lstrip('[…')}"
    for figure in (
        figures_in(read) if first or last or _cuts(real, start - near, end - near) else ()
    ):
        if all(figure.measure != r.measure and not figure.agrees_with(r) for r in real):
            return f'it makes "{figure.written.strip()}" of another figure'
    cut = _NEGATION_BEFORE.search(before) or _NEGATION_AFTER.match(after)
    if cut and not denies(f"{first} {last} {around}"):
        return f'it stops short of the "{cut[0].strip()}" that governs it'
    return ""


def _added_at_end(last: str, after: str) -> str:
    """A closing bracket that says something, where it does more than name a thing again."""
    put = last.replace("[", "").replace("…", "").strip()
    is_named = re.match(rf"{_DETERMINER}|[A-Z\W\d]", put) or len(put) < (4 if put.isascii() else 2)
    return "" if is_named or set(terms(put)).intersection(terms(after)) else put


def _cuts(figures: list[Figure], start: int, end: int) -> bool:
    return any(f.start < start < f.end or f.start < end < f.end for f in figures)


def closest_passage(words: str, text: str) -> str:
    """The real words to show beside a mismatch. Fuzzy matching only locates them."""
    from rapidfuzz import fuzz

    if len(text) <= max(400, 2 * len(words)):
        return text
    found = fuzz.partial_ratio_alignment(words[:500], text)
    start = found.dest_start if found else 0
    end = start + len(words)
    opening = max(text.rfind(stop, max(0, start - 300), start + 1) for stop in (". ", "\n", "。"))
    closing = re.compile(r"[.;](?=\s)|[。\n]|\Z").search(text, min(end, len(text)))
    start = opening + 1 if opening >= 0 else 0 if start < 300 else text.rfind(" ", 0, start) + 1
    return text[start : min(closing.end() if closing else end, end + 400)].strip()
