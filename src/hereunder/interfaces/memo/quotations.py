"""The law of a memo: each passage quoted once, with its decisive words marked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from hereunder.answering.shortlist import CUT_MARK
from hereunder.interfaces.memo.blocks import Block, Span, quotation, tidied
from hereunder.search.quotation import is_shortened, operative_words
from hereunder.text.cues import subject_of
from hereunder.text.language import language_of
from hereunder.text.sentences import sentence_spans
from hereunder.text.tokens import terms
from hereunder.types.answers import Issue, Related
from hereunder.types.law import Provision

_MARKED_WHOLE = 220  # characters; of a longer sentence only a clause is marked
_BRIEF = 300
_CLAUSE = re.compile(r"(?:[^,;:，；：\n]|[,:](?=\d))+")
_WORDS = re.compile(r"\w.*\w", re.S)


@dataclass(slots=True)
class Passage:
    provision: Provision
    words: str
    role: str  # empty where it governs
    issue: int  # the number of the issue that it is quoted under
    marks: list[Span] = field(default_factory=list)

    def blocks(self, language: str) -> Iterator[Block]:
        lead_in = tidied(self.provision.lead_in)
        if lead_in not in self.words and self.role in ("", "exception", "penalty"):
            yield quotation(lead_in, language)
        whole = tidied(self.provision.text)
        is_cut = not self.role and is_shortened(self.provision)
        before = f"{CUT_MARK} " if is_cut and whole.find(self.words) > len(CUT_MARK) * 3 else ""
        after = f" {CUT_MARK}" if is_cut and not whole.endswith(self.words) else ""
        marks = ((start + len(before), end + len(before)) for start, end in self.marks)
        yield quotation(f"{before}{self.words}{after}", language, marks)


def passages_of(issues: Sequence[Issue]) -> list[list[Passage]]:
    """For each issue, what it rests on. A passage that several rest on is one object."""
    every: list[Passage] = []

    def passage(provision: Provision, words: str, role: str, number: int) -> Passage:
        words = tidied(words)
        for known in every:
            if known.provision.id == provision.id and words in known.words:
                return known
        every.append(Passage(provision, words, role, number))
        return every[-1]

    # What governs goes first, so that it is quoted where it governs.
    by_issue: list[list[Passage]] = []
    for number, issue in enumerate(issues, 1):
        rules = [passage(provision, words, "", number) for provision, words in _governing(issue)]
        for rule in rules if issue.status == "answered" else ():
            rule.marks += _decisive(rule.words, issue)
        by_issue.append(rules)
    for number, (issue, own) in enumerate(zip(issues, by_issue, strict=True), 1):
        for related in issue.related:
            if is_quoted(related, issue):
                found = passage(related.provision, _words_of(related), related.kind, number)
                own += [] if found in own else [found]
    return by_issue


def is_quoted(related: Related, issue: Issue) -> bool:
    """What limits or completes the rule is quoted. What explains it is cited, unless brief."""
    rule, other = issue.provision, related.provision
    is_its_point = (
        rule is not None
        and bool(other.point)
        and (other.document_id, other.section, other.paragraph)
        == (rule.document_id, rule.section, rule.paragraph)
    )
    is_brief_definition = related.kind == "definition" and len(related.quotation) <= _BRIEF
    return related.kind in ("exception", "penalty") or is_its_point or is_brief_definition


def _words_of(related: Related) -> str:
    """A whole provision is worded as it is where it governs, so that the two are one passage."""
    provision = related.provision
    is_whole = related.quotation == provision.text and not is_shortened(provision)
    return operative_words(provision, "") if is_whole else related.quotation


def _governing(issue: Issue) -> Iterator[tuple[Provision, str]]:
    if issue.provision:
        yield issue.provision, issue.quotation or issue.provision.text
        yield from ((other, operative_words(other, issue.question)) for other in issue.further)


def _decisive(words: str, issue: Issue) -> list[Span]:
    """The words for the period or amount asked for, or else those nearest to the issue."""
    if issue.key_phrase and (start := words.find(key := tidied(issue.key_phrase))) >= 0:
        return [(start, start + len(key))]
    language = language_of(words)
    asked = set(subject_of(issue.question, language))

    def shared(span: Span) -> int:
        return len(asked.intersection(terms(words[span[0] : span[1]], language)))

    start, end = max(sentence_spans(words, language), key=shared, default=(0, 0))
    if end - start > _MARKED_WHOLE:
        start, end = max((c.span() for c in _CLAUSE.finditer(words, start, end)), key=shared)
    marked = _WORDS.search(words, start, end)
    return [marked.span()] if marked and shared((start, end)) else []
