"""The systems that DaR and CBR-RAG are compared with."""

from hereunder.answering import steps
from hereunder.answering.drafting import Result, draft
from hereunder.answering.prompts import prompt, record, several, text
from hereunder.answering.run import Run, together, traced
from hereunder.errors import ModelReplyError
from hereunder.search.selection import can_govern
from hereunder.search.words import search_words
from hereunder.text.phrases import phrase
from hereunder.text.tokens import terms
from hereunder.types.answers import Issue, PlannedIssue

_PROVISIONS = record(provisions=several(text(300), 3))


def no_retrieval(run: Run) -> Result:
    """The model answers alone, so nothing in the answer is authority."""
    question, facts = run.question.question, run.question.facts
    asked = prompt("alone", record(answer=text(600)), 700, facts, question=question)
    try:
        with run.step("answer"):
            reply = run.call(asked)["answer"]
    except ModelReplyError as error:
        return draft(run, [steps.failed(run, question, error)])
    notice = phrase(run.language, "from_model_alone")
    run.warnings.append(notice)
    issue = Issue(question, "not_covered", note=notice)
    return Result(f"{notice}\n\n{reply}" if run.options.check else reply, "draft", (issue,))


def one_shot(run: Run) -> Result:
    """One BM25 search with facts and question, then the answer."""
    run.require_model()
    issue = PlannedIssue(run.question.question)
    with run.step("retrieve", queries=[run.question.whole]) as detail:
        (hits,) = search_words(run.store, run.catalog, [run.question.whole], steps.SEARCH_DEPTH)
        hits = [hit for hit in hits if can_govern(hit.provision)][: steps.SHOWN_TO_SELECTOR]
        detail["candidates"] = traced(hits)
    finding = steps.assess(run, issue, hits)
    chosen = [hit.provision for hit in hits[: run.options.per_issue] if finding.covered]
    return draft(run, [steps.resolved(run, finding, chosen, hits)])


def parser(run: Run) -> Result:
    """ParSeR (Lee et al., 2025): parametric provisions, then a search and a choice for each."""
    run.require_model()
    question, facts = run.question.question, run.question.facts
    queries = [query for issue in run.question.issues for query in issue.queries]
    try:
        with run.step("parametric provisions") as detail:
            if not queries:
                asked = prompt("parametric", _PROVISIONS, 1200, facts, question=question)
                queries = list(dict.fromkeys(filter(terms, run.call(asked)["provisions"])))
            if not queries:
                raise ModelReplyError("The model wrote no provision to search with.")
            detail["queries"] = queries
    except ModelReplyError as error:
        return draft(run, [steps.failed(run, question, error)])

    def resolve(query: str) -> Issue:
        (hits,) = search_words(run.store, run.catalog, [query], steps.SEARCH_DEPTH)
        return steps.choose(run, PlannedIssue(question, (query,)), hits, run.options.per_issue)

    distinct = {issue.provision: issue for issue in together(resolve, queries)}
    return draft(run, list(distinct.values()))
