"""The wording of questions, and of the kinds of rule that they ask for."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class QuestionCues:
    """Fields named `*_words` are lists with spaces between; the other strings are patterns."""

    # Splitting a question into issues. These are used only for a question in this language.
    asks: str = r"[?？]"  # marks a sentence as a question or a request
    joint: str = r"(?!)"  # stands between two questions in one sentence
    weak_joint: str = r"(?!)"  # likewise, but only after a clause that matches `direct_question`
    direct_question: str = ""  # shows that a clause is a question itself, not a fact or condition
    min_clause_terms: int = 4  # in a clause that can stand alone
    repeats_question_mark: bool = False  # each clause split from a question ends with one

    connective: str = ""  # opens a further question, and is dropped: "Also"
    fragment: str = ""  # a whole follow-up that has no subject of its own: "If so, when?"
    statement_joint: str = ""  # stands between two statements in one sentence

    # Rare in statutes, so BM25 takes them for important, yet they say nothing about the subject.
    asking_words: str = ""
    look_up_words: str = ""  # all that is left of "what does Article 5 say?"
    generic_words: str = ""  # would do for a question on any law

    # Beside a provision that the question mentions but does not ask about: "apart from".
    before_incidental_citation: str = ""
    after_incidental_citation: str = ""

    asked_term: str = ""  # a request for a definition, with the term in a group
    meaning: str = ""  # any hint that a meaning is wanted
    acronym: str = ""  # one in lower case, told by letters that open no word
    non_acronym_words: str = ""  # never part of a name that an acronym stands for

    # How a question in lower case asks for a kind of document that is not legislation.
    document_asked: Mapping[str, str] = field(default_factory=dict)

    # How a question in lower case asks for a figure, by the keys of `search.key_phrase.ANSWERS`.
    figure_asked: Mapping[str, str] = field(default_factory=dict)
    highest: str = ""  # of several figures, the highest is wanted
    lowest: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class RuleKind:
    """Patterns for one kind of rule, matched against lower-case text.

    Each alternative of `stated` is in one script and should open with a letter, because the
    alternatives are split apart and each is sought only in texts that have its script.
    """

    asked: str = ""  # how a question asks for it
    stated: str = ""  # how a provision states it


# The keys of `Language.rule_kinds`, in the order of the ranker's features.
RULE_KINDS = ("period", "penalty", "amount", "definition", "exception", "delegation", "borrowing")


def after(before: str, words: str) -> str:
    """Each word where it follows `before`. A pattern that opens with a letter is found quickly."""
    return "|".join(f"{word}(?<={before}{word})" for word in words.split())


def after_number(numbers: str, units: str) -> str:
    """Each unit after a digit or one of those words. A look-behind has one width: three letters."""
    ends = "|".join(dict.fromkeys(word[-3:] for word in numbers.split()))
    return "|".join(
        rf"{unit}(?:(?<=\d[ -]{unit})|(?<=(?:{ends})[ -]{unit}))" for unit in units.split()
    )


def either(patterns: Mapping[str, str], *keys: str) -> str:
    return "|".join(patterns[key] for key in keys)
