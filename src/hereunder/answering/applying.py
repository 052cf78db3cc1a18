"""A trusted model applies the law: the short answer, then each issue's rule, application and gaps.

A rule is checked against its source, whose own words take its place if it fails. The rest is the
model's reasoning. It is labelled so, and left out if it brings in law that the sources lack.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from hereunder.answering import shortlist
from hereunder.answering.drafting import (
    SENTENCE_LENGTH,
    Result,
    checked,
    quote,
    stated,
    with_mark,
    within_window,
)
from hereunder.answering.evidence import Evidence, evidence_for
from hereunder.answering.excerpts import excerpt, title_of
from hereunder.answering.prompts import numbered, prompt, record, several, text
from hereunder.answering.run import Run
from hereunder.checking.drafts import check_reasoning
from hereunder.errors import ModelReplyError
from hereunder.protocols import Prompt
from hereunder.text.phrases import phrase, under_label
from hereunder.types.answers import Citation, Issue
from hereunder.types.law import Hit, Provision

_MOST = 4  # sentences of one kind on one issue
_SENTENCE = text(2 * SENTENCE_LENGTH)  # a reply is not worth refusing for a long sentence
_ISSUE = record(
    rule=several(record(source=text(10), text=_SENTENCE), 2 * _MOST, 0),
    application=several(_SENTENCE, 2 * _MOST, 0),
    gaps=several(_SENTENCE, 2 * _MOST, 0),
)
_TOKENS_AN_ISSUE, _TOKENS_TO_CONCLUDE = 600, 300


@dataclass
class _Reasoning:
    """Checks a draft's reasoning in order, since a sentence may use what an earlier worked out."""

    run: Run
    law: Sequence[Provision]
    worked_out: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def passed(self, sentences: Sequence[str], marked: bool = True) -> tuple[str, ...]:
        """Each on one line, so that none can pose as a rule."""
        kept = (self._passed(" ".join(sentence.split()), marked) for sentence in sentences)
        return tuple(dict.fromkeys(filter(None, kept)))

    def _passed(self, sentence: str, marked: bool) -> str:
        run = self.run
        if not (sentence and run.options.check):
            return sentence
        with run.step("check reasoning", sentence=sentence) as detail:
            facts = run.question.whole
            check = check_reasoning(sentence, self.law, facts, run.catalog, self.worked_out)
            detail["faults"] = list(check.faults)
        if check.faults:
            self.faults.append(f"“{sentence}”: {'; '.join(check.faults)}")
            return ""
        self.worked_out += [*check.calculated, *check.unconfirmed]
        marks = dict.fromkeys(check.calculated if marked else (), "calculated")
        marks |= dict.fromkeys(check.unconfirmed, "calculated_unchecked")
        for figure, mark in marks.items():
            sentence = with_mark(sentence, figure, phrase(run.language, mark))
        return sentence


@dataclass(frozen=True, slots=True)
class _Draft:
    short_answer: str
    rules: list[list[tuple[str, Evidence]]]  # by issue, not yet checked
    applications: list[tuple[str, ...]]
    gaps: list[tuple[str, ...]]
    faults: list[str]  # of the reasoning that was left out
    is_unsound: bool  # more than a gap was left out


def apply(
    run: Run,
    issues: Sequence[Issue],
    found_again: Sequence[Sequence[Provision]],
    with_added: Callable[[int, Sequence[Provision]], Issue],
) -> Result:
    """`with_added` gives an issue anew, with those of its second search that its rule rests on."""
    sources = _sources(run, issues, found_again)
    sources = within_window(run, sources, lambda kept: _prompt(run, issues, kept))
    if not sources:
        return _quoted(run, issues)
    try:
        draft = _drafted(run, issues, sources)
    except ModelReplyError as error:
        run.warnings.append(f"The model drafted no answer, so the sources are quoted. {error}")
        return _quoted(run, issues)
    if draft.is_unsound:  # reasoning has no words of the law to fall back on
        try:
            draft = min(_drafted(run, issues, sources, draft.faults), draft, key=_loss)
        except ModelReplyError as error:
            run.warnings.append(f"The answer could not be redrafted. {error}")

    applied: list[Issue] = []
    citations: list[Citation] = []
    for n, (issue, rules) in enumerate(zip(issues, draft.rules, strict=True)):
        if added := [p for p in found_again[n] if any(p == s.item for _, s in rules)]:
            issue = with_added(n, added)
        if issue.provision:
            rule = _rule(run, issue, rules, sources)
            citations += rule.values()
            issue = replace(issue, rule=tuple(rule), application=draft.applications[n])
        applied.append(replace(issue, gaps=draft.gaps[n] or issue.gaps))
    if not citations:
        return _quoted(run, applied)
    notices = [phrase(run.language, "reasoning_withheld")] if draft.faults else []
    run.warnings += notices
    whole = "\n\n".join([*_paragraphs(applied, draft.short_answer, run.language), *notices])
    return Result(whole, "draft", tuple(applied), tuple(citations), (), draft.short_answer)


def checked_gaps(run: Run, sentence: str, read: Sequence[Hit]) -> tuple[str, ...]:
    return _Reasoning(run, [hit.provision for hit in read]).passed([sentence])


def _sources(
    run: Run, issues: Sequence[Issue], found_again: Sequence[Sequence[Provision]]
) -> list[Evidence]:
    sources = evidence_for(issues, run.options)
    for issue, provisions in zip(issues, found_again, strict=True):
        for provision in provisions:
            if all(source.item != provision for source in sources):
                key = f"S{len(sources) + 1}"
                sources.append(Evidence.of("second search", provision, issue.question, key))
    # What the model asked for is needed more than a definition is.
    return sorted(sources, key=lambda s: (not s.is_quoted, s.role != "second search"))


def _prompt(
    run: Run, issues: Sequence[Issue], sources: Sequence[Evidence], faults: Sequence[str] = ()
) -> Prompt:
    def line(source: Evidence) -> str:
        assert isinstance(source.item, Provision)
        words = source.shown()
        words = words if source.is_quoted else excerpt(words, run.question.whole)
        title = title_of(source.item, run.catalog)
        return " ".join(f"[{source.key}] {title}, {source.role}: {words}".split())

    def issue_line(issue: Issue) -> str:
        keys = [s.key for s in sources if s.item in (issue.provision, *issue.further)]
        return f"{issue.question} ({', '.join(keys) or 'no provision chosen'})"

    count = len(issues)
    schema = record(issues=several(_ISSUE, count, count), short_answer=_SENTENCE)
    again = "\n\nThese sentences of your last answer failed a check. Answer again in full."
    values = {
        "sources": "\n".join(map(line, sources)),
        "question": run.question.question,
        "issues": numbered(list(map(issue_line, issues))),
        "faults": "\n".join([again, *faults]) if faults else "",
    }
    tokens, facts = _TOKENS_AN_ISSUE * count + _TOKENS_TO_CONCLUDE, run.question.facts
    return prompt("apply", schema, tokens, facts, most=_MOST, length=SENTENCE_LENGTH, **values)


def _drafted(
    run: Run, issues: Sequence[Issue], sources: Sequence[Evidence], faults: Sequence[str] = ()
) -> _Draft:
    names = [f"{source.key}: {source.citation}" for source in sources]
    with run.step("redraft" if faults else "draft", sources=names) as detail:
        reply: dict[str, Any] = run.call(run.first_fitting([_prompt(run, issues, sources, faults)]))
        detail.update(reply)
    by_key, written = {source.key: source for source in sources}, reply["issues"]
    rules = [
        [(s["text"].strip(), by_key[s["source"]]) for s in each["rule"] if s["source"] in by_key]
        for each in written
    ]
    reasoning = _Reasoning(run, [s.item for s in sources if isinstance(s.item, Provision)])
    applications = [reasoning.passed(each["application"]) for each in written]
    short_answer = " ".join(reasoning.passed([reply["short_answer"]], marked=False))
    is_unsound = bool(reasoning.faults)
    gaps = [reasoning.passed(each["gaps"]) for each in written]
    return _Draft(short_answer, rules, applications, gaps, reasoning.faults, is_unsound)


def _loss(draft: _Draft) -> tuple[bool, int]:
    return not draft.short_answer, len(draft.faults)


def _rule(
    run: Run, issue: Issue, rules: Sequence[tuple[str, Evidence]], sources: Sequence[Evidence]
) -> dict[str, Citation]:
    """Each line with its citation. A governing provision that the draft passed over is quoted."""
    lines = dict(
        stated(run, sentence, source, checked(run, sentence, source, sources))
        for sentence, source in rules
    )
    cited = {citation.provision_id for citation in lines.values()}
    for source in sources:
        if source.item in (issue.provision, *issue.further) and source.item.id not in cited:
            lines[source.quoted(run.language)] = source.cited(source.words)
    return lines


def _quoted(run: Run, issues: Sequence[Issue]) -> Result:
    result = quote(run, issues)
    gaps = _labelled("gaps", [gap for issue in issues for gap in issue.gaps], run.language)
    return replace(result, text="\n\n".join([result.text, *gaps]))


def _paragraphs(issues: Sequence[Issue], short_answer: str, language: str) -> list[str]:
    paragraphs = _labelled("short_answer", [short_answer] if short_answer else [], language)
    for issue in issues:
        is_doubtful = issue.status == "possible"
        lines = [
            issue.question if len(issues) > 1 else "",
            phrase(language, "possible_draft") if is_doubtful else "",
            *(under_label(language, "rule", sentence) for sentence in issue.rule),
            *_labelled("application", issue.application, language),
            issue.note,
            *_labelled("gaps", issue.gaps, language),
            *(shortlist.named(c.provision, language) for c in issue.candidates if is_doubtful),
        ]
        paragraphs.append("\n".join(filter(None, lines)))
    return paragraphs


def _labelled(label: str, sentences: Sequence[str], language: str) -> list[str]:
    line = " ".join(sentences)
    return [under_label(language, label, line)] if line else []
