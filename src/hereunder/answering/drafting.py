"""The last step of every method: the answer, as a quotation or as a checked draft."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from hereunder import languages
from hereunder.answering import shortlist
from hereunder.answering.evidence import NOT_STATUTE, Evidence, evidence_for
from hereunder.answering.prompts import prompt, record, several, text
from hereunder.answering.run import Run, together
from hereunder.checking.drafts import SentenceCheck, check_reasoning, check_sentence
from hereunder.checking.quote_marks import quotations_in
from hereunder.errors import ModelReplyError
from hereunder.protocols import Prompt
from hereunder.settings import AskOptions
from hereunder.text.figures import blanked
from hereunder.text.language import language_of
from hereunder.text.phrases import in_quotes, phrase, under_label
from hereunder.types.answers import Citation, Issue
from hereunder.types.cases import CaseHit
from hereunder.types.law import Provision

SENTENCE_LENGTH = 500
_TOKENS_A_SENTENCE = 250
_COPIED = 0.9  # of a sentence's terms
_NO_SOURCE = "none"
_GAP = f' To say what the sources lack, use the key "{_NO_SOURCE}".'
_UNFINISHED = "it is unfinished"


@dataclass(frozen=True, slots=True)
class Result:
    text: str
    kind: Literal["quotation", "draft"]
    issues: tuple[Issue, ...]
    citations: tuple[Citation, ...] = ()
    cases: tuple[CaseHit, ...] = ()
    short_answer: str = ""


def quote(run: Run, issues: Sequence[Issue]) -> Result:
    return quoted(issues, run.options, run.language)


def quoted(issues: Sequence[Issue], options: AskOptions, language: str) -> Result:
    """The operative words of each issue's provision, or its shortlist, with the exceptions."""
    paragraphs, citations = [], []
    for issue in issues:
        sources = [source for source in evidence_for([issue], options) if source.is_quoted]
        lines = [issue.question] if len(issues) > 1 else []
        if issue.status == "possible":
            sources = [source for source in sources if source.role != "governing"]
            lines += [phrase(language, "possible")]
            lines += [shortlist.listed(candidate, language) for candidate in issue.candidates]
            lines += [under_label(language, "if_first").rstrip()] if sources else []
            citations += [_cited(c.provision, c.quotation) for c in issue.candidates]
        elif issue.key_phrase:
            lines += [under_label(language, "key_phrase", in_quotes(language, issue.key_phrase))]
        lines += [source.quoted(language) for source in sources]
        lines += [line for source in sources for line in source.overruled(language)]
        lines += filter(None, [issue.note])
        paragraphs.append("\n".join(lines))
        citations += [source.cited(source.words) for source in sources]
    if citations and all(issue.kind == "legislation" for issue in issues):
        paragraphs.append(phrase(language, "quotation_notice"))
    return Result("\n\n".join(paragraphs), "quotation", tuple(issues), tuple(citations))


def _cited(provision: Provision, claim: str) -> Citation:
    return Citation(provision.citation, "verified", provision_id=provision.id, claim=claim)


def _with_doubts(lines: list[str], issues: Sequence[Issue], language: str) -> list[str]:
    """The caution on each possible issue comes before a draft, and its candidates after it."""
    cautions, shortlists = [], []
    for issue in issues:
        if issue.status == "possible":
            asked = [issue.question] if len(issues) > 1 else []
            names = (shortlist.named(c.provision, language) for c in issue.candidates)
            cautions.append("\n".join([*asked, phrase(language, "possible_draft")]))
            shortlists.append("\n".join([*asked, *names]))
    return [*cautions, *lines, *shortlists]


def draft(run: Run, issues: Sequence[Issue]) -> Result:
    """The model writes sentences and names a source for each by key; code writes the citations."""
    sources = within_window(run, evidence_for(issues, run.options), lambda s: _draft_prompt(run, s))
    if not sources:
        return quote(run, issues)
    by_key = {source.key: source for source in sources}
    try:
        with run.step("draft", sources=[f"{s.key}: {s.citation}" for s in sources]) as detail:
            detail["sentences"] = run.call(_draft_prompt(run, sources))["sentences"]
    except ModelReplyError as error:
        run.warnings.append(f"The model drafted no answer, so the sources are quoted. {error}")
        return quote(run, issues)
    drafted = {
        s["text"].strip(): _source_of(s["text"], by_key[s["source"]], sources)
        for s in detail["sentences"]
        if s["source"] in by_key
    }
    settled = dict(together(lambda item: _settled(run, *item, sources), drafted.items()))

    lines = list(settled)
    citations = list(settled.values())
    cited = {citation.citation for citation in citations}
    lines += [line for s in sources if s.citation in cited for line in s.overruled(run.language)]
    if run.options.check:
        rules = [s for s in sources if s.role == "governing" and isinstance(s.item, Provision)]
        left_out = [source for source in rules if source.citation not in cited]
        lines += [source.quoted(run.language) for source in left_out]
        citations += [source.cited(source.words) for source in left_out]
    gaps = (s["text"].strip() for s in detail["sentences"] if s["source"] == _NO_SOURCE)
    lines += _gaps(run, list(dict.fromkeys(gaps)), sources)
    lines += [f"{issue.question}\n{issue.note}" for issue in issues if issue.note]
    lines = _with_doubts(lines, issues, run.language)
    return Result("\n\n".join(lines), "draft", tuple(issues), tuple(citations))


def _draft_prompt(run: Run, sources: Sequence[Evidence]) -> Prompt:
    most = 1 + sum(source.role == "governing" for source in sources)
    # Only a model that has failed the probes drafts here for auto, and its views are not shown.
    may_lack = run.options.check and run.options.method != "auto"
    keys = {"type": "string", "enum": [*(s.key for s in sources), *[_NO_SOURCE] * may_lack]}
    schema = record(sentences=several(record(source=keys, text=text(SENTENCE_LENGTH)), most))
    values = {
        "sources": "\n".join(source.listed() for source in sources),
        "question": run.question.question,
        "gap": _GAP * may_lack,
        "most": most,
        "length": SENTENCE_LENGTH,
    }
    return prompt("draft", schema, _TOKENS_A_SENTENCE * (most + 1), run.question.facts, **values)


def _gaps(run: Run, sentences: Sequence[str], sources: Sequence[Evidence]) -> Iterator[str]:
    for sentence in sentences:
        check = check_reasoning(sentence, _law_in(sources), run.question.whole, run.catalog)
        if check.faults or check.unconfirmed:
            yield phrase(run.language, "reasoning_withheld")
        else:
            yield under_label(run.language, "gaps", " ".join(sentence.split()))


def _law_in(sources: Sequence[Evidence]) -> list[Provision]:
    return [source.item for source in sources if isinstance(source.item, Provision)]


def _source_of(sentence: str, named: Evidence, sources: Sequence[Evidence]) -> Evidence:
    """The source that the model named, unless the sentence is plainly copied from another."""
    best = max(sources, key=lambda source: source.share_of(sentence))
    return best if best.share_of(sentence) >= _COPIED > named.share_of(sentence) else named


def within_window(
    run: Run, sources: list[Evidence], asking: Callable[[Sequence[Evidence]], Prompt]
) -> list[Evidence]:
    """Leaves out whole sources, the least needed first, and says so."""
    left_out = []
    while sources and not run.require_model().fits(asking(sources)):
        if sources[-1].is_quoted and isinstance(sources[-1].item, Provision):
            run.warnings.append(
                "The law does not fit the model's context window, so it is quoted and no answer "
                "is drafted. Give the model a larger window, and state it with --context-tokens."
            )
            return []
        left_out.append(sources.pop())
    if left_out:
        names = "; ".join(source.citation for source in reversed(left_out))
        run.warnings.append(f"The model's context window had no room for: {names}.")
    return sources


def _settled(
    run: Run, sentence: str, source: Evidence, sources: Sequence[Evidence]
) -> tuple[str, Citation]:
    """A sentence that fails is redrafted once."""
    check = checked(run, sentence, source, sources)
    # A copy of the source that ran out of room needs no redraft: the source itself is the cure.
    ran_out = _UNFINISHED in check.faults and source.share_of(sentence) >= _COPIED
    if check.faults and not ran_out:
        values = {"source": source.words, "sentence": sentence, "faults": "; ".join(check.faults)}
        schema, tokens = record(text=text(SENTENCE_LENGTH)), 2 * _TOKENS_A_SENTENCE
        asked = prompt("redraft", schema, tokens, length=SENTENCE_LENGTH, **values)
        try:
            with run.step("redraft", sentence=sentence):
                sentence = run.call(asked)["text"].strip()
            check = checked(run, sentence, source, sources)
        except ModelReplyError as error:
            run.warnings.append(f"A sentence could not be redrafted. {error}")
    line, citation = stated(run, sentence, source, check)
    return f"{phrase(run.language, 'own_words')}\n{line}" if check.faults else line, citation


def stated(run: Run, sentence: str, source: Evidence, check: SentenceCheck) -> tuple[str, Citation]:
    """A statement of law with its citation, or if it failed the check, its source's own words."""
    if check.faults:
        run.warnings.append(f"{source.citation}: {phrase(run.language, 'own_words')}")
        return source.quoted(run.language), source.cited(source.words)
    if run.options.check:
        sentence = " ".join(source.without_labels(sentence).split())
    for figure in check.calculated:
        sentence = with_mark(sentence, figure, phrase(run.language, "calculated"))
    label = under_label(run.language, source.label) if source.label in NOT_STATUTE else ""
    return label + source.supporting(sentence), source.cited(sentence, check.status)


def with_mark(sentence: str, figure: str, mark: str) -> str:
    """After the figure, but not where it is only part of another, as "5 days" is of "15 days"."""
    alone = rf"(?<!\d)(?<!\d[.,]){re.escape(figure)}(?![.,]?\d)"
    return re.sub(alone, lambda found: f"{found[0]} {mark}", sentence)


def checked(
    run: Run, sentence: str, source: Evidence, sources: Sequence[Evidence]
) -> SentenceCheck:
    if not run.options.check:
        return SentenceCheck("unchecked")
    with run.step("check", sentence=sentence, source=source.citation) as detail:
        law = _law_in(sources)
        check = check_sentence(sentence, source.item, law, run.question.whole, run.catalog)
        check = replace(check, faults=(*check.faults, *faults_of_form(sentence, run.language)))
        detail["faults"] = list(check.faults)
    return check


def faults_of_form(sentence: str, language: str) -> Iterator[str]:
    # At its longest, a sentence is closed by the schema, perhaps in mid-word.
    is_cut = len(sentence) > 0.95 * SENTENCE_LENGTH and not sentence.endswith((".", "。"))
    if is_cut or sentence.endswith((":", "...", "…")):
        yield _UNFINISHED
    if sentence.endswith(("?", "？")):  # the check passes over a question, and so over its figures
        yield "it is a question"
    own = blanked(sentence, [quotation[:2] for quotation in quotations_in(sentence)], " ")
    written = language_of(own) if any(map(str.isalpha, own)) else language
    # Languages that share an alphabet cannot be told apart surely in one sentence.
    if written != language and any(languages.language(code).script for code in (written, language)):
        yield "it is not in the language of the question"
