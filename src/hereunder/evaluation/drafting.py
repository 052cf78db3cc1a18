"""Drafts test questions that each need two cases, as CBR-RAG's authors made theirs."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Any

from hereunder.errors import InputError, ModelUnavailableError
from hereunder.evaluation.judge import prompt_for, replies_to
from hereunder.library import Library
from hereunder.types.cases import Case

_NEIGHBOURS = 10
_DRAFT = {"question": {"type": "string"}, "answer": {"type": "string"}}


def draft_questions(library: Library, count: int, seed: int = 0) -> Iterator[dict[str, Any] | None]:
    """A row for each pair of cases, or None where the model gave nothing usable."""
    if library.model is None:
        raise ModelUnavailableError("Drafting questions needs a language model: give --model.")
    if count < 1:
        raise InputError(f"The count must be at least 1, not {count}.")
    pairs = list(islice(_pairs(library, random.Random(seed)), count))
    if not pairs:
        raise InputError("The casebase has no two related cases. Add some with `cases add`.")
    prompts = [
        prompt_for("two_parent", {"case_a": _shown(a), "case_b": _shown(b)}, _DRAFT)
        for a, b in pairs
    ]
    replies = replies_to(library.model, prompts)
    for number, (pair, reply) in enumerate(zip(pairs, replies, strict=True), 1):
        question, answer = (reply[key].strip() if reply else "" for key in _DRAFT)
        if not question or not answer or any(question == case.question for case in pair):
            yield None
            continue
        yield {
            "id": f"draft-{number}",
            "question": question,
            "answer": answer,
            "parents": [case.source_id or case.id for case in pair],
            "labels": "model-labelled",
            "model": library.model.name,
        }


def _pairs(library: Library, chance: random.Random) -> Iterator[tuple[Case, Case]]:
    """Related enough for one question to need both, from different documents, each used once."""
    cases = library.cases.list()
    used: set[str] = set()
    for first in chance.sample(cases, len(cases)):
        if first.id in used:
            continue
        hits = library.cases.search(first.question, k=_NEIGHBOURS, method="words").hits
        partners = [
            case
            for case in (hit.case for hit in hits)
            if case.id != first.id
            and case.id not in used
            and not (case.source and case.source == first.source)
        ]
        if partners:
            second = chance.choice(partners)
            used |= {first.id, second.id}
            yield first, second


def _shown(case: Case) -> str:
    return f"Question: {case.question}\nSupport: {case.support}\nAnswer: {case.answer}"
