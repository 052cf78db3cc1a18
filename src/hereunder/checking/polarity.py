"""Whether words that follow a provision closely still forbid, require or allow what it does."""

import re
from collections import Counter
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from hereunder.patterns import lazy_pattern
from hereunder.text.tokens import spaced_terms

# Words that reverse what follows them or, in Korean, what precedes them.
_NOT = (
    r"\b(?:not|no|never|neither|nor|none|nothing|nobody|cannot|nicht|kein\w*|nie|niemals|weder)\b"
    r"|n['’]t\b|아니|아닌|아닐|아님|않|못[하한할합함했해]|없(?!이)|안\s?(?:된|됩|되)"
    r"|不(?![动動])|未(?!成年)|没有|无|無|禁止|非(?!全日)"
)
# These set a limit or widen a statement; they do not reverse it.
_IDIOM = (
    r"\b(?:not?|nicht)\s(?:later|earlier|sooner|less|fewer|more|longer|später|mehr|weniger)"
    r"\s(?:than|als)\b|\bnot\s(?:exceeding|only|limited\sto)\b|\bor\snot\b|\bno\.?\s?(?=\d)"
    r"|아니라|뿐만\s아니|不(?:少于|低于|超过|满|足|同)|无固定"
)
_NEGATION = lazy_pattern(rf"{_IDIOM}|({_NOT})", re.I)
# Another way of saying "not", which a paraphrase may use in its place.
_NEGATIVE_SENSE = lazy_pattern(
    r"\b(?:prohibit|forbid|bar(?:s|red)?\b|ban(?:s|ned)?\b|exempt|exclu|prevent|preclu|void|free"
    r"|refrain|fail|lack|only|unlawful|illegal|invalid|against|verb[oi]|untersag|nur\b|unwirksam)"
    r"|금지|제외|배제|무효|위법|불가|면제|만\s|违法|除外|只有|免",
    re.I,
)
_EXCEPT = lazy_pattern(
    r"\b(?:unless|except|without|un(?!der|due|i)\w{4,}|außer|ohne)\b|다만|但", re.I
)
_CONDITION = lazy_pattern(r"\b(?:if|where|when|unless|wenn|sofern)\b|경우|[으하되]면|的，", re.I)
_MODALS = {
    "permission": r"\b(?:shall\s)?(?:ha(?:s|ve)\sthe\s(?:right|power)"
    r"|(?:be|is|are)\sentitled)\sto\b"
    r"|\b(?:(?-i:may)|can|kann|können|darf|dürfen)\b|할?\s?수\s?있[가-힣]*|可以",
    "duty": r"\b(?:shall|must|muss|müssen|(?:is|are)\s(?:required|obliged)\sto|ha(?:s|ve)\sto)\b"
    r"|(?:하여|해|[어아여])?야\s?(?:한다|합니다|하[며고되는나]|할|함)|应当|應當|必须",
    "denial": r"(?:하?지|(?:하여|해)?서는|할?\s?수)\s?"
    r"(?:아니\s?[가-힣]*|(?:못|않|없)[가-힣]*|안\s?[된됩되][가-힣]*)"
    r"|不得",
}
_MODAL = lazy_pattern("|".join(f"(?P<{name}>{words})" for name, words in _MODALS.items()), re.I)
_TOKEN = lazy_pattern(
    rf"(?P<idiom>{_IDIOM})|{_MODAL.pattern}|(?P<negation>{_NOT})|(?P<stop>[.;。；](?!\d))"
    r"|[가-힣\u3400-\u9fff]|[^\W\d_]+?(?=n['’]t\b)|[^\W가-힣\u3400-\u9fff]+",
    re.I,
)
_WORD = lazy_pattern(r"\w+")
_FILLERS = frozenset("a an the be is are was were been do does did will should need to".split())
_CLOSE = 4  # words in a row that a sentence shares with a provision when it follows it closely
_MOST_PLACES = 20
_LONGEST = 6000  # tokens; aligning is quadratic at worst


def negations(text: str) -> list[str]:
    return [found[1] for found in _NEGATION.finditer(text) if found[1]]


def denies(text: str) -> bool:
    """Whether it says "not" in any way."""
    return bool(re.search(_NOT, text, re.I) or _NEGATIVE_SENSE.search(text))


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


@lru_cache(maxsize=64)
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


def _stem(word: str) -> str:
    if "가" <= word[0] <= "힣":  # an ending changes the last consonant: 시키지, 시킬, 시킨다
        return chr(ord(word[0]) - (ord(word[0]) - ord("가")) % 28)
    return spaced_terms(word) or word


def reversal(sentence: str, source: str, unquoted: str) -> str:
    """How the sentence reverses the source, or nothing. A free paraphrase is never judged."""
    if not (negations(unquoted) or modals(unquoted)):
        sentence = unquoted  # the writer's own words put nothing around the quotation
    if len((said := _read(sentence)).words) < _CLOSE:
        return ""
    law = _read(source)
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
        if sum(1 if word[:1] < "\u3000" else 0.5 for word in run) < _CLOSE:
            continue
        # The same words may stand more than once, and it is enough that one place agrees.
        places = [
            i for i, w in enumerate(law.words) if w == run[0] and law.words[i : i + size] == run
        ]
        faults = [pair.fault(a, place, size) for place in places[:_MOST_PLACES]]
        if all(faults):
            return faults[places.index(b) if b in places[:_MOST_PLACES] else 0]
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
        is_verb_last = "가" <= said.words[a][:1] <= "힣"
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
                if governing and modal not in governing and "negation" not in governing:
                    real = governing[_modal(governing)]
                    return f'it says "{mine[modal]}" where the provision says "{real}"'
        return ""


def _modal(gap: dict[str, str]) -> str:
    return next((kind for kind in ("duty", "permission") if kind in gap), "")


def _has_more(words: re.Pattern[str], text: str, other: str) -> bool:
    return bool(Counter(words.findall(text.lower())) - Counter(words.findall(other.lower())))


def _opposite(ours: str, theirs: str, our_text: str, their_text: str) -> str:
    """ "If likely" is "unless unlikely", so a word and its opposite need one more reversal."""
    if f"un{ours}" != theirs and f"un{theirs}" != ours:
        return ""
    reversals = sum(
        len(negations(text)) + len(re.findall(r"\b(?:unless|except)\b", text, re.I))
        for text in (our_text, their_text)
    )
    if reversals % 2 or _has_more(_NEGATIVE_SENSE, our_text, their_text):
        return ""
    return 'it turns a word into its opposite, by an "un-"'
