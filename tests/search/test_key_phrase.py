import pytest
from hypothesis import given
from hypothesis import strategies as st

from hereunder.languages import LANGUAGES
from hereunder.search.key_phrase import ANSWERS, key_phrase
from hereunder.types.law import Provision

AWARD = "An application may be made within three months after the award is filed or delivered."
BREACH = "The controller shall notify it without undue delay and not later than 72 hours."
OFFENCE = (
    "A person who obstructs an inspector is liable to a fine of not more than $5,000 or to "
    "imprisonment for a term not exceeding six months."
)
RECORDS = (
    "An employer shall keep payroll records for six years. A worker who asks to see them is "
    "entitled to a copy of each, free of charge, within 30 days."
)
TIERS = "The fee is $50 for a permit, and $80 for a licence."
KOREAN = "이를 위반한 자는 3년 이하의 징역 또는 3천만원 이하의 벌금에 처한다. <개정 2018.12.31>"
CHINESE = "试用期不得超过六个月。用人单位违反规定的，处二千元以上五千元以下罚款。"
GERMAN = "Die Klage ist innerhalb von drei Wochen nach Zugang der Kündigung zu erheben."
MATERNITY = (
    "사용자는 임신 중의 여성에게 출산 전과 출산 후를 통하여 90일(미숙아를 출산한 경우에는 100일, "
    "한 번에 둘 이상 자녀를 임신한 경우에는 120일)의 출산전후휴가를 주어야 한다. 이 경우 휴가 "
    "기간의 배정은 출산 후에 45일(한 번에 둘 이상 자녀를 임신한 경우에는 60일) 이상이 되어야 한다."
)
TWINS = "A mother is entitled to 14 weeks (for twins, 18 weeks) of maternity leave."


def provision(text):
    return Provision(id="act/1", document_id="act", citation="s 1", text=text, section="1")


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        (
            "How long do we have to challenge the award?",
            AWARD,
            "within three months after the award is filed or delivered",
        ),
        ("How soon must we report a breach?", BREACH, "not later than 72 hours"),
        ("How soon must we tell them?", "Tell them without undue delay.", "without undue delay"),
        (
            "What is the maximum fine?",
            "It is subject to fines up to 20 000 000 EUR.",
            "up to 20 000 000 EUR",
        ),
        ("Top fine for obstruction?", OFFENCE, "a fine of not more than $5,000"),
        ("How much jail could I get?", OFFENCE, "imprisonment for a term not exceeding six months"),
        ("What is the penalty?", OFFENCE, OFFENCE[OFFENCE.index("a fine") : -1]),
        ("How long must payroll records be kept?", RECORDS, "for six years"),
        ("How soon does a worker get a copy?", RECORDS, "within 30 days"),
        ("How much is the fee?", TIERS, "$50 for a permit, and $80"),
        (
            "How old must I be?",
            "A person at least 16 years of age may apply within 10 days.",
            "at least 16 years of age",
        ),
        (
            "How many directors do we need?",
            "It shall have at least three directors.",
            "at least three directors",
        ),
        ("When does it apply?", "It shall apply from 2 August 2026.", "from 2 August 2026"),
        ("벌금은 얼마예요?", KOREAN, "3천만원 이하의 벌금"),
        ("징역 몇 년이에요?", KOREAN, "3년 이하의 징역"),
        ("연차는 며칠이에요?", "사용자는 15일의 유급휴가를 주어야 한다.", "15일"),
        ("试用期最长多久？", CHINESE, "不得超过六个月"),
        ("违反了罚多少？", CHINESE, "二千元以上五千元以下罚款"),
        (
            "Wie lange kann ich klagen?",
            GERMAN,
            "innerhalb von drei Wochen nach Zugang der Kündigung",
        ),
        # Brackets hold the special case, unless the clause has no other figure.
        ("출산전후휴가는 며칠인가요?", MATERNITY, "90일"),
        ("How long is maternity leave?", TWINS, "14 weeks"),
        ("How long is leave?", "Leave is short (5 days). Notice is 2 weeks.", "5 days"),
        # No figure is asked for.
        ("Can we challenge the award?", AWARD, None),
        ("They asked how long I had been there. Can I challenge the award?", AWARD, None),
        ("Kann ich klagen?", GERMAN, None),
        ("试用期可以辞职吗？", CHINESE, None),
        # The provision has none of that kind.
        ("How much is the fine?", AWARD, None),
        ("How long do I have to pay?", TIERS, None),
        ("How long do I have?", "Section 12 and Article 5(3) apply.", None),
        ("언제까지 내야 하나요?", "신고서를 내야 한다. <개정 2018.12.31>", None),
        ("", "", None),
        # Nothing chooses between several.
        ("How long is it?", "Leave is 5 days. Notice is 2 weeks. Probation is 6 months.", None),
    ],
)
def test_key_phrase(question, text, expected):
    assert key_phrase(question, provision(text)) == expected


@pytest.mark.parametrize(
    ("question", "text", "figure"),
    [
        ("미숙아를 낳으면 출산전후휴가는 며칠인가요?", MATERNITY, "100일"),
        ("둘 이상 자녀를 임신하면 출산전후휴가는 며칠인가요?", MATERNITY, "120일"),
        ("How long is maternity leave for twins?", TWINS, "18 weeks"),
    ],
)
def test_a_question_can_point_to_the_figure_in_brackets(question, text, figure):
    assert figure in key_phrase(question, provision(text))


@given(
    st.sampled_from(["How long?", "How much?", "How many?", "얼마예요?", "多久？", "Wie alt?"]),
    st.lists(
        st.sampled_from([AWARD, OFFENCE, KOREAN, CHINESE, GERMAN]) | st.text(max_size=5), max_size=5
    ).map(" ".join),
)
def test_it_is_a_slice_of_the_provision(question, text):
    phrase = key_phrase(question, provision(text))
    assert phrase is None or (phrase and phrase in text)


def test_languages_ask_only_for_known_kinds():
    assert {kind for each in LANGUAGES for kind in each.questions.figure_asked} == set(ANSWERS)
