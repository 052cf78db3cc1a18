"""The term whose meaning a question asks for."""

import re

from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern

_FORMS = lazy_pattern(any_of(lambda each: each.questions.asked_term), re.I)
_MEANING = lazy_pattern(any_of(lambda each: each.questions.meaning), re.I)


def term_asked(question: str) -> str:
    """Empty unless the question is one such as "What is the definition of X?"."""
    found = _FORMS.search(question.strip()[-300:])
    return found[found.lastindex or 0] if found else ""


def asks_for_meaning(question: str) -> bool:
    return _MEANING.search(question) is not None
