import pytest
from hypothesis import given
from hypothesis import strategies as st

from hereunder.text.clauses import issues_in, parts_of
from hereunder.text.entities import entities_in
from hereunder.text.sentences import sentence_spans, sentences
from hereunder.text.tokens import terms

PIECES = [
    "Who pays",
    "?",
    ", and ",
    "can I",
    " ",
    ". ",
    "s. 5",
    "갑은",
    "하며, ",
    "吗，",
    "；",
    "\n",
    "(",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25).map("".join)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The controller's notifications", ["control", "notif"]),
        ("section 5A, not 5", ["section", "5a", "not", "5"]),
        ("근로자는 법", ["근로", "로자", "자는", "법"]),
        ("채권ㆍ채무", ["채권", "채무"]),
        ("劳动合同，１２", ["劳动", "动合", "合同", "12"]),
    ],
)
def test_terms(text, expected):
    assert terms(text) == expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Who pays the fee, and when is it due?", ["Who pays the fee?", "When is it due?"]),
        ("Can I appeal? Also, what does it cost?", ["Can I appeal?", "What does it cost?"]),
        (
            "I was dismissed. Is notice owed and can I claim wages?",
            ["Is notice owed?", "Can I claim wages?"],
        ),
        (
            "Who appoints a judge, who pays her, and who removes her?",
            ["Who appoints a judge?", "Who pays her?", "Who removes her?"],
        ),
        (
            "임금은 언제 지급해야 하며, 어기면 처벌을 받는가?",
            ["임금은 언제 지급해야 하며", "어기면 처벌을 받는가?"],
        ),
        ("试用期最长多久？试用期工资是多少？", ["试用期最长多久？", "试用期工资是多少？"]),
        ("What are the terms and conditions of sale?", None),
        ("If a firm stores and shares data, must it register?", None),
        ("May a landlord enter, and why?", None),
        (
            "Advise on:\n1. the filing deadline\n2. court fees",
            ["The filing deadline", "Court fees"],
        ),
        ("Must we say who we are and why we collect data?", None),
        ("Must a breach be reported? Within how many hours?", None),
        ("deposit deadline", None),
    ],
)
def test_issues(question, expected):
    assert issues_in(question) == (expected or [question])


@given(TEXTS)
def test_splitting_invents_no_words(text):
    letters = set(text.upper().casefold()) | set(" ?")
    for pieces in issues_in(text), parts_of(text):
        assert pieces and set("".join(pieces).upper().casefold()) <= letters


@given(TEXTS)
def test_sentences_are_ordered_slices(text):
    edges = [edge for span in sentence_spans(text) for edge in span]
    assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges)


def test_entities():
    text = (
        "The Appeal Tribunal applied the Harbour Act 2020 and [2019] AVT 4. Costs follow 「민법」."
    )
    assert entities_in(text) == ("Appeal Tribunal", "Harbour Act 2020", "[2019] AVT 4", "민법")


def test_a_paragraph_that_opens_with_its_number_is_split_into_sentences():
    text = "(1) The master must pay. The owner may go.\n(2) Nobody else may."
    assert sentences(text) == [
        "(1) The master must pay.",
        "The owner may go.",
        "(2) Nobody else may.",
    ]
