"""The description of a casebase that CBR-RAG starts from."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from hereunder.cases.index import FIELDS
from hereunder.citations.act_mentions import acts_named
from hereunder.citations.act_names import KnownNames, name_key
from hereunder.languages import LANGUAGES
from hereunder.protocols import Embedder, Vectors
from hereunder.stores.entries import case_passages
from hereunder.text.entities import entities_in
from hereunder.text.language import language_of
from hereunder.types.cases import Case

SAMPLE = 100
_BEFORE_NAME = re.compile(r" of the |\((?![^()]*\))")  # "Part IV of the", or an open bracket


@dataclass(frozen=True, slots=True)
class CasebaseProfile:
    cases: int
    citing_no_act: int
    acts: dict[str, int]  # how many cases name each, most first
    similarities: dict[str, dict[str, Vectors]]  # by encoder, then by what is compared


def acts_in(cases: Sequence[Case]) -> tuple[dict[str, int], int]:
    """How many cases name each act, and how many name none."""
    counts: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    silent = 0
    for case in cases:
        names = {name_key(name): name for name in _acts_of(case)}
        counts.update(spelling.setdefault(key, name) for key, name in names.items())
        silent += not names
    return dict(counts.most_common()), silent


def _acts_of(case: Case) -> Iterator[str]:
    """The entities that are acts, without their years."""
    text = case.support or case.answer
    marks = [pair for each in LANGUAGES for pair in each.quotations.title_marks[:1]]
    for entity in case.entities or entities_in(text):
        if any(pair[0] + entity + pair[1] in text for pair in marks):
            yield entity
        elif mention := next(acts_named(entity, 0, len(entity), KnownNames(())), None):
            yield _BEFORE_NAME.split(entity[: mention.end])[-1]


def similarities_in(cases: Sequence[Case], encoder: Embedder) -> dict[str, Vectors]:
    """Cosines between different cases of a seeded sample, and within each case for contrast."""
    chosen = random.Random(0).sample(list(cases), min(SAMPLE, len(cases)))
    questions = [case.question for case in chosen]
    encoder = encoder.for_language(language_of(" ".join(questions))) or encoder
    plain, cued = encoder.embed(questions, "plain"), encoder.embed(questions, "query")
    found = {"Intra: question, other question": (plain @ plain.T)[np.triu_indices(len(chosen), 1)]}
    for field in ("support", "entities"):
        role, texts = FIELDS[field], [case_passages(case)[field] for case in chosen]
        if filled := [i for i, text in enumerate(texts) if text]:
            cosines = cued[filled] @ encoder.embed([texts[i] for i in filled], role).T
            own = np.eye(len(filled), dtype=bool)
            found[f"Inter: question, other {field}"] = cosines[~own]
            found[f"Inter: question, own {field}"] = cosines[own]
    return {name: values for name, values in found.items() if len(values)}
