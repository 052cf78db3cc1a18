"""What every store indexes of a provision or a case: its terms, and the texts that are embedded."""

from hashlib import blake2b

from hereunder.errors import StoreError
from hereunder.languages import DEFAULT
from hereunder.patterns import lazy_pattern
from hereunder.text.language import language_of, possible_languages
from hereunder.text.tokens import analysed_as, spaced_terms
from hereunder.types.cases import Case
from hereunder.types.law import Document, Provision

K1, B = 1.2, 0.75  # of BM25
SAME_MODEL = 0.9  # the least cosine between two vectors that one model gives for one text
_DIVISION_NUMBER = lazy_pattern(r"^(?:\w+ (?:\d\S*|[IVXLC]+\b\S*)|\S*\d\S*|\u7b2c\S+)\s*")


def provision_words(title: str, provision: Provision) -> str:
    return f"{title} {provision.heading} {provision.lead_in} {provision.text}"


def provision_terms(document: Document, provision: Provision) -> str:
    return spaced_terms(provision_words(document.title, provision), document.language)


def case_language(case: Case) -> str:
    """That of its question, or of all of it if the question is too short to tell."""
    code, *others = possible_languages(case.asked)
    return language_of(case.whole) if others else code


def case_terms(case: Case) -> str:
    return spaced_terms(case.whole, case_language(case))


def has_own_terms(language: str) -> bool:
    """Whether early formats, which read every text as the default language, indexed it wrongly."""
    return analysed_as(language) != DEFAULT.code


def passage_of(provision: Provision) -> str:
    """A provision as an encoder or a reranker reads it."""
    division = _DIVISION_NUMBER.sub("", provision.parents[-1]) if provision.parents else ""
    headings = ": ".join(dict.fromkeys(filter(None, (division, provision.heading))))
    return "\n".join(filter(None, (headings, provision.lead_in, provision.text)))


def case_passages(case: Case) -> dict[str, str]:
    """The text of each field that has a vector."""
    return {
        "question": case.question,
        "support": case.support,
        "entities": ", ".join(case.entities),
    }


def is_indexed_alike(one: Case, other: Case) -> bool:
    return (one.whole, case_passages(one)) == (other.whole, case_passages(other))


def case_space(encoder: str, field: str) -> str:
    return f"{encoder}|case {field}"


def encoder_of(space: str) -> str:
    return space.rpartition("|")[0]


def require_width(space: str, stored: int, given: int) -> None:
    if stored != given:
        raise StoreError(
            f"The encoder {encoder_of(space)} now gives {given} numbers for a text, and its "
            f"stored vectors have {stored}, so the model has changed. Run `hereunder check` with "
            "this encoder to make them again."
        )


def text_digest(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=16).digest()


def still_describes(case: Case, space: str, digest: bytes) -> bool:
    """Whether a vector of the case as it was is also one of the case as it is."""
    text = case_passages(case).get(space.rpartition("|case ")[2])
    return text is not None and text_digest(text) == digest
