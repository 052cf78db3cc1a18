"""What a memo says, as blocks that every format sets alike."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib.metadata import version
from typing import Literal, NamedTuple

from hereunder.answering import shortlist
from hereunder.text.phrases import phrase
from hereunder.types.answers import Answer, Issue, Related
from hereunder.types.law import Provision

Kind = Literal["title", "heading", "subheading", "text", "caption", "quote", "item", "note"]
_Say = Callable[..., str]

# No format can hold these, and those that reorder text could disguise it.
_CONTROLS = re.compile(
    "[\0-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_LABELS = ("candidate", "exception", "penalty", "recital")
_LONGEST_WHOLE = 2500  # characters; of a longer provision only the operative words are set


class MemoBlock(NamedTuple):
    kind: Kind
    lines: list[str]
    label: str = ""  # set in bold before the first line


def _block(kind: Kind, text: str, label: str = "") -> MemoBlock:
    lines = [_line(line) for line in text.splitlines()]
    lines = [line for line in lines if line] or [""]
    return MemoBlock(kind, lines if kind in ("text", "quote") else [" ".join(lines)], _line(label))


def _line(text: str) -> str:
    return " ".join(_CONTROLS.sub("", text).split())


def _paragraphs(text: str) -> Iterator[MemoBlock]:
    return (_block("text", part) for part in re.split(r"\n\s*\n", text) if part.strip())


def _quote(words: str) -> MemoBlock:
    return _block("quote", f"“{words.strip()}”")


def blocks_of(answer: Answer) -> Iterator[MemoBlock]:
    """A memo goes to a client, so it leaves out the similar cases: they are other clients'."""
    say = partial(phrase, answer.language)
    issues = [b for n, issue in enumerate(answer.issues, 1) for b in _issue(n, issue, answer, say)]
    sections = {
        "question": list(_paragraphs(answer.question)),
        "facts": list(_paragraphs(answer.facts)),
        "answer": list(_answer(answer)),
        "issues_and_law": issues,
        "warnings": [_block("item", warning) for warning in answer.warnings],
        "versions": list(_versions(answer, say)),
        "production": list(_production(answer, say)),
    }
    yield _block("title", say("memo"))
    yield _block("note", say("as_of", day=answer.as_of))
    for key, blocks in sections.items():
        if blocks:
            yield _block("heading", say(key))
            yield from blocks


def _answer(answer: Answer) -> Iterator[MemoBlock]:
    """Its text as it is, with each issue and each quoted source set off."""
    questions = {issue.question for issue in answer.issues}
    cited = "|".join(re.escape(citation.citation) for citation in answer.citations) or "(?!)"
    kinds = "|".join(re.escape(phrase(answer.language, kind)) for kind in _LABELS)
    label = re.compile(rf"(?:(?:{kinds}): )?(?:{cited})(?: “[^\n]*?”)?:(?= “)")
    condition = re.escape(phrase(answer.language, "if_first"))
    for part in re.split(rf"\n\s*\n|\n(?={label.pattern}|{condition})", answer.text):
        first, _, rest = part.partition("\n")
        if first in questions:
            yield _block("caption", "", first)
            part = rest
        if found := label.match(part):
            yield _block("text", part[found.end() :], found[0])
        elif part.strip():
            yield _block("text", part)


def _issue(number: int, issue: Issue, answer: Answer, say: _Say) -> Iterator[MemoBlock]:
    yield _block("subheading", f"{number}. {issue.question}")
    if issue.status == "possible":
        yield from _shortlist(issue, answer, say)
        return
    if issue.status != "answered":
        yield _block("text", issue.note or say(issue.status))
    elif issue.provision is None:
        yield _block("text", say("from_cases"))
    elif issue.note:
        yield _block("text", issue.note)
    for provision in filter(None, (issue.provision, *issue.further)):
        is_long = provision is issue.provision and len(provision.text) > _LONGEST_WHOLE
        yield _block("caption", _heading(provision), provision.citation)
        if provision.lead_in and provision.lead_in not in provision.text:
            yield _quote(provision.lead_in)
        yield _quote((is_long and issue.quotation) or provision.text)
    yield from _related(issue.related, say)
    if issue.near_misses:
        yield _block("caption", "", say("near_misses"))
    for hit in issue.near_misses:
        yield _block("item", f"{hit.provision.citation} {_heading(hit.provision)}")


def _shortlist(issue: Issue, answer: Answer, say: _Say) -> Iterator[MemoBlock]:
    """To keep the memo short, it quotes only what the answer above has not."""
    yield _block("text", f"{say('possible')} {issue.note}")
    for candidate in issue.candidates:
        provision = candidate.provision
        if shortlist.listed(candidate, answer.language) in answer.text:
            yield _block("item", shortlist.named(provision, answer.language))
            continue
        yield _block("caption", _heading(provision), f"{say('candidate')}: {provision.citation}")
        for words in filter(None, (shortlist.lead_in(candidate), candidate.quotation)):
            yield _quote(shortlist.abridged(words))
    if unquoted := [related for related in issue.related if related.quotation not in answer.text]:
        yield _block("text", f"{say('if_first')}:")
        yield from _related(unquoted, say)


def _related(items: Iterable[Related], say: _Say) -> Iterator[MemoBlock]:
    for related in items:
        yield _block("caption", "", f"{say(related.kind)}: {related.provision.citation}")
        yield _quote(related.quotation)
        yield _block("note", related.reason)


def _heading(provision: Provision) -> str:
    return f"“{provision.heading}”" if provision.heading else ""


def _versions(answer: Answer, say: _Say) -> Iterator[MemoBlock]:
    for document in answer.documents:
        began = document.in_force_from
        dated = say("version_of", day=began) if began else say("undated")
        yield _block("item", f"{document.title}: {dated}")


def _production(answer: Answer, say: _Say) -> Iterator[MemoBlock]:
    yield _block("item", f"Hereunder {version('hereunder')}, {answer.method}", say("method") + ":")
    yield _block("item", answer.model or say("no_model"), say("model") + ":")
    verified = sum(citation.status == "verified" for citation in answer.citations)
    tally = say("tally", verified=verified, total=len(answer.citations))
    yield _block("item", tally, say("citations") + ":")
    yield _block("note", say("what_verified_means"))
