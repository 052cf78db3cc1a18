"""What a file note says: all that the memo leaves out, for the firm's eyes only."""

from collections.abc import Iterator
from importlib.metadata import version

from hereunder.answering import shortlist
from hereunder.cases.staleness import stale_notice
from hereunder.interfaces.memo.blocks import Block, block, paragraphs, section
from hereunder.interfaces.memo.content import prose_of
from hereunder.interfaces.memo.wording import Heading, Wording
from hereunder.types.answers import Answer, Issue
from hereunder.types.cases import Case


def file_note_blocks(answer: Answer, heading: Heading) -> list[Block]:
    say = Wording(answer)
    issues = (each for n, issue in enumerate(answer.issues, 1) for each in _issue(n, issue, say))
    hits = (*answer.cases, *(hit for issue in answer.issues for hit in issue.cases))
    cases = {hit.case.id: hit.case for hit in hits}.values()
    text = answer.text if answer.kind == "draft" else prose_of(answer)
    basis = [
        *map(say.text_relied_on, answer.documents),
        block("note", " ".join((say("as_of", day=answer.as_of), *say.tally(answer.citations)))),
    ]
    return [
        block("banner", say("internal")),
        block("title", say("file_note")),
        *say.fields(**{"from": heading.sender, "matter": heading.matter}),
        *say.question_and_facts(),
        *section(say("answer"), paragraphs(text)),
        *section(say("issues_and_law"), issues),
        *section(say("conclusion"), paragraphs(heading.conclusion)),
        *section(say("similar_cases"), (b for c in cases for b in _case(c, answer.language, say))),
        *section(say("warnings"), (block("item", warning) for warning in answer.warnings)),
        *section(say("relied_on"), basis),
        *section(say("trace"), _trace(answer, say)),
    ]


def _issue(number: int, issue: Issue, say: Wording) -> Iterator[Block]:
    yield block("subheading", f"{number}. {issue.question}")
    remarks = (
        issue.status == "possible" and say("possible"),
        issue.chosen_by_user and say("chosen_by_user"),
        issue.confidence is not None and say("confidence", percent=round(100 * issue.confidence)),
        issue.note,
    )
    yield from paragraphs(" ".join(remark for remark in remarks if remark))
    governing = (issue.provision, *issue.further) if issue.status == "answered" else ()
    for candidate in issue.candidates:
        governs = candidate.provision in governing
        yield say.caption(candidate.provision, "" if governs else "candidate")
        for words in filter(None, (shortlist.lead_in(candidate), candidate.quotation)):
            yield block("quote", say.quoted(words if governs else shortlist.abridged(words)))
    for related in issue.related:
        yield say.caption(related.provision, related.kind)
        yield block("quote", say.quoted(related.quotation))
    listed = {candidate.provision for candidate in issue.candidates}
    if others := [hit.provision for hit in issue.near_misses if hit.provision not in listed]:
        yield block("caption", label=say("near_misses"))
        yield from (block("item", say.cited(provision)) for provision in others)


def _case(case: Case, language: str, say: Wording) -> Iterator[Block]:
    yield block("caption", label=case.question)
    yield block("text", case.answer)
    dated = say("dated_text", day=case.date) if case.date else ""
    about = (case.id, case.matter, case.author, dated, stale_notice(case, language))
    yield block("note", " · ".join(filter(None, about)))


def _trace(answer: Answer, say: Wording) -> Iterator[Block]:
    yield block("item", f"Hereunder {version('hereunder')}, {answer.method}", say.label("method"))
    yield block("item", answer.model or say("no_model"), say.label("model"))
    for step in answer.trace:
        yield block("caption", f"{step.seconds:.2f} s", step.name)
        yield from (block("note", _plain(value), f"{key}:") for key, value in step.detail.items())


def _plain(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    if isinstance(value, dict):
        return ", ".join(map(_plain, value.values()))
    return "; ".join(map(_plain, value)) if isinstance(value, list | tuple) else str(value)
