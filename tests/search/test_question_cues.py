import pytest

from hereunder.text.clauses import issues_in, parts_of
from hereunder.text.cues import KINDS, kinds_asked, kinds_stated_in


def named(flags):
    return " ".join(kind for kind, flag in zip(KINDS[:3], flags, strict=False) if flag)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("What's the cutoff for an appeal?", "period"),
        ("Are we too late?", "period"),
        ("How much notice do I get?", "period"),
        ("What do we risk?", "penalty"),
        ("Will I go to jail?", "penalty"),
        ("How much is the deposit?", "amount"),
        ("Is it fine to record a call?", ""),
        ("몇 살부터 일할 수 있나요?", "period"),
        ("언제까지 내야 해요?", "period"),
        ("감옥 가나요?", "penalty"),
        ("퇴직금 얼마 받아요?", "amount"),
        ("언제든 그만둘 수 있나요?", ""),
        ("能赔多少？", "amount"),
        ("会判多久？", "period penalty"),
        ("现在起诉还来得及吗？", "period"),
        ("Was droht mir?", "penalty"),
        ("Wie viele Tage stehen mir zu?", "period"),
        ("Wie hoch ist die Abfindung?", "amount"),
        ("Darf er fristlos kündigen?", ""),
    ],
)
def test_kinds_asked(question, expected):
    assert named(kinds_asked(question)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is due within ten working days.", "period"),
        ("A 30-day period applies.", "period"),
        ("It starts on the day on which the financial year ends.", ""),
        ("He is guilty of an offence.", "penalty"),
        ("The court shall consider the nature of the offence.", ""),
        ("The fee is five hundred dollars.", "amount"),
        ("Die Frist beträgt drei Wochen.", "period"),
        ("Der Bericht nennt den Tag und das Jahr der Prüfung.", ""),
        ("Die Europäische Kommission wird unterrichtet.", ""),
        ("2주 이내에 하여야 한다.", "period"),
        ("应当在15日内提出。", "period"),
        ("支付三倍的赔偿金。", "amount"),
    ],
)
def test_kinds_stated(text, expected):
    assert named(kinds_stated_in([text])[0]) == expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (
            "Can they set prices, and demand our data?",
            ["Can they set prices?", "Demand our data?"],
        ),
        (
            "Was gehört in den Vertrag, und wo müssen wir ihn einreichen?",
            ["Was gehört in den Vertrag?", "Wo müssen wir ihn einreichen?"],
        ),
        (
            "항소장은 어디에 내고 기한은 언제까지예요?",
            ["항소장은 어디에 내고", "기한은 언제까지예요?"],
        ),
        ("仲裁有没有时间限制，要不要交费？", ["仲裁有没有时间限制", "要不要交费？"]),
        ("Must we list prices, taxes, and delivery charges?", None),
        ("Can my boss read my email? Is that even legal?", None),
        ("Is that really allowed? Can my boss read my email?", None),
        ("When I left, they kept my deposit. Can I sue the landlord?", None),
        ("Darf der Chef meine Mails lesen? Ist das überhaupt erlaubt?", None),
        ("Zählen Krankheit und Kur als Urlaub?", None),
        ("회사가 해고 통보를 언제 해야 하나요?", None),
        ("合同没写怎么赔，丢件按什么价算？", None),
        ("我们什么都没签。这幅图到底算谁的？", None),
    ],
)
def test_issues(question, expected):
    assert issues_in(question) == (expected or [question])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "They cut my pay and on top of that refused my leave.",
            ["They cut my pay", "refused my leave."],
        ),
        ("I was fired and they kept my tools.", ["I was fired", "they kept my tools."]),
        ("They sell fruit and vegetables.", None),
        (
            "Der Lohn kommt zu spät, außerdem fehlt die Pause.",
            ["Der Lohn kommt zu spät", "fehlt die Pause."],
        ),
        ("公司拖欠工资，另外没交社保。", ["公司拖欠工资", "没交社保。"]),
        ("他们多收电费，还把业务转包了。", ["他们多收电费", "还把业务转包了。"]),
        ("월급이 밀렸고 휴가도 못 갔어요.", ["월급이 밀렸고", "휴가도 못 갔어요."]),
        ("해고 통보를 받았다고 들었어요.", None),
    ],
)
def test_parts(text, expected):
    assert parts_of(text) == (expected or [text])
