"""Whether words that follow a provision closely still forbid, require or allow what it does."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from hereunder.languages import any_of, words_of
from hereunder.languages.scripts import (
    HAN,
    HANGUL,
    is_east_asian,
    is_hangul,
    without_final_consonant,
)
from hereunder.patterns import lazy_pattern
from hereunder.text.tokens import spaced_terms

_NOT = any_of(lambda each: each.polarity.negation)
_IDIOM = any_of(lambda each: each.polarity.idiom)
_NEGATION = lazy_pattern(f"{_IDIOM}|({_NOT})", re.I)
_NEGATIVE_SENSE = lazy_pattern(any_of(lambda each: each.polarity.negative_sense), re.I)
_REFUSAL = lazy_pattern(any_of(lambda each: each.polarity.refusal), re.I)
_EXCEPT = lazy_pattern(any_of(lambda each: each.polarity.exception), re.I)
_CONDITION = lazy_pattern(any_of(lambda each: each.polarity.condition), re.I)
_NEGATIVE_CONDITION = lazy_pattern(any_of(lambda each: each.polarity.negative_condition), re.I)
_MODAL = lazy_pattern(
    f"(?P<permission>{any_of(lambda each: each.polarity.permission)})"
    f"|(?P<duty>{any_of(lambda each: each.polarity.duty)})"
    f"|(?P<denial>{any_of(lambda each: each.polarity.denial)})",
    re.I,
)
_TOKEN = lazy_pattern(
    rf"(?P<idiom>{_IDIOM})|{_MODAL.pattern}|(?P<negation>{_NOT})|(?P<stop>[.;。；](?!\d))"
    rf"|[{HANGUL}{HAN}]|[^\W\d_]+?(?={any_of(lambda each: each.polarity.negative_suffix)})"
    rf"|[^\W{HANGUL}{HAN}]+",
    re.I,
)
# A letter of a language whose verbs come last.
_VERB_LAST = lazy_pattern(
    any_of(lambda each: f"[{each.script}]" if each.script and each.polarity.is_verb_last else "")
)
_WORD = lazy_pattern(r"\w+")
_LAST_WORD = lazy_pattern(r"\w+ ?\Z")
_FILLERS = frozenset(words_of(lambda each: each.polarity.filler_words))
_OPPOSITE_PREFIXES = words_of(lambda each: each.polarity.opposite_prefix)
_CLOSE = 4  # words in a row that a sentence shares with a provision when it follows it closely
_MOST_POSITIONS = 20
_LONGEST = 6000  # tokens; aligning is quadratic at worst


def negations(text: str) -> list[str]:
    return [found[1] for found in _NEGATION.finditer(text) if found[1]]


def negated_words(text: str) -> Iterator[tuple[int, int]]:
    """The word after each negation, or before it where verbs come last."""
    for found in (found for found in _NEGATION.finditer(text) if found[1]):
        if _VERB_LAST.match(found[1]):
            word = _LAST_WORD.search(text, max(0, found.start() - 20), found.start())
        else:
            word = _WORD.search(text, found.end())
        if word:
            yield word.span()


def denies(text: str) -> bool:
    """Whether it says "not" in any way."""
    return bool(re.search(_NOT, text, re.I) or _NEGATIVE_SENSE.search(text))


def refuses(text: str) -> str:
    """The word, such as "barred", by which it denies with no "not"."""
    return found[0] if (found := _REFUSAL.search(text)) else ""


def modals(text: str) -> set[str]:
    return {str(found.lastgroup) for found in _MODAL.finditer(text)} - {"denial"}


class _Reading(NamedTuple):
    """A text as its plain words, with what stands in the gap before each, and after the last."""

    text: str
    words: list[str]
    gaps: list[dict[str, str]]
    offsets: list[int]

    def sentence(self, first: int, last: int) -> range:
        """The gaps of the sentence that holds these words."""
        while first > 0 and self.words[first - 1] != ".":
            first -= 1
        while last < len(self.words) and self.words[last] != ".":
            last += 1
        return range(first, last + 1)

    def written(self, index: int) -> str:
        word = _WORD.match(self.text, self.offsets[index]) if index >= 0 else None
        return word[0].lower() if word else ""

    def has_negation(self, gaps: range, apart_from: set[int]) -> bool:
        return any("negation" in self.gaps[i] for i in gaps if i not in apart_from)

    def between(self, gaps: range) -> str:
        return self.text[self.offsets[gaps[0] - 1] if gaps[0] else 0 : self.offsets[gaps[-1]]]


def _read(text: str) -> _Reading:
    reading = _Reading(text, [], [{}], [])
    for found in _TOKEN.finditer(text):
        kind, word = found.lastgroup, found[0].lower()
        if kind and kind not in ("idiom", "stop"):
            reading.gaps[-1]["negation" if kind == "denial" else kind] = found[0]
        elif word not in _FILLERS:
            reading.words.append("." if kind == "stop" else _stem(word))
            reading.offsets.append(found.start())
            reading.gaps.append({})
    reading.offsets.append(len(text))
    return reading


_read_law = lru_cache(maxsize=64)(_read)  # a client's text is never kept


def _stem(word: str) -> str:
    if is_hangul(word[0]):  # a verb's ending changes the final consonant of its stem
        return without_final_consonant(word[0])
    return spaced_terms(word) or word


def reversal(sentence: str, source: str, unquoted: str) -> str:
    """How the sentence reverses the source, or nothing. A free paraphrase is never judged."""
    if not (negations(unquoted) or modals(unquoted)):
        sentence = unquoted  # the writer's own words put nothing around the quotation
    if len((said := _read(sentence)).words) < _CLOSE:
        return ""
    law = _read_law(source)
    matcher = SequenceMatcher(None, said.words[:400], law.words[:_LONGEST], autojunk=False)
    blocks = matcher.get_matching_blocks()
    if sum(block.size for block in blocks if block.size > 1) * 2 < len(said.words):
        return ""
    pair = _Pair(said, law, set(), set())
    for a, b, size in blocks[:-1]:
        for i in range(size + 1):
            if "negation" in said.gaps[a + i] and "negation" in law.gaps[b + i]:
                pair.said_agreed.add(a + i)
                pair.law_agreed.add(b + i)
    for a, b, size in blocks[:-1]:
        size -= said.words[a + size - 1] == "."
        run = said.words[a : a + size]
        if sum(0.5 if is_east_asian(word) else 1 for word in run) < _CLOSE:
            continue
        # The same words may stand more than once, and it is enough that one place agrees.
        positions = [
            i for i, w in enumerate(law.words) if w == run[0] and law.words[i : i + size] == run
        ]
        faults = [pair.fault(a, at, size) for at in positions[:_MOST_POSITIONS]]
        if all(faults):
            return faults[positions.index(b) if b in positions[:_MOST_POSITIONS] else 0]
    return ""


class _Pair(NamedTuple):
    """A sentence and its source, with the gaps in each where both say "not"."""

    said: _Reading
    law: _Reading
    said_agreed: set[int]
    law_agreed: set[int]

    def fault(self, a: int, b: int, size: int) -> str:
        """For a run of shared words, which starts at `a` in the one and `b` in the other."""
        said, law = self.said, self.law
        ours, theirs = said.sentence(a, a + size), law.sentence(b, b + size)
        our_text, their_text = said.between(ours), law.between(theirs)
        for edge in (-1, size):
            if how := _opposite(
                said.written(a + edge), law.written(b + edge), our_text, their_text
            ):
                return how
        is_verb_last = _VERB_LAST.match(said.words[a]) is not None
        # "No employer shall" and "is forbidden to" say "not" in another place or way.
        says_not = said.has_negation(ours, self.said_agreed)
        says_not = says_not or _has_more(_NEGATIVE_SENSE, our_text, their_text)
        for i in range(size + 1):
            mine, its = said.gaps[a + i], law.gaps[b + i]
            is_edge = i in (0, size)
            # A marker at the far edge of the shared words governs other words than these.
            is_far = is_edge and (i == size) != is_verb_last and not (_modal(mine) and _modal(its))
            if is_far or a + i in self.said_agreed or b + i in self.law_agreed:
                continue
            if "negation" in its:
                if a + i == 0 and not is_east_asian(said.words[0]):
                    continue  # a caption has no verb to deny
                if not says_not and not _has_more(_EXCEPT, our_text, their_text):
                    return f'it leaves out the provision\'s "{its["negation"]}"'
            elif "negation" in mine:
                reach = theirs if is_edge or is_verb_last else range(theirs[0], b + size + 1)
                is_exception = is_edge and _CONDITION.search(our_text)
                if not (
                    law.has_negation(reach, self.law_agreed)
                    or _has_more(_NEGATIVE_SENSE, law.between(reach), our_text)
                    or (is_exception and _has_more(_EXCEPT, their_text, our_text))
                ):
                    return f'it adds a "{mine["negation"]}" that the provision does not have'
            elif (modal := _modal(mine)) and not says_not:
                onward, back = range(b + i, theirs[-1] + 1), range(b + i, theirs[0] - 1, -1)
                gaps = (law.gaps[j] for j in (onward if is_verb_last else back))
                governing = next(filter(_modal, gaps), None)
                # One that stands far off may be of an aside: "shall, as may be prescribed, enter".
                is_aside = not _modal(its) and any(modal in gap for gap in gaps)
                if governing and not (is_aside or modal in governing or "negation" in governing):
                    real = governing[_modal(governing)]
                    return f'it says "{mine[modal]}" where the provision says "{real}"'
        return ""


def _modal(gap: dict[str, str]) -> str:
    return next((kind for kind in ("duty", "permission") if kind in gap), "")


def _has_more(words: re.Pattern[str], text: str, other: str) -> bool:
    return bool(Counter(words.findall(text.lower())) - Counter(words.findall(other.lower())))


def _opposite(ours: str, theirs: str, our_text: str, their_text: str) -> str:
    """ "If likely" is "unless unlikely", so a word and its opposite need one more reversal."""
    prefix = next((p for p in _OPPOSITE_PREFIXES if p + ours == theirs or p + theirs == ours), "")
    if not prefix:
        return ""
    reversals = sum(
        len(negations(text)) + len(_NEGATIVE_CONDITION.findall(text))
        for text in (our_text, their_text)
    )
    if reversals % 2 or _has_more(_NEGATIVE_SENSE, our_text, their_text):
        return ""
    return f'it turns a word into its opposite, by an "{prefix}-"'
