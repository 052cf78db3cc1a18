"""Each language's data is well formed, and a language with none still gets answers."""

import re
from dataclasses import fields
from string import Formatter

import pytest
import Stemmer

from hereunder.cases.columns import FIELDS
from hereunder.languages import DEFAULT, LANGUAGES, any_of, language
from hereunder.languages.questions import RULE_KINDS
from hereunder.text.clauses import issues_in
from hereunder.text.exception_cues import exception_cues
from hereunder.text.figures import UNITS
from hereunder.text.language import language_of
from hereunder.text.phrases import phrase

each_language = pytest.mark.parametrize("own", LANGUAGES, ids=lambda own: own.code)


def placeholders(wordings):
    return {
        key: {name for _, name, _, _ in Formatter().parse(wording) if name}
        for key, wording in wordings.items()
    }


@each_language
def test_a_language_has_every_phrase_with_the_same_placeholders(own):
    assert placeholders(own.phrases) == placeholders(DEFAULT.phrases)
    reasons = exception_cues(own.code).reasons
    assert placeholders(reasons) == placeholders(DEFAULT.exceptions.reasons)


@each_language
def test_a_language_uses_only_known_keys(own):
    assert set(own.rule_kinds) <= set(RULE_KINDS)
    assert set(own.case_columns.headers) <= set(FIELDS)
    assert {*own.figures.units, *(unit for *_, unit in own.figures.whole_figures)} <= set(UNITS)
    assert own.stemmer in ("", *Stemmer.algorithms())
    assert own.script or own.common_words


@each_language
def test_patterns_that_are_combined_have_no_groups_to_shift_the_numbers_of_others(own):
    topics = (own.style, own.numbers, own.figures, own.polarity, own.quotations, own.claims)
    for topic in (*topics, own.questions, own.case_columns):
        for field in fields(topic):
            captures = field.name in ("asked_term", "cited_heading")
            if isinstance(value := getattr(topic, field.name), str) and not captures:
                assert re.compile(value).groups == 0, field.name


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("What is the deadline?", "en"),
        ("해고의 예고(豫告)는 언제 하는가?", "ko"),
        ("试用期最长多久？", "zh"),
        ("Wie lang ist die Frist?", "de"),
        ("労働者の権利は何ですか", "ja"),
        ("Quel est le délai pour la notification ?", "fr"),
        ("¿Cuál es el plazo para los recursos?", "es"),
        ("Каков срок?", "und"),
    ],
)
def test_detection(text, code):
    assert language_of(text) == code


@pytest.mark.parametrize("code", ["es", "und", "xx"])
def test_a_language_without_a_folder_takes_the_default_wording(code):
    assert language(code) not in LANGUAGES
    assert phrase(code, "listed_in", citation="§ 1") == "Listed in § 1."
    assert exception_cues(code) is DEFAULT.exceptions


def test_a_question_in_a_language_without_a_folder_is_split_at_its_question_marks():
    first, second = (
        "¿Cuál es el plazo para los recursos?",
        "¿Quién es el responsable del expediente?",
    )
    assert issues_in(f"{first} {second}") == [first, second]


def test_a_pattern_that_no_language_has_never_matches():
    assert re.search(any_of(lambda each: ""), "any text") is None
