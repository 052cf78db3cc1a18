"""Splitting a question into the issues that it asks about, from its wording alone."""

import re
from dataclasses import dataclass

from hereunder.text.language import language_of
from hereunder.text.sentences import sentences
from hereunder.text.tokens import terms

MAX_CLAUSES = 8


@dataclass(frozen=True, slots=True)
class _Forms:
    asks: str  # marks a sentence as a question or a request
    joint: str  # stands between two questions in one sentence
    least_terms: int  # a shorter clause leans on its neighbour: "and why?", "Can I make her?"


_WH = r"(?:what|when|where|which|who|whom|whose|why|how|whether)"
_AUXILIARY = (
    r"(?:can|could|may|might|must|shall|should|will|would|do|does|did|is|are|am|was|were|has|have)"
)
_SUBJECT = (
    r"(?:i|we|you|he|she|it|they|there|the|a|an|my|our|his|her|its|their|this|that|these|those"
    r"|any|anyone|someone|such|each|every)\b"
)
_OPENS = rf"(?:(?:in|on|to|for|by|under|within|from|at|with|against|after) )?{_WH}\b"
_FORMS = {
    "en": _Forms(
        rf"\?|^(?:please |also,? )?(?:{_WH}|{_AUXILIARY}|explain|tell|describe|advise|list)\b"
        r"|\b(?:want|need|like) to know\b",
        rf"[,;] (?:and|but|also|plus)(?: also| then| separately)?,? "
        rf"(?={_OPENS}|{_AUXILIARY}(?:n't)? |if\b)"
        rf"| and(?: also)? (?={_OPENS}|{_AUXILIARY} {_SUBJECT})|; (?={_OPENS}|{_AUXILIARY} )"
        rf"|,? as well as (?={_OPENS})| and (?=(?:does|did|is|can) \w+ing\b)"
        rf"|, (?=(?:{_OPENS}|{_AUXILIARY} )[^?]{{1,200}}, and )",
        2,
    ),
    "ko": _Forms(
        r"\?|(?:시오|하라|는가|인가|나요|까요|니까|주세요|궁금\w*)\.?$",
        r"(?:(?<=[며고지])|(?<=는가|인가|은가|한가)|(?<=[와과])),\s*(?:또한|그리고|또)?\s*"
        r"|(?<=이며|하며|되며|으며) |,? (?:그리고|또한) ",
        4,
    ),
    "zh": _Forms(
        r"[?？吗呢]|是否|如何|怎[么样]|什么|哪|多少|能否",
        r"(?<=[吗呢])[，,]|[；;]|，(?:以及|另外|还有)",
        4,
    ),
    "de": _Forms(
        r"\?",
        r",? und (?=(?:wann|wer|wie|was|wo|welche[mnrs]?|kann|darf|muss|ist|sind|habe|hat)\b)",
        4,
    ),
}
_CONNECTIVE = re.compile(r"^(?:And|Also|Separately|Finally|또한|그리고),? ")
# A bare comma joins two questions only after one that is a question itself, not a setting.
_QUESTION = re.compile(
    rf"(?:(?!when|where|should){_WH}|(?:when|where) {_AUXILIARY}|{_AUXILIARY}) ", re.I
)
_PART_JOINT = re.compile(r"[,;] (?:and|but|or|while) |[;；]")
_OTHER = _Forms(r"[?？]", r"(?!)", 4)


def issues_in(question: str) -> list[str]:
    """Each thing asked, in the user's words. Sentences that only tell the facts are left out."""
    language = language_of(question)
    forms = _FORMS.get(language, _OTHER)
    told = sentences(" ".join(question.split()), language)
    asked = [sentence for sentence in told if re.search(forms.asks, sentence, re.IGNORECASE)]
    clauses: list[str] = []
    for sentence in asked:
        for clause in _clauses(sentence, forms):
            if clauses and (len(clauses) == MAX_CLAUSES or len(terms(clause)) < forms.least_terms):
                clauses[-1] += f" {clause}"
            else:
                clauses.append(clause)
    return clauses if len(clauses) > 1 else [question.strip()]


def parts_of(text: str) -> list[str]:
    """Every sentence, told or asked, split again where it joins two statements."""
    told = sentences(text, language_of(text))
    parts = [part for sentence in told for part in _PART_JOINT.split(sentence) if terms(part)]
    return parts[-2 * MAX_CLAUSES :] or [text]


def _clauses(sentence: str, forms: _Forms) -> list[str]:
    clauses, start = [], 0
    for joint in re.finditer(forms.joint, sentence, re.IGNORECASE):
        before, after = sentence[start : joint.start()], sentence[joint.end() :]
        is_setting = joint[0] == ", " and sentence.isascii() and not _QUESTION.match(before)
        if not is_setting and min(len(terms(before)), len(terms(after))) >= forms.least_terms:
            clauses.append(before)
            start = joint.end()
    mark = sentence[-1] if sentence[-1] in "?？" and sentence.isascii() else ""
    clauses = [clause + mark for clause in clauses] + [sentence[start:]]
    clauses[0] = _CONNECTIVE.sub("", clauses[0])
    return [clause[:1].upper() + clause[1:] for clause in clauses]
