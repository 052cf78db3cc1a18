"""Proposing a case from a passage. The model writes it; code checks it and adds the rest."""

from collections.abc import Sequence

from hereunder.answering.drafting import SENTENCE_LENGTH, faults_of_form
from hereunder.answering.prompts import prompt, record, text
from hereunder.catalog import Catalog
from hereunder.checking.drafts import check_sentence
from hereunder.errors import ModelReplyError
from hereunder.protocols import LanguageModel
from hereunder.search.quotation import operative_words
from hereunder.text.cues import listed_terms, subject_of
from hereunder.text.entities import entities_in
from hereunder.text.language import language_of
from hereunder.text.tokens import terms
from hereunder.types.cases import Case
from hereunder.types.law import Provision

_PROPOSAL = record(question=text(300), answer=text(SENTENCE_LENGTH))
_FEWEST_TERMS, _LONGEST = 8, 1500  # of a passage that is worth a case and fits a small model


def passages_for(provisions: Sequence[Provision], count: int) -> list[Provision]:
    """From each equal part of the document, the fullest provision that is not too long."""
    usable = [
        p
        for p in provisions
        if p.part == "body" and not p.repealed and len(terms(p.text)) >= _FEWEST_TERMS
    ]
    count = min(count, len(usable))
    parts = (
        usable[n * len(usable) // count : (n + 1) * len(usable) // count] for n in range(count)
    )
    return [
        max(s, key=lambda p: len(p.text) if len(p.text) <= _LONGEST else -len(p.text))
        for s in parts
    ]


def _subject(question: str) -> set[str]:
    """Its terms, but for numbers and the words that would do for a question on any law."""
    generic = listed_terms(lambda each: each.questions.generic_words)
    return {t for t in subject_of(question) if not t.isdecimal()} - generic


def propose(
    provision: Provision, model: LanguageModel, catalog: Catalog, is_held: bool
) -> Case | str:
    """A draft, or why there is none. `is_held` says that the provision is the library's."""
    passage = "\n".join(filter(None, (provision.heading, provision.lead_in, provision.text)))
    asked = prompt("case", _PROPOSAL, 600, passage=passage)
    if not model.fits(asked):
        return "it does not fit the model's context window"
    try:
        reply = model.complete(asked).value
    except ModelReplyError as error:
        return str(error).rstrip(".")
    question, answer = reply["question"].strip(), reply["answer"].strip()
    source = provision if is_held else Case("", "", "", passage, source=provision.citation)
    faults = [
        *check_sentence(answer, source, [provision], "", catalog).faults,
        *faults_of_form(answer, language_of(passage)),
    ]
    if question == answer or not _subject(question).intersection(terms(passage)):
        faults.append("it asks nothing about the passage")
    if faults:
        return "; ".join(faults)
    support = operative_words(provision, f"{question} {answer}").strip()
    return Case(
        *("", question, answer, support, entities_in(support), provision.citation),
        rests_on=(provision.id,) if is_held else (),
        author=model.name,
        status="draft",
    )
