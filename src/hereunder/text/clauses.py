"""Splitting a question into the issues that it asks about, from its wording alone."""

import re
from dataclasses import dataclass, replace

from hereunder.patterns import lazy_pattern
from hereunder.text.cues import subject_of
from hereunder.text.language import language_of
from hereunder.text.sentences import sentences
from hereunder.text.tokens import terms
from hereunder.types.answers import PlannedIssue, Question

MAX_CLAUSES = 8


@dataclass(frozen=True, slots=True)
class _Forms:
    asks: str  # marks a sentence as a question or a request
    joint: str  # stands between two questions in one sentence
    least_terms: int  # in a clause that can stand alone


_WH = r"(?:what|when|where|which|who|whom|whose|why|how|whether)"
_AUXILIARY = (
    r"(?:can|could|may|might|must|shall|should|will|would|do|does|did|is|are|am|was|were|has|have)"
)
_SUBJECT = (
    r"(?:i|we|you|he|she|it|they|there|the|a|an|my|our|his|her|its|their|this|that|these|those"
    r"|any|anyone|someone|such|each|every)\b"
)
_PREPOSITION = r"(?:in|on|to|for|by|under|within|from|at|with|against|after)"
_OPENS = rf"(?:{_PREPOSITION} )?{_WH}\b"
_FORMS = {
    "en": _Forms(
        rf"\?|^(?:please |also,? )?(?:{_WH}|{_AUXILIARY}|explain|tell|describe|advise|list|give)\b"
        r"|\b(?:want|need|like) to know\b",
        rf"[,;] (?:and|but|also|plus)(?: also| then| separately)?,? "
        rf"(?={_OPENS}|{_AUXILIARY}(?:n't)? |if\b)"
        # Not "who we are and why we ask", where the second is part of what is told.
        rf"| and(?: also)? (?={_OPENS}(?! {_SUBJECT})|{_AUXILIARY} {_SUBJECT})"
        rf"|; (?={_OPENS}|{_AUXILIARY} )"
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
_CONNECTIVE = lazy_pattern(r"^(?:And|Also|Separately|Finally|또한|그리고),? ")
# A bare comma joins two questions only after one that is a question itself, not a setting.
_QUESTION = lazy_pattern(
    rf"(?:(?!when|where|should){_WH}|(?:when|where) {_AUXILIARY}|{_AUXILIARY}) ", re.I
)
_FRAGMENT = lazy_pattern(
    rf"(?:if so,? )?(?:(?:{_PREPOSITION} )?how (?:many|much|soon|long)|{_PREPOSITION} {_WH})"
    r"(?: \w+)?\?",
    re.IGNORECASE,
)
_LIST_ITEM = lazy_pattern(r"(?m)^[ \t]*(?:\(?\d{1,2}[.)]|[-*•])[ \t]+")
_PART_JOINT = lazy_pattern(r"[,;] (?:and|but|or|while) |[;；]")
_OTHER = _Forms(r"[?？]", r"(?!)", 4)


def with_issues(question: Question) -> Question:
    """With the caller's own plan, or else with its clauses as the issues."""
    issues = question.issues or tuple(map(PlannedIssue, issues_in(question.question)))
    return replace(question, issues=issues)


def issues_in(question: str) -> list[str]:
    """Each thing asked, in the user's words. Sentences that only tell the facts are left out."""
    forms = _FORMS.get(language_of(question), _OTHER)
    clauses: list[str] = []
    for sentence in asked_in(question):
        for clause in _clauses(sentence, forms):
            if clauses and (len(clauses) == MAX_CLAUSES or _leans(clause, forms)):
                clauses[-1] += f" {clause}"
            else:
                clauses.append(clause)
    return clauses if len(clauses) > 1 else [question.strip()]


def asked_in(question: str) -> list[str]:
    """The sentences that ask, or the items of a list. Where none does, the text as one."""
    language = language_of(question)
    asks = re.compile(_FORMS.get(language, _OTHER).asks, re.IGNORECASE)
    _, *items = blocks = [" ".join(block.split()) for block in _LIST_ITEM.split(question)]
    asked = [s for block in blocks for s in sentences(block, language) if asks.search(s)]
    return list(filter(None, items)) if len(asked) < 2 <= len(items) else asked or [question]


def parts_of(text: str) -> list[str]:
    """Every sentence, told or asked, split again where it joins two statements."""
    told = sentences(text, language_of(text))
    parts = [part for sentence in told for part in _PART_JOINT.split(sentence) if terms(part)]
    return parts[-2 * MAX_CLAUSES :] or [text]


def _clauses(sentence: str, forms: _Forms) -> list[str]:
    clauses, start = list[str](), 0
    for joint in re.finditer(forms.joint, sentence, re.IGNORECASE):
        before, after = sentence[start : joint.start()], sentence[joint.end() :]
        is_setting = joint[0] == ", " and sentence.isascii() and not _QUESTION.match(before)
        if len(clauses) == MAX_CLAUSES:
            break
        if not (is_setting or _leans(before, forms) or _leans(after[:200], forms)):
            clauses.append(before)
            start = joint.end()
    mark = "?" if sentence.endswith("?") and language_of(sentence) in ("en", "de") else ""
    clauses = [clause + mark for clause in clauses] + [sentence[start:]]
    clauses[0] = _CONNECTIVE.sub("", clauses[0])
    return [clause[:1].upper() + clause[1:] for clause in clauses]


def _leans(clause: str, forms: _Forms) -> bool:
    """Whether it is too slight to be an issue: "and why?", "If so, when?", "By what date?"."""
    is_slight = len(terms(clause)) < forms.least_terms or not subject_of(clause)
    return is_slight or _FRAGMENT.fullmatch(clause) is not None
