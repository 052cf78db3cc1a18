"""CBR-RAG (Wiratunga et al., 2024): answer from the most similar earlier cases."""

from dataclasses import replace

from hereunder.answering.drafting import Result, draft
from hereunder.answering.prompts import prompt, record, several, text
from hereunder.answering.run import Run, traced_cases
from hereunder.errors import InputError, ModelReplyError
from hereunder.protocols import LanguageModel
from hereunder.text.entities import entities_in
from hereunder.text.phrases import phrase
from hereunder.types.answers import Issue
from hereunder.types.cases import Case

_ENTITIES = record(entities=several(text(80), 12, 0))


def with_entities(case: Case, model: LanguageModel | None, warnings: list[str]) -> Case:
    """A case is (question, support, entities, answer). Entities come from the support."""
    if case.entities or not case.support:
        return case
    if model is not None:
        try:
            reply = model.complete(prompt("entities", _ENTITIES, 700, passage=case.support))
        except ModelReplyError as error:
            warnings.append(f"The entities of case {case.id} were found by pattern. {error}")
        else:
            names = dict.fromkeys(name.strip() for name in reply.value["entities"])
            return replace(case, entities=tuple(filter(None, names)))
    return replace(case, entities=entities_in(case.support))


def answer(run: Run) -> Result:
    run.require_model()
    if not run.store.count("cases"):
        raise InputError("The cbr method needs cases. Import some with `hereunder cases add FILE`.")
    options = run.options
    with run.step("retrieve cases", weights=list(options.weights)) as detail:
        found = run.cases.by_paper(run.question.whole, options.weights, options.k)
        detail["cases"] = traced_cases(found.hits)
    run.warnings += found.warnings
    if found.hits and (not options.check or run.cases.covers(run.question.whole, found.hits)):
        issue = Issue(run.question.question, "answered", cases=found.hits)
    else:
        note = phrase(run.language, "no_similar_cases")
        issue = Issue(run.question.question, "not_covered", note=note)
    run.on_issue(issue)
    return replace(draft(run, [issue]), cases=issue.cases)
