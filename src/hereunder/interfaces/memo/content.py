"""What a memo says. It goes to a client, so it is built only from this matter and the law.

It never reads the answer's cases, warnings or trace, nor text that was drafted from cases.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from hereunder.answering import shortlist
from hereunder.answering.drafting import quoted
from hereunder.catalog.currency import currency_warnings
from hereunder.errors import InputError
from hereunder.interfaces.memo.blocks import Block, block, paragraphs, section
from hereunder.interfaces.memo.quotations import Passage, is_quoted, passages_of
from hereunder.interfaces.memo.wording import Heading, Wording
from hereunder.settings import AskOptions
from hereunder.text.phrases import under_label, written_date
from hereunder.types.answers import Answer, Issue

_LINES_FOR_CONCLUSION = 3
_MOST_SEARCHED = 8


def memo_blocks(answer: Answer, heading: Heading) -> list[Block]:
    if answer.unnamed_contracts:
        raise InputError(
            f"No memo was written. The answer rests on “{answer.unnamed_contracts[0]}”, a contract "
            "that may be another client's. If it is this matter's, name it in the question or "
            "choose its provision. Otherwise limit the question to this matter's texts (--in)."
        )
    say, passages = Wording(answer), passages_of(answer.issues)
    law = (
        each
        for number, (issue, own) in enumerate(zip(answer.issues, passages, strict=True), 1)
        for each in _issue(number, issue, own, answer, say)
    )
    conclusion = list(paragraphs(heading.conclusion)) or [block("blank")] * _LINES_FOR_CONCLUSION
    return [
        block("title", say("memo")),
        *say.fields(**{"to": heading.to, "from": heading.sender, "matter": heading.matter}),
        *say.question_and_facts(),
        *_short_answer(answer, say),
        *section(say("issues_and_law"), law),
        *section(say("conclusion"), conclusion),
        *section(say("relied_on"), _basis(answer, passages, say)),
    ]


def prose_of(answer: Answer) -> str:
    """What a model or the user wrote, without the lines that only quote or list the law."""
    if answer.from_cases or (answer.kind == "quotation" and not answer.edited):
        return ""
    if not answer.edited and any(issue.rule or issue.application for issue in answer.issues):
        return answer.short_answer  # the rest stands under each issue
    return _without_quotations(answer.text, answer)


def _without_quotations(text: str, answer: Answer) -> str:
    say, candidates = Wording(answer), (c for issue in answer.issues for c in issue.candidates)
    generated = {
        *quoted(answer.issues, AskOptions(), answer.language).text.splitlines(),
        *(shortlist.named(candidate.provision, answer.language) for candidate in candidates),
        *map(say, ("possible_draft", "own_words")),
    } - {"", say("from_model_alone")}
    lines, label = text.splitlines(), under_label(answer.language, "rule")
    return "\n".join(line for line in lines if line.removeprefix(label) not in generated).strip()


def _short_answer(answer: Answer, say: Wording) -> list[Block]:
    prose, blocks = prose_of(answer), []
    for number, issue in enumerate(answer.issues, 1):
        # Whoever reads no further must still learn what is in doubt.
        caution = issue.note if issue.provision and not answer.from_cases else ""
        if not prose or caution or issue.status != "answered":
            label = f"{number}." if len(answer.issues) > 1 else ""
            blocks.append(block("text", f"{_outcome(issue, say)} {caution}", label))
    is_reasoning = bool(prose) and prose == answer.short_answer and not answer.edited
    title = say("short_answer" if is_reasoning else "in_short")
    return section(title, [*paragraphs(prose), *blocks])


def _outcome(issue: Issue, say: Wording) -> str:
    if issue.status == "failed":
        return say("failed")
    if issue.status == "not_covered":
        return say("none_governs" if issue.chosen_by_user else "not_covered")
    if issue.provision is None:
        return say("no_provision")
    citation = say.cited(issue.provision)
    if issue.status == "possible":
        return say("only_possible", citation=citation)
    if not issue.key_phrase:
        return say("governed_by", citation=citation)
    outcome = say("key_words", words=issue.key_phrase, citation=citation)
    is_limited = any(related.kind == "exception" for related in issue.related)
    return f"{outcome} {say('has_exceptions')}" if is_limited else outcome


def _issue(
    number: int, issue: Issue, passages: Sequence[Passage], answer: Answer, say: Wording
) -> Iterator[Block]:
    if len(answer.issues) > 1 or issue.question != answer.question:
        yield block("subheading", f"{number}. {issue.question}")
    if issue.status == "possible":
        yield block("text", say("possible_memo"))
    # The note of a failure is the error's own message.
    if issue.note and issue.status != "failed" and not answer.from_cases:
        yield block("text", issue.note)
    elif issue.provision is None:
        yield block("text", _outcome(issue, say))
    for passage in passages:
        first = passages[0]
        if passage.issue == number:
            is_new = passage is first or passage.provision.heading != first.provision.heading
            yield say.caption(passage.provision, passage.role, is_new)
            yield from passage.blocks(answer.language)
        elif passage.role != "definition":
            elsewhere = say("quoted_above" if passage.issue < number else "quoted_below")
            roles = (r.kind for r in issue.related if r.provision == passage.provision)
            named = say.cited(passage.provision, next(roles, ""))
            yield block("text", elsewhere, say("label", label=named))
    cited = (say.cited(r.provision, r.kind) for r in issue.related if not is_quoted(r, issue))
    yield from (block("note", citation) for citation in dict.fromkeys(cited))
    if not (answer.from_cases or answer.edited):
        for key in ("rule", "application", "gaps"):
            if sentences := _without_quotations("\n".join(getattr(issue, key)), answer):
                yield block("text", sentences.replace("\n", " "), say.label(key))


def _basis(answer: Answer, passages: Sequence[Sequence[Passage]], say: Wording) -> Iterator[Block]:
    cited = [passage.provision for own in passages for passage in own]
    cited += [related.provision for issue in answer.issues for related in issue.related]
    documents = [d for d in answer.documents if any(p.document_id == d.id for p in cited)]
    yield from map(say.text_relied_on, documents)
    in_words = partial(written_date, answer.language)
    for warning in currency_warnings(documents, cited, answer.as_of, answer.language, in_words):
        yield block("text", warning)
    notes = [say("as_of", day=answer.as_of)]
    titles = {document.title for document in documents}
    if others := [title for title in answer.searched if title not in titles][:_MOST_SEARCHED]:
        notes.append(say("also_searched", titles=say.listed(others)))
    more = answer.searched_count - len(others) - sum(d.kind == "legislation" for d in documents)
    if more > 0:
        notes.append(say("more_searched", count=more))
    if any(passage.marks for own in passages for passage in own):
        notes.append(say("marks_are_ours"))
    if answer.kind == "draft" and not answer.from_cases:
        notes.append(say("drafted_by", model=answer.model))
    if (answer.kind == "draft" or answer.edited) and not answer.from_cases:
        notes += say.tally(citation for citation in answer.citations if not citation.case_id)
    yield block("note", " ".join(notes))
